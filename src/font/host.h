/* Caches that dotblit-io keeps for each font that it has made, and that the core uses when it
 * draws. The core has no heap, so it fills them through these callbacks. */
#ifndef DOTI_FONT_HOST_H
#define DOTI_FONT_HOST_H

#include "base/memo_table.h"

#include <dotblit/font.h>

/* The start of every dot_font_owner. Any thread may use it. */
typedef struct doti_font_host {
    doti_memo sprites; /* prepared glyphs, which last as long as the font: see raster/sprite.h */
    /* Set once so many different anti-aliased glyphs have been drawn, as in Chinese, that their
     * sprites would not stay in the processor's cache. Their plain bitmaps are then faster. */
    bool has_many_glyphs;
    /* Says that a glyph with bits has no sprite in some form, which it may then be given. */
    void (*lacks_sprite)(struct doti_font_host *host, const dot_glyph *glyph, uint32_t form);
    /* Turns the font's glyphs, which have pixels, into their rings, with bits that it keeps.
     * Returns how many it has done before one that it cannot. Only the raster can paint these. */
    size_t (*find_rings)(struct doti_font_host *host, dot_glyph *glyphs, size_t count,
                         int32_t radius);
    /* NULL, or the font under a cache or an effect, which has the same characters and pairs. */
    const dot_font *source;
} doti_font_host;

/* NULL for no font, and for one that dotblit-io did not make. */
DOTI_INLINE doti_font_host *doti_host_of(const dot_font *font) {
    return font ? (doti_font_host *)font->owner : NULL;
}

#endif
