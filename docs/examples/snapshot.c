/* A snapshot test of a game's status bar, with Check. Its goldens are in golden/, beside it.
 *
 *     cc snapshot.c $(pkg-config --cflags --libs dotblit-io check) -o snapshot
 *     ./snapshot
 *
 * After a change that was meant, DOTBLIT_UPDATE_SNAPSHOTS=1 ./snapshot writes them again. */
#include <dotblit/check.h>

/* The code under test. */
static void draw_status(const dot_surface *screen, int health, int gold) {
    dot_surface_clear(screen, DOT_RGB(16, 24, 96));
    dot_style style = dot_style_default(&dot_font_song16);
    dot_printf(screen, &style, 104, 4, "金币 %d", gold);
    style.color = health < 20 ? DOT_RGB(255, 80, 80) : DOT_WHITE;
    dot_printf(screen, &style, 4, 4, "体力 %d", health);
}

static dot_surface *screen;

static void open_screen(void) {
    dot_error error;
    screen = dot_surface_new(192, 24, DOT_RGB565, &error);
    ck_assert_msg(screen, "%s", error.message);
}

static void close_screen(void) {
    dot_surface_free(screen);
}

START_TEST(healthy) {
    draw_status(screen, 100, 250);
    ck_assert_snapshot(screen, "golden/healthy.png");
}

START_TEST(low_health_is_red) {
    draw_status(screen, 19, 250);
    ck_assert_snapshot(screen, "golden/wounded.png");
}

int main(void) {
    TCase *tests = tcase_create("status bar");
    tcase_add_checked_fixture(tests, open_screen, close_screen);
    tcase_add_test(tests, healthy);
    tcase_add_test(tests, low_health_is_red);
    Suite *suite = suite_create("game");
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
