/* A counter changes a digit or two, and moves nothing. Such a label is updated and drawn from its
 * cells, with no layout. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_WIDGET_LABEL_SWAP_H
#define DOTI_WIDGET_LABEL_SWAP_H

#include <dotblit/label.h>

/* A label's `kind`: how much work an update can skip. Each is a special case of the one before. */
enum {
    DOTI_LABEL_ANY,
    DOTI_LABEL_ROW,    /* one line, in which no glyph is laid over another */
    DOTI_LABEL_SIMPLE, /* no effects, and a cell for each of its characters, which all show */
    DOTI_LABEL_CELLS   /* those are opaque and unscaled, on a plain ground */
};

/* Call this after an update that has found one line with a cell for each character. It raises the
 * label's kind, if the label qualifies. */
void doti_label_note_simple(dot_label *label);

/* Updates a simple label in which ASCII characters have been replaced by others as wide. False if
 * anything else has changed; it then needs a whole update. */
bool doti_label_swap(dot_label *label);

/* For a label of kind DOTI_LABEL_CELLS. The first tells whether its cells cover an area; the second
 * paints a surface's clip, which they must cover. */
bool doti_label_covers(const dot_label *label, dot_rect area);
dot_result doti_label_draw_cells(const dot_surface *window, const dot_label *label,
                                 dot_color backdrop);

#endif
