/* BMFont's text form: on each line a tag, then key=value pairs. */
#include "io/load/bmfont/bmfont.h"

#define MAX_TITLE_LINES 8

/* People put a title above the tags, with or without the mark of a comment. */
bool doti_is_bmfont_text(const doti_buffer *file) {
    doti_slice line = doti_first_line(file);
    if (doti_bmfont_is_tag(doti_take_word(&line, ' '))) {
        doti_take_word(&line, '=');
        return line.start == line.end || doti_take_letter(&line, '=');
    }
    doti_lines lines = doti_lines_of(file);
    while (lines.number <= MAX_TITLE_LINES && doti_take_line(&lines, &line))
        if (doti_slice_starts(line, "info face="))
            return true;
    return false;
}

/* There are no escapes, so the closing quote is the last of several: letter=""". */
static doti_slice take_quoted(doti_slice *rest) {
    const char *start = rest->start, *close = memchr(start, '"', doti_slice_size(*rest));
    while (close && close + 1 < rest->end && close[1] == '"')
        close++;
    rest->start = close ? close + 1 : rest->end;
    return (doti_slice){start, close ? close : rest->end};
}

static doti_slice take_value(doti_slice *rest) {
    const bool spaced = rest->start < rest->end && doti_is_blank(*rest->start);
    if (doti_take_letter(rest, '"'))
        return take_quoted(rest);
    if (spaced) {
        /* In `charset= unicode=1`, what follows is the next key. */
        doti_slice ahead = *rest;
        doti_take_word(&ahead, '=');
        if (doti_take_letter(&ahead, '='))
            return (doti_slice){rest->start, rest->start};
    }
    /* A comment may follow a number with no space. */
    const bool number = rest->start < rest->end && strchr("-0123456789", *rest->start);
    return doti_take_word(rest, number ? '#' : ' ');
}

static bool read_line(doti_bmfont *font, doti_slice line, size_t number) {
    doti_bmfont_begin(font, doti_take_word(&line, ' '), number);
    while (font->tag && line.start < line.end && !doti_take_letter(&line, '#')) {
        const doti_slice key = doti_take_word(&line, '=');
        if (doti_take_letter(&line, '='))
            doti_bmfont_attribute(font, key, take_value(&line));
    }
    return doti_bmfont_end(font);
}

dot_font *doti_load_bmfont_text(doti_source *source) {
    doti_bmfont font = {.draft = {.source = source, .format = "BMFont text"}};
    doti_lines lines = doti_lines_of(&source->file);
    bool listed = true;
    for (doti_slice line; listed && doti_take_line(&lines, &line);)
        listed = read_line(&font, line, lines.number);
    return doti_bmfont_finish(&font, listed);
}
