/* A scene is text on a canvas, as `render` and `view` describe it in their options. */
#ifndef COMMAND_SCENE_H
#define COMMAND_SCENE_H

#include "effects.h"
#include "fonts.h"
#include "scene_markup.h"

#define MAX_SPANS 256
#define MAX_TAB_STOPS 64

typedef struct optional_size {
    bool given;
    dot_size size;
} optional_size;

typedef struct optional_point {
    bool given;
    dot_point point;
} optional_point;

typedef struct optional_color {
    bool given;
    dot_color color;
} optional_color;

typedef struct optional_wrap {
    bool given;
    dot_wrap wrap;
} optional_wrap;

/* The options count characters; scene_open turns them into bytes. */
typedef struct span_list {
    dot_span spans[MAX_SPANS];
    size_t count;
} span_list;

typedef struct tab_list {
    int16_t stops[MAX_TAB_STOPS];
    size_t count;
} tab_list;

/* It points into itself, so it must stay where it was parsed. */
typedef struct text_scene {
    /* What drawing needs. Most options go straight into these. */
    dot_block block;
    dot_rotation rotation;
    optional_size canvas;
    optional_color clear;
    dot_rect clip;

    /* What scene_open makes the rest from. */
    const char *argument, *file;
    const dot_encoding *encoding;
    bool has_markup, vertical;
    ruby_settings ruby;
    font_settings font_settings;
    effect_settings effects;
    optional_point at;
    optional_size box;
    optional_wrap wrap;
    dot_fixed scale[2];
    int32_t margin, line_height, page;
    span_list spans;
    tab_list tabs;

    font_set fonts;
    scene_markup markup;
    void *file_bytes;
} text_scene;

/* Reads a subcommand's arguments: TEXT, the scene's options and its `own`. `sample` stands in
 * where no text is given; if it is NULL, that is bad usage. */
void scene_parse(text_scene *scene, const usage *about, option_group own, const char *sample,
                 char **argv);

/* Reads the text and the fonts, sizes the canvas and lists missing characters. It reports its own
 * failures, and the scene needs closing either way. `output`, a path or NULL, must be none of its
 * inputs. */
bool scene_open(text_scene *scene, const char *output);
void scene_close(text_scene *scene);

/* Clears a surface and draws the text, within the scene's clip. */
dot_status scene_draw(const text_scene *scene, dot_surface surface);

#endif
