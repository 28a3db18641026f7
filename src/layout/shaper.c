#include "layout/shaper.h"

#include "font/support.h"
#include "layout/clusters.h"
#include "layout/substitute.h"
#include "unicode/direction.h"

#if DOTI_SSE2 && DOT_LARGE_STACK
#include <emmintrin.h>
#endif

bool doti_shaper_init(doti_shaper *shaper, const dot_font *font, const dot_text *text) {
    const dot_encoding *encoding = text->encoding;
    *shaper = (doti_shaper){.font = font, .encoding = encoding};
    const uint8_t *bytes = text->bytes;
    const size_t size = text->size;
    if (!font || !encoding || (!bytes && size)) {
        shaper->status = DOT_BAD_ARGUMENT;
        return false;
    }
    if (size == 0)
        return true;
    uint_fast8_t mark = encoding->bom_size;
    for (uint_fast8_t i = 0; i < mark; i++) {
        if (i == size || bytes[i] != encoding->bom[i])
            mark = 0;
    }
    shaper->next = bytes + mark;
    shaper->end = bytes + size;
    return true;
}

DOTI_INLINE bool decode_run(doti_shaper *shaper, doti_run *run, size_t limit) {
    run->count = 0;
    if (shaper->line_ended)
        return false;
    if (shaper->next == shaper->end)
        return false;
    size_t count =
        shaper->encoding->decode(&shaper->next, shaper->end, run->codes, DOTI_ONE_SLOT ? 1 : limit);
    count = DOTI_ONE_SLOT ? 1 : count;
    if (run->codes[count - 1] == '\n') {
        shaper->line_ended = true;
        if (--count == 0)
            return false;
    }
    run->count = count;
    return true;
}

bool doti_shaper_decode(doti_shaper *shaper, doti_run *run, size_t limit) {
    return decode_run(shaper, run, limit);
}

DOTI_INLINE dot_slots all_slots(const doti_run *run) {
    return ((dot_slots)2 << (run->count - 1) % (8 * sizeof(dot_slots))) - 1;
}

#if DOTI_SSE2 && DOT_LARGE_STACK
/* Which of 8 codes are ASCII or common hanzi. Counted from the first hanzi, both fit 16 bits. */
DOTI_INLINE __m128i are_common(const uint32_t *codes) {
    const __m128i *at = (const __m128i *)(const void *)codes;
    const __m128i first = _mm_set1_epi32(0x4E00);
    const __m128i from_hanzi = _mm_packs_epi32(_mm_sub_epi32(_mm_loadu_si128(at), first),
                                               _mm_sub_epi32(_mm_loadu_si128(at + 1), first));
    const __m128i past_hanzi = _mm_subs_epu16(from_hanzi, _mm_set1_epi16(0x9FFF - 0x4E00));
    return _mm_or_si128(_mm_cmpeq_epi16(past_hanzi, _mm_setzero_si128()),
                        _mm_cmplt_epi16(from_hanzi, _mm_set1_epi16(0x80 - 0x4E00)));
}

/* The slots that hold neither ASCII nor a common hanzi. */
DOTI_INLINE dot_slots uncommon_slots(const doti_run *run) {
    dot_slots common = 0;
    for (size_t i = 0; i < run->count; i += 16) {
        const __m128i both =
            _mm_packs_epi16(are_common(run->codes + i), are_common(run->codes + i + 8));
        common |= (dot_slots)_mm_movemask_epi8(both) << i;
    }
    return all_slots(run) & ~common;
}
#endif

DOTI_INLINE void classify_slots(doti_shaper *shaper, doti_run *run) {
#if DOTI_SSE2 && DOT_LARGE_STACK
    for (dot_slots rest = uncommon_slots(run); rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
#else
    for (size_t slot = 0; slot < doti_slot_count(run); slot++) {
#endif
        const uint32_t code = run->codes[slot];
        if (code == DOT_CODE_INVALID) /* even in a font that answers for every code */
            doti_mask_add(&run->is.missing, slot);
        if (doti_is_plain(code))
            continue;
#if DOT_BIDI
        if (DOT_FAST_PATHS && doti_is_common_right_to_left(code)) {
            shaper->right_to_left = true;
            continue;
        }
        shaper->right_to_left |= doti_is_right_to_left(code);
#endif
        if (!DOT_FULL_UNICODE && doti_needs_full_tables(code))
            doti_note_fault(&shaper->status, DOT_NOT_BUILT);
        if (doti_kind_of(code) >= DOTI_KIND_INVISIBLE)
            doti_mask_add(&run->is.joined, slot);
        else if (DOT_FULL_UNICODE && code - 0x2028 < 2) /* fonts give these separators no width */
            doti_mask_add(&run->is.missing, slot);
    }
}

DOTI_INLINE void find_together(doti_shaper *shaper, doti_run *run) {
    run->steady = true;
    if (!DOTI_BULK_PATHS || shaper->font->metrics.kerned)
        doti_run_need_offsets(run);
    dot_lookup lookup = {.codes = run->codes,
                         .glyphs = run->glyphs,
                         .kerning = shaper->font->metrics.kerned ? (void *)run->x : NULL,
                         .wanted = all_slots(run)};
    doti_look_up(shaper, &lookup);
    run->is = (doti_masks){.missing = (doti_mask)lookup.wanted,
                           .tall = (doti_mask)lookup.tall,
                           .own_colors = (doti_mask)lookup.own_colors};
}

/* For a run of one slot. False if the font lacks it. */
DOTI_INLINE bool find_alone(doti_shaper *shaper, doti_run *run) {
    run->is = (doti_masks){0};
    run->steady = false;
    run->x[0] = 0;
    return doti_find_slot(shaper, run, 0, run->codes[0]);
}

/* Asks the font for the codes as they are. */
DOTI_STEP void find_as_given(doti_shaper *shaper, doti_run *run) {
    if (DOTI_ONE_SLOT)
        run->is.missing = !find_alone(shaper, run);
    else
        find_together(shaper, run);
}

DOTI_INLINE void finish_finding(doti_shaper *shaper, doti_run *run) {
    if (!DOT_FAST_PATHS || run->is.missing || run->is.joined) {
        if (DOTI_BULK_PATHS)
            doti_run_need_offsets(run);
        doti_substitute(shaper, run);
        return;
    }
    if (shaper->font->metrics.kerned)
        run->x[0] = doti_kerning_between(shaper, shaper->previous, run->codes[0]);
    doti_note_base(shaper, run, run->count - 1);
}

DOTI_INLINE void finish_any_run(doti_shaper *shaper, doti_run *run) {
    classify_slots(shaper, run);
    finish_finding(shaper, run);
}

void doti_finish_run(doti_shaper *shaper, doti_run *run) {
    finish_any_run(shaper, run);
}

DOTI_INLINE void find_glyphs(doti_shaper *shaper, doti_run *run) {
#if DOTI_FONTS_SELECT && !DOT_FULL_UNICODE && !DOT_BIDI
    const bool found = find_alone(shaper, run);
    const struct dot_font_support *support = shaper->font->support;
    if (DOTI_SUPPORT_STEP(support, finish_run)) {
        if (!found)
            run->is.missing = 1;
        support->finish_run(shaper, run);
        return;
    }
    if (!found || !support || shaper->font->metrics.kerned)
        doti_substitute_simply(shaper, run, found);
#else
    find_as_given(shaper, run);
    finish_any_run(shaper, run);
#endif
}

void doti_shaper_find(doti_shaper *shaper, doti_run *run) {
    find_glyphs(shaper, run);
}

#if DOT_FULL_UNICODE
/* Reads a run cluster by cluster. `doubtful` is as for doti_spell_run. */
DOTI_NOINLINE bool shape_clusters(doti_shaper *shaper, doti_run *run, size_t limit,
                                  dot_slots doubtful) {
    const doti_mask extra = doti_spell_run(shaper, run, limit, doubtful);
    if (run->count == 0)
        return false;
    doti_shaper_find(shaper, run);
    run->is.extra = extra;
    return true;
}

bool doti_shaper_shape(doti_shaper *shaper, doti_run *run, size_t limit) {
    if (shaper->part > 0)
        return shape_clusters(shaper, run, limit, ~(dot_slots)0);
    const uint8_t *from = shaper->next;
    if (!decode_run(shaper, run, limit))
        return false;
    find_as_given(shaper, run);
    classify_slots(shaper, run);
    if ((run->is.missing || run->is.joined || doti_shaper_has_more(shaper)) &&
        doti_needs_spelling(shaper, run)) {
        shaper->next = from;
        shaper->line_ended = false;
        return shape_clusters(shaper, run, limit, run->is.missing);
    }
    finish_finding(shaper, run);
    return true;
}
#else
bool doti_shaper_shape(doti_shaper *shaper, doti_run *run, size_t limit) {
    if (!decode_run(shaper, run, limit))
        return false;
    doti_shaper_find(shaper, run);
    return true;
}
#endif

DOTI_STEP void stretch_tabs(const doti_shaper *shaper, doti_run *run) {
    doti_position pen = shaper->pen;
    for (size_t i = 0; i < doti_slot_count(run); i++) {
        pen += run->x[i];
        if (DOTI_ONE_SLOT ? run->is.tabs : doti_mask_has(run->is.tabs, i))
            run->glyphs[i].advance =
                (int16_t)doti_tab_advance(pen, doti_default_tab_width(shaper->font));
        pen += run->glyphs[i].advance;
    }
}

/* Places a run that has no offsets, and returns the pen. */
DOTI_INLINE doti_position place_steadily(doti_run *run, doti_position pen) {
    const dot_glyph *glyph = run->glyphs;
    doti_position *x = run->x, *const end = x + run->count;
    doti_position advances = 0;
    for (; end - x >= 4; x += 4, glyph += 4) {
        DOTI_UNROLL(4)
        for (size_t i = 0; i < 4; i++) {
            const doti_position advance = glyph[i].advance;
            x[i] = pen;
            pen += advance;
            advances |= advance;
            DOTI_KEEP_IN_REGISTER(pen); /* vectors only make this slower */
            DOTI_KEEP_IN_REGISTER(advances);
        }
    }
    for (; x < end; x++, glyph++) {
        *x = pen;
        pen += glyph->advance;
        advances |= glyph->advance;
    }
    run->steady = advances >= 0;
    return pen;
}

DOTI_INLINE void place_glyphs(doti_shaper *shaper, doti_run *run) {
    doti_position pen = shaper->pen;
    if (DOTI_BULK_PATHS && run->steady) {
        pen = place_steadily(run, pen);
    } else {
        for (size_t i = 0, count = doti_slot_count(run); i < count; i++) {
            run->x[i] = pen += run->x[i];
            pen += run->glyphs[i].advance;
        }
    }
    shaper->pen = pen > DOTI_LAYOUT_LIMIT    ? DOTI_LAYOUT_LIMIT
                  : pen < -DOTI_LAYOUT_LIMIT ? -DOTI_LAYOUT_LIMIT
                                             : pen;
    if (shaper->pen != pen)
        doti_note_fault(&shaper->status, DOT_TOO_LARGE);
}

void doti_shaper_place(doti_shaper *shaper, doti_run *run) {
    place_glyphs(shaper, run);
}

#if DOTI_ONE_SLOT && !DOT_FULL_UNICODE
/* The steps take less flash than calls to them would. */
bool doti_shaper_next(doti_shaper *shaper, doti_run *run) {
    if (!decode_run(shaper, run, 1))
        return false;
    find_glyphs(shaper, run);
    stretch_tabs(shaper, run);
    place_glyphs(shaper, run);
    return true;
}
#else
bool doti_shaper_next(doti_shaper *shaper, doti_run *run) {
    if (!doti_shaper_has_more(shaper) || !doti_shaper_shape(shaper, run, DOTI_RUN_CAPACITY))
        return false;
    if (run->is.tabs)
        stretch_tabs(shaper, run);
    doti_shaper_place(shaper, run);
    return true;
}
#endif
