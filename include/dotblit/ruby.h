/* Ruby is a reading, such as pinyin or furigana, set over a stretch of a block's text: its base. In
 * columns it lies to the right of the base.
 *
 *     const dot_reading readings[] = {{0, 3, dot_utf8("han")}, {3, 3, dot_utf8("zi")}};
 *     dot_ruby ruby;
 *     dot_ruby_init(&ruby, &small_font, readings, 2);
 *     block.ruby = &ruby;
 *
 * A program that does not call dot_ruby_init links none of it. */
#ifndef DOTBLIT_RUBY_H
#define DOTBLIT_RUBY_H

#include "font.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most pixels by which a reading may be wider than its base. */
#define DOT_MAX_READING_EXCESS 8192

/* One reading. Its base is the characters that start in `size` bytes from `offset` of the block's
 * text, with their marks. Wrapping never splits a base; a line end within it does, and each part
 * then gets the reading. */
typedef struct dot_reading {
    size_t offset, size;
    dot_text text; /* in any encoding, and only as far as a line end */
} dot_reading;

/* A block's readings, and how they are set. */
typedef struct dot_ruby {
    const struct dot_ruby_setter *setter; /* private */
    const dot_reading *readings;          /* in order, and not overlapping */
    size_t count;
    const dot_font *font; /* NULL for the style's */
    int16_t gap;          /* rows between the readings and the text; it may be negative */
    bool every_line;      /* lines with no reading make room too, and so all are evenly spaced */
} dot_ruby;

/* Borrows the font, which may be NULL, and the `count` readings with their texts.
 * DOT_BAD_ARGUMENT if they are out of order or overlap, if a base has no size, or if a text lacks
 * its encoding or its bytes; a block with such a ruby is refused likewise. */
dot_status dot_ruby_init(dot_ruby *ruby, const dot_font *font, const dot_reading *readings,
                         size_t count);

#ifdef __cplusplus
}
#endif

#endif
