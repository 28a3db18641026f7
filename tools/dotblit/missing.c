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

void list_missing(const dot_font *font, dot_text text) {
    /* White space needs no glyph. */
    uint8_t seen[DOT_CODE_INVALID / 8 + 1] = {['\n' / 8] = 1 << '\n' % 8 | 1 << '\t' % 8,
                                              [' ' / 8] = 1 << ' ' % 8};
    uint32_t batch[256], missing[MAX_CODES_LISTED];
    size_t count = 0;
    text = dot_text_skip_bom(text);
    for (const uint8_t *next = text.bytes, *end = next + text.size; next < end;) {
        const size_t decoded = text.encoding->decode(&next, end, batch, COUNT_OF(batch));
        for (size_t i = 0; i < decoded; i++) {
            const uint32_t code = batch[i];
            if (seen[code / 8] >> code % 8 & 1)
                continue;
            seen[code / 8] |= (uint8_t)(1 << code % 8);
            dot_glyph glyph;
            if (!dot_font_glyph(font, code, &glyph) && count++ < MAX_CODES_LISTED)
                missing[count - 1] = code;
        }
    }
    if (count)
        list_missing_codes(missing, count);
}
