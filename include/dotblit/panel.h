/* A panel with no framebuffer: its controller is given a window, and then that window's pixels.
 *
 *     static uint8_t buffer[512];
 *     const dot_panel_setup setup = {.width = 240, .height = 320, .format = DOT_RGB565_SWAPPED,
 *                                    .window = set_window, .write = write_pixels,
 *                                    .buffer = buffer, .buffer_size = sizeof buffer};
 *     dot_panel_init(&lcd, &setup);
 *     dot_draw(&lcd.surface, &style, 8, 8, text);
 *
 * Its pixels cannot be read, so its surface takes only fills, opaque 1-bit text, consoles and
 * labels. Anything that needs blending, even over a style's own background, or that covers only
 * part of a byte, is left out and reported as DOT_WRITE_ONLY. Draw that with the functions below.
 *
 * A callback that fails ends the sending, and the drawing reports DOT_DEVICE_FAILED. */
#ifndef DOTBLIT_PANEL_H
#define DOTBLIT_PANEL_H

#include "block.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What dot_panel_init needs to know of a display. */
typedef struct dot_panel_setup {
    int32_t width, height; /* as the controller counts them */
    const dot_format *format;
    void *context; /* for the callbacks, which return false if they fail */
    /* Starts a window, in the controller's own positions. It holds only whole bytes: on
     * DOT_MONO_PAGES, y is a multiple of 8. */
    bool (*window)(void *context, dot_rect window);
    /* Sends the window's next rows, which are not padded beyond a whole byte. */
    bool (*write)(void *context, const void *bytes, size_t size);
    /* Where pixels are drawn before they are sent: 8 bytes or more, and best a whole glyph. */
    void *buffer;
    size_t buffer_size;
    /* Lets `write` return while DMA still reads the bytes, as the buffer's halves then take turns.
     * Each callback must first wait for the transfer before it to end. */
    bool asynchronous;
} dot_panel_setup;

/* A display to draw on, through its `surface`, which may be copied, clipped and turned. The panel
 * points into itself: do not copy it. */
typedef struct dot_panel {
    dot_surface surface;
    /* The rest is private. */
    const struct dot_font_support *support;
    dot_panel_setup setup;
    bool second_half; /* is the next to be filled */
} dot_panel;

/* Copies the setup, and borrows its buffer. DOT_BAD_ARGUMENT if that or a callback is NULL,
 * DOT_NO_ROOM if the buffer is too small, and else it fails as dot_surface_init does. After a
 * failure, drawing does nothing and reports DOT_BAD_SURFACE. */
dot_status dot_panel_init(dot_panel *panel, const dot_panel_setup *setup);

/* These three compose a rectangle in the buffer, a piece at a time, and send each pixel once. They
 * can draw anything. The rectangle is cut to the surface's clip and then, where pixels share bytes,
 * grows to whole bytes; the result's `changed` is what was sent. */

/* Draws on one piece, which has been cleared to the backdrop. It must draw the same every time. */
typedef dot_result dot_piece_painter(const void *context, const dot_surface *piece);

/* Replaces `area` with the colour `backdrop` and whatever `painter`, called with `context`, draws
 * over it. The result is the painter's, or DOT_DEVICE_FAILED if a callback fails. */
dot_result dot_panel_paint(dot_panel *panel, dot_rect area, dot_color backdrop,
                           dot_piece_painter *painter, const void *context);

/* As dot_draw at the point `at`, for a panel that shows the colour `backdrop` all around the text's
 * lines and ink. */
dot_result dot_panel_draw(dot_panel *panel, const dot_style *style, dot_point at, dot_text text,
                          dot_color backdrop);

/* As dot_draw_block, for a panel that shows the colour `backdrop` in all of dot_block_bounds. */
dot_result dot_panel_draw_block(dot_panel *panel, const dot_block *block, dot_color backdrop);

#ifdef __cplusplus
}
#endif

#endif
