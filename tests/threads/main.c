/* usage: threads [overlap]
 * Two threads draw the same blocks, in the same fonts, into adjacent clips of one surface, while
 * two more load fonts. With "overlap" the clips share a column, which ThreadSanitizer must report.
 * Then several threads share each kind of font that dotblit-io caches.
 */
#include "scenes/scenes.h"

#include <dotblit/io.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIDTH 131
#define HEIGHT 40
#define TAKES 24
#define FONTS "/usr/share/fonts/"

typedef struct job {
    dot_surface surface;
    const dot_block *block;
    dot_rotation rotation;
} job;

static void *draw(void *context) {
    const job *given = context;
    const dot_block *block = given->block;
    need(dot_surface_clear(&given->surface, DOT_RGBA(10, 60, 110, 200)));
    need(dot_draw(&given->surface, &block->style, -3, 2, block->text).status);
    need(dot_draw_block(&given->surface, block).status);
    need(dot_draw_rotated(&given->surface, block, given->rotation).status);
    return NULL;
}

static pthread_t start(void *(*work)(void *), void *context) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, context) != 0)
        abort();
    return thread;
}

static bool halves_make_the_whole(const dot_format *format, dot_kernel_set set, uint32_t number,
                                  int32_t overlap) {
    static uint8_t whole[WIDTH * HEIGHT * 4], halves[sizeof whole];
    const ptrdiff_t pitch = (ptrdiff_t)dot_format_pitch(format, WIDTH);
    take it = {.random = {fold(number, set)}, .large = true};
    need(dot_surface_init(&it.surface, whole, WIDTH, HEIGHT, pitch, format));
    dot_surface_set_kernels(&it.surface, set);
    const dot_block block = any_block(&it, any_font(&it));
    job left = {it.surface, &block, any_rotation(&it)};
    draw(&left);

    need(dot_surface_set_pixels(&left.surface, halves, pitch));
    job right = left;
    const int32_t boundary = pick(&it, 1, WIDTH / 2);
    dot_surface_set_clip(&left.surface, (dot_rect){0, 0, boundary + overlap, HEIGHT});
    dot_surface_set_clip(&right.surface, (dot_rect){boundary, 0, WIDTH, HEIGHT});
    const pthread_t first = start(draw, &left), second = start(draw, &right);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return memcmp(whole, halves, (size_t)pitch * HEIGHT) == 0;
}

/* By path alone: ThreadSanitizer cannot see the atomics that guard Fontconfig's own data. */
static void *load_fonts(void *hash) {
    static const char *const paths[] = {"fonts/HZK16", "tests/font/sample.dotf",
                                        FONTS "X11/misc/6x13.pcf.gz",
                                        FONTS "truetype/dejavu/DejaVuSans.ttf"};
    dot_surface *canvas = dot_surface_new(WIDTH, HEIGHT, DOT_RGB565, NULL);
    need(canvas ? DOT_OK : DOT_NO_MEMORY);
    for (size_t i = 0; i < COUNT(paths); i++) {
        dot_error error;
        dot_font *font = dot_font_load(paths[i], NULL, &error);
        need(font ? DOT_OK : error.status);
        const dot_style style = dot_style_default(font);
        need(dot_draw(canvas, &style, 20 * (int32_t)i, 0, dot_utf8("AB\n中")).status);
        dot_font_free(font);
    }
    *(uint32_t *)hash = dot_surface_hash(canvas);
    dot_surface_free(canvas);
    return NULL;
}

#define SHARERS 3
#define SHARED_CHARACTERS 400

typedef struct sharer {
    const dot_font *font;
    uint32_t start, hashes[SHARED_CHARACTERS];
} sharer;

/* Each thread meets the same characters and pairs in another order, so any may be the first. */
static void *draw_with_shared_font(void *context) {
    sharer *self = context;
    dot_surface *canvas = dot_surface_new(WIDTH, HEIGHT, DOT_RGB565, NULL);
    need(canvas ? DOT_OK : DOT_NO_MEMORY);
    const dot_style style = dot_style_default(self->font);
    for (uint32_t step = 0; step < SHARED_CHARACTERS; step++) {
        const uint32_t i = (self->start + step) % SHARED_CHARACTERS;
        char text[32] = "AV中T";
        dot_code_to_utf8('!' + i, text + strlen(text));
        const int32_t width = dot_measure(&style, dot_utf8(text)).width;
        need(dot_surface_clear(canvas, DOT_BLACK));
        need(dot_draw(canvas, &style, WIDTH - width, 0, dot_utf8(text)).status);
        dot_block outlined = dot_block_at(&style, 0, 12, dot_utf8(text));
        outlined.outline = (dot_outline_layer){.color = DOT_RGB(200, 0, 0), .radius = 1};
        need(dot_draw_block(canvas, &outlined).status);
        dot_range range = {0, 0};
        if (i < 8)
            dot_font_coverage(self->font, 'A' + i, &range);
        self->hashes[i] = fold(dot_surface_hash(canvas), range.last);
    }
    dot_surface_free(canvas);
    return NULL;
}

static dot_font *made(dot_font *font) {
    need(font ? DOT_OK : DOT_BAD_FONT);
    return font;
}

/* Draws with every kind of font that keeps a cache, all at once, and each from several threads. */
static void share_fonts(void) {
    static const char path[] = FONTS "truetype/dejavu/DejaVuSans.ttf";
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){64, 64, 1, 8}, NULL);
    dot_library *library = dot_library_new(NULL, NULL);
    dot_library_add(library, "body", path, NULL, NULL);
    const dot_font *links[] = {dot_library_get(library, "body", NULL), &dot_font_song16};
    dot_font *chain = made(dot_chain_new(links, 2, NULL));
    const dot_font *unifont = &dot_font_unifont16;
    dot_font *bold = made(dot_effect_font_new(chain, dot_bold(1), NULL));
    const struct {
        const char *name;
        dot_font *font;
    } kinds[] = {{"a chain from a library", chain},
                 {"an effect", bold},
                 {"a compressed font", made(dot_chain_new(&unifont, 1, NULL))},
                 {"an effect on an effect", made(dot_effect_font_new(bold, dot_outline(1), NULL))},
                 {"a cache in a small atlas", made(dot_cached_font_new(bold, atlas, NULL))},
                 {"outlines in that atlas",
                  made(dot_font_load(path, &(dot_load_options){.atlas = atlas}, NULL))},
                 {"large outlines",
                  made(dot_font_load(path, &(dot_load_options){.px = 200, .atlas = atlas}, NULL))}};
    static sharer sharers[COUNT(kinds)][SHARERS + 1];
    pthread_t threads[COUNT(kinds)][SHARERS];
    for (size_t kind = 0; kind < COUNT(kinds); kind++) {
        for (uint32_t i = 0; i <= SHARERS; i++)
            sharers[kind][i] = (sharer){.font = kinds[kind].font, .start = i / 2 * 150};
        for (size_t i = 0; i < SHARERS; i++)
            threads[kind][i] = start(draw_with_shared_font, &sharers[kind][i]);
    }
    for (size_t kind = 0; kind < COUNT(kinds); kind++)
        for (size_t i = 0; i < SHARERS; i++)
            pthread_join(threads[kind][i], NULL);
    for (size_t kind = COUNT(kinds); kind-- > 0;) {
        sharer *alone = &sharers[kind][SHARERS];
        draw_with_shared_font(alone);
        bool same = true;
        for (size_t i = 0; i < SHARERS; i++)
            same &= memcmp(sharers[kind][i].hashes, alone->hashes, sizeof alone->hashes) == 0;
        printf("%sok threads share %s\n", same ? "" : "not ", kinds[kind].name);
        dot_font_free(kinds[kind].font);
    }
    dot_library_free(library);
    dot_atlas_free(atlas);
}

int main(int argc, char **argv) {
    const bool overlap = argc > 1 && strcmp(argv[1], "overlap") == 0;
    uint32_t hashes[2];
    const pthread_t loaders[] = {start(load_fonts, &hashes[0]), start(load_fonts, &hashes[1])};
    const dot_format *format;
    for (uint32_t index = 0; (format = dot_format_at(index)); index++) {
        for (dot_kernel_set set = 0; set < DOT_KERNEL_SET_COUNT; set++) {
            if (dot_format_bits(format) < 8 || !dot_surface_set_kernels(&(dot_surface){0}, set))
                continue;
            bool same = true;
            for (uint32_t number = 0; number < TAKES; number++)
                same &= halves_make_the_whole(format, set, index * TAKES + number, overlap);
            printf("%sok two threads in %s on %s\n", same ? "" : "not ", dot_format_name(format),
                   dot_kernel_set_name(set));
        }
    }
    pthread_join(loaders[0], NULL);
    pthread_join(loaders[1], NULL);
    printf("%sok two threads load fonts\n", hashes[0] == hashes[1] ? "" : "not ");
    share_fonts();
    return EXIT_SUCCESS;
}
