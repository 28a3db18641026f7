/* Seeded drawings whose hashes are the same on every machine. They need no Check and no heap.
 *
 * C leaves the order of arguments and of initialisers open, so a statement makes one random
 * choice at most. */
#ifndef TESTS_SCENES_SCENES_H
#define TESTS_SCENES_SCENES_H

#include "support/random.h"

#include <dotblit/dotblit.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Whether there is room for the CJK fonts and tables, and for the large canvas. */
#define ROOM_FOR_LARGE (SIZE_MAX > 0xFFFF)

/* One drawing. */
typedef struct take {
    dot_surface surface;
    rng random;
    bool large;
    uint32_t notes; /* a hash of the results that are not pixels */
    size_t lent;
} take;

typedef struct scene {
    const char *name;
    void (*draw)(take *it);
} scene;

/* The last has no name. */
extern const scene scenes[];

/* Ends the program unless the call succeeded, so that no scene is left empty unnoticed. */
void need(dot_status status);

/* Memory that lasts until another take borrows some, aligned for anything or for nothing. */
void *lend(take *it, size_t size);
void *lend_unaligned(take *it, size_t size);

static inline uint32_t fold(uint32_t hash, uint32_t word) {
    rng mixer = {hash ^ word};
    return random_bits(&mixer);
}

static inline void note(take *it, uint32_t word) {
    it->notes = fold(it->notes, word);
}

static inline int32_t pick(take *it, int32_t low, int32_t high) {
    return random_in(&it->random, low, high);
}

static inline bool chance(take *it, int32_t odds) {
    return one_in(&it->random, odds);
}

#define PICK_FROM(it, array) ((array)[pick(it, 0, COUNT(array) - 1)])

dot_color any_color(take *it);
dot_point any_point(take *it, int32_t low, int32_t high);
dot_rect any_rect(take *it);                                           /* mostly on the canvas */
dot_text text_from(take *it, const char *const *pieces, size_t kinds); /* of up to 5 bytes each */
dot_text any_text(take *it);
dot_style any_style(take *it, const dot_font *font);
dot_block any_block(take *it, const dot_font *font);
dot_rotation any_rotation(take *it);

const dot_font *any_page_font(take *it);
const dot_font *any_raw_font(take *it);
const dot_font *any_baked_font(take *it);
const dot_font *any_builtin_font(take *it);
const dot_font *any_chain(take *it);
const dot_font *any_font(take *it);
const dot_font *any_small_font(take *it); /* for effects, which need memory by the glyph */

/* A raw font of noise, with a glyph in every slot of the order. */
const dot_font *full_font(take *it, const dot_raw_order *order);
const dot_font *with_effect(take *it, const dot_font *source, dot_effect effect);
dot_atlas *small_atlas(take *it, uint8_t depth);

#endif
