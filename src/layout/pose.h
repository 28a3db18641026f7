/* Follows a line's slots through its bytes, and asks the block's hook how to paint each cluster. */
#ifndef DOTI_LAYOUT_POSE_H
#define DOTI_LAYOUT_POSE_H

#include "layout/flow.h"

/* The next character of a line. */
typedef struct doti_text_cursor {
    const uint8_t *next;
    size_t index;
} doti_text_cursor;

static inline doti_text_cursor doti_line_cursor(const doti_flow *flow) {
    return (doti_text_cursor){flow->start.next, flow->start.characters};
}

/* Steps over one character, and returns its code. */
static inline uint32_t doti_pass_character(const dot_block *block, doti_text_cursor *cursor) {
    cursor->index++;
    return doti_step(block->text.encoding, &cursor->next, doti_text_end(block));
}

/* Sets the pose of a cluster whose code, offset, index and span are filled in. Its shift is in
 * layout pixels. */
static inline void doti_ask_hook(const dot_block *block, dot_pose *pose) {
    const int32_t reach = doti_max(block->hook_reach, 0);
    pose->shift = (dot_point){0, 0};
    pose->color = doti_span_color(block, pose->span);
    pose->opacity = 255;
    if (!block->hook)
        return;
    block->hook(block->hook_context, pose);
    const dot_point shift = {doti_min(doti_max(pose->shift.x, -reach), reach),
                             doti_min(doti_max(pose->shift.y, -reach), reach)};
    pose->shift = doti_in_columns(block) ? (dot_point){shift.y, -shift.x} : shift;
}

#endif
