/* Bakes any font, chain or effect into a file. The same input always gives the same bytes.
 *
 *     dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
 *     dot_font_save(font, "ui.dotf", &options, NULL, &error);  */
#ifndef DOTBLIT_IO_BAKE_H
#define DOTBLIT_IO_BAKE_H

#include "charset.h"
#include "raw.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DOT_BAKE_MAX_PIXELS ((size_t)256 * 1024 * 1024) /* bytes, of all glyphs together */
#define DOT_BAKE_MAX_PAIRS ((size_t)1 << 24)
#define DOT_BAKE_MAX_KERNED 16384 /* glyphs that may be in pairs, in a font that lists none */
#define DOT_BAKE_MAX_COMPRESSED_SIDE 1024 /* pixels each way, of a glyph that is compressed */
#define DOT_BAKE_MAX_PAGES 256
#define DOT_BAKE_MAX_PAGE_SIZE 8192

#define DOT_BAKE_C_START "/* Baked by dotblit" /* how generated source can be told */

/* What a bake writes. */
typedef enum dot_bake_format {
    DOT_BAKE_DOTF,
    DOT_BAKE_C,          /* a .dotf file as C source, which defines one constant dot_font */
    DOT_BAKE_BMFONT,     /* a text descriptor, with PNG pages beside it */
    DOT_BAKE_BMFONT_XML, /* the same in XML */
    DOT_BAKE_HGE,        /* Latin-1 on one page, with no kerning */
    DOT_BAKE_RAW,        /* equal 1-bit cells with no header, such as HZK16 or ASC16 */
    DOT_BAKE_BDF         /* 1-bit glyphs as text, with no kerning */
} dot_bake_format;

/* What to bake, and how. Start from dot_bake_default. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): fields lie by topic */
typedef struct dot_bake_options {
    dot_bake_format format;
    /* The characters to bake, or NULL for all that the font has. A subset also keeps what it takes
     * to draw them as the whole font does: the space, the stand-in, and their other spellings. */
    const dot_charset *chars;
    bool allow_missing;   /* otherwise a character that the font lacks fails the bake */
    dot_charset *missing; /* unless NULL, such characters are added to it */
    uint8_t depth;        /* deeper glyphs are rounded to this: 1, 2, 4, 8 or DOT_DEPTH_COLOR */
    bool fit_line;        /* heighten the line until no glyph reaches outside it */
    const char *name;     /* the C symbol or the face; NULL takes it from the path */

    int32_t page_size; /* the most pixels that a PNG page has each way */
    int32_t padding;   /* clear pixels around each glyph on a page */
    bool power_of_two; /* round the sides of pages up */

    /* A raw file's cell and order. NULL for GB2312 in squares as wide as a hanzi, or for CP437
     * if the font has no hanzi. */
    const dot_raw_layout *layout;

    /* Unless NULL, this is told now and then that `done` of a stage's `total` steps are done. */
    void (*progress)(void *context, const char *stage, size_t done, size_t total);
    /* Unless NULL, this is asked before each file is written, pages too. False fails the bake. */
    bool (*may_write)(void *context, const char *path);
    void *context;

    bool compress;    /* .dotf and C: the fewest bytes, at some cost in speed */
    bool no_stand_in; /* keep no glyph just to show missing characters */
    bool no_kerning;
    bool gbk_keys; /* .dotf and C: for text in dot_encoding_gbk_direct, which needs no table */
    /* In pixels, in place of the font's own; 0 keeps that. The baseline counts from the line's top.
     * `advance` is for every glyph that advances, unless it is full-width and `wide_advance` is
     * set. */
    int16_t line_height, baseline, advance, wide_advance;
    int16_t shift_x, shift_y; /* moves every glyph's pixels right and down */
    bool header;              /* C: declare the font in a .h file beside it */
    const char *section;      /* C: unless NULL, the linker section for the font's bytes */
} dot_bake_options;

/* Options that bake every glyph, at its own depth. Pages are at most 2048 pixels each way, with a
 * padding of 1. */
static inline dot_bake_options dot_bake_default(dot_bake_format format) {
    const dot_bake_options options = {
        format, NULL, false, NULL, DOT_DEPTH_COLOR, false, NULL,  2048,  1, false,
        NULL,   NULL, NULL,  NULL, false,           false, false, false, 0, 0,
        0,      0,    0,     0,    false,           NULL};
    return options;
}

/* What a bake held, and what it had to leave out. */

typedef struct dot_bake_report {
    size_t glyphs, pairs, pages;
    size_t missing;      /* characters that the font lacks, or the format has no place for */
    size_t clipped;      /* glyphs that lost ink to the edge of a raw cell or an HGE line */
    size_t bitmap_bytes; /* in a .dotf file or C source */
    size_t bytes;        /* of all the files; for C source, of the data that it defines */
    /* The rest of a .dotf file's bytes, less its directory. */
    size_t metrics_bytes, index_bytes, kerning_bytes;
    size_t buffer_bytes; /* of a .dotf file: its dot_baked_font_buffer_size */
    bool needs_buffer;   /* without one, a microcontroller's reader reads a model piecemeal */
    /* Compressed glyphs have rows so long that a microcontroller needs an atlas to draw them. */
    bool needs_atlas;
    /* What was lost because the format cannot hold it. */
    size_t left_out;        /* characters, when the whole font is baked */
    size_t narrow_left_out; /* half-width forms of characters that are also full-width */
    size_t thresholded;     /* glyphs that lost their greys or colours */
    bool kerning_left_out;
    /* Characters that the font lacks, and that are drawn by composing or decomposing. A build
     * without DOT_FULL_UNICODE reports them as missing. */
    size_t respelled;
    /* Some of the chosen characters run right to left, and take a build with DOT_BIDI. */
    bool right_to_left;
    dot_raw_description layout; /* of a raw file, which does not say so itself */
} dot_bake_report;

/* Stores the format that a path's ending names: .dotf, .c, .fnt, .xml, .raw or .bdf. False for any
 * other ending. */
bool dot_bake_format_of(const char *path, dot_bake_format *format);

/* Bakes the font into the file at `path`, and any pages or header beside it. It writes every file
 * or, returning false, none. `report` may be NULL. So may `options`: the format is then that of the
 * path's ending, or else DOT_BAKE_DOTF. */
bool dot_font_save(const dot_font *font, const char *path, const dot_bake_options *options,
                   dot_bake_report *report, dot_error *error);

/* Bakes the font into a .dotf file in memory, whatever options->format says, and stores its length
 * in *size. Release it with free. NULL on failure. `options` may be NULL. */
void *dot_font_bake(const dot_font *font, const dot_bake_options *options, size_t *size,
                    dot_error *error);

#ifdef __cplusplus
}
#endif

#endif
