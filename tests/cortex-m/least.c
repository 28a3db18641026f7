/* The least program that draws, whose size is held to a budget. With BARE, the same without
 * dotblit. */
#include <dotblit/dotblit.h>

int main(void) {
#ifndef BARE
    uint16_t pixels[16][64];
    dot_surface screen;
    dot_surface_init(&screen, pixels, 64, 16, sizeof *pixels, DOT_RGB565);
    const dot_style style = dot_style_default(&dot_font_song16);
    dot_draw(&screen, &style, 0, 0, dot_utf8("你好"));
#endif
    return 0;
}
