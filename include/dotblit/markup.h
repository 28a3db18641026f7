/* Markup is text with tags, which become a block's spans:
 *
 *     const dot_markup_name names[] = {{"big", &dot_font_song24, NULL}, {0}};
 *     char bytes[256];
 *     dot_span spans[16];
 *     dot_markup markup = dot_markup_into(bytes, sizeof bytes, spans, 16);
 *     markup.names = names;
 *     dot_markup_parse(&markup, dot_utf8("[font=big]Halt![/font] Pay 5 coins."), &block);
 *
 * The tags are [color=RRGGBB], [background=RRGGBB], [font=NAME], [u] and [ruby=TEXT], each closed
 * like [/color]; and [icon=NAME]. [[ is a bracket. No other call ever takes text as markup. */
#ifndef DOTBLIT_MARKUP_H
#define DOTBLIT_MARKUP_H

#include "block.h"
#include "ruby.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most tags that may be open at once. */
#define DOT_MAX_OPEN_TAGS 16

/* A font or an icon that tags may name. */
typedef struct dot_markup_name {
    const char *name; /* in UTF-8, whatever the markup's encoding */
    const dot_font *font;
    const dot_icon *icon;
} dot_markup_name;

/* The memory to parse into, what names mean, and how the last parse went. */
typedef struct dot_markup {
    void *bytes; /* for the text without its tags, and readings: never more than the source has */
    size_t byte_capacity;
    dot_span *spans; /* two for each tag are always enough */
    size_t span_capacity;

    const dot_markup_name *names; /* NULL, or a list that ends with {0} */
    /* Unless NULL, these are asked for the names that the list lacks, and return NULL to refuse. */
    const dot_font *(*find_font)(void *context, dot_text name);
    const dot_icon *(*find_icon)(void *context, dot_text name);
    void *context;

    /* Set by dot_markup_allow_ruby. */
    const struct dot_ruby_reader *ruby_reader;
    dot_ruby *ruby;
    dot_reading *readings; /* one for each [ruby] */
    size_t reading_capacity;

    /* Set by dot_markup_parse. After DOT_NO_ROOM, the counts are the capacities that it needs. */
    size_t byte_count, span_count, reading_count;
    const char *fault;   /* a phrase for people, or NULL */
    size_t fault_offset; /* in bytes, from the start of the source */
} dot_markup;

/* A dot_markup that parses into these buffers, and knows no names yet. Either buffer may be NULL
 * with a capacity of 0, to learn the counts. */
dot_markup dot_markup_into(void *bytes, size_t byte_capacity, dot_span *spans,
                           size_t span_capacity);

/* Allows the tag [ruby=TEXT]. Without this call that is an error, and its code is not linked. Pass
 * a `ruby` from dot_ruby_init, with a font and no readings, and room for `capacity` readings. Each
 * parse fills those, and points the block to `ruby`. With NULL `readings`, a parse only counts
 * them. */
void dot_markup_allow_ruby(dot_markup *markup, dot_ruby *ruby, dot_reading *readings,
                           size_t capacity);

/* Sets a block's text, spans and ruby from `source`, in any encoding, and its `start` to 0. The
 * block then borrows the markup's buffers, which must not overlap the source. After a failure the
 * block shows the source as it is, tags and all, and the markup's `fault` says what is wrong:
 *
 *     DOT_BAD_ARGUMENT  a tag is unknown, malformed or not closed, or names nothing
 *     DOT_BAD_TEXT      the source is not valid in its encoding
 *     DOT_TOO_LARGE     more than DOT_MAX_OPEN_TAGS are open
 *     DOT_NO_ROOM       a buffer is too small */
dot_status dot_markup_parse(dot_markup *markup, dot_text source, dot_block *block);

/* Escapes text, such as a player's name, so that markup of the same encoding shows it as it is. It
 * goes into `capacity` bytes at `into`, with brackets doubled, and without any BOM or bytes that
 * are not valid. As snprintf does, this ends the copy with a zero byte, and returns the size of the
 * whole without that. Twice the text's size and 1 is always room enough; in less, the copy stops at
 * a whole character. */
size_t dot_markup_quote(char *into, size_t capacity, dot_text text);

#ifdef __cplusplus
}
#endif

#endif
