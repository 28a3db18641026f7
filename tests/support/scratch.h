/* A folder of its own for a test's files. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

/* A checked fixture: the test runs in a new, empty folder, which is removed if it passes. */
void enter_scratch_folder(void);
void leave_scratch_folder(void);

#endif
