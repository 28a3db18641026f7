/* GBK text reaches a raw font with no table linked. The support library must name none either. */
#include "support/suite.h"

/* A weak reference draws nothing from an archive, so it is NULL unless something else does. */
extern const uint16_t doti_gbk_codes[] __attribute__((weak));
extern const uint16_t doti_gb18030_ranges[] __attribute__((weak));
extern const uint16_t doti_gb2312_entries[] __attribute__((weak));
extern const uint16_t doti_gbk_entries[] __attribute__((weak));
extern const uint16_t doti_cp437_entries[] __attribute__((weak));

START_TEST(only_what_is_named_is_linked) {
    static const uint8_t cells[] = {0x80, 0x40};
    const dot_raw_layout layout = {
        .width = 2, .height = 1, .order = &dot_order_gb2312_direct, .first_code = 0xB0A1};
    dot_raw_font raw;
    ck_assert_int_eq(dot_raw_font_init(&raw, &layout, cells, sizeof cells), DOT_OK);
    uint16_t pixels[4] = {0};
    dot_surface surface;
    dot_surface_init(&surface, pixels, 4, 1, sizeof pixels, DOT_RGB565);
    const dot_style style = dot_style_default(&raw.font);
    dot_draw(&surface, &style, 0, 0, dot_gbk_direct("\xB0\xA2\xB0\xA1"));
    ck_assert(!pixels[0] && pixels[1] && pixels[2] && !pixels[3]);
    ck_assert(!doti_gbk_codes && !doti_gb18030_ranges && !doti_gb2312_entries && !doti_gbk_entries);

    /* The same probe does see a table that is named. */
    ck_assert_str_eq(dot_order_cp437.name, "cp437");
    ck_assert_ptr_nonnull(doti_cp437_entries);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, only_what_is_named_is_linked);
    return "raw fonts without tables";
}
