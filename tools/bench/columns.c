/* Columns beside the same block in lines, and ruby beside a block of the same characters. */
#include "bench.h"

#include <stdlib.h>

#define SIDE 480
#define CELLS 750 /* of 16 pixels, which nearly fill the square */
#define MOST_READINGS CELLS

typedef struct column_scene {
    dot_block blocks[BENCH_PAGES];
    dot_ruby rubies[BENCH_PAGES];
    dot_reading readings[BENCH_PAGES][MOST_READINGS];
    char glossed[BENCH_PAGES][CELLS * 16];
} column_scene;

static void draw_page(void *context, const dot_surface *surface, int page) {
    dot_draw_block(surface, &((const column_scene *)context)->blocks[page]);
}

static column_scene *square_of(const dot_block *model, bool chinese, size_t count) {
    column_scene *scene = bench_allocate(1, sizeof *scene);
    for (int page = 0; page < BENCH_PAGES; page++) {
        scene->blocks[page] = *model;
        scene->blocks[page].text =
            chinese ? bench_chinese(count, 0, page) : bench_english(count, 0, page);
    }
    return scene;
}

/* Frees both scenes. */
static void against_lines(const char *name, column_scene *ours, column_scene *lines) {
    for (int page = 0; page < BENCH_PAGES; page++) {
        const dot_rect ink = dot_measure_block(&ours->blocks[page]).advance;
        bench_require(ink.w <= SIDE && ink.h <= SIDE, "a block does not fit its square");
    }
    bench_run(&(bench_row){.name = name,
                           .format = DOT_RGB565,
                           .units = (double)dot_measure_block(lines->blocks).characters,
                           .target = 2,
                           .entries = {{"dotblit", BENCH_OURS, draw_page, ours, false, 0},
                                       {"lines", BENCH_BASELINE, draw_page, lines, false, 0}}});
    free(ours);
    free(lines);
}

static void in_columns(const char *name, dot_block model, bool chinese, size_t count) {
    if (!bench_wants(name))
        return;
    column_scene *lines = square_of(&model, chinese, count);
    model.writing = DOT_COLUMNS;
    against_lines(name, square_of(&model, chinese, count), lines);
}

/* One hanzi in `every` has a reading. The lines have it in their text instead. */
static void with_ruby(const char *name, dot_block model, size_t count, size_t every) {
    static const char *const syllables[] = {"hàn", "zì", "shì", "yí",  "gè",  "xiàng", "de",
                                            "rén", "bù", "zhè", "lái", "guó", "ér"};
    if (!bench_wants(name))
        return;
    column_scene *ours = square_of(&model, true, count);
    model.writing = NULL;
    column_scene *lines = square_of(&model, true, count);
    for (int page = 0; page < BENCH_PAGES; page++) {
        const dot_text text = ours->blocks[page].text;
        char *end = lines->glossed[page];
        size_t readings = 0, index = 0;
        dot_text rest = text, at = rest;
        for (uint32_t code; dot_text_next(&rest, &code); at = rest) {
            end += dot_code_to_utf8(code, end);
            if (index++ % every != 0 || code < 0x4E00 || code > 0x9FFF)
                continue;
            const char *syllable = syllables[code % (sizeof syllables / sizeof *syllables)];
            ours->readings[page][readings++] =
                (dot_reading){text.size - at.size, at.size - rest.size, dot_utf8(syllable)};
            for (; *syllable; syllable++)
                *end++ = *syllable;
        }
        dot_ruby_init(&ours->rubies[page], &dot_font_ascii16, ours->readings[page], readings);
        ours->blocks[page].ruby = &ours->rubies[page];
        lines->blocks[page].text = dot_utf8(lines->glossed[page]);
    }
    against_lines(name, ours, lines);
}

void bench_columns(void) {
    const dot_style style = dot_style_default(&dot_font_song16);
    const dot_block plain = dot_block_in(&style, (dot_rect){0, 0, SIDE, SIDE}, dot_utf8(""));
    in_columns("columns of hanzi", plain, true, CELLS);
    in_columns("columns of hanzi, a short poem", plain, true, 24);
    in_columns("columns of English, on its side", plain, false, 2 * CELLS);
    dot_block block = plain;
    block.style.font = &dot_font_song24;
    in_columns("columns of 24-pixel hanzi", block, true, CELLS * 4 / 9);
    block = plain;
    block.style.scale_x = block.style.scale_y = 2 * DOT_ONE;
    in_columns("columns at scale 2", block, true, CELLS / 4);
    block = plain;
    block.shadows[0] = (dot_shadow){1, 1, DOT_BLACK};
    in_columns("columns with a shadow", block, true, CELLS);
    block.outline.radius = 1;
    in_columns("columns with an outline and a shadow", block, true, CELLS);
    block.shadows[0].color = DOT_RGBA(0, 0, 0, 128);
    in_columns("columns with an outline and a soft shadow", block, true, CELLS);
    block = plain;
    block.gradient = (dot_gradient){true, DOT_RGB(255, 0, 0)};
    in_columns("columns with a gradient", block, true, CELLS);
    block = plain;
    block.style.background = DOT_RGB(0, 0, 168);
    in_columns("columns on a background", block, true, CELLS);
    dot_font *smooth = dot_effect_font_new(&dot_font_song24, dot_shrink(DOT_ONE * 2 / 3), NULL);
    bench_require(smooth != NULL, "no smooth font");
    block = plain;
    block.style.font = smooth;
    in_columns("columns of smooth hanzi", block, true, CELLS);
    in_columns("columns of smooth English", block, false, 2 * CELLS);
    block.gradient = (dot_gradient){true, DOT_RGB(255, 0, 0)};
    in_columns("columns of smooth hanzi, with a gradient", block, true, CELLS);
    block.gradient.on = false;
    block.outline.radius = 1;
    in_columns("columns of smooth hanzi, outlined", block, true, CELLS);
    dot_font_free(smooth);

    with_ruby("ruby over every hanzi", plain, 220, 1);
    with_ruby("ruby over one hanzi in ten", plain, 370, 10);
    block = plain;
    block.writing = DOT_COLUMNS;
    with_ruby("ruby beside one hanzi in ten", block, 370, 10);
}
