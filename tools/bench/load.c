/* TrueType text, warm and cold, beside SDL2_ttf; and loading BMFonts, beside decoding their pages.
 */
#include "workloads.h"

#include <SDL_ttf.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HANZI_FACE "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

typedef struct typeset {
    const char *path;
    int32_t px;
    scene text;
    TTF_Font *peer;
} typeset;

static dot_font *load_face(const char *path, int32_t px) {
    dot_error error;
    dot_font *font = dot_font_load(path, &(dot_load_options){.px = px}, &error);
    bench_require(font != NULL, error.message);
    return font;
}

static TTF_Font *open_peer(const typeset *set) {
    TTF_Font *font = TTF_OpenFont(set->path, set->px);
    bench_require(font != NULL, SDL_GetError());
    return font;
}

/* A line at a time, which is quicker than its wrapping call. Its pen moves by fractions of a
 * pixel, so its pixels are not compared. */
static void draw_with_peer(void *context, const dot_surface *surface, int page) {
    const typeset *set = context;
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        surface->pixels, surface->width, surface->height, 0, (int)surface->pitch,
        surface->format == DOT_RGB565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888);
    int y = 0;
    for (const char *next = set->text.pages[page]->text.bytes; *next; next += *next == '\n') {
        char line[512];
        const int length = (int)strcspn(next, "\n");
        (void)snprintf(line, sizeof line, "%.*s", length, next);
        SDL_Surface *picture =
            TTF_RenderUTF8_Blended(set->peer, line, (SDL_Color){255, 224, 96, 255});
        bench_require(picture && SDL_BlitSurface(picture, NULL, target, &(SDL_Rect){.y = y}) == 0,
                      SDL_GetError());
        SDL_FreeSurface(picture);
        y += set->text.style.font->metrics.line_height;
        next += length;
    }
    SDL_FreeSurface(target);
}

/* Cold is everything: opening the file, drawing one page and closing it. */
static void draw_cold(void *context, const dot_surface *surface, int page) {
    typeset set = *(const typeset *)context;
    dot_font *font = load_face(set.path, set.px);
    set.text.style.font = font;
    scene_draw(&set.text, surface, page);
    dot_font_free(font);
}

static void draw_cold_with_peer(void *context, const dot_surface *surface, int page) {
    typeset set = *(const typeset *)context;
    set.peer = open_peer(&set);
    draw_with_peer(&set, surface, page);
    TTF_CloseFont(set.peer);
}

static void truetype_rows(const char *kind, typeset set, scene_prose *prose, dot_size page) {
    char warm[32], cold[32];
    (void)snprintf(warm, sizeof warm, "ttf-warm-%s", kind);
    (void)snprintf(cold, sizeof cold, "ttf-cold-%s", kind);
    if (!bench_wants(warm) && !bench_wants(cold))
        return;
    dot_font *font = load_face(set.path, set.px);
    set.text = scene_of_pages(font, prose, (size_t)page.w, (size_t)page.h);
    set.peer = open_peer(&set);
    const double glyphs = scene_glyphs(&set.text);
    for (int deep = 0; deep < 2; deep++)
        bench_run(
            &(bench_row){.name = warm,
                         .format = deep ? DOT_XRGB8888 : DOT_RGB565,
                         .units = glyphs,
                         .target = 5,
                         .entries = {{"dotblit", BENCH_OURS, scene_draw, &set.text, false, 0},
                                     {"SDL2_ttf", BENCH_PEER, draw_with_peer, &set, false, 0}}});
    bench_run(
        &(bench_row){.name = cold,
                     .format = DOT_XRGB8888,
                     .units = glyphs,
                     .target = 1,
                     .entries = {{"dotblit", BENCH_OURS, draw_cold, &set, false, 0},
                                 {"SDL2_ttf", BENCH_PEER, draw_cold_with_peer, &set, false, 0}}});
    TTF_CloseFont(set.peer);
    dot_font_free(font);
}

typedef struct exported {
    char folder[32], path[64];
    glob_t pages;
} exported;

static void load_exported(void *context, const dot_surface *surface, int page) {
    (void)surface, (void)page;
    dot_font_free(load_face(((const exported *)context)->path, 0));
}

static void decode_exported(void *context, const dot_surface *surface, int page) {
    (void)surface, (void)page;
    const exported *font = context;
    for (size_t i = 0; i < font->pages.gl_pathc; i++) {
        dot_error error;
        dot_surface *image = dot_image_load(font->pages.gl_pathv[i], &error);
        bench_require(image != NULL, error.message);
        dot_surface_free(image);
    }
}

/* Decoding dominates while the whole costs less than twice as much. */
static void bmfont_row(const char *name, uint32_t glyphs) {
    if (!bench_wants(name))
        return;
    exported font = {.folder = "/tmp/dotblit-bench-XXXXXX"};
    bench_require(mkdtemp(font.folder) != NULL, "cannot make a folder in /tmp");
    (void)snprintf(font.path, sizeof font.path, "%s/font.fnt", font.folder);
    dot_charset *chars = bench_allocate(1, sizeof *chars);
    dot_charset_add_range(chars, 0x4E00, 0x4E00 + glyphs - 1);
    dot_bake_options options = dot_bake_default(DOT_BAKE_BMFONT);
    options.chars = chars;
    options.page_size = 1024;
    dot_error error;
    dot_font *face = load_face(HANZI_FACE, 24);
    bench_require(dot_font_save(face, font.path, &options, NULL, &error), error.message);
    dot_font_free(face);
    free(chars);
    char pattern[64];
    (void)snprintf(pattern, sizeof pattern, "%s/*.png", font.folder);
    bench_require(glob(pattern, 0, NULL, &font.pages) == 0, "no page was exported");
    bench_run(&(bench_row){
        .name = name,
        .units = glyphs,
        .target = 2,
        .entries = {{"dotblit", BENCH_OURS, load_exported, &font, false, 0},
                    {"its pages alone", BENCH_BASELINE, decode_exported, &font, false, 0}}});
    for (size_t i = 0; i < font.pages.gl_pathc; i++)
        unlink(font.pages.gl_pathv[i]);
    globfree(&font.pages);
    unlink(font.path);
    rmdir(font.folder);
}

void bench_load(void) {
    bench_require(TTF_Init() == 0, SDL_GetError());
    const typeset latin = {.path = WORKLOAD_FACE, .px = 20}, hanzi = {.path = HANZI_FACE, .px = 16};
    truetype_rows("english", latin, bench_english, (dot_size){54, 20});
    truetype_rows("hanzi", hanzi, bench_chinese, (dot_size){40, 24});
    truetype_rows("label", latin, bench_english, (dot_size){24, 1});
    truetype_rows("hanzi-label", hanzi, bench_chinese, (dot_size){12, 1});
    TTF_Quit();
    bmfont_row("load-bmfont-2000", 2000);
    bmfont_row("load-bmfont-20000", 20000);
}
