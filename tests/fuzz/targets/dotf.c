/* The file is a .dotf font, opened in memory and through a reader. No checksum stands guard. */
#include "fuzz/fuzz.h"

#include "font/baked/find.h"

static void require_same_glyph(const dot_font *one, const dot_font *other, uint32_t code) {
    dot_glyph a, b;
    const bool found = dot_font_glyph(one, code, &a);
    REQUIRE(dot_font_glyph(other, code, &b) == found);
    REQUIRE(!found || (a.id == b.id && a.width == b.width && a.advance == b.advance));
    REQUIRE(dot_font_kerning(one, code, code + 1) == dot_font_kerning(other, code, code + 1));
}

/* Of a section, so that glyphs are found wherever the file puts them. */
static uint32_t first_code_of(const fuzz_input *input, size_t section) {
    const size_t at =
        DOTF_HEADER_SIZE +
        section * doti_dotf_section_size(input->file[DOTF_FONT_FLAGS_AT] & DOTF_COMPRESSED);
    return at + 4 <= input->size ? doti_dotf_load(input->file + at, 4) : 0;
}

void fuzz_dotf(fuzz_input *input) {
    const dot_reader reader = reader_of(input);
    dot_baked_font in_memory, streamed;
    const bool sound = dot_baked_font_init(&in_memory, input->file, input->size) == DOT_OK;
    if (dot_baked_font_init_reader(&streamed, &reader) != DOT_OK) {
        REQUIRE(!sound);
        return;
    }
    static uint8_t buffer[2048];
    if (choose(input, 2))
        dot_baked_font_set_buffer(&streamed, buffer + 1, 240 + (size_t)choose(input, 256) * 7);
    const uint32_t first = first_code_of(input, choose(input, 8)) + 16 * choose(input, 256);
    if (choose(input, 256) == 'v')
        dot_baked_font_verify(&streamed);
    exercise_font(sound && !choose(input, 2) ? &in_memory.font : &streamed.font, first, input);
    for (uint32_t code = first; sound && code < first + 16; code++)
        require_same_glyph(&in_memory.font, &streamed.font, code);
}
