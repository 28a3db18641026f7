/* Writes text into the console's cells. */
#include "font/glyph.h"
#include "widget/console.h"

#define CONSOLE_TAB_COLUMNS 8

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
static size_t console_put(dot_console *console, const uint32_t *codes, size_t first, size_t count,
                          dot_slots wide) {
    const int32_t right = console->window.x + console->window.w;
    if (console->cursor.x + 1 + (int32_t)(wide >> first & 1) > right) {
        if (console->cursor.x < right)
            doti_console_repeat(console, (dot_rect){right - 1, console->cursor.y, 1, 1}, ' ',
                                false);
        console_new_line(console);
    }
    dot_rect span = {console->cursor.x, console->cursor.y, 0, 1};
    size_t end = first;
    for (; end < count && codes[end] != '\t' && codes[end] != '\b'; end++) {
        const int32_t width = span.w + 1 + (int32_t)(wide >> end & 1);
        if (span.x + width > right)
            break;
        span.w = width;
    }
    dot_cell *cell = doti_console_claim(console, span);
    for (size_t i = first; i < end; i++) {
        const dot_cell character = doti_console_cell(console, codes[i]);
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

/* Which of the run's characters take two cells, once it has their glyphs. */
static dot_slots console_wide_slots(const dot_console *console, const doti_run *run) {
    dot_slots wide = 0;
    for (size_t i = 0; i < run->count; i++)
        wide |= (dot_slots)doti_console_is_wide(console, run->codes[i], &run->glyphs[i]) << i;
    return wide;
}

/* The character just before the cursor, and its column. Its width is 0 if the window has none. */
static dot_character console_previous(const dot_console *console, int32_t *column) {
    *column = console->cursor.x - 1;
    if (dot_console_at(console, *column, console->cursor.y).width == 0)
        --*column;
    return *column < console->window.x ? (dot_character){0}
                                       : dot_console_at(console, *column, console->cursor.y);
}

/* Lays a mark over the character before the cursor; or, with 0, only flags that as marked. False if
 * there is no such character, or no room. */
static bool console_add_mark(dot_console *console, uint32_t mark) {
    int32_t column;
    const dot_character base = console_previous(console, &column);
    if (base.width == 0 || base.code & ~DOTI_CELL_MARKED_CODE ||
        (mark && base.mark_count == console->marks_per_cell))
        return false;
    uint32_t marks[DOTI_CELL_MAX_MARKS] = {0};
    for (size_t i = 0; i < base.mark_count; i++)
        marks[i] = base.marks[i];
    marks[base.mark_count] = mark;
    const size_t index = doti_cell_index(console, column, console->cursor.y);
    doti_console_set_marks(console, index, marks);
    for (size_t i = 0; i < base.width; i++)
        console->cells[index + i] |= DOTI_CELL_MARKED;
    console->dirty = dot_rect_union(console->dirty, (dot_rect){column, console->cursor.y, 2, 1});
    return true;
}

/* Writes one visible character as it is spelt. `run` is scratch. */
static void console_put_one(dot_console *console, doti_shaper *finder, doti_run *run,
                            uint32_t code) {
    const doti_kind kind = doti_kind_of(code);
    const bool lies_over = doti_is_mark(kind) &&
                           doti_find_glyph(console->font, code, run->glyphs, &finder->status) &&
                           (kind == DOTI_KIND_MARK || run->glyphs[0].advance == 0);
    if (lies_over && console_add_mark(console, code))
        return;
    run->count = 1;
    run->codes[0] = code;
    doti_shaper_find(finder, run);
    console_put(console, run->codes, 0, 1, console_wide_slots(console, run));
    if (doti_is_mark(kind)) /* so that it is not drawn over its neighbour */
        console_add_mark(console, 0);
}

#if DOT_FULL_UNICODE
/* Takes back the character before the cursor and its marks, to be written again in its own colours.
 * Returns how many codes that is. */
static size_t console_take_back(dot_console *console, uint32_t *codes) {
    int32_t column;
    const dot_character base = console_previous(console, &column);
    if (base.width == 0 || base.mark_count + 2 > DOTI_MAX_CLUSTER)
        return 0;
    codes[0] = base.code;
    for (size_t i = 0; i < base.mark_count; i++)
        codes[i + 1] = base.marks[i];
    console->cursor.x = column;
    console->attribute = base.attribute;
    return base.mark_count + 1U;
}
#endif

/* Writes any character by the text rules. */
static void console_spell(dot_console *console, doti_shaper *finder, uint32_t code) {
    const doti_kind kind = doti_kind_of(code);
    doti_run run;
    if (kind == DOTI_KIND_INVISIBLE)
        return;
#if DOT_FULL_UNICODE
    const uint8_t attribute = console->attribute;
    uint32_t codes[DOTI_MAX_SPELLING];
    size_t count = doti_is_mark(kind) ? console_take_back(console, codes) : 0;
    codes[count++] = code;
    count = doti_spell(console->font, codes, count, &finder->status);
    for (size_t i = 0; i < count; i++)
        console_put_one(console, finder, &run, codes[i]);
    console->attribute = attribute;
#else
    console_put_one(console, finder, &run, code);
#endif
}

/* Whether each of the run's characters is just itself, in one cell or, as *wide says, in two. */
static bool console_run_is_simple(const dot_console *console, doti_shaper *finder, doti_run *run,
                                  dot_slots *wide) {
    uint32_t all = 0;
    for (size_t i = 0; i < run->count; i++)
        all |= run->codes[i];
    *wide = 0;
    if (all <= 0x7F)
        return true;
    doti_shaper_find(finder, run);
    *wide = console_wide_slots(console, run);
    return !(run->is.missing | run->is.joined);
}

static void console_write_run(dot_console *console, doti_shaper *finder, doti_run *run) {
    dot_slots wide;
    const bool simple = console_run_is_simple(console, finder, run, &wide);
    for (size_t i = 0; i < run->count;) {
        if (run->codes[i] == '\t' || run->codes[i] == '\b')
            console_tab_or_backspace(console, run->codes[i++]);
        else if (simple)
            i = console_put(console, run->codes, i, run->count, wide);
        else
            console_spell(console, finder, run->codes[i++]);
    }
}

dot_status dot_console_write(dot_console *console, dot_text text) {
    if (!console)
        return DOT_BAD_ARGUMENT;
    doti_shaper reader, finder = doti_console_shaper(console);
    if (!doti_shaper_init(&reader, console->font, &text))
        return reader.status;
    doti_run run;
    for (;; doti_shaper_start_line(&reader)) {
        while (doti_shaper_decode(&reader, &run, DOTI_RUN_CAPACITY))
            console_write_run(console, &finder, &run);
        if (!reader.line_ended)
            return reader.status != DOT_OK ? reader.status : finder.status;
        console_new_line(console);
    }
}
