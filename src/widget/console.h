/* What the console's files share. */
#ifndef DOTI_WIDGET_CONSOLE_H
#define DOTI_WIDGET_CONSOLE_H

#include "layout/shaper.h"
#include "unicode/spell.h"

#include <dotblit/console.h>

/* A cell is a code, these flags, and an attribute in the top byte. Both halves of a wide character
 * hold its code. */
#define DOTI_CELL_CODE UINT32_C(0x1FFFFF)
#define DOTI_CELL_LEFT UINT32_C(0x200000)
#define DOTI_CELL_RIGHT UINT32_C(0x400000)
#define DOTI_CELL_CURSOR UINT32_C(0x800000) /* only while drawing, and in what was drawn */
#define DOTI_CELL_ATTRIBUTE UINT32_C(0xFF000000)
/* No code point has all these bits. They flag a cell whose character has marks over it, or is a
 * mark itself; the other bits are then its code. */
#define DOTI_CELL_MARKED UINT32_C(0x1C0000)
#define DOTI_CELL_MARKED_CODE UINT32_C(0x03FFFF)
#define DOTI_CELL_MAX_MARKS (DOTI_MAX_CLUSTER - 1)
/* All ones, which equals no cell. */
#define DOTI_CELL_UNKNOWN UINT32_C(0xFFFFFFFF)

static inline size_t doti_cell_index(const dot_console *console, int32_t column, int32_t row) {
    return (size_t)row * (size_t)console->columns + (size_t)column;
}

static inline dot_rect doti_console_grid(const dot_console *console) {
    return (dot_rect){0, 0, console->columns, console->rows};
}

static inline bool doti_cell_is_marked(dot_cell cell) {
    return (cell & DOTI_CELL_MARKED) == DOTI_CELL_MARKED;
}

/* A cell's marks, padded with 0. They mean something only if it is marked. */
static inline dot_cell *doti_cell_marks(const dot_console *console, size_t index) {
    return console->marks + index * console->marks_per_cell;
}

/* A cell of this character, in the present attribute. */
static inline dot_cell doti_console_cell(const dot_console *console, uint32_t code) {
    return (dot_cell)console->attribute << 24 | (code < DOTI_CELL_MARKED ? code : DOT_CODE_INVALID);
}

/* Whether a character takes two cells. ASCII never does. */
static inline bool doti_console_is_wide(const dot_console *console, uint32_t code,
                                        const dot_glyph *glyph) {
    return code > 0x7F && glyph->advance > console->cell.w &&
           ((int32_t)glyph->advance * 2 > console->cell.w * 3 ||
            doti_kind_of(code) == DOTI_KIND_WIDE);
}

/* Readies cells within the grid to be overwritten, and returns the first. */
dot_cell *doti_console_claim(dot_console *console, dot_rect rect);

/* Fills what the grid has of `rect` with a character. */
void doti_console_repeat(dot_console *console, dot_rect rect, uint32_t code, bool wide);

/* Replaces all of a cell's marks, and has it drawn again if they differ. */
void doti_console_set_marks(dot_console *console, size_t index, const uint32_t *marks);

/* A shaper with no text, that finds glyphs for codes put in a run, half-width ones first. */
doti_shaper doti_console_shaper(const dot_console *console);

#endif
