#include "fuzz/targets/scene.h"

#define MOST_EFFECT_MEMORY 100000 /* more is only slower */

dot_point choose_point(fuzz_input *input) {
    const int32_t x = choose_number(input);
    return (dot_point){x, choose_number(input)};
}

dot_rect choose_rect(fuzz_input *input) {
    const dot_point corner = choose_point(input), size = choose_point(input);
    return (dot_rect){corner.x, corner.y, size.x, size.y};
}

dot_fixed choose_scale(fuzz_input *input) {
    const dot_fixed sixteenths = (dot_fixed)choose(input, 64);
    return sixteenths < 60 ? (sixteenths + 16) % 60 * (DOT_ONE / 16) : choose_number(input);
}

const dot_format *choose_format(fuzz_input *input) {
    const dot_format *format = dot_format_at(choose(input, 20));
    return format ? format : DOT_RGB565;
}

static dot_color choose_color(fuzz_input *input) {
    static const dot_color colors[] = {DOT_WHITE, DOT_BLACK, 0xFF30C060, 0x80F02010, 0x01FFFFFF, 0};
    return CHOOSE_FROM(input, colors);
}

static dot_angle choose_angle(fuzz_input *input) {
    const int steps = (int)choose(input, 26);
    return steps < 24 ? DOT_DEGREES(15 * steps) : choose_number(input);
}

static dot_shadow choose_shadow(fuzz_input *input) {
    const dot_point offset = choose_point(input);
    return (dot_shadow){(int16_t)offset.x, (int16_t)offset.y, choose_color(input)};
}

static dot_effect choose_effect(fuzz_scene *scene, fuzz_input *input) {
    const int32_t amount = choose_number(input), small = amount / 8;
    const dot_fixed fraction = amount > -64 && amount < 64 ? amount * (DOT_ONE / 32) : amount;
    const dot_effect effects[] = {dot_bold(small),      dot_italic(fraction),
                                  dot_outline(small),   dot_smooth(small),
                                  dot_shrink(fraction), dot_flatten(&scene->layers)};
    return CHOOSE_FROM(input, effects);
}

/* NULL if the effect is refused. */
static const dot_font *wrap(fuzz_scene *scene, size_t place, const dot_font *source,
                            dot_effect effect) {
    const size_t size = dot_effect_font_bytes(source, effect);
    if (size == 0 || size > MOST_EFFECT_MEMORY)
        return NULL;
    dot_effect_font *font = &scene->effects[place];
    scene->memory[place] = malloc(size);
    REQUIRE(dot_effect_font_init(font, source, effect, scene->memory[place], size) == DOT_OK);
    return &font->font;
}

static const dot_font *choose_font(fuzz_scene *scene, fuzz_input *input) {
    static const uint8_t depths[] = {1, 2, 4, 8, DOT_DEPTH_COLOR};
    const dot_font *const fonts[] = {&dot_font_song16, &dot_font_ascii24, &scene->random.font,
                                     &scene->chain.font};
    const dot_font *font = CHOOSE_FROM(input, fonts);
    if (font == fonts[2] || font == fonts[3]) {
        rng random = {choose(input, 256)};
        random_font_init(&scene->random, &random, CHOOSE_FROM(input, depths));
        scene->links[0] = &scene->random.font;
        scene->links[1] = &dot_font_song24;
        scene->links[2] = &dot_font_unifont16;
        dot_chain_init(&scene->chain, scene->links, 3);
    }
    scene->layers.color = choose_color(input);
    scene->layers.outline = (int32_t)choose(input, 3);
    scene->layers.outline_color = choose_color(input);
    scene->layers.shadows[0] = choose_shadow(input);
    for (size_t i = 0; i < SCENE_WRAPPERS && choose(input, 4) == 1; i++) {
        const dot_font *wrapped = wrap(scene, i, font, choose_effect(scene, input));
        font = wrapped ? wrapped : font;
        if (choose(input, 2) && !dot_cached_font_init(&scene->cached[i], font, scene->atlas))
            font = &scene->cached[i].font;
    }
    return font;
}

static void choose_surface(fuzz_scene *scene, fuzz_input *input) {
    const dot_format *format = choose_format(input);
    const int32_t width = 72 - (int32_t)choose(input, 72), height = 24 - (int32_t)choose(input, 24);
    const ptrdiff_t pitch = (ptrdiff_t)dot_format_pitch(format, width);
    scene->pixels_size = (size_t)pitch * dot_format_rows(format, height);
    scene->pixels = calloc(scene->pixels_size, 1);
    const bool upwards = choose(input, 2);
    dot_surface *surface = &scene->surface;
    REQUIRE(scene->pixels &&
            !dot_surface_init(surface, scene->pixels + (upwards ? scene->pixels_size - pitch : 0),
                              width, height, upwards ? -pitch : pitch, format));
    dot_surface_set_kernels(surface, (dot_kernel_set)choose(input, DOT_KERNEL_SET_COUNT));
    dot_surface_set_write_only(surface, choose(input, 8) == 1);
    if (choose(input, 4) == 1)
        dot_surface_set_origin(surface, choose_point(input));
    if (choose(input, 4) == 1)
        dot_surface_set_clip(surface, choose_rect(input));
}

static void change_layout(fuzz_scene *scene, fuzz_input *input) {
    dot_block *block = &scene->block;
    dot_spacing *spacing = &block->spacing;
    dot_padding *padding = &block->box.padding;
    int32_t *const numbers[] = {&block->rect.x,          &block->rect.y,   &block->rect.w,
                                &block->rect.h,          &padding->top,    &padding->right,
                                &padding->bottom,        &padding->left,   &block->box.border_width,
                                &block->scroll.x,        &block->scroll.y, &scene->rotation.pivot.x,
                                &scene->rotation.pivot.y};
    int16_t *const shorts[] = {&spacing->tracking,          &spacing->space_width,
                               &spacing->leading,           &spacing->tab_width,
                               &scene->tab_stops[0],        &scene->tab_stops[1],
                               &block->underline.thickness, &block->underline.offset};
    const int32_t number = choose_number(input);
    switch (choose(input, 12)) {
    case 0:
        *CHOOSE_FROM(input, shorts) = (int16_t)number;
        break;
    case 1:
        block->align = (dot_align)((uint32_t)number % 4);
        block->direction = (dot_direction)((uint32_t)number / 4 % 4);
        break;
    case 2:
        block->valign = (dot_valign)((uint32_t)number % 4);
        break;
    case 3:
        block->wrap = (dot_wrap)((uint32_t)number % 5);
        break;
    case 4:
        block->overflow = (dot_overflow)((uint32_t)number % 5);
        break;
    case 5:
        block->start = (size_t)number;
        break;
    case 6:
        block->reveal = (size_t)number;
        break;
    case 7:
        block->password = (dot_password){number != 0, (uint32_t)number};
        break;
    case 8:
        spacing->tab_stop_count = (uint32_t)number % 3;
        break;
    default:
        *CHOOSE_FROM(input, numbers) = number;
    }
}

static void add_span(fuzz_scene *scene, fuzz_input *input) {
    dot_block *block = &scene->block;
    const dot_point place = choose_point(input);
    if (block->span_count < DOTI_COUNT(scene->spans))
        scene->spans[block->span_count++] = (dot_span){
            .offset = (size_t)place.x, .size = (size_t)place.y, .color = choose_color(input)};
}

static void shift_some(void *context, dot_pose *pose) {
    if (pose->index % 3 == 0)
        pose->shift = *(const dot_point *)context;
    pose->opacity = (uint8_t)(pose->offset * 85);
}

static void enrich(fuzz_scene *scene, fuzz_input *input) {
    static dot_color pixels[20][20] = {{DOT_WHITE}};
    dot_block *block = &scene->block;
    dot_span *span = &scene->spans[choose(input, DOTI_COUNT(scene->spans))];
    dot_surface sheet;
    switch (choose(input, 6)) {
    case 0:
        span->font = choose(input, 2) ? &dot_font_song24 : &dot_font_ascii16;
        break;
    case 1:
        dot_surface_init(&sheet, pixels, 20, 20, sizeof *pixels, DOT_ARGB8888);
        dot_icon_init(&scene->icon, &sheet, (dot_rect){0, 0, 9, (int32_t)choose(input, 21)});
        scene->icon.advance = (int16_t)choose_number(input);
        scene->icon.drop = (int16_t)choose_number(input);
        span->icon = &scene->icon;
        break;
    case 2:
        span->background = choose_color(input);
        span->underline = choose(input, 2);
        break;
    case 3:
        block->outline.radius = (int16_t)choose(input, 4);
        break;
    case 4:
        scene->shift = choose_point(input);
        block->hook = shift_some;
        block->hook_context = &scene->shift;
        block->hook_reach = (int16_t)choose_number(input);
        break;
    default:
        dot_layout_cache_init(&scene->cache, scene->cache_memory, (size_t)choose(input, 250) * 8);
        block->cache = &scene->cache;
    }
}

/* Its text is a part of the block's own. */
static void add_reading(fuzz_scene *scene, fuzz_input *input) {
    const dot_font *const fonts[] = {NULL, &dot_font_ascii16, &dot_font_unifont16};
    const dot_text text = scene->block.text;
    size_t count = scene->ruby.count;
    if (count < DOTI_COUNT(scene->readings)) {
        const dot_reading *last = &scene->readings[count > 0 ? count - 1 : 0];
        const size_t offset = last->offset + last->size + choose(input, 8);
        const size_t size = (size_t)choose_number(input),
                     cut = choose(input, 256) % (text.size + 1);
        const dot_text words = dot_text_of(cut ? (const char *)text.bytes + text.size - cut : NULL,
                                           cut, text.encoding);
        scene->readings[count++] = (dot_reading){offset, size, words};
    }
    dot_ruby_init(&scene->ruby, CHOOSE_FROM(input, fonts), scene->readings, count);
    scene->ruby.gap = (int16_t)choose_number(input);
    scene->ruby.every_line = choose(input, 2);
    scene->block.ruby = &scene->ruby;
}

void scene_change(fuzz_scene *scene, fuzz_input *input) {
    dot_block *block = &scene->block;
    dot_color *const colors[] = {&block->style.color,    &block->style.background,
                                 &block->box.fill,       &block->box.border_color,
                                 &block->outline.color,  &block->underline.color,
                                 &block->gradient.bottom};
    dot_color *color = CHOOSE_FROM(input, colors);
    switch (choose(input, 24)) {
    case 0:
        *color = choose_color(input);
        break;
    case 1:
        block->style.scale_x = choose_scale(input);
        break;
    case 2:
        block->style.scale_y = choose_scale(input);
        break;
    case 3:
        block->spacing.line = choose_scale(input);
        break;
    case 4:
        dot_style_set_height(&block->style, choose_number(input));
        break;
    case 5:
        block->shadows[1] = block->shadows[0];
        block->shadows[0] = choose_shadow(input);
        break;
    case 6:
        block->gradient.on = true;
        break;
    case 7:
        block->underline.own_color = true;
        break;
    case 8:
        block->blend = (dot_blend)choose(input, 4);
        break;
    case 9:
        scene->rotation.angle = choose_angle(input);
        break;
    case 10:
        scene->rotation.glyph_angle = choose_angle(input);
        break;
    case 11:
        add_span(scene, input);
        break;
    case 12:
    case 13:
    case 14:
        enrich(scene, input);
        break;
    case 22:
        block->writing = DOT_COLUMNS;
        break;
    case 23:
        add_reading(scene, input);
        break;
    default:
        change_layout(scene, input);
    }
}

void scene_open(fuzz_scene *scene, fuzz_input *input) {
    *scene = (fuzz_scene){0};
    dot_atlas_shape shape = {DOT_ATLAS_MIN_SIZE, DOT_ATLAS_MIN_SIZE, 1 + choose(input, 2), 1};
    shape.depth = choose(input, 2) ? 8 : 1;
    scene->atlas = dot_atlas_new(shape, NULL);
    choose_surface(scene, input);
    const dot_style style = dot_style_default(choose_font(scene, input));
    dot_block *block = &scene->block;
    *block =
        dot_block_at(&style, 0, 0, dot_text_of(input->file, input->size, choose_encoding(input)));
    block->spans = scene->spans;
    block->spacing.tab_stops = scene->tab_stops;
    if (choose(input, 4) == 1)
        block->outline.font = wrap(scene, SCENE_WRAPPERS, style.font, dot_outline(1));
    for (unsigned changes = choose(input, 32); changes--;)
        scene_change(scene, input);
}

void scene_close(fuzz_scene *scene) {
    for (size_t i = 0; i < DOTI_COUNT(scene->memory); i++)
        free(scene->memory[i]);
    dot_atlas_free(scene->atlas);
    free(scene->pixels);
}
