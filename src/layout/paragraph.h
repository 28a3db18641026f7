/* Follows a flow from paragraph to paragraph, and finds which way each runs. Without DOT_BIDI, all
 * run left to right. */
#ifndef DOTI_LAYOUT_PARAGRAPH_H
#define DOTI_LAYOUT_PARAGRAPH_H

#include "layout/flow_state.h"

#if DOT_BIDI

/* Sets the paragraph in `at`, for a line that starts a paragraph or the page. */
void doti_open_paragraph(doti_flow *flow);

/* Sets the paragraph in `at` to that of the line that has just been wrapped. */
static inline void doti_follow_paragraph(doti_flow *flow) {
    doti_paragraph *paragraph = &flow->at.paragraph;
    if (!paragraph->goes_on)
        doti_open_paragraph(flow);
    paragraph->mixed |= flow->line.right_to_left;
    paragraph->goes_on = !flow->line.ends_paragraph;
}

/* Whether the paragraph of the flow's line runs right to left. */
static inline bool doti_line_runs_left(const doti_flow *flow) {
    return flow->at.paragraph.level;
}

/* Whether the flow's line may show its characters in another order than the text's. */
static inline bool doti_line_is_mixed(const doti_flow *flow) {
    return flow->at.paragraph.mixed;
}

#else

static inline void doti_follow_paragraph(doti_flow *flow) {
    (void)flow;
}

static inline bool doti_line_runs_left(const doti_flow *flow) {
    (void)flow;
    return false;
}

static inline bool doti_line_is_mixed(const doti_flow *flow) {
    (void)flow;
    return false;
}

#endif

/* Where the pen is after all of the flow's line. */
static inline doti_position doti_line_end(const doti_flow *flow) {
    return flow->left + (doti_line_runs_left(flow) ? 0 : flow->line.width);
}

#endif
