/* In the smallest build, a font of the program's own that needs more than it names as its support
 * is reported, and with enough it is drawn rightly. */
#include "board.h"

#include <dotblit/dotblit.h>

typedef enum need {
    NOTHING,
    RENDERING,
    DEPTH,
    KERNING,
    STAND_IN,
    MARKS,
    HIDING,
    GROWTH,
    NEEDS
} need;

/* Each glyph is two pixels, of which the first is set, and has an advance of three. */
typedef struct needy_font {
    dot_font font;
    need needs;
} needy_font;

static const uint8_t one_bit[] = {0x80}, four_bits[] = {0xF0};

static void find(const dot_font *font, dot_lookup *lookup) {
    const need needs = ((const needy_font *)font)->needs;
    if (needs == GROWTH)
        lookup->tall |= lookup->wanted;
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const uint32_t code = lookup->codes[slot];
        const bool unusual =
            (needs == MARKS && code == 0x301) || (needs == HIDING && code == 0x200B);
        if (code != 'a' && !unusual && (code != '?' || needs == STAND_IN))
            continue;
        const uint8_t *bits = needs == RENDERING ? NULL : needs == DEPTH ? four_bits : one_bit;
        lookup->glyphs[slot] =
            (dot_glyph){bits, font, code, 0, -1, 2, 1, 3, font->metrics.max_depth};
        lookup->wanted ^= (dot_slots)1 << slot;
        if (needs == GROWTH) /* a row above the line, which then starts with it */
            lookup->glyphs[slot].top = -13;
        if (needs == KERNING && slot > 0 && lookup->codes[slot - 1] == code && lookup->kerning)
            lookup->kerning[slot] = -1;
    }
}

static dot_status render(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    (void)font, (void)request;
    glyph->bits = one_bit;
    return DOT_OK;
}

static const struct {
    const char *name, *text;
    uint8_t row, pixels; /* of the picture */
} cases[NEEDS] = {{"nothing", "ab", 11, 0x90},     {"rendering", "aa", 11, 0x90},
                  {"depth", "aa", 11, 0x90},       {"kerning", "aa", 11, 0xA0},
                  {"a stand-in", "b", 11, 0xFC},   {"marks", "a\u0301", 11, 0x80},
                  {"hiding", "\u200Ba", 11, 0x80}, {"a higher line", "a", 0, 0x80}};

/* A block's own font needs nothing where a span brings the needy one. */
typedef enum way { TEXT, BLOCK, SPAN, WAYS } way;

static dot_status draw(way how, const dot_surface *surface, const dot_font *font, dot_text text) {
    static const needy_font plain = {
        {.metrics = {12, 12, -12, 0, 2, 1, false, false}, .find = find}, NOTHING};
    const dot_style style = dot_style_default(how == SPAN ? &plain.font : font);
    if (how == TEXT)
        return dot_draw(surface, &style, 0, 0, text).status;
    const dot_span span = {.size = text.size, .font = font};
    dot_block block = dot_block_at(&style, 0, 0, text);
    block.spans = &span;
    block.span_count = how == SPAN;
    return dot_draw_block(surface, &block).status;
}

static bool draws_as_expected(way how, need needs, const struct dot_font_support *support) {
    const needy_font font = {
        {.metrics = {12, 12, -13, 0, 2, needs == DEPTH ? 4 : 1, needs == KERNING, false},
         .find = find,
         .render = needs == RENDERING ? render : NULL,
         .support = support},
        needs};
    uint8_t rows[12] = {0};
    dot_surface surface;
    dot_surface_init(&surface, rows, 8, 12, 1, DOT_MONO);
    const dot_status status = draw(how, &surface, &font.font, dot_utf8(cases[needs].text));
    if (support == &dot_support_all ||
        needs <= (support == &dot_support_rendering ? RENDERING : NOTHING))
        return status == DOT_OK && rows[cases[needs].row] == cases[needs].pixels;
    return status == DOT_NOT_BUILT;
}

int main(void) {
    const struct dot_font_support *supports[] = {NULL, &dot_support_plain, &dot_support_rendering,
                                                 &dot_support_all};
    bool all = true;
    for (unsigned i = 0; i < 4 * NEEDS * WAYS; i++) {
        static const char *const ways[WAYS] = {"text", "a block", "a span"};
        const way how = (way)(i / 4 / NEEDS);
        const need needs = (need)(i / 4 % NEEDS);
        const struct dot_font_support *support = supports[i % 4];
        /* A font that names a support is taken at its word on these. */
        const bool trusted = support && support != &dot_support_all && needs >= MARKS;
        if (trusted || draws_as_expected(how, needs, support))
            continue;
        board_print(ways[how]);
        board_print(" is wrong in a font that needs ");
        board_print(cases[needs].name);
        board_print("\n");
        all = false;
    }
    return !all;
}
