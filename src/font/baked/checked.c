/* Finds and renders glyphs through a stream. A card can be swapped, and compressed pixels cannot
 * be checked without decoding them, so each answer is checked as it comes. */
#include "font/baked/checked.h"

#include "font/baked/decode.h"

void doti_dotf_find_checked(const dot_font *base, dot_lookup *lookup) {
    const dot_baked_font *font = (const dot_baked_font *)base;
    uint8_t bytes[DOTF_WINDOW_SIZE];
    doti_dotf_window window = doti_dotf_window_in(bytes, sizeof bytes);
    doti_dotf_stream stream;
    doti_dotf_stream_open(&stream, font, &window);
    doti_dotf_find(doti_dotf_checked(&stream), base, lookup, 0, doti_dotf_forms_of(font));
}

/* A glyph that comes in pieces is read once into the font's buffer, if it has one. */
DOTI_NOINLINE dot_status copy_dotf_rows(const dot_baked_font *font, dot_glyph *glyph,
                                        const dot_render *request) {
    doti_dotf_rows rows;
    const dot_status status = doti_dotf_choose_rows(&rows, glyph, dot_glyph_stride(glyph), request);
    if (status != DOT_OK)
        return status;
    doti_dotf_window none = {0};
    doti_dotf_stream stream;
    doti_dotf_stream_open(&stream, font, font->window ? font->window : &none);
    const uint32_t size = doti_glyph_bytes(glyph);
    if (rows.end < glyph->height && size <= stream.window->capacity)
        doti_dotf_stream_expect(&stream, glyph->id, size);
    doti_dotf_stream_copy(&stream, glyph->id + rows.first * (uint32_t)rows.stride, rows.into,
                          (rows.end - rows.first) * rows.stride);
    doti_dotf_give_rows(&rows, glyph);
    return stream.status;
}

DOTI_NOINLINE dot_status decode_dotf_rows(const dot_baked_font *font, dot_glyph *glyph,
                                          const dot_render *request) {
    /* This is the deepest point of a drawing's stack. */
    uint8_t pixel_bytes[DOT_LARGE_STACK ? DOTF_WINDOW_SIZE : 16];
    uint8_t model_bytes[DOT_LARGE_STACK ? DOTF_WINDOW_SIZE : 8];
    doti_dotf_window pixel_window = doti_dotf_window_in(pixel_bytes, sizeof pixel_bytes);
    doti_dotf_window model_window = doti_dotf_window_in(model_bytes, sizeof model_bytes);
    doti_dotf_stream pixels, model;
    doti_dotf_stream_open(&pixels, font, font->window ? font->window : &pixel_window);
    doti_dotf_stream_open(&model, font, &model_window);
    const dot_status status =
        doti_dotf_decode(doti_dotf_checked(&pixels), doti_dotf_checked(&model), glyph, request,
                         1U << DOTF_DOTS | 1U << DOTF_RUNS);
    return pixels.status != DOT_OK ? pixels.status : model.status != DOT_OK ? model.status : status;
}

dot_status doti_dotf_render_checked(const dot_font *base, dot_glyph *glyph,
                                    const dot_render *request) {
    const dot_baked_font *font = (const dot_baked_font *)base;
    return doti_dotf_is_compressed(font) ? decode_dotf_rows(font, glyph, request)
                                         : copy_dotf_rows(font, glyph, request);
}
