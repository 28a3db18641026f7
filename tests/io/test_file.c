/* Reading and replacing files, and the messages that say why not. */
#include "io/error.h"
#include "io/file.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static dot_error error;

static bool put(const char *path, const char *text) {
    return dot_file_write(path, text, strlen(text), &error);
}

static void check_content(const char *path, const char *expected) {
    size_t size;
    char *text = dot_file_read(path, SIZE_MAX, &size, &error);
    ck_assert_pstr_eq(text, expected);
    ck_assert_uint_eq(size, strlen(expected));
    free(text);
}

static mode_t mode_of(const char *path) {
    struct stat about;
    ck_assert_int_eq(lstat(path, &about), 0);
    return about.st_mode;
}

START_TEST(reads_up_to_the_limit) {
    size_t size;
    ck_assert(put("字体", "12345") && put("empty", ""));
    check_content("字体", "12345");
    check_content("empty", "");
    free(dot_file_read("字体", 5, &size, &error));
    ck_assert_uint_eq(size, 5);
    ck_assert_ptr_null(dot_file_read("字体", 4, &size, &error));
    ck_assert_str_eq(error.message, "字体: the file is larger than the limit of 4 bytes");
    ck_assert_ptr_null(dot_file_read("absent", 4, &size, &error));
    ck_assert_str_eq(error.message, "absent: cannot read: No such file or directory");
    ck_assert_ptr_null(dot_file_read(".", 4, &size, &error));
    ck_assert_str_eq(error.message, ".: cannot read: Is a directory");
}

START_TEST(passes_through_a_pipe_without_replacing_it) {
    static char text[200001];
    memset(text, 'x', sizeof text - 1);
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const pid_t writer = fork();
    if (writer == 0)
        _exit(!put("pipe", text));
    size_t size;
    char *read = dot_file_read("pipe", _i ? sizeof text - 2 : sizeof text - 1, &size, &error);
    ck_assert(_i ? !read && error.status == DOT_TOO_LARGE : read && strcmp(read, text) == 0);
    free(read);
    ck_assert_int_eq(waitpid(writer, NULL, 0), writer);
    ck_assert(S_ISFIFO(mode_of("pipe")));
}

START_TEST(adds_to_what_a_named_descriptor_has_written) {
    const int file = open("log", O_WRONLY | O_CREAT, 0600);
    char name[32];
    snprintf(name, sizeof name, "/dev/fd/%d", file);
    ck_assert(write(file, "a", 1) == 1 && symlink(name, "stdout") == 0);
    ck_assert(put(name, "b") && put("stdout", "c") && write(file, "d", 1) == 1);
    close(file);
    check_content("log", "abcd");
}

START_TEST(follows_links_and_keeps_permissions) {
    ck_assert(mkdir("in", 0700) == 0 && symlink("in/hop", "link") == 0 &&
              symlink("real", "in/hop") == 0);
    umask(027);
    ck_assert(put("link", "first"));
    ck_assert_int_eq(mode_of("in/real") & 0777, 0640);
    ck_assert(chmod("in/real", 0705) == 0 && put("link", "second"));
    check_content("in/real", "second");
    ck_assert_int_eq(mode_of("in/real") & 0777, 0705);
    ck_assert(S_ISLNK(mode_of("link")) && S_ISLNK(mode_of("in/hop")));
}

START_TEST(says_why_it_cannot_write) {
    ck_assert(!put("no/file", ""));
    ck_assert_str_eq(error.message, "no/file: cannot write: No such file or directory");
    ck_assert(!put(".", "") && strstr(error.message, "Is a directory"));
    ck_assert(symlink("loop", "loop") == 0 && !put("loop", "") && S_ISLNK(mode_of("loop")));
    ck_assert_int_eq(error.status, DOT_FILE_FAILED);
}

/* The limit on file size stands in for a full disk, and its signal for an interruption. */
START_TEST(a_write_that_stops_leaves_the_old_file_whole) {
    static const char text[50000];
    const bool interrupted = _i == 2;
    ck_assert(put("file", "old"));
    const pid_t writer = fork();
    if (writer == 0) {
        signal(SIGXFSZ, interrupted ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, 10});
        _exit(dot_file_write("file", text, _i ? sizeof text : 20, &error) ||
              strcmp(error.message, "file: cannot write: File too large") != 0);
    }
    int status;
    ck_assert_int_eq(waitpid(writer, &status, 0), writer);
    check_content("file", "old");
    glob_t left;
    ck_assert(interrupted ? WIFSIGNALED(status)
                          : status == 0 && glob(".dotblit*", 0, NULL, &left) == GLOB_NOMATCH);
}

START_TEST(outputs_in_one_folder_keep_apart) {
    doti_output kept, dropped;
    ck_assert(doti_output_open(&kept, "a", NULL) && doti_output_open(&dropped, "b", NULL));
    fputs("kept", kept.stream);
    fputs("dropped", dropped.stream);
    doti_output_discard(&dropped);
    ck_assert(access("a", F_OK) != 0 && doti_output_commit(&kept, NULL) && access("b", F_OK) != 0);
    check_content("a", "kept");
}

START_TEST(messages_are_safe_to_print_and_keep_their_cause) {
    doti_fail(&error, DOT_BAD_FONT, (doti_where){"%s\x1B[2J字", 7}, "%s", "a\n\xC2\x9B\xFF\x7Fz");
    ck_assert_str_eq(error.message, "%s?[2J字:7: a????z");
    doti_fail(&error, DOT_BAD_FONT, (doti_where){NULL, 3}, "page: %s", error.message);
    ck_assert_str_eq(error.message, "line 3: page: %s?[2J字:7: a????z");
    static char path[5000];
    memset(path, 'p', sizeof path - 1);
    doti_fail(&error, DOT_BAD_FONT, (doti_where){path, 0}, "cause");
    ck_assert_ptr_nonnull(strstr(error.message, "pp: cause"));
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, reads_up_to_the_limit);
    tcase_add_loop_test(tests, passes_through_a_pipe_without_replacing_it, 0, 2);
    tcase_add_test(tests, adds_to_what_a_named_descriptor_has_written);
    tcase_add_test(tests, follows_links_and_keeps_permissions);
    tcase_add_test(tests, says_why_it_cannot_write);
    tcase_add_loop_test(tests, a_write_that_stops_leaves_the_old_file_whole, 0, 3);
    tcase_add_test(tests, outputs_in_one_folder_keep_apart);
    tcase_add_test(tests, messages_are_safe_to_print_and_keep_their_cause);
    return "files";
}
