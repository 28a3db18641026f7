/* Paints a block, a layer at a time. */
#ifndef DOTI_LAYOUT_PAINT_H
#define DOTI_LAYOUT_PAINT_H

#include "layout/layer.h"

/* Lays out the block, which may be NULL, for the painter. It sets the painting's `status` and
 * `pen`, and its flow's missing count. */
void doti_run_painting(doti_painting *self, const dot_block *block, doti_painter *painter);

/* The same, with those as a result; `changed` is left to the painter. */
static inline dot_result doti_paint_block(const dot_block *block, doti_painter *painter) {
    doti_painting self;
    doti_run_painting(&self, block, painter);
    return (dot_result){self.status, {0, 0, 0, 0}, self.pen, self.flow.at.missing};
}

/* Stores what dot_block_bounds gives, and returns the status of laying the block out. */
dot_status doti_find_block_bounds(const dot_block *block, dot_rect *bounds);

#endif
