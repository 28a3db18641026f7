/* Each file format, written from a stock into memory. A failed allocation shows in the bytes. */
#ifndef DOTI_IO_SAVE_WRITERS_H
#define DOTI_IO_SAVE_WRITERS_H

#include "io/save/stock.h"

void doti_write_dotf(doti_bytes *out, const doti_stock *stock);

/* `symbol` is a C identifier. */
void doti_write_c(doti_bytes *out, const dot_baked_font *font, const char *symbol);

#endif
