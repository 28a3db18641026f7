/* Prints a checksum of the glyphs of baked fonts in each form. A 16-bit processor, which finds and
 * decodes them in narrower numbers, must print what the host does. */
#include "base/flash.h"
#include "font/sample-2-compressed.inc"

#include <stdio.h>

extern const dot_font prose_font, sample_font;

static const uint32_t ranges[][2] = {
    {0, 0x500}, {0x2460, 0x2470}, {0x4E00, 0x6200}, {0x1F600, 0x1F610}, {0x110000, 0x110001}};

static uint32_t stir(uint32_t sum, uint32_t value) {
    return (sum ^ value) * UINT32_C(0x01000193);
}

/* In pieces of three rows, so that some start below the top. */
static uint32_t add_pixels(uint32_t sum, const dot_glyph *glyph) {
    static uint8_t room[3 * 256];
    for (uint16_t y = 0; glyph->width && y < glyph->height; y += 3) {
        dot_glyph piece = *glyph;
        const dot_render request = {room, 3 * dot_glyph_stride(glyph), y, false};
        if (piece.bits)
            piece.bits += y * dot_glyph_stride(glyph);
        else if (piece.font->render(piece.font, &piece, &request) != DOT_OK)
            return 0;
        for (uint16_t row = 0; row < 3 && y + row < glyph->height; row++)
            for (uint16_t x = 0; x < glyph->width; x++)
                sum = stir(sum, dot_glyph_pixel(&piece, x, row));
    }
    return sum;
}

static void print_sum(const char *name, const dot_font *font) {
    uint32_t sum = 0, previous = 0;
    unsigned count = 0;
    for (size_t i = 0; i < DOTI_COUNT(ranges); i++)
        for (uint32_t code = ranges[i][0]; code < ranges[i][1]; code++) {
            dot_glyph glyph;
            if (!dot_font_glyph(font, code, &glyph))
                continue;
            const int32_t facts[] = {glyph.left,    glyph.top,
                                     glyph.width,   glyph.height,
                                     glyph.advance, dot_font_kerning(font, previous, code)};
            for (size_t fact = 0; fact < DOTI_COUNT(facts); fact++)
                sum = stir(sum, (uint32_t)facts[fact]);
            sum = add_pixels(stir(sum, code), &glyph);
            previous = code;
            count++;
        }
    printf("%s: %u glyphs, %08lX\n", name, count, (unsigned long)sum);
}

static bool read_frozen(void *context, uint32_t offset, void *into, size_t size) {
    (void)context;
    doti_flash_copy(into, frozen_font_bytes + offset, size);
    return true;
}

int main(void) {
    static dot_baked_font read;
    dot_baked_font_init_reader(&read, &(dot_reader){NULL, read_frozen, sizeof frozen_font_bytes});
    print_sum("uniform", &prose_font);
    print_sum("records", &sample_font);
    print_sum("compressed", &frozen_font);
    print_sum("read", &read.font);
    return 0;
}
