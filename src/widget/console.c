/* The console's cells, and all that changes them. */
#include "widget/console.h"

#define CONSOLE_TAB_COLUMNS 8

doti_shaper doti_console_shaper(const dot_console *console) {
    static const dot_encoding cells = {.name = "cells", .half_width = true};
    return doti_shaper_for(console->font, &cells);
}

static dot_cell console_cell(const dot_console *console, uint32_t code) {
    return (dot_cell)console->attribute << 24 | (code <= DOTI_CELL_CODE ? code : DOT_CODE_INVALID);
}

static bool console_is_wide(const dot_console *console, const dot_glyph *glyph) {
    return (int32_t)glyph->advance * 2 > console->cell.w * 3;
}

/* Before a write that starts or ends at `cell`, blanks any wide character that it would halve. */
static void console_split_at(dot_cell *cell) {
    if (*cell & DOTI_CELL_RIGHT)
        cell[-1] = cell[0] = (*cell & DOTI_CELL_ATTRIBUTE) | ' ';
}

/* Readies cells to be overwritten, and returns the first. */
static dot_cell *console_claim(dot_console *console, dot_rect rect) {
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

static void console_repeat(dot_console *console, dot_rect rect, uint32_t code, bool wide) {
    rect = dot_rect_intersect(rect, doti_console_grid(console));
    if (dot_rect_is_empty(rect))
        return;
    const dot_cell cell = console_cell(console, code);
    dot_cell *row = console_claim(console, rect);
    for (int32_t x = 0; x < rect.w; x++)
        row[x] = !wide ? cell : cell | (x % 2 ? DOTI_CELL_RIGHT : DOTI_CELL_LEFT);
    if (wide && rect.w % 2)
        row[rect.w - 1] = console_cell(console, ' ');
    for (int32_t y = 1; y < rect.h; y++)
        doti_memcpy(row + doti_cell_index(console, 0, y), row, (size_t)rect.w * sizeof *row);
}

void dot_console_fill(dot_console *console, dot_rect rect, uint32_t code) {
    if (!console->cells)
        return;
    doti_shaper shaper = doti_console_shaper(console);
    doti_run run;
    run.count = 1;
    run.codes[0] = code;
    doti_shaper_find(&shaper, &run);
    console_repeat(console, rect, code, code > 0x7F && console_is_wide(console, run.glyphs));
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
            console_repeat(console, (dot_rect){xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                           pieces[line == DOT_LINE_DOUBLE][y][x], false);
}

void dot_console_move(dot_console *console, int32_t column, int32_t row) {
    const dot_rect window = console->window;
    console->cursor = (dot_point){doti_max(window.x, doti_min(column, window.x + window.w - 1)),
                                  doti_max(window.y, doti_min(row, window.y + window.h - 1))};
}

dot_status dot_console_set_window(dot_console *console, dot_rect window) {
    window = dot_rect_intersect(window, doti_console_grid(console));
    if (window.w < 2)
        return DOT_BAD_ARGUMENT;
    console->window = window;
    dot_console_move(console, 0, 0);
    return DOT_OK;
}

void dot_console_clear(dot_console *console) {
    console_repeat(console, console->window, ' ', false);
    dot_console_move(console, 0, 0);
}

void dot_console_scroll(dot_console *console, int32_t lines) {
    dot_rect blank = console->window;
    lines = doti_clamp(lines, -blank.h, blank.h);
    if (!lines)
        return;
    const int32_t gone = lines < 0 ? -lines : lines, kept = blank.h - gone;
    dot_cell *first = console_claim(console, console->window);
    for (int32_t i = 0; i < kept; i++) {
        const int32_t y = lines > 0 ? i : blank.h - 1 - i;
        doti_memcpy(first + doti_cell_index(console, 0, y),
                    first + doti_cell_index(console, 0, y + lines),
                    (size_t)blank.w * sizeof *first);
    }
    blank.y += lines > 0 ? kept : 0;
    blank.h = gone;
    console_repeat(console, blank, ' ', false);
}

static void console_new_line(dot_console *console) {
    if (console->cursor.y + 1 == console->window.y + console->window.h)
        dot_console_scroll(console, 1);
    dot_console_move(console, 0, console->cursor.y + 1);
}

static void console_tab_or_backspace(dot_console *console, uint32_t code) {
    const dot_point cursor = console->cursor;
    const int32_t past_stop = (cursor.x - console->window.x) % CONSOLE_TAB_COLUMNS;
    if (code == '\b')
        dot_console_move(console, cursor.x - 1, cursor.y);
    else
        console->cursor.x = doti_min(cursor.x - past_stop + CONSOLE_TAB_COLUMNS,
                                     console->window.x + console->window.w);
}

/* Writes characters from `first` up to a control or the window's edge. Returns the next. */
static size_t console_put(dot_console *console, const doti_run *run, size_t first, dot_slots wide) {
    const int32_t right = console->window.x + console->window.w;
    if (console->cursor.x + 1 + (int32_t)(wide >> first & 1) > right) {
        if (console->cursor.x < right)
            console_repeat(console, (dot_rect){right - 1, console->cursor.y, 1, 1}, ' ', false);
        console_new_line(console);
    }
    dot_rect span = {console->cursor.x, console->cursor.y, 0, 1};
    size_t end = first;
    for (; end < run->count && run->codes[end] != '\t' && run->codes[end] != '\b'; end++) {
        const int32_t width = span.w + 1 + (int32_t)(wide >> end & 1);
        if (span.x + width > right)
            break;
        span.w = width;
    }
    dot_cell *cell = console_claim(console, span);
    for (size_t i = first; i < end; i++) {
        const dot_cell character = console_cell(console, run->codes[i]);
        if (wide >> i & 1) {
            *cell++ = character | DOTI_CELL_LEFT;
            *cell++ = character | DOTI_CELL_RIGHT;
        } else {
            *cell++ = character;
        }
    }
    console->cursor.x += span.w;
    return end;
}

/* Which of a run's characters take two cells. ASCII never does, and needs no look-up. */
static dot_slots console_find_wide(const dot_console *console, doti_shaper *finder, doti_run *run) {
    uint32_t all = 0;
    for (size_t i = 0; i < run->count; i++)
        all |= run->codes[i];
    if (all <= 0x7F)
        return 0;
    doti_shaper_find(finder, run);
    dot_slots wide = 0;
    for (size_t i = 0; i < run->count; i++)
        wide |= (dot_slots)(run->codes[i] > 0x7F && console_is_wide(console, &run->glyphs[i])) << i;
    return wide;
}

dot_status dot_console_write(dot_console *console, dot_text text) {
    doti_shaper reader, finder = doti_console_shaper(console);
    if (!doti_shaper_init(&reader, console->font, &text))
        return reader.status;
    doti_run run;
    for (;; doti_shaper_start_line(&reader)) {
        while (doti_shaper_decode(&reader, &run, DOTI_RUN_CAPACITY)) {
            const dot_slots wide = console_find_wide(console, &finder, &run);
            for (size_t i = 0; i < run.count;) {
                if (run.codes[i] == '\t' || run.codes[i] == '\b')
                    console_tab_or_backspace(console, run.codes[i++]);
                else
                    i = console_put(console, &run, i, wide);
            }
        }
        if (!reader.line_ended)
            return reader.status != DOT_OK ? reader.status : finder.status;
        console_new_line(console);
    }
}

dot_character dot_console_at(const dot_console *console, int32_t column, int32_t row) {
    if (column < 0 || column >= console->columns || row < 0 || row >= console->rows)
        return (dot_character){0};
    const dot_cell cell = console->cells[doti_cell_index(console, column, row)];
    const uint8_t width = cell & DOTI_CELL_LEFT ? 2 : !(cell & DOTI_CELL_RIGHT);
    return (dot_character){cell & DOTI_CELL_CODE, (uint8_t)(cell >> 24), width};
}

dot_status dot_console_init(dot_console *console, const dot_font *font, int32_t columns,
                            int32_t rows, dot_cell *cells, size_t count) {
    *console = (dot_console){.attribute = DOT_VGA_LIGHT_GREY};
    if (!font || font->metrics.line_height < 1 || columns < 2 || rows < 1)
        return DOT_BAD_ARGUMENT;
    if (columns > DOT_MAX_CONSOLE_SIZE || rows > DOT_MAX_CONSOLE_SIZE)
        return DOT_TOO_LARGE;
    if (!cells || count < DOT_CONSOLE_CELLS((uint32_t)columns, (uint32_t)rows))
        return DOT_NO_ROOM;

    dot_glyph zero;
    const int32_t height = font->metrics.line_height;
    const bool has_zero = dot_font_glyph(font, '0', &zero) && zero.advance > 0;
    console->cell = (dot_size){has_zero ? zero.advance : (height + 1) / 2, height};
    console->font = font;
    console->columns = columns;
    console->rows = rows;
    console->window = doti_console_grid(console);
    console->cells = cells;
    console->shown = cells + doti_cell_index(console, 0, rows);
    for (dot_cell *cell = cells; cell < console->shown; cell++)
        *cell = console_cell(console, ' ');
    dot_console_place(console, (dot_point){0, 0}, DOT_ONE, DOT_ONE);
    return DOT_OK;
}
