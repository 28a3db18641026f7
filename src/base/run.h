/* A run is a short batch of glyphs on one baseline, and lives on the stack. A slot is an index into
 * its arrays. */
#ifndef DOTI_BASE_RUN_H
#define DOTI_BASE_RUN_H

#include "base/geometry.h"

#include <dotblit/custom_font.h>

#define DOTI_RUN_CAPACITY (DOT_LARGE_STACK ? sizeof(dot_slots) * 8 : DOT_FAST_PATHS ? 3 : 1)

/* Whether this is the smallest build, whose runs hold one glyph. Its loops over a run, and its
 * masks, then compile to almost nothing. */
#define DOTI_ONE_SLOT (!DOT_LARGE_STACK && !DOT_FAST_PATHS)

/* A set of a run's slots, with bit i for glyph i. */
#if DOT_LARGE_STACK
typedef dot_slots doti_mask;
#else
typedef uint8_t doti_mask;
#endif

/* Flags for each of a run's slots, which layout sets. The raster ignores them. */
typedef struct doti_masks {
    doti_mask joined;  /* marks and invisible characters, which go with the glyph before */
    doti_mask extra;   /* the second and later glyphs of a character that is drawn decomposed */
    doti_mask missing; /* stand-ins */
    doti_mask moved;   /* moved over a base or to the middle of a wide advance; no longer a cell */
    doti_mask tabs;    /* blanks whose advance depends on the pen */
    doti_mask tall;    /* the line grows to hold these */
    doti_mask own_colors; /* as in a dot_lookup */
    doti_mask upright;    /* in a column, these stand, and the rest lie on their side */
} doti_masks;

DOTI_INLINE void doti_mask_add(doti_mask *mask, size_t slot) {
    *mask = DOTI_ONE_SLOT ? 1 : (doti_mask)(*mask | (dot_slots)1 << slot);
}

/* Adds the slot or takes it out, as `has` is 1 or 0. */
DOTI_INLINE void doti_mask_put(doti_mask *mask, size_t slot, dot_slots has) {
    *mask = (doti_mask)(DOTI_ONE_SLOT ? has : (*mask & ~((dot_slots)1 << slot)) | has << slot);
}

DOTI_INLINE bool doti_mask_has(dot_slots mask, size_t slot) {
    return (DOTI_ONE_SLOT ? mask : mask >> slot) & 1;
}

/* Renumbers the slots, once the first `count` have gone and some remain. */
static inline void doti_masks_drop(doti_masks *is, size_t count) {
    *is = (doti_masks){(doti_mask)(is->joined >> count),     (doti_mask)(is->extra >> count),
                       (doti_mask)(is->missing >> count),    (doti_mask)(is->moved >> count),
                       (doti_mask)(is->tabs >> count),       (doti_mask)(is->tall >> count),
                       (doti_mask)(is->own_colors >> count), (doti_mask)(is->upright >> count)};
}

/* Positions are in layout pixels. */
typedef struct doti_run {
    doti_position baseline;
    size_t count;
    doti_masks is;
    bool steady; /* no kerning moves the pen back. Before placing, x is then unset and means 0 */
    dot_glyph glyphs[DOTI_RUN_CAPACITY];
    doti_position x[DOTI_RUN_CAPACITY]; /* the pen at each glyph */
    uint32_t codes[DOTI_RUN_CAPACITY];
} doti_run;

/* The count of a run that is not empty. */
DOTI_INLINE size_t doti_slot_count(const doti_run *run) {
    return DOTI_ONE_SLOT ? 1 : run->count;
}

DOTI_INLINE doti_bounds doti_run_bounds(const doti_run *run, size_t index) {
    const dot_glyph *glyph = &run->glyphs[index];
    const doti_position left = run->x[index] + glyph->left;
    const doti_position top = run->baseline + glyph->top;
    return (doti_bounds){left, top, left + glyph->width, top + glyph->height};
}

static inline doti_position doti_pen_after(const doti_run *run, size_t index) {
    return run->x[index] + run->glyphs[index].advance;
}

/* The furthest that the pen gets, or `least`. Kerning may take it back again. */
static inline doti_position doti_run_reach(const doti_run *run, doti_position least) {
    const size_t count = doti_slot_count(run);
    for (size_t i = run->steady ? count - 1 : 0; i < count; i++)
        least = doti_max(least, doti_pen_after(run, i));
    return least;
}

/* Call this before writing an offset, such as kerning, to the x of a run that is not yet placed. */
static inline void doti_run_need_offsets(doti_run *run) {
    if (run->steady)
        doti_memset(run->x, 0, DOT_LARGE_STACK ? run->count * sizeof *run->x : sizeof run->x);
    run->steady = false;
}

/* Adds one of a run's glyphs, without its masks, to a run that has room. They may be the same. */
static inline void doti_run_append(doti_run *to, const doti_run *from, size_t index) {
    to->glyphs[to->count] = from->glyphs[index];
    to->codes[to->count] = from->codes[index];
    to->x[to->count++] = from->x[index];
}

static inline void doti_run_move(doti_run *run, doti_position right) {
    if (!DOTI_ONE_SLOT && right == 0)
        return;
    for (size_t i = 0; i < doti_slot_count(run); i++)
        run->x[i] += right;
}

/* Grows `ink` to hold the glyphs that have pixels. */
static inline void doti_run_add_ink(const doti_run *run, doti_bounds *ink) {
    doti_bounds all = *ink;
    for (size_t i = 0; i < run->count; i++)
        if (run->glyphs[i].width && run->glyphs[i].height)
            doti_bounds_add(&all, doti_run_bounds(run, i));
    *ink = all;
}

#endif
