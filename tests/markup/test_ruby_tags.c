/* What [ruby] turns into. */
#include "support/suite.h"

#include <dotblit/dotblit.h>
#include <stdio.h>
#include <string.h>

static char bytes[64];
static dot_span spans[4];
static dot_reading readings[4];
static dot_ruby ruby;
static dot_markup markup;
static dot_block block;

static dot_status parse_into(dot_text source, size_t byte_capacity, size_t reading_capacity) {
    markup = dot_markup_into(bytes, byte_capacity, spans, 4);
    dot_ruby_init(&ruby, &dot_font_ascii16, NULL, 0);
    dot_markup_allow_ruby(&markup, &ruby, readings, reading_capacity);
    return dot_markup_parse(&markup, source, &block);
}

/* The block's text, with each base as <BASE:READING>. */
static const char *described(dot_text source) {
    static char text[256];
    ck_assert_int_eq(parse_into(source, sizeof bytes, 4), DOT_OK);
    char *end = text;
    size_t at = 0;
    for (size_t i = 0; block.ruby && i < block.ruby->count; i++) {
        const dot_reading *reading = &block.ruby->readings[i];
        ck_assert_ptr_eq(reading->text.encoding, source.encoding);
        end += sprintf(end, "%.*s<%.*s:%.*s>", (int)(reading->offset - at), bytes + at,
                       (int)reading->size, bytes + reading->offset, (int)reading->text.size,
                       (const char *)reading->text.bytes);
        at = reading->offset + reading->size;
    }
    sprintf(end, "%.*s", (int)(block.text.size - at), bytes + at);
    return text;
}

START_TEST(tags_become_readings) {
    ck_assert_str_eq(described(dot_utf8("a[ruby=mā]妈[/ruby][RUBY=mā]妈[/Ruby]b")),
                     "a<妈:mā><妈:mā>b");
    ck_assert(block.span_count == 0 && block.ruby->font == &dot_font_ascii16);
    ck_assert_str_eq(described(dot_utf8("[u]a[ruby=x=y z]b[/u]c[/ruby]")), "a<bc:x=y z>");
    ck_assert(block.span_count == 1 && spans[0].size == 2);
    ck_assert_str_eq(described(dot_utf8("[ruby=[[a]]]b[[[/ruby]")), "<b[:[a]>");
    /* These two characters end in the bytes of [ and ]. */
    ck_assert_str_eq(described(dot_shift_jis("[ruby=\x81[\x83]]a[/ruby]")), "<a:\x81[\x83]>");
    ck_assert_str_eq(described(dot_utf8("plain")), "plain");
    ck_assert_ptr_null(block.ruby);
}

START_TEST(a_fault_has_a_place_and_a_cause) {
    static const struct {
        const char *source;
        size_t offset;
        const char *cause;
    } cases[] = {{"a[ruby=x]b", 1, "never closed"},
                 {"a[/ruby]", 1, "is open"},
                 {"[ruby=x]a[ruby=y]b[/ruby][/ruby]", 9, "another reading"},
                 {"[ruby=x][/ruby]", 8, "needs text"},
                 {"[ruby=]a[/ruby]", 0, "needs ="},
                 {"[ruby]a[/ruby]", 0, "needs ="},
                 {"[ruby=x]a[/ruby=x]", 9, "no value"},
                 {"[ruby=x[u]y]a[/ruby]", 0, "write [["},
                 {"[ruby=x]]\ny]a[/ruby]", 0, "no ]"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        block.ruby = &ruby;
        ck_assert_int_eq(parse_into(dot_utf8(cases[i].source), sizeof bytes, 4), DOT_BAD_ARGUMENT);
        ck_assert_uint_eq(markup.fault_offset, cases[i].offset);
        ck_assert_msg(strstr(markup.fault, cases[i].cause), "%s", markup.fault);
        ck_assert_ptr_null(block.ruby);
    }
    markup = dot_markup_into(bytes, sizeof bytes, spans, 4);
    ck_assert_int_eq(dot_markup_parse(&markup, dot_utf8("[ruby=x]a[/ruby]"), &block),
                     DOT_BAD_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(markup.fault, "no ruby"));
}

START_TEST(it_says_how_much_room_it_needs) {
    const dot_text source = dot_utf8("[ruby=xy]a[/ruby][ruby=z]b[/ruby]");
    for (size_t capacity = 0; capacity < 5; capacity++) {
        bytes[capacity] = '#';
        ck_assert(parse_into(source, capacity, 2) == DOT_NO_ROOM && bytes[capacity] == '#');
        ck_assert(markup.byte_count == 5 && markup.reading_count == 2);
    }
    readings[1].size = 99;
    ck_assert(parse_into(source, 5, 1) == DOT_NO_ROOM && readings[1].size == 99);
    ck_assert_int_eq(parse_into(source, 5, 2), DOT_OK);
    ck_assert(block.text.size == 2 && memcmp(readings[1].text.bytes, "z", 1) == 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, tags_become_readings);
    tcase_add_test(tests, a_fault_has_a_place_and_a_cause);
    tcase_add_test(tests, it_says_how_much_room_it_needs);
    return "ruby tags";
}
