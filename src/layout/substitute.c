#include "layout/substitute.h"

#include "font/glyph.h"
#include "font/stand_in.h"

#define FIRST_ACCENT_ABOVE 0x300U
#define LAST_ACCENT_ABOVE 0x314U
#define DAGESH 0x5BCU

doti_position doti_kerning_between(doti_shaper *shaper, uint32_t first, uint32_t second) {
    const uint32_t pair[2] = {first, second};
    int32_t kerning[2] = {0, 0};
    dot_glyph glyphs[2];
    dot_lookup lookup = {.codes = pair, .glyphs = glyphs, .kerning = kerning, .wanted = 3};
    if (!DOT_FAST_PATHS || first != 0)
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

/* Gives a slot the run's first stand-in, if that is for a character of the same width. */
static bool repeat_stand_in(doti_run *run, size_t slot, bool wide) {
    const size_t first = dot_first_slot(run->is.missing);
    if (first == slot || (doti_kind_of(run->codes[first]) == DOTI_KIND_WIDE) != wide)
        return false;
    run->glyphs[slot] = run->glyphs[first];
    doti_mask_put(&run->is.tall, slot, doti_mask_has(run->is.tall, first));
    doti_mask_put(&run->is.own_colors, slot, doti_mask_has(run->is.own_colors, first));
    doti_mask_put(&run->is.moved, slot, doti_mask_has(run->is.moved, first));
    return true;
}

/* The font's fallback glyph, else its U+FFFD, else its '?'. False if it has none of them. */
DOTI_INLINE bool put_stand_in(doti_shaper *shaper, doti_run *run, size_t slot, bool wide) {
    dot_glyph *glyph = &run->glyphs[slot];
    if (run->codes[slot] == DOT_CODE_INVALID)
        doti_note_fault(&shaper->status, DOT_BAD_TEXT);
    doti_mask_add(&run->is.missing, slot);
    shaper->missing++;
    if (DOTI_BULK_PATHS && repeat_stand_in(run, slot, wide))
        return true;
    for (uint32_t code = DOT_CODE_FALLBACK; !doti_find_slot(shaper, run, slot, code);) {
        if ((uint8_t)code == '?')
            return false;
        code = (uint8_t)code ? '?' : 0xFFFD;
    }
    const int half = shaper->font->metrics.line_height >> 1;
    if (wide && glyph->advance < half + (half >> 1)) {
        glyph->left = (int16_t)(glyph->left + ((2 * half - glyph->advance) >> 1));
        glyph->advance = (int16_t)(2 * half);
        doti_mask_add(&run->is.moved, slot);
    }
    return true;
}

/* Puts a blank, a twin or a stand-in in the slot of a character that is missing or invisible.
 * False, with a blank there, if it needs a stand-in and the font has none. */
DOTI_INLINE bool replace_slot(doti_shaper *shaper, doti_run *run, size_t slot, doti_kind kind) {
    const unsigned other = doti_counterpart(run->codes[slot]);
    const bool found = other && doti_find_slot(shaper, run, slot, other);
    int16_t advance = 0;
    bool replaced = true;
    if (kind == DOTI_KIND_SPACE) {
        const unsigned space = (unsigned)run->codes[slot];
        if (found)
            advance = run->glyphs[slot].advance;
        else if (space == '\t')
            doti_mask_add(&run->is.tabs, slot);
        else
            advance = doti_space_width(space, shaper->font->metrics.line_height);
    } else if (found) {
        run->codes[slot] = other;
        return true;
    } else if (kind != DOTI_KIND_INVISIBLE) {
        if (put_stand_in(shaper, run, slot, kind == DOTI_KIND_WIDE))
            return true;
        replaced = false;
    }
    doti_blank_glyph(shaper->font, &run->glyphs[slot], advance);
    return replaced;
}

#if DOT_FULL_UNICODE
/* Fonts draw an accent to suit a small letter. This raises it to clear a capital or an earlier
 * accent, as far as the font's bounds allow. An accent that fills a cell stays, since its box does
 * not show where its ink lies. */
static void raise_accent(doti_shaper *shaper, dot_glyph *accent) {
    const doti_position bottom = accent->top + (doti_position)accent->height;
    if (bottom < 0 && bottom > shaper->base_top)
        accent->top =
            (int16_t)doti_max(accent->top - (bottom - shaper->base_top), shaper->font->metrics.top);
    shaper->base_top = (int16_t)doti_min(shaper->base_top, accent->top);
}
#endif

#if DOT_FULL_UNICODE || DOT_BIDI
static bool is_centred_vowel(uint32_t code) {
    return code - 0x5B0 <= 0x5B8 - 0x5B0 || code == 0x5BB || code == 0x5C7 ||
           code - 0x64B <= 0x65F - 0x64B || code == 0x670;
}

/* Fonts draw Hebrew and Arabic marks to suit a letter of middling width, and leave the rest to
 * OpenType. One that would seem to be a neighbour's is moved: a vowel to the middle of its letter,
 * and a dagesh to the left of the stem. */
static void fit_mark_to_letter(dot_glyph *mark, uint32_t code, doti_position letter) {
    const doti_position half = (doti_position)(mark->width / 2);
    const int32_t middle = (int32_t)letter + mark->left + half; /* from the letter's left */
    const bool far_left = 3 * middle < letter;
    const bool far_right = 3 * middle > 2 * (int32_t)letter;
    if (is_centred_vowel(code) && (far_left || far_right))
        mark->left = (int16_t)(letter / 2 - letter - half);
    else if (code == DAGESH && far_right)
        mark->left = (int16_t)(-letter - half);
}
#endif

/* Sets a slot that is missing or joined. True if it takes no part in kerning, and is no base. */
static bool substitute_slot(doti_shaper *shaper, doti_run *run, size_t slot, bool missing) {
    const doti_kind kind = doti_kind_of(run->codes[slot]);
    if (missing || kind == DOTI_KIND_INVISIBLE) {
        if (!replace_slot(shaper, run, slot, kind)) {
            const int half = shaper->font->metrics.line_height >> 1;
            doti_make_box(&run->glyphs[slot], (int16_t)(kind == DOTI_KIND_WIDE ? 2 * half : half));
        }
        return kind == DOTI_KIND_INVISIBLE;
    }
    /* An emoji font's keycap is opaque, and would hide its digit. */
    if (kind != DOTI_KIND_MARK || shaper->base_advance <= 0 ||
        doti_mask_has(run->is.own_colors, slot))
        return false;
    doti_overlay_mark(&run->glyphs[slot], shaper->base_advance);
#if DOT_FULL_UNICODE || DOT_BIDI
    fit_mark_to_letter(&run->glyphs[slot], run->codes[slot], shaper->base_advance);
#endif
#if DOT_FULL_UNICODE
    if (run->codes[slot] - FIRST_ACCENT_ABOVE <= LAST_ACCENT_ABOVE - FIRST_ACCENT_ABOVE)
        raise_accent(shaper, &run->glyphs[slot]);
#endif
    doti_mask_add(&run->is.moved, slot);
    return true;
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
            run->x[slot] = doti_kerning_between(shaper, shaper->previous, run->codes[slot]);
        doti_note_base(shaper, run, slot);
    }
}

void doti_substitute_simply(doti_shaper *shaper, doti_run *run, bool found) {
    const doti_kind kind = doti_kind_of(run->codes[0]);
    run->is.joined = kind >= DOTI_KIND_INVISIBLE;
    const bool needs_more = found ? run->is.joined | run->is.tall | shaper->font->metrics.kerned
                                  : !replace_slot(shaper, run, 0, kind);
    if (needs_more)
        doti_note_fault(&shaper->status, DOT_NOT_BUILT);
}
