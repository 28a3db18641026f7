#include "stage.h"

const dot_color stage_palette[HUE_COUNT] = {
    [INK] = 0xFF080818,    [PANEL] = 0xFF101840,     [SELECTED] = 0xFF3048A0,
    [STEEL] = 0xFF98A8D8,  [PAPER] = 0xFFF8F8F0,     [MOON] = 0xFFFFF0C0,
    [GOLD] = 0xFFFFD058,   [AMBER] = 0xFFF09838,     [RUST] = 0xFFA05828,
    [RED] = 0xFFD03840,    [JADE] = 0xFF68E0B0,      [SKIN] = 0xFFF8C8A0,
    [TAN] = 0xFFD89870,    [NIGHT] = 0xFF101030,     [INDIGO] = 0xFF202058,
    [VIOLET] = 0xFF403078, [PLUM] = 0xFF784088,      [ROSE] = 0xFFC05888,
    [EMBER] = 0xFFF89078,  [FAR_HILLS] = 0xFF503880, [NEAR_HILLS] = 0xFF282050,
    [LAKE] = 0xFF303070};

stage stage_on(const dot_surface *surface) {
    const int32_t across = surface->width / STAGE_WIDTH, down = surface->height / STAGE_HEIGHT;
    const int32_t fit = across < down ? across : down, scale = fit > 1 ? fit : 1;
    const dot_point origin = {(surface->width - STAGE_WIDTH * scale) / 2,
                              surface->height - STAGE_HEIGHT * scale};
    const int32_t side = (origin.x + scale) / scale, above = (origin.y + scale - 1) / scale;
    return (stage){
        surface, origin, scale, {-side, -above, STAGE_WIDTH + 2 * side, STAGE_HEIGHT + above}};
}

dot_rect stage_rect(const stage *on, dot_rect rect) {
    return (dot_rect){on->origin.x + rect.x * on->scale, on->origin.y + rect.y * on->scale,
                      rect.w * on->scale, rect.h * on->scale};
}

dot_color stage_color(const stage *on, hue name) {
    return dot_format_is_indexed(on->surface->format) ? DOT_INDEX(name) : stage_palette[name];
}

dot_style stage_style(const stage *on, const dot_font *font, hue name) {
    dot_style style = dot_style_default(font);
    style.color = stage_color(on, name);
    style.scale_x = style.scale_y = on->scale * DOT_ONE;
    return style;
}

void stage_fill(const stage *on, dot_rect rect, hue name) {
    dot_surface_fill(on->surface, stage_rect(on, rect), stage_color(on, name));
}

void stage_sprite(const stage *on, int32_t x, int32_t y, const char *const *rows) {
    static const char letters[] = "#pbcwmgaurjst"; /* from INK to TAN */
    for (; *rows; rows++, y++)
        for (int32_t i = 0; (*rows)[i]; i++)
            for (hue name = INK; letters[name]; name++)
                if (letters[name] == (*rows)[i])
                    stage_fill(on, (dot_rect){x + i, y, 1, 1}, name);
}
