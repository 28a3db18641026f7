/* A surface describes pixels that the caller owns. */
#ifndef DOTBLIT_SURFACE_H
#define DOTBLIT_SURFACE_H

#include "base.h"
#include "status.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Pixel formats are objects, so that a static link keeps only those that a program names. */
typedef struct dot_format dot_format;
extern const dot_format dot_format_rgb565, dot_format_bgr565, dot_format_rgb565_swapped,
    dot_format_rgb555, dot_format_argb4444, dot_format_xrgb8888, dot_format_xbgr8888,
    dot_format_argb8888, dot_format_abgr8888, dot_format_rgba32, dot_format_rgb24, dot_format_bgr24,
    dot_format_index8, dot_format_grey8, dot_format_a8, dot_format_mono, dot_format_mono_pages,
    dot_format_mono_lsb, dot_format_grey4, dot_format_grey2, dot_format_rgb332;

/* Formats whose pixel is an integer in the machine's byte order. Channels are named from the top
 * bit down. */
#define DOT_RGB565 (&dot_format_rgb565)
#define DOT_BGR565 (&dot_format_bgr565)
#define DOT_RGB565_SWAPPED (&dot_format_rgb565_swapped) /* its two bytes exchanged: SPI panels */
#define DOT_RGB555 (&dot_format_rgb555)
#define DOT_ARGB4444 (&dot_format_argb4444)
#define DOT_RGB332 (&dot_format_rgb332)
#define DOT_XRGB8888 (&dot_format_xrgb8888)
#define DOT_XBGR8888 (&dot_format_xbgr8888)
#define DOT_ARGB8888 (&dot_format_argb8888)
#define DOT_ABGR8888 (&dot_format_abgr8888)
/* Formats with a byte for each channel, named in memory order. */
#define DOT_RGBA32 (&dot_format_rgba32) /* PNG rows and RGBA8 textures */
#define DOT_RGB24 (&dot_format_rgb24)
#define DOT_BGR24 (&dot_format_bgr24)
#define DOT_INDEX8 (&dot_format_index8) /* colours are DOT_INDEX(n) */
#define DOT_GREY8 (&dot_format_grey8)
#define DOT_A8 (&dot_format_a8) /* alpha alone; reads back as white */
/* Formats with several pixels in a byte, the leftmost in its top bits. */
#define DOT_GREY4 (&dot_format_grey4) /* SSD1322 and SSD1327 */
#define DOT_GREY2 (&dot_format_grey2) /* e-paper with four greys */
#define DOT_MONO (&dot_format_mono)
/* Sharp's memory LCDs: 1-bit rows, with the leftmost pixel in bit 0. */
#define DOT_MONO_LSB (&dot_format_mono_lsb)
/* SSD1306: a byte is a column of 8 pixels with the top one in bit 0; pitch steps 8 rows. */
#define DOT_MONO_PAGES (&dot_format_mono_pages)

/* The bits that each channel takes in a pixel, read as an integer in the machine's byte order. */
typedef struct dot_masks {
    uint32_t red, green, blue, alpha;
} dot_masks;

/* For listing the formats: the one at `index`, from 0, or NULL past the last. */
const dot_format *dot_format_at(size_t index);

/* The format with these masks and 8, 16 (or 15), 24 or 32 bits a pixel, or NULL. */
const dot_format *dot_format_from_masks(unsigned bits, dot_masks masks);

/* A format's name in lower case, such as "rgb565". */
const char *dot_format_name(const dot_format *format);

/* The bits that one pixel takes in memory. */
unsigned dot_format_bits(const dot_format *format);

/* Whether it stores alpha. */
bool dot_format_has_alpha(const dot_format *format);

/* Whether its pixels are palette entries. */
bool dot_format_is_indexed(const dot_format *format);

/* The fewest bytes that hold a row of `width` pixels. */
size_t dot_format_pitch(const dot_format *format, int32_t width);

/* How many rows of memory `height` pixels take: `height`, or for DOT_MONO_PAGES one for each 8. */
int32_t dot_format_rows(const dot_format *format, int32_t height);

/* Which of a palette's `count` colours, 1 to 256, looks most like `color`, as DOT_INDEX(n). */
dot_color dot_palette_nearest(const dot_color *palette, size_t count, dot_color color);

/* The instruction sets that the drawing loops, or kernels, are written for. All give the same
 * bytes. */
typedef enum dot_kernel_set {
    DOT_KERNELS_PORTABLE,
    DOT_KERNELS_SSE2,
    DOT_KERNELS_AVX2,
    DOT_KERNELS_AVX512,
    DOT_KERNELS_NEON,
    DOT_KERNELS_SIMD128,
    DOT_KERNEL_SET_COUNT
} dot_kernel_set;

/* A kernel set's name in lower case, such as "avx2". */
const char *dot_kernel_set_name(dot_kernel_set set);

/* How the picture lies in the memory: turned clockwise by so many degrees. */
typedef enum dot_orientation {
    DOT_UPRIGHT,
    DOT_TURNED_90,
    DOT_TURNED_180,
    DOT_TURNED_270
} dot_orientation;

/* The most pixels that a surface may measure each way. */
#define DOT_MAX_SURFACE_SIZE ((int32_t)1 << 24)

/* Pixels to draw on, and a clip. Read the fields freely, and change them through the functions
 * below. Copies are cheap: give each thread its own, with its own clip. */
typedef struct dot_surface {
    uint8_t *pixels;       /* the memory's top row; NULL on a panel */
    ptrdiff_t pitch;       /* bytes from one row to the next; may be negative */
    int32_t width, height; /* of the upright picture */
    dot_point origin;      /* the position of the first pixel; (0, 0) unless drawing in bands */
    dot_rect clip;         /* always within the pixels */
    const dot_format *format;
    const struct dot_kernels *kernels; /* NULL if the surface is unusable */
    dot_kernel_set kernel_set;
    bool write_only;
    bool is_band;        /* its pixels hold nothing of earlier drawings */
    uint8_t orientation; /* a dot_orientation */
    uint16_t palette_size;
    const dot_color *palette;          /* NULL if none has been given */
    const struct dot_kernels *turning; /* NULL if upright */
    struct dot_panel *panel;           /* NULL unless the pixels are streamed: see panel.h */
} dot_surface;

/* Describes `width` by `height` pixels of a format. `pixels` is the top row, and is borrowed, at
 * any alignment. `pitch` is the bytes from one row to the next, and is negative for bottom-up
 * memory. It picks the best kernels that the processor has. DOT_BAD_FORMAT if the format is NULL,
 * and DOT_BAD_SURFACE if there are no pixels, the size is out of range or the pitch is too small.
 * Drawing to such a surface does nothing, and reports DOT_BAD_SURFACE. */
dot_status dot_surface_init(dot_surface *surface, void *pixels, int32_t width, int32_t height,
                            ptrdiff_t pitch, const dot_format *format);

/* Points the surface at new memory, as after a lock, and keeps all else. It fails as
 * dot_surface_init does, and on a panel with DOT_BAD_ARGUMENT. */
dot_status dot_surface_set_pixels(dot_surface *surface, void *pixels, ptrdiff_t pitch);

/* Limits drawing to `clip`: no byte outside it is read or written. An empty one hides
 * everything. */
void dot_surface_set_clip(dot_surface *surface, dot_rect clip);

/* Makes the pixels a window on a larger picture, with the first at `origin`, and opens the clip
 * to all of them. All positions, the clip's too, are the picture's. */
void dot_surface_set_origin(dot_surface *surface, dot_point origin);

/* The same as dot_surface_set_origin, for a few rows of pixels that are used again for each band of
 * a picture. Labels and consoles then draw all that shows, and not only what has changed. */
void dot_surface_set_band(dot_surface *surface, dot_point origin);

/* The rectangle that the pixels cover. */
dot_rect dot_surface_bounds(const dot_surface *surface);

/* For a panel that is mounted sideways or upside down. From here on all sizes and positions are
 * those of the upright picture, so a quarter turn exchanges `width` and `height`. It puts the
 * origin at (0, 0), and opens the clip. DOT_BAD_ARGUMENT for an unknown orientation, and
 * DOT_BAD_SURFACE if the surface is unusable. */
dot_status dot_surface_set_orientation(dot_surface *surface, dot_orientation orientation);

/* Where the part of `rect` that the pixels cover lies in their memory, counted from its first
 * pixel: what to send to a panel after a drawing has changed `rect`. */
dot_rect dot_surface_memory_rect(const dot_surface *surface, dot_rect rect);

/* The same pixels as they lie in memory: not turned, with the origin at (0, 0) and no clip. */
dot_surface dot_surface_memory(const dot_surface *surface);

/* Chooses a kernel set. False, with no change, if this build or processor lacks it. */
bool dot_surface_set_kernels(dot_surface *surface, dot_kernel_set set);

/* For video memory that is slow or impossible to read. Opaque 1-bit text and opaque backgrounds
 * then read no pixel; what needs blending is left out, and reported as DOT_WRITE_ONLY.
 * Surfaces whose pixels share bytes must read them, and answer DOT_BAD_FORMAT. */
dot_status dot_surface_set_write_only(dot_surface *surface, bool write_only);

/* Lends an indexed surface its palette of 1 to 256 colours, or with NULL takes it away. Colour
 * glyphs then take the nearest entries; with none, they are silhouettes in the text's entry. Text
 * colours stay DOT_INDEX(n). DOT_BAD_FORMAT unless the surface is indexed, and DOT_BAD_ARGUMENT for
 * any other `count`. */
dot_status dot_surface_set_palette(dot_surface *surface, const dot_color *palette, size_t count);

/* Stores a colour, unblended, in the part of `rect` that the clip shows. DOT_BAD_SURFACE if the
 * surface is unusable; on a panel, DOT_WRITE_ONLY or DOT_DEVICE_FAILED as panel.h says. */
dot_status dot_surface_fill(const dot_surface *surface, dot_rect rect, dot_color color);

/* The same for all that the clip shows. */
dot_status dot_surface_clear(const dot_surface *surface, dot_color color);

/* Reads `count` pixels into `colors`, from (x, y) to the right. The clip does not apply. Outside
 * the surface, and on a panel, they are 0. */
void dot_surface_read(const dot_surface *surface, int32_t x, int32_t y, dot_color *colors,
                      size_t count);

/* Reads one pixel, likewise. */
dot_color dot_surface_pixel(const dot_surface *surface, int32_t x, int32_t y);

#ifdef __cplusplus
}
#endif

#endif
