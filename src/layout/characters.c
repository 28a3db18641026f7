#include "layout/characters.h"

#include "font/glyph.h"
#include "layout/order.h"

bool doti_characters_init(doti_characters *walk, const dot_block *block) {
    walk->placed = (dot_placed){0};
#if DOTI_BULK_PATHS
    doti_flow_lend(&walk->flow, &walk->memory, sizeof walk->memory);
#endif
    return doti_flow_init(&walk->flow, block, &walk->view, &walk->inner);
}

bool doti_characters_line(doti_characters *walk, size_t limit) {
    if (!doti_flow_line(&walk->flow))
        return false;
    doti_read_line(&walk->reader, &walk->flow, limit);
    walk->cursor = doti_line_cursor(&walk->flow);
    walk->slot = walk->slots = 0;
    return true;
}

/* Fills in where the next character lies in the text, and passes it if it `has_bytes`. */
static void take_bytes(doti_characters *walk, bool has_bytes) {
    const dot_block *block = walk->flow.block;
    dot_placed *placed = &walk->placed;
    placed->offset = doti_text_offset(block, walk->cursor.next);
    placed->index = walk->cursor.index;
    placed->line = walk->flow.start.lines;
    placed->code = has_bytes ? doti_pass_character(block, &walk->cursor) : 0;
    placed->size = doti_text_offset(block, walk->cursor.next) - placed->offset;
}

bool doti_characters_next_glyph(doti_characters *walk) {
    const doti_piece *piece = &walk->flow.piece;
    dot_placed *placed = &walk->placed;
    if (walk->slot == walk->slots) {
        if (!doti_read_piece(&walk->reader))
            return false;
        walk->slot = 0;
        walk->slots = piece->run.count;
    }
    const size_t slot = walk->slot++;
    take_bytes(walk, doti_slot_has_bytes(piece, slot));
    placed->code = piece->run.codes[slot];
    placed->glyph = piece->run.glyphs[slot];
    placed->span = piece->span;
    placed->color = doti_span_color(walk->flow.block, piece->span);
    placed->joined = doti_slot_joins(piece, slot) && placed->index > walk->flow.start.characters;
    placed->right_to_left =
        doti_line_is_mixed(&walk->flow) && doti_ordered_piece(&walk->flow).runs_left;
    walk->pen = piece->run.x[slot];
    return true;
}

/* Moves to a character that has no glyph, such as the line's end. False if none is left. */
static bool next_unshown(doti_characters *walk) {
    const dot_block *block = walk->flow.block;
    dot_placed *placed = &walk->placed;
    const bool has_bytes = walk->cursor.index < walk->flow.at.characters;
    *placed = (dot_placed){0};
    take_bytes(walk, has_bytes);
    if (DOT_RICH_BLOCKS && has_bytes) {
        size_t end;
        placed->span =
            doti_span_at(block, doti_first_span(block, 0, placed->offset), placed->offset, &end);
    }
    placed->color = doti_span_color(block, placed->span);
    placed->right_to_left = doti_line_runs_left(&walk->flow);
    walk->pen = walk->reader.pen;
    return has_bytes;
}

bool doti_characters_next(doti_characters *walk) {
    const doti_flow *flow = &walk->flow;
    dot_placed *placed = &walk->placed;
    const bool found = doti_characters_next_glyph(walk) || next_unshown(walk);
    placed->ink = doti_has_pixels(&placed->glyph)
                      ? doti_view_rect(&walk->view, doti_slot_bounds(&flow->piece, walk->slot - 1))
                      : (dot_rect){0, 0, 0, 0};
    const doti_bounds cell = doti_line_area(flow, walk->pen, walk->pen + placed->glyph.advance);
    placed->cell = doti_view_rect(&walk->view, cell);
    return found;
}

void doti_placed_to_target(const dot_block *block, dot_placed *placed) {
    doti_rect_to_target(block, &placed->cell);
    if (doti_has_pixels(&placed->glyph))
        doti_rect_to_target(block, &placed->ink);
}

dot_status dot_block_each(const dot_block *block, dot_visitor *visit, void *context) {
    doti_characters walk;
    if (!visit)
        return DOT_BAD_ARGUMENT;
    bool going = doti_characters_init(&walk, block);
    while (going && doti_characters_line(&walk, SIZE_MAX)) {
        while (going && doti_characters_next(&walk)) {
            doti_placed_to_target(block, &walk.placed);
            going = visit(context, &walk.placed);
        }
    }
    return walk.flow.at.status;
}
