#include "support/mixed_text.h"

#include "base/compiler.h"

#include <dotblit/custom_font.h>

#define PICK(random, codes) ((codes)[random_in(random, 0, DOTI_COUNT(codes) - 1)])

static uint32_t random_letter(rng *random, int32_t script) {
    /* Those that join on both sides, on one and on none, with lam, the alefs and Persian's. */
    static const uint32_t arabic[] = {0x628, 0x633, 0x639, 0x645, 0x647, 0x64A, 0x644, 0x644,
                                      0x627, 0x627, 0x622, 0x623, 0x625, 0x62F, 0x648, 0x629,
                                      0x621, 0x649, 0x67E, 0x686, 0x698, 0x6A9, 0x6AF, 0x6CC};
    const uint32_t place = random_in(random, 0, 20);
    return script == 0 ? 'a' + place : script == 1 ? 0x5D0 + place : PICK(random, arabic);
}

static uint32_t random_other(rng *random, mixed_kind kind) {
    static const uint32_t prose[] = {'1', '2', '3', '4',   '5',   0x661, 0x662,  0x6F3,  ',',
                                     '.', ':', '-', '+',   '%',   '$',   '!',    '"',    '(',
                                     ')', '(', ')', '[',   ']',   '<',   0xAB,   0x300A, 0x300B,
                                     ' ', ' ', ' ', 0x60C, 0x61F, 0x3C3, 0x4E2D, 0x2264};
    static const uint32_t marked[] = {0x64E, 0x651, 0x640, 0x200C, 0x200D, 0x200E, 0x200F, '\t'};
    static const uint32_t controls[] = {0x202A, 0x202B, 0x202C, 0x202C, 0x202D, 0x202E,
                                        0x2066, 0x2067, 0x2068, 0x2069, 0x2069, 0x2069};
    if (kind == MIXED_PROSE || !one_in(random, 3))
        return PICK(random, prose);
    return kind == MIXED_MARKED ? PICK(random, marked) : PICK(random, controls);
}

void mixed_text_init(mixed_text *made, rng *random, mixed_kind kind, size_t most) {
    const int32_t scripts = kind == MIXED_CONTROLS ? 2 : 3, others = random_in(random, 3, 12);
    int32_t script = random_in(random, 0, scripts - 1);
    made->count = random_in(random, 1, (int32_t)most);
    made->text = dot_text_of(made->bytes, 0, &dot_encoding_utf8);
    for (size_t i = 0; i < made->count; i++) {
        if (one_in(random, 12))
            script = random_in(random, 0, scripts - 1);
        made->codes[i] = one_in(random, 150)      ? '\n'
                         : one_in(random, 7)      ? ' '
                         : one_in(random, others) ? random_other(random, kind)
                                                  : random_letter(random, script);
        made->text.size += dot_code_to_utf8(made->codes[i], made->bytes + made->text.size);
    }
}

static void find_noise(const dot_font *font, dot_lookup *lookup) {
    static uint8_t noise[0x10000 + 16];
    const noise_font *self = (const noise_font *)font;
    if (!noise[0]) {
        rng random = {1};
        for (size_t i = 0; i < sizeof noise; i++)
            noise[i] = random_bits(&random) & 0x7F;
        noise[0] = 1;
    }
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const uint32_t code = lookup->codes[slot];
        if (code < ' ' || code > 0xFFFF ||
            (code >= self->first_lacked && code <= self->last_lacked))
            continue;
        lookup->glyphs[slot] = (dot_glyph){&noise[code], font, code, 0, -12, 8, 16, 8, 1};
        lookup->wanted ^= (dot_slots)1 << slot;
    }
}

noise_font noise_font_lacking(uint32_t first, uint32_t last) {
    const dot_font font = {.metrics = {16, 12, -12, 4, 8, 1, false, true},
                           .find = find_noise,
                           .stamp = first ^ last << 16};
    return (noise_font){font, first, last};
}
