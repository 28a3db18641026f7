#include "scene.h"

#include "input.h"
#include "missing.h"
#include "report.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

/* A file's last line end closes its last line, and starts no other. */
static dot_text without_last_line_end(dot_text text) {
    for (size_t size = 4; size > 0; size /= 2) {
        if (size > text.size)
            continue;
        dot_text tail =
            dot_text_of((const char *)text.bytes + text.size - size, size, text.encoding);
        uint32_t code;
        if (dot_text_next(&tail, &code) && code == '\n' && tail.size == 0)
            return dot_text_of(text.bytes, text.size - size, text.encoding);
    }
    return text;
}

static bool open_text(text_scene *scene) {
    dot_text *text = &scene->block.text;
    if (!scene->file) {
        *text = dot_string(scene->argument, scene->encoding);
        return check_text(*text, "TEXT");
    }
    scene->file_bytes = read_text(scene->file, scene->encoding, text);
    if (scene->file_bytes)
        *text = without_last_line_end(*text);
    return scene->file_bytes != NULL;
}

static bool open_fonts(text_scene *scene, const char *output) {
    dot_block *block = &scene->block;
    const effect_settings *effects = &scene->effects;
    if (!font_set_open(&scene->fonts, &scene->font_settings, output) ||
        !apply_effects(&scene->fonts, effects))
        return false;
    block->style.font = scene->fonts.font;
    const dot_layers layers = effect_layers(effects);
    memcpy(block->shadows, layers.shadows, sizeof block->shadows);
    if (effects->outline == 0)
        return true;
    block->outline.font = font_set_derive(&scene->fonts, dot_outline(effects->outline));
    block->outline.radius = (int16_t)effects->outline;
    block->outline.color = effects->outline_color;
    return block->outline.font != NULL;
}

static bool set_scale(text_scene *scene) {
    dot_style *style = &scene->block.style;
    style->scale_x = scene->scale[0];
    style->scale_y = scene->scale[1];
    if (scene->line_height > (int32_t)style->font->metrics.line_height * MAX_SCALE)
        return fail("--height %ld is past the limit of %d times the font's own",
                    (long)scene->line_height, MAX_SCALE);
    if (scene->line_height)
        dot_style_set_height(style, scene->line_height);
    return true;
}

/* Takes `count` characters off *rest, and returns how many bytes of `text` lie before the rest. */
static size_t skip_characters(dot_text text, dot_text *rest, size_t count) {
    uint32_t code;
    while (count > 0 && dot_text_next(rest, &code))
        count--;
    return text.size - rest->size;
}

static void set_spans(text_scene *scene) {
    dot_block *block = &scene->block;
    dot_text rest = dot_text_skip_bom(block->text);
    size_t passed = 0;
    for (size_t i = 0; i < scene->spans.count; i++) {
        dot_span *span = &scene->spans.spans[i];
        const size_t offset = skip_characters(block->text, &rest, span->offset - passed);
        passed = span->offset + span->size;
        span->size = skip_characters(block->text, &rest, span->size) - offset;
        span->offset = offset;
    }
    block->spans = scene->spans.spans;
    block->span_count = scene->spans.count;
}

static bool open_spans(text_scene *scene, const char *output) {
    if (!scene->has_markup) {
        set_spans(scene);
        return true;
    }
    scene->markup = (scene_markup){.fonts = &scene->font_settings,
                                   .effects = &scene->effects,
                                   .ruby_settings = &scene->ruby,
                                   .output = output};
    return scene_markup_open(&scene->markup, &scene->block, scene->file ? scene->file : "TEXT");
}

static int32_t saturated(int64_t value) {
    return value > INT32_MAX ? INT32_MAX : value < -INT32_MAX ? -INT32_MAX : (int32_t)value;
}

/* Without --box, a fill, a border or padding closes round the text. */
static dot_size box_size(const text_scene *scene) {
    dot_block bare = scene->block;
    const dot_padding padding = bare.box.padding;
    const int64_t borders = (int64_t)bare.box.border_width * 2;
    const int64_t across = borders + padding.left + padding.right;
    const int64_t down = borders + padding.top + padding.bottom;
    if (scene->box.given || (across == 0 && down == 0 && bare.box.fill == DOT_TRANSPARENT))
        return scene->box.size;
    bare.box = (dot_box){0};
    const dot_rect text = dot_measure_block(&bare).advance;
    return (dot_size){saturated(text.w + across), saturated(text.h + down)};
}

static bool set_layout(text_scene *scene) {
    dot_block *block = &scene->block;
    block->writing = scene->vertical ? DOT_COLUMNS : NULL;
    block->spacing.tab_stops = scene->tabs.stops;
    block->spacing.tab_stop_count = scene->tabs.count;
    block->wrap = scene->box.given && !scene->wrap.given ? DOT_WRAP_WORDS : scene->wrap.wrap;
    if (!scene->box.given && block->align == DOT_ALIGN_START)
        block->align = DOT_ALIGN_LEFT; /* so that the anchor is the top left, whatever the text */
    const dot_size size = box_size(scene);
    block->rect = (dot_rect){0, 0, size.w, size.h};
    if (scene->page)
        block->overflow = DOT_OVERFLOW_PAGE;
    for (int32_t page = 1; page < scene->page; page++)
        if (!dot_block_next_page(block))
            return fail("--page %ld: the text ends on page %ld", (long)scene->page, (long)page);
    return true;
}

static bool is_turned(const text_scene *scene) {
    return scene->rotation.angle != 0 || scene->rotation.glyph_angle != 0;
}

/* Around the box, the lines and all ink, whatever their colours and however much is revealed. */
static dot_rect room_needed(const text_scene *scene) {
    dot_block solid = scene->block;
    solid.style.color = solid.style.background = solid.box.fill = DOT_WHITE;
    solid.reveal = DOT_REVEAL_ALL;
    return is_turned(scene) ? dot_rotated_bounds(&solid, scene->rotation)
                            : dot_block_bounds(&solid);
}

/* Fits one axis around what lies `start` past the anchor, and returns its length. */
static int32_t fit_axis(const text_scene *scene, int32_t *anchor, int64_t start, int64_t length) {
    if (!scene->at.given)
        *anchor = saturated(scene->margin - (start < 0 ? start : 0));
    const int64_t end = *anchor + start + length + scene->margin;
    return end < 1 ? 1 : saturated(end);
}

static bool set_canvas(text_scene *scene) {
    dot_size *size = &scene->canvas.size;
    dot_point anchor = scene->at.point;
    if (!scene->canvas.given) {
        const dot_rect room = room_needed(scene);
        size->w = fit_axis(scene, &anchor.x, room.x, room.w);
        size->h = fit_axis(scene, &anchor.y, room.y, room.h);
    } else if (scene->vertical && !scene->at.given) {
        anchor.x = size->w - scene->block.rect.w;
    }
    scene->block.rect.x = anchor.x;
    scene->block.rect.y = anchor.y;
    if (size->w <= DOT_MAX_IMAGE_SIZE && size->h <= DOT_MAX_IMAGE_SIZE &&
        (int64_t)size->w * size->h <= DOT_MAX_IMAGE_PIXELS)
        return true;
    return fail(
        "a canvas of %ldx%ld is too large: the limit is %ld pixels each way and %ld in all%s",
        (long)size->w, (long)size->h, (long)DOT_MAX_IMAGE_SIZE, (long)DOT_MAX_IMAGE_PIXELS,
        scene->canvas.given ? "" : "; show a part with --canvas, or with --box and --page");
}

bool scene_open(text_scene *scene, const char *output) {
    if (output && scene->file && is_same_file(input_file_at(scene->file).path, output))
        return fail("%s: the output would replace this input", output);
    if (!open_text(scene) || !open_fonts(scene, output) || !set_scale(scene) ||
        !open_spans(scene, output) || !set_layout(scene) || !set_canvas(scene))
        return false;
    if (!scene->block.password.on)
        list_missing_in_block(&scene->block);
    return true;
}

void scene_close(text_scene *scene) {
    scene_markup_close(&scene->markup);
    font_set_close(&scene->fonts);
    free(scene->file_bytes);
}

dot_status scene_draw(const text_scene *scene, dot_surface surface) {
    dot_surface_clear(&surface, scene->clear.color);
    dot_surface_set_clip(&surface, scene->clip);
    return is_turned(scene) ? dot_draw_rotated(&surface, &scene->block, scene->rotation).status
                            : dot_draw_block(&surface, &scene->block).status;
}
