/* Draws without flicker, and on panels that cannot be read: pieces of a surface are composed in
 * scratch memory, and then copied or sent.
 *
 *     pieces.area = &area;
 *     bool more = doti_first_piece(&pieces, surface, scratch);
 *     for (; more; more = doti_next_piece(&pieces))
 *         cover(&pieces.piece);
 */
#ifndef DOTI_RASTER_COMPOSE_H
#define DOTI_RASTER_COMPOSE_H

#include "base/compiler.h"

#include <dotblit/surface.h>

typedef struct doti_scratch {
    void *bytes;
    size_t size; /* at least 4 */
} doti_scratch;

/* Replaces an area. Each byte is written once, and none is read unless pixels share it. */
typedef struct doti_pieces {
    const dot_rect *area; /* set this first: it lies within the surface, and is not empty */
    /* Only a panel fails: DOT_WRITE_ONLY if the area has part of a byte, or DOT_DEVICE_FAILED.
     * Between pieces the caller may keep a fault of its own here. */
    dot_status status;

    /* These are private. Positions are in the target's memory. */
    const dot_surface *target;
    dot_rect part;
    int32_t top, right, bottom; /* of all the parts */
    int32_t most_rows;          /* in one */

    dot_surface piece; /* all of its clip must be covered */
} doti_pieces;

/* Readies the first piece. A panel's own buffer serves in place of the scratch. False if it fails.
 */
bool doti_first_piece(doti_pieces *pieces, const dot_surface *surface, doti_scratch scratch);

/* Copies or sends the piece, and readies the next. False after the last, or if it fails. */
bool doti_next_piece(doti_pieces *pieces);

/* Fills an area of a panel's surface without the cost of pieces. Its pixels must be whole bytes,
 * and fit in one piece. False if the device fails. */
bool doti_send_small_fill(const dot_surface *surface, const dot_rect *area, uint32_t pixel);

/* Grows a rectangle of the surface's memory to whole bytes. False if it was so already. */
bool doti_grow_to_bytes(const dot_surface *surface, dot_rect *part);

#endif
