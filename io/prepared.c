#include "io/prepared.h"

#include "base/pixels.h"
#include "raster/sprite.h"

#include <stdlib.h>
#include <string.h>

/* Making a sprite costs about as much as drawing its glyph this often, so only one in so many of
 * the glyphs that have none gets one. Those drawn most soon do, and a single drawing pays little.
 */
#define MISSES_A_SPRITE 16

/* A font that has drawn this many different anti-aliased glyphs is setting more than an alphabet:
 * see `has_many_glyphs`. */
#define MANY_GLYPHS 400

#define PIXEL_ALIGNMENT 32

/* The most pixels that a sprite measures each way. */
#define SPRITE_SIZE 512

/* A glyph as it shows in a sprite. Each column and row adds to the number of a source pixel's first
 * bit. */
typedef struct scaled_glyph {
    const dot_glyph *glyph;
    size_t width, height;
    uint32_t columns[SPRITE_SIZE], rows[SPRITE_SIZE];
} scaled_glyph;

/* How many pixels a sprite has along one axis. */
static size_t scaled_size(uint16_t size, uint32_t scale, uint32_t phase) {
    return (phase + size * scale) / 4;
}

/* One axis of a glyph. */
typedef struct source_axis {
    uint16_t size;
    uint32_t scale, phase;
    size_t step; /* in bits */
    bool mirrored;
} source_axis;

/* Returns how many target pixels there are. */
static size_t list_sources(uint32_t *sources, source_axis axis) {
    const size_t count = scaled_size(axis.size, axis.scale, axis.phase);
    size_t done = 0;
    for (uint16_t source = 0; source < axis.size; source++)
        for (; done < scaled_size((uint16_t)(source + 1), axis.scale, axis.phase); done++)
            sources[axis.mirrored ? count - 1 - done : done] = (uint32_t)(source * axis.step);
    return count;
}

static void scale_glyph(scaled_glyph *scaled, const dot_glyph *glyph, doti_sprite_form form) {
    const uint32_t turn = form.orientation;
    const source_axis across = {glyph->width, form.scale_x, form.phase_x, glyph->depth,
                                turn == DOT_TURNED_180 || turn == DOT_TURNED_270};
    const source_axis down = {glyph->height, form.scale_y, form.phase_y,
                              dot_glyph_stride(glyph) * 8,
                              turn == DOT_TURNED_90 || turn == DOT_TURNED_180};
    scaled->glyph = glyph;
    scaled->width = list_sources(scaled->columns, turn % 2 ? down : across);
    scaled->height = list_sources(scaled->rows, turn % 2 ? across : down);
}

DOTI_INLINE dot_color pixel_of(const scaled_glyph *scaled, size_t x, size_t y) {
    if (x >= scaled->width)
        return 0;
    const unsigned depth = scaled->glyph->depth;
    const uint32_t bit = scaled->rows[y] + scaled->columns[x];
    /* Only depths 2 and 4 leave a remainder. */
    return doti_row_pixel(scaled->glyph->bits + bit / 8, bit % 8 >> (depth == 2 ? 1 : 2), depth);
}

/* Covers the ink with as few chunks as can be, and returns how many that is. */
static size_t place_chunks(const scaled_glyph *scaled, doti_chunk_place *places) {
    size_t count = 0;
    for (size_t y = 0; y < scaled->height; y++) {
        for (size_t x = 0; x < scaled->width;) {
            const bool inked = pixel_of(scaled, x, y) >> 24;
            if (inked)
                places[count++] = (doti_chunk_place){(uint16_t)x, (uint16_t)y};
            x += inked ? DOTI_CHUNK : 1;
        }
    }
    return count;
}

/* Stores the `index`th of a pair's 16 pixels. Vector kernels run only where the low byte is first.
 */
DOTI_INLINE void put_pixel(uint8_t *pair, size_t index, dot_color color, uint32_t kind) {
    if (kind == DOTI_ALPHAS) {
        pair[index] = (uint8_t)(color >> 24);
    } else if (kind == DOTI_WEIGHTS) {
        doti_store_16(pair + 2 * index, doti_weight(color >> 24));
    } else if (kind == DOTI_SPLIT_COLORS) {
        doti_store_16(pair + 2 * index, (uint16_t)color);
        doti_store_16(pair + 2 * (index + (size_t)2 * DOTI_CHUNK), (uint16_t)(color >> 16));
    } else {
        doti_store_32(pair + 4 * index, color);
    }
}

/* The places follow the record, and the pixels them. */
static void fill_sprite(doti_prepared_glyph *record, const scaled_glyph *scaled,
                        const doti_chunk_place *inked, size_t count, uint32_t kind) {
    const size_t pairs = (count + 1) / 2, odd = count % 2;
    doti_chunk_place *places = (void *)(record + 1);
    uint8_t *pixels = (uint8_t *)(places + 2 * pairs);
    pixels += -(uintptr_t)pixels % PIXEL_ALIGNMENT;
    record->sprite = (doti_sprite){places, pixels, (uint32_t)pairs, doti_pair_bytes(kind)};
    memcpy(places + odd, inked, count * sizeof *places);
    if (odd) {
        places[0] = places[1];
        memset(pixels, 0, doti_pair_bytes(kind));
    }
    for (size_t i = odd; i < 2 * pairs; i++) {
        uint8_t *pair = pixels + i / 2 * doti_pair_bytes(kind);
        for (size_t x = 0; x < DOTI_CHUNK; x++)
            put_pixel(pair, i % 2 * DOTI_CHUNK + x, pixel_of(scaled, places[i].x + x, places[i].y),
                      kind);
    }
}

static bool is_unscaled(doti_sprite_form form) {
    return form.scale_x == 4 && form.scale_y == 4;
}

/* Scaled sprites leave a quarter of the memory to the others, as a zoom passes many scales. */
static size_t bytes_allowed(doti_sprite_form form) {
    return is_unscaled(form) ? DOTI_PREPARED_BYTES : DOTI_PREPARED_BYTES / 4 * 3;
}

static size_t bytes_of_record(size_t chunks, uint32_t kind) {
    return sizeof(doti_prepared_glyph) + PIXEL_ALIGNMENT +
           (chunks + 1) / 2 * (2 * sizeof(doti_chunk_place) + doti_pair_bytes(kind));
}

/* The most chunks that a glyph could need, or 0 if it is not to be prepared. */
static size_t most_chunks(const doti_prepared_glyphs *prepared, const dot_glyph *glyph,
                          doti_sprite_form form) {
    const size_t width = scaled_size(glyph->width, form.scale_x, form.phase_x);
    const size_t height = scaled_size(glyph->height, form.scale_y, form.phase_y);
    if (width > SPRITE_SIZE || height > SPRITE_SIZE)
        return 0;
    const size_t chunks = form.orientation % 2 ? (height + DOTI_CHUNK - 1) / DOTI_CHUNK * width
                                               : (width + DOTI_CHUNK - 1) / DOTI_CHUNK * height;
    const size_t used = __atomic_load_n(&prepared->used_bytes, __ATOMIC_RELAXED);
    return used + DOTI_MEMO_OVERHEAD + bytes_of_record(chunks, form.kind) <= bytes_allowed(form)
               ? chunks
               : 0;
}

/* Without the memory for it, the glyph is drawn from its bits as before. */
static void make_sprite(doti_prepared_glyphs *prepared, const dot_glyph *glyph, uint32_t packed) {
    const doti_sprite_form form = doti_unpack_form(packed);
    const uint64_t shape = doti_sprite_shape(glyph, packed), key = doti_sprite_key(glyph, shape);
    doti_memo *sprites = &prepared->host.sprites;
    const size_t most = most_chunks(prepared, glyph, form);
    doti_chunk_place *inked =
        most && !doti_memo_get(doti_memo_read(sprites), key) ? malloc(most * sizeof *inked) : NULL;
    if (!inked)
        return;
    scaled_glyph scaled = {0};
    scale_glyph(&scaled, glyph, form);
    const size_t count = place_chunks(&scaled, inked), size = bytes_of_record(count, form.kind);
    doti_prepared_glyph *record = doti_memo_allocate(sprites, size);
    if (record) {
        __atomic_add_fetch(&prepared->used_bytes, size + DOTI_MEMO_OVERHEAD, __ATOMIC_RELAXED);
        record->shape = shape;
        fill_sprite(record, &scaled, inked, count, form.kind);
        (void)doti_memo_set(sprites, key, (uintptr_t)record);
        if (form.kind < DOTI_COLORS && is_unscaled(form) && !form.orientation &&
            ++prepared->coverage_count == MANY_GLYPHS)
            __atomic_store_n(&prepared->host.has_many_glyphs, true, __ATOMIC_RELEASE);
    }
    free(inked);
}

static void note_miss(doti_font_host *host, const dot_glyph *glyph, uint32_t form) {
    doti_prepared_glyphs *prepared = (doti_prepared_glyphs *)host;
    if (!prepared->keeps || !most_chunks(prepared, glyph, doti_unpack_form(form)) ||
        !prepared->keeps(prepared->font, glyph))
        return;
    /* It does no harm if threads lose a count. */
    const unsigned misses = __atomic_load_n(&prepared->misses, __ATOMIC_RELAXED) + 1;
    __atomic_store_n(&prepared->misses, misses, __ATOMIC_RELAXED);
    if (misses % MISSES_A_SPRITE)
        return;
    doti_mutex_lock(&prepared->mutex);
    make_sprite(prepared, glyph, form);
    doti_mutex_unlock(&prepared->mutex);
}

void doti_prepared_init(doti_prepared_glyphs *prepared, const dot_font *font) {
    *prepared = (doti_prepared_glyphs){
        .host.lacks_sprite = note_miss, .font = font, .mutex = DOTI_MUTEX_INIT};
}

void doti_prepared_free(doti_prepared_glyphs *prepared) {
    doti_memo_free(&prepared->host.sprites, NULL);
    doti_mutex_destroy(&prepared->mutex);
}
