/* Questions about one pixel format. */
#include "raster/kernels.h"

uint32_t doti_format_pack(const dot_format *format, dot_color color) {
    return doti_pack(&format->layout, color);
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
    if (format->layout.model == DOTI_BIT_ROWS)
        return ((size_t)width + 7) / 8;
    return (size_t)width * ((format->layout.bits + 7U) / 8);
}

int32_t dot_format_rows(const dot_format *format, int32_t height) {
    return format->layout.model == DOTI_BIT_PAGES ? (int32_t)(((uint32_t)height + 7) / 8) : height;
}
