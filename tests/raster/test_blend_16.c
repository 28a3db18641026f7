/* The short cuts for blending into opaque 16-bit formats, against the pixel rules for every input.
 * Only some builds draw with each, so they are called directly. */
#include "raster/kernels/small_blend.h"
#include "support/suite.h"

static const dot_format *const formats[] = {DOT_RGB565, DOT_RGB565_SWAPPED, DOT_BGR565, DOT_RGB555};

static unsigned stored(const doti_pixel_layout *layout, unsigned pixel) {
    return layout->swapped ? pixel % 256 * 256 + pixel / 256 : pixel;
}

/* What the rules give, for pixels whose bytes are in order. */
static unsigned by_the_rules(const doti_pixel_layout *layout, unsigned source, unsigned target,
                             unsigned alpha, bool adding) {
    const doti_channel channels[] = {layout->red, layout->green, layout->blue};
    unsigned pixel = 0;
    for (size_t i = 0; i < 3; i++) {
        const unsigned most = (1U << channels[i].bits) - 1;
        const unsigned from = source >> channels[i].shift & most;
        const unsigned to = target >> channels[i].shift & most;
        const unsigned value = adding ? to + (from * alpha + 127) / 255
                                      : (from * alpha + to * (255 - alpha) + 127) / 255;
        pixel |= (value < most ? value : most) << channels[i].shift;
    }
    return pixel;
}

/* The channels take all their values as `value` goes up to 63. The bits of `inverted` choose those
 * that count down, so that each meets both ends of its neighbours' ranges. */
static unsigned pixel_of(const doti_pixel_layout *layout, unsigned value, unsigned inverted) {
    const doti_channel channels[] = {layout->red, layout->green, layout->blue};
    unsigned pixel = 0;
    for (size_t i = 0; i < 3; i++)
        pixel |= (inverted >> i & 1 ? 63 - value : value) >> (6 - channels[i].bits)
                                                                 << channels[i].shift;
    return pixel;
}

START_TEST(fifteenths_are_exact_whatever_the_other_channels_hold) {
    const doti_pixel_layout *layout = &formats[_i]->layout;
    unsigned wrong = 0;
    for (unsigned i = 0; i < 256 * 256; i++) {
        const unsigned source = pixel_of(layout, i % 64, i / 64 % 4);
        const unsigned target = pixel_of(layout, i / 256 % 64, i / 256 / 64);
        const doti_spread_ink ink = doti_spread_ink_of(layout, stored(layout, source));
        for (unsigned level = 0; level < 16; level++)
            wrong +=
                (uint16_t)doti_over_fifteenths(layout, ink, stored(layout, target), 15 - level) !=
                stored(layout, by_the_rules(layout, source, target, 17 * level, false));
    }
    ck_assert_uint_eq(wrong, 0);
}

START_TEST(one_sum_mixes_and_adds_exactly) {
    const doti_pixel_layout *layout = &formats[_i / 2]->layout;
    const bool adding = _i % 2;
    unsigned wrong = 0;
    for (unsigned i = 0; i < 64 * 64; i++) {
        const unsigned source = pixel_of(layout, i % 64, 1), target = pixel_of(layout, i / 64, 2);
        const doti_paint paint = {.ink = stored(layout, source),
                                  .blend = adding ? DOT_BLEND_ADD : 0};
        for (unsigned alpha = 0; alpha < 256; alpha++)
            wrong += doti_sum_pixels(layout, &paint, stored(layout, target), alpha) !=
                     stored(layout, by_the_rules(layout, source, target, alpha, adding));
    }
    ck_assert_uint_eq(wrong, 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, fifteenths_are_exact_whatever_the_other_channels_hold, 0,
                        DOTI_COUNT(formats));
    tcase_add_loop_test(tests, one_sum_mixes_and_adds_exactly, 0, 2 * DOTI_COUNT(formats));
    return "blend_16";
}
