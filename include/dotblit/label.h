/* A label remembers where its characters lie, and redraws only those that change:
 *
 *     static dot_label_cell cells[8];
 *     static uint8_t scratch[DOT_LABEL_SCRATCH_BYTES(32, 16, 16)];
 *     dot_label_init(&score, &block, cells, 8, scratch, sizeof scratch);
 *     ...
 *     dot_label_set_text(&score, dot_utf8(digits));
 *     show(dot_label_draw(&screen, &score).changed);
 *
 * If the box's fill or the style's background is opaque, old text is erased with that colour, and
 * each pixel is written once, so nothing flickers. If not, repaint what lies behind `dirty`
 * yourself before drawing. In columns or with ruby, any change redraws all the text. */
#ifndef DOTBLIT_LABEL_H
#define DOTBLIT_LABEL_H

#include "block.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a label remembers of one character. */
typedef struct dot_label_cell {
    uint32_t code;
    uint32_t look;      /* a hash of its place and paint */
    int16_t x, y, w, h; /* what was painted for it */
} dot_label_cell;

/* The scratch memory in which w by h pixels can be redrawn at once. A larger change takes several
 * steps. */
#define DOT_LABEL_SCRATCH_BYTES(w, h, bits_per_pixel)                                              \
    (((size_t)(w) * (bits_per_pixel) + 7) / 8 * (size_t)(h))

/* A block, and what of it has been drawn. */
typedef struct dot_label {
    /* After changing its text, colour, spans, reveal, scroll or alignment, or what its hook
     * answers, call dot_label_update. After changing anything else, call dot_label_invalidate. */
    dot_block block;
    dot_rect dirty; /* what the next dot_label_draw repaints */

    /* The rest is private. */
    dot_label_cell *cells;
    size_t count, capacity;
    dot_point anchor; /* the cells' pens count from here, in the font's pixels */
    dot_rect frame;
    union {
        dot_rect surplus; /* around the characters that have no cell */
        struct {
            dot_color color;
            uint32_t placing;
        } simple; /* kept instead by a label that needs no layout, to tell what has changed */
    } extra;
    void *scratch;
    size_t scratch_size;
    uint8_t kind;
} dot_label;

/* Copies the block, and borrows `capacity` cells and `scratch_size` bytes of scratch memory.
 * Characters beyond `capacity`, or beyond 32,767 pixels, are redrawn at every change. The scratch
 * is used only while drawing, so labels may share it; with NULL, a small one on the stack serves.
 * This and the next three return the status of laying the block out, as dot_measure_block does. */
dot_status dot_label_init(dot_label *label, const dot_block *block, dot_label_cell *cells,
                          size_t capacity, void *scratch, size_t scratch_size);

/* Borrows new text, which may lie where the old did, and adds what differs to `dirty`. */
dot_status dot_label_set_text(dot_label *label, dot_text text);

/* Lays the block out again, and adds what differs to `dirty`. */
dot_status dot_label_update(dot_label *label);

/* Lays the block out again, and makes all of it dirty, as after a lost surface. */
dot_status dot_label_invalidate(dot_label *label);

/* Repaints what the clip shows of `dirty`, and empties that; after a failed read or write it stays
 * dirty. On a band (dot_surface_set_band) it draws all that shows. The result is as for
 * dot_draw_block. */
dot_result dot_label_draw(const dot_surface *surface, dot_label *label);

#ifdef __cplusplus
}
#endif

#endif
