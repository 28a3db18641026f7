#include "io/save/dotf/boxes.h"

#include "font/baked/format.h"
#include "unicode/kind.h"
#include "unicode/vertical.h"
#include "widget/console_lines.h"

#include <string.h>

#define ACCENTS 0x300 /* the block of combining marks for Latin, Greek and Cyrillic */

static doti_bounds bounds_of(const dot_glyph *glyph) {
    return (doti_bounds){glyph->left, glyph->top, glyph->left + glyph->width,
                         glyph->top + glyph->height};
}

static doti_bounds cell_of(const doti_stock *stock, const dot_glyph *glyph) {
    return (doti_bounds){0, -stock->baseline, glyph->advance, stock->line_height - stock->baseline};
}

static void set_box(dot_glyph *glyph, doti_bounds box) {
    const bool empty = box.left >= box.right || box.top >= box.bottom;
    glyph->left = (int16_t)(empty ? 0 : box.left);
    glyph->top = (int16_t)(empty ? 0 : box.top);
    glyph->width = (uint16_t)(empty ? 0 : box.right - box.left);
    glyph->height = (uint16_t)(empty ? 0 : box.bottom - box.top);
}

/* Whether an edge that has left the cell is where it was, on each side. */
static bool keeps_outer_edges(doti_bounds box, doti_bounds was, doti_bounds cell) {
    return (box.left >= cell.left || box.left == was.left) &&
           (box.top >= cell.top || box.top == was.top) &&
           (box.right <= cell.right || box.right == was.right) &&
           (box.bottom <= cell.bottom || box.bottom == was.bottom);
}

/* Around the pixels that are not all zeros. Inside out if there are none. */
static doti_bounds ink_of(const dot_glyph *glyph) {
    const size_t stride = dot_glyph_stride(glyph);
    uint8_t columns[DOT_MAX_GLYPH_SIZE * 4];
    memset(columns, 0, stride);
    doti_bounds ink = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    const uint8_t *bits = glyph->bits;
    for (int32_t y = glyph->top; y < glyph->top + glyph->height; y++) {
        uint8_t any = 0;
        for (size_t i = 0; i < stride; i++, bits++) {
            columns[i] |= *bits;
            any |= *bits;
        }
        ink.top = any ? doti_min(ink.top, y) : ink.top;
        ink.bottom = any ? y + 1 : ink.bottom;
    }
    const dot_glyph row = {.bits = columns, .width = glyph->width, .depth = glyph->depth};
    const uint32_t held = glyph->depth == DOT_DEPTH_COLOR ? UINT32_MAX : 0xFF000000;
    for (uint16_t x = 0; x < glyph->width; x++)
        if (dot_glyph_pixel(&row, x, 0) & held) {
            ink.left = doti_min(ink.left, glyph->left + x);
            ink.right = glyph->left + x + 1;
        }
    return ink;
}

/* A mark is moved onto its base, and a console joins lines and blocks by their edges. */
static bool keeps_its_box(uint32_t code) {
    return doti_is_mark(doti_kind_of(code)) || doti_is_line_or_block(code);
}

static doti_stance stance_of(const doti_stock_glyph *of) {
    uint32_t form;
    return doti_stance_of(of->code, &form);
}

/* An upright glyph's cell in a column, by rule 11 of docs/pixel-rules.md. */
static doti_bounds upright_cell_of(const doti_stock *stock, const dot_glyph *glyph) {
    const int32_t line = stock->line_height;
    const int32_t down =
        glyph->height == line || 2 * glyph->advance <= line ? line : glyph->advance;
    const int32_t top = (line - down) / 2 - stock->baseline;
    return (doti_bounds){0, top, glyph->advance, top + down};
}

/* How far right and up a column moves a stop, first in its cell and then in its box. */
static dot_point corner_shift(doti_bounds cell, doti_bounds box, doti_bounds ink) {
    const int32_t across = box.left + box.right, down = box.top + box.bottom;
    return (dot_point){
        doti_max(cell.left + cell.right - across, 0) + doti_max(across - ink.left - ink.right, 0),
        doti_max(down - cell.top - cell.bottom, 0) + doti_max(ink.top + ink.bottom - down, 0)};
}

/* Whether a column sets a glyph in another box as it does in its own. */
static bool stands_alike(const doti_stock *stock, const doti_stock_glyph *of,
                         const dot_glyph *other) {
    const doti_bounds cell = upright_cell_of(stock, &of->glyph);
    const doti_bounds other_cell = upright_cell_of(stock, other);
    if (other_cell.bottom - other_cell.top != cell.bottom - cell.top)
        return stance_of(of) == DOTI_SIDEWAYS;
    if (stance_of(of) != DOTI_CORNERED || !doti_has_pixels(&of->glyph))
        return true;
    const doti_bounds ink = ink_of(&of->glyph);
    if (ink.left >= ink.right)
        return true;
    const dot_point own = corner_shift(cell, bounds_of(&of->glyph), ink);
    const dot_point shift = corner_shift(cell, bounds_of(other), ink);
    return shift.x == own.x && shift.y == own.y;
}

static bool leaves_rows(doti_bounds box, doti_bounds cell) {
    return box.top < cell.top || box.bottom > cell.bottom;
}

/* Whether a fallback font's glyph makes its line grow, or is moved into its cell in a column. */
static bool acts_as_tall(const doti_stock *stock, const doti_stock_glyph *of) {
    const dot_glyph *glyph = &of->glyph;
    return of->tall && doti_has_pixels(glyph) &&
           (leaves_rows(bounds_of(glyph), cell_of(stock, glyph)) ||
            (stance_of(of) != DOTI_SIDEWAYS &&
             leaves_rows(bounds_of(glyph), upright_cell_of(stock, glyph))));
}

/* The box less its blank margins, on the sides where it lies within the cell. */
static dot_glyph trimmed_within(const dot_glyph *glyph, doti_bounds cell, bool outside) {
    const doti_bounds box = bounds_of(glyph), ink = ink_of(glyph);
    dot_glyph tight = *glyph;
    if (ink.left < ink.right || !outside)
        set_box(&tight, (doti_bounds){box.left < cell.left ? box.left : ink.left,
                                      box.top < cell.top ? box.top : ink.top,
                                      box.right > cell.right ? box.right : ink.right,
                                      box.bottom > cell.bottom ? box.bottom : ink.bottom});
    return tight;
}

bool doti_has_raised_accents(const doti_stock *stock) {
    for (const doti_stock_glyph *of = stock->glyphs; of < stock->glyphs + stock->count; of++)
        if (of->code >> 7 == ACCENTS >> 7 && doti_has_pixels(&of->glyph) &&
            bounds_of(&of->glyph).bottom < 0 && keeps_its_box(of->code))
            return true;
    return false;
}

doti_member doti_member_of(const doti_stock *stock, const doti_stock_glyph *of, bool trim) {
    const dot_glyph *glyph = &of->glyph;
    const doti_bounds box = bounds_of(glyph);
    const doti_bounds cell = cell_of(stock, glyph);
    const bool outside =
        doti_has_pixels(glyph) && (box.left < cell.left || box.top < cell.top ||
                                   box.right > cell.right || box.bottom > cell.bottom);
    const bool tall = acts_as_tall(stock, of);
    /* A column grows to hold a wide glyph's box, and moves a tall one's. */
    trim &= !keeps_its_box(of->code) &&
            !((tall || glyph->advance > stock->line_height) && stance_of(of) != DOTI_SIDEWAYS);
    dot_glyph tight = *glyph;
    if (!doti_has_pixels(glyph))
        set_box(&tight, box);
    else if (trim)
        tight = trimmed_within(glyph, cell, outside);
    if (doti_has_pixels(glyph) && !stands_alike(stock, of, &tight)) {
        tight = *glyph;
        trim = false;
    }
    tight.bits = NULL;
    const int flags = (of->wide ? DOTF_WIDE : 0) | (tall ? DOTF_TALL : 0) |
                      (of->own_colors ? DOTF_OWN_COLORS : 0);
    return (doti_member){of, tight, (uint8_t)flags, trim && !outside, trim};
}

bool doti_common_shape(const doti_stock *stock, const doti_member *members, size_t count,
                       dot_glyph *shape) {
    doti_bounds all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    *shape = members[0].tight;
    for (size_t i = 0; i < count; i++)
        if (doti_has_pixels(&members[i].tight)) {
            doti_bounds_add(&all, bounds_of(&members[i].tight));
            shape->depth = members[i].tight.depth;
        }
    if (all.left < all.right &&
        (all.right - all.left > DOT_MAX_GLYPH_SIZE || all.bottom - all.top > DOT_MAX_GLYPH_SIZE))
        return false;
    set_box(shape, all);
    for (const doti_member *member = members; member < members + count; member++) {
        const dot_glyph *tight = &member->tight;
        const doti_bounds cell = cell_of(stock, tight);
        const bool inked = doti_has_pixels(tight);
        const bool may_move = member->movable || (inked && member->trimmed);
        if (!doti_same_shape(tight, shape) &&
            (!may_move || tight->advance != shape->advance ||
             (inked && tight->depth != shape->depth) || !stands_alike(stock, member->of, shape) ||
             !keeps_outer_edges(bounds_of(shape), inked ? bounds_of(tight) : cell, cell)))
            return false;
    }
    return true;
}

void doti_add_in_box(doti_bytes *out, const dot_glyph *glyph, const dot_glyph *box) {
    if (doti_same_shape(glyph, box)) {
        doti_bytes_add(out, glyph->bits, doti_glyph_bytes(glyph));
        return;
    }
    uint8_t *into = doti_bytes_extend(out, doti_glyph_bytes(box));
    const dot_rect shared =
        dot_rect_intersect((dot_rect){glyph->left, glyph->top, glyph->width, glyph->height},
                           (dot_rect){box->left, box->top, box->width, box->height});
    /* A blank glyph may be of another depth. */
    for (int32_t y = shared.y; into && glyph->depth == box->depth && y < shared.y + shared.h; y++) {
        const uint8_t *from = glyph->bits + (size_t)(y - glyph->top) * dot_glyph_stride(glyph);
        uint8_t *to = into + (size_t)(y - box->top) * dot_glyph_stride(box);
        const unsigned step = glyph->depth < 8 ? glyph->depth : 8;
        size_t source = (size_t)(shared.x - glyph->left) * glyph->depth;
        size_t target = (size_t)(shared.x - box->left) * glyph->depth;
        for (size_t end = source + (size_t)shared.w * glyph->depth; source < end;
             source += step, target += step)
            to[target / 8] |=
                (uint8_t)((from[source / 8] << source % 8 & 0xFF00 >> step & 0xFF) >> target % 8);
    }
}
