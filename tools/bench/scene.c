#include "peers.h"

static dot_style scene_style(const dot_font *font) {
    dot_style style = dot_style_default(font);
    style.color = SCENE_COLOR;
    return style;
}

scene scene_of_pages(const dot_font *font, scene_prose *prose, size_t columns, size_t rows) {
    scene made = {.style = scene_style(font), .count = 1};
    scene_string *strings = bench_allocate(BENCH_PAGES, sizeof *strings);
    for (int page = 0; page < BENCH_PAGES; page++) {
        strings[page].text = prose(columns, rows, page);
        made.pages[page] = &strings[page];
    }
    return made;
}

scene scene_of_labels(const dot_font *font, scene_prose *prose, size_t length, size_t count) {
    scene made = {.style = scene_style(font), .count = count};
    uint32_t random = 1;
    for (int page = 0; page < BENCH_PAGES; page++) {
        scene_string *strings = bench_allocate(count, sizeof *strings);
        const dot_text lines = prose(length, count, page);
        const uint8_t *next = lines.bytes;
        const uint8_t *end = next + lines.size;
        for (size_t i = 0; i < count; i++) {
            const uint8_t *after = lines.encoding->skip_line(next, end);
            const dot_text text =
                dot_text_of(next, (size_t)((after ? after - 1 : end) - next), lines.encoding);
            const dot_extent extent = dot_measure(&made.style, text);
            random = random * 1664525 + 1013904223;
            const int32_t across = 640 - extent.width + 48;
            const int32_t down = 480 - extent.height + 16;
            strings[i] = (scene_string){(int32_t)(random >> 20) % across - 24,
                                        (int32_t)(random >> 8 & 4095) % down - 8, text};
            next = after;
        }
        made.pages[page] = strings;
    }
    return made;
}

double scene_glyphs(const scene *drawn) {
    size_t count = 0;
    for (int page = 0; page < BENCH_PAGES; page++)
        for (size_t i = 0; i < drawn->count; i++) {
            dot_text text = drawn->pages[page][i].text;
            for (uint32_t code = 0; dot_text_next(&text, &code);)
                count += code != '\n';
        }
    return (double)count / BENCH_PAGES;
}

void scene_draw(void *context, const dot_surface *surface, int page) {
    const scene *drawn = context;
    for (const scene_string *string = drawn->pages[page], *end = string + drawn->count;
         string < end; string++)
        dot_draw(surface, &drawn->style, string->x, string->y, string->text);
}

/* Fills the rectangle of each string. */
typedef struct fill_floor {
    size_t count;
    dot_rect *rects;
} fill_floor;

static void fill_rects(void *context, const dot_surface *surface, int page) {
    const fill_floor *fills = context;
    for (size_t i = 0; i < fills->count; i++)
        dot_surface_fill(surface, fills->rects[(size_t)page * fills->count + i], SCENE_PAPER);
}

static fill_floor floor_of(const scene *drawn) {
    const fill_floor fills = {drawn->count,
                              bench_allocate(BENCH_PAGES * drawn->count, sizeof(dot_rect))};
    for (size_t i = 0; i < BENCH_PAGES * drawn->count; i++) {
        const scene_string *string = &drawn->pages[i / drawn->count][i % drawn->count];
        const dot_extent extent = dot_measure(&drawn->style, string->text);
        fills.rects[i] = (dot_rect){string->x, string->y, extent.width, extent.height};
    }
    return fills;
}

void scene_by_entry_against_peers(const char *name, const scene *drawn, const dot_format *format,
                                  double target, bench_entry ours) {
    if (!bench_wants(name))
        return;
    fill_floor fills = floor_of(drawn);
    sprite_scene *sprites = sprite_scene_new(drawn, format);
    bench_row row = {.name = name,
                     .format = format,
                     .size = drawn->size,
                     .units = scene_glyphs(drawn),
                     .target = target,
                     .entries = {ours}};
    bench_entry *entry = row.entries + 1;
    entry += peer_sdl2(sprites, entry);
    entry += peer_pixman(sprites, entry);
    entry += peer_pixman_glyphs(sprites, entry);
    entry += peer_classic(sprites, entry);
    *entry = (bench_entry){"fill", BENCH_FLOOR, fill_rects, &fills, false, 0};
    bench_run(&row);
    free(fills.rects);
    sprite_scene_free(sprites);
}

void scene_against_peers(const char *name, const scene *drawn, const dot_format *format,
                         double target) {
    scene ours = *drawn;
    scene_by_entry_against_peers(name, drawn, format, target,
                                 (bench_entry){"dotblit", BENCH_OURS, scene_draw, &ours, false, 0});
}

void scene_on_both_depths(const char *name, const scene *drawn, double target16, double target32) {
    scene_against_peers(name, drawn, DOT_RGB565, target16);
    scene_against_peers(name, drawn, DOT_XRGB8888, target32);
}
