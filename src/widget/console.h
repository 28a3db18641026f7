/* What the console's files share. */
#ifndef DOTI_WIDGET_CONSOLE_H
#define DOTI_WIDGET_CONSOLE_H

#include "layout/shaper.h"

#include <dotblit/console.h>

/* A cell is a code, these flags, and an attribute in the top byte. Both halves of a wide character
 * hold its code. */
#define DOTI_CELL_CODE UINT32_C(0x1FFFFF)
#define DOTI_CELL_LEFT UINT32_C(0x200000)
#define DOTI_CELL_RIGHT UINT32_C(0x400000)
#define DOTI_CELL_CURSOR UINT32_C(0x800000) /* only while drawing, and in what was drawn */
#define DOTI_CELL_ATTRIBUTE UINT32_C(0xFF000000)
/* All ones, which equals no cell. */
#define DOTI_CELL_UNKNOWN UINT32_C(0xFFFFFFFF)

static inline size_t doti_cell_index(const dot_console *console, int32_t column, int32_t row) {
    return (size_t)row * (size_t)console->columns + (size_t)column;
}

static inline dot_rect doti_console_grid(const dot_console *console) {
    return (dot_rect){0, 0, console->columns, console->rows};
}

/* A shaper with no text, that finds glyphs for codes put in a run, half-width ones first. */
doti_shaper doti_console_shaper(const dot_console *console);

#endif
