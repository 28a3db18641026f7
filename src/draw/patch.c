#include "draw/patch.h"

#include "base/color.h"
#include "raster/kernels/x86_intrinsics.h"
#include "raster/quarter.h"

#if DOTI_BULK_PATHS

/* A patch is turned in bands of this many target columns, which the kernels are fastest on. */
#define PATCH_BAND 16

/* Writes two bytes for each row of a band, whose first sample is at `start` among the columns. */
typedef void patch_sampler(const uint32_t *columns, const doti_turn *turn, doti_fine_point start,
                           uint8_t *out, size_t rows);

static void sample_band(const uint32_t *columns, const doti_turn *turn, doti_fine_point start,
                        uint8_t *out, size_t rows) {
    const int64_t cos = turn->cos, sin = turn->sin;
    for (; rows > 0; rows--, out += 2) {
        doti_fine_point at = {start.x, DOTI_PATCH_HEIGHT * DOTI_TURN_ONE - 1 - start.y};
        uint64_t dots = 0;
        DOTI_UNROLL(4)
        for (int x = 0; x < PATCH_BAND; x++, at.x += cos, at.y += sin) {
            /* Above or below the column, the shift finds the blank upper half. */
            const uint64_t column = columns[at.x >> DOTI_TURN_BITS];
            dots = 2 * dots + (column >> (at.y >> DOTI_TURN_BITS & 63) & 1);
        }
        out[0] = (uint8_t)(dots >> 8);
        out[1] = (uint8_t)dots;
        start = (doti_fine_point){start.x + sin, start.y + cos};
    }
}

#ifdef DOTI_HAS_AVX
#define PATCH_AVX2 __attribute__((target("avx2")))
#define PATCH_FRACTION ((1 << DOTI_TURN_BITS) - 1)

typedef int32_t patch_lanes __attribute__((vector_size(32)));

/* The eight samples of a byte. A lane has too few bits for a whole position, so the fractions are
 * kept apart. */
typedef struct patch_byte {
    int64_t left;            /* of the leftmost */
    patch_lanes left_part;   /* its fraction, in every lane */
    patch_lanes rows, parts; /* of each, down the columns; the parts may have yet to be carried */
} patch_byte;

DOTI_INLINE PATCH_AVX2 patch_byte patch_byte_at(int64_t left, int64_t y, patch_lanes downward) {
    return (patch_byte){left, (patch_lanes){0} + (int32_t)(left & PATCH_FRACTION),
                        (patch_lanes){0} + (int32_t)(y >> DOTI_TURN_BITS),
                        downward + (int32_t)(y & PATCH_FRACTION)};
}

/* They lie within eight columns, so this is one load, permutation and shift. It then steps down. */
DOTI_INLINE PATCH_AVX2 uint8_t sample_byte(patch_byte *byte, const uint32_t *columns,
                                           patch_lanes rightward, int32_t cos, int32_t sin) {
    const __m256i picked = _mm256_permutevar8x32_epi32(
        _mm256_loadu_si256((const void *)(columns + (byte->left >> DOTI_TURN_BITS))),
        (__m256i)((byte->left_part + rightward) >> DOTI_TURN_BITS));
    const patch_lanes rows = byte->rows + (byte->parts >> DOTI_TURN_BITS);
    *byte = (patch_byte){byte->left + sin, (byte->left_part + sin) & PATCH_FRACTION, rows,
                         (byte->parts & PATCH_FRACTION) + cos};
    return (uint8_t)_mm256_movemask_ps((__m256)_mm256_sllv_epi32(picked, (__m256i)rows));
}

static PATCH_AVX2 void sample_band_avx2(const uint32_t *columns, const doti_turn *turn,
                                        doti_fine_point start, uint8_t *out, size_t rows) {
    const int32_t cos = turn->cos, sin = turn->sin, leftmost = doti_min(7 * cos, 0);
    const patch_lanes x = {7, 6, 5, 4, 3, 2, 1, 0};
    const patch_lanes rightward = x * cos - leftmost, downward = x * -sin;
    patch_byte first = patch_byte_at(start.x + leftmost, start.y, downward);
    patch_byte second =
        patch_byte_at(first.left + (int64_t)8 * cos, start.y - (int64_t)8 * sin, downward);
    for (; rows > 0; rows--, out += 2) {
        out[0] = sample_byte(&first, columns, rightward, cos, sin);
        out[1] = sample_byte(&second, columns, rightward, cos, sin);
    }
}
#endif

/* Narrows a band's rows to those with a sample between two edges, along an axis on which a pixel
 * to the right adds `across`, and a row `down`. */
DOTI_INLINE void narrow_band(doti_steps *rows, int64_t start, int64_t across, int32_t down,
                             int32_t low, int32_t high) {
    const int64_t reach = (PATCH_BAND - 1) * across;
    doti_narrow_steps(rows, down, low * DOTI_TURN_ONE - start - (reach > 0 ? reach : 0),
                      high * DOTI_TURN_ONE - start - (reach < 0 ? reach : 0));
}

static void paint_patch(const doti_patch *patch, const doti_turning *turning, doti_bounds box) {
    patch_sampler *sample = sample_band;
#ifdef DOTI_HAS_AVX
    if (turning->raster->paint.surface->kernel_set >= DOT_KERNELS_AVX2)
        sample = sample_band_avx2;
#endif
    const doti_turn *turn = &turning->turn;
    const doti_bounds area = patch->area;
    const int64_t cos = turn->cos, sin = turn->sin;
    const doti_coat coat = doti_coat_over(turning->coat, box);
    doti_fine_point corner = doti_centre_turned_back(turn, box.left, box.top);
    corner.x -= area.left * DOTI_TURN_ONE;
    corner.y -= patch->top * DOTI_TURN_ONE;
    uint8_t room[5 * DOTI_PATCH_WIDTH / 2]; /* at least a band as long as the patch's diagonal */
    size_t used = 0;
    doti_run bands;
    bands.count = 0;
    bands.baseline = 0;
    for (int32_t x = 0; x < box.right - box.left; x += PATCH_BAND) {
        const doti_fine_point top = {corner.x + x * cos, corner.y - x * sin};
        doti_steps rows = {0, box.bottom - box.top};
        narrow_band(&rows, top.y, -sin, turn->cos, area.top - patch->top, area.bottom - patch->top);
        narrow_band(&rows, top.x, cos, turn->sin, 0, area.right - area.left);
        if (rows.first >= rows.end)
            continue;
        const size_t height = (size_t)(rows.end - rows.first);
        if (bands.count == DOTI_RUN_CAPACITY || 2 * height > sizeof room - used) {
            doti_coat_run(turning->raster, &coat, &bands);
            bands.count = used = 0;
        }
        sample(patch->columns + DOTI_PATCH_MARGIN, turn,
               (doti_fine_point){top.x + rows.first * sin, top.y + rows.first * cos}, room + used,
               height);
        bands.glyphs[bands.count] = (dot_glyph){.bits = room + used,
                                                .top = (int16_t)rows.first,
                                                .width = PATCH_BAND,
                                                .height = (uint16_t)height,
                                                .depth = 1};
        bands.x[bands.count++] = x;
        used += 2 * height;
    }
    doti_coat_run(turning->raster, &coat, &bands);
}

void doti_patch_flush(doti_patch *patch, const doti_turning *turning) {
    const doti_bounds area = patch->area;
    if (doti_bounds_are_empty(area))
        return;
    const doti_bounds box =
        doti_bounds_intersect(doti_turn_bounds(&turning->turn, area), turning->target);
    if (!doti_bounds_are_empty(box))
        paint_patch(patch, turning, box);
    doti_memset(patch->columns + DOTI_PATCH_MARGIN, 0,
                (size_t)(area.right - area.left) * sizeof *patch->columns);
    patch->area.right = area.left;
}

DOTI_INLINE bool joins_patch(const doti_patch *patch, const doti_coat *coat, doti_bounds part) {
    const doti_bounds area = patch->area;
    /* Where glyphs overlap, only opaque paint is the same once as twice. */
    const bool may_overlap = doti_alpha(coat->color) == 255 && !(coat->blend & DOT_BLEND_ADD);
    return area.left < area.right && part.left >= (may_overlap ? area.left : area.right) &&
           (int64_t)part.left - area.right <= DOTI_PATCH_MARGIN &&
           (int64_t)part.right - area.left <= DOTI_PATCH_WIDTH && part.top >= patch->top &&
           (int64_t)part.bottom - patch->top <= DOTI_PATCH_HEIGHT;
}

/* Takes in an upright area that is no larger than a patch, and returns its first column. */
DOTI_INLINE uint32_t *make_way(doti_patch *patch, const doti_turning *turning, doti_bounds part) {
    const doti_coat *coat = turning->coat;
    if (!joins_patch(patch, coat, part)) {
        doti_patch_flush(patch, turning);
        patch->area = part;
        /* The rest of the line is likeliest to fit below its top. */
        patch->top = doti_clamp(doti_edge(&coat->view.y, coat->line_top),
                                doti_saturate((int64_t)part.bottom - DOTI_PATCH_HEIGHT), part.top);
    }
    doti_bounds_add(&patch->area, part);
    return patch->columns + DOTI_PATCH_MARGIN + (part.left - patch->area.left);
}

/* `turned` is the first of the columns, which run backwards in memory. */
DOTI_INLINE void add_turned_columns(uint32_t *columns, const uint8_t *turned, size_t count,
                                    unsigned drop, size_t bytes) {
    DOTI_UNROLL(8)
    for (size_t x = 0; x < count; x++) {
        uint32_t word = 0;
        DOTI_UNROLL(4)
        for (size_t i = 0; i < bytes; i++)
            word |= (uint32_t)(turned - x * bytes)[i] << (24 - 8 * i);
        columns[x] |= word >> drop;
    }
}

/* Adds a part of glyphs that cover a layout area, `drop` rows below the columns' top. Several are a
 * row of cells, whose rows are all in the part. Apart, so that its room is off the stack while a
 * patch is painted. */
DOTI_NOINLINE void add_unscaled(uint32_t *columns, unsigned drop, const dot_glyph *glyphs,
                                size_t count, const doti_view *view, doti_bounds area,
                                doti_bounds part) {
    dot_glyph rows = *glyphs;
    rows.bits += (size_t)((int64_t)part.top - view->y.anchor - area.top) * ((rows.width + 7U) / 8);
    rows.height = (uint16_t)(part.bottom - part.top);
    uint8_t room[DOTI_PATCH_WIDTH * sizeof *columns];
    doti_turn_cells(rows.height == glyphs->height ? glyphs : &rows, count, 3, room);
    const size_t bytes = (rows.height + 7U) / 8, width = (size_t)(part.right - part.left);
    const uint8_t *turned =
        room + (size_t)((int64_t)area.right + view->x.anchor - 1 - part.left) * bytes;
    if (bytes == 2)
        add_turned_columns(columns, turned, width, drop, 2);
    else if (bytes == 3)
        add_turned_columns(columns, turned, width, drop, 3);
    else
        add_turned_columns(columns, turned, width, drop, bytes);
}

/* Likewise, at any scale. */
DOTI_NOINLINE void add_scaled(uint32_t *columns, unsigned drop, const dot_glyph *glyph,
                              const doti_view *view, doti_bounds area, doti_bounds part) {
    /* The glyph's rows that show, and the bits of a column that each fills. */
    const uint8_t *rows[DOTI_PATCH_HEIGHT];
    uint32_t fills[DOTI_PATCH_HEIGHT], word = 0;
    size_t count = 0;
    for (int32_t y = part.top, row = area.top; y < part.bottom; y++, drop++) {
        const int32_t above = row;
        row = doti_step_to_pixel(&view->y, row, y);
        if (count == 0 || row != above) {
            rows[count] = glyph->bits + (size_t)(row - area.top) * dot_glyph_stride(glyph);
            fills[count++] = 0;
        }
        fills[count - 1] |= UINT32_C(0x80000000) >> drop;
    }
    for (int32_t x = part.left, column = area.left; x < part.right; x++) {
        const int32_t before = column;
        column = doti_step_to_pixel(&view->x, column, x);
        if (x == part.left || column != before) {
            const size_t bit = (size_t)(column - area.left);
            word = 0;
            for (size_t i = 0; i < count; i++)
                word |= fills[i] * ((uint32_t)rows[i][bit / 8] >> (~bit & 7) & 1);
        }
        *columns++ |= word;
    }
}

static bool view_is_scaled(const doti_view *view) {
    return view->x.scale != DOT_ONE || view->y.scale != DOT_ONE;
}

static int32_t end_of_part(int32_t start, int32_t most, int32_t end) {
    return (int64_t)end - start > most ? start + most : end;
}

void doti_patch_add(doti_patch *patch, const doti_turning *turning, const dot_glyph *glyph,
                    doti_bounds area) {
    const doti_view *view = &turning->coat->view;
    const bool scaled = view_is_scaled(view);
    doti_bounds all = doti_coat_cover(turning->coat, area), part;
    if (scaled && turning->each_glyph) { /* the coat's clip is then far wider than what shows */
        const doti_turn back = doti_turn_inverse(&turning->turn);
        all = doti_bounds_intersect(all, doti_turn_bounds(&back, turning->target));
    }
    for (part.top = all.top; part.top < all.bottom; part.top = part.bottom) {
        part.bottom = end_of_part(part.top, DOTI_PATCH_HEIGHT, all.bottom);
        for (part.left = all.left; part.left < all.right; part.left = part.right) {
            part.right = end_of_part(part.left, DOTI_PATCH_WIDTH, all.right);
            uint32_t *columns = make_way(patch, turning, part);
            const unsigned drop = (unsigned)(part.top - patch->top);
            if (scaled)
                add_scaled(columns, drop, glyph, view, area, part);
            else
                add_unscaled(columns, drop, glyph, 1, view, area, part);
        }
    }
}

bool doti_patch_add_cells(doti_patch *patch, const doti_turning *turning, const doti_run *run,
                          doti_bounds area) {
    const doti_coat *coat = turning->coat;
    const doti_bounds part = doti_coat_cover(coat, area);
    if (coat->paper || view_is_scaled(&coat->view) || !doti_suits_patch(run->glyphs) ||
        area.right - area.left > DOTI_PATCH_WIDTH || run->glyphs->height > DOTI_PATCH_HEIGHT ||
        doti_bounds_are_empty(part) || part.bottom - part.top != run->glyphs->height)
        return false;
    uint32_t *columns = make_way(patch, turning, part);
    add_unscaled(columns, (unsigned)(part.top - patch->top), run->glyphs, run->count, &coat->view,
                 area, part);
    return true;
}

#endif
