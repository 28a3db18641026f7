/* The font that every effect is. */
#include "effect/wrapper.h"

#include "base/align.h"
#include "font/kind.h"
#include "font/wrapper_ids.h"

/* The memory is equal areas, each enough for any plane or glyph. The source renders into the
 * spare one. A result has its own, since the caller may hold it while others are made. */
enum { EFFECT_FROM, EFFECT_TO, EFFECT_SPARE, EFFECT_RESULT, EFFECT_AREAS };

static uint32_t *effect_area(const dot_effect_font *font, size_t area) {
    return font->memory + area * font->area_words;
}

/* Gives glyphs of the source the measures and depth that they have after the effect. */
static void effect_reshape(const dot_effect_font *font, dot_glyph *glyphs, dot_slots slots) {
    const struct dot_effect_growth growth = font->growth;
    const uint8_t least = font->least_depth, most = font->most_depth;
    for (dot_slots rest = slots; rest; rest &= rest - 1) {
        dot_glyph *glyph = &glyphs[dot_first_slot(rest)];
        if (doti_has_pixels(glyph)) {
            glyph->left = (int16_t)(glyph->left + growth.left);
            glyph->top = (int16_t)(glyph->top + growth.top);
            glyph->width = (uint16_t)(glyph->width + (uint16_t)growth.width);
            glyph->height = (uint16_t)(glyph->height + (uint16_t)growth.height);
        }
        if (growth.advance && glyph->advance)
            glyph->advance = (int16_t)doti_min(glyph->advance + (int32_t)growth.advance, INT16_MAX);
        /* Colour becomes `most`, 1 bit `least`, and other coverage 8 bits or `least`. */
        glyph->depth = glyph->depth == DOT_DEPTH_COLOR  ? most
                       : glyph->depth == 1 || least > 8 ? least
                                                        : 8;
    }
    if (font->effect.kind->reshape)
        font->effect.kind->reshape(font, glyphs, slots);
}

void doti_effect_rescale(const dot_effect_font *font, dot_glyph *glyphs, dot_slots slots) {
    const int64_t scale = font->scale;
    for (; slots; slots &= slots - 1) {
        dot_glyph *glyph = &glyphs[dot_first_slot(slots)];
        const int64_t left = glyph->left * scale, top = glyph->top * scale;
        if (doti_has_pixels(glyph)) {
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
    const uint32_t flags = doti_wrapped_flags(lookup);
    for (dot_slots rest = found; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        dot_glyph *glyph = &lookup->glyphs[slot];
        glyph->bits = NULL;
        glyph->font = base;
        glyph->id = lookup->codes[slot] | flags;
    }
    effect_reshape(font, lookup->glyphs, found);
    if (!lookup->kerning || font->scale == DOT_ONE)
        return;
    /* Only these hold the source's kerning; any other is the caller's. */
    for (dot_slots rest = found & found << 1; rest; rest &= rest - 1) {
        int32_t *kerning = &lookup->kerning[dot_first_slot(rest)];
        *kerning = doti_effect_scaled(font, *kerning);
    }
}

const dot_effect_font *doti_font_effect(const dot_font *font) {
    return font->find == effect_find ? (const dot_effect_font *)font : NULL;
}

/* Finds the source's glyph again, and lays out the planes. */
static dot_status effect_plan(doti_effect_job *job, const dot_glyph *glyph) {
    const dot_effect_font *font = job->font;
    const dot_status status = doti_find_wrapped(font->source, glyph->id, &job->source);
    if (status)
        return status;
    job->glyph = job->source;
    effect_reshape(font, &job->glyph, 1);
    /* After a fault, the code may have first reached another font of a chain. */
    if (job->glyph.width != glyph->width || job->glyph.height != glyph->height ||
        job->glyph.depth != glyph->depth)
        return DOT_BAD_FONT;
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

static dot_status effect_paint(doti_effect_job *job, bool holding) {
    dot_glyph source = job->source;
    if (!source.bits) {
        const dot_render request = {(uint8_t *)job->spare, job->font->area_words * 4, 0, holding};
        const dot_status status = source.font->render(source.font, &source, &request);
        if (status)
            return status;
        if (source.height != job->source.height)
            return DOT_BAD_FONT;
    }
    job->source.bits = source.bits;
    doti_plane_unpack(&job->from, &source);
    doti_plane_clear(&job->to);
    job->font->effect.kind->paint(job);
    return DOT_OK;
}

static dot_status effect_render(const dot_font *base, dot_glyph *glyph, const dot_render *request) {
    doti_effect_job job;
    job.font = (const dot_effect_font *)base;
    dot_status status = effect_plan(&job, glyph);
    if (status)
        return status;
    if (!job.glyph.width || request->first_row >= job.glyph.height)
        return DOT_BAD_ARGUMENT;
    /* All the remaining rows at once: pieces would each pay for the whole glyph. */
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

/* What becomes of the largest glyph that the source could have at this depth. */
static dot_glyph effect_largest(const dot_effect_font *font, uint8_t depth) {
    const dot_font_metrics *source = &font->source->metrics;
    dot_glyph largest = {.top = source->top,
                         .width = source->max_width,
                         .height = (uint16_t)doti_max(source->bottom - source->top, 0),
                         .depth = depth};
    effect_reshape(font, &largest, 1);
    return largest;
}

static void effect_set_metrics(dot_effect_font *font) {
    const dot_font_metrics *source = &font->source->metrics;
    const dot_glyph largest = effect_largest(font, source->max_depth);
    /* Coverage moves by fractions of a pixel, so it may grow more than colour does. */
    const dot_glyph coverage = effect_largest(font, (uint8_t)doti_min(source->max_depth, 8));
    /* A glyph that starts within a pixel may touch one more. */
    const bool may_straddle = font->scale % DOT_ONE != 0;
    font->font.metrics = (dot_font_metrics){
        .line_height = (int16_t)doti_max(doti_effect_scaled(font, source->line_height), 1),
        .baseline = doti_effect_scaled(font, source->baseline),
        .top = largest.top,
        .bottom = (int16_t)(largest.top + (int32_t)largest.height),
        .max_width = (uint16_t)(doti_max(largest.width, coverage.width) + may_straddle),
        .max_depth = largest.depth,
        .kerned = source->kerned,
        .cells = source->cells && font->effect.kind->keeps_cells};
}

static uint32_t effect_stamp(const dot_font *source, dot_effect effect) {
    uint32_t stamp = doti_hash_address(doti_hash_font(1, source), effect.kind);
    stamp = doti_hash_word(stamp, (uint32_t)effect.amount);
    const dot_layers *layers = effect.layers;
    if (!layers)
        return stamp;
    stamp = doti_hash_word(doti_hash_word(stamp, layers->color), layers->outline_color);
    stamp = doti_hash_word(stamp, (uint32_t)layers->outline);
    for (const dot_shadow *it = layers->shadows; it < layers->shadows + DOT_MAX_SHADOWS; it++)
        stamp = doti_hash_word(doti_hash_word(stamp, it->color),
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
    *font = (dot_effect_font){
        .font = {.find = effect_find, .render = effect_render, .support = &dot_support_all},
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
    dot_status status =
        font && source != &font->font ? effect_describe(font, source, effect) : DOT_BAD_ARGUMENT;
    if (!status && (!memory || size < effect_memory_size(font)))
        status = DOT_NO_ROOM;
    if (status)
        return doti_refuse_font(font, sizeof *font, status);
    font->memory = doti_align(memory, sizeof *font->memory);
    return DOT_OK;
}
