/* HGE's fonts: Bitmap=NAME, and Char=CODE,x,y,width,height,pre,post. */
#include "io/load/page/draft.h"

enum { X, Y, WIDTH, HEIGHT, PRE, POST, FIELD_COUNT };

bool doti_is_hge(const doti_buffer *file) {
    return doti_slice_starts(doti_first_line(file), "[HGEFONT]");
}

/* One byte in quotes, with no escapes; or one character, once an editor has saved it as UTF-8. */
static bool take_quoted_code(doti_slice *rest, doti_listed_glyph *glyph) {
    if (doti_slice_size(*rest) >= 2 && rest->start[1] == '"') {
        glyph->code = (uint8_t)*rest->start++;
        return doti_take_letter(rest, '"');
    }
    dot_text text = dot_text_of(rest->start, doti_slice_size(*rest), &dot_encoding_utf8);
    uint32_t code;
    if (!dot_text_next(&text, &code) || code == DOT_CODE_INVALID)
        return false;
    rest->start = text.bytes;
    glyph->code = code;
    glyph->unicode = true;
    return doti_take_letter(rest, '"');
}

static bool read_char(doti_draft *draft, doti_slice rest, size_t line) {
    doti_listed_glyph glyph = {.line = line};
    if (doti_take_letter(&rest, '"') ? !take_quoted_code(&rest, &glyph)
                                     : !doti_parse_hex(doti_take_word(&rest, ','), &glyph.code))
        return DOTI_REFUSE(draft->source, line,
                           "a Char's code is one character in quotes, or hexadecimal");
    /* HGE skips these, so files have them by mistake. */
    if (!glyph.unicode && glyph.code > 0xFF && !draft->source->options->code_page)
        return true;
    double fields[FIELD_COUNT] = {0};
    size_t count = 0;
    for (; count < FIELD_COUNT && doti_take_letter(&rest, ',') && rest.start < rest.end; count++) {
        const doti_slice word = doti_take_word(&rest, ',');
        if (!doti_parse_number(word, &fields[count]))
            return DOTI_REFUSE(draft->source, line, "'%.*s' is not a number", DOTI_SHOWN(word));
        fields[count] = (double)(int64_t)fields[count];
    }
    if (count < PRE)
        return DOTI_REFUSE(draft->source, line, "a Char needs a code, x, y, width and height");
    glyph.x = fields[X];
    glyph.y = fields[Y];
    glyph.width = fields[WIDTH];
    glyph.height = fields[HEIGHT];
    glyph.left = fields[PRE];
    glyph.advance = fields[PRE] + fields[WIDTH] + fields[POST];
    return doti_draft_add_glyph(draft, &glyph);
}

static bool read_line(doti_draft *draft, doti_slice rest, size_t line) {
    const doti_slice key = doti_take_word(&rest, '=');
    if (!doti_take_letter(&rest, '='))
        return true;
    if (doti_slice_is(key, "Bitmap"))
        return doti_draft_add_page(draft, 0, doti_unquote(doti_trim(rest)), line);
    return !doti_slice_is(key, "Char") || read_char(draft, rest, line);
}

dot_font *doti_load_hge(doti_source *source) {
    doti_draft draft = {.source = source, .format = "HGE"};
    doti_lines lines = doti_lines_of(&source->file);
    bool listed = true;
    for (doti_slice line; listed && doti_take_line(&lines, &line);)
        listed = read_line(&draft, line, lines.number);
    return doti_draft_finish(&draft, listed);
}
