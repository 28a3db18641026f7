/* The encodings beyond UTF-8, and ways to look at text in any of them. A static link keeps only
 * the encodings that a program names. */
#ifndef DOTBLIT_ENCODINGS_H
#define DOTBLIT_ENCODINGS_H

#include "status.h"
#include "text.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For dot_text_of and dot_string. */
extern const dot_encoding dot_encoding_utf16le, dot_encoding_utf16be;
extern const dot_encoding dot_encoding_utf32le, dot_encoding_utf32be;
extern const dot_encoding dot_encoding_gbk;       /* with GB2312, and all of GB18030 */
extern const dot_encoding dot_encoding_big5;      /* with the ETen extensions */
extern const dot_encoding dot_encoding_shift_jis; /* as Windows has it: code page 932 */
extern const dot_encoding dot_encoding_euc_kr;    /* as Windows has it: code page 949 */
extern const dot_encoding dot_encoding_cp437;     /* control bytes are the DOS pictures */
extern const dot_encoding dot_encoding_cp866;     /* Cyrillic under DOS */
extern const dot_encoding dot_encoding_cp1251;    /* Cyrillic under Windows */
extern const dot_encoding dot_encoding_cp1252;    /* Western European under Windows */
extern const dot_encoding dot_encoding_latin1;

/* GBK without its 48 KB table. ASCII is itself, and two bytes become DOT_CODE_GBK(bytes), a code
 * past Unicode. Only raw fonts in GB2312 or GBK order have such codes, and fonts baked with
 * --gbk-keys. */
extern const dot_encoding dot_encoding_gbk_direct;
#define DOT_CODE_GBK(bytes) (UINT32_C(0x120000) + (bytes))

/* Views of NUL-ended strings. */
static inline dot_text dot_gbk(const char *string) {
    return dot_string(string, &dot_encoding_gbk);
}

static inline dot_text dot_gbk_direct(const char *string) {
    return dot_string(string, &dot_encoding_gbk_direct);
}

static inline dot_text dot_big5(const char *string) {
    return dot_string(string, &dot_encoding_big5);
}

static inline dot_text dot_shift_jis(const char *string) {
    return dot_string(string, &dot_encoding_shift_jis);
}

static inline dot_text dot_euc_kr(const char *string) {
    return dot_string(string, &dot_encoding_euc_kr);
}

static inline dot_text dot_cp437(const char *string) {
    return dot_string(string, &dot_encoding_cp437);
}

static inline dot_text dot_cp866(const char *string) {
    return dot_string(string, &dot_encoding_cp866);
}

static inline dot_text dot_cp1251(const char *string) {
    return dot_string(string, &dot_encoding_cp1251);
}

static inline dot_text dot_cp1252(const char *string) {
    return dot_string(string, &dot_encoding_cp1252);
}

static inline dot_text dot_latin1(const char *string) {
    return dot_string(string, &dot_encoding_latin1);
}

/* Private. Compilers know the answer, so only one byte order's decoder is linked. */
static inline bool doti_is_big_endian(void) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one == 0;
}

/* A view of `count` units in the machine's byte order: UTF-16 if a unit has 2 bytes, else UTF-32.
 * It suits a std::wstring, std::u16string or std::u32string. */
static inline dot_text dot_wide_text_of(const void *units, size_t count, size_t unit_size) {
    const bool big = doti_is_big_endian();
    return dot_text_of(units, count * unit_size,
                       unit_size == 2 ? (big ? &dot_encoding_utf16be : &dot_encoding_utf16le)
                                      : (big ? &dot_encoding_utf32be : &dot_encoding_utf32le));
}

/* Views of zero-ended wide strings. NULL is empty. */
static inline dot_text dot_utf16(const uint16_t *string) {
    size_t count = 0;
    while (string && string[count])
        count++;
    return dot_wide_text_of(string, count, sizeof *string);
}

static inline dot_text dot_utf32(const uint32_t *string) {
    size_t count = 0;
    while (string && string[count])
        count++;
    return dot_wide_text_of(string, count, sizeof *string);
}

/* L"..." is UTF-16 on Windows and UTF-32 on most other systems: this takes either. */
static inline dot_text dot_wide(const wchar_t *string) {
    size_t count = 0;
    while (string && string[count])
        count++;
    return dot_wide_text_of(string, count, sizeof *string);
}

/* Finds an encoding by a usual name, such as "UTF-8", "gb2312" or "Shift_JIS". Letter case and
 * punctuation do not matter. NULL if there is none. This links every encoding. */
const dot_encoding *dot_encoding_named(const char *name);

/* UTF-8, UTF-16 or UTF-32, if the bytes start with its byte order mark; else NULL. */
const dot_encoding *dot_encoding_marked(const void *bytes, size_t size);

/* DOT_BAD_TEXT if the text is not valid in its encoding. `offset`, unless NULL, gets the place of
 * the first bad byte, or the text's size. */
dot_status dot_text_validate(dot_text text, size_t *offset);

/* The text past its byte order mark, if it starts with one. */
dot_text dot_text_skip_bom(dot_text text);

/* Stores the first character of *rest in *code, and moves *rest past it; false if it is empty. Any
 * line end is one '\n', and bad bytes are DOT_CODE_INVALID.
 *
 *     uint32_t code;
 *     for (dot_text rest = dot_text_skip_bom(text); dot_text_next(&rest, &code);) ...  */
bool dot_text_next(dot_text *rest, uint32_t *code);

/* Writes a code as UTF-8, with no NUL, and returns how many bytes that took. What is not a
 * Unicode character is written as U+FFFD. */
#define DOT_UTF8_MAX 4
size_t dot_code_to_utf8(uint32_t code, char bytes[DOT_UTF8_MAX]);

#ifdef __cplusplus
}
#endif

#endif
