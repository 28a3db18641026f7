/* Saving surfaces, and comparing them with goldens. */
#include "support/allocation.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <dotblit/check.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static dot_error error;
static dot_difference difference;
static dot_surface *picture;

static void set_up(void) {
    enter_scratch_folder();
    unsetenv("DOTBLIT_UPDATE_SNAPSHOTS");
    picture = dot_surface_new(600, 9, DOT_ARGB8888, NULL);
    dot_surface_clear(picture, DOT_RGB(10, 20, 30));
}

static void tear_down(void) {
    dot_surface_free(picture);
    leave_scratch_folder();
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

static void set_pixel(const dot_surface *surface, int32_t x, int32_t y, dot_color color) {
    dot_surface_fill(surface, (dot_rect){x, y, 1, 1}, color);
}

static bool matches(const char *golden, uint8_t tolerance) {
    return dot_snapshot_match(picture, golden, tolerance, &difference, &error);
}

START_TEST(every_format_round_trips) {
    rng random = {1};
    for (size_t index = 0; dot_format_at(index); index++) {
        const dot_format *format = dot_format_at(index);
        uint8_t memory[11][60] = {{0}};
        dot_surface surface;
        ck_assert(!dot_surface_init(&surface, memory[10], 13, 11, -60, format));
        dot_surface_set_origin(&surface, (dot_point){-3, 40});
        for (int i = 0; i < 13 * 11; i++)
            set_pixel(&surface, i % 13 - 3, 40 + i / 13,
                      random_bits(&random) * !one_in(&random, 3));
        dot_surface_set_clip(&surface, (dot_rect){0, 0, 0, 0});
        ck_assert(dot_image_save_png(&surface, "a.png", &error));
        ck_assert(dot_image_save_raw(&surface, "a.raw", &error));
        ck_assert_snapshot(&surface, "a.png");

        dot_surface *loaded = dot_image_load("a.png", &error);
        dot_surface *copy = dot_surface_new(13, 11, format, &error);
        for (int i = 0; i < 13 * 11; i++)
            set_pixel(copy, i % 13, i / 13, dot_surface_pixel(loaded, i % 13, i / 13));
        size_t size;
        void *raw = dot_file_read("a.raw", SIZE_MAX, &size, &error);
        ck_assert_uint_eq(size, copy->pitch * dot_format_rows(format, 11));
        ck_assert_msg(memcmp(raw, copy->pixels, size) == 0, "%s", dot_format_name(format));
        free(raw);
        dot_surface_free(copy);
        dot_surface_free(loaded);
    }
}

START_TEST(bad_surfaces_are_refused) {
    ck_assert(!dot_surface_new(0, 5, DOT_A8, &error) && error.status == DOT_BAD_ARGUMENT);
    ck_assert(!dot_surface_new(5, 5, NULL, &error) && error.status == DOT_BAD_FORMAT);
    ck_assert(!dot_surface_new(65536, 65536, DOT_A8, &error) && error.status == DOT_TOO_LARGE);
    dot_surface bad;
    dot_surface_init(&bad, NULL, 1, 1, 1, DOT_A8);
    ck_assert(!dot_image_save_png(&bad, "a", NULL) && !dot_image_save_raw(&bad, "a", NULL));
    ck_assert(!dot_image_save_difference(picture, &bad, 0, "a", NULL) && !exists("a"));
    ck_assert(!dot_image_match(&bad, &bad, 0, NULL, NULL));
    ck_assert(!dot_snapshot_match(&bad, "a", 0, NULL, &error) && error.status == DOT_BAD_SURFACE);
}

START_TEST(a_mismatch_is_described_and_leaves_evidence_until_it_is_mended) {
    ck_assert(dot_image_save_png(picture, "g.PNG", &error));
    set_pixel(picture, 550, 2, DOT_RGB(10, 22, 30));
    set_pixel(picture, 7, 5, DOT_RGBA(10, 20, 30, 250));
    ck_assert(!matches("g.PNG", 0) && error.status == DOT_MISMATCH);
    ck_assert_str_eq(error.message, "g.PNG: 2 pixels differ, by up to 5, in 544x4 at 7,2; first at "
                                    "550,2: expected #0A141EFF, got #0A161EFF; see g.diff.png, and "
                                    "accept it with DOTBLIT_UPDATE_SNAPSHOTS=1");
    ck_assert(difference.count == 2 && difference.bounds.w == 544 && difference.first.x == 550);
    ck_assert(difference.expected == 0xFF0A141E && difference.actual == 0xFF0A161E);
    ck_assert_snapshot(picture, "g.actual.png");
    ck_assert(!matches("g.PNG", 4) && difference.count == 1 && exists("g.diff.png"));
    ck_assert_snapshot_tol(picture, "g.PNG", 5);
    ck_assert(!exists("g.diff.png") && !exists("g.actual.png"));
}

START_TEST(goldens_change_only_when_asked) {
    ck_assert(!matches("new/folder/g.png", 0) && strstr(error.message, "No such file"));
    ck_assert(!exists("new/folder/g.png") && exists("new/folder/g.actual.png"));
    setenv("DOTBLIT_UPDATE_SNAPSHOTS", "0", 1);
    ck_assert(!matches("new/folder/g.png", 0));
    setenv("DOTBLIT_UPDATE_SNAPSHOTS", "1", 1);
    ck_assert(matches("new/folder/g.png", 0) && !exists("new/folder/g.actual.png"));
    set_pixel(picture, 0, 0, DOT_WHITE);
    ck_assert(matches("new/folder/g.png", 0) && difference.count == 1);
    set_pixel(picture, 0, 0, DOT_RGB(254, 255, 255));
    ck_assert(matches("new/folder/g.png", 1));
    unsetenv("DOTBLIT_UPDATE_SNAPSHOTS");
    ck_assert(!matches("new/folder/g.png", 0) && difference.expected == DOT_WHITE);
}

START_TEST(size_counts_and_the_colour_of_clear_pixels_does_not) {
    dot_surface *wide = dot_surface_new(4, 2, DOT_RGBA32, NULL);
    dot_surface *tall = dot_surface_new(3, 3, DOT_ARGB8888, NULL);
    dot_surface_clear(wide, 0x00FFFFFF);
    ck_assert(!dot_image_match(wide, tall, 255, &difference, &error));
    ck_assert_str_eq(error.message, "expected 4x2 pixels, got 3x3; 5 pixels differ, by up to 255, "
                                    "in 4x3 at 0,0; first at 3,0: expected #FFFFFF00, got nothing");
    dot_surface_free(wide);
    dot_surface_free(tall);
}

START_TEST(the_sheet_shows_both_pictures_and_the_difference_enlarged) {
    dot_surface *other = dot_surface_new(600, 9, DOT_RGB24, NULL);
    dot_surface_clear(other, DOT_RGB(10, 20, 30));
    set_pixel(picture, 300, 4, DOT_RGB(0, 255, 0));
    set_pixel(other, 300, 4, DOT_RGB(0, 0, 255));
    ck_assert(dot_image_save_difference(picture, other, 0, "sheet.png", &error));
    dot_surface *sheet = dot_image_load("sheet.png", &error);
    const dot_color order[] = {DOT_RGB(0, 255, 0), DOT_RGB(0, 0, 255), DOT_RGB(255, 32, 32)};
    int marked = 0;
    for (int i = 0; i < sheet->width * sheet->height && marked < 3 * 64; i++)
        marked +=
            dot_surface_pixel(sheet, i % sheet->width, i / sheet->width) == order[marked / 64];
    ck_assert_int_eq(marked, 3 * 64);
    dot_surface_free(sheet);
    dot_surface_free(other);
}

START_TEST(a_mismatch_never_passes_for_want_of_memory) {
    ck_assert(dot_image_save_png(picture, "g.png", &error));
    set_pixel(picture, 1, 1, DOT_WHITE);
    bool starved = true;
    for (size_t n = 0; starved; n++) {
        fail_allocation(n);
        const bool passed = matches("g.png", 0);
        starved = allocation_failed();
        ck_assert(!passed && starved == (strstr(error.message, "out of memory") != NULL));
    }
    ck_assert(exists("g.diff.png"));
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, every_format_round_trips);
    tcase_add_test(tests, bad_surfaces_are_refused);
    tcase_add_test(tests, a_mismatch_is_described_and_leaves_evidence_until_it_is_mended);
    tcase_add_test(tests, goldens_change_only_when_asked);
    tcase_add_test(tests, size_counts_and_the_colour_of_clear_pixels_does_not);
    tcase_add_test(tests, the_sheet_shows_both_pictures_and_the_difference_enlarged);
    tcase_add_test(tests, a_mismatch_never_passes_for_want_of_memory);
    return "snapshots";
}
