/* PCF, Windows and other bitmap faces have nothing to rasterise, so they are read whole. That makes
 * them immutable, and gives them exact bounds and, where they have cells, the fastest kernels. */
#include "io/load/freetype/face.h"
#include "io/load/registry.h"

#include FT_BDF_H
#include FT_WINFONTS_H
#include <stdio.h>

static bool is_windows_font(FT_Face face) {
    FT_WinFNT_HeaderRec header;
    return !FT_Get_WinFNT_Header(face, &header);
}

static bool add_glyph(doti_draft *draft, const doti_face *face, doti_face_code code) {
    const bool truetype = FT_IS_SFNT(face->face);
    if (face->allowed && !dot_charset_has(face->allowed, code.code))
        return true;
    const FT_Error fault = FT_Load_Glyph(face->face, code.index, FT_LOAD_DEFAULT);
    const FT_GlyphSlotRec *slot = face->face->glyph;
    const bool drawn = !fault && slot->format == FT_GLYPH_FORMAT_BITMAP;
    /* A TrueType strike need not hold every glyph, and a Windows font gives no width to some. */
    if ((fault || (!drawn && !doti_code_is_blank(code.code))) &&
        doti_face_status(fault) != DOT_NO_MEMORY && (truetype || is_windows_font(face->face)))
        return true;
    if (fault)
        return doti_fail_face(draft->source, "read a glyph", fault);
    const FT_Bitmap *bitmap = drawn ? &slot->bitmap : &(FT_Bitmap){0};
    const doti_listed_glyph listed = {.code = code.code,
                                      .width = bitmap->width,
                                      .height = bitmap->rows,
                                      .left = slot->bitmap_left,
                                      .top = (double)draft->baseline - slot->bitmap_top,
                                      .advance = (double)((slot->advance.x + 32) >> 6),
                                      .unicode = truetype};
    doti_draft_glyph *added = doti_draft_add_glyph(draft, &listed);
    if (!added || !bitmap->buffer || !doti_bitmap_depth(bitmap))
        return added;
    dot_glyph *glyph = &added->record.glyph;
    glyph->width = (uint16_t)bitmap->width;
    glyph->height = (uint16_t)bitmap->rows;
    glyph->depth = doti_bitmap_depth(bitmap);
    if ((size_t)abs(bitmap->pitch) < dot_glyph_stride(glyph))
        return DOTI_REFUSE(draft->source, 0, "the bitmap of code %lu is damaged",
                           (unsigned long)code.code);
    /* Glyphs may share their bitmaps, but not so that a small file fills the memory. */
    if (draft->bits.count / 16 > face->file.size + ((size_t)1 << 20))
        return DOTI_REFUSE(draft->source, 0, "the glyphs are far larger than the file");
    uint8_t *bits = doti_draft_add_bits(draft, added);
    if (bits)
        doti_bitmap_copy(bitmap, 0, glyph, bits);
    return bits;
}

static bool add_glyphs(doti_draft *draft, const doti_face *face) {
    const doti_face_code *mapped = face->codes.items;
    for (size_t i = 0; i < face->codes.count; i++)
        if (!add_glyph(draft, face, mapped[i]))
            return false;
    FT_UInt index;
    for (FT_ULong code = FT_Get_First_Char(face->face, &index);
         !mapped && index && code < DOT_CODE_FALLBACK;
         code = FT_Get_Next_Char(face->face, code, &index))
        if (!add_glyph(draft, face, (doti_face_code){(uint32_t)code, index}))
            return false;
    return true;
}

static bool have_same_pixels(const doti_draft *draft, const doti_draft_glyph *a,
                             const doti_draft_glyph *b) {
    const dot_glyph *shape = &a->record.glyph;
    const uint8_t *bits = draft->bits.items;
    return shape->width && shape->width == b->record.glyph.width &&
           shape->height == b->record.glyph.height &&
           !memcmp(bits + a->offset, bits + b->offset, dot_glyph_stride(shape) * shape->height);
}

/* A Windows font has every code in its range, and fills those that it lacks with its default glyph.
 * They are left to the next font of a chain. */
static void drop_fillers(doti_draft *draft, uint32_t default_code) {
    doti_draft_glyph *glyphs = draft->glyphs.items, filler = {0};
    for (size_t i = 0; i < draft->glyphs.count; i++)
        filler = glyphs[i].record.code == default_code ? glyphs[i] : filler;
    size_t kept = 0;
    for (size_t i = 0; i < draft->glyphs.count; i++) {
        const uint32_t code = glyphs[i].record.code;
        /* The default may be a real character, such as the space or the full stop. */
        const bool real = code == default_code ? code < 0x7F : code == ' ' || code == 0xA0;
        if (real || !have_same_pixels(draft, &filler, &glyphs[i]))
            glyphs[kept++] = glyphs[i];
    }
    draft->glyphs.count = kept;
}

static doti_slice property(FT_Face face, const char *name) {
    BDF_PropertyRec found;
    const bool given = !FT_Get_BDF_Property(face, name, &found) &&
                       found.type == BDF_PROPERTY_TYPE_ATOM && found.u.atom;
    return doti_trim(doti_slice_of(given ? found.u.atom : ""));
}

static bool settle_codes(doti_draft *draft, FT_Face face) {
    FT_WinFNT_HeaderRec header;
    if (FT_IS_SFNT(face))
        return true;
    if (FT_Get_WinFNT_Header(face, &header))
        return doti_draft_set_registry(draft, (doti_x11_names){property(face, "CHARSET_REGISTRY"),
                                                               property(face, "CHARSET_ENCODING"),
                                                               property(face, "FONT")});
    drop_fillers(draft, (uint32_t)header.first_char + header.default_char);
    char number[8];
    snprintf(number, sizeof number, "%u", header.charset);
    const doti_slice none = doti_slice_of("");
    return doti_draft_set_registry(draft, (doti_x11_names){doti_slice_of(number), none, none});
}

dot_font *doti_load_strike(doti_source *source, const doti_face *face) {
    doti_draft draft = {.source = source,
                        .format = "bitmap",
                        .line_height = face->line_height,
                        .baseline = face->baseline,
                        .has_baseline = true,
                        .has_bits = true};
    return doti_draft_finish(&draft, add_glyphs(&draft, face) && settle_codes(&draft, face->face));
}
