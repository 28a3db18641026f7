/* Sets a line's readings over their bases, in the rows at its top. */
#ifndef DOTI_RUBY_PLACE_H
#define DOTI_RUBY_PLACE_H

#include "layout/layer.h"

/* As a dot_ruby_setter's `paint` and `add_ink`. */
void doti_paint_readings(doti_painting *painting);
void doti_add_readings_ink(doti_flow *flow, doti_bounds *ink);

#endif
