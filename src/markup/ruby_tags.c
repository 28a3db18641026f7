#include "markup/ruby_tags.h"

#include "base/compiler.h"

#include <dotblit/encodings.h>

/* Takes a reading and its closing bracket off `rest`, with one of each doubled bracket. It is
 * copied to `into` unless that is NULL, and *size counts its bytes. */
static const char *take_reading(dot_text *rest, uint8_t *into, size_t *size) {
    uint32_t code, second;
    for (dot_text from = *rest; dot_text_next(rest, &code) && code != '\n'; from = *rest) {
        const size_t bytes = from.size - rest->size;
        dot_text after = *rest;
        if (code == '[' || code == ']') {
            if (!dot_text_next(&after, &second) || second != code)
                return code == ']' ? NULL : "write [[ for a bracket in a reading";
            *rest = after;
        }
        if (into)
            doti_memcpy(into + *size, from.bytes, bytes);
        *size += bytes;
    }
    return "the tag has no ]; write [[ for a bracket";
}

static const char *open_ruby_tag(dot_markup *markup, doti_ruby_tags *tags, dot_text *rest) {
    if (tags->open.text.encoding)
        return "a reading's base cannot have another reading";
    dot_text again = *rest;
    size_t size = 0, copied = 0;
    const char *fault = take_reading(rest, NULL, &size);
    if (fault || size == 0)
        return fault ? fault : "the tag needs = and a value";
    tags->bytes += size;
    uint8_t *into = tags->bytes <= markup->byte_capacity
                        ? (uint8_t *)markup->bytes + (markup->byte_capacity - tags->bytes)
                        : NULL;
    take_reading(&again, into, &copied);
    tags->open = (dot_reading){markup->byte_count, 0, dot_text_of(into, size, rest->encoding)};
    return NULL;
}

static const char *follow_ruby_tag(dot_markup *markup, doti_ruby_tags *tags, dot_text *rest,
                                   bool closes) {
    if (!closes)
        return open_ruby_tag(markup, tags, rest);
    if (!tags->open.text.encoding)
        return "no such tag is open";
    tags->open.size = markup->byte_count - tags->open.offset;
    if (tags->open.size == 0)
        return "a reading needs text to stand over";
    if (markup->reading_count++ < markup->reading_capacity)
        markup->readings[markup->reading_count - 1] = tags->open;
    tags->open.text.encoding = NULL;
    return NULL;
}

void dot_markup_allow_ruby(dot_markup *markup, dot_ruby *ruby, dot_reading *readings,
                           size_t capacity) {
    static const struct dot_ruby_reader reader = {follow_ruby_tag};
    if (!markup)
        return;
    markup->ruby = ruby;
    markup->ruby_reader = ruby ? &reader : NULL;
    markup->readings = readings;
    markup->reading_capacity = readings ? capacity : 0;
}
