#include "demo/scene.h"
#include "support/suite.h"

#include <dotblit/check.h>

/* The README's picture is the golden, so that it cannot fall behind. */
START_TEST(the_scene_is_what_the_readme_shows) {
    dot_surface *surface = dot_surface_new(960, 600, DOT_XRGB8888, NULL);
    scene game;
    scene_start(&game);
    for (bool first = true; scene_tick(&game); first = false)
        scene_paint(&game, surface, first);
    ck_assert_snapshot(surface, "docs/images/demo.png");
    dot_surface_free(surface);
}

START_TEST(each_step_reports_all_that_it_changes) {
    dot_surface *surface = dot_surface_new(330, 210, DOT_RGB565, NULL);
    dot_surface *whole = dot_surface_new(330, 210, DOT_RGB565, NULL);
    scene game;
    scene_start(&game);
    scene_paint(&game, surface, true);
    for (int step = 0; step < 40; step++) {
        if (step % 7 == 0)
            scene_press(&game, (scene_key)(step / 7 % 3));
        scene_tick(&game);
        scene afresh;
        scene_start(&afresh);
        afresh.selected = game.selected;
        afresh.chosen = game.chosen;
        afresh.revealed = game.revealed;
        afresh.coins = game.coins;
        scene_paint(&afresh, whole, true);

        dot_difference due;
        dot_image_match(whole, surface, 0, &due, NULL);
        const dot_rect changed = scene_paint(&game, surface, false);
        const dot_rect both = dot_rect_union(changed, due.bounds);
        ck_assert_mem_eq(&both, &changed, sizeof both);
        ck_assert(dot_image_match(whole, surface, 0, NULL, NULL));
    }
    dot_surface_free(surface);
    dot_surface_free(whole);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_scene_is_what_the_readme_shows);
    tcase_add_test(tests, each_step_reports_all_that_it_changes);
    return "scene";
}
