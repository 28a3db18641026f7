#include "columns/column_painter.h"

#include "base/stack.h"
#include "columns/moved_font.h"
#include "font/glyph.h"
#include "raster/quarter.h"

/* Glyphs on their way to the target's painter, one below another. Its baseline is the pen of the
 * first, and every x the column's right edge. */
typedef struct column_batch {
    doti_painter *target;
    doti_coat coat;
    int32_t right, ascent; /* that edge, and how far the frame's baseline lies from it */
    doti_moved_font fonts[DOTI_ONE_SLOT ? 1 : 2]; /* for stops, and for glyphs on their side */
    size_t last;
    doti_run run;
#if DOTI_BULK_PATHS
    const doti_grades *grades; /* or NULL */
    size_t used;
    uint8_t room[DOTI_STACK_BUFFER(4096)]; /* for glyphs that are turned at once */
#endif
} column_batch;

static void fill_in_column(doti_painter *painter, const doti_coat *frame, doti_bounds *area) {
    doti_painter *target = ((doti_column_painter *)painter)->target;
    const doti_coat coat = doti_coat_from_frame(frame);
    *area = (doti_bounds){-area->bottom, area->left, -area->top, area->right};
    target->fill(target, &coat, area);
}

static void flush_column(column_batch *batch) {
    batch->coat.line_top = batch->run.baseline;
#if DOTI_BULK_PATHS
    batch->used = 0;
    if (batch->run.count > 0 && batch->grades) {
        batch->target->graded(batch->target, &batch->coat, &batch->run, batch->grades);
        batch->run.count = 0;
    }
#endif
    if (batch->run.count > 0)
        batch->target->run(batch->target, &batch->coat, &batch->run);
    batch->run.count = 0;
}

/* Adds a slot's glyph, which is `width` wide once it is turned. */
DOTI_INLINE dot_glyph *add_to_column(column_batch *batch, const doti_run *run, size_t slot,
                                     uint16_t width) {
    const dot_glyph *glyph = &run->glyphs[slot];
    const size_t count = batch->run.count++;
    dot_glyph *out = &batch->run.glyphs[count];
    *out = *glyph;
    out->left = (int16_t)(-batch->ascent - glyph->top - width);
    out->top = (int16_t)(run->x[slot] - batch->run.baseline + glyph->left);
    batch->run.x[count] = batch->right;
    return out;
}

/* Adds a glyph that the target's painter is to have turned or moved, if it shows. */
static void add_to_be_moved(column_batch *batch, const doti_run *run, size_t slot, bool sideways) {
    const dot_glyph *glyph = &run->glyphs[slot];
    doti_moved_font *moved = &batch->fonts[!DOTI_ONE_SLOT && sideways];
    if (moved->source != glyph->font) {
        if (moved->source)
            flush_column(batch);
        doti_moved_font_init(moved, run, glyph->font, sideways, &batch->last);
    }
    const uint16_t width = sideways ? glyph->height : glyph->width;
    dot_glyph *out = add_to_column(batch, run, slot, width);
    out->bits = NULL;
    out->font = &moved->font;
    out->width = width;
    out->height = sideways ? glyph->width : glyph->height;
}

#if DOTI_BULK_PATHS
DOTI_INLINE bool continues_cells(const doti_run *run, size_t slot) {
    const dot_glyph *glyph = &run->glyphs[slot], *last = glyph - 1;
    return glyph->bits && run->x[slot] == run->x[slot - 1] + last->width &&
           glyph->depth == last->depth &&
           doti_memcmp(&glyph->left, &last->left,
                       offsetof(dot_glyph, advance) - offsetof(dot_glyph, left)) == 0;
}

/* Turns a glyph that has its bits, and the cells that follow it, into one tall glyph. Returns how
 * many it took: none if it is too large. */
static size_t add_turned_cells(column_batch *batch, const doti_run *run, size_t slot) {
    const dot_glyph *first = &run->glyphs[slot];
    const size_t size = ((size_t)first->height * first->depth + 7) / 8 * first->width;
    if (size > sizeof batch->room)
        return 0;
    if (size > sizeof batch->room - batch->used)
        flush_column(batch);
    const dot_slots upright = run->is.upright >> slot;
    size_t most = upright ? dot_first_slot(upright) : DOTI_RUN_CAPACITY, count = 1;
    most = most < run->count - slot ? most : run->count - slot;
    while (most * size > sizeof batch->room - batch->used ||
           most * first->width > DOT_MAX_GLYPH_SIZE)
        most = (most + 1) / 2;
    while (count < most && continues_cells(run, slot + count))
        count++;
    uint8_t *bits = batch->room + batch->used;
    batch->used += count * size;
    doti_turn_cells(first, count, 1, bits);
    dot_glyph *out = add_to_column(batch, run, slot, first->height);
    out->bits = bits;
    out->font = NULL;
    out->width = first->height;
    out->height = (uint16_t)(count * first->width);
    return count;
}

/* The bits of a run's stop with its ink moved, or NULL if they cannot be kept. */
static const uint8_t *kept_stop_bits(doti_column_painter *self, const doti_run *run, size_t slot) {
    dot_glyph glyph = run->glyphs[slot];
    doti_kept_stop *stop = self->stops;
    for (; stop < self->stops + self->stop_count; stop++)
        if (stop->font == glyph.font && stop->id == glyph.id)
            return stop->bits;
    const size_t room = sizeof self->stop_bits - self->stop_bytes;
    if (self->stop_count == DOTI_COUNT(self->stops) || doti_glyph_bytes(&glyph) > room)
        return NULL;
    uint8_t *bits = self->stop_bits + self->stop_bytes;
    self->stop_bytes += (size_t)doti_glyph_bytes(&glyph);
    doti_moved_font moved;
    doti_moved_font_init(&moved, run, glyph.font, false, &slot);
    *stop = (doti_kept_stop){glyph.font, glyph.id, bits};
    glyph.font = &moved.font;
    glyph.bits = NULL;
    dot_glyph_render(&glyph, bits, room);
    self->stop_count++;
    return stop->bits;
}

/* For a painter that needs only pixels, moves those that lie in memory at once. Returns how many of
 * the run's glyphs it has added, from `slot` on. */
static size_t add_moved_pixels(doti_column_painter *self, column_batch *batch, const doti_run *run,
                               size_t slot) {
    if (!run->glyphs[slot].bits || !batch->target->takes_strips)
        return 0;
    if (!doti_mask_has(run->is.upright, slot))
        return add_turned_cells(batch, run, slot);
    const uint8_t *bits = kept_stop_bits(self, run, slot);
    if (!bits)
        return 0;
    dot_glyph *out = add_to_column(batch, run, slot, run->glyphs[slot].width);
    out->bits = bits;
    out->font = NULL;
    return 1;
}
#endif

/* Paints the coat's paper behind a run, unless its glyphs are whole cells and can bring their own.
 * Returns the paper that is left for them. */
DOTI_NOINLINE dot_color lay_paper(doti_column_painter *self, const doti_coat *frame,
                                  const doti_run *run) {
    doti_bounds area = doti_line_area(self->flow, DOTI_POSITION_MAX, DOTI_POSITION_MIN);
    bool are_cells = true;
    for (size_t i = 0; i < run->count; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        const bool upright = doti_mask_has(run->is.upright, i);
        const int32_t along = upright ? glyph->height : glyph->width,
                      across = upright ? glyph->width : glyph->height;
        are_cells &= glyph->left == 0 && along == glyph->advance && along > 0 &&
                     across == area.bottom - area.top && run->baseline + glyph->top == area.top;
        area.left = doti_min(area.left, run->x[i]);
        area.right = doti_max(area.right, doti_pen_after(run, i));
    }
    if (are_cells)
        return frame->paper;
    doti_coat coat = *frame;
    coat.color = frame->paper;
    coat.paper = DOT_TRANSPARENT;
    if (!doti_bounds_are_empty(area))
        fill_in_column(&self->painter, &coat, &area);
    return DOT_TRANSPARENT;
}

/* A painter that turns each glyph does so about its cell's top right corner, and gets them one at a
 * time. */
static void run_in_column(doti_painter *painter, const doti_coat *frame, const doti_run *run) {
    doti_column_painter *self = (doti_column_painter *)painter;
    column_batch batch;
    batch.target = self->target;
#if DOTI_BULK_PATHS
    batch.grades = self->grades;
#endif
    batch.coat = doti_coat_from_frame(frame);
    batch.coat.paper = frame->paper ? lay_paper(self, frame, run) : DOT_TRANSPARENT;
    batch.right = -frame->line_top;
    batch.ascent = run->baseline - frame->line_top;
    for (size_t i = 0; i < DOTI_COUNT(batch.fonts); i++)
        batch.fonts[i].source = NULL;
    batch.last = batch.run.count = 0;
    batch.run.baseline = run->x[0];
    flush_column(&batch);
    const uint32_t reach = painter->turns_glyphs ? 0 : DOT_MAX_GLYPH_SIZE;
    const dot_slots upright = run->is.upright, as_is = upright & ~(dot_slots)run->is.moved;
    for (size_t i = 0, count = run->count; i < count; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        if (!doti_has_pixels(glyph))
            continue;
        if ((uint32_t)run->x[i] - (uint32_t)batch.run.baseline > reach) {
            flush_column(&batch);
            batch.run.baseline = run->x[i];
        }
        if (doti_mask_has(as_is, i)) {
            add_to_column(&batch, run, i, glyph->width);
            continue;
        }
#if DOTI_BULK_PATHS
        const size_t added = add_moved_pixels(self, &batch, run, i);
        if (added > 0) {
            i += added - 1;
            continue;
        }
#endif
        add_to_be_moved(&batch, run, i, !doti_mask_has(upright, i));
    }
    flush_column(&batch);
}

#if DOTI_BULK_PATHS
static void graded_in_column(doti_painter *painter, const doti_coat *frame, const doti_run *run,
                             const doti_grades *grades) {
    doti_column_painter *self = (doti_column_painter *)painter;
    const doti_grades turned = {grades->colors, grades->top, grades->count, true};
    self->grades = &turned;
    run_in_column(painter, frame, run);
    self->grades = NULL;
}
#endif

void doti_column_painter_init(doti_column_painter *self, doti_painter *target,
                              const doti_flow *flow) {
    self->painter = (doti_painter){.fill = fill_in_column,
                                   .run = run_in_column,
                                   .visible = doti_bounds_in_frame(target->visible),
                                   .takes_paper = target->takes_paper,
                                   .turns_glyphs = target->turns_glyphs};
    self->target = target;
    self->flow = flow;
#if DOTI_BULK_PATHS
    self->painter.graded = target->graded ? graded_in_column : NULL;
    self->grades = NULL;
    self->stop_count = self->stop_bytes = 0;
#endif
}
