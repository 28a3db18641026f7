/* DOS/V's FONTX2: 256 half-width glyphs, or ranges of full-width ones, in Shift-JIS. */
#include "io/endian.h"
#include "io/load/cells/cells.h"

enum { NAME = 6, WIDTH = 14, HEIGHT, IS_DOUBLE, SINGLE_GLYPHS, RANGE_COUNT = 17, RANGES };
enum { RANGE_SIZE = 4 };

static bool add_single(doti_draft *draft, uint32_t width, size_t cell_bytes) {
    if (!doti_cells_copy(draft, SINGLE_GLYPHS, 256, cell_bytes))
        return false;
    for (uint32_t code = draft->source->options->code_page ? 0 : ' '; code < 256; code++)
        if (!doti_cells_add(draft, (doti_cell){code, false, width, code * cell_bytes}))
            return false;
    return true;
}

static bool add_double(doti_draft *draft, uint32_t width, size_t cell_bytes) {
    const doti_buffer *file = &draft->source->file;
    const size_t start = RANGES + RANGE_SIZE * (size_t)file->bytes[RANGE_COUNT];
    if (start > file->size)
        return DOTI_REFUSE(draft->source, 0, "the table of code ranges is cut short");
    size_t count = 0;
    for (size_t at = RANGES; at < start; at += RANGE_SIZE) {
        const uint32_t first = doti_little_endian(file->bytes + at, 2);
        const uint32_t last = doti_little_endian(file->bytes + at + 2, 2);
        if (first > last)
            return DOTI_REFUSE(draft->source, 0, "the code range %04X-%04X runs backwards", first,
                               last);
        count += last - first + 1;
    }
    if (!doti_cells_copy(draft, start, count, cell_bytes))
        return false;
    draft->wide = true;
    for (size_t at = RANGES, offset = 0; at < start; at += RANGE_SIZE) {
        const uint32_t last = doti_little_endian(file->bytes + at + 2, 2);
        for (uint32_t code = doti_little_endian(file->bytes + at, 2); code <= last; code++) {
            if (!doti_cells_add(draft, (doti_cell){code, false, width, offset}))
                return false;
            offset += cell_bytes;
        }
    }
    return true;
}

static bool list_glyphs(doti_draft *draft) {
    const doti_buffer *file = &draft->source->file;
    const uint8_t *bytes = file->bytes;
    if (file->size < RANGES || bytes[IS_DOUBLE] > 1)
        return DOTI_REFUSE(draft->source, 0, "the FONTX2 header is cut short or damaged");
    const doti_slice name = {(const char *)bytes + NAME, (const char *)bytes + WIDTH};
    doti_slice_copy(doti_trim(name), draft->name, sizeof draft->name);
    return doti_cells_begin(draft, bytes[WIDTH], bytes[HEIGHT]) &&
           (bytes[IS_DOUBLE] ? add_double : add_single)(
               draft, bytes[WIDTH], doti_cell_bytes(bytes[WIDTH], bytes[HEIGHT]));
}

dot_font *doti_load_fontx(doti_source *source) {
    doti_draft draft = {
        .source = source, .format = "FONTX2", .charset = "CP932", .skips_blanks = true};
    return doti_draft_finish(&draft, list_glyphs(&draft));
}
