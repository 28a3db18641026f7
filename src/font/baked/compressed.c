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
                                      const uint8_t *bytes, unsigned kinds) {
    doti_dotf_rows rows;
    const dot_status status = doti_dotf_choose_rows(&rows, glyph, doti_dotf_stride(glyph), request);
    if (status != DOT_OK)
        return status;
    const doti_dotf_source file = doti_dotf_trusted(bytes);
    const doti_dotf_coding coding = kinds == 1U << DOTF_PACKED
                                        ? (doti_dotf_coding){0}
                                        : doti_dotf_coding_of(doti_dotf_section_of(file, glyph));
    doti_dotf_decode(file, file, coding, glyph, &rows, kinds);
    doti_dotf_give_rows(&rows, glyph);
    return DOT_OK;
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
