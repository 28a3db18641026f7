/* What the raster asks of a kernel set. Everything has been clipped by then, and positions count
 * from the surface's first pixel. */
#ifndef DOTI_RASTER_KERNELS_H
#define DOTI_RASTER_KERNELS_H

#include "base/geometry.h"
#include "font/glyph.h"
#include "raster/pixel.h"
#include "raster/state.h"

#include <dotblit/font.h>

/* A scaled glyph is painted in tiles of at most DOTI_TILE target pixels each way, whose columns
 * all come from one aligned window of DOTI_WINDOW source pixels. Only where DOTI_BULK_PATHS. */
#define DOTI_TILE 256
#define DOTI_WINDOW 16
#define DOTI_TILE_ROWS 64 /* the most source rows in a tile */
/* Kernels may read this many entries past those in use. */
#define DOTI_TILE_SLACK 64

/* Which source pixel each target pixel of a tile shows, along one axis. */
typedef uint8_t doti_sources[DOTI_TILE + DOTI_TILE_SLACK];

/* The sources of a tile's columns. */
typedef struct doti_stretch {
    doti_sources sources;
    /* The same, as the bit of that pixel in a window's two bytes, read low byte first. */
    uint16_t selectors[DOTI_TILE + DOTI_TILE_SLACK];
} doti_stretch;

/* The depth of a blit that has no source, and covers every pixel. */
#define DOTI_DEPTH_SOLID 0

/* A position or a distance within a surface's own pixels. */
#if PTRDIFF_MAX < INT32_MAX
typedef ptrdiff_t doti_pixels;
#else
typedef int32_t doti_pixels;
#endif

/* A rectangle of the target, and the part of a glyph that goes there. */
typedef struct doti_blit {
    const uint8_t *source;      /* the first row in use */
    size_t stride, size;        /* the bytes of a row, and of all from `source` on */
    size_t column;              /* the source's first, or where the window starts */
    const doti_stretch *across; /* NULL at scale 1 */
    const uint8_t *down;        /* likewise; the source row of each of the target's */
    doti_pixels x, y, width, height;
    uint8_t depth;
} doti_blit;

/* Whole glyphs for a kernel to paint. Their pens are at (x[i] + origin.x, origin.y). */
typedef struct doti_glyph_list {
    const dot_glyph *glyphs;
    const doti_position *x;
    size_t count;
    dot_point origin;
} doti_glyph_list;

typedef void doti_blit_kernel(const doti_paint *paint, const doti_blit *blit);

/* Paints whole glyphs at scale 1, each empty or with bits of the given depth. */
typedef void doti_glyphs_kernel(const doti_paint *paint, const doti_glyph_list *list,
                                uint8_t depth);

struct dot_kernels {
    doti_blit_kernel *blit;
    doti_glyphs_kernel *glyphs; /* only where DOTI_BULK_PATHS */
};

struct dot_format {
    /* NULL: the portable set serves. */
    const struct dot_kernels *kernels[DOT_VECTORS ? DOT_KERNEL_SET_COUNT : 1];
    uint32_t (*pack)(dot_color color);
    /* The colour that a colour glyph's pixel is painted in. */
    dot_color (*tint)(const doti_paint *paint, dot_color own);
    /* Only where DOT_FAST_PATHS. */
    void (*read)(const dot_surface *surface, size_t x, size_t y, dot_color *colors, size_t count);
    doti_pixel_layout layout;
    uint8_t deepest_blit; /* without fast paths: deeper glyphs are painted as rectangles */
    /* Not a pointer: one string literal would link all those of the amalgamation. */
    char name[15];
};

/* The `tint` of indexed formats, and of all others. */
dot_color doti_tint_to_entry(const doti_paint *paint, dot_color own);
dot_color doti_tint_color(const doti_paint *paint, dot_color own);

/* What a colour glyph is multiplied by, unless the paint adds its colour. */
DOTI_INLINE dot_color doti_multiplier(const doti_paint *paint) {
    return paint->blend & DOTI_BLEND_KEEP_COLORS ? paint->color | UINT32_C(0xFFFFFF) : paint->color;
}

/* The `glyphs` of a set that has no better way than to blit each. */
void doti_blit_each_glyph(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth);

/* Those of the surface's format and kernel set. */
DOTI_INLINE const struct dot_kernels *doti_format_kernels(const dot_surface *surface) {
    const struct dot_kernels *const *sets = surface->format->kernels;
    return DOT_VECTORS && sets[surface->kernel_set] ? sets[surface->kernel_set] : sets[0];
}

/* Those of a surface whose pixels are in memory. */
DOTI_INLINE const struct dot_kernels *doti_memory_kernels(const dot_surface *surface) {
    return surface->turning ? surface->turning : doti_format_kernels(surface);
}

/* Row sizes and offsets must fit even a 16-bit machine's types. */
DOTI_INLINE bool doti_is_surface_size(int32_t width, int32_t height) {
    const uint32_t most =
        (uint32_t)doti_min(doti_saturate(PTRDIFF_MAX / 4 + 1), DOT_MAX_SURFACE_SIZE);
    return (((uint32_t)width - 1) | ((uint32_t)height - 1)) < most; /* a power of two */
}

/* The entry of doti_stretch's `selectors` for one of its `sources`. */
DOTI_INLINE uint16_t doti_selector(unsigned source) {
    return (uint16_t)(1U << ((source & 15) ^ 7));
}

DOTI_INLINE uint8_t *doti_row_at(const dot_surface *surface, int32_t y) {
    return surface->pixels + (ptrdiff_t)y * surface->pitch;
}

/* Up to here a kernel may rewrite pixels as they are, to fill its last word or vector. */
DOTI_INLINE int32_t doti_clip_right(const dot_surface *surface) {
    return surface->clip.x - surface->origin.x + surface->clip.w;
}

DOTI_INLINE bool doti_is_stretched(const doti_blit *blit) {
    return DOTI_BULK_PATHS && blit->across;
}

DOTI_INLINE const uint8_t *doti_source_row(const doti_blit *blit, size_t y) {
    return blit->source + (doti_is_stretched(blit) ? blit->down[y] : y) * blit->stride;
}

/* Whether painting only replaces pixels with the ink or the paper. */
DOTI_INLINE bool doti_is_stamp(const doti_paint *paint, uint8_t depth) {
    return depth <= 1 ? paint->opaque : false;
}

/* At a multiple of this pitch, the rows of a glyph fall in the same sets of a first-level cache. */
#define DOTI_CONFLICTING_PITCH 4096

/* The vector kernels for 16 and 32 bits stamp a row of such glyphs this many rows at a time. */
#define DOTI_CELL_ROWS 4
DOTI_INLINE bool doti_is_row_cell(const dot_glyph *glyph) {
    return glyph->width == 8
               ? glyph->height == 16
               : glyph->width % 8 == 0 && glyph->width - 1U < 32 && glyph->height >= DOTI_CELL_ROWS;
}

/* Whether a whole 1-bit glyph may be painted to the end of its last byte. Ink alone may hang over
 * it as far as `right`; paper may not. */
DOTI_INLINE bool doti_may_pad(const doti_blit *blit, bool has_paper, int32_t right) {
    return has_paper ? blit->width % 8 == 0 : blit->x + (int32_t)blit->stride * 8 <= right;
}

DOTI_INLINE doti_blit doti_whole_glyph(const doti_glyph_list *list, size_t index, uint8_t depth) {
    const dot_glyph *glyph = &list->glyphs[index];
    const size_t stride = ((size_t)glyph->width * depth + 7) / 8;
    return (doti_blit){.source = glyph->bits,
                       .size = stride * glyph->height,
                       .stride = stride,
                       .x = list->x[index] + glyph->left + list->origin.x,
                       .y = glyph->top + list->origin.y,
                       .width = glyph->width,
                       .height = glyph->height,
                       .depth = depth};
}

#endif
