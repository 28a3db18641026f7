#include "workloads.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_CODE ' '
#define CODE_COUNT 95

/* Colour glyphs get a gradient. */
static void put_pixel(const dot_glyph *glyph, uint8_t *bits, int32_t x, int32_t y, uint32_t alpha) {
    uint8_t *row = bits + (size_t)y * dot_glyph_stride(glyph);
    const int32_t bit = x * glyph->depth;
    if (glyph->depth == DOT_DEPTH_COLOR)
        memcpy(row + bit / 8, (uint8_t[]){(uint8_t)(x * 6), (uint8_t)(y * 5), 255, (uint8_t)alpha},
               4);
    else
        row[bit / 8] |= (uint8_t)(alpha >> (8 - glyph->depth) << (8 - glyph->depth) >> bit % 8);
}

/* With a cell, the glyph is stretched to fill it, so that no font has blank margins to gain by. */
static dot_glyph convert_glyph(const dot_glyph *source, uint8_t depth, dot_size cell) {
    dot_glyph glyph = *source;
    glyph.depth = depth;
    if (cell.w) {
        glyph.left = 0;
        glyph.top = (int16_t)(cell.h / 4 - cell.h);
        glyph.width = (uint16_t)cell.w;
        glyph.height = (uint16_t)cell.h;
        glyph.advance = (int16_t)cell.w;
    }
    uint8_t *bits = bench_allocate(dot_glyph_stride(&glyph), glyph.height);
    for (int32_t y = 0; y < glyph.height && source->height; y++)
        for (int32_t x = 0; x < glyph.width && source->width; x++) {
            const dot_color pixel =
                dot_glyph_pixel(source, (uint16_t)(x * source->width / glyph.width),
                                (uint16_t)(y * source->height / glyph.height));
            put_pixel(&glyph, bits, x, y, pixel >> 24);
        }
    glyph.bits = bits;
    return glyph;
}

const dot_font *workload_font(const char *path, int32_t px, uint8_t depth, dot_size cell) {
    dot_error error;
    dot_font *face = dot_font_load(path, &(dot_load_options){.px = px, .mono = depth == 1}, &error);
    bench_require(face != NULL, error.message);
    dot_page_glyph *records = bench_allocate(CODE_COUNT, sizeof *records);
    for (uint32_t i = 0; i < CODE_COUNT; i++) {
        uint8_t room[16384];
        dot_glyph glyph;
        bench_require(dot_font_glyph(face, FIRST_CODE + i, &glyph) &&
                          dot_glyph_render(&glyph, room, sizeof room) == DOT_OK,
                      "a glyph could not be rendered");
        records[i] =
            (dot_page_glyph){.code = FIRST_CODE + i, .glyph = convert_glyph(&glyph, depth, cell)};
    }
    const dot_page_tables tables = {
        .line_height = (int16_t)(cell.w ? cell.h : face->metrics.line_height),
        .baseline = (int16_t)(cell.w ? cell.h - cell.h / 4 : face->metrics.baseline),
        .glyphs = records,
        .glyph_count = CODE_COUNT};
    dot_font_free(face);
    dot_page_font *font = bench_allocate(1, sizeof *font);
    const size_t size = dot_page_font_bytes(&tables);
    bench_require(dot_page_font_init(font, &tables, bench_allocate(size, 1), size) == DOT_OK,
                  "a page font could not be made");
    return &font->font;
}

/* Exports a font as a BMFont and loads that, so that its glyphs are as a user would have them. */
static const dot_font *through_a_file(const dot_font *font) {
    char folder[] = "/tmp/dotblit-bench-XXXXXX", path[64];
    bench_require(mkdtemp(folder) != NULL, "cannot make a folder in /tmp");
    (void)snprintf(path, sizeof path, "%s/font.fnt", folder);
    dot_charset *chars = bench_allocate(1, sizeof *chars);
    dot_charset_add_range(chars, FIRST_CODE, FIRST_CODE + CODE_COUNT - 1);
    dot_bake_options options = dot_bake_default(DOT_BAKE_BMFONT);
    options.chars = chars;
    dot_error error;
    bench_require(dot_font_save(font, path, &options, NULL, &error), error.message);
    const dot_font *loaded = dot_font_load(path, NULL, &error);
    bench_require(loaded != NULL, error.message);
    bench_require(loaded->metrics.max_depth == font->metrics.max_depth, "a font lost its depth");
    glob_t files;
    (void)snprintf(path, sizeof path, "%s/*", folder);
    bench_require(glob(path, 0, NULL, &files) == 0, "no file was exported");
    for (size_t i = 0; i < files.gl_pathc; i++)
        unlink(files.gl_pathv[i]);
    rmdir(folder);
    globfree(&files);
    free(chars);
    return loaded;
}

const dot_font *workload_loaded(const dot_font *font) {
    const dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    dot_error error;
    size_t size;
    void *bytes = dot_font_bake(font, &options, &size, &error);
    const dot_font *loaded = bytes ? dot_font_load_memory(bytes, size, NULL, NULL, &error) : NULL;
    bench_require(loaded != NULL, error.message);
    bench_require(loaded->metrics.max_depth == font->metrics.max_depth, "a font lost its depth");
    free(bytes);
    return loaded;
}

scene workload_page16(void) {
    return scene_of_pages(&dot_font_song16, bench_chinese, 40, 30);
}

scene workload_console(void) {
    scene console = scene_of_pages(&dot_font_ascii16, bench_english, 80, 30);
    console.style.background = SCENE_PAPER;
    return console;
}

scene workload_aa(void) {
    const dot_font *font = workload_font(WORKLOAD_FACE, 20, 8, (dot_size){0, 0});
    return scene_of_pages(through_a_file(font), bench_english, 48, 19);
}

scene workload_rgba(void) {
    const dot_font *font = workload_font(WORKLOAD_FACE, 46, DOT_DEPTH_COLOR, (dot_size){0, 0});
    scene colored = scene_of_pages(through_a_file(font), bench_english, 28, 8);
    colored.style.color = DOT_WHITE;
    return colored;
}

scene workload_scaled(const scene *plain, scene_prose *prose, dot_fixed scale) {
    const size_t lines = dot_measure(&plain->style, plain->pages[0]->text).lines;
    const size_t columns = (size_t)scene_glyphs(plain) / lines;
    scene scaled = scene_of_pages(plain->style.font, prose, columns * DOT_ONE / (size_t)scale,
                                  lines * DOT_ONE / (size_t)scale);
    scaled.style = plain->style;
    scaled.style.scale_x = scaled.style.scale_y = scale;
    return scaled;
}
