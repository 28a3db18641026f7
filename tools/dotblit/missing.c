#include "missing.h"

#include "report.h"
#include "values.h"

void list_missing_codes(const uint32_t *codes, size_t count) {
    fprintf(stderr, "dotblit: no glyph for %zu character%s:", count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count && i < MAX_CODES_LISTED; i++) {
        fputs(i ? ", " : " ", stderr);
        print_code(stderr, codes[i]);
    }
    if (count > MAX_CODES_LISTED)
        fprintf(stderr, " and %zu more", count - MAX_CODES_LISTED);
    putc('\n', stderr);
}

typedef struct code_set {
    uint32_t words[DOT_CODE_INVALID / 32 + 1];
} code_set;

typedef struct missing_list {
    const dot_font *font;     /* the block's own */
    code_set listed, settled; /* the second has those too that the font is known to have */
    uint32_t codes[MAX_CODES_LISTED];
    size_t count;
} missing_list;

static bool set_has(const code_set *set, uint32_t code) {
    return set->words[code / 32] >> code % 32 & 1;
}

static void set_add(code_set *set, uint32_t code) {
    set->words[code / 32] |= UINT32_C(1) << code % 32;
}

static void note_need(void *context, uint32_t code, bool missing) {
    missing_list *list = context;
    if (!missing || code > DOT_CODE_INVALID || set_has(&list->listed, code))
        return;
    set_add(&list->listed, code);
    set_add(&list->settled, code);
    if (list->count++ < MAX_CODES_LISTED)
        list->codes[list->count - 1] = code;
}

/* Whether shaping these would list no more. */
static bool are_settled(missing_list *list, const uint32_t *codes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (set_has(&list->settled, codes[i]))
            continue;
        dot_glyph glyph;
        if (!dot_font_glyph(list->font, codes[i], &glyph))
            return false;
        set_add(&list->settled, codes[i]);
    }
    return true;
}

static bool is_never_a_mark(uint32_t code) {
    return code < 0x300 || (code >= 0x4E00 && code <= 0x9FFF);
}

/* Whether a character is missing can depend on its neighbours, which only shaping tells. That is
 * slow, and so kept for the stretches that hold a code in doubt. */
static void note_in_own_font(missing_list *list, dot_text text) {
    const uint8_t *next = text.bytes, *end = next + text.size, *stretch = next;
    bool settled = true;
    for (uint32_t last = 0; stretch < end;) {
        const uint8_t *start = next;
        uint32_t codes[256];
        const size_t count =
            next < end ? text.encoding->decode(&next, end, codes, COUNT_OF(codes)) : 0;
        if (count == 0 || last == '\n' || is_never_a_mark(codes[0])) {
            if (!settled)
                dot_text_needs(list->font,
                               dot_text_of(stretch, (size_t)(start - stretch), text.encoding),
                               note_need, list);
            stretch = start;
            settled = true;
        }
        settled = settled && are_settled(list, codes, count);
        last = count ? codes[count - 1] : 0;
    }
}

static dot_text part_of(dot_text text, size_t start, size_t end) {
    return dot_text_of((const char *)text.bytes + start, end - start, text.encoding);
}

void list_missing_in_block(const dot_block *block) {
    missing_list list = {.font = block->style.font};
    for (const char *blank = " \t\n"; *blank; blank++)
        set_add(&list.settled, (uint32_t)*blank);
    size_t done = 0;
    for (size_t i = 0; i < block->span_count; i++) {
        const dot_span *span = &block->spans[i];
        if (!span->font && !span->icon)
            continue;
        note_in_own_font(&list, part_of(block->text, done, span->offset));
        done = span->offset + span->size;
        if (!span->icon)
            dot_text_needs(span->font, part_of(block->text, span->offset, done), note_need, &list);
    }
    note_in_own_font(&list, part_of(block->text, done, block->text.size));
    const dot_ruby *ruby = block->ruby;
    for (size_t i = 0; ruby && i < ruby->count; i++)
        dot_text_needs(ruby->font ? ruby->font : block->style.font, ruby->readings[i].text,
                       note_need, &list);
    if (list.count)
        list_missing_codes(list.codes, list.count);
}

void list_missing(const dot_font *font, dot_text text) {
    list_missing_in_block(&(dot_block){.text = text, .style = {.font = font}});
}
