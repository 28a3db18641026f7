/* What the parts of a block's layout share. Positions are in layout pixels. */
#ifndef DOTI_LAYOUT_FLOW_STATE_H
#define DOTI_LAYOUT_FLOW_STATE_H

#include "base/stack.h"
#include "layout/order_state.h"

/* A line as wrapping leaves it. Nothing here depends on the lines before. */
typedef struct doti_line {
    const uint8_t *next; /* where the following line starts */
    size_t slots;        /* that it shows */
    size_t shown;        /* the characters in those */
    size_t count;        /* all its characters: its end too, and what vanished or was cut */
    size_t missing;      /* among those */
    doti_position width; /* with the suffix */
    doti_height height;
    uint16_t suffix; /* a hyphen, an ellipsis, a full stop that stands for three, or 0 for none */
    bool is_last;    /* no line follows it on this page */
#if DOT_BIDI
    bool ends_paragraph : 1;
    bool right_to_left : 1; /* it may hold such a character */
#endif
    dot_status status;
} doti_line;

static inline uint8_t doti_suffix_glyphs(uint16_t suffix) {
    return suffix == '.' ? 3 : suffix != 0;
}

/* The start of a line, with totals for the lines before. */
typedef struct doti_place {
    const uint8_t *next;
    size_t lines, characters, missing;
    doti_position depth; /* below the top of the first line */
    dot_status status;
    bool ended;
#if DOT_BIDI
    doti_paragraph paragraph;
#endif
} doti_place;

/* What is still needed of that, once the line has been passed. */
typedef struct doti_line_start {
    const uint8_t *next;
    size_t lines, characters;
    doti_position depth;
#if DOT_BIDI
    bool mixed; /* its paragraph, so far */
#endif
} doti_line_start;

/* Whether a cache keeps shaped pieces. The smallest build keeps only where lines end. */
#define DOTI_HOLDS_PIECES (!DOTI_ONE_SLOT)

/* A flow's `held` says where its line's shaped pieces are kept: at an offset in the cache, or else
 * as one of these. */
#define DOTI_NOT_HELD SIZE_MAX            /* nowhere: they must be shaped again */
#define DOTI_HELD_IN_PIECE (SIZE_MAX - 1) /* there is just one, in the flow */

/* Stack for a block with no cache of its own, enough for a few hundred glyphs. */
typedef struct doti_flow_memory {
    uint8_t bytes[DOTI_BULK_PATHS ? DOTI_STACK_BUFFER(400) * (sizeof(dot_glyph) + 8) : 1];
} doti_flow_memory;

typedef struct doti_flow {
    const dot_block *block;
    struct {
        doti_position w, h;
    } room;            /* inside the padding */
    doti_position top; /* of the first line */
    doti_span_survey spans;
    bool uneven; /* lines may differ in height */
    bool keeps;  /* the lines will be wanted again */

    doti_place at; /* after the line */
    doti_line line;
    doti_line_start start;
    doti_position left; /* of the line */
    size_t held;
#if DOT_LARGE_STACK
    size_t likely_count; /* of the next wrapped line's slots, so that little is shaped in vain */
#endif
    const uint8_t *seen; /* the end of the bytes that wrapping has read for the line */

    dot_layout_cache *cache; /* or NULL */
    doti_typesetter setter;  /* wraps a line, and then shapes it again to be read */
    doti_piece piece;
#if DOT_BIDI
    doti_order order;
#endif
#if DOTI_BULK_PATHS
    dot_layout_cache own_cache;
#endif
} doti_flow;

/* Notes how many slots the next wrapped line is likely to have. */
static inline void doti_expect_slots(doti_flow *flow, size_t count) {
#if DOT_LARGE_STACK
    flow->likely_count = count;
#else
    (void)flow, (void)count;
#endif
}

/* The functions of a dot_layout_cache. They are reached through pointers so that firmware links
 * them only if it makes one. */
struct dot_layout_keeper {
    /* Forgets the lines, if they are another block's. */
    void (*open)(doti_flow *flow);
    /* Sets the flow's `line` and `held` for the line at `start`. False if it is not kept. */
    bool (*recall)(doti_flow *flow);
    /* Stores the flow's piece at *end, an offset that it advances. False if there is no room. */
    bool (*hold)(doti_flow *flow, size_t *end);
    /* Keeps the flow's line, whose pieces end at `end` if they are held, if there is room. */
    void (*keep)(doti_flow *flow, size_t end);
    /* Loads the flow's piece from *at, which it advances. */
    void (*load)(doti_flow *flow, size_t *at);
};

#endif
