/* Decides where a line ends. */
#ifndef DOTI_LAYOUT_WRAP_H
#define DOTI_LAYOUT_WRAP_H

#include "layout/flow.h"

/* Both shape the flow's line from its `start`, set its shown, count, text_width and held, and
 * leave the flow's shaper after it. */

/* By the block's wrapping. A line takes at least one character, if any is left. */
void doti_wrap_line(doti_flow *flow);

/* The longest prefix that fits in `width`, which may be none. */
void doti_cut_line(doti_flow *flow, int32_t width);

#endif
