#include "columns/stand.h"

#include "columns/moved_font.h"
#include "font/glyph.h"
#include "unicode/vertical.h"

/* The column of a piece's font. Fonts of all sizes share one centre line. */
typedef struct font_column {
    int32_t width, baseline; /* the font's line height and baseline */
    int32_t right;           /* its edge, as a `top` */
} font_column;

/* Exchanges a glyph for a vertical form, if that is of the same font and width. Raw fonts have a
 * slot for each form, but most leave them blank. */
static bool take_form(const dot_font *font, uint32_t code, dot_glyph *glyph) {
    dot_glyph form;
    if (!code || !dot_font_glyph(font, code, &form) || form.font != glyph->font ||
        form.advance != glyph->advance || !doti_has_pixels(&form) ||
        ((int32_t)form.width >= form.advance && doti_is_blank(&form)))
        return false;
    *glyph = form;
    return true;
}

uint32_t dot_font_vertical_form(const dot_font *font, uint32_t code) {
    uint32_t form;
    dot_glyph glyph;
    doti_stance_of(code, &form);
    return form && dot_font_glyph(font, code, &glyph) && take_form(font, form, &glyph) ? form : 0;
}

DOTI_NOINLINE doti_stance listed_stance(const dot_font *font, doti_run *run, size_t slot) {
    uint32_t form;
    const doti_stance stance = doti_stance_of(run->codes[slot], &form);
    return !doti_mask_has(run->is.missing, slot) && take_form(font, form, &run->glyphs[slot])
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

static void stand_text(const font_column *column, doti_typesetter *setter, doti_piece *piece) {
    const dot_font *font = setter->shaper.font;
    doti_run *run = &piece->run;
    const dot_slots joined = run->is.joined | run->is.extra, fallback = run->is.tall;
    const bool kerned = font->metrics.kerned;
    dot_slots upright = 0, cornered = 0, wide = 0, slot = 1;
    for (size_t i = 0, count = run->count; i < count; i++, slot <<= 1) {
        dot_glyph *glyph = &run->glyphs[i];
        const uint32_t code = run->codes[i];
        if (glyph->advance <= 0) {
            if (kerned && setter->down > 0)
                run->x[i] = 0;
            setter->down = (int16_t)(joined & slot ? setter->down : 0);
            const bool stands = setter->down > 0;
            upright |= stands ? slot : 0;
            wide |= stands && stand_mark(column, glyph, setter) ? slot : 0;
            glyph->top = (int16_t)(glyph->top + (stands ? 0 : piece->drop));
            continue;
        }
        const doti_stance stance = doti_is_plainly_upright(code)    ? DOTI_UPRIGHT
                                   : doti_is_plainly_sideways(code) ? DOTI_SIDEWAYS
                                                                    : listed_stance(font, run, i);
        if (kerned && (stance != DOTI_SIDEWAYS || setter->down > 0))
            run->x[i] = 0;
        if (stance == DOTI_SIDEWAYS) {
            glyph->top = (int16_t)(glyph->top + piece->drop);
            setter->down = 0;
            continue;
        }
        setter->across = glyph->advance;
        wide |= stand_base(column, glyph, stance == DOTI_CORNERED, fallback & slot) ? slot : 0;
        setter->down = glyph->advance;
        upright |= slot;
        cornered |= stance == DOTI_CORNERED ? slot : 0;
    }
    run->is.upright = (doti_mask)upright;
    run->is.moved = (doti_mask)cornered;
    run->is.tall = (doti_mask)(fallback | wide);
}

void doti_stand_piece(doti_typesetter *setter, doti_piece *piece) {
    const dot_font_metrics *line = &setter->block->style.font->metrics;
    const dot_font_metrics *own = &doti_span_font(setter->block, piece->span)->metrics;
    const int32_t ascent = line->baseline + ((int32_t)own->line_height - line->line_height) / 2;
    const font_column column = {own->line_height, own->baseline, -ascent};
    piece->drop = (int16_t)(own->baseline - ascent);
    if (piece->span && piece->span->icon && !piece->is_suffix)
        stand_icon(&column, &piece->run, piece->span->icon);
    else if (piece->run.count > 0)
        stand_text(&column, setter, piece);
}
