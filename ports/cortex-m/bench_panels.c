/* Instructions, font reads and bus bytes a glyph, for the ways to draw without a framebuffer. */
#include "bench.h"
#include "board.h"

#include <string.h>

enum { WINDOW_BYTES = 11 }; /* an ST7789's three commands, and their arguments */

/* Made by the Makefile: the prose's glyphs, as a file. */
static const uint8_t prose_dotf[] = {
#include "prose_dotf.inc"
};

/* What a way of drawing costs besides instructions. */
static uint32_t bus_bytes, font_reads;

static bool count_window(void *context, dot_rect window) {
    (void)context, (void)window;
    bus_bytes += WINDOW_BYTES;
    return true;
}

static bool count_pixels(void *context, const void *bytes, size_t size) {
    (void)context, (void)bytes;
    bus_bytes += (uint32_t)size;
    return true;
}

static bool read_font(void *context, uint32_t offset, void *into, size_t size) {
    (void)context;
    font_reads++;
    memcpy(into, prose_dotf + offset, size);
    return true;
}

/* Also starts the count of reads. */
static const dot_font *font_behind_reader(void) {
    static dot_baked_font baked;
    static uint8_t buffer[512];
    dot_baked_font_init_reader(&baked, &(dot_reader){NULL, read_font, sizeof prose_dotf});
    dot_baked_font_set_buffer(&baked, buffer, dot_baked_font_buffer_size(&baked));
    font_reads = 0;
    return &baked.font;
}

static void print_tenths(const char *before, uint32_t count, uint32_t each) {
    print_figure(before, count * 10 / each / 10);
    print_figure(".", count * 10 / each % 10);
}

static dot_panel panel;

/* The same prose, with no line ends. */
static dot_text paragraph;

static void join_lines(void) {
    static char joined[3 * GLYPHS];
    size_t size = 0;
    for (const char *next = prose_text.bytes; size < sizeof joined; next++)
        if (*next != '\n')
            joined[size++] = *next;
    paragraph = dot_text_of(joined, size, &dot_encoding_utf8);
}

static dot_layout_cache *empty_cache(void) {
    static uint8_t kept[DOT_LAYOUT_CACHE_BYTES(HEIGHT / 16 + 1, GLYPHS)];
    static dot_layout_cache cache;
    dot_layout_cache_init(&cache, kept, sizeof kept);
    return &cache;
}

static void stream_opaque(dot_style style) {
    style.background = DOT_BLACK;
    dot_draw(&panel.surface, &style, 0, 0, prose_text);
}

static void stream_transparent(dot_style style) {
    dot_draw(&panel.surface, &style, 0, 0, prose_text);
}

static void stream_over_backdrop(dot_style style) {
    dot_panel_draw(&panel, &style, (dot_point){0, 0}, prose_text, DOT_BLACK);
}

static void stream_wrapped(dot_style style) {
    dot_block block = dot_block_in(&style, dot_surface_bounds(&panel.surface), paragraph);
    block.cache = empty_cache();
    dot_panel_draw_block(&panel, &block, DOT_BLACK);
}

/* A window for every pixel of every cell. */
static void stream_classically(dot_style style) {
    static const uint16_t colors[] = {0x0000, 0xFFFF};
    const dot_panel_setup *volatile bus = &panel.setup;
    dot_text text = prose_text;
    dot_point at = {0, 0};
    for (uint32_t code = 0; dot_text_next(&text, &code); at.x += 16) {
        uint8_t room[32];
        dot_glyph glyph;
        if (!dot_font_glyph(style.font, code, &glyph)) {
            at = (dot_point){-16, at.y + 16};
            continue;
        }
        dot_glyph_render(&glyph, room, sizeof room);
        for (int32_t i = 0; i < 16 * 16; i++) {
            bus->window(NULL, (dot_rect){at.x + i % 16, at.y + i / 16, 1, 1});
            bus->write(NULL, &colors[glyph.bits[i / 8] >> (7 - i % 8) & 1], 2);
        }
    }
}

typedef struct streaming {
    const char *name;
    void (*draw)(dot_style style);
    size_t buffer_size;
    dot_orientation orientation;
    uint32_t target;
} streaming;

/* Instructions are for the font in flash, and reads for the same behind a reader. */
static void time_streaming(const streaming *way) {
    const bool sideways = way->orientation % 2;
    const dot_panel_setup setup = {.width = sideways ? HEIGHT : WIDTH,
                                   .height = sideways ? WIDTH : HEIGHT,
                                   .format = DOT_RGB565_SWAPPED,
                                   .window = count_window,
                                   .write = count_pixels,
                                   .buffer = pixels,
                                   .buffer_size = way->buffer_size};
    dot_panel_init(&panel, &setup);
    dot_surface_set_orientation(&panel.surface, way->orientation);
    const uint32_t start = board_instructions();
    way->draw(dot_style_default(&dot_font_song16));
    print_row(way->name, (board_instructions() - start) / GLYPHS, way->target);

    bus_bytes = 0;
    way->draw(dot_style_default(font_behind_reader()));
    print_figure("; bus bytes ", bus_bytes / GLYPHS);
    print_tenths("; font reads ", font_reads, GLYPHS);
    board_print("\n");
}

/* A wrapped screen, `rows` upright rows at a time. In bands its layout is kept. */
static uint32_t time_wrapped(const dot_font *font, int32_t rows, dot_orientation orientation) {
    dot_surface band;
    if (orientation % 2)
        dot_surface_init(&band, pixels, rows, WIDTH, rows * 2, DOT_RGB565);
    else
        dot_surface_init(&band, pixels, WIDTH, rows, sizeof *pixels, DOT_RGB565);
    dot_surface_set_orientation(&band, orientation);
    const dot_style style = dot_style_default(font);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, WIDTH, HEIGHT}, paragraph);
    block.cache = rows < HEIGHT ? empty_cache() : NULL;
    const uint32_t start = board_instructions();
    for (int32_t y = 0; y < HEIGHT; y += rows) {
        dot_surface_set_band(&band, (dot_point){0, y});
        dot_draw_block(&band, &block);
    }
    return (board_instructions() - start) / GLYPHS;
}

static void time_bands(const char *name, dot_orientation orientation) {
    const uint32_t frame = time_wrapped(&dot_font_song16, HEIGHT, orientation);
    print_row(name, time_wrapped(&dot_font_song16, BAND_ROWS, orientation), frame * 5 / 2);
    print_figure("; in one frame ", frame);
    time_wrapped(font_behind_reader(), BAND_ROWS, orientation);
    print_tenths("; font reads ", font_reads, GLYPHS);
    time_wrapped(font_behind_reader(), HEIGHT, orientation);
    print_tenths(", and in one frame ", font_reads, GLYPHS);
    board_print("\n");
}

static void count_label_reads(void) {
    dot_surface surface;
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, DOT_RGB565);
    dot_style style = dot_style_default(font_behind_reader());
    style.background = DOT_BLACK;
    const dot_block block =
        dot_block_at(&style, 0, 0, dot_text_of(prose_text.bytes, 4 * 3, &dot_encoding_utf8));
    dot_label label;
    dot_label_cell cells[4];
    dot_label_init(&label, &block, cells, 4, NULL, 0);
    dot_label_draw(&surface, &label);
    print_tenths("A label of four hanzi with no scratch: font reads a glyph: ", font_reads, 4);
    board_print("\n");
}

void bench_panels(void) {
    join_lines();
    time_bands("Wrapped, in 30 bands", DOT_UPRIGHT);
    time_bands("Wrapped and turned by 90, in 30 bands", DOT_TURNED_90);
    count_label_reads();

    static const streaming ways[] = {
        {"Streamed, opaque", stream_opaque, 512, DOT_UPRIGHT, TARGET(1200, NO_TARGET)},
        {"Streamed, opaque, turned by 90", stream_opaque, 512, DOT_TURNED_90, NO_TARGET},
        {"Streamed, transparent", stream_transparent, 512, DOT_UPRIGHT, NO_TARGET},
        {"Streamed over a backdrop, in 5 KB", stream_over_backdrop, 5120, DOT_UPRIGHT, NO_TARGET},
        {"Streamed and wrapped, in 5 KB", stream_wrapped, 5120, DOT_UPRIGHT, NO_TARGET},
        {"The same, turned by 90", stream_wrapped, 5120, DOT_TURNED_90, NO_TARGET},
        {"Streamed by the classic loop", stream_classically, 512, DOT_UPRIGHT, NO_TARGET}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        time_streaming(&ways[i]);
}
