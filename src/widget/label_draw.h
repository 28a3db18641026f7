/* Repaints what has changed in a label. */
#ifndef DOTI_WIDGET_LABEL_DRAW_H
#define DOTI_WIDGET_LABEL_DRAW_H

#include <dotblit/label.h>

/* Whether an area shows only opaque cells, side by side on a plain ground. */
bool doti_label_is_row_of_cells(const dot_label *label, dot_rect area);

#endif
