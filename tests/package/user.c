/* Someone else's program, in C99 or C++, built against an installed dotblit. */
#include <dotblit/io.h>

int main(void) {
    const dot_style style = dot_style_default(&dot_font_song16);
    const dot_text text = dot_utf8("你好, world");
    const dot_extent extent = dot_measure(&style, text);
    dot_surface *surface = dot_surface_new(extent.width, extent.height, DOT_RGB565, NULL);
    const dot_masks masks = {0xF800, 0x07E0, 0x001F, 0};
    /* An object has one address, on either side of a shared library's edge. */
    const bool done = surface && dot_format_from_masks(16, masks) == DOT_RGB565 &&
                      dot_draw(surface, &style, 0, 0, text).status == DOT_OK &&
                      dot_image_save_raw(surface, "user.raw", NULL);
    dot_surface_free(surface);
    return done ? 0 : 1;
}
