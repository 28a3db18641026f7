/* Holds the reads that a microcontroller makes of a font to their budgets, in tenths of a read for
 * each character drawn. The pixels must be those of the same font in memory. */
#include "board.h"
#include "files.h"

static const char prose[] =
#include "prose.inc"
    ;
static const char mixed[] = "AVAWAY To, Ty. 你好世界 We've 13 温度设置";

static bool met = true;

static uint64_t hash_of_drawing(const dot_font *font, dot_text text) {
    static uint8_t pixels[32][640];
    dot_surface screen;
    dot_surface_init(&screen, pixels, 640, 32, sizeof *pixels, DOT_GREY8);
    dot_surface_clear(&screen, DOT_BLACK);
    const dot_style style = dot_style_default(font);
    const dot_result result = dot_draw(&screen, &style, 0, 0, text);
    met &= result.status == DOT_OK && result.missing == 0;
    return dot_surface_hash(&screen);
}

static void print_tenths(uint32_t tenths) {
    board_print_number(tenths / 10);
    board_print(".");
    board_print_number(tenths % 10);
}

static void count(const char *name, const dot_font *font, const dot_font *in_memory, dot_text text,
                  uint32_t budget) {
    uint32_t characters = 0, code;
    for (dot_text rest = text; dot_text_next(&rest, &code);)
        characters++;
    file_reads = 0;
    const bool same = hash_of_drawing(font, text) == hash_of_drawing(in_memory, text);
    const uint32_t tenths =
        characters ? (file_reads * 10 + characters - 1) / characters : UINT32_MAX;
    board_print(name);
    print_tenths(tenths);
    board_print(" (budget ");
    print_tenths(budget);
    board_print(!same ? ": WRONG PIXELS)" : tenths <= budget ? ": met)" : ": MISSED)");
    met &= same && tenths <= budget;
}

/* With no buffer, with one, and for a second time through a cache. */
static void count_baked(const char *name, dot_reader reader, dot_text text, uint32_t unbuffered,
                        uint32_t buffered) {
    static uint8_t buffer[1000], memory[DOT_ATLAS_BYTES(128, 128, 1, 4)];
    static dot_baked_font in_memory, baked;
    dot_baked_font_init(&in_memory, reader.context, reader.size);
    dot_baked_font_init_reader(&baked, &reader);
    board_print(name);
    count(": reads: ", &baked.font, &in_memory.font, text, unbuffered);

    dot_atlas atlas;
    dot_cached_font cached;
    dot_atlas_init(&atlas, (dot_atlas_shape){128, 128, 1, 4}, memory, sizeof memory);
    dot_cached_font_init(&cached, &baked.font, &atlas);
    hash_of_drawing(&cached.font, text);
    count("; cached ", &cached.font, &in_memory.font, text, 0);

    const uint32_t size = dot_baked_font_buffer_size(&baked);
    met &= size <= sizeof buffer && dot_baked_font_set_buffer(&baked, buffer, size) == DOT_OK;
    board_print("; with ");
    board_print_number(size);
    count(" B, ", &baked.font, &in_memory.font, text, buffered);
    board_print("\n");
}

/* Any bytes will do for its pixels. */
static void count_raw(const char *name, uint16_t side, dot_raw_scan scan, uint32_t budget) {
    const dot_raw_layout layout = {
        .width = side, .height = side, .scan = scan, .order = &dot_order_ascii, .first_code = '0'};
    const dot_reader reader = READER_OF(kerned_file);
    dot_raw_font in_memory, raw;
    dot_raw_font_init(&in_memory, &layout, reader.context, reader.size);
    dot_raw_font_init_reader(&raw, &layout, &reader);
    board_print(name);
    count(": reads: ", &raw.font, &in_memory.font, dot_utf8("0123456789"), budget);
    board_print("\n");
}

int main(void) {
    const dot_text line = dot_text_of(prose, 20 * 3, &dot_encoding_utf8);
    count_baked("16 px", READER_OF(plain_file), line, 20, 10);
    count_baked("16 px, compressed", READER_OF(compressed_file), line, 25, 20);
    count_baked("24 px, 4-bit, kerned", READER_OF(kerned_file), dot_utf8(mixed), 60, 20);
    count_baked("the same, compressed", READER_OF(kerned_compressed_file), dot_utf8(mixed), 130,
                20);
    count_raw("raw, 32 px in rows", 32, DOT_SCAN_ROWS, 10);
    count_raw("raw, 24 px in columns", 24, DOT_SCAN_COLUMNS, 10);
    count_raw("raw, 32 px in columns", 32, DOT_SCAN_COLUMNS, 20);
    count_raw("raw, 32 px in bands", 32, DOT_SCAN_BANDS, 20);
    return !met;
}
