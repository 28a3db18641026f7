/* The quads that wait, and the textures that they refer to. */
#ifndef DOTI_QUADS_BATCH_H
#define DOTI_QUADS_BATCH_H

#include "base/compiler.h"
#include "base/fault.h"

#include <dotblit/quads.h>

/* Clipping a turned rectangle leaves up to eight corners, which are three quads. */
#define DOTI_MAX_QUADS_A_PIECE 3

/* Where a glyph's first pixel lies. */
typedef struct doti_texel {
    unsigned texture;
    int32_t x, y;
} doti_texel;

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

/* Adds a glyph that the atlas lacks. NULL, with the fault noted, if it cannot. */
struct dot_atlas_entry *doti_quads_add(dot_quads *quads, const dot_glyph *glyph, dot_color added);

/* Brings the textures of the atlas's pages up to date. */
dot_status doti_quads_upload_changes(dot_quads *quads);

/* Finds a glyph on a baked page, which it uploads whole the first time. False if the glyph must go
 * through the atlas. */
bool doti_quads_find_baked(dot_quads *quads, const dot_glyph *glyph, doti_texel *texel);

#endif
