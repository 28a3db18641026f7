/* The pixels of every scan and bit order, from memory and through a reader. */
#include "support/random.h"
#include "support/raw_file.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 3 };

static raw_file random_file(rng *random) {
    const int32_t most = one_in(random, 20) ? 200 : 40;
    dot_raw_layout layout = {.order = &dot_order_ascii, .first_code = 'a'};
    layout.width = random_in(random, 1, most);
    layout.height = random_in(random, 1, most);
    layout.scan = (dot_raw_scan)random_in(random, DOT_SCAN_ROWS, DOT_SCAN_BANDS);
    layout.lsb_first = one_in(random, 2);
    layout.offset = random_in(random, 0, 5);
    return raw_file_new(layout, SLOTS, 0);
}

/* Renders a glyph through a room of exactly some rows and a part of one. */
static bool renders_in_bands(rng *random, const raw_file *file, const dot_font *font) {
    dot_glyph whole;
    bool same = dot_font_glyph(font, 'a' + SLOTS - 1, &whole);
    const int32_t stride = (int32_t)dot_glyph_stride(&whole);
    dot_render request = {.room_size = random_in(random, stride, stride * 20)};
    request.room = malloc(request.room_size);
    for (dot_glyph band = whole; same && request.first_row < whole.height; band = whole) {
        const size_t rest = whole.height - request.first_row;
        const size_t fit = request.room_size / stride;
        same = font->render(font, &band, &request) == DOT_OK &&
               band.height == (rest < fit ? rest : fit);
        for (int y = 0; same && y < band.height; y++)
            for (int x = 0; same && x < band.width; x++)
                same = (band.bits[y * stride + x / 8] >> (7 - x % 8) & 1) ==
                       raw_file_pixel(file, SLOTS - 1, x, request.first_row + y);
        request.first_row += band.height;
    }
    free(request.room);
    return same;
}

static bool shows_every_slot(const raw_file *file, const dot_raw_font *raw) {
    bool same = raw->count == SLOTS;
    for (uint32_t slot = 0; slot < SLOTS; slot++)
        same = same && raw_file_shows(file, slot, &raw->font, 'a' + slot);
    return same;
}

START_TEST(random_layouts) {
    for (uint32_t seed = 0; seed < 600; seed++) {
        rng random = {seed};
        raw_file file = random_file(&random);
        const dot_reader reader = raw_file_reader(&file);
        const size_t size = DOT_RAW_ROWS_BYTES(file.layout.width, file.layout.height, SLOTS);
        void *rows = malloc(size);
        dot_raw_font raw;
        const dot_status status = _i ? dot_raw_font_init_reader(&raw, &file.layout, &reader)
                                     : dot_raw_font_init(&raw, &file.layout, file.bytes, file.size);
        const uint32_t stamp = raw.font.stamp;
        if (status || !shows_every_slot(&file, &raw) ||
            (raw.font.render && !renders_in_bands(&random, &file, &raw.font)) ||
            dot_raw_font_to_rows(&raw, rows, size - 1) != DOT_NO_ROOM ||
            dot_raw_font_to_rows(&raw, rows, size) != DOT_OK || raw.font.render ||
            raw.font.stamp == stamp || !shows_every_slot(&file, &raw))
            ck_abort_msg("seed %u", seed);
        free(rows);
        free(file.bytes);
    }
}
END_TEST

/* The largest cell takes several reads. */
START_TEST(a_failed_read_is_reported) {
    static uint8_t room[DOT_RAW_ROWS_BYTES(160, 160, 1)];
    const uint16_t side = _i % 2 ? 160 : 24;
    const dot_raw_layout layout = {
        .width = side, .height = side, .scan = (dot_raw_scan)(_i / 2), .order = &dot_order_ascii};
    raw_file file = raw_file_new(layout, 1, 0);
    const dot_reader reader = raw_file_reader(&file);
    dot_raw_font raw;
    ck_assert_int_eq(dot_raw_font_init_reader(&raw, &layout, &reader), DOT_OK);
    int reads = 0;
    for (;
         file.reads_left = reads, dot_raw_font_to_rows(&raw, room, sizeof room) == DOT_READ_FAILED;)
        reads++;
    ck_assert_int_ge(reads, 1);
    ck_assert(raw_file_shows(&file, 0, &raw.font, 0));
    free(file.bytes);
}
END_TEST

static dot_status draw(uint32_t pixels[24][60], const dot_font *font, dot_text text) {
    dot_surface surface;
    memset(pixels, 0, 24 * sizeof *pixels);
    dot_surface_init(&surface, pixels, 60, 24, sizeof *pixels, DOT_XRGB8888);
    dot_style style = dot_style_default(font);
    style.background = DOT_RGB(0, 0, 99);
    return dot_draw(&surface, &style, 0, 0, text).status;
}

START_TEST(any_encoding_draws_the_same_pixels) {
    const dot_raw_layout layout = {
        .width = 20, .height = 24, .scan = (dot_raw_scan)_i, .order = &dot_order_gb2312};
    raw_file file = raw_file_new(layout, 1411, 7);
    const dot_reader reader = raw_file_reader(&file);
    const dot_text texts[] = {dot_utf8("啊·—"), dot_utf8("啊・―"),
                              dot_gbk("\xB0\xA1\xA1\xA4\xA1\xAA"),
                              dot_gbk_direct("\xB0\xA1\xA1\xA4\xA1\xAA")};
    const uint32_t slots[] = {1410, 3, 9};
    dot_raw_font fonts[2];
    dot_raw_font_init(&fonts[0], &layout, file.bytes, file.size);
    dot_raw_font_init_reader(&fonts[1], &layout, &reader);
    uint32_t pixels[24][60];
    for (size_t i = 0; i < 8; i++) {
        ck_assert_int_eq(draw(pixels, &fonts[i % 2].font, texts[i / 2]), DOT_OK);
        for (int y = 0; y < 24; y++)
            for (int x = 0; x < 60; x++)
                if (pixels[y][x] != (raw_file_pixel(&file, slots[x / 20], x % 20, y)
                                         ? DOT_WHITE
                                         : DOT_RGB(0, 0, 99)))
                    ck_abort_msg("case %zu at %d,%d", i, x, y);
    }
    /* The file ends within the next glyph. */
    const dot_style style = dot_style_default(&fonts[0].font);
    ck_assert_uint_eq(dot_measure(&style, dot_utf8("啊阿")).missing, 1);
    file.reads_left = 1;
    ck_assert_int_eq(draw(pixels, &fonts[1].font, texts[0]), DOT_READ_FAILED);
    free(file.bytes);
}
END_TEST

START_TEST(bad_layouts_are_refused) {
    static const uint8_t bytes[32];
    const dot_raw_order *gb = &dot_order_gb2312;
    const struct {
        dot_raw_layout layout;
        dot_status status;
    } cases[] = {
        {{.width = 16, .height = 16, .order = gb}, DOT_OK},
        {{.width = 16, .height = 16}, DOT_BAD_ARGUMENT},
        {{.width = 16, .order = gb}, DOT_BAD_ARGUMENT},
        {{.width = 16, .height = 16, .order = gb, .first_code = 0x20}, DOT_BAD_ARGUMENT},
        {{.width = 16, .height = 16, .order = &dot_order_list}, DOT_BAD_ARGUMENT},
        {{.width = DOT_MAX_GLYPH_SIZE + 1, .height = 1, .order = gb}, DOT_TOO_LARGE},
        {{.width = 16, .height = 17, .order = gb}, DOT_BAD_FONT},
        {{.width = 16, .height = 16, .order = gb, .offset = 1}, DOT_BAD_FONT},
        {{.width = 16, .height = 16, .order = gb, .offset = UINT32_MAX}, DOT_BAD_FONT},
    };
    dot_raw_font raw;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ck_assert_int_eq(dot_raw_font_init(&raw, &cases[i].layout, bytes, sizeof bytes),
                         cases[i].status);
    dot_raw_font_init(&raw, &cases[0].layout, bytes, sizeof bytes);
    ck_assert(raw.font.metrics.baseline == 14 && raw.font.metrics.line_height == 16);
    ck_assert_int_eq(dot_raw_font_init(&raw, &cases[0].layout, NULL, 32), DOT_BAD_ARGUMENT);
    ck_assert_int_eq(dot_raw_font_init_reader(&raw, &cases[0].layout, &(dot_reader){.size = 32}),
                     DOT_BAD_ARGUMENT);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_layouts, 0, 2);
    tcase_add_loop_test(tests, a_failed_read_is_reported, 0, 6);
    tcase_add_loop_test(tests, any_encoding_draws_the_same_pixels, 0, 3);
    tcase_add_test(tests, bad_layouts_are_refused);
    return "raw font cells";
}
