/* A thermostat's screen on a 128x64 SSD1306, with no heap and a font of its own strings alone.
 * dotblit.h and dotblit.c are those of `make amalgamation`. The terminal is the panel.
 *
 *     dotblit bake --strings-from firmware.c -o ui_font.c
 *     cc firmware.c ui_font.c dotblit.c -o firmware
 *     ./firmware
 */
#include "dotblit.h"

#include <stdio.h>

enum { WIDTH = 128, HEIGHT = 64, PAGES = HEIGHT / 8 };

extern const dot_font ui_font;

static uint8_t frame[PAGES][WIDTH]; /* a byte is a column of 8 pixels, as in the panel */
static uint8_t panel[PAGES][WIDTH];

/* On a board, this sets the panel's column and page ranges, and sends the bytes over I2C. */
static void send_to_panel(dot_rect changed) {
    if (dot_rect_is_empty(changed))
        return;
    for (int32_t page = changed.y / 8; page <= (changed.y + changed.h - 1) / 8; page++)
        for (int32_t x = changed.x; x < changed.x + changed.w; x++)
            panel[page][x] = frame[page][x];
}

static void print_panel(void) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            putchar(panel[y / 8][x] >> y % 8 & 1 ? '#' : ' ');
        putchar('\n');
    }
}

/* What never changes. Returns how many characters the font lacks. */
static size_t draw_backdrop(const dot_surface *oled) {
    const dot_style style = dot_style_default(&ui_font);
    dot_block title = dot_block_in(&style, (dot_rect){0, 0, WIDTH, 18}, dot_utf8("客厅温控"));
    title.style.color = DOT_BLACK;
    title.box.fill = DOT_WHITE;
    title.align = DOT_ALIGN_CENTER;
    title.valign = DOT_VALIGN_MIDDLE;
    return dot_draw_block(oled, &title).missing +
           dot_draw(oled, &style, 0, 24, dot_utf8("室内\n温度")).missing;
}

/* A label redraws only the characters that change. Its opaque fill erases the old ones. */
static void init_reading(dot_label *reading) {
    static dot_label_cell cells[8];
    dot_style style = dot_style_default(&ui_font);
    dot_style_set_height(&style, 32);
    dot_block block = dot_block_in(&style, (dot_rect){32, 24, 96, 32}, dot_utf8(""));
    block.box.fill = DOT_BLACK;
    block.align = DOT_ALIGN_RIGHT;
    dot_label_init(reading, &block, cells, sizeof cells / sizeof *cells, NULL, 0);
}

int main(void) {
    dot_surface oled;
    dot_surface_init(&oled, frame, WIDTH, HEIGHT, sizeof frame[0], DOT_MONO_PAGES);
    size_t missing = draw_backdrop(&oled);
    send_to_panel(dot_surface_bounds(&oled));

    dot_label reading;
    init_reading(&reading);
    char text[16]; /* the label borrows it */
    for (int celsius = -5; celsius <= 21; celsius++) {
        snprintf(text, sizeof text, "%d℃", celsius);
        dot_label_set_text(&reading, dot_utf8(text));
        const dot_result drawn = dot_label_draw(&oled, &reading);
        send_to_panel(drawn.changed);
        missing += drawn.missing;
    }
    print_panel();
    return missing != 0;
}
