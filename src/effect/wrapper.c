/* The font that every effect is. Its source may be a chain, whose glyph ids are not unique, so a
 * glyph is known by how it was found, and is found again to be rendered. */
#include "effect/wrapper.h"
#include "font/refuse.h"

#define EFFECT_SKIPPED_WIDE ((uint32_t)1 << 31)

/* The memory is equal areas, each enough for any plane or glyph. The source renders into the
 * spare one. A result has its own, since the caller may hold it while others are made. */
enum { EFFECT_FROM, EFFECT_TO, EFFECT_SPARE, EFFECT_RESULT, EFFECT_AREAS };

static uint32_t *effect_area(const dot_effect_font *font, size_t area) {
    return font->memory + area * font->area_words;
}

/* Takes over the glyphs that the source has found. */
static void effect_adopt(const dot_effect_font *font, const dot_lookup *lookup, dot_slots found) {
    const struct dot_effect_growth growth = font->growth;
    const uint8_t least = font->least_depth, most = font->most_depth;
    const uint32_t manner = lookup->skip_wide ? EFFECT_SKIPPED_WIDE : 0;
    const uint32_t *codes = lookup->codes;
    dot_glyph *glyphs = lookup->glyphs;
    for (dot_slots rest = found; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        dot_glyph *glyph = &glyphs[slot];
        glyph->bits = NULL;
        glyph->font = &font->font;
        glyph->id = codes[slot] | manner;
        if (glyph->width && glyph->height) {
            glyph->left = (int16_t)(glyph->left + growth.left);
            glyph->top = (int16_t)(glyph->top + growth.top);
            glyph->width = (uint16_t)(glyph->width + (uint16_t)growth.width);
            glyph->height = (uint16_t)(glyph->height + (uint16_t)growth.height);
        }
        if (growth.advance && glyph->advance)
            glyph->advance = (int16_t)doti_min(glyph->advance + (int32_t)growth.advance, INT16_MAX);
        glyph->depth = glyph->depth == DOT_DEPTH_COLOR  ? most
                       : glyph->depth == 1 || least > 8 ? least
                                                        : 8;
    }
    if (font->effect.kind->reshape)
        font->effect.kind->reshape(font, glyphs, found);
}

void doti_effect_rescale(const dot_effect_font *font, dot_glyph *glyphs, dot_slots slots) {
    const int64_t scale = font->scale;
    for (; slots; slots &= slots - 1) {
        dot_glyph *glyph = &glyphs[dot_first_slot(slots)];
        const int64_t left = glyph->left * scale, top = glyph->top * scale;
        if (glyph->width && glyph->height) {
            glyph->width = (uint16_t)(((left & 0xFFFF) + glyph->width * scale + 0xFFFF) >> 16);
            glyph->height = (uint16_t)(((top & 0xFFFF) + glyph->height * scale + 0xFFFF) >> 16);
        }
        glyph->left = (int16_t)doti_clamp(left >> 16, INT16_MIN, INT16_MAX);
        glyph->top = (int16_t)(top >> 16);
        glyph->advance = doti_effect_scaled(font, glyph->advance);
    }
}

static void effect_find(const dot_font *base, dot_lookup *lookup) {
    const dot_effect_font *font = (const dot_effect_font *)base;
    const dot_slots wanted = lookup->wanted;
    font->source->find(font->source, lookup);
    const dot_slots found = wanted & ~lookup->wanted;
    effect_adopt(font, lookup, found);
    if (!lookup->kerning || font->scale == DOT_ONE)
        return;
    for (dot_slots rest = found; rest; rest &= rest - 1) {
        int32_t *kerning = &lookup->kerning[dot_first_slot(rest)];
        *kerning = doti_effect_scaled(font, *kerning);
    }
}

/* Finds the source's glyph again, and lays out the planes. */
static dot_status effect_plan(doti_effect_job *job, uint32_t id) {
    const dot_effect_font *font = job->font;
    const uint32_t code = id & ~EFFECT_SKIPPED_WIDE;
    dot_lookup lookup = {
        .codes = &code, .glyphs = &job->glyph, .wanted = 1, .skip_wide = code != id};
    font->source->find(font->source, &lookup);
    if (lookup.status || lookup.wanted)
        return lookup.status ? lookup.status : DOT_BAD_FONT;
    job->source = job->glyph;
    effect_adopt(font, &lookup, 1);
    const bool bits = job->glyph.depth == 1;
    job->from =
        doti_plane_at(effect_area(font, EFFECT_FROM), job->source.width, job->source.height, bits);
    job->to =
        doti_plane_at(effect_area(font, EFFECT_TO), job->glyph.width, job->glyph.height, bits);
    job->spare = effect_area(font, EFFECT_SPARE);
    /* Only a source that breaks its own metrics fails this. */
    const bool fits = doti_plane_words(&job->from) <= font->area_words &&
                      doti_plane_words(&job->to) <= font->area_words;
    return fits ? DOT_OK : DOT_BAD_FONT;
}

static dot_status effect_paint(const doti_effect_job *job, bool holding) {
    dot_glyph source = job->source;
    if (!source.bits) {
        const dot_render request = {(uint8_t *)job->spare, job->font->area_words * 4, 0, holding};
        const dot_status status = source.font->render(source.font, &source, &request);
        if (status || source.height != job->source.height)
            return status ? status : DOT_BAD_FONT;
    }
    doti_plane_unpack(&job->from, &source);
    doti_plane_clear(&job->to);
    job->font->effect.kind->paint(job);
    return DOT_OK;
}

static dot_status effect_render(const dot_font *base, dot_glyph *glyph, const dot_render *request) {
    doti_effect_job job;
    job.font = (const dot_effect_font *)base;
    dot_status status = effect_plan(&job, glyph->id);
    if (status || !job.glyph.width || request->first_row >= job.glyph.height)
        return status ? status : DOT_BAD_ARGUMENT;
    /* All the remaining rows at once: strips would each pay for the whole glyph. */
    const uint16_t rows = (uint16_t)(job.glyph.height - request->first_row);
    const bool in_room = dot_glyph_stride(&job.glyph) * rows <= request->room_size;
    if (!in_room && request->holding)
        return DOT_BUSY;
    status = effect_paint(&job, request->holding);
    if (status)
        return status;
    uint8_t *bytes = in_room ? request->room : (uint8_t *)effect_area(job.font, EFFECT_RESULT);
    doti_plane_pack(&job.to, request->first_row, &job.glyph, bytes);
    glyph->bits = bytes;
    glyph->height = rows;
    return DOT_OK;
}

static bool effect_is_within_limits(const dot_font_metrics *metrics) {
    return metrics->top >= -DOT_MAX_GLYPH_SIZE && metrics->bottom <= DOT_MAX_GLYPH_SIZE &&
           metrics->bottom - metrics->top <= DOT_MAX_GLYPH_SIZE &&
           metrics->max_width <= DOT_MAX_GLYPH_SIZE && metrics->line_height <= DOT_MAX_GLYPH_SIZE;
}

/* The bounds are those of the largest glyph that the source could have. */
static void effect_set_metrics(dot_effect_font *font) {
    const dot_font_metrics *source = &font->source->metrics;
    const uint32_t code = 0;
    dot_glyph largest = {.top = source->top,
                         .width = source->max_width,
                         .height = (uint16_t)doti_max(source->bottom - source->top, 0),
                         .depth = source->max_depth};
    effect_adopt(font, &(dot_lookup){.codes = &code, .glyphs = &largest}, 1);
    const bool may_straddle = font->scale % DOT_ONE != 0;
    font->font.metrics = (dot_font_metrics){
        .line_height = (int16_t)doti_max(doti_effect_scaled(font, source->line_height), 1),
        .baseline = doti_effect_scaled(font, source->baseline),
        .top = largest.top,
        .bottom = (int16_t)(largest.top + (int32_t)largest.height),
        .max_width = (uint16_t)(largest.width + may_straddle),
        .max_depth = largest.depth,
        .kerned = source->kerned,
        .cells = source->cells && font->effect.kind->keeps_cells};
}

static uint32_t effect_stir(uint32_t stamp, uint32_t value) {
    stamp = (stamp ^ value) * UINT32_C(0x9E3779B1);
    return stamp ^ stamp >> 15;
}

/* Constant fonts may share a stamp, so the source's address counts too. */
static uint32_t effect_stamp(const dot_font *source, dot_effect effect) {
    uint32_t stamp = effect_stir(effect_stir(1, source->stamp), (uint32_t)(uintptr_t)source);
    stamp =
        effect_stir(effect_stir(stamp, (uint32_t)(uintptr_t)effect.kind), (uint32_t)effect.amount);
    const dot_layers *layers = effect.layers;
    if (!layers)
        return stamp;
    stamp = effect_stir(effect_stir(stamp, layers->color), layers->outline_color);
    stamp = effect_stir(stamp, (uint32_t)layers->outline);
    for (const dot_shadow *it = layers->shadows; it < layers->shadows + DOT_MAX_SHADOWS; it++)
        stamp = effect_stir(effect_stir(stamp, it->color),
                            (uint32_t)(uint16_t)it->x << 16 | (uint16_t)it->y);
    return stamp;
}

static uint32_t effect_area_words(const dot_font_metrics *metrics, bool bits) {
    const uint16_t rows = (uint16_t)doti_max(metrics->bottom - metrics->top, 0);
    const doti_plane plane = doti_plane_at(NULL, metrics->max_width, rows, bits);
    return doti_plane_words(&plane);
}

/* Fills in all but the memory. */
static dot_status effect_describe(dot_effect_font *font, const dot_font *source,
                                  dot_effect effect) {
    *font = (dot_effect_font){.font = {.find = effect_find, .render = effect_render},
                              .source = source,
                              .effect = effect,
                              .scale = DOT_ONE,
                              .least_depth = 1,
                              .most_depth = DOT_DEPTH_COLOR};
    if (!source || !effect.kind || !effect.kind->prepare(font))
        return DOT_BAD_ARGUMENT;
    if (!effect_is_within_limits(&source->metrics))
        return DOT_TOO_LARGE;
    effect_set_metrics(font);
    const bool bits = font->font.metrics.max_depth == 1;
    const uint32_t before = effect_area_words(&source->metrics, bits);
    const uint32_t after = effect_area_words(&font->font.metrics, bits);
    const uint32_t words = before > after ? before : after;
    font->area_words = (size_t)words;
    font->font.stamp = effect_stamp(source, effect);
    const bool addressable = font->area_words == words && font->area_words < SIZE_MAX / 16;
    return addressable && effect_is_within_limits(&font->font.metrics) ? DOT_OK : DOT_TOO_LARGE;
}

static size_t effect_memory_size(const dot_effect_font *font) {
    return font->area_words * EFFECT_AREAS * 4 + 3;
}

size_t dot_effect_font_bytes(const dot_font *source, dot_effect effect) {
    dot_effect_font font;
    return effect_describe(&font, source, effect) ? 0 : effect_memory_size(&font);
}

dot_status dot_effect_font_init(dot_effect_font *font, const dot_font *source, dot_effect effect,
                                void *memory, size_t size) {
    if (!font || source == &font->font)
        return doti_font_refuse(font, DOT_BAD_ARGUMENT);
    dot_effect_font made;
    const dot_status status = effect_describe(&made, source, effect);
    if (status || !memory || size < effect_memory_size(&made))
        return doti_font_refuse(font, status ? status : DOT_NO_ROOM);
    made.memory = (void *)((uint8_t *)memory + (-(uintptr_t)memory & 3));
    *font = made;
    return DOT_OK;
}
