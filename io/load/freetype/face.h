/* A face that FreeType has opened, and the steps of setting one up. load.c takes them in order. */
#ifndef DOTI_IO_LOAD_FACE_H
#define DOTI_IO_LOAD_FACE_H

#include "io/list.h"
#include "io/load/loader.h"

#include <ft2build.h>
#include FT_FREETYPE_H

/* A character, and its glyph's index in the face. */
typedef struct doti_face_code {
    uint32_t code, index;
} doti_face_code;

/* Each has a library of its own, so that threads may use different ones at once. */
typedef struct doti_face {
    FT_Library library;
    FT_Face face;
    doti_buffer file;
    dot_charset *allowed; /* NULL, or the only characters to offer */

    /* Where the chosen character map is not Unicode: its doti_face_codes, in Unicode's order. */
    doti_list codes;
    char code_page[48]; /* for the description */

    bool outlines;    /* otherwise it has only bitmaps, and one size of them, a strike, is chosen */
    double px;        /* as asked for, or by default */
    double native_px; /* of outlines that are drawn on a pixel grid; 0 for others */
    bool on_grid;     /* `px` is a multiple of that */
    int32_t line_height, baseline;
} doti_face;

/* face.c */

void doti_face_free(void *face);

/* Opens another face of the file in place of any that is open. `index` is as FreeType counts. */
FT_Error doti_face_open(doti_face *face, long index);

static inline dot_status doti_face_status(FT_Error fault) {
    return !fault                                         ? DOT_OK
           : FT_ERROR_BASE(fault) == FT_Err_Out_Of_Memory ? DOT_NO_MEMORY
                                                          : DOT_BAD_FONT;
}

/* "cannot ACTION: " and FreeType's reason. Always false. */
bool doti_fail_face(const doti_source *source, const char *action, FT_Error fault);

/* A copy of a TrueType table, which is empty if the face has none. False if there is no memory. */
bool doti_face_table(FT_Face face, FT_ULong tag, doti_buffer *table);
bool doti_face_has_table(FT_Face face, FT_ULong tag);

/* A table's numbers are big-endian. Those past its end read as 0. */
static inline uint32_t doti_table_16(const doti_buffer *table, size_t at) {
    return at < table->size && table->size - at >= 2
               ? (uint32_t)table->bytes[at] << 8 | table->bytes[at + 1]
               : 0;
}

static inline uint32_t doti_table_32(const doti_buffer *table, size_t at) {
    return doti_table_16(table, at) << 16 | doti_table_16(table, at + 2);
}

/* choose.c */

#define DOTI_FACE_NAME_SIZE sizeof((dot_font_info *)0)->name

void doti_face_name(FT_Face face, char name[DOTI_FACE_NAME_SIZE]);

/* Opens the face or the instance that `name` gives, or with NULL the usual one. Among the sizes of
 * a Windows font, that is the nearest to face->px. */
bool doti_face_choose(doti_face *face, const doti_source *source, const char *name);

/* As dot_font_list_faces. */
bool doti_list_faces(doti_buffer file, dot_face_visitor *visit, void *context);

/* charmap.c */

/* Chooses the character map, and for a TrueType face fills `codes` if need be. */
bool doti_face_choose_charmap(doti_face *face, const doti_source *source);

/* The index of a character's glyph in a TrueType face, or 0. */
uint32_t doti_face_index(const doti_face *face, uint32_t code);

/* Whether it is right for a character to have no ink. */
bool doti_code_is_blank(uint32_t code);

/* size.c */

/* Sets the size to face->px, or to a default if that is 0, and measures the line. */
bool doti_face_set_size(doti_face *face, const doti_source *source);

/* The line and the bounds of a face whose size is set, but not the depth or the kerning. */
dot_font_metrics doti_face_metrics(const doti_face *face);

/* pixel_grid.c */

/* The pixels to the em at which the outlines are whole pixels, or 0 if this is no pixel font. */
double doti_native_px(FT_Face face);

/* Moves a pixel font's outline, at a multiple of that size, exactly onto the pixels. */
void doti_snap_to_pixels(FT_Outline *outline);

/* bitmap.c */

/* A bitmap's depth as a glyph's, or 0 if it has no such form. */
uint8_t doti_bitmap_depth(const FT_Bitmap *bitmap);

/* Fills a glyph's bits from the bitmap's rows, from `first_row`. It has that many, and as wide. */
void doti_bitmap_copy(const FT_Bitmap *bitmap, size_t first_row, const dot_glyph *glyph,
                      uint8_t *bits);

/* strike.c */

/* Reads every glyph of a bitmap face's chosen strike into a page font. */
dot_font *doti_load_strike(doti_source *source, const doti_face *face);

/* outline.c */

/* A font that loads each glyph when it is first found, and renders it into a room that holds it
 * all. It takes the face, also on failure. */
dot_font *doti_outline_font(doti_face *face, bool mono, dot_error *error);

/* A cache for such a font, which has not been used yet. As dot_cached_font_new. */
dot_font *doti_outline_cache_new(dot_font *font, dot_atlas *atlas, dot_error *error);

/* Whether such a font has GPOS kerning that this build, without HarfBuzz, cannot apply. */
bool doti_outline_lacks_gpos(const dot_font *font);

#endif
