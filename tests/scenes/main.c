/* usage: scenes [KERNEL_SET]
 * Draws every scene in every format, and prints a hash for each scene and one for each format, so
 * that a fault shows where its two lines cross. The default set is the portable one. */
#include "scenes/scenes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_FORMATS 32
#define TILE 13 /* of the backdrop */

typedef struct pass {
    const char *name;
    dot_size canvas;
    uint32_t takes; /* of each scene in each format */
    bool large;
} pass;

static const pass small_pass = {"small", {53, 27}, 1, false};
static const pass large_pass = {"large", {150, 61}, 6, true};
static uint8_t pixels[ROOM_FOR_LARGE ? 40000 : 6000];

/* The backdrop is made of colours, since bytes would mean others in the other byte order. */
static void lay_canvas(take *it, dot_size size, const dot_format *format) {
    const ptrdiff_t pitch = (ptrdiff_t)dot_format_pitch(format, size.w) + pick(it, 0, 3);
    const ptrdiff_t last = pitch * (dot_format_rows(format, size.h) - 1);
    uint8_t *first = pixels + pick(it, 0, 3);
    const bool upward = chance(it, 4);
    need(dot_surface_init(&it->surface, upward ? first + last : first, size.w, size.h,
                          upward ? -pitch : pitch, format));
    for (int32_t y = 0; y < size.h; y += TILE)
        for (int32_t x = 0; x < size.w; x += 2 * TILE)
            need(dot_surface_fill(&it->surface, (dot_rect){x, y, 2 * TILE, TILE}, any_color(it)));
    if (chance(it, 3))
        dot_surface_set_clip(&it->surface, any_rect(it));
}

static uint32_t hash_takes(const pass *run, const scene *shown, size_t format, dot_kernel_set set) {
    uint32_t seed = (uint32_t)format, hash = 0;
    for (const char *letter = shown->name; *letter; letter++)
        seed = fold(seed, (uint8_t)*letter);
    for (uint32_t number = 0; number < run->takes; number++) {
        take it = {.random = {fold(seed, number + run->takes)}, .large = run->large};
        lay_canvas(&it, run->canvas, dot_format_at(format));
        dot_surface_set_kernels(&it.surface, set);
        shown->draw(&it);
        hash = fold(fold(hash, it.notes), dot_surface_hash(&it.surface));
    }
    return hash;
}

static void print_hashes(const pass *run, dot_kernel_set set) {
    uint32_t by_format[MOST_FORMATS] = {0};
    for (const scene *shown = scenes; shown->name; shown++) {
        uint32_t by_scene = 0;
        for (size_t format = 0; dot_format_at(format); format++) {
            const uint32_t hash = hash_takes(run, shown, format, set);
            by_scene = fold(by_scene, hash);
            by_format[format] = fold(by_format[format], hash);
        }
        printf("%s %08lX %s\n", run->name, (unsigned long)by_scene, shown->name);
    }
    for (size_t format = 0; dot_format_at(format); format++)
        printf("%s %08lX in %s\n", run->name, (unsigned long)by_format[format],
               dot_format_name(dot_format_at(format)));
}

int main(int argc, char **argv) {
    /* A microcontroller has no arguments. */
    const char *name = ROOM_FOR_LARGE && argc > 1 ? argv[1] : "portable";
    dot_kernel_set set = 0;
    while (set < DOT_KERNEL_SET_COUNT && strcmp(dot_kernel_set_name(set), name) != 0)
        set++;
    if (!dot_surface_set_kernels(&(dot_surface){0}, set)) {
        puts("needs a kernel set that this processor has");
        return EXIT_FAILURE;
    }
    print_hashes(&small_pass, set);
    if (ROOM_FOR_LARGE)
        print_hashes(&large_pass, set);
    return EXIT_SUCCESS;
}
