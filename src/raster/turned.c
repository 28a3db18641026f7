/* The kernels of a surface that does not lie upright. They turn what they are given, and pass it
 * to the format's own kernels, so that nothing above them knows of orientation. */
#include "base/stack.h"
#include "raster/kernels.h"
#include "raster/orientation.h"
#include "raster/quarter.h"

/* Holds a piece of a glyph: a window's square at any depth, or with a small stack at depth 1. */
#define PIECE_BYTES (DOTI_WINDOW * DOTI_WINDOW * (DOT_LARGE_STACK ? DOT_DEPTH_COLOR : 1) / 8)

/* The same drawing, on the surface as it lies in memory. */
typedef struct turned_target {
    dot_surface memory;
    doti_paint paint;
    const dot_surface *upright;
} turned_target;

static void start_turning(turned_target *target, const doti_paint *paint) {
    doti_view_memory(&target->memory, paint->surface);
    target->paint = *paint;
    target->paint.surface = &target->memory;
    target->upright = paint->surface;
}

/* Paints `blit` at the upright rectangle `place`, which it overwrites. */
static void blit_at_place(const turned_target *target, doti_blit *blit, dot_rect *place) {
    doti_turn_rect(place, doti_upright_size(target->upright), target->upright->orientation);
    blit->x = (doti_pixels)place->x;
    blit->y = (doti_pixels)place->y;
    blit->width = (doti_pixels)place->w;
    blit->height = (doti_pixels)place->h;
    target->memory.kernels->blit(&target->paint, blit);
}

/* Turns a piece of a blit's source that starts on a byte, and makes it the source of `turned`.
 * `piece` gives its size and depth, and its bits are the piece's first byte. */
DOTI_NOINLINE void turn_piece(doti_blit *turned, uint8_t *room, dot_glyph *piece, size_t stride,
                              unsigned quarters) {
    uint8_t rows[PIECE_BYTES];
    const size_t bytes = dot_glyph_stride(piece);
    if (bytes != stride) {
        for (size_t y = 0; y < piece->height; y++)
            doti_copy_few(rows + y * bytes, piece->bits + y * stride, bytes);
        piece->bits = rows;
    }
    doti_turn_pixels(piece, quarters, room);
    turned->source = room;
    turned->stride = quarters == 2 ? bytes : ((size_t)piece->height * piece->depth + 7) / 8;
    if (DOTI_BULK_PATHS)
        turned->size = turned->stride * (quarters == 2 ? piece->height : piece->width);
}

/* Of the largest square whose pixels fill whole bytes and fit a piece. */
DOTI_INLINE size_t piece_side(unsigned depth) {
    return DOT_LARGE_STACK || depth == 1 ? DOTI_WINDOW : depth <= 4 ? 8 : depth == 8 ? 4 : 2;
}

DOTI_INLINE void turn_unscaled(const turned_target *target, const doti_blit *blit) {
    const unsigned quarters = target->upright->orientation;
    const size_t side = piece_side(blit->depth);
    uint8_t room[PIECE_BYTES];
    doti_blit turned; /* field by field, as an initialiser would call memset for each glyph */
    turned.column = 0;
    turned.depth = blit->depth;
    if (DOTI_BULK_PATHS) {
        turned.across = NULL;
        turned.down = NULL;
    }
    for (size_t y = 0, height = 0; y < (size_t)blit->height; y += height) {
        height = (size_t)blit->height - y < side ? (size_t)blit->height - y : side;
        for (size_t x = 0, width = 0; x < (size_t)blit->width; x += width) {
            const size_t column = blit->column + x, skip = column & (side - 1);
            width = (size_t)blit->width - x < side - skip ? (size_t)blit->width - x : side - skip;
            dot_glyph piece;
            piece.bits = blit->source + y * blit->stride + (column - skip) * blit->depth / 8;
            piece.width = (uint16_t)(skip + width);
            piece.height = (uint16_t)height;
            piece.depth = blit->depth;
            turn_piece(&turned, room, &piece, blit->stride, quarters);
            /* The skipped pixels end up in the first rows, or last in each row or column. */
            if (quarters == 1)
                turned.source += skip * turned.stride;
            if (DOTI_BULK_PATHS && quarters == 1)
                turned.size -= skip * turned.stride;
            dot_rect place = {blit->x + (int32_t)x, blit->y + (int32_t)y, (int32_t)width,
                              (int32_t)height};
            blit_at_place(target, &turned, &place);
        }
    }
}

/* Some of a stretch's sources, and the pixels of a piece that they lie in. */
typedef struct piece_axis {
    const uint8_t *sources;
    size_t count;
    uint8_t first, last;
} piece_axis;

/* Makes them count from the piece's start, or backwards from its end. */
DOTI_INLINE void turn_sources(uint8_t *turned, piece_axis axis, bool backwards) {
    const size_t every_byte = SIZE_MAX / 255;
    size_t i = 0;
    for (size_t word = 0; i + sizeof word <= axis.count; i += sizeof word) {
        doti_memcpy(&word, axis.sources + (backwards ? axis.count - sizeof word - i : i),
                    sizeof word);
        word = backwards ? axis.last * every_byte - doti_reverse_bytes(word)
                         : word - axis.first * every_byte;
        doti_memcpy(turned + i, &word, sizeof word);
    }
    for (; i < axis.count; i++)
        turned[i] = (uint8_t)(backwards ? axis.last - axis.sources[axis.count - 1 - i]
                                        : axis.sources[i] - axis.first);
}

/* A tile's source rows become columns, so it is cut into pieces of a window's height. */
DOTI_NOINLINE void turn_tile(const turned_target *target, const doti_blit *blit) {
    const unsigned quarters = target->upright->orientation;
    uint8_t room[PIECE_BYTES];
    doti_stretch across;
    doti_sources down;
    doti_blit turned = {.across = &across, .down = down, .depth = blit->depth};
    const piece_axis columns = {blit->across->sources, (size_t)blit->width, 0,
                                blit->across->sources[blit->width - 1]};
    for (size_t y = 0; y < (size_t)blit->height;) {
        piece_axis rows = {blit->down + y, (size_t)blit->height - y, blit->down[y], 0};
        while (rows.sources[rows.count - 1] - rows.first >= DOTI_WINDOW)
            rows.count--;
        rows.last = rows.sources[rows.count - 1];
        dot_glyph piece = {.bits = blit->source + rows.first * blit->stride +
                                   blit->column * blit->depth / 8,
                           .width = (uint16_t)(columns.last + 1),
                           .height = (uint16_t)(rows.last - rows.first + 1),
                           .depth = blit->depth};
        turn_piece(&turned, room, &piece, blit->stride, quarters);
        const piece_axis along = quarters == 2 ? columns : rows;
        turn_sources(across.sources, along, quarters != 3);
        turn_sources(down, quarters == 2 ? rows : columns, quarters != 1);
        for (size_t i = 0; blit->depth == 1 && i < along.count; i++)
            across.selectors[i] = doti_selector(across.sources[i]);
        dot_rect place = {blit->x, blit->y + (int32_t)y, blit->width, (int32_t)rows.count};
        blit_at_place(target, &turned, &place);
        y += rows.count;
    }
}

static void turned_blit(const doti_paint *paint, const doti_blit *blit) {
    turned_target target;
    start_turning(&target, paint);
    if (blit->depth == DOTI_DEPTH_SOLID) {
        doti_blit turned = *blit;
        blit_at_place(&target, &turned, &(dot_rect){blit->x, blit->y, blit->width, blit->height});
    } else if (doti_is_stretched(blit)) {
        turn_tile(&target, blit);
    } else {
        turn_unscaled(&target, blit);
    }
}

/* Whole glyphs, turned and waiting to be painted together. */
typedef struct turned_batch {
    doti_glyph_list list;
    size_t used;
    dot_glyph glyphs[64];
    doti_position x[64];
    uint8_t room[DOTI_STACK_BUFFER(4096)];
} turned_batch;

static void paint_turned_batch(const turned_target *target, turned_batch *batch, uint8_t depth) {
    if (batch->list.count)
        target->memory.kernels->glyphs(&target->paint, &batch->list, depth);
    batch->list.count = batch->used = 0;
}

static void turned_glyphs(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth) {
    const unsigned quarters = paint->surface->orientation;
    turned_target target;
    start_turning(&target, paint);
    turned_batch batch;
    batch.list = (doti_glyph_list){batch.glyphs, batch.x, 0, {0, 0}};
    batch.used = 0;
    for (size_t i = 0; i < list->count; i++) {
        const doti_blit whole = doti_whole_glyph(list, i, depth);
        if (!whole.width || !whole.height)
            continue;
        dot_rect place = {whole.x, whole.y, whole.width, whole.height};
        doti_turn_rect(&place, doti_upright_size(paint->surface), quarters);
        const size_t size = ((size_t)place.w * depth + 7) / 8 * (size_t)place.h;
        const int32_t top = place.y - batch.list.origin.y;
        if (size > sizeof batch.room - batch.used || top < INT16_MIN || top > INT16_MAX ||
            batch.list.count == DOTI_COUNT(batch.glyphs)) {
            paint_turned_batch(&target, &batch, depth);
            batch.list.origin.y = place.y;
        }
        if (size > sizeof batch.room) {
            const doti_blit large = doti_whole_glyph(list, i, depth);
            turned_blit(paint, &large);
            continue;
        }
        dot_glyph *turned = &batch.glyphs[batch.list.count];
        *turned = (dot_glyph){.bits = batch.room + batch.used,
                              .top = (int16_t)(place.y - batch.list.origin.y),
                              .width = (uint16_t)place.w,
                              .height = (uint16_t)place.h,
                              .depth = depth};
        batch.x[batch.list.count++] = place.x;
        doti_turn_pixels(&list->glyphs[i], quarters, batch.room + batch.used);
        batch.used += size;
    }
    paint_turned_batch(&target, &batch, depth);
}

dot_status dot_surface_set_orientation(dot_surface *surface, dot_orientation orientation) {
    static const struct dot_kernels turning = {turned_blit, DOTI_BULK_PATHS ? turned_glyphs : NULL};
    if ((unsigned)orientation > DOT_TURNED_270)
        return DOT_BAD_ARGUMENT;
    if (!surface->kernels)
        return DOT_BAD_SURFACE;
    if ((surface->orientation ^ orientation) % 2) {
        const int32_t width = surface->width;
        surface->width = surface->height;
        surface->height = width;
    }
    surface->orientation = (uint8_t)orientation;
    surface->turning = orientation == DOT_UPRIGHT ? NULL : &turning;
    surface->origin = (dot_point){0, 0};
    surface->clip = (dot_rect){0, 0, surface->width, surface->height};
    if (!surface->panel)
        surface->kernels = doti_memory_kernels(surface);
    return DOT_OK;
}
