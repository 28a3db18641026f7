/* A hash table with linear probing. Nothing is ever taken out, but only replaced. */
#include "atlas/pairs.h"

#include "font/kind.h"

#define PAIR_PROBES 16
#define PAIR_AMOUNT_BITS 11
#define PAIR_AMOUNT_BIAS (INT32_C(1) << (PAIR_AMOUNT_BITS - 1))
#define PAIR_CODE_END (UINT32_C(1) << (32 - PAIR_AMOUNT_BITS))

/* These take the place of entries, so they are copied in and out as bytes. */
typedef struct pair_slot {
    uint32_t stamp, first;
    uint32_t second_and_amount; /* the amount is biased to be above 0, so 0 means empty */
} pair_slot;

/* Slots count back from the end of the entries. Returns how many lie after entry `first`'s start.
 */
static uint32_t pair_slots_from(const dot_atlas *atlas, uint32_t first) {
    return (uint32_t)((size_t)(atlas->capacity - first) * sizeof(doti_entry) / sizeof(pair_slot));
}

static uint8_t *pair_slot_at(const dot_atlas *atlas, uint32_t number) {
    return (uint8_t *)(atlas->entries + atlas->capacity) - (size_t)(number + 1) * sizeof(pair_slot);
}

/* Where the pair is, or else where it should go; NULL for nowhere. Stores what lies there. */
static uint8_t *probe_for_pair(const dot_atlas *atlas, doti_atlas_pair pair, pair_slot *slot) {
    const uint32_t count = pair_slots_from(atlas, atlas->capacity / 2);
    const uint32_t unused = pair_slots_from(atlas, atlas->fresh);
    const uint32_t hash =
        doti_hash_word(doti_hash_word(pair.first.stamp, pair.first.id), pair.second);
    uint32_t number = hash % count;
    uint8_t *victim = NULL;
    for (unsigned probe = 0; probe < PAIR_PROBES; probe++, number = (number + 1) % count) {
        if (number >= unused)
            continue;
        uint8_t *at = pair_slot_at(atlas, number);
        doti_memcpy(slot, at, sizeof *slot);
        if (!slot->second_and_amount ||
            (slot->second_and_amount >> PAIR_AMOUNT_BITS == pair.second &&
             slot->first == pair.first.id && slot->stamp == pair.first.stamp))
            return at;
        /* The clock keeps two pairs from displacing each other for ever. */
        if (!victim || probe <= ((hash >> 24) + atlas->clock) % PAIR_PROBES)
            victim = at;
    }
    slot->second_and_amount = 0;
    return victim;
}

bool doti_atlas_recall_pair(const dot_atlas *atlas, doti_atlas_pair pair, int32_t *kerning) {
    pair_slot slot;
    if (!atlas->has_pairs || !probe_for_pair(atlas, pair, &slot) || !slot.second_and_amount)
        return false;
    *kerning = (int32_t)(slot.second_and_amount % (2 * PAIR_AMOUNT_BIAS)) - PAIR_AMOUNT_BIAS;
    return true;
}

void doti_atlas_keep_pair(dot_atlas *atlas, doti_atlas_pair pair, int32_t kerning) {
    if (pair.second >= PAIR_CODE_END || kerning <= -PAIR_AMOUNT_BIAS || kerning >= PAIR_AMOUNT_BIAS)
        return;
    if (!atlas->has_pairs) {
        const uint32_t first =
            atlas->fresh > atlas->capacity / 2 ? atlas->fresh : atlas->capacity / 2;
        doti_memset(atlas->entries + first, 0,
                    (size_t)(atlas->capacity - first) * sizeof(doti_entry));
        atlas->has_pairs = true;
    }
    pair_slot slot;
    uint8_t *at = probe_for_pair(atlas, pair, &slot);
    slot = (pair_slot){pair.first.stamp, pair.first.id,
                       pair.second << PAIR_AMOUNT_BITS | (uint32_t)(kerning + PAIR_AMOUNT_BIAS)};
    if (at)
        doti_memcpy(at, &slot, sizeof slot);
}
