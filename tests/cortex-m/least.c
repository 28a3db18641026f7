/* The least programs that draw on an SSD1306, whose sizes are held to budgets. FORMAT may name
 * another format. BLOCK, TURNED and STREAMED each add a feature, and BARE has no dotblit at all. */
#include "dotblit.h"

#ifndef FORMAT
#define FORMAT DOT_MONO_PAGES
#endif

extern const dot_font prose_font;

#ifdef STREAMED
static bool set_window(void *context, dot_rect window) {
    return !context && window.w;
}

static bool write_pixels(void *context, const void *bytes, size_t size) {
    return !context && bytes && size;
}
#endif

int main(void) {
#ifndef BARE
    static uint8_t pixels[16][64];
#ifdef STREAMED
    dot_panel panel;
    dot_panel_init(&panel, &(dot_panel_setup){32, 16, FORMAT, NULL, set_window, write_pixels,
                                              pixels, sizeof pixels, false});
    dot_surface screen = panel.surface;
#else
    dot_surface screen;
    dot_surface_init(&screen, pixels, 32, 16, sizeof *pixels, FORMAT);
#endif
#ifdef TURNED
    dot_surface_set_orientation(&screen, DOT_TURNED_90);
#endif
    const dot_style style = dot_style_default(&prose_font);
    const dot_text text = dot_text_of("\xE4\xBD\xA0\xE5\xA5\xBD", 6, &dot_encoding_utf8);
#ifdef BLOCK
    const dot_block block = dot_block_in(&style, dot_surface_bounds(&screen), text);
    dot_draw_block(&screen, &block);
#elif defined(WRAPPED)
    dot_draw_wrapped(&screen, &style, (dot_rect){0, 0, 32, 16}, DOT_ALIGN_LEFT, text);
#else
    dot_draw(&screen, &style, 0, 0, text);
#endif
#endif
    return 0;
}
