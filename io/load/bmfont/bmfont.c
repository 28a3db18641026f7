#include "io/load/bmfont/bmfont.h"

#include "base/compiler.h"

struct doti_bmfont_tag {
    const char *name;
    bool (*apply)(doti_bmfont *font, const double *numbers);
    /* In the order that files have them. Bit i of the masks stands for keys[i]. */
    const char *keys[DOTI_BMFONT_MAX_KEYS];
    unsigned strings, required;
};

static bool is_given(doti_slice value) {
    return value.start != value.end;
}

static bool is_true(doti_slice value) {
    return doti_slice_is(value, "1") || doti_slice_is(value, "true");
}

static bool has_value(doti_slice value, double wanted) {
    double number;
    return doti_parse_number(value, &number) && number == wanted;
}

static bool apply_info(doti_bmfont *font, const double *numbers) {
    (void)numbers;
    doti_draft *draft = &font->draft;
    doti_slice_copy(font->values[0], draft->name, sizeof draft->name);
    if (!is_true(font->values[2]))
        doti_slice_copy(font->values[1], draft->charset, sizeof draft->charset);
    font->no_outline = has_value(font->values[3], 0);
    return true;
}

static bool apply_common(doti_bmfont *font, const double *numbers) {
    doti_draft *draft = &font->draft;
    const int32_t limit = DOT_MAX_GLYPH_SIZE;
    if (!doti_draft_check(draft, font->line, "lineHeight", numbers[0], 0, limit) ||
        !doti_draft_check(draft, font->line, "base", numbers[1], -limit, 2 * limit))
        return false;
    draft->line_height = (int32_t)numbers[0];
    draft->baseline = (int32_t)numbers[1];
    draft->has_baseline = is_given(font->values[1]);
    font->packed = is_true(font->values[2]);
    font->encodes_alpha = has_value(font->values[3], DOTI_BMFONT_ENCODED);
    font->encodes_red = has_value(font->values[4], DOTI_BMFONT_ENCODED);
    return true;
}

static bool apply_page(doti_bmfont *font, const double *numbers) {
    return !is_given(font->values[1]) ||
           doti_draft_add_page(&font->draft, numbers[0], font->values[1], font->line);
}

static bool apply_char(doti_bmfont *font, const double *numbers) {
    const doti_listed_glyph glyph = {.code = numbers[0],
                                     .x = numbers[1],
                                     .y = numbers[2],
                                     .width = numbers[3],
                                     .height = numbers[4],
                                     .left = numbers[5],
                                     .top = numbers[6],
                                     .advance = numbers[7],
                                     .page = numbers[8],
                                     .channel = doti_bmfont_channel(numbers[9]),
                                     .line = font->line};
    return doti_draft_add_glyph(&font->draft, &glyph);
}

static bool apply_kerning(doti_bmfont *font, const double *numbers) {
    return doti_draft_add_pair(&font->draft, numbers[0], numbers[1], numbers[2], font->line);
}

static bool refuse_distance_field(doti_bmfont *font, const double *numbers) {
    (void)numbers;
    return doti_slice_is(font->values[0], "none") ||
           DOTI_REFUSE(font->draft.source, font->line,
                       "distance-field fonts are not supported: export plain glyphs");
}

static const struct doti_bmfont_tag tags[] = {
    {"char",
     apply_char,
     {"id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl"},
     0,
     1 << 0 | 1 << 7},
    {"kerning", apply_kerning, {"first", "second", "amount"}, 0, 7},
    {"page", apply_page, {"id", "file"}, 1 << 1, 0},
    {"common", apply_common, {"lineHeight", "base", "packed", "alphaChnl", "redChnl"}, 7 << 2, 0},
    {"info", apply_info, {"face", "charset", "unicode", "outline"}, 15, 0},
    {"distanceField", refuse_distance_field, {"fieldType"}, 1, 0},
    {"sdf", refuse_distance_field, {"fieldType"}, 1, 0},
};

static const struct doti_bmfont_tag *tag_named(doti_slice name) {
    for (size_t i = 0; i < DOTI_COUNT(tags); i++)
        if (doti_slice_is(name, tags[i].name))
            return &tags[i];
    return NULL;
}

bool doti_bmfont_is_tag(doti_slice name) {
    return tag_named(name) || doti_slice_is(name, "chars");
}

void doti_bmfont_begin(doti_bmfont *font, doti_slice name, size_t line) {
    font->tag = tag_named(name);
    font->line = line;
    font->next_key = 0;
    for (size_t i = 0; i < DOTI_BMFONT_MAX_KEYS; i++)
        font->values[i] = (doti_slice){name.start, name.start};
}

size_t doti_bmfont_key(doti_bmfont *font, doti_slice key) {
    for (size_t tried = 0; font->tag && tried < DOTI_BMFONT_MAX_KEYS; tried++) {
        const size_t i = (font->next_key + tried) % DOTI_BMFONT_MAX_KEYS;
        if (font->tag->keys[i] && doti_slice_is(key, font->tag->keys[i])) {
            font->next_key = i + 1;
            return i;
        }
    }
    return DOTI_BMFONT_MAX_KEYS;
}

void doti_bmfont_attribute(doti_bmfont *font, doti_slice key, doti_slice value) {
    const size_t place = doti_bmfont_key(font, key);
    if (place < DOTI_BMFONT_MAX_KEYS)
        font->values[place] = doti_trim(value);
}

bool doti_bmfont_end(doti_bmfont *font) {
    const struct doti_bmfont_tag *tag = font->tag;
    if (!tag)
        return true;
    double numbers[DOTI_BMFONT_MAX_KEYS] = {0};
    for (size_t i = 0; i < DOTI_BMFONT_MAX_KEYS; i++) {
        const doti_slice value = font->values[i];
        if (!is_given(value) && tag->required >> i & 1)
            return DOTI_REFUSE(font->draft.source, font->line, "this %s has no %s", tag->name,
                               tag->keys[i]);
        if (is_given(value) && !(tag->strings >> i & 1) && !doti_parse_number(value, &numbers[i]))
            return DOTI_REFUSE(font->draft.source, font->line, "%s is '%.*s', not a number",
                               tag->keys[i], DOTI_SHOWN(value));
    }
    return tag->apply(font, numbers);
}

/* With no outline, BMFont writes plain coverage whatever the channels are set to hold. */
static doti_outlines outlines_of(const doti_bmfont *font) {
    if (font->no_outline)
        return DOTI_NOT_ENCODED;
    if (font->encodes_alpha)
        return font->packed ? DOTI_ENCODED_IN_CHANNELS : DOTI_ENCODED_IN_ALPHA;
    return font->encodes_red && !font->packed ? DOTI_ENCODED_IN_COLOR : DOTI_NOT_ENCODED;
}

dot_font *doti_bmfont_finish(doti_bmfont *font, bool listed) {
    font->draft.outlines = outlines_of(font);
    doti_draft_glyph *glyphs = font->draft.glyphs.items;
    for (size_t i = 0; !font->packed && i < font->draft.glyphs.count; i++)
        glyphs[i].record.channel = 0;
    return doti_draft_finish(&font->draft, listed);
}

bool doti_is_bmfont_xml(const doti_buffer *file) {
    const doti_slice line = doti_first_line(file);
    return doti_slice_starts(line, "<?xml") || doti_slice_starts(line, "<!") ||
           doti_slice_starts(line, "<font");
}
