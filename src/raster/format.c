/* Questions about one pixel format. */
#include "raster/kernels.h"

dot_color doti_tint_color(const doti_paint *paint, dot_color own) {
    return doti_tint(own, paint->color, paint->blend);
}

const char *dot_format_name(const dot_format *format) {
    return format->name;
}

unsigned dot_format_bits(const dot_format *format) {
    return format->layout.bits;
}

bool dot_format_has_alpha(const dot_format *format) {
    return format->layout.model == DOTI_STRAIGHT || format->layout.model == DOTI_ALPHA_ONLY;
}

bool dot_format_is_indexed(const dot_format *format) {
    return format->layout.model == DOTI_INDEXED;
}

size_t dot_format_pitch(const dot_format *format, int32_t width) {
    return doti_least_pitch(&format->layout, (size_t)width);
}

int32_t dot_format_rows(const dot_format *format, int32_t height) {
    return (int32_t)doti_line_count(&format->layout, (size_t)height);
}
