#include "io/slice.h"

#include <math.h>

doti_slice doti_trim(doti_slice slice) {
    doti_skip_blanks(&slice);
    while (slice.end > slice.start && doti_is_blank(slice.end[-1]))
        slice.end--;
    return slice;
}

doti_slice doti_unquote(doti_slice slice) {
    const bool quoted = doti_slice_size(slice) >= 2 && *slice.start == '"' && slice.end[-1] == '"';
    return quoted ? (doti_slice){slice.start + 1, slice.end - 1} : slice;
}

bool doti_slice_copy(doti_slice slice, char *target, size_t size) {
    const size_t length = doti_slice_size(slice) < size ? doti_slice_size(slice) : size - 1;
    if (length)
        memcpy(target, slice.start, length);
    target[length] = '\0';
    return length == doti_slice_size(slice);
}

doti_lines doti_lines_of(const doti_buffer *file) {
    const dot_text text =
        dot_text_skip_bom(dot_text_of(file->bytes, file->size, &dot_encoding_utf8));
    const char *start = text.bytes;
    return (doti_lines){{start, start + text.size}, 0};
}

bool doti_take_line(doti_lines *lines, doti_slice *line) {
    doti_slice *rest = &lines->rest;
    if (rest->start == rest->end)
        return false;
    const char *next = (const char *)dot_encoding_utf8.skip_line((const uint8_t *)rest->start,
                                                                 (const uint8_t *)rest->end);
    next = next ? next : rest->end;
    *line = doti_trim((doti_slice){rest->start, next});
    rest->start = next;
    lines->number++;
    return true;
}

size_t doti_line_of(const doti_buffer *file, const char *at) {
    doti_lines lines = doti_lines_of(file);
    for (doti_slice line; lines.rest.start <= at && doti_take_line(&lines, &line);)
        continue;
    return lines.number;
}

doti_slice doti_first_line(const doti_buffer *file) {
    doti_lines lines = doti_lines_of(file);
    for (doti_slice line; doti_take_line(&lines, &line);)
        if (!doti_is_empty_line(line))
            return line;
    return lines.rest;
}

doti_slice doti_from_first_line(const doti_buffer *file) {
    return (doti_slice){doti_first_line(file).start, (const char *)file->bytes + file->size};
}

/* Adds digits to `number`, and returns how many there were. */
static size_t take_digits(doti_slice *rest, unsigned base, double *number) {
    const char *start = rest->start;
    for (; rest->start < rest->end && doti_digit(*rest->start) < base; rest->start++)
        *number = *number * base + doti_digit(*rest->start);
    return (size_t)(rest->start - start);
}

static bool take_any(doti_slice *rest, char one, char other) {
    const bool next = rest->start < rest->end && (*rest->start == one || *rest->start == other);
    rest->start += next;
    return next;
}

static double take_sign(doti_slice *rest) {
    return take_any(rest, '-', '+') && rest->start[-1] == '-' ? -1 : 1;
}

bool doti_parse_hex(doti_slice slice, double *number) {
    slice.start += doti_slice_starts(slice, "0x") ? 2 : 0;
    *number = 0;
    const bool valid = take_digits(&slice, 16, number) && slice.start == slice.end;
    *number = fmin(*number, DOTI_NUMBER_CAP);
    return valid;
}

bool doti_parse_number(doti_slice slice, double *number) {
    if (doti_slice_starts(slice, "0x"))
        return doti_parse_hex(slice, number);
    const double sign = take_sign(&slice);
    double value = 0;
    size_t digits = take_digits(&slice, 10, &value);
    if (take_any(&slice, '.', ',')) {
        const size_t places = take_digits(&slice, 10, &value);
        value /= pow(10, (double)places);
        digits += places;
    }
    if (take_any(&slice, 'e', 'E')) {
        const double exponent_sign = take_sign(&slice);
        double exponent = 0;
        if (!take_digits(&slice, 10, &exponent))
            return false;
        value *= pow(10, exponent_sign * exponent);
    }
    *number = sign * (value < DOTI_NUMBER_CAP ? value : DOTI_NUMBER_CAP);
    return digits && slice.start == slice.end;
}
