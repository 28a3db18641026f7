#include "io/load/ogre/fontdef.h"

#include <math.h>
#include <stdio.h>

const doti_script_font *doti_script_find(const doti_script *script, doti_slice name, size_t line) {
    const doti_script_font *fonts = script->fonts.items, *in_other_case = NULL;
    const size_t size = doti_slice_size(name);
    char wanted[256], names[400] = "";
    doti_slice_copy(name, wanted, sizeof wanted);
    for (const doti_script_font *font = fonts; font < fonts + script->fonts.count; font++) {
        if (doti_slice_size(font->name) == size && memcmp(font->name.start, name.start, size) == 0)
            return font;
        if (!in_other_case && doti_slice_is(font->name, wanted))
            in_other_case = font;
    }
    if (in_other_case)
        return in_other_case;
    for (size_t i = 0, used = 0; i < script->fonts.count && used < sizeof names; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%.*s", i ? ", " : "",
                                 DOTI_SHOWN(fonts[i].name));
    DOTI_REFUSE(script->source, line, "there is no font '%s'; the script has %s", wanted, names);
    return NULL;
}

bool doti_fail_merges(const doti_script *script, size_t line) {
    return doti_fail(script->source->error, DOT_TOO_LARGE, (doti_where){script->source->path, line},
                     "a font may merge at most %d others", DOT_MAX_MERGED_FONTS);
}

typedef struct block_reader {
    const doti_script *script;
    doti_fontdef *definition;
    doti_lexer lexer;
} block_reader;

static bool parse_number(const block_reader *reader, doti_slice word, double *number) {
    return (doti_parse_number(word, number) && *number > -1) ||
           DOTI_REFUSE(reader->script->source, reader->lexer.line,
                       "'%.*s' is not a number of 0 or more", DOTI_SHOWN(word));
}

/* `u` and a decimal code, one character in UTF-8, or else the first byte. */
static void parse_glyph_code(doti_slice word, doti_fontdef_glyph *glyph) {
    dot_text text = dot_text_of(word.start, doti_slice_size(word), &dot_encoding_utf8);
    uint32_t code;
    if (*word.start == 'u' &&
        doti_parse_number((doti_slice){word.start + 1, word.end}, &glyph->code))
        return;
    glyph->unicode = dot_text_next(&text, &code) && code != DOT_CODE_INVALID;
    glyph->code = glyph->unicode ? code : (uint8_t)*word.start;
}

static bool read_glyph(block_reader *reader) {
    doti_fontdef_glyph glyph = {.line = reader->lexer.line};
    const doti_slice name = doti_script_glyph(&reader->lexer);
    for (size_t i = 0; i < 4; i++) {
        doti_slice word;
        /* Ogre skips a short line, which is what exporters write for the space. */
        if (!doti_script_word(&reader->lexer, &word))
            return true;
        if (!parse_number(reader, word, &glyph.edges[i]))
            return false;
    }
    parse_glyph_code(name, &glyph);
    doti_fontdef_glyph *added =
        doti_list_add(&reader->definition->glyphs, 1, sizeof glyph, reader->script->source->error);
    if (added)
        *added = glyph;
    return added;
}

static bool read_ranges(block_reader *reader) {
    for (doti_slice word; doti_script_word(&reader->lexer, &word);) {
        const char *dash = memchr(word.start, '-', doti_slice_size(word));
        double first, last;
        if (!parse_number(reader, (doti_slice){word.start, dash ? dash : word.end}, &first) ||
            !parse_number(reader, (doti_slice){dash ? dash + 1 : word.start, word.end}, &last))
            return false;
        dot_range *added = doti_list_add(&reader->definition->ranges, 1, sizeof *added,
                                         reader->script->source->error);
        if (!added)
            return false;
        *added = (dot_range){(uint32_t)fmin(first, DOT_CODE_FALLBACK),
                             (uint32_t)fmin(last, DOT_CODE_FALLBACK - 1)};
    }
    return true;
}

static bool read_merges(block_reader *reader) {
    doti_fontdef *definition = reader->definition;
    for (doti_slice word; doti_script_word(&reader->lexer, &word);) {
        if (definition->merged_count == DOT_MAX_MERGED_FONTS)
            return doti_fail_merges(reader->script, reader->lexer.line);
        const doti_script_font *font = doti_script_find(reader->script, word, reader->lexer.line);
        if (!font)
            return false;
        definition->merged[definition->merged_count++] = font;
    }
    return true;
}

static bool read_attribute(block_reader *reader, doti_slice name) {
    doti_fontdef *definition = reader->definition;
    if (doti_slice_is(name, "glyph"))
        return read_glyph(reader);
    if (doti_slice_is(name, "code_points"))
        return read_ranges(reader);
    if (doti_slice_is(name, "merge_fonts") || doti_slice_is(name, "merge_font"))
        return read_merges(reader);
    const doti_slice value = doti_script_words(&reader->lexer);
    if (doti_slice_is(name, "size"))
        return parse_number(reader, value, &definition->size);
    if (doti_slice_is(name, "resolution"))
        return parse_number(reader, value, &definition->resolution);
    if (doti_slice_is(name, "type"))
        definition->is_image = !doti_slice_is(value, "truetype");
    if (doti_slice_is(name, "source")) {
        definition->file = value;
        definition->file_line = reader->lexer.line;
    }
    return true;
}

bool doti_fontdef_read(doti_fontdef *definition, const doti_script *script,
                       const doti_script_font *font) {
    *definition = (doti_fontdef){0};
    const doti_script_font *lineage[DOT_MAX_MERGED_FONTS + 1] = {font};
    size_t count = 1;
    for (const doti_script_font *child = font; child->parent.start < child->parent.end;) {
        if (count > DOT_MAX_MERGED_FONTS)
            return DOTI_REFUSE(script->source, font->line,
                               "the font inherits in a cycle, or from more than %d others",
                               DOT_MAX_MERGED_FONTS);
        if (!(child = lineage[count++] = doti_script_find(script, child->parent, child->line)))
            return false;
    }
    while (count--) {
        block_reader reader = {script, definition, lineage[count]->body};
        for (doti_slice name; doti_script_attribute(&reader.lexer, &name);
             doti_script_words(&reader.lexer))
            if (!read_attribute(&reader, name))
                return false;
    }
    return definition->file.start != definition->file.end ||
           DOTI_REFUSE(script->source, font->line, "the font '%.*s' has no source",
                       DOTI_SHOWN(font->name));
}

void doti_fontdef_free(doti_fontdef *definition) {
    free(definition->glyphs.items);
    free(definition->ranges.items);
}
