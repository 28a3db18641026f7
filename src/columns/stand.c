#include "columns/stand.h"

#include "columns/ink.h"
#include "font/glyph.h"
#include "unicode/vertical.h"

/* The column of a piece's font. Fonts of all sizes share one centre line. */
typedef struct font_column {
    int32_t width, baseline; /* the font's line height and baseline */
    int32_t right;           /* its edge, as a `top` */
} font_column;

static bool is_blank_glyph(const dot_glyph *glyph, dot_status *fault) {
    doti_bounds ink;
    const dot_status status = doti_find_ink(glyph, false, &ink);
    doti_keep_read_fault(fault, status);
    return status != DOT_OK || doti_bounds_are_empty(ink);
}

/* Exchanges a glyph for a vertical form, if that is of the same font and width. Raw fonts have a
 * slot for each form, but most leave them blank. */
static bool take_form(const dot_font *font, uint32_t code, dot_glyph *glyph, dot_status *fault) {
    dot_glyph form;
    if (!code || !doti_find_glyph(font, code, &form, fault) || form.font != glyph->font ||
        form.advance != glyph->advance || !doti_has_pixels(&form) ||
        ((int32_t)form.width >= form.advance && is_blank_glyph(&form, fault)))
        return false;
    *glyph = form;
    return true;
}

uint32_t dot_font_vertical_form(const dot_font *font, uint32_t code) {
    uint32_t form;
    dot_glyph glyph;
    dot_status fault;
    doti_stance_of(code, &form);
    return form && dot_font_glyph(font, code, &glyph) && take_form(font, form, &glyph, &fault)
               ? form
               : 0;
}

DOTI_NOINLINE doti_stance listed_stance(doti_shaper *shaper, doti_run *run, size_t slot) {
    uint32_t form;
    const doti_stance stance = doti_stance_of(run->codes[slot], &form);
    return !doti_mask_has(run->is.missing, slot) &&
                   take_form(shaper->font, form, &run->glyphs[slot], &shaper->status)
               ? DOTI_UPRIGHT
               : stance;
}

/* Fonts have no vertical metrics. A full-width glyph is taken to be a square in the middle of its
 * line; a narrow one, or a whole cell, to be as high as the line. */
DOTI_INLINE int32_t advance_down(const font_column *column, const dot_glyph *glyph) {
    return (int32_t)glyph->height == column->width || 2 * (int32_t)glyph->advance <= column->width
               ? column->width
               : glyph->advance;
}

/* From the top of a character's cell, which is `down` high, to its baseline. */
DOTI_INLINE int32_t cell_baseline(const font_column *column, int32_t down) {
    return column->baseline - (column->width - down) / 2;
}

/* Puts a glyph's top left corner `x` from the left of a cell that is `across` wide, and `y` below
 * the pen. True if it then leaves the column. */
DOTI_INLINE bool put_upright(const font_column *column, dot_glyph *glyph, int32_t across, int32_t x,
                             int32_t y) {
    const int32_t left = (column->width - across) / 2 + x;
    const int32_t right = column->width - left - glyph->width;
    glyph->left = (int16_t)y;
    glyph->top = (int16_t)(column->right + right);
    return (left | right) < 0;
}

/* `nudged` keeps a fallback font's glyph, which has another baseline, within its cell. */
DOTI_INLINE bool stand_base(const font_column *column, dot_glyph *glyph, bool cornered,
                            bool nudged) {
    const int32_t across = glyph->advance, down = advance_down(column, glyph);
    int32_t x = glyph->left, y = cell_baseline(column, down) + glyph->top;
    if (nudged && (int32_t)glyph->height <= down)
        y = doti_min(doti_max(y, 0), down - glyph->height);
    if (cornered) {
        x = doti_max(x, across - x - glyph->width);
        y = doti_min(y, down - y - glyph->height);
    }
    glyph->advance = (int16_t)down;
    return put_upright(column, glyph, across, x, y);
}

/* The shaper has laid it over its base, counting from the pen after that. */
static bool stand_mark(const font_column *column, dot_glyph *mark, const doti_typesetter *setter) {
    return put_upright(column, mark, setter->across, (int32_t)setter->across + mark->left,
                       cell_baseline(column, setter->down) + mark->top - setter->down);
}

static void stand_icon(const font_column *column, doti_run *run, const dot_icon *icon) {
    dot_glyph *glyph = &run->glyphs[0];
    if (run->count == 0 || run->codes[0] != DOT_CODE_ICON)
        return;
    glyph->advance = (int16_t)doti_clamp((int32_t)glyph->advance - glyph->width + glyph->height,
                                         INT16_MIN, INT16_MAX);
    put_upright(column, glyph, glyph->width, 0, icon->drop);
    doti_mask_add(&run->is.upright, 0);
}

/* Any slot of text. */
static void stand_slot(const font_column *column, doti_typesetter *setter, doti_piece *piece,
                       size_t slot) {
    doti_run *run = &piece->run;
    dot_glyph *glyph = &run->glyphs[slot];
    const uint32_t code = run->codes[slot];
    const bool advances = glyph->advance > 0, after_upright = setter->down > 0;
    const doti_stance stance =
        !advances ? (after_upright && doti_slot_joins(piece, slot) ? DOTI_UPRIGHT : DOTI_SIDEWAYS)
        : doti_is_plainly_upright(code)  ? DOTI_UPRIGHT
        : doti_is_plainly_sideways(code) ? DOTI_SIDEWAYS
                                         : listed_stance(&setter->shaper, run, slot);
    if (stance != DOTI_SIDEWAYS || after_upright)
        run->x[slot] = 0; /* kerning is for lines */
    if (stance == DOTI_SIDEWAYS) {
        glyph->top = (int16_t)(glyph->top + piece->drop);
        setter->down = 0;
        return;
    }
    bool leaves;
    if (advances) {
        setter->across = glyph->advance;
        leaves =
            stand_base(column, glyph, stance == DOTI_CORNERED, doti_mask_has(run->is.tall, slot));
        setter->down = glyph->advance;
    } else {
        leaves = stand_mark(column, glyph, setter);
    }
    doti_mask_add(&run->is.upright, slot);
    if (stance == DOTI_CORNERED)
        doti_mask_add(&run->is.moved, slot);
    if (leaves)
        doti_mask_add(&run->is.tall, slot);
}

/* A glyph's left, top, width, height and advance. */
#define MEASURES_SIZE (offsetof(dot_glyph, depth) - offsetof(dot_glyph, left))

/* Gives the hanzi and kana after a slot, for as long as they have the measures that it had, those
 * that it has now. Returns the first slot that is left. */
DOTI_INLINE size_t stand_alike(doti_run *run, size_t slot, const dot_glyph *was) {
    const dot_glyph now = run->glyphs[slot];
    const dot_slots tall = run->is.tall >> slot;
    const size_t count = tall ? slot + dot_first_slot(tall) : run->count;
    size_t end = slot + 1;
    for (; end < count && doti_is_plainly_upright(run->codes[end]) &&
           doti_memcmp(&run->glyphs[end].left, &was->left, MEASURES_SIZE) == 0;
         end++) {
        doti_memcpy(&run->glyphs[end].left, &now.left, MEASURES_SIZE);
        run->x[end] = 0;
    }
    run->is.upright =
        (doti_mask)(run->is.upright | (((dot_slots)2 << (end - 1 - slot)) - 1) << slot);
    return end;
}

static void stand_text(const font_column *column, doti_typesetter *setter, doti_piece *piece) {
    doti_run *run = &piece->run;
    const size_t count = run->count;
    run->is.moved = 0;
    for (size_t slot = 0; slot < count;) {
        const dot_glyph was = run->glyphs[slot];
        stand_slot(column, setter, piece, slot);
        if (DOTI_BULK_PATHS && was.advance > 0 && doti_is_plainly_upright(run->codes[slot]))
            slot = stand_alike(run, slot, &was);
        else
            slot++;
        if (DOTI_BULK_PATHS && setter->down == 0 && piece->drop == 0) {
            while (slot < count && doti_is_plainly_sideways(run->codes[slot]))
                slot++;
        }
    }
}

void doti_stand_piece(doti_typesetter *setter, doti_piece *piece) {
    /* Outside spans the shaper has the line's font, which for a reading is not the block's. */
    const dot_font *font = piece->span ? setter->block->style.font : setter->shaper.font;
    const dot_font_metrics *line = &font->metrics;
    const dot_font_metrics *own =
        piece->span && piece->span->font ? &piece->span->font->metrics : line;
    const int32_t ascent = line->baseline + ((int32_t)own->line_height - line->line_height) / 2;
    const font_column column = {own->line_height, own->baseline, -ascent};
    piece->drop = (int16_t)(own->baseline - ascent);
    if (piece->span && piece->span->icon && !piece->is_suffix)
        stand_icon(&column, &piece->run, piece->span->icon);
    else if (piece->run.count > 0)
        stand_text(&column, setter, piece);
}
