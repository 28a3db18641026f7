#include "markup/tag.h"

#include "base/compiler.h"

#include <dotblit/encodings.h>

/* Takes the characters before the first `stop` or `]` off `rest`, and that one too, as *end. It is
 * 0 if the line or the text ends first. */
static dot_text take_tag_part(dot_text *rest, uint32_t stop, uint32_t *end) {
    dot_text part = dot_text_of(rest->bytes, 0, rest->encoding);
    for (const size_t size = rest->size; dot_text_next(rest, end) && *end != '\n';) {
        if (*end == stop || *end == ']')
            return part;
        part.size = size - rest->size;
    }
    *end = 0;
    return part;
}

static uint32_t ascii_lower(uint32_t code) {
    return code - 'A' < 26 ? code | 0x20 : code;
}

static bool spells_word(dot_text text, const char *word, bool any_case) {
    dot_text other = dot_utf8(word);
    for (uint32_t code, wanted; dot_text_next(&other, &wanted);) {
        if (!dot_text_next(&text, &code) || (any_case ? ascii_lower(code) : code) != wanted)
            return false;
    }
    return text.size == 0;
}

/* Takes the first character off a text, if it is this one. */
static bool take_sign(dot_text *text, uint32_t sign) {
    dot_text rest = *text;
    uint32_t code;
    if (!dot_text_next(&rest, &code) || code != sign)
        return false;
    *text = rest;
    return true;
}

static bool read_tag_color(dot_text value, dot_color *color) {
    uint32_t number = 0, code;
    size_t digits = 0;
    for (take_sign(&value, '#'); digits <= 8 && dot_text_next(&value, &code); digits++) {
        code = ascii_lower(code);
        if (code - '0' >= 10 && code - 'a' >= 6)
            return false;
        number = number << 4 | (code <= '9' ? code - '0' : code - 'a' + 10);
    }
    *color = digits == 6 ? number | DOT_BLACK : number >> 8 | number << 24;
    if (*color == DOT_TRANSPARENT) /* which in a span may mean the style's colour */
        *color = DOT_RGBA(255, 255, 255, 0);
    return digits == 6 || digits == 8;
}

static const dot_font *font_named(const dot_markup *markup, dot_text name) {
    for (const dot_markup_name *row = markup->names; row && row->name; row++) {
        if (row->font && spells_word(name, row->name, false))
            return row->font;
    }
    return markup->find_font ? markup->find_font(markup->context, name) : NULL;
}

static const dot_icon *icon_named(const dot_markup *markup, dot_text name) {
    for (const dot_markup_name *row = markup->names; row && row->name; row++) {
        if (row->icon && spells_word(name, row->name, false))
            return row->icon;
    }
    return markup->find_icon ? markup->find_icon(markup->context, name) : NULL;
}

static const char *read_tag_value(const dot_markup *markup, dot_text value, doti_tag *tag) {
    if (tag->kind == DOTI_TAG_FONT) {
        tag->value.font = font_named(markup, value);
        return tag->value.font ? NULL : "no font was found for the tag";
    }
    if (tag->kind == DOTI_TAG_ICON) {
        tag->value.icon = icon_named(markup, value);
        return tag->value.icon ? NULL : "no icon was found for the tag";
    }
    return read_tag_color(value, &tag->value.color) ? NULL : "a colour is RRGGBB or RRGGBBAA";
}

const char *doti_read_tag(const dot_markup *markup, dot_text *rest, doti_tag *tag) {
    static const char words[][11] = {"color", "background", "font", "u", "icon", "ruby"};
    *tag = (doti_tag){.closes = take_sign(rest, '/')};
    uint32_t end;
    const dot_text word = take_tag_part(rest, '=', &end);
    const bool has_value = end == '=';
    const dot_text after_word = *rest;
    const dot_text value = has_value ? take_tag_part(rest, ']', &end) : word;
    if (!end)
        return "the tag has no ]; write [[ for a bracket";
    size_t kind = 0;
    while (kind < DOTI_COUNT(words) && !spells_word(word, words[kind], true))
        kind++;
    if (kind == DOTI_COUNT(words))
        return "the tag is unknown; write [[ for a bracket";
    tag->kind = (doti_tag_kind)kind;
    if (tag->closes || tag->kind == DOTI_TAG_UNDERLINE)
        return has_value ? "the tag takes no value" : NULL;
    if (has_value && tag->kind == DOTI_TAG_RUBY) {
        *rest = after_word;
        return NULL;
    }
    return has_value && value.size > 0 ? read_tag_value(markup, value, tag)
                                       : "the tag needs = and a value";
}
