/* Baked fonts: .dotf files, as `dotblit bake` writes them. They are used in place, at any
 * alignment, from memory or through a reader, and need no RAM for their glyphs.
 *
 *     dot_baked_font baked;
 *     dot_baked_font_init(&baked, bytes, size);    then draw with &baked.font
 *
 * A font baked to C source needs no call at all: declare `extern const dot_font name;`. */
#ifndef DOTBLIT_BAKED_H
#define DOTBLIT_BAKED_H

#include "font.h"
#include "reader.h"

#define DOT_BAKED_MAGIC "DOTF" /* a file's first four bytes */
#define DOT_BAKED_MAX_SECTIONS 8

/* The directory of a file, parsed. Its fields are private, and are those of docs/dotf.md. */
typedef struct dot_baked_section {
    dot_glyph shape; /* of every glyph, if there are no records; its id is the first one's */
    uint32_t first_code, span, count;
    uint32_t index, entries, glyphs; /* offsets */
    uint32_t glyph_size;             /* of a bitmap or a record */
    uint8_t index_kind, flags;
} dot_baked_section;

/* What a look-up needs of a font in memory. Private likewise. */
typedef struct dot_baked_tables {
    const uint8_t *bytes;
    const dot_baked_section *sections;
    uint8_t section_count, filter_order;
    uint32_t filter, pairs, pair_count;
} dot_baked_tables;

/* It points into itself: do not copy it. */
typedef struct dot_baked_font {
    dot_font font;
    uint32_t count; /* of glyphs */
    uint32_t size;  /* of the file, which may be less than the bytes given */
    /* The rest is private. */
    dot_baked_tables tables;
    dot_baked_section sections[DOT_BAKED_MAX_SECTIONS];
    dot_reader reader;
} dot_baked_font;

/* Borrows the bytes, and checks every offset and size in them: DOT_BAD_FONT, or DOT_NEWER_FONT. */
dot_status dot_baked_font_init(dot_baked_font *font, const void *bytes, size_t size);

/* Copies the reader, and reads only the directory. All else is read, and checked, each time that
 * it is used. An atlas can cache the glyphs. */
dot_status dot_baked_font_init_reader(dot_baked_font *font, const dot_reader *reader);

/* Reads the whole file against its checksum, which finds damaged pixels too. */
dot_status dot_baked_font_verify(const dot_baked_font *font);

/* For generated C source, which names the least of these that its font needs. */
void dot_baked_find_uniform(const dot_font *font, dot_lookup *lookup,
                            const dot_baked_tables *tables);
void dot_baked_find_any(const dot_font *font, dot_lookup *lookup, const dot_baked_tables *tables);
void dot_baked_find_kerned(const dot_font *font, dot_lookup *lookup,
                           const dot_baked_tables *tables);

#endif
