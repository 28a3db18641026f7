/* Fonts from files, told apart by their content: BMFont, HGE, Ogre scripts, image sheets and
 * strips, TrueType, OpenType, BDF, PCF, Windows FON, PSF, FONTX2, Unifont hex, Adafruit GFX
 * headers, raw dot-matrix files, and baked fonts as .dotf or C. Any thread may load, and threads
 * may share every font that dotblit-io returns. */
#ifndef DOTBLIT_IO_LOAD_H
#define DOTBLIT_IO_LOAD_H

#include "../atlas.h"
#include "../raw.h"
#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DOT_DEFAULT_FONT_PX 16
#define DOT_MAX_FONT_PX 2048
#define DOT_MAX_FONT_FILE ((size_t)256 * 1024 * 1024)   /* bytes, also once unpacked */
#define DOT_MAX_JSON_FILE ((size_t)32 * 1024 * 1024)    /* bytes */
#define DOT_MAX_FONT_BITS ((size_t)512 * 1024 * 1024)   /* bytes of glyphs cut from pages */
#define DOT_MAX_FONT_PIXELS ((size_t)512 * 1024 * 1024) /* in all of a font's pages */
#define DOT_MAX_FONT_PAGES 1024
#define DOT_MAX_PAGE_COVER 8 /* how many times over different rectangles may cover a large page */
#define DOT_MAX_FONT_GLYPHS 0x110001
#define DOT_MAX_FONT_PAIRS 4000000
#define DOT_MAX_C_MACROS 1024   /* that a font in C defines */
#define DOT_MAX_C_OBJECTS 65536 /* its arrays and structs */
#define DOT_MAX_SCRIPT_FONTS 4096
#define DOT_MAX_MERGED_FONTS 16 /* in one font of a script, however deeply; and ancestors */

/* How to read an image of character cells. If frames in the colour of its top-left pixel separate
 * them, it is a strip, whose cells may differ in width and start at the space. Otherwise it is a
 * sheet of equal cells. All zero is CP437, in 16 by 16 cells. */
typedef struct dot_sheet {
    /* The cells' characters in UTF-8, or NULL. In a strip or with a `grid`, they are a plain list.
     * Otherwise each line is a row, or, on one line, a space starts the next row: "01234 56789". */
    const char *chars;
    dot_size grid;   /* columns and rows */
    dot_size cell;   /* in pixels, if the cells do not fill the image */
    dot_size gap;    /* added to the advance and the line height */
    bool by_columns; /* the characters run down, then across */
} dot_sheet;

/* Stands in for the file system, as for a game's archive. */
typedef struct dot_files {
    /* The file's bytes, which must last until the next call, or NULL if there is no such file.
     * Paths have forward slashes, and start from the folder in the font's own path. */
    const void *(*read)(void *context, const char *path, size_t *size);
    void *context;
    /* NULL, or told of each file on disk that the font is made from, as for watching them. */
    void (*opened)(void *context, const char *path);
} dot_files;

/* How to load a font. The defaults are all zero. An option that does not concern a kind of file is
 * ignored. */
typedef struct dot_load_options {
    /* A font of a script or a C file, a face of a collection by its name or number, or a named
     * instance of a variable font. Default: the first. */
    const char *name;
    /* The size: pixels to the em for outlines, or the nearest size that a bitmap font has. Default:
     * the script's own size, a pixel font's native one, or DOT_DEFAULT_FONT_PX. */
    int32_t px;
    bool mono; /* outlines are drawn in 1 bit, not anti-aliased */
    /* What the file's codes, or the places of its glyphs, mean, whatever it says: "unicode", a
     * Windows charset such as "RUSSIAN", or a name that iconv knows, such as "CP1251". */
    const char *code_page;
    bool keyed; /* pixels of the colour `key` are transparent */
    dot_color key;
    dot_sheet sheet;
    const dot_raw_layout *layout; /* takes the file as a raw font of this layout */
    dot_atlas *atlas;             /* borrowed, for outlines. Default: a cache of its own */
    dot_files files;
} dot_load_options;

/* Loads the font file at `path`; free it with dot_font_free. `options` may be NULL. Where there is
 * no such file, "PATH#NAME" gives options->name. NULL if the file cannot be read, is damaged or of
 * no known kind, or is past a limit above. */
dot_font *dot_font_load(const char *path, const dot_load_options *options, dot_error *error);

/* The same from `size` bytes in memory, of which it copies what it needs. Files that they refer to
 * come only from options->files. `path`, which may be NULL, gives the folder of those, and the name
 * in messages. */
dot_font *dot_font_load_memory(const void *bytes, size_t size, const char *path,
                               const dot_load_options *options, dot_error *error);

/* Loads an installed family, such as "DejaVu Sans", "DejaVu Sans:bold" or "monospace". NULL if it
 * is not installed: another face never takes its place. A build without Fontconfig always fails. */
dot_font *dot_font_load_family(const char *family, const dot_load_options *options,
                               dot_error *error);

/* Allocates a fallback chain (see dot_chain), for dot_font_free. Copies the array of `count` fonts,
 * and borrows the fonts. NULL if there is none, one is NULL, or memory runs out. */
dot_font *dot_chain_new(const dot_font *const *fonts, size_t count, dot_error *error);

/* Frees any font that dotblit-io has made. NULL is ignored. */
void dot_font_free(dot_font *font);

/* A description of a loaded font. All its text is safe to print on a terminal. */
typedef struct dot_font_info {
    const char *format; /* such as "BMFont text" */
    char name[128];     /* of the face; may be empty */
    char detail[128];   /* such as the size, layout or code page; may be empty */
} dot_font_info;

/* What a font was loaded from; NULL for one that was not loaded. */
const dot_font_info *dot_font_describe(const dot_font *font);

/* Consecutive code points. */
typedef struct dot_range {
    uint32_t first, last; /* both included */
} dot_range;

/* Stores the first range of code points, at or after `from`, that a font of any kind has. False if
 * there is none.
 *
 *     dot_range range;
 *     for (uint32_t from = 0; dot_font_coverage(font, from, &range); from = range.last + 1) ... */
bool dot_font_coverage(const dot_font *font, uint32_t from, dot_range *range);

#ifdef __cplusplus
}
#endif

#endif
