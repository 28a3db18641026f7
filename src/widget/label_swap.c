#include "widget/label_swap.h"

#include "font/kind.h"
#include "layout/flow.h"

#include <dotblit/encodings.h>

#if DOTI_BULK_PATHS

#define SWAP_MOST_CELLS 64

/* A hash of the fields that move glyphs, and may change between updates. */
static uint32_t placing_of(const dot_block *block) {
    const int32_t fields[] = {block->rect.x,
                              block->rect.y,
                              block->rect.w,
                              block->rect.h,
                              block->scroll.x,
                              block->scroll.y,
                              (int32_t)(block->align << 8 | block->valign)};
    uint32_t hash = 1;
    for (size_t i = 0; i < DOTI_COUNT(fields); i++)
        hash = doti_hash_word(hash, (uint32_t)fields[i]);
    return hash;
}

static bool shows_all_plainly(const dot_block *block) {
    return block->span_count == 0 && !block->hook && block->start == 0 &&
           block->reveal == DOT_REVEAL_ALL && block->text.bytes && block->text.encoding &&
           !block->text.encoding->half_width;
}

void doti_label_note_simple(dot_label *label) {
    const dot_block *block = &label->block;
    if (label->count - 1 >= SWAP_MOST_CELLS || !dot_rect_is_empty(label->extra.surplus) ||
        !shows_all_plainly(block) || doti_block_is_rich(block) ||
        block->direction == DOT_DIRECTION_RIGHT_TO_LEFT)
        return;
    for (size_t i = 0; i < label->count; i++)
        if (label->cells[i].code < ' ' || doti_joins(label->cells[i].code) ||
            label->cells[i].w == 0 || label->cells[i].code >= DOT_CODE_FALLBACK)
            return;
    label->kind = DOTI_LABEL_SIMPLE;
    label->extra.simple.color = block->style.color;
    label->extra.simple.placing = placing_of(block);
}

static bool is_ascii_graphic(uint32_t code) {
    return code > ' ' && code < 0x7F;
}

/* Whether `code` can take a cell's place with the same advance and kerning, and no ink outside. */
static bool fits_in_cell(const dot_label *label, size_t index, uint32_t code) {
    const dot_font *font = label->block.style.font;
    const dot_label_cell *cell = &label->cells[index];
    const uint32_t before = index > 0 ? cell[-1].code : code;
    const uint32_t after = index + 1 < label->count ? cell[1].code : code;
    const uint32_t codes[] = {before, cell->code, after, before, code, after};
    const dot_slots both = 1 << 1 | 1 << 4;
    const dot_slots neighbours =
        (index > 0 ? both >> 1 : 0) | (index + 1 < label->count ? both << 1 : 0);
    int32_t kerning[DOTI_COUNT(codes)] = {0};
    dot_glyph glyphs[DOTI_COUNT(codes)];
    dot_lookup lookup = {.codes = codes,
                         .glyphs = glyphs,
                         .kerning = font->metrics.kerned ? kerning : NULL,
                         .wanted = font->metrics.kerned ? both | neighbours : both};
    font->find(font, &lookup);
    if (lookup.status != DOT_OK || lookup.wanted || lookup.tall & both)
        return false;
    const dot_glyph *glyph = &glyphs[4];
    const int32_t top = glyph->top + font->metrics.baseline;
    const int32_t room = glyph->advance + doti_min(label->block.spacing.tracking, 0);
    return glyph->advance == glyphs[1].advance && kerning[1] == kerning[4] &&
           kerning[2] == kerning[5] && glyph->left >= 0 && glyph->left + glyph->width <= room &&
           top >= 0 && top + glyph->height <= font->metrics.line_height;
}

bool doti_label_swap(dot_label *label) {
    const dot_block *block = &label->block;
    if (!shows_all_plainly(block) || label->extra.simple.color != block->style.color ||
        label->extra.simple.placing != placing_of(block))
        return false;
    uint32_t codes[SWAP_MOST_CELLS];
    const uint8_t *next = block->text.bytes, *end = next + block->text.size;
    const size_t count = block->text.encoding->decode(&next, end, codes, SWAP_MOST_CELLS);
    if (count != label->count || next != end)
        return false;
    dot_label_cell *cell = label->cells;
    for (size_t i = 0; i < count; i++, cell++) {
        if (DOTI_LIKELY(cell->code == codes[i]))
            continue;
        if (!is_ascii_graphic(cell->code) || !is_ascii_graphic(codes[i]) ||
            !fits_in_cell(label, i, codes[i]))
            return false;
        cell->code = codes[i];
        const dot_rect area = {cell->x, cell->y, cell->w, cell->h};
        label->dirty = dot_rect_is_empty(label->dirty) ? area : dot_rect_union(label->dirty, area);
    }
    return true;
}

bool doti_label_covers(const dot_label *label, dot_rect area) {
    const dot_label_cell *last = &label->cells[label->count - 1];
    return area.x >= label->cells->x && area.x + area.w <= last->x + last->w && area.y >= last->y &&
           area.y + area.h <= last->y + last->h;
}

dot_result doti_label_draw_cells(const dot_surface *window, const dot_label *label,
                                 dot_color backdrop) {
    const dot_rect clip = window->clip;
    const dot_label_cell *first = &label->cells[label->count - 1];
    const dot_point pen = {first->x + first->w, first->y};
    while (first->x > clip.x)
        first--;
    uint32_t codes[SWAP_MOST_CELLS];
    size_t count = 0;
    for (int32_t right = first->x; right < clip.x + clip.w; right += first[count++].w)
        codes[count] = first[count].code;
    dot_style style = label->block.style;
    style.background = backdrop;
    const dot_text text = dot_wide_text_of(codes, count, sizeof *codes);
    const dot_status status = dot_draw(window, &style, first->x, first->y, text).status;
    return (dot_result){.status = status, .changed = clip, .pen = pen};
}

#endif
