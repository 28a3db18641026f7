#include "effect/ring_font.h"

#include "font/kind.h"
#include "font/render_rows.h"
#include "font/support.h"

/* `part` has the room for the glyph, if that must be rendered. */
static dot_status ring_glyph(const dot_glyph *glyph, int32_t radius, dot_glyph *ring,
                             const dot_render *request, dot_render *part) {
    const size_t stride = dot_glyph_stride(ring);
    const int32_t reach = 2 * radius, first = request->first_row;
    ring->bits = request->room;
    ring->height = doti_rows_in_room(request, ring->height, stride);
    for (int32_t y = first, end = first + (int32_t)ring->height; y < end;) {
        /* As many of the glyph's rows as its font gives at once, from the first that matters. */
        dot_glyph rows = *glyph;
        const doti_ink ink = {&rows, glyph->bits ? 0 : doti_max(y - reach, 0)};
        part->first_row = (uint16_t)ink.first_row;
        const dot_status status = glyph->bits ? DOT_OK : doti_render_rows(glyph, part, &rows);
        if (status != DOT_OK)
            return status;
        const int32_t given = ink.first_row + (int32_t)rows.height;
        const int32_t ready = given < (int32_t)glyph->height ? doti_min(given, end) : end;
        if (ready <= y)
            return DOT_NO_ROOM;
        doti_ring_rows(request->room + (size_t)(y - first) * stride, ink, y, ready, radius);
        y = ready;
    }
    return DOT_OK;
}

DOTI_NOINLINE dot_status ring_in_large_room(const dot_glyph *glyph, int32_t radius, dot_glyph *ring,
                                            const dot_render *request) {
    uint8_t room[DOTI_ROOM_SIZE];
    return ring_glyph(glyph, radius, ring, request,
                      &(dot_render){room, sizeof room, 0, request->holding});
}

DOTI_STAGE dot_status ring_in_small_room(const dot_glyph *glyph, int32_t radius, dot_glyph *ring,
                                         const dot_render *request) {
    uint8_t room[DOTI_SMALL_ROOM_SIZE];
    return ring_glyph(glyph, radius, ring, request,
                      &(dot_render){room, sizeof room, 0, request->holding});
}

static dot_status render_ring(const dot_font *font, dot_glyph *ring, const dot_render *request) {
    doti_ring_font *rings = (doti_ring_font *)font;
#if !DOT_LARGE_STACK
    const dot_glyph *glyph = &rings->original;
#else
    const dot_glyph *glyph = doti_find_original(rings->run->glyphs, rings->run->count, &rings->last,
                                                rings->source, ring->id);
#endif
    /* Neighbouring pieces share twice the radius in rows, which is to be at most half of each. */
    if (doti_needs_large_room(glyph, 4 * (size_t)rings->radius + 1))
        return ring_in_large_room(glyph, rings->radius, ring, request);
    return ring_in_small_room(glyph, rings->radius, ring, request);
}

void doti_ring_font_init(doti_ring_font *rings, const doti_run *run, const dot_font *source,
                         int32_t radius) {
    rings->font = (dot_font){.render = render_ring,
                             .stamp = doti_hash_font(doti_hash_word(1, (uint32_t)radius), source),
                             .support = doti_support_for_remaking(source)};
    rings->radius = radius;
#if !DOT_LARGE_STACK
    rings->original = run->glyphs[0];
#else
    rings->source = source;
    rings->run = run;
    rings->last = 0;
#endif
}
