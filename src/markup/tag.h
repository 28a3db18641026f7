/* Reads one tag of markup. */
#ifndef DOTI_MARKUP_TAG_H
#define DOTI_MARKUP_TAG_H

#include <dotblit/markup.h>

typedef enum doti_tag_kind {
    DOTI_TAG_COLOR,
    DOTI_TAG_BACKGROUND,
    DOTI_TAG_FONT,
    DOTI_TAG_UNDERLINE,
    DOTI_TAG_ICON,
    DOTI_TAG_RUBY
} doti_tag_kind;

typedef struct doti_tag {
    doti_tag_kind kind;
    bool closes;
    union {
        dot_color color;
        const dot_font *font;
        const dot_icon *icon;
    } value;
} doti_tag;

/* Takes a tag off `rest`, which starts just after its opening bracket, and looks up any name in it.
 * A reading is left in `rest`. Returns NULL, or a phrase that says what is wrong. */
const char *doti_read_tag(const dot_markup *markup, dot_text *rest, doti_tag *tag);

#endif
