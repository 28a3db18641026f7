#include "effects.h"

static const char *parse_effect_size(const char *text, void *field) {
    return parse_range(text, 0, DOT_MAX_EFFECT_SIZE, field);
}

static const char *parse_bold(const char *text, void *field) {
    (void)text;
    *(int32_t *)field = 1;
    return NULL;
}

static const char *parse_italic(const char *text, void *field) {
    (void)text;
    *(dot_fixed *)field = DOT_ITALIC_SLANT;
    return NULL;
}

static const char *parse_slant(const char *text, void *field) {
    const dot_fixed *slant = field;
    const bool valid = !parse_decimal(text, field) && *slant >= -DOT_ONE && *slant <= DOT_ONE;
    return valid ? NULL : "a number from -1 to 1";
}

static const char *parse_smooth(const char *text, void *field) {
    return parse_range(text, 1, 4, field);
}

static const char *parse_shrink(const char *text, void *field) {
    const dot_fixed *scale = field;
    const bool valid = !parse_decimal(text, field) && *scale >= DOT_ONE / 256 && *scale <= DOT_ONE;
    return valid ? NULL : "a number from 0.004 to 1";
}

static bool scan_offset(const char **text, int32_t *offset) {
    return scan_integer(text, -DOT_MAX_EFFECT_SIZE, DOT_MAX_EFFECT_SIZE, offset);
}

static const char *parse_shadow(const char *text, void *field) {
    shadow_list *shadows = field;
    if (shadows->count == COUNT_OF(shadows->offsets))
        return "at most " QUOTED(DOT_MAX_SHADOWS) " shadows";
    dot_point *offset = &shadows->offsets[shadows->count++];
    const bool valid = scan_offset(&text, &offset->x) && scan_char(&text, ',') &&
                       scan_offset(&text, &offset->y) && !*text;
    return valid ? NULL
                 : "X,Y such as 1,1, each at most " QUOTED(DOT_MAX_EFFECT_SIZE) " either way";
}

#define FIELD(name) offsetof(effect_settings, name)
const option effect_options[] = {
    {"smooth", "N", parse_smooth, FIELD(smooth), "enlarge 2, 3 or 4 times, smoothing diagonals"},
    {"shrink", "S", parse_shrink, FIELD(shrink), "shrink by averaging areas, as in 0.75"},
    {"bold", NULL, parse_bold, FIELD(bold), "thicken strokes by one pixel"},
    {"weight", "N", parse_effect_size, FIELD(bold), "thicken them by N pixels"},
    {"italic", NULL, parse_italic, FIELD(slant), "lean to the right"},
    {"slant", "S", parse_slant, FIELD(slant), "lean by S pixels a row, from -1 to 1"},
    {"outline", "N", parse_effect_size, FIELD(outline), "outline glyphs, N pixels thick"},
    {"outline-color", "COLOR", parse_color, FIELD(outline_color), "default: black"},
    {"shadow", "X,Y", parse_shadow, FIELD(shadows), "cast a shadow; repeat for several"},
    {"shadow-color", "COLOR", parse_color, FIELD(shadow_color), "default: black"},
    {0}};

const char *effects_contradiction(const effect_settings *settings) {
    if (settings->outline == 0 && settings->outline_color != DOT_BLACK)
        return "--outline-color needs an --outline";
    if (settings->shadows.count == 0 && settings->shadow_color != DOT_BLACK)
        return "--shadow-color needs a --shadow";
    return NULL;
}

bool apply_effects(font_set *fonts, const effect_settings *settings) {
    return (settings->smooth == 1 || font_set_apply(fonts, dot_smooth(settings->smooth))) &&
           (settings->shrink == DOT_ONE || font_set_apply(fonts, dot_shrink(settings->shrink))) &&
           (settings->bold == 0 || font_set_apply(fonts, dot_bold(settings->bold))) &&
           (settings->slant == 0 || font_set_apply(fonts, dot_italic(settings->slant)));
}

dot_layers effect_layers(const effect_settings *settings) {
    dot_layers layers = {
        .color = DOT_WHITE, .outline = settings->outline, .outline_color = settings->outline_color};
    for (size_t i = 0; i < settings->shadows.count; i++) {
        const dot_point offset = settings->shadows.offsets[i];
        layers.shadows[i] =
            (dot_shadow){(int16_t)offset.x, (int16_t)offset.y, settings->shadow_color};
    }
    return layers;
}
