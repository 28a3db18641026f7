/* Finds characters by index, by byte and by point. */
#include "layout/characters.h"

/* Whether the walk's line is the one that a search wants, if none before it was. */
typedef bool line_test(const doti_characters *walk, const void *wanted);

/* Readies a walk of the first line that passes the test, or else the last. False if there are no
 * lines. */
static bool find_line(doti_characters *walk, const dot_block *block, line_test *test,
                      const void *wanted) {
    doti_flow *flow = &walk->flow;
    if (!doti_characters_init(walk, block))
        return false;
    doti_place last = flow->at;
    for (doti_place start = last; doti_characters_line(walk, SIZE_MAX); start = flow->at) {
        if (flow->at.ended || test(walk, wanted))
            return true;
        last = start;
    }
    /* The page had no room for a tall line, so the one before it is the last. */
    flow->at = last;
    return doti_characters_line(walk, SIZE_MAX);
}

static bool holds_index(const doti_characters *walk, const void *index) {
    return *(const size_t *)index < walk->flow.at.characters;
}

/* A gap between two lines is shared between them. */
static bool is_nearest_line(const doti_characters *walk, const void *point) {
    const doti_flow *flow = &walk->flow;
    const int32_t bottom = doti_line_area(flow, 0, 0).bottom;
    const int32_t middle = bottom + (doti_next_line_top(flow) - bottom) / 2;
    return ((const dot_point *)point)->y < doti_edge(&walk->view.y, middle);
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

/* A cluster of a line, or the end of what the line shows. */
typedef struct hit_cluster {
    dot_placed base;
    int64_t left, right;
    dot_placed after; /* what follows it in the text */
} hit_cluster;

/* Reads the cluster whose base the walk is at; `more` is what the walk last gave. False at the end.
 */
static bool read_hit(doti_characters *walk, bool *more, hit_cluster *hit) {
    const bool shows = *more && (is_shown(walk) || walk->placed.joined);
    hit->base = walk->placed;
    hit->left = hit->right =
        !shows && hit->base.right_to_left ? right_of(&hit->base) : hit->base.cell.x;
    for (bool first = true; shows && *more && (first || walk->placed.joined); first = false) {
        if (!doti_line_is_mixed(&walk->flow)) {
            hit->right = right_of(&walk->placed);
        } else if (walk->placed.cell.w > 0) {
            hit->left = walk->placed.cell.x < hit->left ? walk->placed.cell.x : hit->left;
            hit->right =
                right_of(&walk->placed) > hit->right ? right_of(&walk->placed) : hit->right;
        }
        *more = doti_characters_next(walk);
    }
    hit->after = walk->placed;
    return shows;
}

/* Finds the line's first cluster that ends after `x`, in the direction of its paragraph. */
static void find_hit(doti_characters *walk, int32_t x, hit_cluster *best) {
    const bool mixed = doti_line_is_mixed(&walk->flow),
               leftwards = doti_line_runs_left(&walk->flow);
    bool more = doti_characters_next(walk), found = false;
    hit_cluster hit;
    while ((mixed || !found) && read_hit(walk, &more, &hit)) {
        const bool ends_after = leftwards ? hit.left <= x : hit.right > x;
        if (ends_after && (!mixed || hit.left < hit.right) &&
            (!found || (leftwards ? hit.left > best->left : hit.right < best->right))) {
            *best = hit;
            found = true;
        }
    }
    if (!found)
        *best = hit;
}

bool dot_block_pick(const dot_block *block, dot_point point, dot_placed *placed) {
    doti_characters walk;
    hit_cluster hit;
    if (!placed)
        return false;
    *placed = (dot_placed){0};
    point = doti_pixel_in_frame(block, point);
    if (!find_line(&walk, block, is_nearest_line, &point))
        return false;
    find_hit(&walk, point.x, &hit);
    const dot_rect cell = hit.base.cell;
    *placed = hit.base;
    doti_placed_to_target(block, placed);
    return placed->size > 0 && point.x >= hit.left && point.x < hit.right && point.y >= cell.y &&
           point.y < (int64_t)cell.y + cell.h;
}

dot_caret dot_block_caret(const dot_block *block, dot_point point) {
    doti_characters walk;
    hit_cluster hit;
    point = doti_pixel_in_frame(block, point);
    if (!find_line(&walk, block, is_nearest_line, &point))
        return (dot_caret){0, 0, 0, {0, 0, 0, 0}};
    find_hit(&walk, point.x, &hit);
    const bool at_right = 2 * (int64_t)point.x >= hit.left + hit.right;
    const dot_placed *after = at_right != hit.base.right_to_left ? &hit.after : &hit.base;
    const int32_t x = doti_line_is_mixed(&walk.flow)
                          ? doti_saturate(at_right ? hit.right : hit.left)
                          : after->cell.x;
    dot_caret caret = {after->offset, after->index, after->line,
                       (dot_rect){x, after->cell.y, 0, after->cell.h}};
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
