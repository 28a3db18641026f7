/* Loads .dotf files, which are used as they lie. A compressed one decodes each glyph once. */
#include "io/load/loader.h"

#include "font/baked/format.h"
#include "io/endian.h"
#include "io/load/gbk_keys.h"
#include "io/recall.h"

#include <stdio.h>

static bool is_compressed(const dot_baked_font *font) {
    return font->front[DOTF_FONT_FLAGS_AT] & DOTF_COMPRESSED;
}

static bool has_gbk_keys(const dot_baked_font *font) {
    const size_t size =
        is_compressed(font) ? DOTF_COMPRESSED_SECTION_SIZE : DOTF_PLAIN_SECTION_SIZE;
    for (size_t i = 0; i < font->front[DOTF_SECTION_COUNT_AT]; i++) {
        const uint8_t *section = font->front + DOTF_HEADER_SIZE + i * size;
        if (doti_little_endian(section + DOTF_FIRST_CODE_AT, 4) +
                doti_little_endian(section + DOTF_PLACES_AT, 4) >
            DOT_CODE_GBK(0))
            return true;
    }
    return false;
}

/* The id of a glyph that is used as it lies is its offset in the file. */
static bool file_keeps(const dot_font *base, const dot_glyph *glyph) {
    const dot_baked_font *font = (const dot_baked_font *)base;
    return glyph->id < font->size && glyph->bits == font->front + glyph->id;
}

dot_font *doti_load_dotf(doti_source *source) {
    dot_baked_font *font = doti_font_new(sizeof *font, source->error);
    if (!font)
        return NULL;
    const size_t size = source->file.size;
    dot_status status = dot_baked_font_init(font, doti_source_keep(source, font), size);
    if (status == DOT_OK)
        status = dot_baked_font_verify(font);
    if (status != DOT_OK) {
        doti_fail_status(source->error, status, source->path);
        return doti_font_discard(font);
    }
    char detail[64];
    snprintf(detail, sizeof detail, "%lu bytes%s, %lu kerning pairs", (unsigned long)font->size,
             is_compressed(font) ? ", compressed" : "",
             (unsigned long)doti_little_endian(font->front + DOTF_PAIR_COUNT_AT, 4));
    doti_font_describe(font, "baked (.dotf)", NULL, detail);
    doti_font_prepare_glyphs(font, file_keeps);
    dot_font *finished = doti_font_finish(font);
    const bool keyed = has_gbk_keys(font);
    if (is_compressed(font))
        finished = doti_recalling_font_new(finished, source->error);
    return finished && keyed ? doti_font_over_gbk_keys(finished, source->error) : finished;
}
