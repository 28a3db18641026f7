/* An icon is a font of one colour glyph, whose rows are read from a surface. */
#include "font/kind.h"

#include <dotblit/icon.h>

#define ICON_STEP (DOT_LARGE_STACK ? 64 : 8) /* pixels read at once */

static void find_icon(const dot_font *font, dot_lookup *lookup) {
    const dot_icon *icon = (const dot_icon *)font;
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        if (lookup->codes[slot] != DOT_CODE_ICON)
            continue;
        lookup->glyphs[slot] = (dot_glyph){.font = font,
                                           .top = font->metrics.top,
                                           .width = (uint16_t)icon->area.w,
                                           .height = (uint16_t)icon->area.h,
                                           .advance = icon->advance,
                                           .depth = DOT_DEPTH_COLOR};
        lookup->own_colors |= (dot_slots)1 << slot;
        lookup->wanted ^= (dot_slots)1 << slot;
    }
}

/* Reads up to ICON_STEP pixels, from (x, y) of the icon to its right edge. Returns how many. */
static size_t read_icon(const dot_icon *icon, int32_t x, int32_t y, dot_color *colors) {
    const size_t count = icon->area.w - x < ICON_STEP ? (size_t)(icon->area.w - x) : ICON_STEP;
    dot_surface_read(&icon->image, icon->area.x + x, icon->area.y + y, colors, count);
    return count;
}

static dot_status render_icon(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    const dot_icon *icon = (const dot_icon *)font;
    uint8_t *out = request->room;
    glyph->bits = out;
    glyph->height = doti_rows_in_room(request, glyph->height, dot_glyph_stride(glyph));
    for (int32_t row = 0; row < (int32_t)glyph->height; row++) {
        for (int32_t x = 0; x < icon->area.w; x += ICON_STEP) {
            dot_color colors[ICON_STEP];
            const size_t count = read_icon(icon, x, (int32_t)request->first_row + row, colors);
            for (size_t i = 0; i < count; i++, out += 4) {
                const dot_color color = colors[i];
                DOTI_UNROLL(4)
                for (unsigned byte = 0; byte < 4; byte++)
                    out[byte] = (uint8_t)(color >> 8 * byte);
            }
        }
    }
    return DOT_OK;
}

/* Textures hold a copy of the pixels, and tell by the stamp that they have changed. */
static uint32_t icon_stamp(const dot_icon *icon) {
    uint32_t stamp = doti_hash_word(1, (uint32_t)icon->area.w);
    for (int32_t y = 0; y < icon->area.h; y++) {
        for (int32_t x = 0; x < icon->area.w; x += ICON_STEP) {
            dot_color colors[ICON_STEP];
            for (size_t i = 0, count = read_icon(icon, x, y, colors); i < count; i++)
                stamp = doti_hash_word(stamp, colors[i]);
        }
    }
    return stamp;
}

static dot_status check_icon_area(const dot_surface *image, dot_rect area) {
    if (!image || !image->kernels)
        return DOT_BAD_SURFACE;
    const dot_rect inside = dot_rect_intersect(area, dot_surface_bounds(image));
    if (dot_rect_is_empty(area) || inside.w != area.w || inside.h != area.h)
        return DOT_BAD_ARGUMENT;
    return area.w > DOT_MAX_GLYPH_SIZE || area.h > DOT_MAX_GLYPH_SIZE ? DOT_TOO_LARGE : DOT_OK;
}

dot_status dot_icon_init(dot_icon *icon, const dot_surface *image, dot_rect area) {
    const dot_status status = icon ? check_icon_area(image, area) : DOT_BAD_ARGUMENT;
    if (status != DOT_OK)
        return doti_refuse_font(icon, sizeof *icon, status);
    const dot_font_metrics metrics = {.line_height = (int16_t)area.h,
                                      .baseline = (int16_t)area.h,
                                      .top = (int16_t)-area.h,
                                      .max_width = (uint16_t)area.w,
                                      .max_depth = DOT_DEPTH_COLOR};
    *icon = (dot_icon){.font = {.metrics = metrics,
                                .find = find_icon,
                                .render = render_icon,
                                .support = &dot_support_all},
                       .advance = (int16_t)area.w,
                       .image = *image,
                       .area = area};
    icon->font.stamp = icon_stamp(icon);
    return DOT_OK;
}
