/* Text over a known backdrop, composed in pieces: for labels, and for panels. The loop is the
 * caller's, so that only one frame lies above the drawing:
 *
 *     pieces.area = &area;
 *     if (!doti_first_piece(&pieces, surface, scratch))
 *         return (dot_result){.status = pieces.status};
 *     for (;;) {
 *         dot_result result = cover(&pieces.piece);
 *         if (!doti_compose_next(&pieces, &result))
 *             return result;
 *     }
 */
#ifndef DOTI_WIDGET_COMPOSE_H
#define DOTI_WIDGET_COMPOSE_H

#include "raster/compose.h"

#include <dotblit/draw.h>

/* Takes the result of drawing a piece, and readies the next. False if there is none: the result is
 * then the whole area's. A failed read is reported before any other fault of the drawing. */
bool doti_compose_next(doti_pieces *pieces, dot_result *result);

#endif
