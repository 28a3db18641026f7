/* The quads that wait to be drawn. */
#ifndef DOTI_QUADS_BATCH_H
#define DOTI_QUADS_BATCH_H

#include "base/compiler.h"
#include "base/fault.h"

#include <dotblit/quads.h>

/* Clipping a turned rectangle leaves up to eight corners, which are three quads. */
#define DOTI_MAX_QUADS_A_PIECE 3

/* Keeps the first fault. Returns whether `status` is none. */
static inline bool doti_quads_note(dot_quads *quads, dot_status status) {
    doti_note_fault(&quads->status, status);
    return !status;
}

/* Uploads the atlas's changes, and draws what waits. */
void doti_quads_submit(dot_quads *quads);

/* Submits, and begins a batch with another texture or blend. */
void doti_quads_begin_batch(dot_quads *quads, unsigned texture, bool additive);

/* Room for `count` more quads in a batch of this kind. It releases the atlas if it submits. */
DOTI_INLINE dot_quad *doti_quads_room(dot_quads *quads, unsigned texture, bool additive,
                                      size_t count) {
    const dot_batch *batch = &quads->batch;
    if (!DOTI_LIKELY(batch->texture == texture && batch->additive == additive &&
                     batch->count + count <= quads->capacity))
        doti_quads_begin_batch(quads, texture, additive);
    return quads->pending + batch->count;
}

#endif
