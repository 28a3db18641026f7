/* Where the text of a block lies. Nothing here renders a glyph or needs a surface. Rectangles are
 * in target pixels, where dot_draw_block would draw, and take no notice of `reveal` or the hook. */
#ifndef DOTBLIT_QUERY_H
#define DOTBLIT_QUERY_H

#include "block.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The measures of one page of a block. */
typedef struct dot_block_extent {
    dot_status status;
    dot_rect advance; /* around the lines: their advances by their heights */
    dot_rect ink;     /* around the glyphs' bitmaps */
    size_t lines, missing;
    size_t characters;    /* on this page: a `reveal` of as many shows it all */
    size_t next;          /* the byte at which the next page starts */
    bool finished;        /* there is no next page */
    dot_point max_scroll; /* the `scroll` that shows the far ends of the text */
} dot_block_extent;

/* Measures the page that begins at the block's `start`. The status is as dot_draw_block's, but for
 * what concerns the surface and the glyphs' pixels. */
dot_block_extent dot_measure_block(const dot_block *block);

/* A rectangle around all that dot_draw_block would paint, with the box and the effects. This one
 * does follow the hook and `reveal`. */
dot_rect dot_block_bounds(const dot_block *block);

/* Moves `start` to the next page. False, with no change, if the text is finished. */
bool dot_block_next_page(dot_block *block);

/* A line as it is laid out, without its line end or the spaces that vanish at its break. */
typedef struct dot_line {
    size_t offset, size; /* the bytes that it shows */
    size_t first, count; /* the same in characters, from the block's start */
    dot_rect advance;
} dot_line;

/* Describes the first `capacity` lines in `lines`, which may be NULL, and returns how many there
 * are in all: 0 if the block cannot be laid out. */
size_t dot_block_lines(const dot_block *block, dot_line *lines, size_t capacity);

/* A character and where it lies. One that is not shown, such as a line end or a space at a break,
 * has a cell of no width at the end of its line. Some glyphs have no bytes in the text: the dots of
 * an ellipsis, the hyphen at a soft one, and the accents of a character that is drawn
 * decomposed. */
typedef struct dot_placed {
    uint32_t code;       /* as it is shown: composed, or as the font spells it */
    size_t offset, size; /* its bytes in the text */
    size_t index, line;  /* from the block's start */
    dot_rect cell;       /* its advance by its line's height */
    dot_rect ink;
    dot_color color; /* its span's, or the style's */
    dot_glyph glyph;
    const dot_span *span; /* or NULL */
    bool joined;          /* a mark or an invisible character: no caret comes before it */
    bool right_to_left;   /* it runs that way, so the caret before it is at its cell's right */
} dot_placed;

/* Is called for each character, and returns false to stop. */
typedef bool dot_visitor(void *context, const dot_placed *placed);

/* Calls `visit` with `context` for each character of the page, in the text's order. Returns the
 * status of the layout, as dot_measure_block does. */
dot_status dot_block_each(const dot_block *block, dot_visitor *visit, void *context);

/* Stores character `index`, counted from the block's `start`, in *placed. If there are not so many,
 * it returns false and stores the end of the text, where a caret would be. */
bool dot_block_locate(const dot_block *block, size_t index, dot_placed *placed);

/* Stores the character at `point` in *placed. If none is there, it returns false and stores the
 * nearer end of the nearest line. */
bool dot_block_pick(const dot_block *block, dot_point point, dot_placed *placed);

/* A place between two characters. */
typedef struct dot_caret {
    size_t offset, index; /* of the character after it */
    size_t line;
    dot_rect rect; /* of no width, and as high as the line; in columns, the other way about */
} dot_caret;

/* The place nearest to a point, as for a click in a text field. It is never between a base and its
 * marks. Where the direction changes, one index has two places, and this is the nearer. All zero if
 * the block cannot be laid out. */
dot_caret dot_block_caret(const dot_block *block, dot_point point);

/* How many characters start from the block's `start` up to a byte of its text: the `reveal` that
 * shows all before that byte. */
size_t dot_block_index_at(const dot_block *block, size_t offset);

/* The byte at which character `index` starts, or the text's size if there is no such character. */
size_t dot_block_offset_of(const dot_block *block, size_t index);

#ifdef __cplusplus
}
#endif

#endif
