#include "layout/characters.h"

#include "font/glyph.h"
#include "layout/typeset.h"

bool doti_characters_init(doti_characters *walk, const dot_block *block) {
    walk->placed = (dot_placed){0};
    walk->spans = (doti_span_cursor){0};
    walk->flow.shaper.status = DOT_BAD_ARGUMENT;
    walk->flow.ended = true;
    return block && doti_flow_init(&walk->flow, block);
}

bool doti_characters_line(doti_characters *walk) {
    if (!doti_flow_line(&walk->flow))
        return false;
    walk->reader = doti_read_line(&walk->flow, SIZE_MAX);
    walk->next = walk->flow.line.start.next;
    walk->index = walk->flow.line.first;
    walk->slot = 0;
    return true;
}

/* The piece that has the line's next glyph, at `slot`; or NULL. */
static const doti_piece *piece_with_glyph(doti_characters *walk) {
    doti_line_reader *reader = &walk->reader;
    if (reader->piece && walk->slot < reader->piece->run.count)
        return reader->piece;
    if (!doti_read_piece(reader))
        return NULL;
    walk->slot = 0;
    return reader->piece;
}

bool doti_characters_next(doti_characters *walk) {
    const doti_flow *flow = &walk->flow;
    const doti_line *line = &flow->line;
    const doti_piece *piece = piece_with_glyph(walk);
    dot_placed *placed = &walk->placed;
    *placed = (dot_placed){.offset = doti_flow_offset(flow, walk->next),
                           .index = walk->index,
                           .line = line->number,
                           .color = flow->block->style.color};
    const bool has_bytes = piece ? piece->from != NULL : walk->index < line->first + line->count;
    if (has_bytes) {
        placed->code = doti_step(&line->start, &walk->next);
        placed->size = doti_flow_offset(flow, walk->next) - placed->offset;
        walk->index++;
        doti_seek_span(&walk->spans, flow->block, placed->offset);
        if (walk->spans.span)
            placed->color = walk->spans.span->color;
    }
    walk->pen = walk->reader.pen;
    if (piece) {
        const size_t slot = walk->slot++;
        placed->code = piece->run.codes[slot];
        placed->glyph = piece->run.glyphs[slot];
        walk->pen = piece->run.x[slot];
        if (doti_has_pixels(&placed->glyph))
            placed->ink = doti_flow_rect(flow, doti_run_bounds(&piece->run, slot));
    }
    const doti_bounds cell = doti_line_area(flow, walk->pen, walk->pen + placed->glyph.advance);
    placed->cell = doti_flow_rect(flow, cell);
    return piece || has_bytes;
}

dot_status dot_block_each(const dot_block *block, dot_visitor *visit, void *context) {
    doti_characters walk;
    if (!visit)
        return DOT_BAD_ARGUMENT;
    bool going = doti_characters_init(&walk, block);
    while (going && doti_characters_line(&walk)) {
        while (going && doti_characters_next(&walk))
            going = visit(context, &walk.placed);
    }
    return walk.flow.shaper.status;
}

bool dot_block_locate(const dot_block *block, size_t index, dot_placed *placed) {
    doti_characters walk;
    bool found = false;
    doti_characters_init(&walk, block);
    while (doti_characters_line(&walk)) {
        if (index >= walk.flow.characters && !walk.flow.ended)
            continue;
        while (!found && doti_characters_next(&walk))
            found = walk.placed.index == index && walk.placed.size > 0;
        break;
    }
    *placed = walk.placed;
    return found;
}

/* Stops at the first character whose cell ends after `x`, or at the end of what the line shows. */
static void walk_to(doti_characters *walk, int32_t x) {
    const doti_line *line = &walk->flow.line;
    const dot_placed *placed = &walk->placed;
    while (doti_characters_next(walk) && placed->index < line->first + line->shown &&
           (int64_t)placed->cell.x + placed->cell.w <= x)
        continue;
}

bool dot_block_pick(const dot_block *block, dot_point point, dot_placed *placed) {
    doti_characters walk;
    const doti_flow *flow = &walk.flow;
    doti_characters_init(&walk, block);
    while (doti_characters_line(&walk)) {
        /* A gap between two lines is shared between them. */
        const int32_t bottom = doti_line_area(flow, 0, 0).bottom, next = doti_flow_next_top(flow);
        if (flow->ended || point.y < doti_edge(&flow->view.y, bottom + (next - bottom) / 2)) {
            walk_to(&walk, point.x);
            break;
        }
    }
    *placed = walk.placed;
    const dot_rect pixel = {point.x, point.y, 1, 1};
    return placed->size > 0 && !dot_rect_is_empty(dot_rect_intersect(placed->cell, pixel));
}
