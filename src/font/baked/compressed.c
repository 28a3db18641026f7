/* What compressed fonts in C source are made of. Each names only the functions that it needs. */
#include "font/baked/decode.h"
#include "font/baked/find.h"

void dot_baked_find_compressed(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes) {
    doti_dotf_find(doti_dotf_trusted(bytes), font, lookup, 0, DOTF_FORM_COMPRESSED);
}

void dot_baked_find_compressed_varied(const dot_font *font, dot_lookup *lookup,
                                      const uint8_t *bytes) {
    doti_dotf_find(doti_dotf_trusted(bytes), font, lookup, 0,
                   DOTF_FORM_VARIED | DOTF_FORM_COMPRESSED);
}

void dot_baked_find_compressed_kerned(const dot_font *font, dot_lookup *lookup,
                                      const uint8_t *bytes) {
    doti_dotf_find(doti_dotf_trusted(bytes), font, lookup, 0,
                   DOTF_FORM_VARIED | DOTF_FORM_COMPRESSED | DOTF_FORM_KERNED);
}

DOTI_INLINE dot_status decode_trusted(dot_glyph *glyph, const dot_render *request,
                                      const uint8_t *bytes, unsigned codings) {
    const doti_dotf_source source = doti_dotf_trusted(bytes);
    return doti_dotf_decode(source, source, glyph, request, codings);
}

dot_status dot_baked_render_packed(dot_glyph *glyph, const dot_render *request,
                                   const uint8_t *bytes) {
    return decode_trusted(glyph, request, bytes, 1U << DOTF_PACKED);
}

dot_status dot_baked_render_dots(dot_glyph *glyph, const dot_render *request,
                                 const uint8_t *bytes) {
    return decode_trusted(glyph, request, bytes, 1U << DOTF_DOTS);
}

dot_status dot_baked_render_runs(dot_glyph *glyph, const dot_render *request,
                                 const uint8_t *bytes) {
    return decode_trusted(glyph, request, bytes, 1U << DOTF_RUNS);
}

dot_status dot_baked_render_mixed(dot_glyph *glyph, const dot_render *request,
                                  const uint8_t *bytes) {
    return decode_trusted(glyph, request, bytes, 1U << DOTF_DOTS | 1U << DOTF_RUNS);
}
