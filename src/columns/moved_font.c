#include "columns/moved_font.h"

#include "columns/ink.h"
#include "font/glyph.h"
#include "font/kind.h"
#include "font/render_rows.h"
#include "font/support.h"
#include "raster/quarter.h"

/* The rows of a moved glyph that a request has room for. */
typedef struct moved_rows {
    uint8_t *bits;
    size_t stride;
    int32_t first, end;
    int32_t width;       /* of the moved glyph */
    dot_point shift;     /* to the right and up */
    int32_t top, bottom; /* the original's rows that have ink */
} moved_rows;

/* Row y of the original is column `width` - 1 - y of the turned glyph. */
static void turn_rows(void *context, const dot_glyph *rows, int32_t first) {
    const moved_rows *out = context;
    const size_t stride = dot_glyph_stride(rows);
    const unsigned depth = rows->depth;
    if (DOT_FAST_PATHS && rows->height == out->width && out->end - out->first == rows->width) {
        doti_turn_pixels(rows, 1, out->bits);
        return;
    }
    if (first == 0)
        doti_memset(out->bits, 0, (size_t)(out->end - out->first) * out->stride);
    for (int32_t y = 0; y < rows->height; y++) {
        const uint8_t *row = rows->bits + (size_t)y * stride;
        const uint32_t to = (uint32_t)(out->width - 1 - first - y) * depth;
        uint8_t *pixel = out->bits + to / 8;
        for (int32_t x = out->first; x < out->end; x++, pixel += out->stride) {
            const uint32_t from = (uint32_t)x * depth;
            if (depth == DOT_DEPTH_COLOR)
                doti_copy_few(pixel, row + from / 8, 4);
            else
                *pixel |=
                    (uint8_t)(((unsigned)row[from / 8] << from % 8 & 0xFF00U >> depth & 255U) >>
                              to % 8);
        }
    }
}

static void shift_rows(void *context, const dot_glyph *rows, int32_t first) {
    const moved_rows out = *(const moved_rows *)context;
    const uint32_t shift = (uint32_t)out.shift.x * rows->depth;
    const size_t bytes = (size_t)(shift / 8);
    const int32_t end = doti_min(doti_min(first + rows->height, out.bottom), out.end + out.shift.y);
    for (int32_t y = doti_max(doti_max(first, out.top), out.first + out.shift.y); y < end; y++) {
        const uint8_t *from = rows->bits + (size_t)(y - first) * out.stride;
        uint8_t *to = out.bits + (size_t)(y - out.shift.y - out.first) * out.stride;
        unsigned pair = 0;
        for (size_t i = bytes; i < out.stride; i++) {
            pair = pair << 8 | from[i - bytes];
            to[i] = (uint8_t)(pair >> shift % 8);
        }
    }
}

static const dot_glyph *original_of(const dot_font *font, uint32_t id) {
    const doti_moved_font *moved = (const doti_moved_font *)font;
    return doti_find_original(moved->run->glyphs, moved->run->count, moved->last, moved->source,
                              id);
}

/* Gives the glyph the request's room. */
DOTI_INLINE moved_rows rows_in_room(dot_glyph *glyph, const dot_render *request) {
    const size_t stride = dot_glyph_stride(glyph);
    const int32_t first = request->first_row;
    glyph->bits = request->room;
    glyph->height = doti_rows_in_room(request, glyph->height, stride);
    return (moved_rows){request->room, stride, first, first + glyph->height,
                        glyph->width,  {0, 0}, 0,     0};
}

static dot_status render_sideways(const dot_font *font, dot_glyph *glyph,
                                  const dot_render *request) {
    const dot_glyph *original = original_of(font, glyph->id);
    moved_rows out = rows_in_room(glyph, request);
    return doti_visit_rows(original, request->holding, turn_rows, &out);
}

static dot_status render_cornered(const dot_font *font, dot_glyph *glyph,
                                  const dot_render *request) {
    const dot_glyph *original = original_of(font, glyph->id);
    doti_bounds ink;
    const dot_status status = doti_find_ink(original, request->holding, &ink);
    moved_rows out = rows_in_room(glyph, request);
    doti_memset(out.bits, 0, glyph->height * out.stride);
    if (status != DOT_OK || doti_bounds_are_empty(ink))
        return status;
    out.top = ink.top;
    out.bottom = ink.bottom;
    out.shift = (dot_point){doti_max(original->width - ink.right - ink.left, 0),
                            doti_max(ink.top + ink.bottom - original->height, 0)};
    return doti_visit_rows(original, request->holding, shift_rows, &out);
}

void doti_moved_font_init(doti_moved_font *moved, const doti_run *run, const dot_font *source,
                          bool sideways, size_t *last) {
    const uint32_t stamp = doti_hash_font(UINT32_C(0x636F6C00) + sideways, source);
    moved->font = (dot_font){.render = sideways ? render_sideways : render_cornered,
                             .stamp = stamp,
                             .support = doti_support_for_remaking(source)};
    moved->source = source;
    moved->run = run;
    moved->last = last;
}
