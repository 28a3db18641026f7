/* The scene's colours, and its 320x200 grid on a surface of any size. */
#ifndef DEMO_STAGE_H
#define DEMO_STAGE_H

#include <dotblit/dotblit.h>

#define STAGE_WIDTH 320
#define STAGE_HEIGHT 200

/* The first 16 are those of the menu's console. */
// clang-format off
typedef enum hue {
    INK, PANEL, SELECTED, STEEL, PAPER, MOON, GOLD, AMBER, RUST, RED, JADE, SKIN, TAN,
    NIGHT, INDIGO, VIOLET, PLUM, ROSE, EMBER, FAR_HILLS, NEAR_HILLS, LAKE, HUE_COUNT
} hue;
// clang-format on
extern const dot_color stage_palette[HUE_COUNT];

/* The grid is magnified by a whole number, and stands at the bottom centre of the surface. */
typedef struct stage {
    const dot_surface *surface;
    dot_point origin;
    int32_t scale;
    dot_rect all; /* the surface, on the grid */
} stage;

stage stage_on(const dot_surface *surface);

/* From the grid to pixels. */
dot_rect stage_rect(const stage *on, dot_rect rect);

dot_color stage_color(const stage *on, hue name);

dot_style stage_style(const stage *on, const dot_font *font, hue name);

void stage_fill(const stage *on, dot_rect rect, hue name);

/* Rows of letters that stand for hues, ending in NULL. */
void stage_sprite(const stage *on, int32_t x, int32_t y, const char *const *rows);

#endif
