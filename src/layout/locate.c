/* Finds characters by index, by byte and by point. */
#include "layout/characters.h"

/* Whether the flow's line is the one that a search wants, if none before it was. */
typedef bool line_test(const doti_flow *flow, const void *wanted);

/* Readies a walk of the first line that passes the test, or else the last. False if there are no
 * lines. */
static bool find_line(doti_characters *walk, const dot_block *block, line_test *test,
                      const void *wanted) {
    doti_flow *flow = &walk->flow;
    if (!doti_characters_init(walk, block))
        return false;
    doti_place last = flow->at;
    while (doti_characters_line(walk, SIZE_MAX)) {
        if (flow->at.ended || test(flow, wanted))
            return true;
        last = flow->start;
    }
    /* The page had no room for a tall line, so the one before it is the last. */
    flow->at = last;
    return doti_characters_line(walk, SIZE_MAX);
}

static bool holds_index(const doti_flow *flow, const void *index) {
    return *(const size_t *)index < flow->at.characters;
}

/* A gap between two lines is shared between them. */
static bool is_nearest_line(const doti_flow *flow, const void *point) {
    const int32_t bottom = doti_line_area(flow, 0, 0).bottom;
    const int32_t middle = bottom + (doti_next_line_top(flow) - bottom) / 2;
    return ((const dot_point *)point)->y < doti_edge(&flow->view.y, middle);
}

bool dot_block_locate(const dot_block *block, size_t index, dot_placed *placed) {
    doti_characters walk;
    bool found = false;
    if (!placed)
        return false;
    if (find_line(&walk, block, holds_index, &index)) {
        while (!found && doti_characters_next(&walk))
            found = walk.placed.index == index && walk.placed.size > 0;
        doti_placed_to_target(block, &walk.placed);
    }
    *placed = walk.placed;
    return found;
}

static int64_t right_of(const dot_placed *placed) {
    return (int64_t)placed->cell.x + placed->cell.w;
}

static bool is_shown(const doti_characters *walk) {
    return walk->placed.index < walk->flow.start.characters + walk->flow.line.shown;
}

/* Gives the base of the line's first cluster that ends after `x`, and where that ends; the walk is
 * then at what follows it. If there is none, both are at the end of what the line shows. */
static int64_t walk_to(doti_characters *walk, int32_t x, dot_placed *base) {
    bool more = doti_characters_next(walk);
    for (;;) {
        *base = walk->placed;
        int64_t right = base->cell.x;
        if (!more || (!is_shown(walk) && !base->joined))
            return right;
        do {
            right = right_of(&walk->placed);
            more = doti_characters_next(walk);
        } while (more && walk->placed.joined);
        if (right > x)
            return right;
    }
}

bool dot_block_pick(const dot_block *block, dot_point point, dot_placed *placed) {
    doti_characters walk;
    if (!placed)
        return false;
    *placed = (dot_placed){0};
    point = doti_pixel_in_frame(block, point);
    if (!find_line(&walk, block, is_nearest_line, &point))
        return false;
    const int64_t right = walk_to(&walk, point.x, placed);
    const dot_rect cell = placed->cell;
    doti_placed_to_target(block, placed);
    return placed->size > 0 && point.x >= cell.x && point.x < right && point.y >= cell.y &&
           point.y < (int64_t)cell.y + cell.h;
}

dot_caret dot_block_caret(const dot_block *block, dot_point point) {
    doti_characters walk;
    dot_placed base;
    point = doti_pixel_in_frame(block, point);
    if (!find_line(&walk, block, is_nearest_line, &point))
        return (dot_caret){0, 0, 0, {0, 0, 0, 0}};
    const int64_t right = walk_to(&walk, point.x, &base);
    const dot_placed *after = 2 * (int64_t)point.x >= base.cell.x + right ? &walk.placed : &base;
    dot_caret caret = {after->offset, after->index, after->line,
                       (dot_rect){after->cell.x, after->cell.y, 0, after->cell.h}};
    doti_rect_to_target(block, &caret.rect);
    return caret;
}

/* Passes characters from the block's start, until `offset` is reached or `index` are passed. */
static doti_text_cursor pass_until(const dot_block *block, size_t offset, size_t index) {
    doti_shaper shaper;
    if (!block || block->start > block->text.size ||
        !doti_shaper_init(&shaper, block->style.font, &block->text))
        return (doti_text_cursor){NULL, 0};
    doti_text_cursor at = {block->start > 0 ? doti_text_start(block) + block->start : shaper.next,
                           0};
    while (at.next != shaper.end && at.index < index && doti_text_offset(block, at.next) < offset) {
        /* A character has at most 4 bytes, so these all start before the offset. */
        uint32_t codes[DOTI_RUN_CAPACITY];
        size_t count = (offset - doti_text_offset(block, at.next) - 1) / 4 + 1;
        count = count < index - at.index ? count : index - at.index;
        at.index += shaper.encoding->decode(&at.next, shaper.end, codes,
                                            count < DOTI_RUN_CAPACITY ? count : DOTI_RUN_CAPACITY);
    }
    return at;
}

size_t dot_block_index_at(const dot_block *block, size_t offset) {
    return pass_until(block, offset, SIZE_MAX).index;
}

size_t dot_block_offset_of(const dot_block *block, size_t index) {
    return doti_text_offset(block, pass_until(block, SIZE_MAX, index).next);
}
