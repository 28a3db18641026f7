/* A loader turns the bytes of one kind of file into a font. kinds.c has the table of them. */
#ifndef DOTI_IO_LOAD_LOADER_H
#define DOTI_IO_LOAD_LOADER_H

#include "io/error.h"
#include "io/file.h"
#include "io/owner.h"

#include <stdlib.h>

typedef struct doti_source {
    const char *path;
    doti_buffer file;                /* freed after loading, unless a font keeps it */
    const dot_load_options *options; /* never NULL */
    dot_error *error;                /* never NULL */
    bool on_disk;                    /* so are the files that it refers to */
} doti_source;

/* Unpacks gzip, and makes UTF-8 of UTF-16 text unless the options give a raw layout. Other bytes
 * stay as they are. */
bool doti_source_unwrap(doti_source *source);

/* Leaves the file's bytes to a font from doti_font_new, and returns them. */
static inline uint8_t *doti_source_keep(doti_source *source, void *font) {
    uint8_t *bytes = source->file.bytes;
    doti_font_own(font, bytes, free);
    source->file.bytes = NULL;
    return bytes;
}

/* Fails with DOT_BAD_FONT, at a line of the source or at 0 for none. Always false. */
#define DOTI_REFUSE(source, line, ...)                                                             \
    doti_fail((source)->error, DOT_BAD_FONT, (doti_where){(source)->path, line}, __VA_ARGS__)

/* For the kinds that have no signature. */
bool doti_is_bmfont_text(const doti_buffer *file);
bool doti_is_bmfont_xml(const doti_buffer *file);
bool doti_is_hge(const doti_buffer *file);
bool doti_is_script(const doti_buffer *file);
bool doti_is_hex(const doti_buffer *file);
bool doti_is_baked_c(const doti_buffer *file);
bool doti_is_gfx(const doti_buffer *file);
bool doti_is_tga_sheet(const doti_source *source);

/* Each returns a finished font with a description, or NULL with the error set. */
dot_font *doti_load_dotf(doti_source *source);
dot_font *doti_load_bmfont_text(doti_source *source);
dot_font *doti_load_bmfont_xml(doti_source *source);
dot_font *doti_load_bmfont_binary(doti_source *source);
dot_font *doti_load_bmfont_json(doti_source *source);
dot_font *doti_load_psf1(doti_source *source);
dot_font *doti_load_psf2(doti_source *source);
dot_font *doti_load_fontx(doti_source *source);
dot_font *doti_load_hex(doti_source *source);
dot_font *doti_load_gfx(doti_source *source);
dot_font *doti_load_baked_c(doti_source *source);
dot_font *doti_load_hge(doti_source *source);
dot_font *doti_load_ogre(doti_source *source);
dot_font *doti_load_sheet(doti_source *source);
dot_font *doti_load_freetype(doti_source *source);

/* For options->layout, and for any file that is of no other kind: so where it detects no layout,
 * it fails with DOT_UNKNOWN_LAYOUT and says that the file is not recognised. */
dot_font *doti_load_raw(doti_source *source);

#endif
