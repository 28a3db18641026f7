/* Opens raw fonts: every check is made here, so that finding and rendering need none. */
#include "font/kind.h"
#include "font/raw/cell.h"
#include "font/raw/order.h"

static bool raw_layout_is_valid(const dot_raw_layout *layout) {
    if (!layout || !layout->order || (unsigned)layout->scan > DOT_SCAN_BANDS)
        return false;
    if (layout->width == 0 || layout->height == 0)
        return false;
    return layout->first_code == 0 ||
           (layout->order->place &&
            layout->order->place(layout->first_code) < layout->order->slots);
}

static uint32_t raw_stamp(const dot_raw_font *raw) {
    const dot_raw_layout *layout = &raw->layout;
    const uintptr_t parts[] = {
        layout->width,
        layout->height,
        (uintptr_t)layout->scan,
        layout->lsb_first,
        (uintptr_t)layout->order,
        (uintptr_t)layout->first_code,
        (uintptr_t)raw->count,
        (uintptr_t)layout->codes,
        (uintptr_t)layout->chars.bytes,
        (uintptr_t)layout->offset,
        (uintptr_t)raw->glyphs,
        (uintptr_t)raw->reader.context,
        (uintptr_t)raw->reader.read,
    };
    uint32_t stamp = 1;
    for (size_t i = 0; i < DOTI_COUNT(parts); i++)
        stamp = doti_hash_word(stamp, (uint32_t)parts[i]);
    return stamp;
}

/* All but where the glyphs come from. */
static dot_status open_raw_font(dot_raw_font *font, const dot_raw_layout *layout, uint32_t size) {
    if (!font || !raw_layout_is_valid(layout))
        return DOT_BAD_ARGUMENT;
    if (layout->width > DOT_MAX_GLYPH_SIZE || layout->height > DOT_MAX_GLYPH_SIZE)
        return DOT_TOO_LARGE;
    const uint32_t glyph_size = doti_raw_cell_size(layout);
    if (size < layout->offset || size - layout->offset < glyph_size)
        return DOT_BAD_FONT;

    const dot_raw_order *order = layout->order;
    const uint32_t first = layout->first_code ? order->place(layout->first_code) : 0;
    const uint32_t named = order->slots - first;
    const uint32_t stored = (size - layout->offset) / glyph_size;
    const uint32_t count = named < stored ? named : stored;
    const int16_t height = (int16_t)layout->height;
    const int16_t baseline = (int16_t)(height - height / 8);
    *font = (dot_raw_font){
        .font = {.metrics = {.line_height = height,
                             .baseline = baseline,
                             .top = (int16_t)-baseline,
                             .bottom = (int16_t)(height - baseline),
                             .max_width = layout->width,
                             .max_depth = 1,
                             .cells = true},
                 .find = order->find,
                 .support = &dot_support_all},
        .layout = *layout,
        .count = count,
        .first_place = first,
        .glyph_size = glyph_size,
    };
    return order->open ? order->open(font) : DOT_OK;
}

dot_status dot_raw_font_init(dot_raw_font *font, const dot_raw_layout *layout, const void *bytes,
                             size_t size) {
    const dot_status status = !bytes ? DOT_BAD_ARGUMENT
                              : size != (uint32_t)size
                                  ? DOT_TOO_LARGE
                                  : open_raw_font(font, layout, (uint32_t)size);
    if (status != DOT_OK)
        return doti_refuse_font(font, sizeof *font, status);
    font->glyphs = (const uint8_t *)bytes + font->layout.offset;
    if (font->layout.scan != DOT_SCAN_ROWS || font->layout.lsb_first)
        font->font.render = doti_raw_render;
    font->font.stamp = raw_stamp(font);
    return DOT_OK;
}

dot_status dot_raw_font_init_reader(dot_raw_font *font, const dot_raw_layout *layout,
                                    const dot_reader *reader) {
    if (!reader || !reader->read)
        return doti_refuse_font(font, sizeof *font, DOT_BAD_ARGUMENT);
    const dot_reader source = *reader;
    const dot_status status = open_raw_font(font, layout, source.size);
    if (status != DOT_OK)
        return doti_refuse_font(font, sizeof *font, status);
    font->reader = source;
    font->font.render = doti_raw_render_read;
    font->font.stamp = raw_stamp(font);
    return DOT_OK;
}

dot_status dot_raw_font_to_rows(dot_raw_font *font, void *memory, size_t size) {
    if (!font || !font->count || !memory)
        return DOT_BAD_ARGUMENT;
    dot_raw_layout rows = font->layout;
    rows.scan = DOT_SCAN_ROWS;
    rows.lsb_first = false;
    rows.offset = 0;
    if (size / doti_raw_cell_size(&rows) < font->count)
        return DOT_NO_ROOM;
    dot_render request = {.room = memory, .room_size = (size_t)doti_raw_cell_size(&rows)};
    for (uint32_t slot = 0; slot < font->count; slot++, request.room += request.room_size) {
        dot_glyph glyph = {.id = slot};
        const dot_status status = (font->font.render ? font->font.render : doti_raw_render)(
            &font->font, &glyph, &request);
        if (status != DOT_OK)
            return status;
    }
    font->layout = rows;
    font->glyph_size = doti_raw_cell_size(&rows);
    font->glyphs = memory;
    font->font.render = NULL;
    font->font.stamp = raw_stamp(font);
    return DOT_OK;
}
