/* Decodes the pixels of a compressed glyph, row by row, into the caller's room. A coded glyph
 * can only be read from its start, so rows above those asked for are decoded and dropped. */
#ifndef DOTI_FONT_BAKED_DECODE_H
#define DOTI_FONT_BAKED_DECODE_H

#include "font/baked/dots.h"
#include "font/baked/runs.h"

DOTI_INLINE void doti_dotf_unpack(doti_dotf_source source, const dot_glyph *glyph,
                                  const doti_dotf_rows *rows) {
    const unsigned row_bits = (unsigned)glyph->width * glyph->depth;
    const uint32_t first = glyph->id + (uint32_t)rows->first * row_bits;
    uint_fast16_t bit = first % 8;
    source = doti_dotf_from(source, first / 8);
    uint8_t *into = rows->into;
    unsigned count = rows->end - rows->first;
    if (DOT_FAST_PATHS && rows->stride == 1)
        for (; count > 0; count--, bit = (uint_fast16_t)(bit + row_bits))
            *into++ = (uint8_t)(doti_dotf_peek(source, (uint32_t)bit) << (8 - row_bits));
    for (; count > 0; count--)
        for (unsigned left = row_bits; left > 0;) {
            const uint8_t taken = (uint8_t)(left < 8 ? left : 8);
            *into++ = (uint8_t)((unsigned)doti_dotf_u16(source, 0) >> bit << (8 - taken));
            left -= taken;
            bit = (uint_fast16_t)(bit + taken);
            source = doti_dotf_from(source, (uint32_t)bit / 8);
            bit %= 8;
        }
}

/* The commonest kinds have code of their own. */
DOTI_INLINE void doti_dotf_decode_runs_as(doti_dotf_runs runs, unsigned depth,
                                          unsigned context_bits, const doti_dotf_rows *rows) {
    runs.depth = depth;
    runs.context_bits = context_bits;
    doti_dotf_decode_runs(runs, rows);
}

DOTI_INLINE void doti_dotf_decode_any_runs(doti_dotf_runs runs, const doti_dotf_rows *rows) {
    if (DOT_FAST_PATHS && runs.depth == 1 && runs.context_bits == 0)
        doti_dotf_decode_runs_as(runs, 1, 0, rows);
    else if (DOT_FAST_PATHS && runs.depth == 4 && runs.context_bits == 0)
        doti_dotf_decode_runs_as(runs, 4, 0, rows);
    else if (DOT_FAST_PATHS && runs.depth == 4)
        doti_dotf_decode_runs_as(runs, 4, runs.context_bits, rows);
    else
        doti_dotf_decode_runs(runs, rows);
}

/* Whether a section's coding can hold a glyph. */
DOTI_INLINE bool doti_dotf_coding_fits(uint8_t coding, uint8_t context, const dot_glyph *glyph) {
    const doti_dotf_template shape = doti_dotf_template_of(context);
    if (coding == DOTF_DOTS)
        return glyph->depth == 1 && glyph->width <= DOTF_MAX_DOTS_WIDTH &&
               shape.left + shape.above + shape.two_above <= DOTF_MAX_DOTS_CONTEXT;
    return coding <= DOTF_RUNS && context <= glyph->depth && context <= DOTF_MAX_RUNS_CONTEXT &&
           glyph->width <= DOTF_MAX_COMPRESSED_SIDE;
}

/* The header of the section that holds a glyph. Sections hold their glyphs in order. */
DOTI_INLINE doti_dotf_source doti_dotf_section_of(doti_dotf_source file, const dot_glyph *glyph) {
    const doti_dotf_source start = doti_dotf_from(file, glyph->id / 8);
    doti_dotf_source section = doti_dotf_from(file, DOTF_HEADER_SIZE);
    for (uint_fast8_t later = doti_dotf_u8(file, DOTF_SECTION_COUNT_AT);
         later > 1 && doti_dotf_offset(section, DOTF_COMPRESSED_SECTION_SIZE + DOTF_GLYPHS_AT) <=
                          doti_dotf_distance(file, start);
         later--)
        section = doti_dotf_from(section, DOTF_COMPRESSED_SECTION_SIZE);
    return section;
}

/* What a section's header says of how its pixels are held. */
typedef struct doti_dotf_coding {
    uint32_t model; /* an offset */
    uint8_t kind, context;
} doti_dotf_coding;

DOTI_INLINE doti_dotf_coding doti_dotf_coding_of(doti_dotf_source section) {
    return (doti_dotf_coding){doti_dotf_offset(section, DOTF_MODEL_AT),
                              doti_dotf_u8(section, DOTF_KIND_AT),
                              doti_dotf_u8(section, DOTF_CONTEXT_AT)};
}

/* How many bytes to read for a glyph's pixels, whose length its id does not tell: as many as the
 * section's lengths can count, or as its bitmap has if that is fewer. A decoder reads a word ahead.
 */
DOTI_INLINE uint32_t doti_dotf_pixels_size(doti_dotf_source section, const dot_glyph *glyph) {
    const uint32_t bitmap = doti_glyph_bytes(glyph);
    const uint32_t coded = UINT32_C(1) << doti_dotf_u8(section, DOTF_WIDTHS_AT + DOTF_LENGTH) % 32;
    const bool packed = doti_dotf_u8(section, DOTF_KIND_AT) == DOTF_PACKED;
    return (packed || bitmap < coded ? bitmap : coded) + 4;
}

/* `source` and `tables` are both the whole file, so that two streams can keep a window each.
 * Constant `kinds` has bit n set if the file may use coding n. */
DOTI_INLINE void doti_dotf_decode(doti_dotf_source source, doti_dotf_source tables,
                                  doti_dotf_coding coding, const dot_glyph *glyph,
                                  const doti_dotf_rows *rows, unsigned kinds) {
    const doti_dotf_source model = doti_dotf_from(tables, coding.model);
    if (kinds & 1U << DOTF_DOTS && coding.kind == DOTF_DOTS) {
        doti_dotf_decode_dots(doti_dotf_from(source, glyph->id / 8), model,
                              doti_dotf_template_of(coding.context), glyph->width, rows);
    } else if (kinds & 1U << DOTF_RUNS && coding.kind == DOTF_RUNS) {
        const doti_dotf_runs runs = {source,         model,
                                     glyph->id,      glyph->depth < 8 ? glyph->depth : 8U,
                                     coding.context, (unsigned)glyph->width * glyph->depth};
        doti_dotf_decode_any_runs(runs, rows);
    } else {
        doti_dotf_unpack(source, glyph, rows);
    }
}

#endif
