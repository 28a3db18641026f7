#include "raster/kernels/unpacked.h"

#include "base/stack.h"

#ifdef DOTI_HAS_UNPACKED

#define UNPACKED_BYTES DOTI_STACK_BUFFER(4096)
#define UNPACKED_CHUNK 16 /* pixels, which fill a vector */

typedef uint8_t chunk_bytes __attribute__((vector_size(UNPACKED_CHUNK)));
typedef uint16_t chunk_words __attribute__((vector_size(UNPACKED_CHUNK)));
typedef uint64_t chunk_halves __attribute__((vector_size(UNPACKED_CHUNK)));

#ifdef DOTI_HAS_SSE2
#define CHUNK_TARGET __attribute__((target("sse2")))
#else
#define CHUNK_TARGET
#endif

#ifdef __clang__
#define CHUNK_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define CHUNK_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (chunk_bytes){__VA_ARGS__})
#endif

/* Each of the first eight bytes holds two values of `bits`, and becomes two bytes. */
DOTI_INLINE CHUNK_TARGET chunk_bytes split_chunk(chunk_bytes bytes, unsigned bits, bool low_first) {
    const uint8_t mask = (uint8_t)((1U << bits) - 1);
    const chunk_bytes low = bytes & mask, high = (chunk_bytes)((chunk_words)bytes >> bits) & mask;
    return CHUNK_SHUFFLE(low_first ? low : high, low_first ? high : low, 0, 16, 1, 17, 2, 18, 3, 19,
                         4, 20, 5, 21, 6, 22, 7, 23);
}

/* The reverse. */
DOTI_INLINE CHUNK_TARGET chunk_bytes join_chunk(chunk_bytes bytes, unsigned bits, bool low_first) {
    const chunk_words pairs = (chunk_words)bytes;
    const chunk_bytes joined =
        (chunk_bytes)(low_first ? pairs | pairs >> (8 - bits) : pairs << bits | pairs >> 8);
    return CHUNK_SHUFFLE(joined, joined, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

/* Copies a chunk of row `y` from the target's bytes to `wide`, or back. */
DOTI_INLINE CHUNK_TARGET void copy_chunk(doti_pixel_layout layout, uint8_t *packed, uint8_t *wide,
                                         size_t y, bool back) {
    chunk_bytes pixels, bytes;
    doti_memcpy(&pixels, wide, sizeof pixels);
    if (layout.downward) {
        const unsigned shift = y % 8;
        doti_memcpy(&bytes, packed, sizeof bytes);
        bytes =
            back ? (bytes & (uint8_t) ~(1U << shift)) | (chunk_bytes)((chunk_words)pixels << shift)
                 : (chunk_bytes)((chunk_words)bytes >> shift) & 1;
        doti_memcpy(back ? packed : wide, &bytes, sizeof bytes);
        return;
    }
    const size_t size = layout.bits == 4 ? 8 : layout.bits == 2 ? 4 : 2;
    uint64_t word = 0;
    if (back) {
        DOTI_UNROLL(3)
        for (unsigned bits = layout.bits; bits < 8; bits *= 2)
            pixels = join_chunk(pixels, bits, layout.low_first);
        word = ((chunk_halves)pixels)[0];
        doti_memcpy(packed, &word, size);
        return;
    }
    doti_memcpy(&word, packed, size);
    pixels = (chunk_bytes)(chunk_halves){word, 0};
    DOTI_UNROLL(3)
    for (unsigned bits = 4; bits >= layout.bits; bits /= 2)
        pixels = split_chunk(pixels, bits, layout.low_first);
    doti_memcpy(wide, &pixels, sizeof pixels);
}

/* A part of the target that starts on a byte, and a drawing on its unpacked pixels. */
typedef struct unpacked_part {
    const dot_surface *target;
    dot_rect rect;
    dot_surface surface;
    doti_paint paint;
    uint64_t room[UNPACKED_BYTES / 8];
} unpacked_part;

DOTI_INLINE CHUNK_TARGET void copy_part_as(unpacked_part *part, doti_pixel_layout layout,
                                           bool back) {
    const dot_rect rect = part->rect;
    const size_t step = doti_least_pitch(&layout, UNPACKED_CHUNK);
    const size_t size = doti_least_pitch(&layout, (size_t)rect.w), rest = size % step;
    uint8_t *wide = (uint8_t *)part->room;
    for (size_t y = (size_t)rect.y; y < (size_t)rect.y + (size_t)rect.h; y++) {
        uint8_t *packed =
            doti_line_at(&layout, part->target, y) + doti_least_pitch(&layout, (size_t)rect.x);
        for (size_t left = size / step; left > 0; left--, packed += step, wide += UNPACKED_CHUNK)
            copy_chunk(layout, packed, wide, y, back);
        if (rest == 0)
            continue;
        uint8_t last[UNPACKED_CHUNK] = {0};
        doti_memcpy(last, packed, rest);
        copy_chunk(layout, last, wide, y, back);
        if (back)
            doti_memcpy(packed, last, rest);
        wide += UNPACKED_CHUNK;
    }
}

DOTI_INLINE CHUNK_TARGET void copy_part(unpacked_part *part, bool back) {
    const doti_pixel_layout *layout = &part->target->format->layout;
    if (layout->downward)
        copy_part_as(part, (doti_pixel_layout){.bits = 1, .downward = true}, back);
    else if (layout->low_first)
        copy_part_as(part, (doti_pixel_layout){.bits = 1, .low_first = true}, back);
    else if (layout->bits == 1)
        copy_part_as(part, (doti_pixel_layout){.bits = 1}, back);
    else if (layout->bits == 2)
        copy_part_as(part, (doti_pixel_layout){.bits = 2}, back);
    else
        copy_part_as(part, (doti_pixel_layout){.bits = 4}, back);
}

/* The most that an area's unpacked rows take, with the pixels that round it to bytes and chunks. */
static int32_t unpacked_pitch(int32_t width) {
    return (width + 7 + UNPACKED_CHUNK - 1) / UNPACKED_CHUNK * UNPACKED_CHUNK;
}

DOTI_NOINLINE CHUNK_TARGET void unpack_part(unpacked_part *part, const doti_paint *paint,
                                            doti_bounds area) {
    const dot_surface *target = paint->surface;
    const doti_pixel_layout *layout = &target->format->layout;
    const int32_t left = area.left & -(int32_t)(layout->downward ? 1 : doti_pixels_in_byte(layout));
    const int32_t pitch = (area.right - left + UNPACKED_CHUNK - 1) & -UNPACKED_CHUNK;
    part->target = target;
    part->rect = (dot_rect){left, area.top, doti_min(pitch, doti_clip_right(target) - left),
                            area.bottom - area.top};
    /* Mixing is the same whatever a channel's greatest value is. */
    part->surface = (dot_surface){.pixels = (uint8_t *)part->room,
                                  .pitch = pitch,
                                  .width = pitch,
                                  .height = part->rect.h,
                                  .clip = {0, 0, pitch, part->rect.h},
                                  .format = doti_is_thresholded(layout) ? DOT_INDEX8 : DOT_GREY8,
                                  .kernel_set = target->kernel_set};
    part->surface.kernels = doti_format_kernels(&part->surface);
    part->paint = *paint;
    part->paint.surface = &part->surface;
    copy_part(part, false);
}

DOTI_NOINLINE CHUNK_TARGET void pack_part(unpacked_part *part) {
    copy_part(part, true);
}

/* Colour glyphs and additive blending need the format's own channels, and opaque 1-bit glyphs are
 * stamped fastest without unpacking. */
static bool suits_unpacking(const doti_paint *paint, uint8_t depth) {
    const unsigned bits = paint->surface->format->layout.bits;
    return depth != DOT_DEPTH_COLOR && !(paint->blend & DOT_BLEND_ADD) &&
           !(doti_is_stamp(paint, depth) && (bits == 1 || depth == DOTI_DEPTH_SOLID));
}

/* `blit` is no larger than the room, and is overwritten. */
static void blit_unpacked_piece(const doti_paint *paint, doti_blit *blit) {
    unpacked_part part;
    unpack_part(&part, paint,
                (doti_bounds){blit->x, blit->y, blit->x + blit->width, blit->y + blit->height});
    blit->x -= part.rect.x;
    blit->y = 0;
    part.surface.kernels->blit(&part.paint, blit);
    pack_part(&part);
}

static void blit_unpacked(const doti_paint *paint, const doti_blit *blit) {
    if (!suits_unpacking(paint, blit->depth)) {
        paint->surface->format->kernels[DOT_KERNELS_PORTABLE]->blit(paint, blit);
        return;
    }
    const int32_t rows = UNPACKED_BYTES / unpacked_pitch(doti_min(blit->width, DOTI_TILE));
    for (int32_t y = 0; y < blit->height; y += rows) {
        doti_blit band = *blit;
        band.y += y;
        band.height = doti_min(blit->height - y, rows);
        if (blit->down) {
            band.down += y;
        } else if (blit->source) {
            band.source += (size_t)y * blit->stride;
            band.size -= (size_t)y * blit->stride;
        }
        for (int32_t x = 0; x < blit->width; x += DOTI_TILE) {
            doti_blit piece = band;
            piece.x += x;
            piece.column += (size_t)x;
            piece.width = doti_min(blit->width - x, DOTI_TILE);
            blit_unpacked_piece(paint, &piece);
        }
    }
}

/* Adds to `area` the glyphs from `first` on that fit the room with it, and returns their end. */
static size_t gather_unpacked(const doti_glyph_list *list, size_t first, doti_bounds *area) {
    for (; first < list->count; first++) {
        const doti_blit glyph = doti_whole_glyph(list, first, 1);
        if (!glyph.width || !glyph.height)
            continue;
        doti_bounds all = *area;
        doti_bounds_add(
            &all, (doti_bounds){glyph.x, glyph.y, glyph.x + glyph.width, glyph.y + glyph.height});
        if ((int64_t)unpacked_pitch(all.right - all.left) * (all.bottom - all.top) > UNPACKED_BYTES)
            break;
        *area = all;
    }
    return first;
}

static void paint_unpacked_glyphs(const doti_paint *paint, const doti_glyph_list *list,
                                  uint8_t depth) {
    if (!suits_unpacking(paint, depth)) {
        paint->surface->format->kernels[DOT_KERNELS_PORTABLE]->glyphs(paint, list, depth);
        return;
    }
    for (size_t first = 0, end = 0; first < list->count; first = end) {
        doti_bounds area = DOTI_NO_BOUNDS;
        end = gather_unpacked(list, first, &area);
        if (end == first) {
            const doti_blit large = doti_whole_glyph(list, end++, depth);
            blit_unpacked(paint, &large);
        } else if (!doti_bounds_are_empty(area)) {
            unpacked_part part;
            unpack_part(&part, paint, area);
            const doti_glyph_list some = {
                list->glyphs + first,
                list->x + first,
                end - first,
                {list->origin.x - part.rect.x, list->origin.y - part.rect.y}};
            part.surface.kernels->glyphs(&part.paint, &some, depth);
            pack_part(&part);
        }
    }
}

const struct dot_kernels doti_unpacked_kernels = {.blit = blit_unpacked,
                                                  .glyphs = paint_unpacked_glyphs};

#endif
