/* The syntax of Ogre's .fontdef scripts, old and new at once: named blocks of attribute lines. */
#ifndef DOTI_IO_LOAD_SCRIPT_H
#define DOTI_IO_LOAD_SCRIPT_H

#include "io/list.h"
#include "io/load/loader.h"
#include "io/slice.h"

typedef struct doti_lexer {
    doti_slice rest;
    size_t line;
} doti_lexer;

typedef struct doti_script_font {
    doti_slice name, parent; /* `parent` is empty unless it inherits */
    size_t line;
    doti_lexer body; /* past the opening brace */
    bool abstract;
} doti_script_font;

/* Lists the blocks, as doti_script_font. The caller frees the list's items either way. */
bool doti_script_index(const doti_source *source, doti_list *fonts);

/* Takes the name of a block's next attribute. False at its end. */
bool doti_script_attribute(doti_lexer *lexer, doti_slice *name);

/* Takes the attribute's next word, without any quotes. False at its end. */
bool doti_script_word(doti_lexer *lexer, doti_slice *word);

/* Takes all its remaining words as one, since the old dialect has no quotes. */
doti_slice doti_script_words(doti_lexer *lexer);

/* Takes the word after `glyph`, which may be a brace, a quote or a slash. */
doti_slice doti_script_glyph(doti_lexer *lexer);

#endif
