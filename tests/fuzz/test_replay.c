/* Runs the fuzz targets' seeds, and the inputs that once found faults. */
#include "fuzz/fuzz.h"
#include "support/suite.h"

#include <glob.h>
#include <stdio.h>

START_TEST(kept_inputs_break_no_promise) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "tests/fuzz/inputs/%s/*", fuzz_targets[_i].name);
    glob_t found;
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    for (char **path = found.gl_pathv; *path; path++) {
        size_t size;
        uint8_t *bytes = dot_file_read(*path, SIZE_MAX, &size, NULL);
        ck_assert_ptr_nonnull(bytes);
        tcase_fn_start(*path, __FILE__, __LINE__); /* so that a failure names the input */
        fuzz_run(&fuzz_targets[_i], bytes, size);
        free(bytes);
    }
    globfree(&found);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, kept_inputs_break_no_promise, 0, FUZZ_TARGET_COUNT);
    return "fuzz inputs";
}
