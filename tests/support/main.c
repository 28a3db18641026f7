#include "support/suite.h"

#include <stdlib.h>

int main(void) {
    TCase *tests = tcase_create("all");
    /* Only a hang should trip this: sanitizers on a busy machine are slow. */
    tcase_set_timeout(tests, 120);
    Suite *suite = suite_create(add_tests(tests));
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
