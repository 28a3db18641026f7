/* A raw font's cells, converted to rows. */
#ifndef DOTI_FONT_RAW_CELL_H
#define DOTI_FONT_RAW_CELL_H

#include <dotblit/raw.h>

/* The bytes of one cell in the file. */
static inline uint32_t doti_raw_cell_size(const dot_raw_layout *layout) {
    return layout->scan == DOT_SCAN_ROWS ? DOT_RAW_ROWS_BYTES(layout->width, layout->height, 1)
                                         : DOT_RAW_ROWS_BYTES(layout->height, layout->width, 1);
}

/* The `render` of a font in memory, and of one behind a reader. */
dot_status doti_raw_render(const dot_font *font, dot_glyph *glyph, const dot_render *request);
dot_status doti_raw_render_read(const dot_font *font, dot_glyph *glyph, const dot_render *request);

#endif
