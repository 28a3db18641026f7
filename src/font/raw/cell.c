#include "font/raw/cell.h"

#include "base/compiler.h"
#include "base/flash.h"
#include "font/kind.h"

/* Some rows of a cell, on their way into a request's room. */
typedef struct cell_rows {
    uint8_t *out;
    size_t stride;
    unsigned first, end;
} cell_rows;

/* A reader's columns pass through a buffer, which holds a 24x24 cell even on a microcontroller. */
#define CELL_BUFFER_SIZE (DOT_LARGE_STACK ? 2048 : SIZE_MAX > 0xFFFF ? 96 : 72)

/* Gathers `count` bytes, `s` apart, with the first at the top. */
DOTI_INLINE uint64_t gather_from_memory(const uint8_t *p, size_t s, unsigned count) {
    if (DOTI_LIKELY(count == 8))
        return (uint64_t)p[0] << 56 | (uint64_t)p[s] << 48 | (uint64_t)p[2 * s] << 40 |
               (uint64_t)p[3 * s] << 32 | (uint64_t)p[4 * s] << 24 | (uint64_t)p[5 * s] << 16 |
               (uint64_t)p[6 * s] << 8 | p[7 * s];
    uint64_t matrix = 0;
    for (size_t i = count; i-- > 0;)
        matrix = matrix >> 8 | (uint64_t)p[i * s] << 56;
    return matrix;
}

/* Stores the rows from `top` to `top` + 7 that are wanted. The matrix's lowest byte is the first.
 */
DOTI_INLINE void store_matrix(const cell_rows *rows, uint8_t *column, unsigned top,
                              uint64_t matrix) {
    const size_t s = rows->stride;
    if (DOTI_LIKELY(top >= rows->first && top + 8 <= rows->end)) {
        uint8_t *out = column + (top - rows->first) * s;
        out[0] = (uint8_t)matrix;
        out[s] = (uint8_t)(matrix >> 8);
        out[2 * s] = (uint8_t)(matrix >> 16);
        out[3 * s] = (uint8_t)(matrix >> 24);
        out[4 * s] = (uint8_t)(matrix >> 32);
        out[5 * s] = (uint8_t)(matrix >> 40);
        out[6 * s] = (uint8_t)(matrix >> 48);
        out[7 * s] = (uint8_t)(matrix >> 56);
        return;
    }
    for (unsigned y = top; y < top + 8 && y < rows->end; y++, matrix >>= 8)
        if (y >= rows->first)
            column[(y - rows->first) * s] = (uint8_t)matrix;
}

/* A matrix is 8 by 8 pixels in one word, a row to a byte. This exchanges the bits in `mask` with
 * those `distance` above them. */
DOTI_INLINE uint64_t swap_matrix_bits(uint64_t matrix, uint64_t mask, unsigned distance) {
    const uint64_t differing = (matrix ^ matrix >> distance) & mask;
    return matrix ^ differing ^ differing << distance;
}

/* Rows become columns. The first row is the top byte, and its first pixel the top bit. */
DOTI_INLINE uint64_t transpose_matrix(uint64_t matrix) {
    matrix = swap_matrix_bits(matrix, UINT64_C(0x00AA00AA00AA00AA), 7);
    matrix = swap_matrix_bits(matrix, UINT64_C(0x0000CCCC0000CCCC), 14);
    return swap_matrix_bits(matrix, UINT64_C(0x00000000F0F0F0F0), 28);
}

DOTI_INLINE uint64_t flip_matrix(uint64_t matrix) {
    matrix = matrix >> 32 | matrix << 32;
    matrix = (matrix >> 16 & UINT64_C(0x0000FFFF0000FFFF)) | (matrix & UINT64_C(0x0000FFFF0000FFFF))
                                                                 << 16;
    return (matrix >> 8 & UINT64_C(0x00FF00FF00FF00FF)) | (matrix & UINT64_C(0x00FF00FF00FF00FF))
                                                              << 8;
}

/* Moves one byte of a column into the rows, which start blank, a pixel at a time. */
DOTI_INLINE void scatter_column_byte(const cell_rows *rows, unsigned x, unsigned y, uint8_t byte,
                                     bool lsb_first) {
    for (; byte; y++, byte = (uint8_t)(lsb_first ? byte >> 1 : byte << 1))
        if (byte & (lsb_first ? 0x01 : 0x80) && y >= rows->first && y < rows->end)
            rows->out[(y - rows->first) * rows->stride + x / 8] |= (uint8_t)(0x80 >> x % 8);
}

/* Converts columns or bands that lie in memory, a matrix of 8x8 pixels at a time. */
DOTI_INLINE void transpose_by_matrices(const dot_raw_layout *layout, cell_rows rows,
                                       const uint8_t *cell) {
    const unsigned width = layout->width;
    const bool lsb_first = layout->lsb_first;
    const size_t x_step = layout->scan == DOT_SCAN_BANDS ? 1 : (layout->height + 7U) / 8;
    const size_t band_step = layout->scan == DOT_SCAN_BANDS ? width : 1;
    for (unsigned x = 0; x < width; x += 8) {
        const unsigned count = width - x < 8 ? width - x : 8;
        for (unsigned band = rows.first / 8; band * 8 < rows.end; band++) {
            const uint64_t matrix = transpose_matrix(
                gather_from_memory(cell + x * x_step + band * band_step, x_step, count));
            store_matrix(&rows, rows.out + x / 8, band * 8,
                         lsb_first ? matrix : flip_matrix(matrix));
        }
    }
}

/* Converts `size` bytes that lie `at` an offset in a cell, a byte at a time, into rows that start
 * blank. This takes little code and stack. */
DOTI_INLINE void transpose_by_bytes(const dot_raw_layout *layout, const cell_rows *rows,
                                    const uint8_t *bytes, uint32_t at, size_t size) {
    const bool in_bands = layout->scan == DOT_SCAN_BANDS;
    const unsigned length = in_bands ? layout->width : (layout->height + 7U) / 8;
    unsigned line = (unsigned)(at / length), along = (unsigned)(at % length);
    for (; size > 0; size--, bytes++) {
        scatter_column_byte(rows, in_bands ? along : line, (in_bands ? line : along) * 8, *bytes,
                            layout->lsb_first);
        if (++along == length) {
            along = 0;
            line++;
        }
    }
}

DOTI_INLINE void clear_cell_rows(const cell_rows *rows) {
    doti_memset(rows->out, 0, (rows->end - rows->first) * rows->stride);
}

DOTI_NOINLINE void transpose_cell_in_memory(const dot_raw_layout *layout, const cell_rows *rows,
                                            const uint8_t *cell) {
    if (DOT_FAST_PATHS) {
        transpose_by_matrices(layout, *rows, cell);
    } else {
        clear_cell_rows(rows);
        transpose_by_bytes(layout, rows, cell, 0, (size_t)doti_raw_cell_size(layout));
    }
}

/* Reads each byte once, and of a cell in bands only those that hold the rows. */
DOTI_NOINLINE bool transpose_cell_from_reader(const dot_raw_font *raw, const cell_rows *rows,
                                              uint32_t offset) {
    uint8_t bytes[CELL_BUFFER_SIZE];
    const dot_raw_layout *layout = &raw->layout;
    const bool in_bands = layout->scan == DOT_SCAN_BANDS;
    uint32_t at = in_bands ? (uint32_t)(rows->first / 8) * layout->width : 0;
    const uint32_t end =
        in_bands ? (uint32_t)((rows->end + 7) / 8) * layout->width : raw->glyph_size;
    clear_cell_rows(rows);
    for (size_t size; at < end; at += (uint32_t)size) {
        size = end - at < sizeof bytes ? (size_t)(end - at) : sizeof bytes;
        if (!raw->reader.read(raw->reader.context, offset + at, bytes, size))
            return false;
        if (DOTI_BULK_PATHS && size == raw->glyph_size)
            transpose_cell_in_memory(layout, rows, bytes);
        else
            transpose_by_bytes(layout, rows, bytes, at, size);
    }
    return true;
}

static void mirror_bytes(uint8_t *bytes, size_t size) {
    static const uint8_t mirrored[16] DOT_FLASH = {0, 8, 4, 12, 2, 10, 6, 14,
                                                   1, 9, 5, 13, 3, 11, 7, 15};
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(doti_flash_8(&mirrored[bytes[i] & 15]) << 4 |
                             doti_flash_8(&mirrored[bytes[i] >> 4]));
}

/* Brings `size` bytes of a cell's rows, or all its columns, from `offset` among the glyphs. */
typedef bool cell_fetch(const dot_raw_font *raw, const cell_rows *rows, uint32_t offset,
                        size_t size);

DOTI_INLINE bool fetch_from_memory(const dot_raw_font *raw, const cell_rows *rows, uint32_t offset,
                                   size_t size) {
    if (raw->layout.scan == DOT_SCAN_ROWS)
        doti_memcpy(rows->out, raw->glyphs + offset, size);
    else
        transpose_cell_in_memory(&raw->layout, rows, raw->glyphs + offset);
    return true;
}

DOTI_INLINE bool fetch_from_reader(const dot_raw_font *raw, const cell_rows *rows, uint32_t offset,
                                   size_t size) {
    offset += raw->layout.offset;
    return raw->layout.scan == DOT_SCAN_ROWS
               ? raw->reader.read(raw->reader.context, offset, rows->out, size)
               : transpose_cell_from_reader(raw, rows, offset);
}

DOTI_INLINE dot_status render_cell(const dot_font *font, dot_glyph *glyph,
                                   const dot_render *request, cell_fetch *fetch) {
    const dot_raw_font *raw = (const dot_raw_font *)font;
    const dot_raw_layout *layout = &raw->layout;
    if (glyph->id >= raw->count || request->first_row >= layout->height)
        return DOT_BAD_ARGUMENT;
    const size_t stride = (layout->width + 7U) / 8;
    const size_t count = doti_rows_in_room(request, layout->height, stride);
    if (count == 0)
        return DOT_NO_ROOM;
    const cell_rows rows = {request->room, stride, request->first_row,
                            request->first_row + (unsigned)count};
    const bool in_rows = layout->scan == DOT_SCAN_ROWS;
    const uint32_t skipped = in_rows ? (uint32_t)stride * rows.first : 0;
    if (!fetch(raw, &rows, glyph->id * raw->glyph_size + skipped, count * stride))
        return DOT_READ_FAILED;
    if (in_rows && layout->lsb_first)
        mirror_bytes(rows.out, count * stride);
    glyph->bits = rows.out;
    glyph->height = (uint16_t)count;
    return DOT_OK;
}

dot_status doti_raw_render(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    return render_cell(font, glyph, request, fetch_from_memory);
}

dot_status doti_raw_render_read(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    return render_cell(font, glyph, request, fetch_from_reader);
}
