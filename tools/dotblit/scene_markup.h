/* --markup, whose tags name fonts as --font does, and icons by their files. */
#ifndef COMMAND_SCENE_MARKUP_H
#define COMMAND_SCENE_MARKUP_H

#include "effects.h"

#include <dotblit/markup.h>

#define MAX_MARKUP_NAMES 1024

/* The defaults are all zero. */
typedef struct ruby_settings {
    const char *font;
    int32_t px;
    int16_t gap;
    bool every_line;
} ruby_settings;

extern const option ruby_options[];

typedef struct scene_markup {
    /* Set these, and leave the rest zero. `output` is a path that no tag may name, or NULL. */
    const font_settings *fonts;
    const effect_settings *effects;
    const ruby_settings *ruby_settings;
    const char *output;

    dot_markup markup;
    struct named_thing *things; /* a list of the fonts and icons that tags have named */
    size_t thing_count;
    dot_ruby ruby;
    font_set ruby_fonts;
} scene_markup;

/* Replaces a block's text with what it says as markup. `name` is the text's, for messages. It
 * reports its own failures, and needs closing either way. */
bool scene_markup_open(scene_markup *self, dot_block *block, const char *name);
void scene_markup_close(scene_markup *self);

#endif
