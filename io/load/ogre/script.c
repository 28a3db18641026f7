#include "io/load/ogre/script.h"

#include "base/compiler.h"

static bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

static char peek(const doti_lexer *lexer) {
    return (char)(lexer->rest.start < lexer->rest.end ? *lexer->rest.start : '\n');
}

/* The file has a NUL after its end, so looking one ahead is safe. */
static void advance(doti_lexer *lexer) {
    const char *at = lexer->rest.start++;
    lexer->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
}

/* Skips blanks and comments, and line ends too if `across`. */
static void skip_space(doti_lexer *lexer, bool across) {
    doti_slice *rest = &lexer->rest;
    while (rest->start < rest->end && (across || !is_line_end(peek(lexer)))) {
        if (doti_slice_starts(*rest, "//")) {
            while (!is_line_end(peek(lexer)))
                advance(lexer);
        } else if (doti_slice_starts(*rest, "/*")) {
            rest->start += 2;
            while (rest->start < rest->end && !doti_slice_starts(*rest, "*/"))
                advance(lexer);
            rest->start += rest->start < rest->end ? 2 : 0;
        } else if (doti_is_blank(peek(lexer))) {
            advance(lexer);
        } else {
            return;
        }
    }
}

/* With its quotes. */
static bool take_token(doti_lexer *lexer, doti_slice *token) {
    skip_space(lexer, false);
    doti_slice *rest = &lexer->rest;
    token->start = rest->start;
    if (peek(lexer) == '"') {
        do
            advance(lexer);
        while (!is_line_end(peek(lexer)) && peek(lexer) != '"');
        rest->start += peek(lexer) == '"';
    } else {
        while (!doti_is_blank(peek(lexer)) && peek(lexer) != '{' && peek(lexer) != '}' &&
               !doti_slice_starts(*rest, "//") && !doti_slice_starts(*rest, "/*"))
            rest->start++;
    }
    token->end = rest->start;
    return token->start < token->end;
}

bool doti_script_word(doti_lexer *lexer, doti_slice *word) {
    const bool taken = take_token(lexer, word);
    *word = doti_unquote(*word);
    return taken;
}

/* Stops after the word `stop`, if there is one. */
static doti_slice take_words(doti_lexer *lexer, const char *stop) {
    doti_slice all = {lexer->rest.start, lexer->rest.start};
    for (doti_slice token; take_token(lexer, &token) && !doti_slice_is(token, stop);)
        all = (doti_slice){all.start == all.end ? token.start : all.start, token.end};
    return doti_unquote(all);
}

doti_slice doti_script_words(doti_lexer *lexer) {
    return take_words(lexer, "");
}

doti_slice doti_script_glyph(doti_lexer *lexer) {
    while (doti_is_blank(peek(lexer)) && !is_line_end(peek(lexer)))
        advance(lexer);
    doti_slice word = {lexer->rest.start, lexer->rest.start};
    if (doti_slice_starts(lexer->rest, "\" \""))
        lexer->rest.start += 3;
    while (!doti_is_blank(peek(lexer)))
        advance(lexer);
    word.end = lexer->rest.start;
    return doti_slice_size(word) > 2 ? doti_unquote(word) : word;
}

bool doti_script_attribute(doti_lexer *lexer, doti_slice *name) {
    skip_space(lexer, true);
    return doti_script_word(lexer, name);
}

static bool take_keyword(doti_lexer *lexer, const char *keyword) {
    doti_lexer ahead = *lexer;
    doti_slice token;
    if (!take_token(&ahead, &token) || !doti_slice_is(token, keyword))
        return false;
    /* Alone, it is an old font's name. */
    const doti_lexer after = ahead;
    if (!take_token(&ahead, &token))
        return false;
    *lexer = after;
    return true;
}

/* Reads `[abstract] [font] NAME [: PARENT] {`. At the end of the script, the name is empty. */
static bool take_heading(doti_lexer *lexer, doti_script_font *font) {
    for (skip_space(lexer, true); take_keyword(lexer, "import"); skip_space(lexer, true))
        doti_script_words(lexer);
    font->line = lexer->line;
    font->abstract = take_keyword(lexer, "abstract");
    take_keyword(lexer, "font");
    font->name = take_words(lexer, ":");
    font->parent = doti_script_words(lexer);
    skip_space(lexer, true);
    const bool opened = font->name.start < font->name.end && doti_take_letter(&lexer->rest, '{');
    font->body = *lexer;
    return opened;
}

static doti_lexer lexer_of(const doti_buffer *file) {
    return (doti_lexer){doti_lines_of(file).rest, 1};
}

bool doti_is_script(const doti_buffer *file) {
    static const char *const attributes[] = {"type",
                                             "source",
                                             "size",
                                             "resolution",
                                             "glyph",
                                             "code_points",
                                             "antialias_colour",
                                             "character_spacer",
                                             "merge_fonts"};
    doti_lexer lexer = lexer_of(file);
    doti_script_font font;
    if (!take_heading(&lexer, &font))
        return false;
    for (doti_slice name; doti_script_attribute(&lexer, &name); doti_script_words(&lexer))
        for (size_t i = 0; i < DOTI_COUNT(attributes); i++)
            if (doti_slice_is(name, attributes[i]))
                return true;
    return false;
}

bool doti_script_index(const doti_source *source, doti_list *fonts) {
    doti_lexer lexer = lexer_of(&source->file);
    doti_script_font font;
    while (take_heading(&lexer, &font)) {
        for (doti_slice name; doti_script_attribute(&lexer, &name); doti_script_words(&lexer))
            if (doti_slice_is(name, "glyph"))
                doti_script_glyph(&lexer);
        if (!doti_take_letter(&lexer.rest, '}'))
            return DOTI_REFUSE(source, font.line, "the font '%.*s' has no closing '}'",
                               DOTI_SHOWN(font.name));
        if (fonts->count == DOT_MAX_SCRIPT_FONTS)
            return doti_fail(source->error, DOT_TOO_LARGE, (doti_where){source->path, font.line},
                             "a script may hold at most %d fonts", DOT_MAX_SCRIPT_FONTS);
        doti_script_font *added = doti_list_add(fonts, 1, sizeof font, source->error);
        if (!added)
            return false;
        *added = font;
    }
    return (font.name.start == font.name.end && lexer.rest.start == lexer.rest.end) ||
           DOTI_REFUSE(source, font.line, "expected a font's name and then '{'");
}
