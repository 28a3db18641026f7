/* Every writer, when the disk fills or a signal comes in the middle of its work. */
#include "base/compiler.h"
#include "io/file.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PNG = DOT_BAKE_RAW + 1, PIXELS, DIFFERENCE, WRITER_COUNT };
static const char *const old_files[] = {"out", "out_0.png", "out_1.png"};

static bool write_with(int writer) {
    static dot_charset chars;
    static uint8_t pixels[16 * 16];
    dot_surface surface;
    dot_surface_init(&surface, pixels, 16, 16, 16, DOT_GREY8);
    dot_charset_add_range(&chars, 'A', 'C');
    dot_bake_options options = dot_bake_default((dot_bake_format)writer);
    options.chars = &chars;
    options.page_size = writer == DOT_BAKE_HGE ? 64 : 20;
    return writer == PNG          ? dot_image_save_png(&surface, "out", NULL)
           : writer == PIXELS     ? dot_image_save_raw(&surface, "out", NULL)
           : writer == DIFFERENCE ? dot_image_save_difference(&surface, &surface, 0, "out", NULL)
                                  : dot_font_save(&dot_font_ascii16, "out", &options, NULL, NULL);
}

/* The wait status of a process that writes with this much room for each file. Past that, a write
 * fails and SIGXFSZ comes. */
static int write_in(rlim_t room, int writer, void (*when_full)(int)) {
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, when_full);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        _exit(!write_with(writer));
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

static void put_old_files(void) {
    enter_scratch_folder();
    for (size_t i = 0; i < DOTI_COUNT(old_files); i++)
        put_text(old_files[i], "old");
}

static void assert_only_old_files(void) {
    for (size_t i = 0; i < DOTI_COUNT(old_files); i++) {
        size_t size;
        char *text = dot_file_read(old_files[i], SIZE_MAX, &size, NULL);
        ck_assert_pstr_eq(text, "old");
        free(text);
    }
    glob_t found;
    ck_assert_int_eq(glob(".dotblit*", 0, NULL, &found), GLOB_NOMATCH);
    ck_assert_int_eq(glob("*", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, DOTI_COUNT(old_files));
    globfree(&found);
}

START_TEST(a_full_disk_leaves_the_old_files) {
    rlim_t room = 30;
    for (int status; (status = write_in(room, _i, SIG_IGN)) != 0; room *= 2) {
        ck_assert(WIFEXITED(status) && room < 100000);
        assert_only_old_files();
    }
    ck_assert_uint_gt(room, 30);
}

START_TEST(a_signal_in_the_middle_leaves_nothing_behind) {
    const int status = write_in(30, _i, SIG_DFL);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    assert_only_old_files();
}

static bool is_blocked(int number) {
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    return sigismember(&blocked, number);
}

START_TEST(signals_wait_only_while_a_temporary_file_exists) {
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, SIGHUP);
    sigprocmask(SIG_SETMASK, &own, NULL);
    doti_output output;
    ck_assert(doti_output_open(&output, "new", NULL) && write_with(DOT_BAKE_BMFONT));
    ck_assert(is_blocked(SIGINT) && is_blocked(SIGTERM));
    ck_assert(doti_output_commit(&output, NULL));
    ck_assert(!is_blocked(SIGINT) && !is_blocked(SIGTERM) && is_blocked(SIGHUP));
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, put_old_files, leave_scratch_folder);
    tcase_add_loop_test(tests, a_full_disk_leaves_the_old_files, 0, WRITER_COUNT);
    tcase_add_loop_test(tests, a_signal_in_the_middle_leaves_nothing_behind, 0, WRITER_COUNT);
    tcase_add_test(tests, signals_wait_only_while_a_temporary_file_exists);
    return "writers";
}
