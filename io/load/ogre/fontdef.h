/* What one block of an Ogre script says, with all that it inherits. */
#ifndef DOTI_IO_LOAD_FONTDEF_H
#define DOTI_IO_LOAD_FONTDEF_H

#include "io/load/ogre/script.h"

typedef struct doti_script {
    doti_source *source;
    doti_list fonts;
} doti_script;

typedef struct doti_fontdef_glyph {
    double code, edges[4]; /* left, top, right and bottom, from 0 to 1 */
    bool unicode;
    size_t line;
} doti_fontdef_glyph;

typedef struct doti_fontdef {
    doti_slice file;
    size_t file_line;
    double size, resolution;
    bool is_image;
    doti_list glyphs; /* doti_fontdef_glyph */
    doti_list ranges; /* dot_range */
    const doti_script_font *merged[DOT_MAX_MERGED_FONTS];
    size_t merged_count;
} doti_fontdef;

/* The block of that name, or NULL with a message at `line` that lists those there are. */
const doti_script_font *doti_script_find(const doti_script *script, doti_slice name, size_t line);

/* False, with the error set, on failure. Free the definition either way. */
bool doti_fontdef_read(doti_fontdef *definition, const doti_script *script,
                       const doti_script_font *font);
void doti_fontdef_free(doti_fontdef *definition);

bool doti_fail_merges(const doti_script *script, size_t line);

#endif
