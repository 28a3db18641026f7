/* Instructions a glyph, from UTF-8 to pixels, beside the classic loop. It fails if a target is
 * missed, or if the two draw different pixels. */
#include "bench.h"
#include "board.h"
#include "classic.h"

#include <string.h>

/* Made by the Makefile: a screenful of Chinese prose, and its glyphs in 4-bit coverage. */
static const char prose[] =
#include "prose.inc"
    ;
extern const dot_font smooth_font;

const dot_text prose_text = {prose, sizeof prose - 1, &dot_encoding_utf8};

uint16_t pixels[HEIGHT][WIDTH];
static uint16_t classic_pixels[HEIGHT][WIDTH];

static inline __attribute__((always_inline)) void draw_classically(classic_pen pen, bool opaque,
                                                                   int size) {
    dot_text text = prose_text;
    dot_point at = {0, 0};
    for (uint32_t code = 0; dot_text_next(&text, &code); at.x += 16) {
        dot_glyph glyph;
        if (dot_font_glyph(&dot_font_song16, code, &glyph))
            classic_glyph(pen, &glyph, at, (dot_rect){0, 0, 16, 16}, opaque, size);
        else
            at = (dot_point){-16, at.y + 16};
    }
}

static uint32_t time_classic(const dot_surface *surface, bool opaque) {
    const classic_pen pen = {(uint8_t *)classic_pixels, surface->pitch, 0xFFFF, 0x001F};
    const uint32_t start = board_instructions();
    if (surface->format == DOT_MONO_PAGES)
        draw_classically(pen, false, CLASSIC_BIT_PAGES);
    else if (opaque)
        draw_classically(pen, true, 2);
    else
        draw_classically(pen, false, 2);
    return (board_instructions() - start) / GLYPHS;
}

/* In bands of the surface's height. */
static uint32_t time_dotblit(dot_surface *surface, const dot_style *style) {
    const uint32_t start = board_instructions();
    for (int32_t y = 0; y < HEIGHT; y += surface->height) {
        dot_surface_set_origin(surface, (dot_point){0, y});
        dot_draw(surface, style, 0, 0, prose_text);
    }
    return (board_instructions() - start) / GLYPHS;
}

void print_figure(const char *before, uint32_t number) {
    board_print(before);
    board_print_number(number);
}

static bool missed_a_target;

void print_row(const char *name, uint32_t ours, uint32_t target) {
    board_print(name);
    print_figure(": instructions a glyph: ", ours);
    if (target == NO_TARGET)
        return;
    print_figure(" (target ", target);
    board_print(ours <= target ? ": met)" : ": MISSED)");
    missed_a_target |= ours > target;
}

/* False if the two draw different pixels. */
static bool race(const char *name, const dot_format *format, dot_color background,
                 uint32_t target) {
    dot_surface surface;
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, format);
    memset(pixels, 0x5A, sizeof pixels);
    memset(classic_pixels, 0x5A, sizeof pixels);
    dot_style style = dot_style_default(&dot_font_song16);
    style.background = background;
    print_row(name, time_dotblit(&surface, &style), target);
    print_figure("; classic ", time_classic(&surface, background != DOT_TRANSPARENT));
    const bool same = memcmp(pixels, classic_pixels, sizeof pixels) == 0;
    board_print(same ? "\n" : "; THE PIXELS DIFFER\n");
    return same;
}

/* Each pixel behind the text is `step` more than the one before. */
static void time_smooth(const char *name, const dot_format *format, uint16_t step) {
    static uint16_t tall[2 * HEIGHT][WIDTH]; /* the font's lines are taller than 16 pixels */
    for (size_t i = 0; i < sizeof tall / sizeof **tall; i++)
        tall[i / WIDTH][i % WIDTH] = (uint16_t)(i * step);
    dot_surface surface;
    dot_surface_init(&surface, tall, WIDTH, 2 * HEIGHT, sizeof *tall, format);
    const dot_style style = dot_style_default(&smooth_font);
    print_row(name, time_dotblit(&surface, &style), TARGET(2600, 5000));
    board_print("\n");
}

static void time_turned(const char *name, const dot_format *format, dot_orientation orientation) {
    const dot_style style = dot_style_default(&dot_font_song16);
    dot_surface surface;
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, format);
    const uint32_t upright = time_dotblit(&surface, &style);
    if (orientation % 2)
        dot_surface_init(&surface, pixels, HEIGHT, WIDTH, HEIGHT * sizeof **pixels, format);
    dot_surface_set_orientation(&surface, orientation);
    print_row(name, time_dotblit(&surface, &style), 2 * upright);
    board_print("\n");
}

int main(void) {
    board_print(DOT_FAST_PATHS ? "With fast paths:\n" : "The smallest build:\n");
    bool same = race("RGB565, transparent", DOT_RGB565, DOT_TRANSPARENT, TARGET(1100, 2500));
    same &= race("RGB565, opaque", DOT_RGB565, DOT_RGB(0, 0, 255), TARGET(800, NO_TARGET));
    same &= race("SSD1306 pages", DOT_MONO_PAGES, DOT_TRANSPARENT, TARGET(600, 2500));

    dot_surface surface;
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, DOT_RGB565);
    const dot_style style = dot_style_default(&dot_font_song16);
    const uint32_t whole = time_dotblit(&surface, &style);
    dot_surface band;
    dot_surface_init(&band, pixels, WIDTH, BAND_ROWS, sizeof *pixels, DOT_RGB565);
    print_row("RGB565, transparent, in 30 bands", time_dotblit(&band, &style), 2 * whole);
    board_print("\n");

    time_smooth("RGB565, 4-bit coverage", DOT_RGB565, 0);
    time_smooth("The same, over a picture", DOT_RGB565, 40503);
    time_smooth("The same, with swapped bytes", DOT_RGB565_SWAPPED, 40503);

    time_turned("RGB565, turned by 90", DOT_RGB565, DOT_TURNED_90);
    time_turned("RGB565, turned by 180", DOT_RGB565, DOT_TURNED_180);
    time_turned("SSD1306 pages, turned by 90", DOT_MONO_PAGES, DOT_TURNED_90);
    time_turned("SSD1306 pages, turned by 180", DOT_MONO_PAGES, DOT_TURNED_180);
    bench_panels();
    return !same || missed_a_target;
}
