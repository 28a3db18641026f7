/* usage: shows WINDOW PICTURE.png RED_AND_BLUE_BITS GREEN_BITS
 * Whether an X window's own pixels equal a picture, in that many bits. Screenshot tools will not
 * do: at depth 16 they round red and blue up. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <dotblit/io.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned long top_bits(unsigned long pixel, unsigned long mask, int bits) {
    return (pixel & mask) >> (__builtin_ctzl(mask) + __builtin_popcountl(mask) - bits);
}

static bool matches(XImage *image, const dot_surface *picture, int bits, int green_bits) {
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            const unsigned long seen = XGetPixel(image, x, y);
            const dot_color color = dot_surface_pixel(picture, x, y);
            if (top_bits(seen, image->red_mask, bits) != top_bits(color, 0xFF0000, bits) ||
                top_bits(seen, image->green_mask, green_bits) !=
                    top_bits(color, 0xFF00, green_bits) ||
                top_bits(seen, image->blue_mask, bits) != top_bits(color, 0xFF, bits)) {
                fprintf(stderr, "pixel %d,%d is %lx, and should show %x\n", x, y, seen, color);
                return false;
            }
        }
    return true;
}

int main(int argc, char **argv) {
    Display *display = argc == 5 ? XOpenDisplay(NULL) : NULL;
    const dot_surface *picture = display ? dot_image_load(argv[2], NULL) : NULL;
    if (!picture)
        return 2;
    const Window window = strtoul(argv[1], NULL, 10);
    XWindowAttributes size;
    XGetWindowAttributes(display, window, &size);
    if (size.width != picture->width || size.height != picture->height) {
        fprintf(stderr, "the window is %dx%d\n", size.width, size.height);
        return 1;
    }
    XImage *image = XGetImage(display, window, 0, 0, size.width, size.height, AllPlanes, ZPixmap);
    return !image ||
           !matches(image, picture, (int)strtol(argv[3], NULL, 10), (int)strtol(argv[4], NULL, 10));
}
