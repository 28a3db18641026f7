/* Holds the most stack that each way of drawing takes to its budget, by painting the stack and
 * seeing what is left. It runs on a Cortex-M3 and on an AVR. */
#include "board.h"
#include "files.h"

#include <dotblit/dotblit.h>

#ifdef __AVR__
#include <avr/io.h>
extern const dot_font prose_font;
#define PLAIN_FONT (&prose_font)
typedef uint8_t stack_word;
#else
#define PLAIN_FONT (&dot_font_song16)
typedef uint32_t stack_word;
#endif

/* Picks this build's bytes from those for -Os, for -O2 and for AVR. */
#ifdef __AVR__
#define BUDGET(small, fast, avr) (avr)
#elif DOT_FAST_PATHS
#define BUDGET(small, fast, avr) (fast)
#else
#define BUDGET(small, fast, avr) (small)
#endif

#define PAINT ((stack_word)0xA5A5A5A5)
#define PAINTED_WORDS (4096 / sizeof(stack_word))

/* The glyphs of compressed_file, as C. */
extern const dot_font compressed_font;

static uint16_t pixels[40][100];
static dot_surface screen;
static dot_block block;
static dot_ruby ruby;
static dot_label label;
static dot_label_cell cells[8];
static uint8_t scratch[DOT_LABEL_SCRATCH_BYTES(16, 16, 16)];

typedef enum drawing {
    TEXT,
    WRAPPED,
    BLOCK,
    PAGE,
    EFFECTS,
    COLUMNS,
    RUBY,
    LABEL_UPDATE,
    LABEL,
    LABEL_WITHOUT_SCRATCH
} drawing;

static void add_features(drawing kind) {
    static dot_reading reading;
    if (kind == PAGE) {
        block.box = (dot_box){dot_padding_all(1), DOT_BLACK, 1, DOT_WHITE};
        block.valign = DOT_VALIGN_MIDDLE;
        block.overflow = DOT_OVERFLOW_PAGE;
        block.reveal = 9;
    } else if (kind == EFFECTS) {
        block.shadows[0] = (dot_shadow){1, 1, DOT_BLACK};
        block.outline.radius = 1;
        block.gradient.on = true;
        block.overflow = DOT_OVERFLOW_ELLIPSIS;
    } else if (kind == COLUMNS) {
        block.writing = DOT_COLUMNS;
    } else if (kind == RUBY) {
        reading = (dot_reading){0, 6, dot_utf8("yi ni")};
        dot_ruby_init(&ruby, NULL, &reading, 1);
        block.ruby = &ruby;
    }
}

static __attribute__((noinline)) uint32_t stack_of(drawing kind) {
    volatile stack_word *top = NULL;
#ifdef __AVR__
    top = (stack_word *)SP + 1;
#else
    __asm__ volatile("mov %0, sp" : "=r"(top));
#endif
    for (size_t i = 1; i <= PAINTED_WORDS; i++)
        *(top - i) = PAINT;
    if (kind == TEXT)
        dot_draw(&screen, &block.style, -3, -3, block.text);
    else if (kind == WRAPPED)
        dot_draw_wrapped(&screen, &block.style, block.rect, DOT_ALIGN_CENTER, block.text);
    else if (kind < LABEL_UPDATE)
        dot_draw_block(&screen, &block);
    else
        dot_label_init(&label, &block, cells, 8, kind == LABEL ? scratch : NULL, sizeof scratch);
    if (kind >= LABEL)
        dot_label_draw(&screen, &label);
    size_t words = PAINTED_WORDS;
    while (*(top - words) == PAINT)
        words--;
    return words * sizeof *top;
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
        add_features(kind);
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

/* NULL, which no drawing accepts, if it does not open. */
static const dot_font *through_reader(dot_reader reader) {
    static dot_baked_font baked;
    return dot_baked_font_init_reader(&baked, &reader) == DOT_OK ? &baked.font : NULL;
}

/* In columns, as HZK24 is. Any bytes will do for its pixels. */
static const dot_font *raw_through_reader(void) {
    static dot_raw_font raw;
    const dot_raw_layout layout = {
        .width = 24, .height = 24, .scan = DOT_SCAN_COLUMNS, .order = &dot_order_ascii};
    const dot_reader reader = READER_OF(kerned_file);
    return dot_raw_font_init_reader(&raw, &layout, &reader) == DOT_OK ? &raw.font : NULL;
}

int main(void) {
    bool met = fits("dot_draw", TEXT, PLAIN_FONT, BUDGET(512, 512, 512));
    met &= fits("from a compressed font", TEXT, &compressed_font, BUDGET(768, 768, 512));
    const uint32_t reading = BUDGET(768, 768, 640);
    met &= fits("through a reader", TEXT, through_reader(READER_OF(plain_file)), reading);
    met &= fits("compressed, through a reader", TEXT, through_reader(READER_OF(compressed_file)),
                reading);
    met &= fits("kerned and 4-bit, through a reader", TEXT, through_reader(READER_OF(kerned_file)),
                reading);
    met &= fits("the same, compressed", TEXT, through_reader(READER_OF(kerned_compressed_file)),
                reading);
    met &= fits("raw, through a reader", TEXT, raw_through_reader(), reading);
    met &= fits("dot_draw_wrapped", WRAPPED, PLAIN_FONT, BUDGET(576, 1440, 576));
    met &= fits("a block", BLOCK, PLAIN_FONT, BUDGET(840, 950, 720));
    met &= fits("a page in a box", PAGE, PLAIN_FONT, BUDGET(900, 1010, 720));
    met &= fits("a block in a compressed font", BLOCK, &compressed_font, BUDGET(1024, 1080, 720));
    met &= fits("a block with effects", EFFECTS, PLAIN_FONT, BUDGET(1024, 1400, 770));
    met &= fits("effects in a compressed font", EFFECTS, &compressed_font, BUDGET(1024, 1400, 770));
    met &= fits("columns", COLUMNS, PLAIN_FONT, BUDGET(1330, 1650, 980));
    met &= fits("ruby", RUBY, PLAIN_FONT, BUDGET(1480, 1850, 1200));
    met &= fits("updating a label", LABEL_UPDATE, PLAIN_FONT, BUDGET(900, 980, 650));
    met &= fits("drawing a label", LABEL, PLAIN_FONT, BUDGET(1024, 1150, 860));
    met &=
        fits("a label with no scratch", LABEL_WITHOUT_SCRATCH, PLAIN_FONT, BUDGET(1170, 1280, 990));
    return !met;
}
