/* Two displays on a microcontroller: a 320x240 SPI panel with no framebuffer, drawn in bands
 * through 5 KB of RAM, and a 128x64 SSD1306. */
#include "board.h"

#include <dotblit/dotblit.h>

enum { PANEL_WIDTH = 320, PANEL_HEIGHT = 240, BAND_ROWS = 8 };

static void draw_panel(const dot_surface *panel) {
    dot_surface_clear(panel, DOT_RGB(16, 24, 48));
    dot_style style = dot_style_default(&dot_font_song16);
    style.color = DOT_RGB(255, 224, 96);
    style.scale_x = style.scale_y = DOT_ONE * 5 / 2;
    dot_draw(panel, &style, 11, 9, dot_utf8("温室 No.3"));

    style = dot_style_default(&dot_font_song16);
    style.background = DOT_RGB(0, 96, 64);
    dot_draw(panel, &style, 13, 67, dot_utf8("温度 23.5℃\n湿度 61%   \n光照 充足  "));

    style.color = DOT_RGBA(255, 96, 96, 176);
    style.background = DOT_RGBA(255, 255, 255, 40);
    dot_draw(panel, &style, 13, 203, dot_utf8("水箱液位偏低，请及时加水。Refill the tank soon."));
}

static void show_panel(void) {
    static uint16_t band[BAND_ROWS][PANEL_WIDTH];
    dot_surface panel;
    dot_surface_init(&panel, band, PANEL_WIDTH, BAND_ROWS, sizeof *band, DOT_RGB565_SWAPPED);
    for (int32_t y = 0; y < PANEL_HEIGHT; y += BAND_ROWS) {
        dot_surface_set_origin(&panel, (dot_point){0, y});
        draw_panel(&panel);
        board_send(band, sizeof band);
    }
}

static void show_oled(void) {
    static uint8_t pages[64 / 8][128];
    dot_surface oled;
    dot_surface_init(&oled, pages, 128, 64, sizeof *pages, DOT_MONO_PAGES);
    dot_style style = dot_style_default(&dot_font_song16);
    dot_draw(&oled, &style, 1, 21, dot_utf8("温度 23.5℃\n湿度 61%"));
    style.color = DOT_BLACK;
    style.background = DOT_WHITE;
    dot_draw(&oled, &style, 0, 0, dot_utf8("   温室 No.3    "));
    board_send(pages, sizeof pages);
}

int main(void) {
    show_panel();
    show_oled();
    return 0;
}
