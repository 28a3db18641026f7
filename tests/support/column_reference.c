#include "support/column_reference.h"

#include "support/glyph_reference.h"

#include <string.h>

enum { FULL_STOP = 0x3002, OPENING_BRACKET = 0x300C, PASSWORD_MASK = 0x25CF };

int32_t reference_ascent(const dot_block *block, const dot_font *font) {
    const dot_font_metrics *style = &block->style.font->metrics;
    return block->writing ? style->baseline + (font->metrics.line_height - style->line_height) / 2
                          : font->metrics.baseline;
}

/* Around the pixels that have any ink. */
static dot_rect ink_of(const dot_glyph *glyph) {
    dot_rect ink = {0, 0, 0, 0};
    for (uint16_t y = 0; y < glyph->height; y++)
        for (uint16_t x = 0; x < glyph->width; x++)
            if (dot_glyph_pixel(glyph, x, y) >> 24)
                ink = dot_rect_union(ink, (dot_rect){x, y, 1, 1});
    return ink;
}

static bool takes_form(naive_glyph *at, uint32_t code) {
    dot_glyph form;
    uint8_t room[8192];
    if (at->missing || !dot_font_glyph(at->font, code, &form) || form.font != at->glyph.font ||
        form.advance != at->glyph.advance || form.width == 0 || form.height == 0)
        return false;
    dot_glyph drawn = form;
    dot_glyph_render(&drawn, room, sizeof room);
    if (form.width >= form.advance && dot_rect_is_empty(ink_of(&drawn)))
        return false;
    at->glyph = form;
    return true;
}

/* (x, y) is the bitmap's corner, from the top left of a cell that is centred in the column. */
static void set_box(const dot_block *block, naive_glyph *at, int32_t cell_width, dot_point corner) {
    const int32_t line = at->font->metrics.line_height;
    const int32_t left = (line - cell_width) / 2 + corner.x, right = left + at->glyph.width;
    at->upright = true;
    at->grows = at->grows || left < 0 || right > line;
    at->box = (dot_rect){corner.y, line - right - reference_ascent(block, at->font),
                         at->glyph.height, at->glyph.width};
}

static int32_t below_cell_top(const naive_glyph *at, int32_t cell_height) {
    const dot_font_metrics *metrics = &at->font->metrics;
    return metrics->baseline + at->glyph.top - (metrics->line_height - cell_height) / 2;
}

static bool is_from_taller_font(const naive_glyph *at) {
    if (!at->grows)
        return false;
    const dot_font_metrics *line = &at->font->metrics;
    const dot_font_metrics *own = &((const dot_chain *)at->font)->fonts[1]->metrics;
    return own->top < -line->baseline || own->bottom > line->line_height - line->baseline;
}

void reference_stand(const dot_block *block, naive_glyph *at) {
    dot_glyph *glyph = &at->glyph;
    if (block->writing && at->code == DOT_CODE_ICON) {
        set_box(block, at, glyph->width, (dot_point){0, at->span->icon->drop});
        glyph->advance = (int16_t)(glyph->advance - glyph->width + glyph->height);
    }
    if (!block->writing || at->upright || glyph->advance <= 0)
        return;
    const bool formed = (at->code == FULL_STOP && takes_form(at, 0xFE12)) ||
                        (at->code == OPENING_BRACKET && takes_form(at, 0xFE41));
    at->cornered = at->code == FULL_STOP && !formed;
    if (!formed && !at->cornered && !is_hanzi(at->code) && at->code != PASSWORD_MASK)
        return;
    const int32_t line = at->font->metrics.line_height;
    at->cell = (dot_size){glyph->advance, glyph->advance};
    if (glyph->height == line || glyph->advance * 2 <= line)
        at->cell.h = line;
    dot_point corner = {glyph->left, below_cell_top(at, at->cell.h)};
    while (is_from_taller_font(at) && glyph->height <= at->cell.h &&
           (corner.y < 0 || corner.y + glyph->height > at->cell.h))
        corner.y += corner.y < 0 ? 1 : -1;
    const dot_point opposite = {at->cell.w - corner.x - glyph->width,
                                at->cell.h - corner.y - glyph->height};
    if (at->cornered)
        corner = (dot_point){opposite.x > corner.x ? opposite.x : corner.x,
                             opposite.y < corner.y ? opposite.y : corner.y};
    set_box(block, at, at->cell.w, corner);
    glyph->advance = (int16_t)at->cell.h;
}

void reference_stand_mark(const dot_block *block, naive_glyph *mark, const naive_glyph *base) {
    set_box(block, mark, base->cell.w,
            (dot_point){base->cell.w + mark->glyph.left,
                        below_cell_top(mark, base->cell.h) - base->cell.h});
}

dot_glyph reference_column_picture(const naive_glyph *at, const dot_glyph *glyph, uint8_t *room) {
    const dot_glyph picture = {.bits = room,
                               .width = at->upright ? glyph->width : glyph->height,
                               .height = at->upright ? glyph->height : glyph->width,
                               .depth = DOT_DEPTH_COLOR};
    const dot_rect ink = ink_of(glyph);
    const int32_t right = at->cornered ? glyph->width - ink.w - 2 * ink.x : 0;
    const int32_t down = at->cornered ? glyph->height - ink.h - 2 * ink.y : 0;
    memset(room, 0, (size_t)picture.width * picture.height * 4);
    for (int32_t y = ink.y; y < ink.y + ink.h; y++) {
        for (int32_t x = ink.x; x < ink.x + ink.w; x++) {
            const dot_point to =
                at->upright ? (dot_point){x + (right > 0 ? right : 0), y + (down < 0 ? down : 0)}
                            : (dot_point){glyph->height - 1 - y, x};
            const dot_color color = dot_glyph_pixel(glyph, (uint16_t)x, (uint16_t)y);
            for (int byte = 0; byte < 4; byte++)
                room[(to.y * picture.width + to.x) * 4 + byte] = (uint8_t)(color >> 8 * byte);
        }
    }
    return picture;
}
