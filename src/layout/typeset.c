#include "layout/typeset.h"

#include "layout/joining.h"
#include "unicode/direction.h"

#define PIECE_BYTES (4 * DOTI_RUN_CAPACITY) /* the most in which a piece's characters start */

void doti_typesetter_init(doti_typesetter *setter, const dot_block *block, const uint8_t *from,
                          bool resize) {
    *setter = (doti_typesetter){.block = block, .resize = resize};
    setter->shaper.font = block->style.font;
    setter->shaper.encoding = block->text.encoding;
    setter->shaper.next = from;
    setter->shaper.end = doti_text_end(block);
#if DOT_BIDI
    /* In UTF-8, these bytes start the letters of Hebrew and Arabic. */
    setter->expects_right_to_left = DOT_FAST_PATHS && block->text.encoding == &dot_encoding_utf8 &&
                                    from && from != setter->shaper.end && *from - 0xD7U < 5;
#endif
}

void doti_typesetter_restart(doti_typesetter *setter, const uint8_t *from, bool resize) {
    const dot_status before = setter->shaper.status;
    doti_typesetter_init(setter, setter->block, from, resize);
    doti_keep_read_fault(&setter->shaper.status, before);
}

/* As a glyph can hold it. */
static int16_t as_advance(int32_t pixels) {
    return (int16_t)doti_min(doti_max(pixels, 0), INT16_MAX);
}

static int16_t advance_to_tab_stop(const dot_block *block, const dot_spacing *spacing,
                                   doti_position pen) {
    for (size_t i = 0; i < spacing->tab_stop_count; i++)
        if (spacing->tab_stops[i] > pen)
            return as_advance((int32_t)spacing->tab_stops[i] - pen);
    return as_advance(doti_tab_advance(pen, spacing->tab_width < 0
                                                ? doti_default_tab_width(block->style.font)
                                                : spacing->tab_width));
}

static int16_t tracked(const dot_spacing *spacing, int16_t advance) {
    if (advance <= 0)
        return advance;
    return as_advance((int32_t)advance + spacing->tracking);
}

/* All spacing goes into the advances, so that no one else needs to know of it. */
DOTI_NOINLINE void space_glyphs(doti_typesetter *setter, doti_run *run,
                                const dot_spacing *spacing) {
    doti_position pen = setter->shaper.pen;
    doti_run_need_offsets(run);
    for (size_t i = 0; i < doti_slot_count(run); i++) {
        dot_glyph *glyph = &run->glyphs[i];
        pen += run->x[i];
        if (glyph->advance == 0 && doti_mask_has(run->is.joined, i)) {
            glyph->left = (int16_t)(glyph->left - setter->stretch); /* it stays over its base */
            continue;
        }
        int16_t advance = glyph->advance;
        if (run->codes[i] == ' ' && spacing->space_width >= 0)
            advance = spacing->space_width;
        if (doti_mask_has(run->is.tabs, i)) {
            advance = advance_to_tab_stop(setter->block, spacing, pen);
            setter->stretch = 0;
        } else {
            advance = tracked(spacing, advance);
            setter->stretch = (int16_t)(advance - glyph->advance);
        }
        glyph->advance = advance;
        pen += advance;
    }
}

static void space_and_place(doti_typesetter *setter, doti_run *run, const dot_spacing *spacing) {
    if (run->is.tabs || spacing->tracking || spacing->space_width >= 0)
        space_glyphs(setter, run, spacing);
    doti_shaper_place(&setter->shaper, run);
}

/* Finds the next character's span, if it resizes. True if it is another than the last one's. */
static bool seek_span(doti_typesetter *setter) {
    const dot_block *block = setter->block;
    const size_t offset = doti_text_offset(block, setter->shaper.next);
    const dot_span *last = setter->span;
    size_t near = doti_first_span(block, setter->span_number, offset), end;
    while (
        near < block->span_count && !doti_span_resizes(&block->spans[near]) &&
        (block->spans[near].offset <= offset || block->spans[near].offset - offset < PIECE_BYTES))
        near++;
    const dot_span *span = doti_span_at(block, near, offset, &end);
    setter->span_number = near;
    setter->span = span;
    setter->span_end = doti_text_start(block) + end;
    const dot_font *font = span && span->icon ? &span->icon->font : doti_span_font(block, span);
    if (font != setter->shaper.font)
        setter->shaper.previous = 0;
    setter->shaper.font = font;
    return span != last;
}

/* Moves to the next character's span, and lowers *limit to the characters that start in it. True
 * if a span starts here. `codes` is scratch memory for a run. */
DOTI_NOINLINE bool enter_span(doti_typesetter *setter, uint32_t *codes, size_t *limit) {
    const doti_shaper *shaper = &setter->shaper;
    const uint8_t *next = shaper->next;
    const bool is_past = setter->span_end && next >= setter->span_end;
    if (shaper->part > 0 ||
        (is_past && doti_joins(doti_step(shaper->encoding, &next, shaper->end)))) {
        *limit = 1; /* a mark stays in its base's span */
        return false;
    }
    const bool starts = (is_past || !setter->span) && seek_span(setter);
    next = shaper->next;
    /* A character that the span's end cuts short decodes as one error, and so still counts. */
    if (!DOTI_ONE_SLOT && setter->span_end != shaper->end &&
        (size_t)(setter->span_end - next) < PIECE_BYTES)
        *limit = shaper->encoding->decode(&next, setter->span_end, codes, *limit);
    return starts;
}

/* Shows the icon in the first slot if its span `starts` here, and nothing in the rest. */
DOTI_NOINLINE bool shape_icon(doti_typesetter *setter, doti_run *run, size_t limit, bool starts) {
    doti_shaper *shaper = &setter->shaper;
    if (!doti_shaper_decode(shaper, run, limit))
        return false;
    for (size_t i = 0; i < doti_slot_count(run); i++)
        run->codes[i] = starts && i == 0 ? DOT_CODE_ICON : DOTI_CODE_ABSORBED;
    doti_shaper_find(shaper, run);
    if (starts) {
        const dot_font_metrics *around = &doti_span_font(setter->block, setter->span)->metrics;
        const int32_t above = (around->line_height - (int32_t)run->glyphs[0].height) / 2;
        run->glyphs[0].top =
            (int16_t)doti_clamp(above - around->baseline + setter->span->icon->drop,
                                -2 * DOT_MAX_GLYPH_SIZE, 2 * DOT_MAX_GLYPH_SIZE);
        doti_mask_add(&run->is.tall, 0);
    }
    return true;
}

#if DOT_BIDI
/* Shapes text as it comes, until some of it runs right to left. */
DOTI_INLINE bool shape_text(doti_typesetter *setter, doti_run *run, size_t limit,
                            dot_direction direction) {
    doti_shaper *shaper = &setter->shaper;
    if (direction == DOT_DIRECTION_AS_GIVEN) {
        const bool shaped = doti_shaper_shape(shaper, run, limit);
        shaper->right_to_left = false;
        return shaped;
    }
    if (!shaper->right_to_left && !setter->expects_right_to_left) {
        const doti_shaper before = *shaper;
        const bool shaped = doti_shaper_shape(shaper, run, limit);
        if (!shaper->right_to_left)
            return shaped;
        *shaper = before;
    }
    return doti_shape_joined(shaper, run, limit, doti_text_start(setter->block));
}
#else
/* Hebrew and Arabic would come out backwards, so they are reported. */
DOTI_INLINE bool shape_text(doti_typesetter *setter, doti_run *run, size_t limit,
                            dot_direction direction) {
    if (!doti_shaper_shape(&setter->shaper, run, limit))
        return false;
    for (size_t i = 0; direction != DOT_DIRECTION_AS_GIVEN && i < doti_slot_count(run); i++)
        if (doti_is_hebrew_or_arabic(run->codes[i]) || direction == DOT_DIRECTION_RIGHT_TO_LEFT)
            doti_note_fault(&setter->shaper.status, DOT_NOT_BUILT);
    return true;
}
#endif

/* Shows one mask for each character, with its marks. */
DOTI_NOINLINE bool shape_password(doti_typesetter *setter, doti_run *run, size_t limit) {
    doti_shaper *shaper = &setter->shaper;
    if (!doti_shaper_decode(shaper, run, limit))
        return false;
    const uint32_t wanted = setter->block->password.mask;
    const uint32_t mask =
        doti_find_glyph(shaper->font, wanted, run->glyphs, &shaper->status) ? wanted : '*';
    for (size_t i = 0; i < doti_slot_count(run); i++)
        run->codes[i] = doti_joins(run->codes[i]) ? DOTI_CODE_ABSORBED : mask;
    doti_shaper_find(shaper, run);
    return true;
}

bool doti_typeset_text(doti_typesetter *setter, doti_piece *piece, size_t limit) {
    const dot_block *block = setter->block;
    doti_run *run = &piece->run;
    limit = !DOTI_ONE_SLOT && limit < DOTI_RUN_CAPACITY ? limit : DOTI_RUN_CAPACITY;
    const bool starts = DOT_RICH_BLOCKS && setter->resize &&
                        doti_shaper_has_more(&setter->shaper) &&
                        enter_span(setter, run->codes, &limit);
    piece->span = setter->span;
    piece->is_suffix = false;
    if (DOT_RICH_BLOCKS)
        piece->drop = 0;
    bool shaped;
    if (DOT_RICH_BLOCKS && piece->span && piece->span->icon)
        shaped = shape_icon(setter, run, limit, starts);
    else if (DOT_RICH_BLOCKS && block->password.on)
        shaped = shape_password(setter, run, limit);
    else
        shaped = shape_text(setter, run, limit, block->direction);
    if (doti_in_columns(block))
        block->writing->stand(setter, piece);
    if (shaped) {
        space_and_place(setter, run, &block->spacing);
    } else {
        run->is = (doti_masks){0};
        run->steady = false;
    }
    return shaped;
}

#if !DOT_BIDI
bool doti_typeset_reading(doti_typesetter *setter, doti_piece *piece) {
    const dot_block *block = setter->block;
    doti_run *run = &piece->run;
    piece->span = NULL;
    piece->is_suffix = false;
    if (!shape_text(setter, run, DOTI_RUN_CAPACITY, doti_direction_of_readings(block)))
        return false;
    if (doti_in_columns(block))
        block->writing->stand(setter, piece);
    const dot_spacing natural = {.space_width = DOT_NATURAL,
                                 .tab_width = (int16_t)doti_default_tab_width(setter->shaper.font)};
    space_and_place(setter, run, &natural);
    return true;
}
#endif

doti_position doti_typeset_suffix(doti_typesetter *setter, doti_piece *piece, uint32_t code,
                                  doti_position pen) {
    const dot_block *block = setter->block;
    doti_run *run = &piece->run;
    doti_typesetter_restart(setter, NULL, false);
    setter->shaper.font = doti_span_font(block, piece->span);
    setter->shaper.pen = pen;
    piece->is_suffix = true;
    run->count = 1;
    run->codes[0] = code;
    doti_shaper_find(&setter->shaper, run);
    if (doti_in_columns(block))
        block->writing->stand(setter, piece);
    space_and_place(setter, run, &block->spacing);
    return setter->shaper.pen;
}

doti_position doti_hyphen_advance(doti_typesetter *setter, const dot_span *span) {
    const dot_block *block = setter->block;
    dot_glyph hyphen;
    if (!doti_find_glyph(doti_span_font(block, span), '-', &hyphen, &setter->shaper.status))
        return -1;
    return tracked(&block->spacing, hyphen.advance);
}
