/* A scene from a DOS role-playing game, which every port's example shows. It is freestanding,
 * reads no pixel, and fits any surface of 320x200 or more; an indexed one needs stage_palette. */
#ifndef DEMO_SCENE_H
#define DEMO_SCENE_H

#include "stage.h"

#define SCENE_TICK_MS 33
#define MENU_COLUMNS 11
#define MENU_ROWS 3

typedef enum scene_key { SCENE_UP, SCENE_DOWN, SCENE_CHOOSE } scene_key;

typedef struct scene {
    int selected, chosen; /* rows of the menu */
    size_t revealed;      /* characters of the speech */
    int coins, purse;     /* the counter, and what it runs towards */

    /* What is on the screen. */
    size_t shown;
    bool new_speech;
    dot_console menu;
    dot_cell menu_cells[DOT_CONSOLE_CELLS(MENU_COLUMNS, MENU_ROWS)];
    dot_color menu_colors[16];
    dot_label counter;
    dot_label_cell counter_cells[4];
    char digits[4];
} scene;

void scene_start(scene *game);

/* Moves on by SCENE_TICK_MS. False once all is still, until the next key. */
bool scene_tick(scene *game);

void scene_press(scene *game, scene_key key);

/* A dot_painter for a scene. */
dot_rect scene_paint(void *context, const dot_surface *surface, bool everything);

/* Plays until all is still, without waiting, and paints every step. */
dot_status scene_play(scene *game, dot_lockable *target);

#endif
