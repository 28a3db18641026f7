/* What a flow keeps to set right-to-left text. Only with DOT_BIDI. */
#ifndef DOTI_LAYOUT_ORDER_STATE_H
#define DOTI_LAYOUT_ORDER_STATE_H

#include "layout/typeset.h"
#include "unicode/levels.h"

/* The paragraph of the line before a place. */
typedef struct doti_paragraph {
    const uint8_t *start;
    uint8_t level; /* 1 if it runs right to left */
    bool mixed;    /* something in it so far may, so its lines must be ordered */
    bool goes_on;  /* the next line belongs to it too */
} doti_paragraph;

/* Neighbouring slots of a line that have one level. */
typedef struct doti_level_run {
    uint32_t slots; /* that are still to come */
    /* A pen p, from the line's start, comes to lie at offset + p, or at an odd level at offset - p.
     * The sums wrap around. */
    uint32_t offset;
    uint8_t level;
} doti_level_run;

#define DOTI_LEVEL_RUNS (DOT_LARGE_STACK ? 256 : 16)

/* A place in a line, from which its pieces can be fetched again. */
typedef struct doti_line_place {
    size_t slots; /* that are left, from the start of the next piece */
    size_t held;
    doti_typesetter setter;
} doti_line_place;

/* Where a piece of a mixed line has come to lie, in layout pixels. */
typedef struct doti_piece_place {
    int32_t left, right; /* of its background, which meets its neighbours' */
    int32_t pen;         /* after it; after the line's last piece, at the line's end */
    bool runs_left;
} doti_piece_place;

typedef struct doti_order {
    doti_piece_place last;

    /* The rest is private. */
    int32_t covered;           /* the furthest that the pen has got, from the line's start */
    int32_t shift;             /* by which the last base has moved */
    size_t run, count;         /* the number of the next piece's run, and how many there are */
    uint32_t placed;           /* how many of that run's slots have gone before */
    const uint8_t *whole_line; /* the line that has just these runs, or NULL */
    doti_level_run runs[DOTI_LEVEL_RUNS + 1];

    /* The line has been measured up to here, and `passed` slots more. */
    doti_line_place ahead;
    size_t passed;
    int32_t measured; /* the pen there */

    /* The paragraph that `levels` reads, or NULL, and the line that it has got to. */
    const uint8_t *paragraph, *line;
    doti_levels levels;
} doti_order;

#endif
