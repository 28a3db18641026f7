/* Each feature of a block, beside the same text drawn plainly. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 480 /* the text fills a square, so that it stays on the surface when it turns */

typedef struct block_scene {
    dot_block block;
    dot_rotation rotation;
    dot_text pages[BENCH_PAGES];
} block_scene;

typedef void block_action(void *context, const dot_surface *surface, int page);

static const dot_block *block_for(void *context, int page) {
    block_scene *scene = context;
    scene->block.text = scene->pages[page];
    return &scene->block;
}

static void draw_plain(void *context, const dot_surface *surface, int page) {
    const dot_block *block = block_for(context, page);
    dot_draw(surface, &block->style, 0, 0, block->text);
}

static void draw(void *context, const dot_surface *surface, int page) {
    dot_draw_block(surface, block_for(context, page));
}

static void draw_turned(void *context, const dot_surface *surface, int page) {
    dot_draw_rotated(surface, block_for(context, page), ((block_scene *)context)->rotation);
}

static void print(void *context, const dot_surface *surface, int page) {
    const dot_block *block = block_for(context, page);
    dot_printf_block(surface, block, "%s", (const char *)block->text.bytes);
}

static void measure(void *context, const dot_surface *surface, int page) {
    (void)surface;
    bench_require(dot_measure_block(block_for(context, page)).finished, "a block was cut short");
}

static bool go_on(void *context, const dot_placed *placed) {
    (void)context;
    return placed->size > 0;
}

static void visit(void *context, const dot_surface *surface, int page) {
    (void)surface;
    dot_block_each(block_for(context, page), go_on, NULL);
}

/* Prose in one font, with its line ends or as one paragraph. */
typedef struct block_text {
    const char *name;
    const dot_font *font;
    dot_text (*prose)(size_t columns, size_t rows, int page);
    size_t columns, rows;
} block_text;

static const block_text hanzi = {"", &dot_font_song16, bench_chinese, 30, 30};

static block_scene scene_of(const block_text *text, bool wrapped) {
    const dot_style style = dot_style_default(text->font);
    block_scene scene = {.block = dot_block_in(&style, (dot_rect){0, 0, SIDE, SIDE}, dot_utf8("")),
                         .rotation = {.pivot = {SIDE / 2, SIDE / 2}}};
    scene.block.wrap = wrapped ? DOT_WRAP_WORDS : DOT_WRAP_NONE;
    for (int page = 0; page < BENCH_PAGES; page++)
        scene.pages[page] = wrapped ? text->prose(text->columns * text->rows, 0, page)
                                    : text->prose(text->columns, text->rows, page);
    return scene;
}

static void against_plain(const char *feature, const block_text *text, block_action *action,
                          block_scene scene, double target) {
    char name[64];
    snprintf(name, sizeof name, "block %s%s", feature, text->name);
    block_scene plain = scene_of(text, false);
    bench_row row = {.name = name,
                     .format = DOT_RGB565,
                     .size = {640, 2 * SIDE}, /* wrapping takes more lines, and all must show */
                     .units = (double)(text->columns * text->rows),
                     .target = target,
                     .entries = {{"dotblit", BENCH_OURS, action, &scene, false, 0},
                                 {"dot_draw", BENCH_BASELINE, draw_plain, &plain, false, 0}}};
    if (!bench_wants(name))
        return;
    bench_run(&row);
    row.format = DOT_XRGB8888;
    if (target > 0)
        bench_run(&row);
}

static void features_with_targets(const block_text *text) {
    static const char *const turns[] = {"turned 90", "turned 180", "turned 270"};
    against_plain("wrapped", text, draw, scene_of(text, true), 1.5);
    block_scene scene = scene_of(text, false);
    for (int i = 0; i < 3; i++) {
        scene.rotation.angle += DOT_DEGREES(90);
        against_plain(turns[i], text, draw_turned, scene, 2);
    }
    scene.rotation.angle = DOT_DEGREES(20);
    against_plain("turned 20", text, draw_turned, scene, 9);
    scene.rotation.angle = DOT_DEGREES(30);
    against_plain("turned 30", text, draw_turned, scene, 9);
    dot_font *rings = dot_effect_font_new(text->font, dot_outline(1), NULL);
    bench_require(rings != NULL, "no outline font");
    scene.block.outline.font = rings;
    against_plain("outlined", text, draw, scene, 3);
    scene.block.outline = (dot_outline_layer){.color = DOT_BLACK, .radius = 1};
    against_plain("outlined by radius", text, draw, scene, 0);
    dot_font_free(rings);
}

/* Times the page of hanzi after some statements have changed `scene`. */
#define VARIANT(name, action, ...)                                                                 \
    do {                                                                                           \
        block_scene scene = scene_of(&hanzi, false);                                               \
        __VA_ARGS__;                                                                               \
        against_plain(name, &hanzi, action, scene, 0);                                             \
    } while (0)

static void other_features(void) {
    dot_span spans[100];
    for (size_t i = 0; i < 100; i++)
        spans[i] = (dot_span){.offset = i * 27, .size = 9, .color = DOT_RGB(255, 0, 0)};
    against_plain("default", &hanzi, draw, scene_of(&hanzi, false), 0);
    against_plain("printf", &hanzi, print, scene_of(&hanzi, false), 0);
    against_plain("measured", &hanzi, measure, scene_of(&hanzi, true), 0);
    against_plain("visited", &hanzi, visit, scene_of(&hanzi, true), 0);
    VARIANT("spaced", draw, scene.block.spacing.tracking = scene.block.spacing.leading = 1);
    VARIANT("aligned", draw, scene.block.valign = DOT_VALIGN_MIDDLE;
            scene.block.align = DOT_ALIGN_RIGHT; scene.block.rect.w++);
    VARIANT("framed", draw, scene.block.box = (dot_box){{0}, DOT_BLACK, 2, DOT_WHITE});
    VARIANT("ellipsis", draw, scene.block.overflow = DOT_OVERFLOW_ELLIPSIS; scene.block.rect.w--);
    VARIANT("scrolled", draw, scene.block.overflow = DOT_OVERFLOW_SCROLL; scene.block.scroll.y = 5);
    VARIANT("password", draw, scene.block.password.on = true);
    VARIANT("spans", draw, scene.block.spans = spans; scene.block.span_count = 100);
    VARIANT("revealed", draw, scene.block.reveal = 920);
    VARIANT("shadow", draw, scene.block.shadows[0] = (dot_shadow){1, 1, DOT_BLACK});
    VARIANT("underline", draw, scene.block.underline.thickness = 1);
    VARIANT("gradient", draw, scene.block.gradient = (dot_gradient){true, DOT_BLACK});
    VARIANT("additive", draw, scene.block.blend = DOT_BLEND_ADD);
    VARIANT("glyphs turned 30", draw_turned, scene.rotation.glyph_angle = DOT_DEGREES(30));
}

/* Ten times the text should take ten times as long. */
static void growth(const char *name, dot_text sample, dot_wrap wrap) {
    if (!bench_wants(name))
        return;
    const size_t tenth = 1000000 / sample.size * sample.size;
    char *bytes = bench_allocate(10, tenth);
    for (size_t at = 0; at < 10 * tenth; at += sample.size)
        memcpy(bytes + at, sample.bytes, sample.size);
    block_scene large = scene_of(&hanzi, false);
    large.block.wrap = wrap;
    block_scene small = large;
    for (int page = 0; page < BENCH_PAGES; page++) {
        large.pages[page] = dot_text_of(bytes, 10 * tenth, sample.encoding);
        small.pages[page] = dot_text_of(bytes, tenth, sample.encoding);
    }
    bench_run(&(bench_row){.name = name,
                           .unit = "byte",
                           .units = 10.0 * (double)tenth,
                           .target = 12,
                           .entries = {{"10 MB", BENCH_OURS, measure, &large, false, 0},
                                       {"1 MB", BENCH_BASELINE, measure, &small, false, 0}}});
    free(bytes);
}

void bench_block(void) {
    features_with_targets(&hanzi);
    features_with_targets(&(block_text){", 24 px", &dot_font_song24, bench_chinese, 20, 20});
    features_with_targets(&(block_text){", English", &dot_font_ascii16, bench_english, 60, 30});
    dot_font *smooth = dot_effect_font_new(&dot_font_ascii24, dot_shrink(DOT_ONE * 5 / 6), NULL);
    bench_require(smooth != NULL, "no anti-aliased font");
    features_with_targets(&(block_text){", 8-bit", smooth, bench_english, 48, 24});
    dot_font_free(smooth);
    other_features();
    growth("block 10 MB wrapped", bench_chinese(1000, 0, 0), DOT_WRAP_WORDS);
    growth("block 10 MB word", dot_utf8("w"), DOT_WRAP_WORDS);
    growth("block 10 MB line", dot_utf8("w"), DOT_WRAP_NONE);
}
