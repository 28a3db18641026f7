/* The effect options. */
#ifndef COMMAND_EFFECTS_H
#define COMMAND_EFFECTS_H

#include "fonts.h"

typedef struct shadow_list {
    dot_point offsets[DOT_MAX_SHADOWS];
    size_t count;
} shadow_list;

typedef struct effect_settings {
    int32_t smooth, bold, outline;
    dot_fixed shrink, slant;
    shadow_list shadows;
    dot_color outline_color, shadow_color;
} effect_settings;

#define EFFECT_DEFAULTS                                                                            \
    { .smooth = 1, .shrink = DOT_ONE, .outline_color = DOT_BLACK, .shadow_color = DOT_BLACK }

extern const option effect_options[];

/* Names an option that could have no effect, or is NULL. */
const char *effects_contradiction(const effect_settings *settings);

/* Applies those that reshape a glyph: all but the outline and shadows. */
bool apply_effects(font_set *fonts, const effect_settings *settings);

/* The outline and shadows beneath white glyphs, for dot_flatten. */
dot_layers effect_layers(const effect_settings *settings);

#endif
