/* Lets a merger paint the outlines and gradients of columns. It works in the frame, so upright
 * glyphs are laid down for it, and its stencils are turned back. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_COLUMNS_STRIPS_H
#define DOTI_COLUMNS_STRIPS_H

#include "columns/column_painter.h"

/* As a dot_writing's `lay_down`. */
bool doti_lay_down(const doti_run *run, doti_laid_run *laid);

/* As a painter's `stencils`, for a doti_column_painter. */
bool doti_stencils_in_column(doti_painter *painter, const doti_coat *frame,
                             const doti_stencils *stencils);

#endif
