/* The benchmark's frame. A group, listed in groups.h, describes rows and hands each to bench_run.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <dotblit/io.h>

/* Every contestant draws this many different pages in turn, so that no branch predictor learns one.
 */
#define BENCH_PAGES 4
#define BENCH_MAX_ENTRIES 8

typedef enum bench_role {
    BENCH_OURS, /* the first entry, and any other to be shown beside it */
    BENCH_PEER, /* the row's ratio is the fastest peer's time over ours; the target, its least */
    BENCH_BASELINE, /* the row's ratio is our time over this one's; the target, its most */
    BENCH_FLOOR     /* shown for comparison */
} bench_role;

typedef struct bench_entry {
    const char *name;
    bench_role role;
    void (*run)(void *context, const dot_surface *surface, int page);
    void *context;
    /* Whether its pixels must equal the first entry's, to within `tolerance` of 255 a channel. */
    bool checked;
    unsigned tolerance;
} bench_entry;

typedef struct bench_row {
    const char *name;
    const dot_format *format;               /* of the surface that entries get; NULL for none */
    dot_size size;                          /* zero for 640x480 */
    const char *unit;                       /* NULL for "glyph" */
    double units;                           /* how many of them one call handles, on average */
    double target;                          /* 0 for none */
    bench_entry entries[BENCH_MAX_ENTRIES]; /* ended by one without a name */
} bench_row;

/* Whether the command line asks for a row. Ask before any slow set-up. */
bool bench_wants(const char *name);

/* Checks the pixels, times the entries in turn for many rounds, and prints each one's best. */
void bench_run(const bench_row *row);

/* Ends the program with a message. */
void bench_fail(const char *message) __attribute__((noreturn));

static inline void bench_require(bool condition, const char *message) {
    if (!condition)
        bench_fail(message);
}

/* Zeroed memory, or the end of the program. */
void *bench_allocate(size_t count, size_t size);

/* Real prose as UTF-8, `columns` characters by `rows` lines, different for each page. With 0 rows
 * it is one paragraph of `columns` characters. Chinese is GB2312's full-width characters alone.
 * The text ends in a NUL, and lasts until the program ends. */
dot_text bench_chinese(size_t columns, size_t rows, int page);
dot_text bench_english(size_t columns, size_t rows, int page);

#define BENCH_GROUP(name) void bench_##name(void);
#include "groups.h"
#undef BENCH_GROUP

#endif
