/* Helpers for implementing a kind of font. */
#ifndef DOTI_FONT_KIND_H
#define DOTI_FONT_KIND_H

#include "base/divide.h"
#include "font/glyph.h"

#include <dotblit/custom_font.h>

/* Ends an init that has failed, and returns `status`. The struct of `size` bytes, unless NULL,
 * becomes a font with no glyphs, whose every look-up reports DOT_BAD_FONT. */
dot_status doti_refuse_font(void *font, size_t size, dot_status status);

/* Mixes one more value into a hash, such as a font's `stamp`. */
static inline uint32_t doti_hash_word(uint32_t stamp, uint32_t value) {
    stamp = (stamp ^ value) * UINT32_C(0x9E3779B1);
    return stamp ^ stamp >> 15;
}

static inline uint32_t doti_hash_address(uint32_t stamp, const void *address) {
    return doti_hash_word(stamp, (uint32_t)(uintptr_t)address);
}

/* Constant fonts may share a stamp, so a source's address counts too. */
static inline uint32_t doti_hash_font(uint32_t stamp, const dot_font *source) {
    return doti_hash_address(doti_hash_word(stamp, source->stamp), source);
}

/* For a short-lived font that renders some of a run's glyphs anew: finds the original, which must
 * be among `glyphs`. They are rendered in order, so a search from the slot in *last is short. */
DOTI_INLINE const dot_glyph *doti_find_original(const dot_glyph *glyphs, size_t count, size_t *last,
                                                const dot_font *source, uint32_t id) {
    size_t slot = *last;
    while (glyphs[slot].id != id || glyphs[slot].font != source || !doti_has_pixels(&glyphs[slot]))
        slot = slot + 1 < count ? slot + 1 : 0;
    *last = slot;
    return &glyphs[slot];
}

/* How many rows of a glyph, from the request's first, its room holds. `stride` is above 0. */
DOTI_INLINE uint16_t doti_rows_in_room(const dot_render *request, uint16_t height, size_t stride) {
    const uint16_t rest = (uint16_t)(height - request->first_row);
    if (DOT_FAST_PATHS && (uint32_t)rest * stride <= request->room_size)
        return rest;
    return (uint16_t)doti_quotient_up_to(rest, request->room_size, stride);
}

#endif
