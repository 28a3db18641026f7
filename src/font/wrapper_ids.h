/* The glyph ids of a font that wraps another. The source may be a chain, whose ids are not unique.
 * So the wrapper's id is the code that was looked up, and rendering looks that up again. */
#ifndef DOTI_FONT_WRAPPER_IDS_H
#define DOTI_FONT_WRAPPER_IDS_H

#include "base/compiler.h"

#include <dotblit/custom_font.h>

#define DOTI_SKIPPED_WIDE ((uint32_t)1 << 31)

/* Or-ed with a code that the look-up found, this is the glyph's id. */
DOTI_INLINE uint32_t doti_wrapped_flags(const dot_lookup *lookup) {
    return lookup->skip_wide ? DOTI_SKIPPED_WIDE : 0;
}

/* Finds the source's glyph behind an id, by a look-up that the caller may then read. */
static inline dot_status doti_look_up_wrapped(const dot_font *source, uint32_t id, dot_glyph *glyph,
                                              dot_lookup *lookup) {
    const uint32_t code = id & ~DOTI_SKIPPED_WIDE;
    *lookup = (dot_lookup){.codes = &code, .glyphs = glyph, .wanted = 1, .skip_wide = code != id};
    source->find(source, lookup);
    lookup->codes = NULL;
    return lookup->status == DOT_OK && lookup->wanted ? DOT_BAD_FONT : lookup->status;
}

static inline dot_status doti_find_wrapped(const dot_font *source, uint32_t id, dot_glyph *glyph) {
    dot_lookup lookup;
    return doti_look_up_wrapped(source, id, glyph, &lookup);
}

#endif
