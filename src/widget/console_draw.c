/* Paints the console's cells that differ from what was last drawn. */
#include "base/fault.h"
#include "raster/compose.h"
#include "widget/console.h"
#include "widget/console_fit.h"

const dot_color dot_vga_colors[16] = {
    0xFF000000, 0xFF0000AA, 0xFF00AA00, 0xFF00AAAA, 0xFFAA0000, 0xFFAA00AA, 0xFFAA5500, 0xFFAAAAAA,
    0xFF555555, 0xFF5555FF, 0xFF55FF55, 0xFF55FFFF, 0xFFFF5555, 0xFFFF55FF, 0xFFFFFF55, 0xFFFFFFFF};

/* What the cells of one run have in common. */
#define CONSOLE_LOOK (DOTI_CELL_ATTRIBUTE | DOTI_CELL_CURSOR)

typedef struct console_painter {
    dot_console *console;
    doti_raster raster;
    doti_shaper shaper;
    doti_bounds clip, pixels; /* the surface's */
    doti_run run;
    doti_bounds area; /* of the run's cells, in the font's pixels */
    dot_color ink, paper;
} console_painter;

static dot_color console_color(const console_painter *painter, uint32_t index, uint32_t other) {
    /* Each VGA colour's place in the order of their greys. */
    static const uint8_t brightness[16] = {0, 1, 6, 8, 2, 3, 7, 11, 4, 5, 12, 13, 9, 10, 14, 15};
    const dot_format *format = painter->raster.paint.surface->format;
    if (painter->console->colors)
        return painter->console->colors[index] | DOT_BLACK;
    if (dot_format_bits(format) == 1)
        return brightness[index] > (index == other ? 7 : brightness[other]) ? DOT_WHITE : DOT_BLACK;
    return dot_format_is_indexed(format) ? DOT_INDEX(index) : dot_vga_colors[index];
}

/* Whether each glyph is a 1-bit picture of exactly its cells. */
static bool console_run_fits(const console_painter *painter) {
    const doti_run *run = &painter->run;
    const dot_font_metrics *metrics = &painter->console->font->metrics;
    int32_t right = painter->area.right;
    for (size_t i = run->count; i-- > 0; right = run->x[i]) {
        const dot_glyph *glyph = &run->glyphs[i];
        if (glyph->width != right - run->x[i])
            return false;
        if (!metrics->cells && ((int32_t)glyph->height != metrics->line_height || glyph->left ||
                                glyph->top != -metrics->baseline || glyph->depth != 1))
            return false;
    }
    return true;
}

/* Paints a character and its marks, which may lie to either side of it. */
DOTI_NOINLINE void console_paint_marked(console_painter *painter, dot_character character) {
    dot_glyph glyphs[DOTI_MAX_CLUSTER];
    doti_run *run = &painter->run;
    const uint32_t base = doti_is_mark(doti_kind_of(character.code)) ? ' ' : character.code;
    dot_slots own_colors = 0;
    for (size_t i = 0; i <= character.mark_count; i++) {
        /* A mark is found after its base, which places it. The base is counted only once. */
        const uint32_t code = i == 0 ? character.code : character.marks[i - 1];
        const size_t missing = painter->shaper.missing;
        int16_t pen = 0;
        run->count = 1;
        run->codes[0] = base;
        doti_shaper_find(&painter->shaper, run);
        if (i > 0 || code != base) {
            pen = run->glyphs[0].advance;
            run->codes[0] = code;
            doti_shaper_find(&painter->shaper, run);
        }
        painter->shaper.missing = i == 0 ? painter->shaper.missing : missing;
        own_colors |= (dot_slots)doti_mask_has(run->is.own_colors, 0) << i;
        glyphs[i] = run->glyphs[0];
        glyphs[i].left = (int16_t)(glyphs[i].left + pen);
    }
    doti_fit_cluster(&painter->raster, painter->area, run->baseline, glyphs,
                     character.mark_count + 1U, own_colors);
}

/* Paints paper and then ink, for glyphs that are not exactly their cells. */
static void console_paint_layers(console_painter *painter, dot_character marked) {
    doti_raster *raster = &painter->raster;
    doti_raster_set_color(raster, painter->paper, DOT_BLEND_ALPHA);
    doti_raster_fill(raster, painter->area);
    doti_raster_set_color(raster, painter->ink, DOT_BLEND_ALPHA);
    if (marked.width)
        console_paint_marked(painter, marked);
    else
        doti_fit_run(raster, painter->area, &painter->run);
}

/* Paints what was gathered, from the cell at `first`. */
static void console_paint_run(console_painter *painter, dot_point first) {
    const dot_console *console = painter->console;
    const dot_cell look = console->cells[doti_cell_index(console, first.x, first.y)];
    doti_raster *raster = &painter->raster;
    const uint32_t ink = look >> 24 & 15, paper = look >> 28;
    painter->ink = console_color(painter, ink, paper);
    painter->paper = console_color(painter, paper, ink);
    doti_raster_set_color(raster, painter->ink, DOT_BLEND_ALPHA);
    raster->clip = painter->clip;
    if (look & DOTI_CELL_CURSOR) {
        doti_bounds line = painter->area;
        line.top = line.bottom - (console->cell.h + 7) / 8;
        doti_raster_fill(raster, line);
        raster->clip.bottom = doti_min(raster->clip.bottom, doti_view_map(&raster->view, line).top);
        if (doti_bounds_are_empty(raster->clip))
            return;
    }
    if (doti_cell_is_marked(look))
        console_paint_layers(painter, dot_console_at(console, first.x, first.y));
    else if (console_run_fits(painter) && doti_raster_set_paper(raster, painter->paper))
        doti_raster_run(raster, &painter->run);
    else
        console_paint_layers(painter, (dot_character){0});
}

/* Paints a gathered run into a piece of a panel. `after` gets the shaper as that leaves it. */
static void console_paint_piece(console_painter *painter, dot_point first, const dot_surface *piece,
                                doti_shaper *after) {
    console_painter copy = *painter; /* painting changes the run */
    doti_raster_init(&copy.raster, piece);
    copy.clip = copy.raster.clip;
    console_paint_run(&copy, first);
    doti_note_fault(&painter->raster.status, copy.raster.status);
    doti_note_fault(&painter->shaper.status, copy.shaper.status);
    *after = copy.shaper;
}

/* A panel cannot blend, nor take part of a byte, so layers are composed in its buffer. */
static void console_send_run(console_painter *painter, dot_point first) {
    doti_raster *raster = &painter->raster;
    const dot_console *console = painter->console;
    const dot_cell look = console->cells[doti_cell_index(console, first.x, first.y)];
    if (!(look & DOTI_CELL_CURSOR) && !doti_cell_is_marked(look) && console->scale_x == DOT_ONE &&
        console->scale_y == DOT_ONE && console_run_fits(painter)) {
        console_paint_run(painter, first);
        return;
    }
    const doti_bounds shown =
        doti_bounds_intersect(doti_view_map(&raster->view, painter->area), painter->clip);
    if (doti_bounds_are_empty(shown) || raster->status == DOT_DEVICE_FAILED)
        return;
    const dot_rect area = doti_rect_of(shown);
    doti_pieces pieces;
    doti_shaper after = painter->shaper;
    pieces.area = &area;
    bool more = doti_first_piece(&pieces, raster->paint.surface, (doti_scratch){NULL, 0});
    for (; more; more = doti_next_piece(&pieces))
        console_paint_piece(painter, first, &pieces.piece, &after);
    painter->shaper = after;
    if (pieces.status == DOT_DEVICE_FAILED)
        raster->status = pieces.status;
    doti_note_fault(&raster->status, pieces.status);
}

/* Fills the run with changed cells of one look from `column`, and returns the column after. A
 * character with marks is gathered alone, and leaves the run empty. */
static int32_t console_gather(console_painter *painter, int32_t column, int32_t row) {
    const dot_console *console = painter->console;
    const dot_cell *cells = &console->cells[doti_cell_index(console, 0, row)];
    dot_cell *shown = &console->shown[doti_cell_index(console, 0, row)];
    const dot_cell look = cells[column] & CONSOLE_LOOK;
    const int32_t columns = console->columns, width = console->cell.w, top = row * console->cell.h;
    doti_run *run = &painter->run;
    const int32_t first = column;
    size_t count = 0;
    /* A step of one cell, even in a wide character, so that no load waits for the one before. */
    for (; column < columns && count < DOTI_RUN_CAPACITY; column++) {
        const dot_cell cell = cells[column];
        /* One comparison finds both another look and a marked cell. */
        if ((cell & (CONSOLE_LOOK | DOTI_CELL_CODE)) - look >= DOTI_CELL_MARKED ||
            (cell == shown[column] && !(cell & DOTI_CELL_RIGHT)))
            break;
        run->codes[count] = cell & DOTI_CELL_CODE;
        count += !(cell & DOTI_CELL_LEFT);
    }
    if (column == first)
        column += cells[first] & DOTI_CELL_LEFT ? 2 : 1;
    doti_memcpy(shown + first, cells + first, (size_t)(column - first) * sizeof *cells);

    run->count = count;
    run->baseline = top + console->font->metrics.baseline;
    painter->area = (doti_bounds){first * width, top, column * width, top + console->cell.h};
    if (count == 0)
        return column;
    doti_shaper_find(&painter->shaper, run);
    for (int32_t x = column - 1; x >= first; x--) {
        count -= !(cells[x] & DOTI_CELL_LEFT);
        run->x[count] = x * width;
    }
    return column;
}

static doti_bounds console_pixels(const console_painter *painter, dot_rect cells) {
    const dot_size cell = painter->console->cell;
    return doti_view_map(&painter->raster.view,
                         (doti_bounds){cells.x * cell.w, cells.y * cell.h,
                                       (cells.x + cells.w) * cell.w, (cells.y + cells.h) * cell.h});
}

/* Whether the clip keeps any pixel of these cells, that the surface has, from being drawn. */
static bool console_clip_hides(const console_painter *painter, dot_rect cells) {
    const doti_bounds area = doti_bounds_intersect(console_pixels(painter, cells), painter->pixels);
    const doti_bounds clip = painter->clip;
    return !doti_bounds_are_empty(area) && (area.left < clip.left || area.top < clip.top ||
                                            area.right > clip.right || area.bottom > clip.bottom);
}

static void console_paint_row(console_painter *painter, dot_rect span, bool clipped) {
    const dot_console *console = painter->console;
    const dot_cell *cells = &console->cells[doti_cell_index(console, 0, span.y)];
    dot_cell *shown = &console->shown[doti_cell_index(console, 0, span.y)];
    if (doti_memcmp(cells + span.x, shown + span.x, (size_t)span.w * sizeof *cells) == 0)
        return;
    const doti_bounds pixels = console_pixels(painter, span);
    if (doti_bounds_are_empty(doti_bounds_intersect(pixels, painter->clip)))
        return;
    for (int32_t column = span.x; column < span.x + span.w;) {
        if (cells[column] == shown[column]) {
            column++;
            continue;
        }
        const int32_t first = cells[column] & DOTI_CELL_RIGHT ? column - 1 : column;
        shown[first] = DOTI_CELL_UNKNOWN; /* a left half is drawn with its right */
        column = console_gather(painter, first, span.y);
        if (painter->raster.paint.surface->panel)
            console_send_run(painter, (dot_point){first, span.y});
        else
            console_paint_run(painter, (dot_point){first, span.y});
        for (int32_t x = first; clipped && x < column; x++)
            if (console_clip_hides(painter, (dot_rect){x, span.y, 1, 1}))
                shown[x] = DOTI_CELL_UNKNOWN;
    }
}

/* The cells that the cursor underlines. */
static dot_rect console_cursor_cells(const dot_console *console) {
    if (!console->show_cursor)
        return (dot_rect){0};
    const int32_t x = doti_min(console->cursor.x, console->window.x + console->window.w - 1);
    const uint8_t width = dot_console_at(console, x, console->cursor.y).width;
    return (dot_rect){width ? x : x - 1, console->cursor.y, width == 1 ? 1 : 2, 1};
}

static void console_flip_cursor(dot_console *console, dot_rect cursor) {
    for (int32_t x = cursor.x; x < cursor.x + cursor.w; x++)
        console->cells[doti_cell_index(console, x, cursor.y)] ^= DOTI_CELL_CURSOR;
}

static void console_paint(console_painter *painter) {
    dot_console *console = painter->console;
    const dot_rect cursor = console_cursor_cells(console);
    dot_rect due = dot_rect_union(console->dirty, dot_rect_union(cursor, console->shown_cursor));
    due = dot_rect_intersect(due, doti_console_grid(console));
    /* A wide character may reach one cell past what is due. */
    const dot_rect reach = {due.x - 1, due.y, due.w + 2, due.h};
    const bool clipped = console_clip_hides(painter, reach);

    console_flip_cursor(console, cursor);
    for (int32_t row = due.y; row < due.y + due.h; row++)
        console_paint_row(painter, (dot_rect){due.x, row, due.w, 1}, clipped);
    console_flip_cursor(console, cursor);
    console->shown_cursor = cursor;
    console->dirty = clipped ? reach : (dot_rect){0};
}

dot_result dot_console_draw(const dot_surface *surface, dot_console *console) {
    console_painter painter;
    if (!console || !console->cells)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    if (!doti_raster_init(&painter.raster, surface))
        return (dot_result){.status = painter.raster.status};
    if (surface->is_band)
        dot_console_invalidate(console);
    if (console->scale_x <= 0 || console->scale_y <= 0)
        return (dot_result){.pen = console->corner};
    painter.console = console;
    painter.shaper = doti_console_shaper(console);
    painter.clip = painter.raster.clip;
    painter.pixels = doti_bounds_of(dot_surface_bounds(surface));
    painter.raster.view =
        doti_view_at(console->corner.x, console->corner.y, console->scale_x, console->scale_y);
    console_paint(&painter);

    const dot_status status =
        painter.raster.status != DOT_OK ? painter.raster.status : painter.shaper.status;
    if (status == DOT_READ_FAILED || status == DOT_DEVICE_FAILED)
        dot_console_invalidate(console);
    const dot_point cursor = console->cursor;
    const doti_bounds pen = console_pixels(&painter, (dot_rect){cursor.x, cursor.y, 1, 1});
    return (dot_result){
        status, doti_rect_of(painter.raster.changed), {pen.left, pen.top}, painter.shaper.missing};
}
