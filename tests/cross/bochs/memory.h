/* The machine's 64 MB. The program itself is linked at 4 MB. */
#ifndef TESTS_CROSS_BOCHS_MEMORY_H
#define TESTS_CROSS_BOCHS_MEMORY_H

#define TOP_TABLE 0x1000 /* then one table of each level below it */
#define ROM 0xF0000
#define PAGE_TABLES 0x100000
#define TABLES 32 /* of 2 MB each */
#define PROGRAM_STACK 0x3F0000
#define HEAP 0x1000000
#define MAPPINGS 0x2000000

/* What `run` loads: a page of arguments that each end in NUL, then the program's file. */
#define IMAGE 0x3000000
#define IMAGE_LIMIT 0x1000000
#define PROGRAM_FILE (IMAGE + 4096)

#endif
