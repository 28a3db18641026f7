/* Whatever a loader lets through must keep the promises of font.h. */
#include "fuzz/fuzz.h"

#define RUN 32
#define LARGEST_RENDERED 65536 /* bytes; drawing takes larger glyphs in parts */

static void check_glyph(const dot_font *font, uint32_t code) {
    const dot_font_metrics *metrics = &font->metrics;
    dot_glyph glyph;
    if (!dot_font_glyph(font, code, &glyph) || !glyph.width || !glyph.height)
        return;
    REQUIRE(glyph.width <= metrics->max_width && glyph.depth <= metrics->max_depth);
    REQUIRE(glyph.width <= DOT_MAX_GLYPH_SIZE && glyph.height <= DOT_MAX_GLYPH_SIZE);
    REQUIRE(glyph.top >= metrics->top && glyph.top + glyph.height <= metrics->bottom);
    REQUIRE(!metrics->cells ||
            (glyph.depth == 1 && glyph.left == 0 && glyph.width == glyph.advance &&
             glyph.top == -metrics->baseline && glyph.height == metrics->line_height));
    const size_t size = dot_glyph_stride(&glyph) * glyph.height;
    void *room = size <= LARGEST_RENDERED ? malloc(size) : NULL;
    if (room && dot_glyph_render(&glyph, room, size) == DOT_OK)
        dot_glyph_pixel(&glyph, glyph.width - 1, glyph.height - 1);
    free(room);
}

static void draw_text(const dot_font *font, dot_text text, fuzz_input *input) {
    dot_surface *surface = dot_surface_new(96, 12, choose(input, 2) ? DOT_MONO : DOT_RGB565, NULL);
    dot_style style = dot_style_default(font);
    style.background = choose(input, 2) ? DOT_BLACK : DOT_TRANSPARENT;
    style.scale_x = style.scale_y = DOT_ONE + (dot_fixed)choose(input, 4) * DOT_ONE / 2;
    const dot_extent extent = dot_measure(&style, text);
    dot_draw(surface, &style, choose(input, 2) ? 90 - extent.width : 0, 0, text);
    dot_surface_free(surface);
}

static void bake_text(const dot_font *font, dot_text text) {
    static dot_charset chars;
    memset(&chars, 0, sizeof chars);
    REQUIRE(dot_charset_add_text(&chars, text, DOT_CHARS_OF_TEXT, NULL));
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    options.allow_missing = true;
    size_t size;
    dot_error error = {0};
    void *bytes = dot_font_bake(font, &options, &size, &error);
    dot_baked_font baked;
    if (bytes)
        REQUIRE(dot_baked_font_init(&baked, bytes, size) == DOT_OK);
    else
        require_message(&error);
    free(bytes);
}

void exercise_font(const dot_font *font, uint32_t first, fuzz_input *input) {
    static const uint32_t usual[] = {'A', 'B',  'A',    ' ',    '0',
                                     '?', 0xB7, 0x4E00, 0x554A, DOT_CODE_FALLBACK};
    char bytes[(DOTI_COUNT(usual) + RUN) * DOT_UTF8_MAX] = "";
    dot_text text = dot_text_of(bytes, 0, &dot_encoding_utf8);
    for (uint32_t i = 0; i < DOTI_COUNT(usual) + RUN; i++) {
        const uint32_t code = i < DOTI_COUNT(usual) ? usual[i] : first++;
        check_glyph(font, code);
        text.size += dot_code_to_utf8(code, bytes + text.size);
    }
    draw_text(font, text, input);
    const dot_font_metrics *metrics = &font->metrics;
    if (choose(input, 256) == 'b' &&
        metrics->max_width * (int64_t)(metrics->bottom - metrics->top) < LARGEST_RENDERED)
        bake_text(font, text);
}
