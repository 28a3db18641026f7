/* Sets of characters: ranges, and the named sets. */
#include "base/compiler.h"
#include "io/error.h"
#include "io/slice.h"

uint32_t dot_charset_next(const dot_charset *set, uint32_t code) {
    for (; set && code < DOT_CHARSET_END; code = (code | 31) + 1)
        if (set->bits[code / 32] >> code % 32)
            return code + (uint32_t)dot_first_slot(set->bits[code / 32] >> code % 32);
    return DOT_CHARSET_END;
}

static bool is_drawn(uint32_t code) {
    return code >= 0x20 && (code < 0x7F || code >= 0xA0) && (code < 0xD800 || code > 0xDFFF);
}

void dot_charset_add_range(dot_charset *set, uint32_t first, uint32_t last) {
    for (uint32_t code = first; set && code <= last && code < DOT_CHARSET_END; code++)
        set->bits[code / 32] |= (uint32_t)is_drawn(code) << code % 32;
}

/* Codes of an encoding, of one or two bytes, that belong to one or two named sets. */
typedef struct named_range {
    const char *name, *part;
    const dot_encoding *encoding;
    uint16_t first, last;
} named_range;

#define GB_SYMBOLS(first, last)                                                                    \
    { "gb2312", "gb2312-symbols", &dot_encoding_gbk, first, last }
static const named_range named_ranges[] = {
    {"ascii", "latin1", &dot_encoding_latin1, 0x20, 0x7E},
    {"latin1", "", &dot_encoding_latin1, 0xA0, 0xFF},
    {"digits", "", &dot_encoding_latin1, '0', '9'},
    {"cp437", "", &dot_encoding_cp437, 0x01, 0xFF},
    /* The pictures of tab, LF and CR, which text cannot reach. */
    {"cp437", "", &dot_encoding_utf16be, 0x25CB, 0x25CB},
    {"cp437", "", &dot_encoding_utf16be, 0x25D9, 0x25D9},
    {"cp437", "", &dot_encoding_utf16be, 0x266A, 0x266A},
    {"cp866", "", &dot_encoding_cp866, 0x20, 0xFF},
    {"cp1251", "", &dot_encoding_cp1251, 0x20, 0xFF},
    {"cp1252", "", &dot_encoding_cp1252, 0x20, 0xFF},
    {"jisx0208", "", &dot_encoding_shift_jis, 0x8140, 0x84BE},
    {"jisx0208", "", &dot_encoding_shift_jis, 0x889F, 0x9FFC},
    {"jisx0208", "", &dot_encoding_shift_jis, 0xE040, 0xEAA4},
    {"ksx1001", "", &dot_encoding_euc_kr, 0xA1A1, 0xA2E5},
    {"ksx1001", "", &dot_encoding_euc_kr, 0xA3A1, 0xACF1},
    {"ksx1001", "ksx1001-hangul", &dot_encoding_euc_kr, 0xB0A1, 0xC8FE},
    {"ksx1001", "", &dot_encoding_euc_kr, 0xCAA1, 0xFDFE},
    GB_SYMBOLS(0xA1A1, 0xA1FE),
    GB_SYMBOLS(0xA2B1, 0xA2E2),
    GB_SYMBOLS(0xA2E5, 0xA2EE),
    GB_SYMBOLS(0xA2F1, 0xA2FC),
    GB_SYMBOLS(0xA3A1, 0xA4F3),
    GB_SYMBOLS(0xA5A1, 0xA5F6),
    GB_SYMBOLS(0xA6A1, 0xA6B8),
    GB_SYMBOLS(0xA6C1, 0xA6D8),
    GB_SYMBOLS(0xA7A1, 0xA7C1),
    GB_SYMBOLS(0xA7D1, 0xA7F1),
    GB_SYMBOLS(0xA8A1, 0xA8BA),
    GB_SYMBOLS(0xA8C5, 0xA8E9),
    GB_SYMBOLS(0xA9A4, 0xA9EF),
    {"gb2312", "gb2312-1", &dot_encoding_gbk, 0xB0A1, 0xD7F9},
    {"gb2312", "gb2312-2", &dot_encoding_gbk, 0xD8A1, 0xF7FE},
};

static void add_named_range(dot_charset *set, const named_range *range) {
    for (uint32_t own = range->first; own <= range->last; own++) {
        const uint8_t bytes[] = {(uint8_t)(own >> 8), (uint8_t)own};
        const size_t size = bytes[0] ? 2 : 1;
        dot_text text = dot_text_of(bytes + 2 - size, size, range->encoding);
        uint32_t code;
        const bool euc =
            range->encoding == &dot_encoding_gbk || range->encoding == &dot_encoding_euc_kr;
        const bool gap = euc && (bytes[1] < 0xA1 || bytes[1] > 0xFE);
        if (!gap && dot_text_next(&text, &code))
            dot_charset_add_range(set, code, code);
    }
}

bool dot_charset_add_named(dot_charset *set, const char *name, dot_error *error) {
    if (!set || !name)
        return doti_fail_status(error, DOT_BAD_ARGUMENT, NULL);
    bool known = false;
    for (size_t i = 0; *name && i < DOTI_COUNT(named_ranges); i++)
        if (doti_slice_is(doti_slice_of(name), named_ranges[i].name) ||
            doti_slice_is(doti_slice_of(name), named_ranges[i].part)) {
            add_named_range(set, &named_ranges[i]);
            known = true;
        }
    return known || doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE,
                              "there is no set '%s': use one of " DOT_CHARSET_NAMES, name);
}
