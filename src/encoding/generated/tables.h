/* Written by `make tables`: change tools/encoding_tables.py instead. */
#ifndef DOTI_ENCODING_GENERATED_TABLES_H
#define DOTI_ENCODING_GENERATED_TABLES_H

#include <dotblit/config.h>

/* clang-format off */
extern const uint16_t doti_gbk_codes[];
extern const uint16_t doti_gb18030_ranges[416];
extern const uint8_t doti_big5_columns[256];
extern const uint16_t doti_big5_codes[13973];
extern const uint16_t doti_shift_jis_codes[11280];
extern const uint16_t doti_ksx1001_codes[8836];
extern const uint16_t doti_cp949_codes[8822];
extern const uint16_t doti_cp437_codes[256];
extern const uint16_t doti_cp866_codes[256];
extern const uint16_t doti_cp1251_codes[256];
extern const uint16_t doti_cp1252_codes[256];
extern const uint8_t doti_gb2312_buckets[256];
extern const uint16_t doti_gb2312_rows[3200];
extern const uint16_t doti_gb2312_entries[7510];
#define DOTI_GB2312_MAP doti_gb2312_buckets, doti_gb2312_rows, doti_gb2312_entries, 3
extern const uint8_t doti_gbk_buckets[256];
extern const uint16_t doti_gbk_rows[];
extern const uint16_t doti_gbk_entries[];
#define DOTI_GBK_MAP doti_gbk_buckets, doti_gbk_rows, doti_gbk_entries, 1
extern const uint8_t doti_big5_buckets[256];
extern const uint16_t doti_big5_rows[5440];
extern const uint16_t doti_big5_entries[13414];
#define DOTI_BIG5_MAP doti_big5_buckets, doti_big5_rows, doti_big5_entries, 2
extern const uint8_t doti_big5_symbols_buckets[256];
extern const uint16_t doti_big5_symbols_rows[640];
extern const uint16_t doti_big5_symbols_entries[412];
#define DOTI_BIG5_SYMBOLS_MAP doti_big5_symbols_buckets, doti_big5_symbols_rows, doti_big5_symbols_entries, 3
extern const uint8_t doti_jisx0208_buckets[256];
extern const uint16_t doti_jisx0208_rows[3008];
extern const uint16_t doti_jisx0208_entries[6910];
#define DOTI_JISX0208_MAP doti_jisx0208_buckets, doti_jisx0208_rows, doti_jisx0208_entries, 3
extern const uint8_t doti_ksx1001_buckets[256];
extern const uint16_t doti_ksx1001_rows[9344];
extern const uint16_t doti_ksx1001_entries[8479];
#define DOTI_KSX1001_MAP doti_ksx1001_buckets, doti_ksx1001_rows, doti_ksx1001_entries, 2
extern const uint8_t doti_cp437_buckets[256];
extern const uint16_t doti_cp437_rows[320];
extern const uint16_t doti_cp437_entries[168];
#define DOTI_CP437_MAP doti_cp437_buckets, doti_cp437_rows, doti_cp437_entries, 3
/* clang-format on */

#endif
