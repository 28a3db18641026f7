#include "scene_values.h"

#include "scene.h"

const char *parse_optional_size(const char *text, void *field) {
    optional_size *value = field;
    value->given = true;
    return parse_size(text, &value->size);
}

const char *parse_optional_point(const char *text, void *field) {
    optional_point *value = field;
    value->given = true;
    return parse_point(text, &value->point);
}

const char *parse_optional_color(const char *text, void *field) {
    optional_color *value = field;
    value->given = true;
    return parse_color(text, &value->color);
}

static const char *parse_short(const char *text, int32_t low, int16_t *field) {
    int32_t value = 0;
    const char *expected = parse_range(text, low, INT16_MAX, &value);
    *field = (int16_t)value;
    return expected;
}

const char *parse_offset(const char *text, void *field) {
    return parse_short(text, INT16_MIN, field);
}

const char *parse_length(const char *text, void *field) {
    return parse_short(text, 0, field);
}

const char *parse_reveal(const char *text, void *field) {
    int32_t count = 0;
    const char *expected = parse_count(text, &count);
    *(size_t *)field = (size_t)count;
    return expected;
}

const char *parse_align(const char *text, void *field) {
    int index = 0;
    const char *expected = parse_choice(text, ALIGN_NAMES, &index);
    *(dot_align *)field = (dot_align)index;
    return expected;
}

const char *parse_direction(const char *text, void *field) {
    int index = 0;
    const char *expected = parse_choice(text, DIRECTION_NAMES, &index);
    *(dot_direction *)field = (dot_direction)index;
    return expected;
}

const char *parse_valign(const char *text, void *field) {
    int index = 0;
    const char *expected = parse_choice(text, VALIGN_NAMES, &index);
    *(dot_valign *)field = (dot_valign)index;
    return expected;
}

const char *parse_wrap(const char *text, void *field) {
    int index = 0;
    const char *expected = parse_choice(text, WRAP_NAMES, &index);
    *(optional_wrap *)field = (optional_wrap){true, (dot_wrap)index};
    return expected;
}

const char *parse_overflow(const char *text, void *field) {
    int index = 0;
    const char *expected = parse_choice(text, OVERFLOW_NAMES, &index);
    *(dot_overflow *)field = (dot_overflow)index;
    return expected;
}

/* Reads lengths between commas, and returns how many; 0 if they are not that, or too many. */
static size_t scan_lengths(const char *text, int16_t *lengths, size_t capacity) {
    size_t count = 0;
    do {
        int32_t length;
        if (count == capacity || !scan_integer(&text, 0, INT16_MAX, &length))
            return 0;
        lengths[count++] = (int16_t)length;
    } while (scan_char(&text, ','));
    return *text ? 0 : count;
}

const char *parse_padding(const char *text, void *field) {
    int16_t sides[4];
    const size_t count = scan_lengths(text, sides, COUNT_OF(sides));
    if (count == 0 || count == 3)
        return "ALL, VERTICAL,HORIZONTAL or TOP,RIGHT,BOTTOM,LEFT in whole pixels";
    *(dot_padding *)field =
        (dot_padding){sides[0], sides[1 % count], sides[2 % count], sides[3 % count]};
    return NULL;
}

const char *parse_tab_stops(const char *text, void *field) {
    tab_list *tabs = field;
    tabs->count = scan_lengths(text, tabs->stops, COUNT_OF(tabs->stops));
    bool valid = tabs->count > 0;
    for (size_t i = 1; i < tabs->count; i++)
        valid = valid && tabs->stops[i - 1] < tabs->stops[i];
    return valid ? NULL : "at most " QUOTED(MAX_TAB_STOPS) " rising positions, such as 64,160";
}

const char *parse_span(const char *text, void *field) {
    span_list *list = field;
    int32_t first, count;
    dot_color color;
    if (!scan_integer(&text, 0, INT32_MAX, &first) || !scan_char(&text, ',') ||
        !scan_integer(&text, 1, INT32_MAX, &count) || !scan_char(&text, ',') ||
        !scan_color(&text, &color) || *text)
        return "FIRST,COUNT,COLOR, such as 0,2,ff5555";
    if (list->count == COUNT_OF(list->spans))
        return "at most " QUOTED(MAX_SPANS) " spans";
    dot_span *span = &list->spans[list->count];
    *span = (dot_span){.offset = (size_t)first, .size = (size_t)count, .color = color};
    if (list->count++ > 0 && span->offset < span[-1].offset + span[-1].size)
        return "a span that starts after the end of the one before";
    return NULL;
}

const char *parse_underline(const char *text, void *field) {
    (void)text;
    dot_underline *underline = field;
    if (underline->thickness == 0)
        underline->thickness = 1;
    return NULL;
}

const char *parse_underline_color(const char *text, void *field) {
    dot_underline *underline = field;
    parse_underline(NULL, underline);
    underline->own_color = true;
    return parse_color(text, &underline->color);
}

const char *parse_gradient(const char *text, void *field) {
    dot_gradient *gradient = field;
    gradient->on = true;
    return parse_color(text, &gradient->bottom);
}

const char *parse_mask(const char *text, void *field) {
    dot_password *password = field;
    dot_text rest = dot_utf8(text);
    password->on = dot_text_next(&rest, &password->mask) && rest.size == 0 &&
                   password->mask != DOT_CODE_INVALID;
    return password->on ? NULL : "one character";
}

/* The second of two names sets the bit, and the first clears it. */
static const char *parse_blend_bit(const char *text, const char *names, dot_blend bit,
                                   dot_blend *blend) {
    int index = 0;
    const char *expected = parse_choice(text, names, &index);
    *blend = (dot_blend)(index ? *blend | bit : *blend & ~bit);
    return expected;
}

const char *parse_blend(const char *text, void *field) {
    return parse_blend_bit(text, "alpha, add", DOT_BLEND_ADD, field);
}

const char *parse_color_mode(const char *text, void *field) {
    return parse_blend_bit(text, "multiply, add", DOT_BLEND_COLOR_ADD, field);
}
