/* Geometry, fixed point and colour. The origin is the top left, and y grows down. */
#ifndef DOTBLIT_BASE_H
#define DOTBLIT_BASE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A position. */
typedef struct dot_point {
    int32_t x, y;
} dot_point;

/* A width and a height. */
typedef struct dot_size {
    int32_t w, h;
} dot_size;

/* The top left corner, a width and a height. It is empty if w or h is 0 or less. */
typedef struct dot_rect {
    int32_t x, y, w, h;
} dot_rect;

/* Whether the rectangle covers no pixel. */
static inline bool dot_rect_is_empty(dot_rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

/* The part that both rectangles cover; all zero if there is none. */
dot_rect dot_rect_intersect(dot_rect a, dot_rect b);

/* The smallest rectangle around both. An empty one adds nothing. */
dot_rect dot_rect_union(dot_rect a, dot_rect b);

/* 16.16 fixed point: DOT_ONE * 3 / 2 is 1.5. */
typedef int32_t dot_fixed;
#define DOT_ONE ((dot_fixed)65536)

/* 0xAARRGGBB. Alpha is straight, not premultiplied: 0 is transparent, and 255 opaque. */
typedef uint32_t dot_color;
#define DOT_RGBA(r, g, b, a)                                                                       \
    ((dot_color)(uint8_t)(a) << 24 | (dot_color)(uint8_t)(r) << 16 |                               \
     (dot_color)(uint8_t)(g) << 8 | (dot_color)(uint8_t)(b))
#define DOT_RGB(r, g, b) DOT_RGBA(r, g, b, 255)
#define DOT_TRANSPARENT ((dot_color)0)
#define DOT_BLACK DOT_RGB(0, 0, 0)
#define DOT_WHITE DOT_RGB(255, 255, 255)

/* Palette entry n, as a colour to draw with on an indexed surface. */
#define DOT_INDEX(n) DOT_RGB(n, n, n)

/* How text is blended with the pixels under it: DOT_BLEND_ALPHA, or any of the others or-ed
 * together. */
typedef uint8_t dot_blend;
enum {
    DOT_BLEND_ALPHA = 0,
    DOT_BLEND_ADD = 1,      /* add light to the target instead of covering it */
    DOT_BLEND_COLOR_ADD = 2 /* add the text colour to the glyph's own instead of multiplying */
};

#ifdef __cplusplus
}
#endif

#endif
