/* Copies the text between tags, and flattens the tags that are open over each piece into a span. */
#include "base/compiler.h"
#include "markup/ruby_tags.h"
#include "markup/tag.h"

#include <dotblit/encodings.h>

typedef struct markup_parser {
    dot_markup *markup;
    dot_text source, rest;
    struct {
        doti_tag tag;
        size_t offset;
    } open[DOT_MAX_OPEN_TAGS]; /* the innermost last */
    size_t depth;
    dot_span last; /* a copy of the last span, which the caller's buffer may not have held */
    doti_ruby_tags ruby;
} markup_parser;

dot_markup dot_markup_into(void *bytes, size_t byte_capacity, dot_span *spans,
                           size_t span_capacity) {
    return (dot_markup){.bytes = bytes,
                        .byte_capacity = byte_capacity,
                        .spans = spans,
                        .span_capacity = span_capacity};
}

static dot_status refuse_markup(dot_markup *markup, dot_status status, size_t offset,
                                const char *fault) {
    markup->fault = fault;
    markup->fault_offset = offset;
    return status;
}

static dot_span span_of_open_tags(const markup_parser *parser) {
    dot_span span = {0};
    for (size_t i = 0; i < parser->depth; i++) {
        const doti_tag *tag = &parser->open[i].tag;
        if (tag->kind == DOTI_TAG_COLOR)
            span.color = tag->value.color;
        else if (tag->kind == DOTI_TAG_BACKGROUND)
            span.background = tag->value.color;
        else if (tag->kind == DOTI_TAG_FONT)
            span.font = tag->value.font;
        else
            span.underline = true;
    }
    return span;
}

static bool span_continues(const dot_span *last, const dot_span *next) {
    return last->offset + last->size == next->offset && !last->icon && !next->icon &&
           last->color == next->color && last->background == next->background &&
           last->font == next->font && last->underline == next->underline;
}

/* Adds the source's bytes from `start` to `end`, as text or as what an icon stands in for. */
static void add_markup_text(markup_parser *parser, size_t start, size_t end, const dot_icon *icon) {
    dot_markup *markup = parser->markup;
    const size_t offset = markup->byte_count, size = end - start;
    if (size == 0)
        return;
    markup->byte_count += size;
    if (markup->byte_count <= markup->byte_capacity)
        doti_memcpy((uint8_t *)markup->bytes + offset,
                    (const uint8_t *)parser->source.bytes + start, size);
    if (parser->depth == 0 && !icon)
        return;
    dot_span span = span_of_open_tags(parser);
    span.offset = offset;
    span.size = size;
    span.icon = icon;
    if (span_continues(&parser->last, &span)) {
        parser->last.size += size;
    } else {
        parser->last = span;
        markup->span_count++;
    }
    if (markup->span_count <= markup->span_capacity)
        markup->spans[markup->span_count - 1] = parser->last;
}

/* Closes the innermost tag of a kind. Those of other kinds within it stay open. */
static bool close_markup_tag(markup_parser *parser, doti_tag_kind kind) {
    size_t above = parser->depth;
    while (above > 0 && parser->open[above - 1].tag.kind != kind)
        above--;
    if (above == 0)
        return false;
    for (; above < parser->depth; above++)
        parser->open[above - 1] = parser->open[above];
    parser->depth--;
    return true;
}

static size_t markup_offset(const markup_parser *parser) {
    return parser->source.size - parser->rest.size;
}

/* Acts on what follows the bracket at `offset`, which has just been read. */
static dot_status follow_bracket(markup_parser *parser, size_t offset) {
    dot_markup *markup = parser->markup;
    const size_t bracket_end = markup_offset(parser);
    dot_text after = parser->rest;
    uint32_t code;
    if (dot_text_next(&after, &code) && code == '[') {
        parser->rest = after;
        add_markup_text(parser, offset, bracket_end, NULL);
        return DOT_OK;
    }
    doti_tag tag;
    const char *fault = doti_read_tag(markup, &parser->rest, &tag);
    if (!fault && tag.kind == DOTI_TAG_RUBY)
        fault = markup->ruby_reader
                    ? markup->ruby_reader->follow(markup, &parser->ruby, &parser->rest, tag.closes)
                    : "this program has no ruby";
    if (fault)
        return refuse_markup(markup, DOT_BAD_ARGUMENT, offset, fault);
    if (tag.kind == DOTI_TAG_RUBY) {
        parser->ruby.tag_offset = offset;
    } else if (tag.closes) {
        if (!close_markup_tag(parser, tag.kind))
            return refuse_markup(markup, DOT_BAD_ARGUMENT, offset, "no such tag is open");
    } else if (tag.kind == DOTI_TAG_ICON) {
        /* It needs one character to stand in for, and every encoding has the bracket. */
        add_markup_text(parser, offset, bracket_end, tag.value.icon);
    } else if (parser->depth == DOT_MAX_OPEN_TAGS) {
        return refuse_markup(markup, DOT_TOO_LARGE, offset, "too many tags are open at once");
    } else {
        parser->open[parser->depth].tag = tag;
        parser->open[parser->depth++].offset = offset;
    }
    return DOT_OK;
}

/* Text is decoded, since the second byte of a GBK, Big5 or Shift-JIS character may be a bracket. */
static dot_status read_markup(markup_parser *parser) {
    size_t start = markup_offset(parser), at = start;
    for (uint32_t code; dot_text_next(&parser->rest, &code); at = markup_offset(parser)) {
        if (code != '[')
            continue;
        add_markup_text(parser, start, at, NULL);
        const dot_status status = follow_bracket(parser, at);
        if (status != DOT_OK)
            return status;
        start = markup_offset(parser);
    }
    add_markup_text(parser, start, at, NULL);
    if (parser->depth == 0 && !parser->ruby.open.text.encoding)
        return DOT_OK;
    return refuse_markup(parser->markup, DOT_BAD_ARGUMENT,
                         parser->depth > 0 ? parser->open[0].offset : parser->ruby.tag_offset,
                         "the tag is never closed");
}

dot_status dot_markup_parse(dot_markup *markup, dot_text source, dot_block *block) {
    if (!markup || !block)
        return DOT_BAD_ARGUMENT;
    block->text = source;
    block->start = block->span_count = markup->byte_count = markup->span_count = 0;
    markup->reading_count = 0;
    block->ruby = NULL;
    size_t valid;
    dot_status status = dot_text_validate(source, &valid);
    if ((!markup->bytes && markup->byte_capacity) || (!markup->spans && markup->span_capacity))
        status = DOT_BAD_ARGUMENT;
    if (status != DOT_OK)
        return refuse_markup(markup, status, valid, dot_status_message(status));

    markup_parser parser = {.markup = markup, .source = source, .rest = dot_text_skip_bom(source)};
    status = read_markup(&parser);
    if (status != DOT_OK)
        return status;
    markup->byte_count += parser.ruby.bytes;
    if (markup->byte_count > markup->byte_capacity || markup->span_count > markup->span_capacity ||
        markup->reading_count > markup->reading_capacity)
        return refuse_markup(markup, DOT_NO_ROOM, 0, dot_status_message(DOT_NO_ROOM));
    block->text =
        dot_text_of(markup->bytes, markup->byte_count - parser.ruby.bytes, source.encoding);
    if (markup->ruby && (markup->reading_count > 0 || markup->ruby->every_line)) {
        markup->ruby->readings = markup->readings;
        markup->ruby->count = markup->reading_count;
        block->ruby = markup->ruby;
    }
    block->spans = markup->spans;
    block->span_count = markup->span_count;
    markup->fault = NULL;
    markup->fault_offset = 0;
    return DOT_OK;
}

size_t dot_markup_quote(char *into, size_t capacity, dot_text text) {
    size_t size = 0, written = 0;
    capacity = into ? capacity : 0;
    dot_text rest = dot_text_skip_bom(text), from = rest;
    for (uint32_t code; dot_text_next(&rest, &code); from = rest) {
        const size_t bytes = from.size - rest.size;
        size += code == '[' ? bytes * 2 : code == DOT_CODE_INVALID ? 0 : bytes;
        for (; size < capacity && written < size; written += bytes)
            doti_memcpy(into + written, from.bytes, bytes);
    }
    if (capacity > 0)
        into[written] = '\0';
    return size;
}
