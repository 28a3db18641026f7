/* The colours of a gradient, for coverage that is painted in one pass. Only where DOTI_BULK_PATHS.
 */
#ifndef DOTI_BASE_GRADES_H
#define DOTI_BASE_GRADES_H

#include "base/geometry.h"

#define DOTI_MOST_GRADES 128

/* The "grades" are an opaque colour for each row of a line. What lies above or below it has the
 * nearest row's. */
typedef struct doti_grades {
    const dot_color *colors;
    int32_t top, count; /* in layout pixels; there is at least one */
    bool turned;        /* row y is the column at x = -1 - y */
} doti_grades;

#endif
