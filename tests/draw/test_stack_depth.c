/* Every mixture of features takes no more stack than docs/limits.md says. */
#include "support/font_files.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <pthread.h>
#include <string.h>

#if defined(SANITIZED) || defined(__clang__) || !defined(__OPTIMIZE__)
#define KB ((size_t)3 * 1024) /* their frames are larger */
#else
#define KB ((size_t)1024)
#endif
#define UNTOUCHED 0xA5

/* A drawing has any set of these. */
enum {
    OUTLINE = 1 << 0,
    GRADIENT = 1 << 1,
    HOOK = 1 << 2,
    COLUMNS = 1 << 3,
    RUBY = 1 << 4,
    QUARTER_TURN = 1 << 5,
    SLIGHT_TURN = 1 << 6,
    SCALED = 1 << 7,
    ODD_SURFACE = 1 << 8, /* turned, and with pixels that share bytes */
    ALL_SETS = 1 << 9
};

typedef struct drawing {
    const dot_font *font;
    unsigned features;
    dot_result result;
} drawing;

static void shift_glyph(void *context, dot_pose *pose) {
    (void)context;
    pose->shift.y = (int32_t)(pose->index % 2);
}

/* The readings are longer than a run, and partly run from right to left. */
static void add_ruby(dot_block *block) {
    static dot_reading readings[2];
    static dot_ruby ruby;
    const dot_text words = dot_utf8(
        "\u05D0\u0644\u0627 this reading has more letters than the 64 slots of the longest run");
    readings[0] = (dot_reading){0, 1, words};
    readings[1] = (dot_reading){1, 1, words};
    dot_ruby_init(&ruby, block->style.font, readings, 2);
    block->ruby = &ruby;
}

/* An upright block is drawn as a label with no scratch, which takes the most. */
static void *draw_features(void *context) {
    static uint16_t pixels[64][64];
    static dot_surface surface;
    static dot_block block;
    static dot_label label;
    drawing *job = context;
    const unsigned has = job->features;
    dot_surface_init(&surface, pixels, 64, 64, sizeof *pixels,
                     has & ODD_SURFACE ? DOT_GREY4 : DOT_RGB565);
    dot_surface_set_orientation(&surface, has & ODD_SURFACE ? DOT_TURNED_90 : DOT_UPRIGHT);
    dot_style style = dot_style_default(job->font);
    style.scale_x = style.scale_y = has & SCALED ? 2 * DOT_ONE : DOT_ONE;
    style.background = DOT_BLACK;
    block = dot_block_at(&style, has & COLUMNS ? 60 : 4, 4, dot_utf8("ab。字\u05D0e\u0301"));
    block.outline = (dot_outline_layer){NULL, DOT_RGBA(255, 0, 0, 128), has & OUTLINE ? 1 : 0};
    block.gradient = (dot_gradient){has & GRADIENT, DOT_RGB(255, 0, 0)};
    block.hook = has & HOOK ? shift_glyph : NULL;
    block.hook_reach = 1;
    block.writing = has & COLUMNS ? DOT_COLUMNS : NULL;
    if (has & RUBY)
        add_ruby(&block);
    const dot_angle angle =
        DOT_DEGREES((has & QUARTER_TURN ? 90 : 0) + (has & SLIGHT_TURN ? 9 : 0));
    if (angle) {
        const dot_point middle = {32 - block.rect.x, 32 - block.rect.y};
        job->result = dot_draw_rotated(&surface, &block, (dot_rotation){angle, middle, 0});
    } else {
        dot_label_init(&label, &block, NULL, 0, NULL, 0);
        job->result = dot_label_draw(&surface, &label);
    }
    return NULL;
}

static void *do_nothing(void *context) {
    return context;
}

/* Runs a thread on a painted stack, and sees how much of the paint is gone. */
static size_t stack_taken(void *(*work)(void *), void *context) {
    static uint8_t stack[400 * 1024], painted[sizeof stack];
    const size_t step = 256;
    memset(stack, UNTOUCHED, sizeof stack);
    if (painted[0] != UNTOUCHED)
        memset(painted, UNTOUCHED, sizeof painted);
    pthread_attr_t attributes;
    pthread_t thread;
    ck_assert(!pthread_attr_init(&attributes) &&
              !pthread_attr_setstack(&attributes, stack, sizeof stack) &&
              !pthread_create(&thread, &attributes, work, context) && !pthread_join(thread, NULL));
    pthread_attr_destroy(&attributes);
    size_t spare = 0;
    while (memcmp(stack + spare, painted, step) == 0)
        spare += step;
    return sizeof stack - spare;
}

static size_t stack_allowed(unsigned features) {
    const bool turned = features & (COLUMNS | QUARTER_TURN | SLIGHT_TURN);
    const bool has_effects = features & (OUTLINE | GRADIENT);
    return (features & (RUBY | ODD_SURFACE) || (turned && has_effects) ? 96 : 64) * KB;
}

static void assert_within_limit(const dot_font *font, unsigned features, size_t extra) {
    static size_t by_thread;
    by_thread = by_thread ? by_thread : stack_taken(do_nothing, NULL);
    drawing job = {.font = font, .features = features};
    const size_t taken = stack_taken(draw_features, &job) - by_thread;
    ck_assert_msg(job.result.status == DOT_OK && job.result.changed.w > 0, "set %u", features);
    ck_assert_msg(taken <= stack_allowed(features) + extra, "set %u: %zu bytes", features, taken);
}

/* With no cache, so that each glyph is rendered as it is drawn. */
static const dot_font *under_effect(const dot_font *source, dot_effect effect) {
    static dot_effect_font fonts[4];
    static uint8_t memory[4][DOT_EFFECT_BYTES(80, 80, 8)];
    static size_t count;
    const size_t at = count++ % 4;
    ck_assert(!dot_effect_font_init(&fonts[at], source, effect, memory[at], sizeof memory[at]));
    return &fonts[at].font;
}

START_TEST(every_mixture_of_features_keeps_to_its_stack) {
    static const dot_layers layers = {DOT_WHITE, 1, DOT_BLACK, {{0}}};
    const dot_font *font = &dot_font_song16;
    const dot_font *const links[] = {under_effect(font, dot_bold(1)), &dot_font_unifont16,
                                     under_effect(font, dot_flatten(&layers))};
    dot_chain chain;
    ck_assert(!dot_chain_init(&chain, links, 3));
    const dot_font *large =
        under_effect(under_effect(font, dot_smooth(3)), dot_shrink(DOT_ONE * 9 / 10));
    const dot_font *const fonts[] = {font, &chain.font, links[2], large};
    for (unsigned features = 0; features < ALL_SETS; features++)
        assert_within_limit(fonts[_i], features, 0);
}

/* Each font is new, so that FreeType renders at the deepest point. */
START_TEST(an_outline_font_adds_what_freetype_takes) {
    const unsigned sets[] = {0, OUTLINE | HOOK | COLUMNS, ALL_SETS - 1,
                             (ALL_SETS - 1) & ~(unsigned)(QUARTER_TURN | SLIGHT_TURN)};
    dot_font *font = must_load(DEJAVU_SANS, &(dot_load_options){.px = 16});
    assert_within_limit(font, sets[_i], 16 * KB);
    dot_font_free(font);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_mixture_of_features_keeps_to_its_stack, 0, 4);
    tcase_add_loop_test(tests, an_outline_font_adds_what_freetype_takes, 0, 4);
    return "stack depth";
}
