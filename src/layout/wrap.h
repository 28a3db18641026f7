/* Decides where a line ends. */
#ifndef DOTI_LAYOUT_WRAP_H
#define DOTI_LAYOUT_WRAP_H

#include "layout/flow_state.h"

/* Both shape a line from `from`, and set the flow's `line`, `held` and `seen`. They overwrite its
 * typesetter and piece. Where the line's pieces are held in the cache, they return the offset at
 * which those end. */

/* Ends the line as the block's `wrap` says. It takes at least one character, if any is left. */
size_t doti_wrap_line(doti_flow *flow, const uint8_t *from);

/* Ends the line after as much as fits in `width`, which may be nothing. */
size_t doti_cut_line(doti_flow *flow, const uint8_t *from, doti_position width);

#endif
