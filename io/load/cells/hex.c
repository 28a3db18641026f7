/* GNU Unifont's .hex: on each line CODE:BITS, both hexadecimal. */
#include "io/load/cells/cells.h"

enum { USUAL_HEIGHT = 16, LEAST_HEIGHT = 4, LEAST_CODE_DIGITS = 4, MOST_CODE_DIGITS = 8 };

/* Takes "CODE:" and any blanks off the front of a line. */
static bool take_code(doti_slice *line, uint32_t *code) {
    const char *start = line->start;
    for (*code = 0; line->start < line->end && doti_digit(*line->start) < 16; line->start++)
        *code = *code << 4 | doti_digit(*line->start);
    const ptrdiff_t digits = line->start - start;
    return digits >= LEAST_CODE_DIGITS && digits <= MOST_CODE_DIGITS && doti_take_letter(line, ':');
}

bool doti_is_hex(const doti_buffer *file) {
    doti_slice line = doti_first_line(file);
    uint32_t code;
    double bits;
    if (!take_code(&line, &code))
        return false;
    const doti_slice digits = doti_take_word(&line, '#');
    return doti_slice_size(digits) >= 2 * LEAST_HEIGHT && doti_parse_hex(digits, &bits);
}

static doti_slice digits_of(doti_slice line) {
    const char *comment = memchr(line.start, '#', doti_slice_size(line));
    return doti_trim((doti_slice){line.start, comment ? comment : line.end});
}

/* Some fonts, such as unscii-8, are lower than Unifont. Their space shows it, being 8 wide. */
static uint32_t height_of(const doti_buffer *file) {
    doti_lines lines = doti_lines_of(file);
    size_t rows = 0;
    uint32_t code = 0;
    for (doti_slice line; code != ' ' && doti_take_line(&lines, &line);)
        if (take_code(&line, &code) && (!rows || code == ' '))
            rows = doti_slice_size(digits_of(line)) / 2;
    return rows >= LEAST_HEIGHT && rows < USUAL_HEIGHT ? (uint32_t)rows : USUAL_HEIGHT;
}

static bool decode(const char *digits, size_t size, uint8_t *bits) {
    unsigned seen = 0;
    for (size_t i = 0; i < size; i++) {
        const unsigned high = doti_digit(digits[2 * i]), low = doti_digit(digits[2 * i + 1]);
        seen |= high | low;
        bits[i] = (uint8_t)(high << 4 | low);
    }
    return seen < 16;
}

static bool read_line(doti_draft *draft, doti_slice line, size_t number) {
    doti_cell cell = {.offset = draft->bits.count};
    if (!take_code(&line, &cell.code) || cell.code >= DOT_CODE_FALLBACK)
        return DOTI_REFUSE(draft->source, number, "expected a code from 0000 to 10FFFF, then ':'");
    const doti_slice digits = digits_of(line);
    const size_t count = doti_slice_size(digits), size = count / 2;
    const size_t height = (size_t)draft->line_height;
    if (!count || count % (2 * height) || size / height > DOT_MAX_GLYPH_SIZE / 8)
        return DOTI_REFUSE(draft->source, number, "%zu digits do not make a glyph of %zu rows",
                           count, height);
    uint8_t *bits = doti_list_add(&draft->bits, size, 1, draft->source->error);
    if (!bits)
        return false;
    cell.width = (uint32_t)(size / height * 8);
    return decode(digits.start, size, bits)
               ? doti_cells_add(draft, cell)
               : DOTI_REFUSE(draft->source, number, "the glyph's bits are not hexadecimal");
}

dot_font *doti_load_hex(doti_source *source) {
    doti_draft draft = {.source = source, .format = "Unifont hex"};
    doti_lines lines = doti_lines_of(&source->file);
    bool listed = doti_cells_begin(&draft, 8, height_of(&source->file));
    for (doti_slice line; listed && doti_take_line(&lines, &line);)
        listed = doti_is_empty_line(line) || read_line(&draft, line, lines.number);
    return doti_draft_finish(&draft, listed);
}
