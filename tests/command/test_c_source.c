/* Fonts baked to C, as compilers see them. */
#include "support/command.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char root[4096];

/* What the compiler says of a file; empty if it accepts it. */
static const char *complaint_of(const char *compiler, const char *path) {
    static char said[4096];
    char line[sizeof root * 2 + 256];
    snprintf(
        line, sizeof line,
        "%s -fsyntax-only -Wall -Wextra -Wconversion -pedantic -Werror -I'%s/include' '%s' 2>&1",
        compiler, root, path);
    FILE *pipe = popen(line, "r"); /* NOLINT(cert-env33-c): the compiler is what is asked */
    ck_assert_ptr_nonnull(pipe);
    said[fread(said, 1, sizeof said - 1, pipe)] = 0;
    ck_assert_int_eq(pclose(pipe) != 0, said[0] != 0);
    return said;
}

static const char *const compilers[] = {"gcc -x c -std=c99", "g++ -x c++ -std=c++11",
                                        "clang -x c -std=c99"};

START_TEST(generated_source_is_ascii_and_compiles_as_c_and_as_cpp) {
    ck_assert_int_eq(run_dotblit("bake", "--chars", "A\u4E2D", "-o", "\u5B57.c").status, 0);
    ck_assert_str_eq(complaint_of(compilers[_i], "\u5B57.c"), "");
    size_t size;
    uint8_t *source = dot_file_read("\u5B57.c", SIZE_MAX, &size, NULL);
    uint8_t all = 0;
    for (size_t i = 0; i < size; i++)
        all |= source[i];
    ck_assert_uint_lt(all, 0x80);
    free(source);
}

START_TEST(so_do_a_compressed_font_in_a_section_and_its_header) {
    ck_assert_int_eq(run_dotblit("bake", "--set", "digits", "--compress", "--header", "--section",
                                 ".fonts", "-o", "class.c")
                         .status,
                     0);
    put_text("user.c", "#include \"class.h\"\n#include \"class.h\"\n#include \"class.c\"\n"
                       "int main(void) { return font_class.metrics.baseline; }\n");
    ck_assert_str_eq(complaint_of(compilers[_i], "user.c"), "");
}

START_TEST(source_from_the_first_release_is_refused_with_its_migration) {
    char path[sizeof root + 64];
    snprintf(path, sizeof path, "%s/tests/font/sample-0.1.0.txt", root);
    ck_assert_contains(complaint_of(compilers[_i], path), "dotblit bake --font OLD.c -o NEW.c");
}

/* The smallest build links the text rules and the hollow box only for a font that is not simple. */
START_TEST(a_font_says_whether_it_is_simple) {
    static const struct {
        const char *characters, *option;
        char simple;
    } cases[] = {{"ab", "--compress", '1'},
                 {"ab", "--no-stand-in", '0'},
                 {"b\u0301", "--no-kerning", '0'},
                 {"\u0915", "--no-kerning", '0'}};
    ck_assert_int_eq(run_dotblit("bake", "--font", "unifont16", "--chars", cases[_i].characters,
                                 cases[_i].option, "-o", "font.c")
                         .status,
                     0);
    size_t size;
    char *source = dot_file_read("font.c", SIZE_MAX, &size, NULL);
    ck_assert_int_eq(source[size - strlen("1, 0x12345678);\n")], cases[_i].simple);
    free(source);
}

const char *add_tests(TCase *tests) {
    if (!getcwd(root, sizeof root))
        abort();
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, generated_source_is_ascii_and_compiles_as_c_and_as_cpp, 0, 3);
    tcase_add_loop_test(tests, source_from_the_first_release_is_refused_with_its_migration, 0, 3);
    tcase_add_loop_test(tests, so_do_a_compressed_font_in_a_section_and_its_header, 0, 3);
    tcase_add_loop_test(tests, a_font_says_whether_it_is_simple, 0, 4);
    return "generated C";
}
