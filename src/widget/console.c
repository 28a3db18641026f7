/* The console's cells, and what changes them other than writing. */
#include "widget/console.h"

#include "font/glyph.h"

doti_shaper doti_console_shaper(const dot_console *console) {
    static const dot_encoding cells = {.name = "cells", .half_width = true};
    return doti_shaper_for(console->font, &cells);
}

/* Before a write that starts or ends at `cell`, blanks any wide character that it would halve. */
static void console_split_at(dot_cell *cell) {
    if (*cell & DOTI_CELL_RIGHT)
        cell[-1] = cell[0] = (*cell & DOTI_CELL_ATTRIBUTE) | ' ';
}

dot_cell *doti_console_claim(dot_console *console, dot_rect rect) {
    dot_cell *first = &console->cells[doti_cell_index(console, rect.x, rect.y)];
    for (int32_t y = 0; y < rect.h; y++) {
        console_split_at(first + doti_cell_index(console, 0, y));
        if (rect.x + rect.w < console->columns)
            console_split_at(first + doti_cell_index(console, rect.w, y));
    }
    console->dirty =
        dot_rect_union(console->dirty, (dot_rect){rect.x - 1, rect.y, rect.w + 2, rect.h});
    return first;
}

void doti_console_repeat(dot_console *console, dot_rect rect, uint32_t code, bool wide) {
    rect = dot_rect_intersect(rect, doti_console_grid(console));
    if (dot_rect_is_empty(rect))
        return;
    const dot_cell cell = doti_console_cell(console, code);
    dot_cell *row = doti_console_claim(console, rect);
    for (int32_t x = 0; x < rect.w; x++)
        row[x] = !wide ? cell : cell | (x % 2 ? DOTI_CELL_RIGHT : DOTI_CELL_LEFT);
    if (wide && rect.w % 2)
        row[rect.w - 1] = doti_console_cell(console, ' ');
    for (int32_t y = 1; y < rect.h; y++)
        doti_memcpy(row + doti_cell_index(console, 0, y), row, (size_t)rect.w * sizeof *row);
}

void doti_console_set_marks(dot_console *console, size_t index, const uint32_t *marks) {
    dot_cell *own = doti_cell_marks(console, index);
    const size_t size = console->marks_per_cell * sizeof *own;
    if (doti_memcmp(own, marks, size) == 0)
        return;
    doti_memcpy(own, marks, size);
    console->shown[index] = DOTI_CELL_UNKNOWN;
    console->has_marks = true;
}

void dot_console_fill(dot_console *console, dot_rect rect, uint32_t code) {
    if (!console->cells)
        return;
    doti_shaper shaper = doti_console_shaper(console);
    doti_run run;
    run.count = 1;
    run.codes[0] = code;
    doti_shaper_find(&shaper, &run);
    doti_console_repeat(console, rect, code, doti_console_is_wide(console, code, run.glyphs));
}

void dot_console_box(dot_console *console, dot_rect rect, dot_console_line line) {
    static const uint16_t pieces[2][3][3] = {
        {{0x250C, 0x2500, 0x2510}, {0x2502, ' ', 0x2502}, {0x2514, 0x2500, 0x2518}},
        {{0x2554, 0x2550, 0x2557}, {0x2551, ' ', 0x2551}, {0x255A, 0x2550, 0x255D}}};
    const doti_bounds box = doti_bounds_of(rect);
    if (rect.w < 2 || rect.h < 2 || box.left >= console->columns || box.top >= console->rows)
        return;
    const int32_t xs[] = {box.left, box.left + 1, box.right - 1, box.right};
    const int32_t ys[] = {box.top, box.top + 1, box.bottom - 1, box.bottom};
    for (size_t y = 0; y < 3; y++)
        for (size_t x = 0; x < 3; x++)
            doti_console_repeat(console,
                                (dot_rect){xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                                pieces[line == DOT_LINE_DOUBLE][y][x], false);
}

void dot_console_move(dot_console *console, int32_t column, int32_t row) {
    const dot_rect window = console->window;
    console->cursor = (dot_point){doti_max(window.x, doti_min(column, window.x + window.w - 1)),
                                  doti_max(window.y, doti_min(row, window.y + window.h - 1))};
}

dot_status dot_console_set_window(dot_console *console, dot_rect window) {
    if (!console)
        return DOT_BAD_ARGUMENT;
    window = dot_rect_intersect(window, doti_console_grid(console));
    if (window.w < 2)
        return DOT_BAD_ARGUMENT;
    console->window = window;
    dot_console_move(console, 0, 0);
    return DOT_OK;
}

void dot_console_clear(dot_console *console) {
    doti_console_repeat(console, console->window, ' ', false);
    dot_console_move(console, 0, 0);
}

static void console_copy_cells(dot_console *console, size_t to, size_t from, size_t count) {
    doti_memcpy(&console->cells[to], &console->cells[from], count * sizeof(dot_cell));
    for (size_t i = 0; console->has_marks && i < count; i++) {
        if (doti_cell_is_marked(console->cells[to + i]))
            doti_console_set_marks(console, to + i, doti_cell_marks(console, from + i));
    }
}

void dot_console_scroll(dot_console *console, int32_t lines) {
    dot_rect blank = console->window;
    lines = doti_clamp(lines, -blank.h, blank.h);
    if (!lines)
        return;
    const int32_t gone = lines < 0 ? -lines : lines, kept = blank.h - gone;
    doti_console_claim(console, console->window);
    for (int32_t i = 0; i < kept; i++) {
        const int32_t y = blank.y + (lines > 0 ? i : blank.h - 1 - i);
        console_copy_cells(console, doti_cell_index(console, blank.x, y),
                           doti_cell_index(console, blank.x, y + lines), (size_t)blank.w);
    }
    blank.y += lines > 0 ? kept : 0;
    blank.h = gone;
    doti_console_repeat(console, blank, ' ', false);
}

dot_character dot_console_at(const dot_console *console, int32_t column, int32_t row) {
    if (column < 0 || column >= console->columns || row < 0 || row >= console->rows)
        return (dot_character){0};
    const size_t index = doti_cell_index(console, column, row);
    const dot_cell cell = console->cells[index];
    dot_character found = {.code = cell & DOTI_CELL_CODE,
                           .attribute = (uint8_t)(cell >> 24),
                           .width = cell & DOTI_CELL_LEFT ? 2 : !(cell & DOTI_CELL_RIGHT)};
    if (doti_cell_is_marked(cell)) {
        found.code &= ~DOTI_CELL_MARKED;
        found.marks = doti_cell_marks(console, found.width ? index : index - 1);
        while (found.mark_count < console->marks_per_cell && found.marks[found.mark_count])
            found.mark_count++;
    }
    return found;
}

dot_status dot_console_init(dot_console *console, const dot_font *font, int32_t columns,
                            int32_t rows, dot_cell *cells, size_t count) {
    if (!console)
        return DOT_BAD_ARGUMENT;
    *console = (dot_console){.attribute = DOT_VGA_LIGHT_GREY};
    if (!font || font->metrics.line_height < 1 || columns < 2 || rows < 1)
        return DOT_BAD_ARGUMENT;
    if (columns > DOT_MAX_CONSOLE_SIZE || rows > DOT_MAX_CONSOLE_SIZE)
        return DOT_TOO_LARGE;
    if (!cells || count < DOT_CONSOLE_CELLS_WITH_MARKS((uint32_t)columns, (uint32_t)rows, 0))
        return DOT_NO_ROOM;

    dot_glyph zero;
    dot_status fault = DOT_OK;
    const bool has_zero = doti_find_glyph(font, '0', &zero, &fault) && zero.advance > 0;
    if (fault == DOT_READ_FAILED)
        return fault;
    const int32_t height = font->metrics.line_height;
    console->cell = (dot_size){has_zero ? zero.advance : (height + 1) / 2, height};
    console->font = font;
    console->columns = columns;
    console->rows = rows;
    console->window = doti_console_grid(console);
    console->cells = cells;
    const size_t places = doti_cell_index(console, 0, rows), marks = count / places - 2;
    console->shown = cells + places;
    console->marks = cells + places * 2;
    console->marks_per_cell = (uint8_t)(marks < DOTI_CELL_MAX_MARKS ? marks : DOTI_CELL_MAX_MARKS);
    doti_memset(console->marks, 0, places * console->marks_per_cell * sizeof *cells);
    for (dot_cell *cell = cells; cell < console->shown; cell++)
        *cell = doti_console_cell(console, ' ');
    dot_console_place(console, (dot_point){0, 0}, DOT_ONE, DOT_ONE);
    return DOT_OK;
}

void dot_console_invalidate(dot_console *console) {
    if (!console->cells)
        return;
    doti_memset(console->shown, 0xFF, (size_t)(console->shown - console->cells) * sizeof(dot_cell));
    console->dirty = doti_console_grid(console);
}

void dot_console_place(dot_console *console, dot_point corner, dot_fixed scale_x,
                       dot_fixed scale_y) {
    console->corner = corner;
    console->scale_x = scale_x;
    console->scale_y = scale_y;
    dot_console_invalidate(console);
}

void dot_console_set_colors(dot_console *console, const dot_color *colors) {
    console->colors = colors;
    dot_console_invalidate(console);
}
