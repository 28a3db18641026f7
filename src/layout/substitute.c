#include "layout/substitute.h"

#include "font/glyph.h"
#include "font/stand_in.h"

#define FIRST_ACCENT_ABOVE 0x300U
#define LAST_ACCENT_ABOVE 0x314U

doti_position doti_kerning_before(doti_shaper *shaper, uint32_t code) {
    const uint32_t pair[2] = {shaper->previous, code};
    int32_t kerning[2] = {0, 0};
    dot_glyph glyphs[2];
    dot_lookup lookup = {.codes = pair, .glyphs = glyphs, .kerning = kerning, .wanted = 3};
    if (!DOT_FAST_PATHS || shaper->previous != DOT_CODE_INVALID)
        doti_look_up(shaper, &lookup);
    return (doti_position)kerning[1];
}

bool doti_find_slot(doti_shaper *shaper, doti_run *run, size_t slot, uint32_t code) {
    slot = DOTI_ONE_SLOT ? 0 : slot;
    dot_lookup lookup = {.codes = &code, .glyphs = &run->glyphs[slot], .wanted = 1};
    doti_look_up(shaper, &lookup);
    doti_mask_put(&run->is.tall, slot, lookup.tall);
    doti_mask_put(&run->is.own_colors, slot, lookup.own_colors);
    return !lookup.wanted;
}

/* The font's fallback glyph, else its U+FFFD, else its '?', else a hollow box. */
static void put_stand_in(doti_shaper *shaper, doti_run *run, size_t slot, bool wide) {
    dot_glyph *glyph = &run->glyphs[slot];
    const int half = (uint16_t)shaper->font->metrics.line_height / 2, advance = half << wide;
    doti_mask_add(&run->is.missing, slot);
    shaper->missing++;
    if (run->codes[slot] == DOT_CODE_INVALID)
        doti_note_fault(&shaper->status, DOT_BAD_TEXT);
    if (!doti_find_slot(shaper, run, slot, DOT_CODE_FALLBACK) &&
        !doti_find_slot(shaper, run, slot, 0xFFFD) && !doti_find_slot(shaper, run, slot, '?')) {
        doti_blank_glyph(shaper->font, glyph, (int16_t)advance);
        if (!doti_make_box(shaper->font, glyph))
            shaper->status = DOT_NOT_BUILT;
    } else if (wide && glyph->advance < half + half / 2) {
        glyph->left = (int16_t)(glyph->left + ((advance - glyph->advance) >> 1));
        glyph->advance = (int16_t)advance;
        doti_mask_add(&run->is.moved, slot);
    }
}

/* Puts another spelling, a blank or a stand-in in the slot of a character that the font lacks. */
static void replace_missing(doti_shaper *shaper, doti_run *run, size_t slot, doti_kind kind) {
    const uint32_t code = run->codes[slot];
    const uint32_t other = kind == DOTI_KIND_SPACE ? doti_space_model(code) : doti_twin(code);
    const bool found = other && doti_find_slot(shaper, run, slot, other);
    if (kind == DOTI_KIND_SPACE) {
        dot_glyph *glyph = &run->glyphs[slot];
        int16_t advance = 0;
        if (code == '\t')
            doti_mask_add(&run->is.tabs, slot);
        else
            advance =
                found ? glyph->advance : doti_space_width(code, shaper->font->metrics.line_height);
        doti_blank_glyph(shaper->font, glyph, advance);
    } else if (found) {
        run->codes[slot] = other;
    } else {
        put_stand_in(shaper, run, slot, kind == DOTI_KIND_WIDE);
    }
}

#if DOT_FULL_UNICODE
/* Fonts draw an accent to suit a small letter. It rises to clear a capital or an earlier accent, as
 * far as the font's bounds allow. One that fills a cell cannot be told from its margins. */
static void raise_accent(doti_shaper *shaper, dot_glyph *accent) {
    const doti_position bottom = accent->top + (doti_position)accent->height;
    if (bottom < 0 && bottom > shaper->base_top)
        accent->top =
            (int16_t)doti_max(accent->top - (bottom - shaper->base_top), shaper->font->metrics.top);
    shaper->base_top = (int16_t)doti_min(shaper->base_top, accent->top);
}
#endif

/* Sets a slot that is missing or joined. True if it takes no part in kerning, and is no base. */
static bool substitute_slot(doti_shaper *shaper, doti_run *run, size_t slot, bool missing) {
    const doti_kind kind = doti_kind_of(run->codes[slot]);
    if (kind == DOTI_KIND_INVISIBLE) {
        doti_blank_glyph(shaper->font, &run->glyphs[slot], 0);
        return true;
    }
    if (missing) {
        replace_missing(shaper, run, slot, kind);
        return false;
    }
    /* An emoji font's keycap is opaque, and would hide its digit. */
    if (kind != DOTI_KIND_MARK || shaper->base_advance <= 0 ||
        doti_mask_has(run->is.own_colors, slot))
        return false;
    doti_overlay_mark(&run->glyphs[slot], shaper->base_advance);
#if DOT_FULL_UNICODE
    if (run->codes[slot] - FIRST_ACCENT_ABOVE <= LAST_ACCENT_ABOVE - FIRST_ACCENT_ABOVE)
        raise_accent(shaper, &run->glyphs[slot]);
#endif
    doti_mask_add(&run->is.moved, slot);
    return true;
}

static doti_position supported_kerning(doti_shaper *shaper, uint32_t code) {
    const struct dot_font_support *support = shaper->font->support;
    if (!DOTI_FONTS_SELECT)
        return doti_kerning_before(shaper, code);
    if (DOTI_SUPPORT_STEP(support, kerning_before))
        return support->kerning_before(shaper, code);
    shaper->status = DOT_NOT_BUILT;
    return 0;
}

void doti_substitute(doti_shaper *shaper, doti_run *run) {
    const dot_slots missing = run->is.missing, odd = missing | run->is.joined;
    /* The font has kerned only those neighbours that stay as it found them. */
    const dot_slots unkerned = odd | odd << 1 | 1;
    run->is.missing = 0;
    for (size_t slot = 0; slot < doti_slot_count(run); slot++) {
        if (doti_mask_has(unkerned, slot))
            run->x[slot] = 0;
        if (doti_mask_has(odd, slot) &&
            substitute_slot(shaper, run, slot, doti_mask_has(missing, slot)))
            continue;
        if (shaper->font->metrics.kerned && doti_mask_has(unkerned, slot))
            run->x[slot] = supported_kerning(shaper, run->codes[slot]);
        doti_note_base(shaper, run, slot);
    }
}
