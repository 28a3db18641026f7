/* The title, in a bitmap font of the game's own and in hanzi made bold. */
#include "scenery.h"

static const uint32_t letters[] = {' ', 'A', 'B', 'D', 'G', 'I', 'L', 'O', 'S', 'T'};
// clang-format off
static const uint8_t shapes[][8] = {
    {0},
    {0x38, 0x7C, 0xEE, 0xC6, 0xFE, 0xFE, 0xC6, 0xC6},
    {0xFC, 0xFE, 0x66, 0x7C, 0x66, 0x66, 0xFE, 0xFC},
    {0xF8, 0xFC, 0x6E, 0x66, 0x66, 0x6E, 0xFC, 0xF8},
    {0x3C, 0x7E, 0xE0, 0xCE, 0xCE, 0xE6, 0x7E, 0x3C},
    {0x7E, 0x7E, 0x18, 0x18, 0x18, 0x18, 0x7E, 0x7E},
    {0xF0, 0xF0, 0x60, 0x60, 0x60, 0x66, 0xFE, 0xFE},
    {0x38, 0x7C, 0xEE, 0xC6, 0xC6, 0xEE, 0x7C, 0x38},
    {0x7E, 0xFE, 0xC0, 0xFC, 0x7E, 0x06, 0xFE, 0xFC},
    {0xFF, 0xFF, 0x99, 0x18, 0x18, 0x18, 0x3C, 0x3C}};
// clang-format on

/* Paints in three bands of colour, which a palette can show and a smooth gradient is not. */
static void paint_gilded(const stage *on, dot_block *block, int32_t band_height) {
    static const hue bands[] = {MOON, GOLD, AMBER};
    const dot_color ink = stage_color(on, INK);
    dot_block edged = *block;
    edged.shadows[0] = (dot_shadow){1, 1, ink};
    edged.shadows[1] = (dot_shadow){0, 1, ink};
    dot_draw_block(on->surface, &edged);

    dot_surface rest = *on->surface;
    for (int32_t i = 0; i < 3; i++) {
        const dot_rect below = {0, block->rect.y + i * band_height * on->scale, INT32_MAX,
                                INT16_MAX};
        dot_surface_set_clip(&rest, dot_rect_intersect(rest.clip, below));
        block->style.color = stage_color(on, bands[i]);
        dot_draw_block(&rest, block);
    }
}

void paint_title(const stage *on) {
    const dot_rect place = stage_rect(on, (dot_rect){10, on->all.y + 8, 0, 0});

    uint8_t memory[DOT_EFFECT_BYTES(17, 16, 1)];
    dot_effect_font bold;
    dot_effect_font_init(&bold, &dot_font_song16, dot_bold(1), memory, sizeof memory);
    dot_style style = stage_style(on, &bold.font, GOLD);
    style.scale_x = style.scale_y *= 2;
    dot_block block = dot_block_at(&style, place.x, place.y, dot_utf8("点阵传说"));
    paint_gilded(on, &block, 11);

    const dot_raw_layout layout = {.width = 8,
                                   .height = 8,
                                   .order = &dot_order_list,
                                   .codes = letters,
                                   .code_count = sizeof letters / sizeof *letters};
    dot_raw_font capitals;
    dot_raw_font_init(&capitals, &layout, shapes, sizeof shapes);
    style = stage_style(on, &capitals.font, GOLD);
    block = dot_block_at(&style, place.x + 2 * on->scale, place.y + 38 * on->scale,
                         dot_utf8("DOTBLIT SAGA"));
    block.spacing.tracking = 3;
    paint_gilded(on, &block, 3);
}
