/* Turns a scene into sprites for the peers. */
#include "peers.h"

/* A scaled glyph looks different at each fraction of a pixel, so that is part of its key. */
typedef struct sprite_key {
    uint32_t code, phase_x, phase_y;
    sprite *image;
} sprite_key;

#define KEY_SLOTS 65536

typedef struct sprite_maker {
    sprite_scene *made;
    sprite_key keys[KEY_SLOTS];
} sprite_maker;

static int32_t scaled_edge(int32_t position, dot_fixed scale) {
    return (int32_t)(((int64_t)position * scale + 32767) >> 16);
}

/* Has dotblit draw one glyph, moved to its place by a font whose bearings are that place. */
typedef struct one_glyph_font {
    dot_font font;
    dot_glyph glyph;
} one_glyph_font;

static void find_the_glyph(const dot_font *font, dot_lookup *lookup) {
    lookup->glyphs[0] = ((const one_glyph_font *)font)->glyph;
    lookup->wanted = 0;
}

static void note_alphas(sprite_scene *made, const dot_surface *picture) {
    const uint32_t *pixels = (const uint32_t *)picture->pixels;
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        made->solid = made->solid && pixels[i] >> 24 == 255;
        made->keyed = made->keyed && (pixels[i] >> 24 == 255 || pixels[i] >> 24 == 0);
    }
}

static sprite *make_sprite(sprite_scene *made, const dot_glyph *glyph, dot_point at,
                           dot_rect area) {
    sprite *image = bench_allocate(1, sizeof *image);
    image->glyph = *glyph;
    image->next = made->sprites;
    made->sprites = image;
    dot_surface_init(&image->picture, bench_allocate((size_t)area.w * (size_t)area.h, 4), area.w,
                     area.h, (ptrdiff_t)area.w * 4, DOT_ARGB8888);
    dot_surface_clear(&image->picture, made->style.background);
    one_glyph_font font = {{.metrics = {.bottom = INT16_MAX}, .find = find_the_glyph}, *glyph};
    font.font.metrics.top = INT16_MIN;
    font.glyph.left = (int16_t)at.x;
    font.glyph.top = (int16_t)at.y;
    dot_style style = made->style;
    style.font = &font.font;
    dot_draw(&image->picture, &style, -area.x, -area.y, dot_utf8("x"));
    note_alphas(made, &image->picture);
    return image;
}

static void place_sprite(sprite_maker *maker, int page, dot_point anchor, uint32_t code,
                         const dot_glyph *glyph, dot_point at) {
    sprite_scene *made = maker->made;
    const dot_fixed scale_x = made->style.scale_x;
    const dot_fixed scale_y = made->style.scale_y;
    dot_rect area = {scaled_edge(at.x, scale_x), scaled_edge(at.y, scale_y), 0, 0};
    area.w = scaled_edge(at.x + glyph->width, scale_x) - area.x;
    area.h = scaled_edge(at.y + glyph->height, scale_y) - area.y;
    if (dot_rect_is_empty(area))
        return;
    const sprite_key wanted = {code, (uint32_t)at.x * (uint32_t)scale_x & 65535,
                               (uint32_t)at.y * (uint32_t)scale_y & 65535, NULL};
    sprite_key *key = NULL;
    for (size_t slot = code * 31 + wanted.phase_x * 7 + wanted.phase_y;; slot++) {
        key = &maker->keys[slot % KEY_SLOTS];
        if (!key->image ||
            (key->code == code && key->phase_x == wanted.phase_x && key->phase_y == wanted.phase_y))
            break;
    }
    if (!key->image) {
        *key = wanted;
        key->image = make_sprite(made, glyph, at, area);
    }
    made->pages[page][made->counts[page]++] =
        (placed_sprite){key->image, anchor.x + area.x, anchor.y + area.y};
}

static void place_string(sprite_maker *maker, int page, const scene_string *string) {
    const dot_font *font = maker->made->style.font;
    dot_text text = string->text;
    dot_point pen = {0, font->metrics.baseline};
    for (uint32_t code = 0, previous = '\n'; dot_text_next(&text, &code); previous = code) {
        if (code == '\n') {
            pen = (dot_point){0, pen.y + font->metrics.line_height};
            continue;
        }
        dot_glyph glyph;
        bench_require(dot_font_glyph(font, code, &glyph), "a scene's font lacks a character");
        pen.x += previous == '\n' ? 0 : dot_font_kerning(font, previous, code);
        place_sprite(maker, page, (dot_point){string->x, string->y}, code, &glyph,
                     (dot_point){pen.x + glyph.left, pen.y + glyph.top});
        pen.x += glyph.advance;
    }
}

sprite_scene *sprite_scene_new(const scene *drawn, const dot_format *format) {
    sprite_scene *made = bench_allocate(1, sizeof *made);
    *made = (sprite_scene){.style = drawn->style, .format = format, .solid = true, .keyed = true};
    sprite_maker *maker = bench_allocate(1, sizeof *maker);
    maker->made = made;
    for (int page = 0; page < BENCH_PAGES; page++) {
        size_t bytes = 0;
        for (size_t i = 0; i < drawn->count; i++)
            bytes += drawn->pages[page][i].text.size;
        made->pages[page] = bench_allocate(bytes, sizeof(placed_sprite));
        for (size_t i = 0; i < drawn->count; i++)
            place_string(maker, page, &drawn->pages[page][i]);
    }
    free(maker);
    return made;
}

void sprite_scene_free(sprite_scene *sprites) {
    peer_sdl2_free(sprites);
    peer_pixman_free(sprites);
    for (sprite *image = sprites->sprites, *next = NULL; image; image = next) {
        next = image->next;
        free(image->picture.pixels);
        free(image);
    }
    for (int page = 0; page < BENCH_PAGES; page++)
        free(sprites->pages[page]);
    free(sprites);
}
