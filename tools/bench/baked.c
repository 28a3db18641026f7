/* Baked fonts beside the fonts that they were baked from, and the time that baking takes. */
#include "workloads.h"

#include <stdlib.h>
#include <string.h>

#define CJK_FACE "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
#define AS_FAST 1.1 /* as the source, within the noise */

static dot_font *load_font(const char *path, int32_t px) {
    dot_error error = {0};
    dot_font *font = dot_font_load(path, &(dot_load_options){.px = px}, &error);
    bench_require(font != NULL, error.message);
    return font;
}

static void *bake_font(const dot_font *font, const dot_charset *chars, bool compress,
                       size_t *size) {
    dot_error error = {0};
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = chars;
    options.compress = compress;
    void *bytes = dot_font_bake(font, &options, size, &error);
    bench_require(bytes != NULL, error.message);
    return bytes;
}

static bool read_memory(void *context, uint32_t offset, void *into, size_t size) {
    memcpy(into, (const uint8_t *)context + offset, size);
    return true;
}

/* Draws a scene from its own font, and from that font baked: in memory, through a reader, and
 * compressed, as the core opens it and as dotblit-io does. */
static void compare_with_source(const char *name, const char *source_name, scene source) {
    size_t size, compressed_size;
    void *bytes = bake_font(source.style.font, NULL, false, &size);
    void *compressed = bake_font(source.style.font, NULL, true, &compressed_size);
    dot_baked_font fonts[3];
    const dot_reader reader = {bytes, read_memory, (uint32_t)size};
    bench_require(dot_baked_font_init(&fonts[0], bytes, size) == DOT_OK &&
                      dot_baked_font_init_reader(&fonts[1], &reader) == DOT_OK &&
                      dot_baked_font_init(&fonts[2], compressed, compressed_size) == DOT_OK,
                  "cannot open a baked font");
    dot_font *loaded = dot_font_load_memory(compressed, compressed_size, NULL, NULL, NULL);
    dot_font *plain = dot_font_load_memory(bytes, size, NULL, NULL, NULL);
    bench_require(loaded && plain, "cannot load a baked font");
    scene scenes[] = {source, source, source, source, source};
    scenes[4].style.font = plain;
    scenes[3].style.font = loaded;
    scenes[0].style.font = &fonts[0].font;
    scenes[1].style.font = &fonts[1].font;
    scenes[2].style.font = &fonts[2].font;
    bench_run(&(bench_row){
        .name = name,
        .format = DOT_RGB565,
        .units = scene_glyphs(&source),
        .target = AS_FAST,
        .entries = {{"baked and loaded", BENCH_OURS, scene_draw, &scenes[4], false, 0},
                    {"baked", BENCH_FLOOR, scene_draw, &scenes[0], true, 0},
                    {source_name, BENCH_BASELINE, scene_draw, &source, true, 0},
                    {"reader", BENCH_FLOOR, scene_draw, &scenes[1], true, 0},
                    {"compressed", BENCH_FLOOR, scene_draw, &scenes[2], true, 0},
                    {"compressed and loaded", BENCH_FLOOR, scene_draw, &scenes[3], true, 0}}});
    dot_font_free(plain);
    dot_font_free(loaded);
    free(compressed);
    free(bytes);
}

static void compare_with_file(const char *name, const char *path, scene drawn) {
    if (!bench_wants(name))
        return;
    dot_font *raw = load_font(path, 0);
    drawn.style.font = raw;
    compare_with_source(name, "raw", drawn);
    dot_font_free(raw);
}

typedef struct bake_job {
    const char *path;
    int32_t px;
    bool compress;
    dot_charset chars;
} bake_job;

/* From opening the font, so that no glyph is cached. */
static void run_bake(void *context, const dot_surface *surface, int page) {
    (void)surface, (void)page;
    const bake_job *job = context;
    size_t size;
    dot_font *font = load_font(job->path, job->px);
    free(bake_font(font, &job->chars, job->compress, &size));
    dot_font_free(font);
}

static void time_bake(const char *name, const char *path, int32_t px, bool compress) {
    if (!bench_wants(name))
        return;
    bake_job *job = bench_allocate(1, sizeof *job);
    job->path = path;
    job->px = px;
    job->compress = compress;
    dot_charset_add_named(&job->chars, "gb2312-1", NULL);
    dot_charset_add_named(&job->chars, "gb2312-2", NULL);
    bench_run(&(bench_row){.name = name,
                           .units = 6763,
                           .entries = {{"dotblit", BENCH_OURS, run_bake, job, false, 0}}});
    free(job);
}

void bench_baked(void) {
    compare_with_file("baked: page16", "fonts/HZK16", workload_page16());
    compare_with_file("baked: page24", "fonts/HZK24",
                      scene_of_pages(&dot_font_song24, bench_chinese, 26, 20));
    compare_with_file("baked: console", "fonts/ASC16", workload_console());
    if (bench_wants("baked: aa"))
        compare_with_source("baked: aa", "pages", workload_aa());
    if (bench_wants("baked: kerned")) {
        dot_font *face = load_font(WORKLOAD_FACE, 20);
        compare_with_source("baked: kerned", "cached", scene_of_pages(face, bench_english, 48, 19));
        dot_font_free(face);
    }
    time_bake("baked: all hanzi from raw", "fonts/HZK24", 0, false);
    time_bake("baked: all hanzi from raw, compressed", "fonts/HZK24", 0, true);
    time_bake("baked: all hanzi from outlines", CJK_FACE, 24, false);
}
