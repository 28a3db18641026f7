#include "strip/bit_strip.h"

#include "font/glyph.h"
#include "strip/glyphs.h"

#if DOTI_BULK_PATHS

/* Sets the ink and the first group to the glyphs that have pixels; within `area`, unless that is
 * NULL. False if one is not 1 bit deep. */
DOTI_INLINE bool find_strip_glyphs(doti_strip_plan *plan, const doti_run *run,
                                   const doti_bounds *area) {
    doti_bounds ink = DOTI_NO_BOUNDS;
    dot_slots slots = 0, slot = 1;
    unsigned depths = 1;
    for (size_t i = 0; i < run->count; i++, slot <<= 1) {
        const dot_glyph *glyph = &run->glyphs[i];
        doti_bounds box = doti_run_bounds(run, i);
        if (area)
            box = doti_bounds_intersect(box, *area);
        if (area ? doti_bounds_are_empty(box) : !doti_has_pixels(glyph))
            continue;
        doti_bounds_add(&ink, box);
        slots |= slot;
        depths |= glyph->depth;
#if DOTI_GNU
        __builtin_prefetch(glyph->bits);
#endif
    }
    plan->strip.ink = ink;
    plan->groups[0] = slots;
    return depths == 1;
}

/* Takes from `slots` the glyphs that start at least `gap` after the last one taken ends. */
static dot_slots glyphs_apart(const doti_run *run, dot_slots slots, int32_t gap) {
    dot_slots taken = 0;
    for (int32_t free = INT32_MIN; slots; slots &= slots - 1) {
        const doti_bounds box = doti_run_bounds(run, dot_first_slot(slots));
        taken |= box.left >= free ? slots & (0 - slots) : 0;
        free = box.left >= free ? box.right + gap : free;
    }
    return taken;
}

static void lay_out_strip(doti_bit_strip *strip, const doti_strip_use *use, size_t groups) {
    const int32_t radius = use->radius, left = strip->ink.left - radius - (DOTI_SQUARE - 1);
    const int32_t blank = DOTI_LANES - 1 + 2 * radius;
    strip->origin = (dot_point){left - (int32_t)((uint32_t)(left - use->grid) % DOTI_SQUARE),
                                strip->ink.top - blank};
    strip->columns = doti_squares_across(strip->origin.x, strip->ink.right + radius) + 1;
    strip->stride = (size_t)(strip->ink.bottom - strip->origin.y);
    /* The last column needs blank rows too. No caller has room for a picture of the greatest size.
     */
    const uint64_t size = (uint64_t)strip->columns * strip->stride + (size_t)blank + DOTI_LANES - 1;
    strip->size = (size_t)(size < UINT16_MAX ? size : UINT16_MAX) / DOTI_LANES * DOTI_LANES;
    const bool has[DOTI_SHAPE_COUNT] = {radius > 0, use->has_rings, true};
    for (size_t shape = 0, first = 0; shape < DOTI_SHAPE_COUNT; shape++) {
        strip->pictures[shape].first = (uint8_t)first;
        strip->pictures[shape].count = (uint8_t)(has[shape] ? groups : 0);
        first += strip->pictures[shape].count;
    }
}

bool doti_plan_strip(doti_strip_plan *plan, const doti_run *run, const doti_strip_use *use) {
    const doti_bounds *ink = &plan->strip.ink, *area = &use->area;
    bool suits = find_strip_glyphs(plan, run, NULL);
    if (ink->left < area->left || ink->top < area->top || ink->right > area->right ||
        ink->bottom > area->bottom)
        suits = find_strip_glyphs(plan, run, area);
    if (!suits || !plan->groups[0])
        return suits;
    size_t groups = !use->has_groups;
    for (dot_slots rest = use->has_groups ? plan->groups[0] : 0; rest; groups++) {
        if (groups == DOTI_MOST_GROUPS)
            return false;
        plan->groups[groups] = glyphs_apart(run, rest, 2 * use->radius);
        rest &= ~plan->groups[groups];
    }
    lay_out_strip(&plan->strip, use, groups);
    return true;
}

/* Joins the same few rows of three pictures, and widens them by a pixel each way. `out` may be one
 * of the three. */
DOTI_INLINE void join_and_widen(const doti_bit_strip *strip, uint16_t *out, const uint16_t *own,
                                const uint16_t *above, const uint16_t *below) {
    const size_t stride = strip->stride, last = (strip->columns - 1) * stride;
    doti_lanes carry = doti_lanes_of(0);
    doti_lanes here = doti_lanes_load(own) | doti_lanes_load(above) | doti_lanes_load(below);
    DOTI_UNROLL(2)
    for (size_t i = 0; i < last; i += stride) {
        const doti_lanes after = doti_lanes_load(own + i + stride) |
                                 doti_lanes_load(above + i + stride) |
                                 doti_lanes_load(below + i + stride);
        doti_lanes_store(out + i, here | doti_lanes_left(here, 1) | doti_lanes_right(here, 1) |
                                      carry | doti_lanes_right(after, 15));
        carry = doti_lanes_left(here, 15);
        here = after;
    }
}

/* The rows take in the next ones above and below once what remains to widen is the disc's width
 * there, as in effect/ring.c. */
static void dilate_rows(const doti_bit_strip *strip, uint16_t *out, const uint16_t *ink,
                        int32_t radius) {
    const uint16_t *own = ink;
    for (int32_t across = radius, down = 0; across > 0; across--, own = out) {
        const int32_t most = radius * radius + radius - across * across;
        for (const int32_t joined = down; (down + 1) * (down + 1) <= most; down++) {
            if (down == joined)
                continue;
            for (size_t i = 0; i < strip->columns * strip->stride; i += strip->stride)
                doti_lanes_store(out + i, doti_lanes_load(own + i) |
                                              doti_lanes_load(ink + i - down) |
                                              doti_lanes_load(ink + i + down));
            own = out;
        }
        join_and_widen(strip, out, own, ink - down, ink + down);
    }
}

static void outline_group(const doti_bit_strip *strip, size_t group, const doti_strip_use *use) {
    const uint16_t *ink = doti_strip_picture(strip, DOTI_SHAPE_INK, group);
    uint16_t *dilated = doti_strip_picture(strip, DOTI_SHAPE_DILATED, group);
    uint16_t *ring = doti_strip_picture(strip, DOTI_SHAPE_RING, group);
    const size_t radius = (size_t)use->radius, size = strip->size;
    for (size_t y = DOTI_LANES - 1 + radius; y < strip->stride + radius; y += DOTI_LANES)
        dilate_rows(strip, dilated + y, ink + y, use->radius);
    for (size_t i = 0; use->has_rings && i < size; i += DOTI_LANES)
        doti_lanes_store(ring + i, doti_lanes_load(dilated + i) & ~doti_lanes_load(ink + i));
}

/* Adds a shape's later groups to its first, and leaves in them what that had already. */
static void fold_groups(doti_bit_strip *strip, doti_shape shape) {
    uint16_t *all = doti_strip_picture(strip, shape, 0);
    const size_t size = strip->size;
    size_t kept = 1;
    for (size_t group = 1; group < strip->pictures[shape].count; group++) {
        const uint16_t *own = all + group * size;
        uint16_t *again = all + kept * size;
        doti_lanes any = doti_lanes_of(0);
        DOTI_UNROLL(2)
        for (size_t i = 0; i < size; i += DOTI_LANES) {
            const doti_lanes before = doti_lanes_load(all + i), bits = doti_lanes_load(own + i);
            doti_lanes_store(all + i, before | bits);
            doti_lanes_store(again + i, before & bits);
            any |= before & bits;
        }
        kept += doti_lanes_any(any);
    }
    strip->pictures[shape].count = (uint8_t)kept;
}

bool doti_fill_strip(doti_strip_plan *plan, const doti_run *run, const doti_strip_use *use,
                     uint16_t *words) {
    doti_bit_strip *strip = &plan->strip;
    strip->words = doti_memset(words, 0, doti_strip_words(strip) * sizeof *words);
    for (size_t group = 0; group < strip->pictures[DOTI_SHAPE_INK].count; group++)
        if (!doti_add_to_picture(strip, doti_strip_picture(strip, DOTI_SHAPE_INK, group), run,
                                 plan->groups[group]))
            return false;
    for (size_t group = 0; group < strip->pictures[DOTI_SHAPE_DILATED].count; group++)
        outline_group(strip, group, use);
    for (unsigned shape = 0; shape < DOTI_SHAPE_COUNT; shape++)
        if (strip->pictures[shape].count > 1)
            fold_groups(strip, (doti_shape)shape);
    if (!use->counts_ink)
        strip->pictures[DOTI_SHAPE_INK].count = 1;
    return true;
}

#endif
