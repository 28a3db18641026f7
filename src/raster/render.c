#include "raster/render.h"

#include "raster/ready.h"

/* Visible glyphs are rendered into a batch, which is painted when it, the room or a font can hold
 * no more. */
typedef struct rendered_batch {
    doti_run run;
    dot_render request;
    uint8_t room[2 * DOTI_SMALL_ROOM_SIZE];
} rendered_batch;

static void paint_batch(doti_raster *raster, rendered_batch *batch) {
    if (batch->run.count)
        (void)doti_paint_ready(raster, &batch->run, 0);
    batch->run.count = 0;
    batch->request.room = batch->room;
    batch->request.room_size = sizeof batch->room;
    batch->request.holding = false;
}

DOTI_INLINE void keep_piece(doti_raster *raster, rendered_batch *batch, int32_t x) {
    batch->run.x[batch->run.count++] = x;
    if (batch->run.count == DOTI_RUN_CAPACITY)
        paint_batch(raster, batch);
}

/* False, with the fault noted, if the font fails. */
DOTI_INLINE bool render_into_batch(doti_raster *raster, rendered_batch *batch,
                                   const dot_glyph *glyph, int32_t x) {
    dot_render *request = &batch->request;
    for (request->first_row = 0; request->first_row < glyph->height;) {
        dot_glyph *piece = &batch->run.glyphs[batch->run.count];
        const dot_status status = doti_render_rows(glyph, request, piece);
        if (request->holding && (status == DOT_BUSY || status == DOT_NO_ROOM)) {
            paint_batch(raster, batch);
            continue;
        }
        if (status != DOT_OK) {
            doti_note_fault(&raster->status, status);
            return false;
        }
        if (piece->bits == request->room) {
            const size_t used = dot_glyph_stride(piece) * piece->height;
            request->room += used;
            request->room_size -= used;
        }
        request->holding = true;
        request->first_row = (uint16_t)(request->first_row + piece->height);
        keep_piece(raster, batch, x);
    }
    return true;
}

/* The same for any glyph: one whose rows are too long for the batch is painted alone. */
DOTI_INLINE bool render_slot(doti_raster *raster, rendered_batch *batch, const doti_run *run,
                             size_t index) {
    const dot_glyph *glyph = &run->glyphs[index];
    if (DOTI_LIKELY(dot_glyph_stride(glyph) <= sizeof batch->room))
        return render_into_batch(raster, batch, glyph, run->x[index]);
    paint_batch(raster, batch);
    return doti_render_alone(raster, run, index);
}

DOTI_INLINE bool slot_shows(const doti_raster *raster, const doti_run *run, size_t index) {
    if (doti_only_moves(&raster->view.x) && doti_only_moves(&raster->view.y))
        return !doti_bounds_are_empty(
            doti_bounds_intersect(doti_moved_bounds(raster, run, index), raster->clip));
    doti_bounds area = doti_run_bounds(run, index);
    return doti_find_visible(raster, &area);
}

size_t doti_render_batches(doti_raster *raster, const doti_run *run, size_t first) {
    rendered_batch batch;
    batch.run.count = 0;
    batch.run.baseline = run->baseline;
    paint_batch(raster, &batch);
    size_t i = first;
    for (; i < run->count; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        if (!doti_is_unready(raster, glyph)) {
            batch.run.glyphs[batch.run.count] = *glyph;
            keep_piece(raster, &batch, run->x[i]);
        } else if (!glyph->width) {
            break;
        } else if (slot_shows(raster, run, i) && !render_slot(raster, &batch, run, i) &&
                   raster->paint.has_paper) {
            doti_paint_blank_cell(raster, run, i);
        }
    }
    paint_batch(raster, &batch);
    return i;
}

bool doti_render_alone(doti_raster *raster, const doti_run *run, size_t index) {
    index = DOTI_ONE_SLOT ? 0 : index;
    const dot_glyph *glyph = &run->glyphs[index];
    doti_rendering job;
    doti_start_rendering(&job);
    dot_render *request = &job.request;
    uint16_t end = glyph->height;
    if (DOT_FAST_PATHS && raster->view.y.scale == DOT_ONE) {
        /* A band reads and decodes only its own rows. */
        const int64_t edge = (int64_t)raster->view.y.anchor + run->baseline + glyph->top;
        request->first_row = (uint16_t)doti_clamp(raster->clip.top - edge, 0, end);
        end = (uint16_t)doti_clamp(raster->clip.bottom - edge, 0, end);
        const uint32_t wanted =
            (uint32_t)(end - request->first_row) * (uint32_t)dot_glyph_stride(glyph);
        if (end < glyph->height && wanted < request->room_size)
            request->room_size = (size_t)wanted;
    }
    while (request->first_row < end) {
        const dot_status status = doti_render_rows(glyph, request, &job.piece);
        if (status != DOT_OK) {
            doti_note_fault(&raster->status, status);
            return false;
        }
        doti_paint_glyph(raster, &job.piece, run->x[index] + glyph->left,
                         run->baseline + job.piece.top);
        doti_next_rows(&job);
    }
    return true;
}
