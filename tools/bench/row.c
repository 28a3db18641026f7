/* Checks, times and prints one row. */
#include "bench.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LEAST_ROUNDS 3
#define NANOSECONDS_A_ROW 4e8
/* An entry repeats its turn for this long, so that it is timed with its own data in the caches. */
#define NANOSECONDS_A_TURN 1.5e6

static double thread_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static dot_surface new_surface(const bench_row *row) {
    dot_surface surface = {0};
    if (!row->format)
        return surface;
    const dot_size size = row->size.w ? row->size : (dot_size){640, 480};
    const size_t pitch = dot_format_pitch(row->format, size.w);
    void *pixels = NULL;
    bench_require(posix_memalign(&pixels, 64, pitch * (size_t)size.h) == 0, "out of memory");
    dot_surface_init(&surface, pixels, size.w, size.h, (ptrdiff_t)pitch, row->format);
    return surface;
}

static void paint_backdrop(const dot_surface *surface) {
    for (int32_t y = 0; y < surface->height; y += 5)
        for (int32_t x = 0; x < surface->width; x += 7)
            dot_surface_fill(surface, (dot_rect){x, y, 7, 5},
                             (x + y) % 3 ? DOT_RGB(x / 5, y / 4, x ^ y) : DOT_BLACK);
}

static bool colors_agree(dot_color a, dot_color b, unsigned tolerance) {
    for (unsigned shift = 0; shift < 24; shift += 8)
        if ((unsigned)abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance)
            return false;
    return true;
}

static bool surfaces_agree(const dot_surface *a, const dot_surface *b, unsigned tolerance) {
    const size_t width = (size_t)a->width;
    dot_color *colors = bench_allocate(2 * width, sizeof *colors);
    bool agree = true;
    for (int32_t y = 0; y < a->height && agree; y++) {
        dot_surface_read(a, 0, y, colors, width);
        dot_surface_read(b, 0, y, colors + width, width);
        for (size_t x = 0; x < width && agree; x++)
            agree = colors_agree(colors[x], colors[width + x], tolerance);
    }
    free(colors);
    return agree;
}

static void draw_afresh(const bench_entry *entry, const dot_surface *surface, int page) {
    paint_backdrop(surface);
    entry->run(entry->context, surface, page);
}

static void check_pixels(const bench_row *row, size_t count, const dot_surface *surface) {
    const dot_surface ours = new_surface(row);
    for (int page = 0; page < BENCH_PAGES; page++) {
        draw_afresh(&row->entries[0], &ours, page);
        for (const bench_entry *entry = row->entries + 1; entry < row->entries + count; entry++) {
            if (!entry->checked)
                continue;
            draw_afresh(entry, surface, page);
            if (!surfaces_agree(&ours, surface, entry->tolerance)) {
                (void)fprintf(stderr, "%s, %s: ", row->name, entry->name);
                bench_fail("the pixels differ");
            }
        }
    }
    free(ours.pixels);
    paint_backdrop(surface);
}

/* Lowers `best` to the least time of this turn's passes over the pages. */
static void take_turn(const bench_entry *entry, const dot_surface *surface, double *best) {
    const double start = thread_nanoseconds();
    for (double before = start; before - start < NANOSECONDS_A_TURN;) {
        for (int page = 0; page < BENCH_PAGES; page++)
            entry->run(entry->context, surface, page);
        const double after = thread_nanoseconds();
        *best = after - before < *best ? after - before : *best;
        before = after;
    }
}

static void print_row(const bench_row *row, size_t count, const double *best) {
    double peer = DBL_MAX;
    double baseline = 0;
    printf("%-24s %-14s ns/%-6s", row->name, row->format ? dot_format_name(row->format) : "-",
           row->unit ? row->unit : "glyph");
    for (size_t i = 0; i < count; i++) {
        printf(" %s %.1f;", row->entries[i].name, best[i] / BENCH_PAGES / row->units);
        if (row->entries[i].role == BENCH_PEER && best[i] < peer)
            peer = best[i];
        if (row->entries[i].role == BENCH_BASELINE)
            baseline = best[i];
    }
    const bool against_peer = peer < DBL_MAX;
    if (against_peer || baseline > 0) {
        const double ratio = against_peer ? peer / best[0] : best[0] / baseline;
        printf(against_peer ? " %.1fx faster" : " costs %.2fx", ratio);
        if (row->target > 0)
            printf(" (target %g: %s)", row->target,
                   (against_peer ? ratio >= row->target : ratio <= row->target) ? "met" : "MISSED");
    }
    printf("\n");
    (void)fflush(stdout);
}

void bench_run(const bench_row *row) {
    if (!bench_wants(row->name))
        return;
    double best[BENCH_MAX_ENTRIES] = {0};
    size_t count = 0;
    while (count < BENCH_MAX_ENTRIES && row->entries[count].name)
        best[count++] = DBL_MAX;
    const dot_surface surface = new_surface(row);
    if (row->format)
        check_pixels(row, count, &surface);
    const double start = thread_nanoseconds();
    for (int round = 0; round < LEAST_ROUNDS || thread_nanoseconds() - start < NANOSECONDS_A_ROW;
         round++)
        for (size_t i = 0; i < count; i++)
            take_turn(&row->entries[i], &surface, &best[i]);
    print_row(row, count, best);
    free(surface.pixels);
}
