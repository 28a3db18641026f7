/* Sets of characters, to choose what is baked. */
#ifndef DOTBLIT_IO_CHARSET_H
#define DOTBLIT_IO_CHARSET_H

#include "../text.h"
#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DOT_CHARSET_END ((uint32_t)0x110000) /* one past the last code point */

/* A set of code points; all zeros is the empty one. It takes 136 KB: make it static, or use
 * calloc. */
typedef struct dot_charset {
    uint32_t bits[DOT_CHARSET_END / 32];
} dot_charset;

/* Whether `code` is a member. */
static inline bool dot_charset_has(const dot_charset *set, uint32_t code) {
    return code < DOT_CHARSET_END && set->bits[code / 32] >> code % 32 & 1;
}

/* The first member from `code` on, or DOT_CHARSET_END. */
uint32_t dot_charset_next(const dot_charset *set, uint32_t code);

/* Adds the codes from `first` to `last`, both included, but no control characters or surrogates:
 * they are not drawn. */
void dot_charset_add_range(dot_charset *set, uint32_t first, uint32_t last);

/* Adds a named set, in any letter case. False if there is none of that name. */
#define DOT_CHARSET_NAMES                                                                          \
    "ascii, digits, latin1, cp437, cp866, cp1251, cp1252, gb2312, gb2312-1, gb2312-2, "            \
    "gb2312-symbols, jisx0208, ksx1001, ksx1001-hangul"
bool dot_charset_add_named(dot_charset *set, const char *name, dot_error *error);

/* Which characters of a text are taken. In source code, a printf conversion such as %d stands for
 * all that it could print. docs/text.md has the rules. */
typedef enum dot_chars_of {
    DOT_CHARS_OF_TEXT,   /* every character */
    DOT_CHARS_OF_SOURCE, /* every character, and those that escapes stand for */
    DOT_CHARS_OF_STRINGS /* only those in string literals, with their escapes */
} dot_chars_of;

/* Adds the characters that `what` chooses from a text, reading source as C or C++. If the text is
 * not valid in its encoding, other than in comments, this adds nothing and returns false. */
bool dot_charset_add_text(dot_charset *set, dot_text text, dot_chars_of what, dot_error *error);

/* The same for the text of a file. Its name heads messages, and its ending tells the language, such
 * as Lua. With an unknown ending, strings are read as in C, and DOT_CHARS_OF_SOURCE as plain text.
 * `unread_line`, unless NULL, gets the first line whose escapes spell no character, or 0. */
bool dot_charset_add_file(dot_charset *set, dot_text text, const char *name, dot_chars_of what,
                          size_t *unread_line, dot_error *error);

#ifdef __cplusplus
}
#endif

#endif
