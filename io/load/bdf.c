/* BDF as editors and converters write it, which FreeType refuses: many files lack CHARS, ENDFONT or
 * their line's measures, or outgrow FONTBOUNDINGBOX. So each glyph's own lines are trusted. */
#include "io/load/bdf.h"

#include "base/geometry.h"
#include "io/load/registry.h"

#include <math.h>
#include <stdio.h>

typedef struct bdf_glyph {
    double code, advance;
    double box[4]; /* width, height, and the left and bottom edges from the pen */
    bool has_advance;
} bdf_glyph;

typedef struct bdf_reader {
    doti_draft draft;
    doti_lines lines;
    doti_x11_names names;
    doti_slice family, weight, slant;
    bdf_glyph usual; /* what the header says of every glyph */
    double ascent, descent, promised;
    size_t glyphs_read;
    uint8_t depth;
    bool has_ascent, has_descent, ended;
} bdf_reader;

bool doti_is_bdf(const doti_buffer *file) {
    doti_lines lines = doti_lines_of(file);
    doti_slice line;
    while (doti_take_line(&lines, &line))
        if (doti_slice_size(line) && *line.start != '#' && !doti_slice_starts(line, "COMMENT"))
            return doti_slice_starts(line, "STARTFONT") || doti_slice_starts(line, "STARTCHAR ");
    return false;
}

/* Takes the next line that says something, as its keyword and the rest. */
static bool take_statement(bdf_reader *reader, doti_slice *keyword, doti_slice *rest) {
    while (doti_take_line(&reader->lines, rest)) {
        *keyword = doti_take_word(rest, '\0');
        if (doti_slice_size(*keyword) && !doti_slice_is(*keyword, "COMMENT"))
            return true;
    }
    return false;
}

static bool take_numbers(const bdf_reader *reader, doti_slice *rest, double *numbers,
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        const doti_slice word = doti_unquote(doti_take_word(rest, '\0'));
        if (!doti_parse_number(word, &numbers[i]))
            return DOTI_REFUSE(reader->draft.source, reader->lines.number,
                               "expected a number, not '%.*s'", DOTI_SHOWN(word));
    }
    return true;
}

static bool fail_cut_short(const bdf_reader *reader) {
    return DOTI_REFUSE(reader->draft.source, reader->lines.number, "the file is cut short");
}

/* A row may have more digits than it needs, or fewer, and blanks between them. */
static bool read_row(const bdf_reader *reader, doti_slice row, uint8_t *bytes, size_t stride) {
    size_t count = 0;
    for (const char *at = row.start; at < row.end; at++) {
        if (doti_is_blank(*at) && count >= 2 * stride)
            break; /* a remark may follow */
        if (doti_is_blank(*at))
            continue;
        const unsigned digit = doti_digit(*at);
        if (digit == DOTI_NO_DIGIT)
            return DOTI_REFUSE(reader->draft.source, reader->lines.number,
                               "expected a row of hexadecimal digits or ENDCHAR, not '%.*s'",
                               DOTI_SHOWN(row));
        if (count / 2 < stride)
            bytes[count / 2] |= (uint8_t)(count % 2 ? digit : digit << 4);
        count++;
    }
    return true;
}

/* Most of a file is rows of just the digits that they need, and this takes one quickly. */
static bool take_plain_row(doti_lines *lines, uint8_t *bytes, size_t stride) {
    const char *digits = lines->rest.start;
    if (doti_slice_size(lines->rest) < 2 * stride + 2)
        return false;
    const char *end = digits + 2 * stride + (digits[2 * stride] == '\r');
    if (!stride || *end != '\n')
        return false;
    unsigned all = 0;
    for (size_t i = 0; i < stride; i++) {
        const unsigned high = doti_digit(digits[2 * i]), low = doti_digit(digits[2 * i + 1]);
        bytes[i] = (uint8_t)(high << 4 | low);
        all |= high | low;
    }
    if (all >= DOTI_NO_DIGIT) {
        memset(bytes, 0, stride);
        return false;
    }
    lines->rest.start = end + 1;
    lines->number++;
    return true;
}

/* Reads up to ENDCHAR, into `height` rows that are clear. */
static bool read_rows(bdf_reader *reader, uint8_t *bits, size_t stride, size_t height) {
    doti_slice row, rest;
    size_t y = 0;
    while (y < height && take_plain_row(&reader->lines, bits + y * stride, stride))
        y++;
    for (; take_statement(reader, &row, &rest); y++) {
        if (doti_slice_is(row, "ENDCHAR"))
            return true;
        row.end = rest.end;
        if (y < height ? !read_row(reader, row, bits + y * stride, stride)
                       : !read_row(reader, row, NULL, 0))
            return false;
    }
    return fail_cut_short(reader);
}

/* Until the line is known, a glyph's top counts from the baseline. */
static bool add_glyph(bdf_reader *reader, const bdf_glyph *read, bool has_rows) {
    const double *box = read->box;
    if (read->code < 0)
        return !has_rows || read_rows(reader, NULL, 0, 0);
    const doti_listed_glyph listed = {.code = read->code,
                                      .width = has_rows ? box[0] : 0,
                                      .height = has_rows ? box[1] : 0,
                                      .left = box[2],
                                      .top = -box[1] - box[3],
                                      .advance = read->has_advance ? round(read->advance) : box[0],
                                      .line = reader->lines.number};
    doti_draft_glyph *added = doti_draft_add_glyph(&reader->draft, &listed);
    if (!added || !has_rows)
        return added;
    dot_glyph *glyph = &added->record.glyph;
    glyph->width = (uint16_t)listed.width;
    glyph->height = (uint16_t)listed.height;
    glyph->depth = reader->depth;
    const size_t stride = dot_glyph_stride(glyph), size = stride * glyph->height;
    if (reader->draft.bits.count + size > reader->draft.source->file.size + ((size_t)1 << 24))
        return DOTI_REFUSE(reader->draft.source, listed.line, "BBX is far larger than the bitmap");
    uint8_t *bits = doti_draft_add_bits(&reader->draft, added);
    return bits && read_rows(reader, memset(bits, 0, size), stride, glyph->height);
}

/* The lines that describe a glyph, or in the header every glyph. */
static bool read_measure(const bdf_reader *reader, doti_slice keyword, doti_slice rest,
                         bdf_glyph *glyph) {
    if (doti_slice_is(keyword, "BBX") || doti_slice_is(keyword, "FONTBOUNDINGBOX"))
        return take_numbers(reader, &rest, glyph->box, 4);
    if (doti_slice_is(keyword, "DWIDTH"))
        return (glyph->has_advance = take_numbers(reader, &rest, &glyph->advance, 1));
    return true;
}

static bool read_glyph(bdf_reader *reader) {
    bdf_glyph glyph = reader->usual;
    doti_slice keyword, rest;
    reader->glyphs_read++;
    while (take_statement(reader, &keyword, &rest)) {
        if (doti_slice_is(keyword, "BITMAP") || doti_slice_is(keyword, "ENDCHAR"))
            return add_glyph(reader, &glyph, doti_slice_is(keyword, "BITMAP"));
        double row;
        if (doti_parse_hex(keyword, &row))
            return DOTI_REFUSE(reader->draft.source, reader->lines.number,
                               "expected BITMAP before the glyph's rows");
        if (!doti_slice_is(keyword, "ENCODING")) {
            if (!read_measure(reader, keyword, rest, &glyph))
                return false;
        } else if (!take_numbers(reader, &rest, &glyph.code, 1)) {
            return false;
        } else if (glyph.code < 0 && !doti_parse_number(doti_trim(rest), &glyph.code)) {
            glyph.code = -1; /* it has no code, not even one outside the standard encoding */
        }
    }
    return fail_cut_short(reader);
}

/* Anti-aliased fonts give their bits a pixel after the point size and the resolutions. */
static void read_size(bdf_reader *reader, doti_slice rest) {
    double depth = 1;
    for (int skipped = 0; skipped < 3; skipped++)
        doti_take_word(&rest, '\0');
    if (doti_parse_number(doti_trim(rest), &depth))
        reader->depth = depth > 4 ? 8 : depth > 2 ? 4 : depth > 1 ? 2 : 1;
}

static bool read_header_line(bdf_reader *reader, doti_slice keyword, doti_slice rest) {
    const struct {
        const char *keyword;
        doti_slice *value;
    } strings[] = {{"FONT", &reader->names.font},
                   {"CHARSET_REGISTRY", &reader->names.registry},
                   {"CHARSET_ENCODING", &reader->names.encoding},
                   {"FAMILY_NAME", &reader->family},
                   {"WEIGHT_NAME", &reader->weight},
                   {"SLANT", &reader->slant}};
    for (size_t i = 0; i < DOTI_COUNT(strings); i++)
        if (doti_slice_is(keyword, strings[i].keyword))
            *strings[i].value = doti_trim(doti_unquote(doti_trim(rest)));
    if (doti_slice_is(keyword, "FONT_ASCENT"))
        return (reader->has_ascent = take_numbers(reader, &rest, &reader->ascent, 1));
    if (doti_slice_is(keyword, "FONT_DESCENT"))
        return (reader->has_descent = take_numbers(reader, &rest, &reader->descent, 1));
    if (doti_slice_is(keyword, "CHARS"))
        return take_numbers(reader, &rest, &reader->promised, 1);
    if (doti_slice_is(keyword, "SIZE"))
        read_size(reader, rest);
    /* Fony repeats the bounding box among the properties, as a string. */
    return doti_slice_starts(doti_trim(rest), "\"") ||
           read_measure(reader, keyword, rest, &reader->usual);
}

static bool read_file(bdf_reader *reader) {
    doti_slice keyword, rest;
    while (!reader->ended && take_statement(reader, &keyword, &rest)) {
        reader->ended = doti_slice_is(keyword, "ENDFONT");
        if (doti_slice_is(keyword, "STARTCHAR") ? !read_glyph(reader)
                                                : !read_header_line(reader, keyword, rest))
            return false;
    }
    /* People add and remove glyphs and leave CHARS alone, so it counts only without ENDFONT. */
    return reader->ended || (double)reader->glyphs_read >= reader->promised ||
           fail_cut_short(reader);
}

/* From the properties, or else the bounding box, or where those say 0, the glyphs. */
static void settle_line(bdf_reader *reader) {
    doti_draft *draft = &reader->draft;
    doti_draft_glyph *glyphs = draft->glyphs.items;
    const double *box = reader->usual.box;
    int32_t ascent = doti_clamp((int64_t)(reader->has_ascent ? reader->ascent : box[1] + box[3]),
                                INT16_MIN, INT16_MAX);
    int32_t descent = doti_clamp((int64_t)(reader->has_descent ? reader->descent : -box[3]),
                                 INT16_MIN, INT16_MAX);
    if (ascent + descent <= 0) {
        ascent = 1;
        descent = 0;
        for (size_t i = 0; i < draft->glyphs.count; i++) {
            ascent = doti_max(ascent, -glyphs[i].record.bearing.y);
            descent = doti_max(descent, glyphs[i].record.bearing.y + glyphs[i].record.rect.h);
        }
    }
    draft->baseline = ascent;
    draft->line_height = ascent + descent;
    for (size_t i = 0; i < draft->glyphs.count; i++)
        glyphs[i].record.bearing.y += ascent;
}

static void name_face(bdf_reader *reader) {
    const bool bold = doti_slice_starts(reader->weight, "Bold");
    const char *slant = doti_slice_is(reader->slant, "I")   ? " Italic"
                        : doti_slice_is(reader->slant, "O") ? " Oblique"
                        : bold                              ? ""
                                                            : " Regular";
    if (doti_slice_size(reader->family))
        snprintf(reader->draft.name, sizeof reader->draft.name, "%.*s%s%s",
                 DOTI_SHOWN(reader->family), bold ? " Bold" : "", slant);
}

dot_font *doti_load_bdf(doti_source *source) {
    const doti_slice none = doti_slice_of("");
    bdf_reader reader = {
        .draft = {.source = source, .format = "BDF", .has_baseline = true, .has_bits = true},
        .lines = doti_lines_of(&source->file),
        .names = {none, none, none},
        .family = none,
        .weight = none,
        .slant = none,
        .usual = {.code = -1},
        .depth = 1};
    const bool read = read_file(&reader) && doti_draft_set_registry(&reader.draft, reader.names);
    if (read) {
        settle_line(&reader);
        name_face(&reader);
    }
    return doti_draft_finish(&reader.draft, read);
}
