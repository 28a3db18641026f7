/* Finds a block's spans, in time that does not grow with those on other pages. */
#ifndef DOTI_LAYOUT_SPANS_H
#define DOTI_LAYOUT_SPANS_H

#include "base/compiler.h"

#include <dotblit/block.h>

/* The first span from number `from` on that ends after the byte at `offset`, or span_count. */
size_t doti_first_span(const dot_block *block, size_t from, size_t offset);

/* Takes the number that doti_first_span gave for `offset`, and returns that span if it holds the
 * byte there, or else NULL. *end gets the offset at which the answer changes. */
const dot_span *doti_span_at(const dot_block *block, size_t near, size_t offset, size_t *end);

/* What the spans of a page may ask for. */
typedef struct doti_span_survey {
    int16_t overshoot; /* the greatest of their fonts' */
    bool resize;       /* one has a font or an icon */
    bool backgrounds, underlines;
} doti_span_survey;

/* False if the spans that it looks at are out of order, or overlap. */
bool doti_survey_spans(const dot_block *block, doti_span_survey *survey);

/* Whether a span moves glyphs, and does not merely paint them. */
static inline bool doti_span_resizes(const dot_span *span) {
    return span->font || span->icon;
}

static inline const dot_font *doti_span_font(const dot_block *block, const dot_span *span) {
    return DOT_RICH_BLOCKS && span && span->font ? span->font : block->style.font;
}

/* Whether a span, which may be NULL, has a colour of its own. */
static inline bool doti_span_has_color(const dot_span *span) {
    return DOT_RICH_BLOCKS && span &&
           (span->color || !(span->background || span->font || span->icon || span->underline));
}

static inline dot_color doti_span_color(const dot_block *block, const dot_span *span) {
    return doti_span_has_color(span) ? span->color : block->style.color;
}

/* Whether the block shows only whole lines, and so a bounded part of its text. */
static inline bool doti_block_is_paged(const dot_block *block) {
    return block->overflow == DOT_OVERFLOW_PAGE || block->overflow == DOT_OVERFLOW_ELLIPSIS;
}

#endif
