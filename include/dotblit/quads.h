/* Text as textured quads, for any graphics API. A device supplies three functions; this layer lays
 * out and clips the text, keeps the textures filled from an atlas, and batches the quads. */
#ifndef DOTBLIT_QUADS_H
#define DOTBLIT_QUADS_H

#include "atlas.h"
#include "rotation.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Quads are clipped to this many pixels right of and below the origin. */
#define DOT_QUADS_MAX_TARGET 16384
/* How many pages of page fonts may be textures at once. Further ones go through the atlas. */
#define DOT_QUADS_MAX_BAKED 32
/* Textures are numbered below this. The atlas's pages come first. */
#define DOT_QUADS_MAX_TEXTURES (DOT_ATLAS_MAX_PAGES + DOT_QUADS_MAX_BAKED)

/* A corner of a quad. */
typedef struct dot_corner {
    dot_fixed x, y; /* in target pixels, whose centres lie at halves */
    dot_fixed u, v; /* in texels, whose centres do too */
} dot_corner;

/* The triangles 0 1 2 and 0 2 3. <dotblit/vertices.h> turns quads into floating point. */
typedef struct dot_quad {
    dot_corner corners[4];
    dot_color color; /* multiplies the nearest texel */
    dot_fixed z;
} dot_quad;

/* Quads that one call can draw. */
typedef struct dot_batch {
    const dot_quad *quads; /* to be drawn in order */
    size_t count;
    unsigned texture;
    dot_size texture_size;
    bool additive; /* the target is weighted by 1, not by 1 - alpha; the source always by alpha */
} dot_batch;

/* What a graphics API supplies. Each function is given `context`. */
typedef struct dot_device {
    /* Of the textures: any format with alpha. DOT_A8 is white, so it refuses colour glyphs. */
    const dot_format *format;
    int32_t max_texture_size;
    void *context;
    /* Makes a texture with any contents, in place of any that has this number. */
    dot_status (*create)(void *context, unsigned texture, dot_size size);
    /* Copies pixels to dot_surface_bounds(pixels) in a texture. Their rows are not padded. */
    dot_status (*upload)(void *context, unsigned texture, const dot_surface *pixels);
    dot_status (*draw)(void *context, const dot_batch *batch);
} dot_device;

/* DOT_QUADS_BYTES is the memory for batches of up to `count` quads (3 or more), at any
 * alignment. */
#define DOT_QUADS_STAGING_BYTES 16384U
#define DOT_QUADS_BYTES(count) ((count) * sizeof(dot_quad) + DOT_QUADS_STAGING_BYTES + 4)

/* Draws text through a device. */
typedef struct dot_quads {
    /* These two may be changed at any time, and apply to what is drawn next. */
    dot_rect clip; /* at first, everything */
    dot_fixed z;   /* at first, 0 */
    /* Calls to the device, since dot_quads_init. */
    uint32_t draws, uploads;
    /* The rest is private. */
    dot_device device;
    dot_atlas *atlas;
    dot_quad *pending;
    uint8_t *staging;
    size_t capacity;
    dot_batch batch;
    dot_status status;
    uint32_t created, flushes;
    struct dot_page_texture {
        const dot_font *font;
        uint32_t stamp, used;
        dot_size size;
        uint16_t page;
    } page_textures[DOT_QUADS_MAX_BAKED];
} dot_quads;

/* Copies the device, and borrows the atlas and `size` bytes of memory. `quads` must not move until
 * dot_quads_close. An atlas may serve any number of cached fonts, but only one dot_quads: DOT_BUSY
 * if it has one. DOT_NO_ROOM if `size` is less than DOT_QUADS_BYTES(3), DOT_BAD_FORMAT if the
 * device's format has no alpha, and DOT_TOO_LARGE if the atlas's pages are larger than its
 * textures. */
dot_status dot_quads_init(dot_quads *quads, const dot_device *device, dot_atlas *atlas,
                          void *memory, size_t size);

/* As dot_draw, but the quads are queued. They are drawn when the texture or blend changes, when the
 * memory or the atlas is full, or at dot_quads_flush. They do not refer to the text or the font.
 * DOT_GLYPH_TOO_LARGE if a glyph fits no page of the atlas. */
dot_result dot_quads_draw(dot_quads *quads, const dot_style *style, int32_t x, int32_t y,
                          dot_text text);

/* As dot_draw_block and dot_draw_rotated. */
dot_result dot_quads_draw_block(dot_quads *quads, const dot_block *block);
dot_result dot_quads_draw_rotated(dot_quads *quads, const dot_block *block, dot_rotation rotation);

/* Draws the queued quads. Returns the first error since the last flush, of the device or of a
 * glyph. */
dot_status dot_quads_flush(dot_quads *quads);

/* Call this after the device has lost its textures. It drops the queued quads, and the textures are
 * made again when they are needed. */
void dot_quads_reset(dot_quads *quads);

/* Drops the queued quads, and frees the atlas for another dot_quads. The device must delete its own
 * textures. */
void dot_quads_close(dot_quads *quads);

#ifdef __cplusplus
}
#endif

#endif
