/* A page may start within a paragraph. It looks back only so far, so that paging through a text
 * takes linear time. These are counts of bytes, and multiples of every encoding's unit. */
#include "layout/paragraph.h"

#if DOT_BIDI

#define PARAGRAPH_LOOK_BACK 16384 /* for the paragraph's start */
#define MIXED_LOOK_BACK 64        /* for right-to-left text that may reach into the page */

/* The start of the last line that starts after `from` and no later than `end`, or NULL. */
static const uint8_t *last_line_start(const dot_encoding *encoding, const uint8_t *from,
                                      const uint8_t *end) {
    const uint8_t *start = NULL;
    while (from != end && (from = encoding->skip_line(from, end)) != NULL)
        start = from;
    return start;
}

/* The start of the paragraph in which a page starts, or NULL if it lies too far back. */
static const uint8_t *paragraph_around(const dot_block *block) {
    const uint8_t *text = doti_text_start(block);
    size_t end = block->start;
    for (size_t size = 256; end > 0 && block->start - end < PARAGRAPH_LOOK_BACK;) {
        const size_t from = end > size ? end - size : 0;
        const uint8_t *start = last_line_start(block->text.encoding, text + from, text + end);
        if (start)
            return start;
        end = from;
        size = block->start - end;
    }
    return end == 0 ? text : NULL;
}

static bool holds_right_to_left(const dot_encoding *encoding, const uint8_t *from,
                                const uint8_t *end) {
    while (from != end) {
        uint32_t codes[DOTI_RUN_CAPACITY];
        const size_t count = encoding->decode(&from, end, codes, DOTI_RUN_CAPACITY);
        for (size_t i = 0; i < count; i++)
            if (doti_is_right_to_left(codes[i]))
                return true;
    }
    return false;
}

/* Moves a paragraph's start back from the page's. Returns where to find its first letter: if its
 * own start is out of reach, it takes its direction from the start of the text. */
DOTI_NOINLINE const uint8_t *look_back(const dot_block *block, doti_paragraph *paragraph) {
    const uint8_t *page = paragraph->start, *start = paragraph_around(block);
    paragraph->start = start ? start : page - PARAGRAPH_LOOK_BACK;
    const uint8_t *near =
        page - paragraph->start > MIXED_LOOK_BACK ? page - MIXED_LOOK_BACK : paragraph->start;
    paragraph->mixed = holds_right_to_left(block->text.encoding, near, page);
    return start ? start : doti_text_start(block);
}

void doti_open_paragraph(doti_flow *flow) {
    const dot_block *block = flow->block;
    doti_paragraph *paragraph = &flow->at.paragraph;
    const uint8_t *first = flow->start.next;
    *paragraph = (doti_paragraph){first, block->direction == DOT_DIRECTION_RIGHT_TO_LEFT, 0, 0};
    if (block->direction == DOT_DIRECTION_AS_GIVEN || block->password.on) {
        paragraph->mixed = paragraph->level;
        return;
    }
    if (flow->start.lines == 0 && block->start > 0)
        first = look_back(block, paragraph);
    /* Shaping has seen all of a paragraph that is one line. */
    const bool is_plain =
        first == flow->start.next && flow->line.ends_paragraph && !flow->line.right_to_left;
    if (block->direction == DOT_DIRECTION_AUTO && !is_plain && !doti_in_columns(block))
        paragraph->level = doti_paragraph_level(block->text.encoding, first, doti_text_end(block));
    paragraph->mixed |= paragraph->level;
}

#endif
