/* The file is markup in any encoding, and then a name to quote. */
#include "fuzz/fuzz.h"

#include <dotblit/markup.h>

/* Parses into buffers of just the size that a first pass asks for, and lays the result out. */
static dot_status parse_markup(dot_text source, size_t *byte_count, size_t *span_count) {
    static uint32_t pixels[4];
    dot_surface image;
    dot_icon icon;
    dot_surface_init(&image, pixels, 2, 2, 8, DOT_ARGB8888);
    dot_icon_init(&icon, &image, dot_surface_bounds(&image));
    const dot_markup_name names[] = {{"big", &dot_font_song24, NULL}, {"coin", NULL, &icon}, {0}};
    const dot_style style = dot_style_default(&dot_font_song16);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, 90, 90}, source);
    dot_markup markup = {.names = names};
    dot_ruby ruby;
    dot_ruby_init(&ruby, NULL, NULL, 0);
    dot_markup_allow_ruby(&markup, &ruby, NULL, 0);
    block.writing = source.size % 2 ? DOT_COLUMNS : NULL;
    dot_status status = dot_markup_parse(&markup, source, &block);
    if (status == DOT_NO_ROOM) {
        REQUIRE(markup.byte_count > 0 && markup.byte_count <= source.size);
        markup.bytes = malloc(markup.byte_capacity = markup.byte_count);
        markup.span_capacity = markup.span_count;
        markup.spans = markup.span_count ? malloc(markup.span_count * sizeof(dot_span)) : NULL;
        const size_t count = markup.reading_count;
        dot_markup_allow_ruby(&markup, &ruby, count ? malloc(count * sizeof(dot_reading)) : NULL,
                              count);
        status = dot_markup_parse(&markup, source, &block);
        const dot_status laid = dot_measure_block(&block).status;
        REQUIRE(status == DOT_OK && (laid == DOT_OK || laid == DOT_TOO_LARGE));
        REQUIRE(dot_ruby_init(&ruby, NULL, markup.readings, count) == DOT_OK);
    }
    REQUIRE(status == DOT_OK ? !markup.fault : markup.fault && markup.fault_offset < source.size);
    *byte_count = markup.byte_count;
    *span_count = markup.span_count;
    free(markup.bytes);
    free(markup.spans);
    free(markup.readings);
    return status;
}

void fuzz_markup(fuzz_input *input) {
    const dot_text text = dot_text_of(input->file, input->size, choose_encoding(input));
    size_t byte_count, span_count;
    parse_markup(text, &byte_count, &span_count);

    const size_t size = dot_markup_quote(NULL, 0, text);
    char *quoted = malloc(size + 1);
    REQUIRE(quoted && size <= text.size * 2 && dot_markup_quote(quoted, size + 1, text) == size);
    REQUIRE(parse_markup(dot_text_of(quoted, size, text.encoding), &byte_count, &span_count) ==
            DOT_OK);
    REQUIRE(span_count == 0 && byte_count <= text.size);
    free(quoted);
}
