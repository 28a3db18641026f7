/* Holds the most stack that each way of drawing takes to its budget, by painting the stack and
 * seeing what is left. */
#include "board.h"

#include <dotblit/dotblit.h>
#include <string.h>

#define PAINT 0xA5A5A5A5
#define PAINTED_WORDS 1024

/* Made by the Makefile: the same glyphs as a plain file, a compressed one, and compressed C. */
static const uint8_t plain_file[] = {
#include "prose_dotf.inc"
};
static const uint8_t compressed_file[] = {
#include "compressed_dotf.inc"
};
extern const dot_font compressed_font;

static uint16_t pixels[40][100];
static dot_surface screen;
static dot_block block;
static dot_ruby ruby;
static dot_label label;
static dot_label_cell cells[8];

typedef enum drawing { TEXT, WRAPPED, BLOCK, LABEL, COLUMNS, RUBY } drawing;

static __attribute__((noinline)) uint32_t stack_of(drawing kind) {
    volatile uint32_t *top = NULL;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (int i = 1; i <= PAINTED_WORDS; i++)
        top[-i] = PAINT;
    if (kind == TEXT)
        dot_draw(&screen, &block.style, -3, -3, block.text);
    else if (kind == WRAPPED)
        dot_draw_wrapped(&screen, &block.style, block.rect, DOT_ALIGN_CENTER, block.text);
    else if (kind == BLOCK || kind >= COLUMNS)
        dot_draw_block(&screen, &block);
    else if (dot_label_init(&label, &block, cells, 8, NULL, 0) != DOT_BAD_ARGUMENT)
        dot_label_draw(&screen, &label);
    uint32_t words = PAINTED_WORDS;
    while (*(top - words) == PAINT)
        words--;
    return words * 4;
}

/* In both kinds of format, and at several scales and colours. */
static bool fits(const char *name, drawing kind, const dot_font *font, uint32_t budget) {
    static const dot_fixed scales[] = {DOT_ONE, DOT_ONE * 3 / 2, DOT_ONE / 2};
    static const dot_color colors[] = {DOT_WHITE, DOT_RGBA(255, 0, 0, 128), DOT_TRANSPARENT};
    dot_style style = dot_style_default(font);
    uint32_t most = 0;
    for (int i = 0; i < 54; i++) {
        dot_surface_init(&screen, pixels, 100, 40, sizeof *pixels,
                         i < 27 ? DOT_RGB565 : DOT_MONO_PAGES);
        style.scale_x = style.scale_y = scales[i % 3];
        style.color = colors[i / 3 % 3];
        style.background = colors[i / 9 % 3];
        block = dot_block_in(&style, dot_surface_bounds(&screen),
                             dot_utf8("一你, a\t€\xFF\n一一一一一一一一\n\n\n\nend"));
        const dot_reading reading = {0, 6, dot_utf8("yi ni")};
        dot_ruby_init(&ruby, NULL, &reading, 1);
        block.writing = kind == COLUMNS ? DOT_COLUMNS : NULL;
        block.ruby = kind == RUBY ? &ruby : NULL;
        const uint32_t used = stack_of(kind);
        most = used > most ? used : most;
    }
    board_print(name);
    board_print(": stack: ");
    board_print_number(most);
    board_print(" B (budget ");
    board_print_number(budget);
    board_print(most <= budget ? ": met)\n" : ": MISSED)\n");
    return most <= budget;
}

static bool read_file(void *file, uint32_t offset, void *into, size_t size) {
    memcpy(into, (const uint8_t *)file + offset, size);
    return true;
}

/* NULL, which no drawing accepts, if it does not open. */
static const dot_font *through_reader(const uint8_t *file, uint32_t size) {
    static dot_baked_font baked;
    const dot_reader reader = {(void *)file, read_file, size};
    return dot_baked_font_init_reader(&baked, &reader) == DOT_OK ? &baked.font : NULL;
}

/* Fast paths have longer runs of glyphs. */
#define READER_BUDGET (DOT_FAST_PATHS ? 840 : 768)

int main(void) {
    bool met = fits("dot_draw", TEXT, &dot_font_song16, 512);
    met &= fits("from a compressed font", TEXT, &compressed_font, 768);
    met &= fits("through a reader", TEXT, through_reader(plain_file, sizeof plain_file),
                READER_BUDGET);
    met &= fits("compressed, through a reader", TEXT,
                through_reader(compressed_file, sizeof compressed_file), READER_BUDGET);
    met &= fits("dot_draw_wrapped", WRAPPED, &dot_font_song16, DOT_FAST_PATHS ? 2100 : 768);
    met &= fits("a block", BLOCK, &dot_font_song16, 1750);
    met &= fits("a label", LABEL, &dot_font_song16, 2550);
    met &= fits("columns", COLUMNS, &dot_font_song16, 2500);
    met &= fits("ruby", RUBY, &dot_font_song16, 3100);
    return !met;
}
