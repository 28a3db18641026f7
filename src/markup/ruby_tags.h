/* Turns [ruby] tags into readings. The parser reaches this through a pointer, so that markup
 * without ruby does not link it. */
#ifndef DOTI_MARKUP_RUBY_TAGS_H
#define DOTI_MARKUP_RUBY_TAGS_H

#include <dotblit/markup.h>

/* What a parse keeps of ruby. It starts as zeros. */
typedef struct doti_ruby_tags {
    dot_reading open;  /* its text has an encoding only while the tag is open */
    size_t tag_offset; /* of that tag in the source */
    size_t bytes;      /* of all readings so far, which fill the markup's buffer from its end */
} doti_ruby_tags;

struct dot_ruby_reader {
    /* Acts on a closing tag, or takes an opening one's value and its end off `rest`. Returns NULL,
     * or a phrase that says what is wrong. */
    const char *(*follow)(dot_markup *markup, doti_ruby_tags *tags, dot_text *rest, bool closes);
};

#endif
