#include "layout/spans.h"

bool doti_spans_are_in_order(const dot_block *block) {
    if (block->span_count > 0 && !block->spans)
        return false;
    for (size_t i = 1; i < block->span_count; i++) {
        const dot_span *last = &block->spans[i - 1];
        const size_t offset = block->spans[i].offset;
        if (offset < last->offset || offset - last->offset < last->size)
            return false;
    }
    return true;
}

void doti_seek_span(doti_span_cursor *cursor, const dot_block *block, size_t offset) {
    if (offset < cursor->until)
        return;
    *cursor = (doti_span_cursor){cursor->next, SIZE_MAX, NULL};
    for (; cursor->next < block->span_count; cursor->next++) {
        const dot_span *span = &block->spans[cursor->next];
        if (offset < span->offset) {
            cursor->until = span->offset;
            return;
        }
        if (offset - span->offset < span->size) {
            cursor->span = span;
            if (span->size < SIZE_MAX - span->offset)
                cursor->until = span->offset + span->size;
            return;
        }
    }
}
