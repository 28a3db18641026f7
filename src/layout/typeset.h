/* Shapes runs with a block's spacing and password. */
#ifndef DOTI_LAYOUT_TYPESET_H
#define DOTI_LAYOUT_TYPESET_H

#include "layout/flow.h"

/* Fills a piece with at most `limit` more characters of the line, placed from its start. False if
 * the line has no more. */
bool doti_typeset(const doti_flow *flow, doti_shaper *shaper, doti_piece *piece, size_t limit);

/* Fills a run with an ellipsis that starts at `pen`, and returns where it ends. */
int32_t doti_typeset_ellipsis(const doti_flow *flow, doti_run *run, int32_t pen);

/* Exchanges a placed run's glyphs for those of the block's outline font. */
dot_status doti_typeset_rings(const dot_block *block, doti_run *run);

/* Steps over one character, and returns its code. */
static inline uint32_t doti_step(const doti_shaper *shaper, const uint8_t **next) {
    uint32_t code = DOT_CODE_INVALID;
    shaper->encoding->decode(next, shaper->end, &code, 1);
    return code;
}

#endif
