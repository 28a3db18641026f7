/* What games draw, as times the cost of the plain use: effects, wide surfaces and translucency. */
#include "workloads.h"

#include <dotblit/custom_font.h>

#define HALF_BLACK DOT_RGBA(0, 0, 0, 128)

/* A scene's pages as blocks with the effects of `block`. */
typedef struct styled_scene {
    scene drawn;
    dot_block block;
    const dot_format *format; /* NULL, or another of the same size to see the surface as */
    int32_t width;            /* 0, or a smaller one to see it as, with no gaps between rows */
    dot_orientation orientation;
    bool clears;
} styled_scene;

static styled_scene plainly(scene drawn) {
    return (styled_scene){.drawn = drawn, .block = dot_block_at(&drawn.style, 0, 0, dot_utf8(""))};
}

static dot_surface seen_as(const styled_scene *styled, const dot_surface *surface) {
    const dot_format *format = styled->format ? styled->format : surface->format;
    const int32_t width = styled->width ? styled->width : surface->width;
    dot_surface seen;
    dot_surface_init(&seen, surface->pixels, width, surface->height,
                     (ptrdiff_t)dot_format_pitch(format, width), format);
    dot_surface_set_orientation(&seen, styled->orientation);
    if (styled->clears)
        dot_surface_clear(&seen, DOT_TRANSPARENT);
    return seen;
}

static void draw_as_text(void *context, const dot_surface *surface, int page) {
    styled_scene *styled = context;
    const dot_surface seen = seen_as(styled, surface);
    scene_draw(&styled->drawn, &seen, page);
}

static void draw_as_blocks(void *context, const dot_surface *surface, int page) {
    styled_scene *styled = context;
    const dot_surface seen = seen_as(styled, surface);
    for (size_t i = 0; i < styled->drawn.count; i++) {
        const scene_string *string = &styled->drawn.pages[page][i];
        styled->block.rect.x = string->x;
        styled->block.rect.y = string->y;
        styled->block.text = string->text;
        dot_draw_block(&seen, &styled->block);
    }
}

static void run_effects(const char *name, styled_scene styled, double target) {
    bench_row row = {.name = name,
                     .format = DOT_RGB565,
                     .units = scene_glyphs(&styled.drawn),
                     .target = target,
                     .entries = {{"dotblit", BENCH_OURS, draw_as_blocks, &styled, false, 0},
                                 {"plain", BENCH_BASELINE, draw_as_text, &styled, false, 0}}};
    bench_run(&row);
    row.format = DOT_XRGB8888;
    bench_run(&row);
}

static styled_scene outlined(scene drawn, dot_color shadow) {
    styled_scene styled = plainly(drawn);
    styled.block.outline = (dot_outline_layer){.color = DOT_BLACK, .radius = 1};
    styled.block.shadows[0] = (dot_shadow){2, 2, shadow};
    return styled;
}

static void effects(void) {
    const scene page16 = workload_page16();
    const scene doubled = workload_scaled(&page16, bench_chinese, 2 * DOT_ONE);
    const scene labels = scene_of_labels(&dot_font_song16, bench_chinese, 12, 200);
    const scene english = scene_of_pages(&dot_font_ascii16, bench_english, 80, 30);
    run_effects("games: outline", outlined(page16, DOT_TRANSPARENT), 2.2);
    run_effects("games: outline, shadow", outlined(page16, SCENE_PAPER), 3);
    run_effects("games: outline, shadow at 2", outlined(doubled, SCENE_PAPER), 3);
    run_effects("games: outline, shadow, labels", outlined(labels, SCENE_PAPER), 3);
    run_effects("games: outline, shadow, English", outlined(english, SCENE_PAPER), 3);
    run_effects("games: outline, soft shadow", outlined(page16, HALF_BLACK), 3);
    run_effects("games: outline, shadow, aa", outlined(workload_aa(), SCENE_PAPER), 3);
    run_effects("games: outline, aa", outlined(workload_aa(), DOT_TRANSPARENT), 3);
    dot_font *large = dot_effect_font_new(&dot_font_song24, dot_smooth(2), NULL);
    bench_require(large != NULL, "out of memory");
    run_effects("games: outline, shadow, 48 px",
                outlined(scene_of_pages(large, bench_chinese, 13, 10), SCENE_PAPER), 3);
    dot_font_free(large);
    styled_scene varied = outlined(page16, HALF_BLACK);
    varied.block.outline.radius = 0;
    run_effects("games: soft shadow alone", varied, 0);
    varied.block.shadows[0].color = SCENE_PAPER;
    run_effects("games: shadow alone", varied, 0);
    varied = outlined(page16, SCENE_PAPER);
    varied.block.outline.radius = 3;
    run_effects("games: outline of 3, shadow", varied, 0);
    scene translucent = page16;
    translucent.style.color &= HALF_BLACK | 0xFFFFFF;
    varied = outlined(translucent, HALF_BLACK);
    varied.block.outline.color = HALF_BLACK;
    run_effects("games: outline, shadow, all translucent", varied, 3);
    styled_scene faded = plainly(page16);
    faded.block.gradient = (dot_gradient){true, SCENE_PAPER};
    run_effects("games: gradient", faded, 2);
    faded = plainly(workload_aa());
    faded.block.gradient = (dot_gradient){true, SCENE_PAPER};
    run_effects("games: gradient, aa", faded, 2);
    faded.block.gradient.bottom = HALF_BLACK;
    run_effects("games: gradient, aa, translucent", faded, 0);
    scene title = scene_of_pages(&dot_font_song16, bench_chinese, 3, 2);
    title.style.scale_x = title.style.scale_y = 12 * DOT_ONE;
    faded = plainly(title);
    faded.block.gradient = (dot_gradient){true, SCENE_PAPER};
    run_effects("games: gradient at 12", faded, 2);
    run_effects("games: outline, shadow at 12", outlined(title, SCENE_PAPER), 0);
}

/* An outline of 1 and a shadow at (1, 1) add this much to a glyph each way. */
#define EFFECTS_SIZE 3

/* A font with that much more room for each glyph. */
typedef struct spaced_font {
    dot_font font;
    const dot_font *source;
} spaced_font;

static void find_spaced(const dot_font *font, dot_lookup *lookup) {
    const dot_font *source = ((const spaced_font *)font)->source;
    const dot_slots wanted = lookup->wanted;
    source->find(source, lookup);
    for (dot_slots found = wanted & ~lookup->wanted; found; found &= found - 1)
        lookup->glyphs[dot_first_slot(found)].advance += EFFECTS_SIZE;
}

/* The peers blit one sprite for each glyph, with its outline and shadow baked in. That gives the
 * right pixels only where neighbours do not overlap, so the text is spaced. */
static void effects_against_peers(void) {
    const char *name = "games: effects, against sprites";
    if (!bench_wants(name))
        return;
    /* Not black, which is the colour key of SDL2's sprites. */
    const dot_layers layers = {SCENE_COLOR, 1, DOT_RGB(48, 24, 8), {{1, 1, SCENE_PAPER}}};
    const size_t step = 16 + EFFECTS_SIZE;
    styled_scene ours =
        plainly(scene_of_pages(&dot_font_song16, bench_chinese, 640 / step, 480 / step));
    ours.block.outline = (dot_outline_layer){.color = layers.outline_color, .radius = 1};
    ours.block.shadows[0] = layers.shadows[0];
    ours.block.spacing.tracking = ours.block.spacing.leading = EFFECTS_SIZE;

    dot_font *flat = dot_effect_font_new(&dot_font_song16, dot_flatten(&layers), NULL);
    bench_require(flat != NULL, "out of memory");
    spaced_font spaced = {{.metrics = flat->metrics, .find = find_spaced}, flat};
    spaced.font.metrics.line_height += EFFECTS_SIZE;
    scene baked = ours.drawn;
    baked.style = dot_style_default(&spaced.font);
    baked.style.color = DOT_WHITE;
    const bench_entry entry = {"dotblit", BENCH_OURS, draw_as_blocks, &ours, false, 0};
    scene_by_entry_against_peers(name, &baked, DOT_RGB565, 2.5, entry);
    scene_by_entry_against_peers(name, &baked, DOT_XRGB8888, 2, entry);
    dot_font_free(flat);
}

static void run_wide(const char *name, scene drawn, int32_t width) {
    styled_scene wide = plainly(drawn), narrow = wide;
    narrow.width = 640;
    bench_row row = {.name = name,
                     .format = DOT_RGB565,
                     .size = {width, 480},
                     .units = scene_glyphs(&drawn),
                     .target = 1.4,
                     .entries = {{"dotblit", BENCH_OURS, draw_as_text, &wide, false, 0},
                                 {"640 wide", BENCH_BASELINE, draw_as_text, &narrow, false, 0}}};
    bench_run(&row);
    row.format = DOT_XRGB8888;
    bench_run(&row);
}

static void run_turned(const char *name, scene drawn) {
    styled_scene upright = plainly(drawn), turned = upright;
    turned.orientation = DOT_TURNED_90;
    bench_run(
        &(bench_row){.name = name,
                     .format = DOT_RGB565,
                     .size = {640, 640},
                     .units = scene_glyphs(&drawn),
                     .target = 2,
                     .entries = {{"dotblit", BENCH_OURS, draw_as_text, &turned, false, 0},
                                 {"upright", BENCH_BASELINE, draw_as_text, &upright, false, 0}}});
}

static void draw_box(void *context, const dot_surface *surface, int page) {
    const dot_style style = dot_style_default(&dot_font_ascii16);
    dot_block block = dot_block_in(&style, (dot_rect){20 + page, 0, 600, 160}, dot_utf8(""));
    /* So faint that rounding keeps a translucent pixel from ever becoming opaque. */
    block.box.fill = DOT_RGBA(0, 0, 168, 60);
    (void)surface;
    dot_draw_block(context, &block);
}

static void run_box(const char *name, const dot_format *format, double target) {
    dot_surface *ours = dot_surface_new(640, 160, format, NULL);
    dot_surface *baseline = dot_surface_new(640, 160, DOT_XRGB8888, NULL);
    bench_require(ours && baseline, "out of memory");
    dot_surface_clear(ours, HALF_BLACK);
    bench_run(
        &(bench_row){.name = name,
                     .unit = "row",
                     .units = 160,
                     .target = target,
                     .entries = {{"dotblit", BENCH_OURS, draw_box, ours, false, 0},
                                 {"xrgb8888", BENCH_BASELINE, draw_box, baseline, false, 0}}});
    dot_surface_free(ours);
    dot_surface_free(baseline);
}

static void translucent_targets(void) {
    styled_scene ours = outlined(workload_aa(), HALF_BLACK);
    ours.clears = true;
    styled_scene baseline = ours;
    baseline.format = DOT_XRGB8888;
    bench_run(&(bench_row){
        .name = "games: effects on clear",
        .format = DOT_ARGB8888,
        .units = scene_glyphs(&ours.drawn),
        .target = 2.5,
        .entries = {{"dotblit", BENCH_OURS, draw_as_blocks, &ours, false, 0},
                    {"xrgb8888", BENCH_BASELINE, draw_as_blocks, &baseline, false, 0}}});
    run_box("games: box on argb8888", DOT_ARGB8888, 10);
    run_box("games: box on rgb24", DOT_RGB24, 5);
}

void bench_games(void) {
    effects();
    effects_against_peers();
    run_wide("games: 1024 wide", workload_page16(), 1024);
    run_wide("games: 2048 wide", workload_page16(), 2048);
    run_wide("games: 1024 wide, console", workload_console(), 1024);
    run_wide("games: 1024 wide, aa", workload_aa(), 1024);
    run_turned("games: turned surface", workload_page16());
    run_turned("games: turned surface, aa", workload_aa());
    translucent_targets();
}
