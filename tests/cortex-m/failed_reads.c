/* Text is shaped more than once, and each build does that in its own way. Whichever look-up fails,
 * a drawing reports it or is right, and the next drawing is right. */
#include "board.h"

#include <dotblit/dotblit.h>
#include <string.h>

#define WIDTH 48
#define HEIGHT 40
#define LINE 6

static uint8_t pixels[HEIGHT][WIDTH / 8];
static unsigned look_ups, failing_look_up; /* counted from 1 */

/* Glyphs differ in their pixels and advances, and a T makes its line grow. */
static void find(const dot_font *font, dot_lookup *lookup) {
    static const uint8_t rows[] = {0xE0, 0x80, 0xC0, 0xA0, 0x60, 0x20, 0x40, 0xE0, 0xA0, 0x80};
    const bool reads =
        lookup->wanted && lookup->codes[dot_first_slot(lookup->wanted)] != DOT_CODE_INVALID;
    lookup->tall |= lookup->wanted;
    if (!reads)
        return;
    if (++look_ups == failing_look_up) {
        lookup->status = DOT_READ_FAILED;
        return;
    }
    for (; lookup->wanted; lookup->wanted &= lookup->wanted - 1) {
        const size_t slot = dot_first_slot(lookup->wanted);
        const uint32_t code = lookup->codes[slot];
        const int16_t top = code == 'T' ? -LINE - 2 : -4, advance = code == '?' ? 9 : 4;
        lookup->glyphs[slot] = (dot_glyph){rows + code % 7, font, code, 0, top, 3, 4, advance, 1};
    }
}

static const dot_font font = {.metrics = {LINE, LINE, -LINE - 2, 0, 3, 1, false, false},
                              .find = find,
                              .support = &dot_support_all};

static dot_rect window;
static size_t sent;

static bool set_window(void *context, dot_rect at) {
    (void)context;
    window = at;
    sent = 0;
    return true;
}

static bool write_pixels(void *context, const void *bytes, size_t size) {
    (void)context;
    const size_t row = (size_t)window.w / 8;
    for (size_t i = 0; i < size; i++, sent++)
        pixels[(size_t)window.y + sent / row][(size_t)window.x / 8 + sent % row] =
            ((const uint8_t *)bytes)[i];
    return true;
}

typedef enum way {
    TEXT,
    WRAPPED,
    BLOCK,
    ELLIPSIS,
    PASSWORD,
    SPELT,
    COLUMNS,
    RUBY,
    LABEL,
    PANEL_TEXT,
    PANEL_BLOCK,
    CONSOLE,
    WAYS
} way;

static const char *const names[WAYS] = {"text",
                                        "wrapped text",
                                        "a block",
                                        "an ellipsis",
                                        "a password",
                                        "accents and Arabic",
                                        "columns",
                                        "ruby",
                                        "a label with ruby",
                                        "text on a panel",
                                        "a block on a panel",
                                        "a console"};

static dot_status draw_console(const dot_surface *surface) {
    dot_cell cells[DOT_CONSOLE_CELLS(3, 1)];
    dot_console console;
    dot_status status = dot_console_init(&console, &font, 3, 1, cells, DOT_CONSOLE_CELLS(3, 1));
    if (status == DOT_OK)
        status = dot_console_write(&console, dot_utf8("ae\u0301"));
    return status == DOT_OK ? dot_console_draw(surface, &console).status : status;
}

static dot_status draw_label(const dot_surface *surface, const dot_block *block) {
    dot_label label;
    const dot_status status = dot_label_init(&label, block, NULL, 0, NULL, 0);
    return status == DOT_OK ? dot_label_draw(surface, &label).status : status;
}

static dot_status draw_on_panel(way how, const dot_block *block) {
    static uint8_t buffer[sizeof pixels];
    const dot_panel_setup setup = {.width = WIDTH,
                                   .height = HEIGHT,
                                   .format = DOT_MONO,
                                   .window = set_window,
                                   .write = write_pixels,
                                   .buffer = buffer,
                                   .buffer_size = sizeof buffer};
    dot_panel panel;
    dot_panel_init(&panel, &setup);
    return how == PANEL_BLOCK
               ? dot_panel_draw_block(&panel, block, DOT_WHITE).status
               : dot_panel_draw(&panel, &block->style, (dot_point){0, 0}, block->text, DOT_WHITE)
                     .status;
}

static dot_status draw(way how, dot_layout_cache *cache) {
    dot_surface surface;
    memset(pixels, 0x11, sizeof pixels);
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, DOT_MONO);
    dot_style style = dot_style_default(&font);
    style.background = DOT_BLACK;
    const char *spelt = DOT_BIDI ? "e\u0301 \u0644\u0627\u0628" : "e\u0301";
    const dot_text text = dot_utf8(how == SPELT ? spelt : "aT\nab cd e\u00ADfgh \u300Ci");
    const dot_rect rect = {0, 0, 29, how == ELLIPSIS ? 16 : 29};
    if (how == TEXT)
        return dot_draw(&surface, &style, 0, 0, text).status;
    if (how == WRAPPED)
        return dot_draw_wrapped(&surface, &style, rect, DOT_ALIGN_RIGHT, text).status;
    if (how == CONSOLE)
        return draw_console(&surface);
    const dot_reading reading = {3, 2, dot_utf8("x\ty")};
    dot_ruby ruby;
    dot_ruby_init(&ruby, NULL, &reading, 1);
    dot_block block = dot_block_in(&style, rect, text);
    block.cache = cache;
    block.valign = DOT_VALIGN_BOTTOM;
    block.overflow = how == ELLIPSIS ? DOT_OVERFLOW_ELLIPSIS : DOT_OVERFLOW_VISIBLE;
    block.password.on = how == PASSWORD;
    block.writing = how == COLUMNS ? DOT_COLUMNS : NULL;
    block.ruby = how == RUBY || how == LABEL ? &ruby : NULL;
    if (how == LABEL)
        return draw_label(&surface, &block);
    return how >= PANEL_TEXT ? draw_on_panel(how, &block) : dot_draw_block(&surface, &block).status;
}

static bool survives_each_failure(way how, bool cached) {
    static uint8_t right[sizeof pixels], memory[DOT_LAYOUT_CACHE_BYTES(8, 20)];
    dot_layout_cache kept, *cache = cached ? &kept : NULL;
    dot_layout_cache_init(&kept, memory, sizeof memory);
    look_ups = failing_look_up = 0;
    if (draw(how, cache) != DOT_OK)
        return false;
    memcpy(right, pixels, sizeof right);
    for (failing_look_up = look_ups; failing_look_up > 0; failing_look_up--) {
        dot_layout_cache_init(&kept, memory, sizeof memory);
        look_ups = 0;
        if (draw(how, cache) != DOT_READ_FAILED && memcmp(pixels, right, sizeof right) != 0)
            return false;
        look_ups = failing_look_up;
        if (draw(how, cache) != DOT_OK || memcmp(pixels, right, sizeof right) != 0)
            return false;
    }
    return true;
}

int main(void) {
    bool all = true;
    for (unsigned how = 0; how < WAYS; how++) {
        if (survives_each_failure((way)how, false) && survives_each_failure((way)how, true))
            continue;
        board_print(names[how]);
        board_print(" is wrong after a failed read\n");
        all = false;
    }
    return !all;
}
