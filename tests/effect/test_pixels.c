/* Each effect against a definition of one pixel, on random glyphs of every depth. Positions count
 * from the pen on the baseline. */
#include "support/random_font.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

#define CASES 60

typedef dot_color definition(const dot_glyph *source, dot_effect effect, int x, int y);

static int alpha_of(dot_color color) {
    return (int)(color >> 24);
}

static int channel(dot_color color, int index) {
    return (int)(color >> 8 * index & 255);
}

static dot_color with_alpha(dot_color color, int alpha) {
    return alpha ? (dot_color)alpha << 24 | (color & 0xFFFFFF) : 0;
}

static dot_color at(const dot_glyph *glyph, int x, int y) {
    x -= glyph->left;
    y -= glyph->top;
    if (x < 0 || y < 0 || x >= glyph->width || y >= glyph->height)
        return 0;
    const dot_color color = dot_glyph_pixel(glyph, x, y);
    return with_alpha(color, alpha_of(color));
}

/* NOLINTNEXTLINE(misc-no-recursion): each step is defined on the one before. */
static dot_color bold(const dot_glyph *source, dot_effect effect, int x, int y) {
    if (effect.amount-- == 0)
        return at(source, x, y);
    const dot_color left = bold(source, effect, x - 1, y), own = bold(source, effect, x, y);
    const int right = alpha_of(bold(source, effect, x + 1, y));
    const int alpha =
        right > alpha_of(own) ? (int)fmin(alpha_of(left), 255 - right) : alpha_of(left);
    return alpha > alpha_of(own) ? with_alpha(left, alpha) : own;
}

static dot_color italic(const dot_glyph *source, dot_effect effect, int x, int y) {
    const double shift = -(y + 0.5) * effect.amount / 65536;
    if (source->depth == 1 || source->depth == DOT_DEPTH_COLOR)
        return at(source, x - (int)floor(shift + 0.5), y);
    const int whole = (int)floor(shift);
    const double part = floor((shift - whole) * 256) / 256;
    return with_alpha(DOT_WHITE, (int)floor(alpha_of(at(source, x - whole, y)) * (1 - part) +
                                            alpha_of(at(source, x - whole - 1, y)) * part + 0.5));
}

static dot_color rings(const dot_glyph *source, dot_effect effect, int x, int y) {
    const int radius = effect.amount;
    int most = 0;
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius && most < 255; dx++)
            if (dx * dx + dy * dy < (radius + 0.5) * (radius + 0.5))
                most = (int)fmax(most, alpha_of(at(source, x + dx, y + dy)));
    return with_alpha(DOT_WHITE, most - alpha_of(at(source, x, y)));
}

/* NOLINTNEXTLINE(misc-no-recursion): each step is defined on the one before. */
static dot_color smooth(const dot_glyph *source, dot_effect effect, int x, int y) {
    if (effect.amount == 1)
        return at(source, x, y);
    const int factor = effect.amount == 3 ? 3 : 2;
    const int column = (int)floor((double)x / factor), row = (int)floor((double)y / factor);
    effect.amount /= factor;
    dot_color near[9];
    for (int n = 0; n < 9; n++)
        near[n] = smooth(source, effect, column + n % 3 - 1, row + n / 3 - 1);
    const dot_color a = near[0], b = near[1], c = near[2], d = near[3], e = near[4], f = near[5],
                    g = near[6], h = near[7], i = near[8];
    if (b == h || d == f)
        return e;
    const bool db = d == b && !(a == b && c == b && g == b);
    const bool bf = b == f && !(c == b && a == b && i == b);
    const bool dh = d == h && !(g == h && i == h && a == h);
    const bool hf = h == f && !(i == h && g == h && c == h);
    const dot_color block[3][3] = {
        {db ? d : e, (db && e != c) || (bf && e != a) ? b : e, bf ? f : e},
        {(db && e != g) || (dh && e != a) ? d : e, e, (bf && e != i) || (hf && e != c) ? f : e},
        {dh ? d : e, (dh && e != i) || (hf && e != g) ? h : e, hf ? f : e}};
    const int step = factor == 2 ? 2 : 1;
    return block[(y - row * factor) * step][(x - column * factor) * step];
}

static double overlap(int source, int target, double scale) {
    return fmax(0, fmin((source + 1) * scale, target + 1) - fmax(source * scale, target));
}

static dot_color shrink(const dot_glyph *source, dot_effect effect, int x, int y) {
    double sums[4] = {0};
    const double scale = effect.amount / 65536.0;
    for (int sy = source->top; sy < source->top + source->height; sy++) {
        const double height = overlap(sy, y, scale);
        for (int sx = source->left; height > 0 && sx < source->left + source->width; sx++) {
            const dot_color color = at(source, sx, sy);
            const double weight = overlap(sx, x, scale) * height * alpha_of(color);
            for (int n = 0; n < 4; n++)
                sums[n] += weight * (n < 3 ? channel(color, n) : 1);
        }
    }
    dot_color color = 0;
    for (int n = 0; n < 3 && sums[3] > 0; n++)
        color |= (dot_color)floor(sums[n] / sums[3] + 0.5) << 8 * n;
    return with_alpha(color, (int)floor(sums[3] + 0.5));
}

static dot_color paint(dot_color below, dot_color own, dot_color color) {
    const int a = (alpha_of(own) * alpha_of(color) + 127) / 255, b = alpha_of(below);
    const int weight = a * 255 + b * (255 - a);
    dot_color mixed = 0;
    for (int n = 0; n < 3 && weight; n++) {
        const int s = (channel(own, n) * channel(color, n) + 127) / 255;
        mixed |=
            (dot_color)((s * a * 255 + channel(below, n) * b * (255 - a) + weight / 2) / weight)
            << 8 * n;
    }
    return with_alpha(mixed, (weight + 127) / 255);
}

static dot_color flatten(const dot_glyph *source, dot_effect effect, int x, int y) {
    const dot_layers *layers = effect.layers;
    const dot_effect outline = {.amount = layers->outline};
    dot_color color = 0;
    for (int n = 0; n < DOT_MAX_SHADOWS; n++) {
        const dot_shadow shadow = layers->shadows[n];
        if (!alpha_of(shadow.color))
            continue;
        color = paint(color, rings(source, outline, x - shadow.x, y - shadow.y), shadow.color);
        color = paint(color, at(source, x - shadow.x, y - shadow.y), shadow.color);
    }
    color = paint(color, rings(source, outline, x, y), layers->outline_color);
    return paint(color, at(source, x, y), layers->color);
}

/* Outside its box too, so that no ink is cut off. */
static void check_glyph(const dot_glyph *glyph, const dot_glyph *source, dot_effect effect,
                        definition *define) {
    for (int y = glyph->top - 2; y < glyph->top + glyph->height + 2; y++) {
        for (int x = glyph->left - 2; x < glyph->left + glyph->width + 2; x++) {
            const dot_color expected = define(source, effect, x, y);
            if (at(glyph, x, y) != expected)
                ck_abort_msg("depth %d, amount %d, at %d,%d: %08X, not %08X", source->depth,
                             effect.amount, x, y, at(glyph, x, y), expected);
        }
    }
}

/* With exactly the memory asked for, out of alignment, and alone or behind another effect. */
static void check_effect(int number, dot_effect effect, definition *define) {
    static const uint8_t depths[] = {1, 8, DOT_DEPTH_COLOR, 1, 2, 4};
    static uint8_t room[1 << 18], source_room[1 << 14], inner_memory[DOT_EFFECT_BYTES(99, 40, 8)];
    rng random = {number};
    random_font base;
    random_font_init(&base, &random, depths[number % 6]);
    dot_effect_font inner, font;
    ck_assert(!dot_effect_font_init(&inner, &base.font, dot_italic(DOT_ONE / 3), inner_memory,
                                    sizeof inner_memory));
    const dot_font *source = one_in(&random, 4) ? &inner.font : &base.font;
    const size_t size = dot_effect_font_bytes(source, effect);
    uint8_t *memory = malloc(size + 1);
    ck_assert(!dot_effect_font_init(&font, source, effect, memory + 1, size));

    const dot_font_metrics bounds = font.font.metrics;
    for (uint32_t code = base.first; code < base.first + RANDOM_FONT_GLYPHS; code++) {
        dot_glyph before, glyph;
        ck_assert(dot_font_glyph(source, code, &before) &&
                  dot_font_glyph(&font.font, code, &glyph));
        if (!before.width || !before.height) {
            ck_assert(!glyph.width || !glyph.height);
            continue;
        }
        ck_assert(glyph.top >= bounds.top && glyph.top + glyph.height <= bounds.bottom);
        ck_assert(glyph.width <= bounds.max_width && glyph.depth <= bounds.max_depth);
        if (define != shrink && define != flatten)
            ck_assert_int_eq(glyph.depth == 1, before.depth == 1);
        ck_assert(!dot_glyph_render(&before, source_room, sizeof source_room));
        ck_assert(!dot_glyph_render(&glyph, room, sizeof room));
        check_glyph(&glyph, &before, effect, define);
    }
    free(memory);
}

START_TEST(bold_matches_its_definition) {
    for (int number = 0; number < CASES; number++)
        check_effect(number, dot_bold(number / 6 % 4), bold);
}

START_TEST(italic_matches_its_definition) {
    static const dot_fixed slants[] = {DOT_ITALIC_SLANT, -DOT_ONE, DOT_ONE, 0, 12345, -40001};
    for (int number = 0; number < 2 * CASES; number++)
        check_effect(number, dot_italic(slants[number / 6 % 6]), italic);
}

START_TEST(rings_match_their_definition) {
    for (int number = 0; number < CASES; number++)
        check_effect(number, dot_outline(number / 6 % 6), rings);
}

START_TEST(rings_may_be_wider_than_a_word) {
    static const uint8_t dot = 0x80;
    rng random = {1};
    random_font base;
    random_font_init(&base, &random, 1);
    base.in_memory = true;
    base.glyphs[0] = (dot_glyph){&dot, &base.font, 0, 0, base.font.metrics.top, 1, 1, 1, 1};
    static uint8_t memory[DOT_EFFECT_BYTES(200, 160, 1)], room[129 * 17];
    dot_effect_font font;
    dot_glyph ring;
    ck_assert(!dot_effect_font_init(&font, &base.font, dot_outline(64), memory, sizeof memory));
    ck_assert(dot_font_glyph(&font.font, base.first, &ring));
    ck_assert(!dot_glyph_render(&ring, room, sizeof room));
    for (int y = -66; y <= 66; y++)
        for (int x = -66; x <= 66; x++)
            if (!at(&ring, x, y + base.glyphs[0].top) == ((x || y) && x * x + y * y <= 64 * 65))
                ck_abort_msg("at %d,%d", x, y);
}

START_TEST(smoothing_matches_its_definition) {
    for (int number = 0; number < CASES; number++)
        check_effect(number, dot_smooth(number < 6 ? 4 : 1 + number / 6 % 3), smooth);
}

START_TEST(shrinking_matches_its_definition) {
    static const dot_fixed scales[] = {DOT_ONE / 2, DOT_ONE, DOT_ONE / 256, 43691, 65535, 9001};
    for (int number = 0; number < 2 * CASES; number++)
        check_effect(number, dot_shrink(scales[number / 6 % 6]), shrink);
}

START_TEST(flattening_matches_its_definition) {
    for (int number = 0; number < CASES / 2; number++) {
        rng random = {~number};
        dot_layers layers = {.outline = number / 6 % 3};
        layers.color = number % 5 ? random_bits(&random) : DOT_WHITE;
        layers.outline_color = number % 4 ? random_bits(&random) : DOT_BLACK;
        for (int n = 0; n < DOT_MAX_SHADOWS; n++) {
            layers.shadows[n].x = (int16_t)random_in(&random, -4, 4);
            layers.shadows[n].y = (int16_t)random_in(&random, -4, 4);
            layers.shadows[n].color = one_in(&random, 5) ? random_bits(&random) : 0;
        }
        check_effect(number, dot_flatten(&layers), flatten);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, bold_matches_its_definition);
    tcase_add_test(tests, italic_matches_its_definition);
    tcase_add_test(tests, rings_match_their_definition);
    tcase_add_test(tests, rings_may_be_wider_than_a_word);
    tcase_add_test(tests, smoothing_matches_its_definition);
    tcase_add_test(tests, shrinking_matches_its_definition);
    tcase_add_test(tests, flattening_matches_its_definition);
    return "effect pixels";
}
