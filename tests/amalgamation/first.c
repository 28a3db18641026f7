/* The first program, built from the amalgamation and from the library. It prints a hash of its
 * frame, which must be the same every way. */
#include "dotblit.h"

#include <stdio.h>

int main(void) {
    static uint16_t pixels[480][640];
    dot_surface screen;
    if (dot_surface_init(&screen, pixels, 640, 480, sizeof *pixels, DOT_RGB565) != DOT_OK)
        return 1;
    dot_surface_set_clip(&screen, (dot_rect){.x = 0, .y = 0, .w = 320, .h = 200});

    dot_style style = dot_style_default(&dot_font_song16);
    style.color = DOT_RGB(255, 224, 96);
    style.scale_x = style.scale_y = DOT_ONE * 3 / 2;
    const dot_result result = dot_draw(&screen, &style, 8, 8, dot_utf8("你好, world"));

    printf("%lx\n", (unsigned long)dot_surface_hash(&screen));
    return result.status != DOT_OK || result.missing || dot_rect_is_empty(result.changed);
}
