/* The deepest drawings take no more stack than docs/limits.md says. */
#include "support/suite.h"

#include <dotblit/io.h>
#include <pthread.h>
#include <string.h>

#if defined(SANITIZED) || defined(__clang__) || !defined(__OPTIMIZE__)
#define MOST_BYTES ((size_t)256 * 1024) /* their frames are larger */
#else
#define MOST_BYTES ((size_t)140 * 1024) /* with what the C library keeps there */
#endif
#define UNTOUCHED 0xA5

/* Each glyph is rendered, then ringed, stood up and turned, and a reading is a line of its own. */
static void *draw_all_at_once(void *font) {
    static uint8_t pixels[100][50];
    dot_surface surface;
    dot_surface_init(&surface, pixels, 100, 100, sizeof *pixels, DOT_GREY4);
    dot_surface_set_orientation(&surface, DOT_TURNED_90);
    const dot_style style = dot_style_default(font);
    dot_block block = dot_block_at(&style, 60, 10, dot_utf8("ab。字"));
    const dot_text words = dot_utf8("\u05D0 two of these are more than one run holds");
    const dot_reading readings[] = {{0, 1, words}, {1, 1, words}};
    dot_ruby ruby;
    dot_ruby_init(&ruby, NULL, readings, 2);
    block.ruby = &ruby;
    block.writing = DOT_COLUMNS;
    block.outline = (dot_outline_layer){.color = DOT_RGBA(255, 0, 0, 128), .radius = 1};
    const dot_result upright = dot_draw_block(&surface, &block);
    const dot_result turned =
        dot_draw_rotated(&surface, &block, (dot_rotation){.angle = DOT_DEGREES(10)});
    return upright.changed.w > 0 && turned.changed.w > 0 ? font : NULL;
}

START_TEST(the_deepest_block_keeps_to_its_stack) {
    static uint8_t stack[1024 * 1024], memory[DOT_EFFECT_BYTES(17, 16, 1)];
    dot_effect_font bold;
    ck_assert(!dot_effect_font_init(&bold, &dot_font_song16, dot_bold(1), memory, sizeof memory));
    memset(stack, UNTOUCHED, sizeof stack);
    pthread_attr_t attributes;
    pthread_t thread;
    void *drawn;
    ck_assert(!pthread_attr_init(&attributes));
    ck_assert(!pthread_attr_setstack(&attributes, stack, sizeof stack));
    ck_assert(!pthread_create(&thread, &attributes, draw_all_at_once, &bold));
    ck_assert(!pthread_join(thread, &drawn) && drawn);
    pthread_attr_destroy(&attributes);
    size_t spare = 0;
    while (stack[spare] == UNTOUCHED)
        spare++;
    ck_assert_uint_le(sizeof stack - spare, MOST_BYTES);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_deepest_block_keeps_to_its_stack);
    return "stack depth";
}
