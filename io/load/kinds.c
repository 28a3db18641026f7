/* The table of loaders. A raw font has no signature, so it is the last reading that is tried. */
#include "io/load/kinds.h"

#include "base/compiler.h"
#include "io/load/bdf.h"
#include "io/load/windows_font.h"
#include "io/slice.h"

#define SIGNATURE(text) text, sizeof(text) - 1

typedef dot_font *loader(doti_source *source);

static const struct signed_kind {
    const char *signature;
    size_t size;
    loader *load;
} signed_kinds[] = {
    {SIGNATURE(DOT_BAKED_MAGIC), doti_load_dotf},
    {SIGNATURE("BMF"), doti_load_bmfont_binary},
    {SIGNATURE("\x36\x04"), doti_load_psf1},
    {SIGNATURE("\x72\xB5\x4A\x86"), doti_load_psf2},
    {SIGNATURE("FONTX2"), doti_load_fontx},
    {SIGNATURE("\0\1\0\0\0"), doti_load_freetype},
    {SIGNATURE("true\0"), doti_load_freetype},
    {SIGNATURE("OTTO"), doti_load_freetype},
    {SIGNATURE("ttcf"), doti_load_freetype},
    {SIGNATURE("wOFF"), doti_load_freetype},
    {SIGNATURE("wOF2"), doti_load_freetype},
    {SIGNATURE("\1fcp"), doti_load_freetype},
    {SIGNATURE("\x89PNG"), doti_load_sheet},
    {SIGNATURE("BM"), doti_load_sheet},
    /* The image decoder refuses these by name. */
    {SIGNATURE("DDS "), doti_load_sheet},
    {SIGNATURE("GIF8"), doti_load_sheet},
    {SIGNATURE("8BPS"), doti_load_sheet},
    {SIGNATURE("qoif"), doti_load_sheet},
    {SIGNATURE("II*\0"), doti_load_sheet},
    {SIGNATURE("MM\0*"), doti_load_sheet},
    {SIGNATURE("\xFF\xD8\xFF"), doti_load_sheet},
};

static bool is_json(const doti_buffer *file) {
    doti_slice rest = doti_from_first_line(file);
    return doti_take_letter(&rest, '{') && doti_take_letter(&rest, '"');
}

static const struct text_kind {
    bool (*is)(const doti_buffer *file);
    loader *load;
} text_kinds[] = {
    {doti_is_bmfont_text, doti_load_bmfont_text},
    {doti_is_bmfont_xml, doti_load_bmfont_xml},
    {doti_is_hge, doti_load_hge},
    {doti_is_bdf, doti_load_bdf},
    {is_json, doti_load_bmfont_json},
    {doti_is_hex, doti_load_hex},
    {doti_is_baked_c, doti_load_baked_c},
    {doti_is_gfx, doti_load_gfx},
    {doti_is_script, doti_load_ogre},
};

/* NULL if the file says nothing of its kind that a loader knows. */
static loader *loader_of(const doti_buffer *file) {
    /* Text comes first, since a script starts with a name, which may look like a signature. */
    const bool text = !memchr(file->bytes, 0, file->size < 16 ? file->size : 16);
    for (size_t i = 0; text && i < DOTI_COUNT(text_kinds); i++)
        if (text_kinds[i].is(file))
            return text_kinds[i].load;
    for (size_t i = 0; i < DOTI_COUNT(signed_kinds); i++)
        if (doti_has_signature(file, 0, signed_kinds[i].signature, signed_kinds[i].size))
            return signed_kinds[i].load;
    return doti_is_windows_font(file) ? doti_load_windows_font : NULL;
}

dot_font *doti_load_by_content(doti_source *source) {
    if (!source->file.size) {
        DOTI_REFUSE(source, 0, "the file is empty");
        return NULL;
    }
    if (source->options->layout)
        return doti_load_raw(source);
    loader *const load = loader_of(&source->file);
    if (load)
        return load(source);
    if (doti_is_tga_sheet(source))
        return doti_load_sheet(source);
    return doti_check_not_foreign(source) ? doti_load_raw(source) : NULL;
}
