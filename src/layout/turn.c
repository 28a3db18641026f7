#include "layout/turn.h"

#define TURN_QUARTER DOT_DEGREES(90)

/* Of 0 to 90 degrees, by Taylor's series, which is within a few units of the last place. */
static int32_t turn_sine(int32_t angle) {
    if (angle == TURN_QUARTER)
        return (int32_t)DOTI_TURN_ONE;
    const int64_t half_pi = 421657428;
    const int64_t radians = angle * half_pi / TURN_QUARTER;
    const int64_t square = radians * radians >> DOTI_TURN_BITS;
    int64_t sum = DOTI_TURN_ONE;
    for (int32_t n = 14; n > 0; n -= 2)
        sum = DOTI_TURN_ONE - (int32_t)(sum * square >> DOTI_TURN_BITS) / (n * (n + 1));
    return (int32_t)(sum * radians >> DOTI_TURN_BITS);
}

static doti_turn turn_by(int32_t angle) {
    angle = (angle % (4 * TURN_QUARTER) + 4 * TURN_QUARTER) % (4 * TURN_QUARTER);
    const int32_t rest = angle % TURN_QUARTER;
    doti_turn turn = {.cos = turn_sine(TURN_QUARTER - rest), .sin = rest ? turn_sine(rest) : 0};
    for (; angle > rest; angle -= TURN_QUARTER)
        turn = (doti_turn){.cos = -turn.sin, .sin = turn.cos};
    return turn;
}

doti_turns doti_turns_of(const dot_block *block, dot_rotation rotation) {
    const int32_t whole = rotation.angle % (4 * TURN_QUARTER);
    const int32_t each = rotation.glyph_angle % (4 * TURN_QUARTER);
    doti_turns turns = {.block = turn_by(whole), .each_glyph = each != 0};
    turns.glyph = each ? turn_by(whole + each) : turns.block;
    turns.block.from = turns.block.to =
        (dot_point){doti_saturate((int64_t)block->rect.x + rotation.pivot.x),
                    doti_saturate((int64_t)block->rect.y + rotation.pivot.y)};
    return turns;
}

static int32_t turn_round(int64_t fine) {
    return doti_saturate((fine + DOTI_TURN_ONE / 2) >> DOTI_TURN_BITS);
}

dot_point doti_turn_point(const doti_turn *turn, dot_point point) {
    const doti_fine_point fine = doti_turn_corner(turn, point.x, point.y);
    return (dot_point){turn_round(fine.x), turn_round(fine.y)};
}

doti_turn doti_turn_glyph(const doti_turns *turns, const doti_coat *coat, int32_t pen) {
    if (!turns->each_glyph)
        return turns->block;
    doti_turn turn = turns->glyph;
    turn.from = (dot_point){doti_axis_map(&coat->view.x, pen),
                            doti_axis_map(&coat->view.y, coat->line_top)};
    turn.to = doti_turn_point(&turns->block, turn.from);
    return turn;
}

doti_bounds doti_turn_bounds(const doti_turn *turn, doti_bounds area) {
    doti_bounds bounds = DOTI_NO_BOUNDS;
    for (unsigned corner = 0; corner < 4; corner++) {
        const doti_fine_point at = doti_turn_corner(turn, corner & 1 ? area.right : area.left,
                                                    corner & 2 ? area.bottom : area.top);
        doti_bounds_add(
            &bounds, doti_bounds_at(doti_saturate(at.x >> DOTI_TURN_BITS),
                                    doti_saturate(at.y >> DOTI_TURN_BITS),
                                    doti_saturate((at.x + DOTI_TURN_ONE - 1) >> DOTI_TURN_BITS),
                                    doti_saturate((at.y + DOTI_TURN_ONE - 1) >> DOTI_TURN_BITS)));
    }
    return bounds;
}

doti_bounds doti_turns_visible(const doti_turns *turns, const dot_block *block,
                               doti_bounds target) {
    const doti_turn back = doti_turn_inverse(&turns->block);
    const doti_bounds upright = doti_turn_bounds(&back, target);
    if (!turns->each_glyph || !block->style.font)
        return upright;
    /* A glyph swings by at most twice its distance from its corner. Metrics do not bound its left
     * bearing, so that is taken to be within two of the widest glyph. */
    const int64_t scale = doti_max(block->style.scale_x, block->style.scale_y);
    const dot_font *font = block->outline.font ? block->outline.font : block->style.font;
    const dot_font_metrics *metrics = &font->metrics;
    /* Nor do they bound the fonts and icons of spans, or ruby. */
    const int32_t rows = doti_max(metrics->bottom, 0) + doti_max(-metrics->top, 0) +
                         doti_max(metrics->baseline, -metrics->baseline) +
                         2 * (int32_t)block->outline.radius +
                         (block->span_count > 0 || block->ruby ? 4 * DOT_MAX_GLYPH_SIZE : 0);
    const int64_t swing = (2 * scale * (rows + 3 * (int32_t)metrics->max_width) >> 16) + 2;
    return doti_bounds_at(doti_saturate(upright.left - swing), doti_saturate(upright.top - swing),
                          doti_saturate(upright.right + swing),
                          doti_saturate(upright.bottom + swing));
}
