/* Checks readings, and joins them to a block's layout. */
#include "font/kind.h"
#include "layout/paint.h"
#include "ruby/place.h"
#include "ruby/readings.h"
#include "ruby/widen.h"

static void open_ruby(doti_flow *flow) {
    const dot_block *block = flow->block;
    const dot_font *font = doti_ruby_font(block);
    const int32_t upright = block->writing ? font->metrics.max_width : 0;
    const int32_t reach = doti_max(doti_overshoot(font), upright) - doti_min(block->ruby->gap, 0);
    flow->spans.overshoot = (int16_t)doti_min(doti_max(flow->spans.overshoot, reach), INT16_MAX);
    flow->uneven = true;
}

static void grow_for_readings(doti_flow *flow, const uint8_t *from) {
    const dot_block *block = flow->block;
    const int32_t rows = (int32_t)doti_ruby_font(block)->metrics.line_height + block->ruby->gap;
    if (block->ruby->every_line || doti_reading_between(block, doti_text_offset(block, from),
                                                        doti_text_offset(block, flow->line.next)))
        flow->line.height.ascent += doti_max(rows, 0);
}

static uint32_t hash_reading(uint32_t check, const dot_reading *reading) {
    const dot_text *text = &reading->text;
    check = doti_hash_word(doti_hash_address(check, text->encoding), (uint32_t)text->size);
    check =
        doti_hash_word(doti_hash_word(check, (uint32_t)reading->offset), (uint32_t)reading->size);
    for (size_t i = 0; text->bytes && i < text->size; i++)
        check = (check << 7 | check >> 25) * 33 + ((const uint8_t *)text->bytes)[i];
    return check;
}

static uint32_t hash_ruby(uint32_t check, const dot_block *block, size_t offset, size_t size) {
    const dot_ruby *ruby = block->ruby;
    const dot_reading *const end = doti_readings_end(block);
    check = doti_hash_font(check, doti_ruby_font(block));
    check = doti_hash_word(check, (uint32_t)(uint16_t)ruby->gap << 1 | ruby->every_line);
    for (const dot_reading *reading = doti_first_reading(block, offset);
         reading != end && reading->offset <= offset + size; reading++)
        check = hash_reading(check, reading);
    return check;
}

static bool are_sound_readings(const dot_reading *readings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const dot_reading *reading = &readings[i];
        if (reading->size == 0 || !reading->text.encoding ||
            (!reading->text.bytes && reading->text.size > 0) ||
            (i > 0 && doti_base_ends_after(reading - 1, reading->offset)))
            return false;
    }
    return true;
}

dot_status dot_ruby_init(dot_ruby *ruby, const dot_font *font, const dot_reading *readings,
                         size_t count) {
    static const struct dot_ruby_setter setter = {open_ruby,
                                                  doti_typeset_bases,
                                                  grow_for_readings,
                                                  doti_paint_readings,
                                                  doti_add_readings_ink,
                                                  hash_ruby,
                                                  doti_find_block_bounds};
    if (!ruby)
        return DOT_BAD_ARGUMENT;
    const bool sound = count == 0 || (readings && are_sound_readings(readings, count));
    *ruby = (dot_ruby){sound ? &setter : NULL, readings, count, font, 0, false};
    return sound ? DOT_OK : DOT_BAD_ARGUMENT;
}
