/* A text console, as DOS had: a grid of character cells in 16 colours, of which a hanzi takes two.
 * Writing changes only the cells; drawing paints those that differ from what was last drawn.
 *
 *     static dot_cell cells[DOT_CONSOLE_CELLS(80, 30)];
 *     dot_console console;
 *     dot_console_init(&console, &dot_font_song16, 80, 30, cells, DOT_CONSOLE_CELLS(80, 30));
 *     console.attribute = DOT_ATTRIBUTE(DOT_VGA_YELLOW, DOT_VGA_BLUE);
 *     dot_console_write(&console, dot_utf8("C:\\> hello\n"));
 *     show(dot_console_draw(&screen, &console).changed);
 *
 * Positions and rectangles are in cells, from the console's top left. Overwriting half of a wide
 * character turns its other half into a space. */
#ifndef DOTBLIT_CONSOLE_H
#define DOTBLIT_CONSOLE_H

#include "config.h"
#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DOT_MAX_CONSOLE_SIZE 4096 /* columns, or rows */

// clang-format off
enum {
    DOT_VGA_BLACK, DOT_VGA_BLUE, DOT_VGA_GREEN, DOT_VGA_CYAN,
    DOT_VGA_RED, DOT_VGA_MAGENTA, DOT_VGA_BROWN, DOT_VGA_LIGHT_GREY,
    DOT_VGA_DARK_GREY, DOT_VGA_LIGHT_BLUE, DOT_VGA_LIGHT_GREEN, DOT_VGA_LIGHT_CYAN,
    DOT_VGA_LIGHT_RED, DOT_VGA_LIGHT_MAGENTA, DOT_VGA_YELLOW, DOT_VGA_WHITE
};
// clang-format on

/* The colours of those names. */
extern const dot_color dot_vga_colors[16];

/* The colours of a cell's character (ink) and background (paper), each from DOT_VGA_BLACK to
 * DOT_VGA_WHITE. */
#define DOT_ATTRIBUTE(ink, paper) ((uint8_t)((paper) << 4 | (ink)))

/* The console's memory is an array of these, whose length the macros give. Each place in the grid
 * takes one for what it holds, one for what was drawn, and one for each combining mark that may lie
 * over it, up to 7. A mark that finds no room takes the next place. */
typedef uint32_t dot_cell;
#define DOT_CONSOLE_CELLS_WITH_MARKS(columns, rows, marks)                                         \
    ((uint32_t)(2 + (marks)) * (columns) * (rows))
#define DOT_CONSOLE_CELLS(columns, rows)                                                           \
    DOT_CONSOLE_CELLS_WITH_MARKS(columns, rows, DOT_FULL_UNICODE ? 3 : 0)

/* The grid, where writing goes, and what was last drawn. */
typedef struct dot_console {
    uint8_t attribute; /* yours to set: for what is written next. At first, light grey on black */
    bool show_cursor;  /* yours to set, or to blink: an underline. At first, false */

    /* Read these freely. */
    const dot_font *font;
    int32_t columns, rows;
    dot_size cell;    /* in the font's pixels: the advance of '0', by the line height */
    dot_rect window;  /* where text wraps and scrolls */
    dot_point cursor; /* x is one past the window after its last column is written */

    /* The rest is private. */
    dot_cell *cells, *shown, *marks;
    uint8_t marks_per_cell;
    bool has_marks;
    dot_rect dirty, shown_cursor;
    const dot_color *colors;
    dot_point corner;
    dot_fixed scale_x, scale_y;
} dot_console;

/* Starts a blank console at pixel (0, 0). Borrows the font, which should be of fixed width, and
 * `count` cells, as DOT_CONSOLE_CELLS gives. DOT_BAD_ARGUMENT without a font, 2 columns and a row;
 * DOT_TOO_LARGE past DOT_MAX_CONSOLE_SIZE; DOT_NO_ROOM with fewer than two cells for each place;
 * or the font's DOT_READ_FAILED. After a failure the console is empty and draws nothing. */
dot_status dot_console_init(dot_console *console, const dot_font *font, int32_t columns,
                            int32_t rows, dot_cell *cells, size_t count);

/* Writes at the cursor, wrapping and scrolling within the window. Line ends, tabs and backspaces
 * move the cursor. A character is wide only if the font has no half-width glyph for it. Invisible
 * characters take no cell, and a mark joins the character before the cursor. Invalid text is
 * written as stand-ins, and answers DOT_BAD_TEXT. */
dot_status dot_console_write(dot_console *console, dot_text text);

/* Moves the cursor, to the nearest place in the window. */
void dot_console_move(dot_console *console, int32_t column, int32_t row);

/* Confines writing and scrolling to `window`, and moves the cursor to its top left.
 * DOT_BAD_ARGUMENT, with no change, unless at least 2 columns and a row of it lie in the
 * console. */
dot_status dot_console_set_window(dot_console *console, dot_rect window);

/* Blanks the window in the present attribute, and moves the cursor to its top left. */
void dot_console_clear(dot_console *console);

/* Moves the window's text up, or down if `lines` is negative, and blanks the rows uncovered. */
void dot_console_scroll(dot_console *console, int32_t lines);

/* Fills `rect` with one Unicode character in the present attribute. The window does not limit it,
 * and the cursor stays. */
void dot_console_fill(dot_console *console, dot_rect rect, uint32_t code);

/* Draws a box along the edge of `rect`, which is 2x2 or more, and blanks its inside. The window
 * does not limit it, and the cursor stays. */
typedef enum dot_console_line { DOT_LINE_SINGLE, DOT_LINE_DOUBLE } dot_console_line;
void dot_console_box(dot_console *console, dot_rect rect, dot_console_line line);

/* The contents of a cell. */
typedef struct dot_character {
    uint32_t code; /* as the font spells it: an accent may have been composed */
    uint8_t attribute;
    uint8_t width; /* 1; or 2 in the left cell of a wide character, and 0 in its right */
    uint8_t mark_count;
    const uint32_t *marks; /* that lie over it; valid until the console next changes */
} dot_character;

/* What a cell holds. Outside the console, all zero. */
dot_character dot_console_at(const dot_console *console, int32_t column, int32_t row);

/* Puts the console's top left at the pixel `corner`, and sets its scale. All of it is drawn
 * again. */
void dot_console_place(dot_console *console, dot_point corner, dot_fixed scale_x,
                       dot_fixed scale_y);

/* Borrows 16 colours for the attributes; their alpha is ignored. With NULL, as at first, they suit
 * the surface: dot_vga_colors, or palette entries 0 to 15, or on a 1-bit surface white for the
 * brighter of a cell's two colours. */
void dot_console_set_colors(dot_console *console, const dot_color *colors);

/* Has every cell drawn again, as after a lost surface or a page flip. */
void dot_console_invalidate(dot_console *console);

/* Paints the cells that have changed since the last call. Where glyphs are 1 bit deep and exactly
 * fill their cells, it writes each pixel once and reads none. Cells that the clip hides, or that a
 * failed read or panel leaves unpainted, are painted by a later call. The result is as for
 * dot_draw, and its pen is the cursor's top left. */
dot_result dot_console_draw(const dot_surface *surface, dot_console *console);

#ifdef __cplusplus
}
#endif

#endif
