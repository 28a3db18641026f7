/* Baked fonts: .dotf files, as `dotblit bake` writes them. They are used in place, at any
 * alignment, from memory or through a reader, and need no RAM for their glyphs.
 *
 *     dot_baked_font baked;
 *     dot_baked_font_init(&baked, bytes, size);    then draw with &baked.font
 *
 * A font baked to C source needs no call at all: declare `extern const dot_font name;`. */
#ifndef DOTBLIT_BAKED_H
#define DOTBLIT_BAKED_H

#include "config.h"
#include "custom_font.h"
#include "reader.h"

#ifdef __AVR_HAVE_ELPM__
#include <avr/pgmspace.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define DOT_BAKED_MAGIC "DOTF" /* a file's first four bytes */

/* How much of a file's start a font with a reader can keep by itself. No setting changes it. */
#if SIZE_MAX <= 0xFFFF
#define DOT_BAKED_KEPT_BYTES 108
#elif (SIZE_MAX > 0xFFFFFFFF || defined(__i386__) || defined(_M_IX86) || defined(__linux__)) &&    \
    !defined(__ZEPHYR__) && !defined(ESP_PLATFORM) && !defined(ARDUINO)
#define DOT_BAKED_KEPT_BYTES 12288
#else
#define DOT_BAKED_KEPT_BYTES 244
#endif

/* An open .dotf file. Draw with its `font`. It points into itself: do not copy it. */
typedef struct dot_baked_font {
    dot_font font;
    uint32_t count; /* of glyphs */
    uint32_t size;  /* of the file, which may be less than the bytes given */
    /* The rest is private. */
    const uint8_t *front; /* as much of the file's start as is in memory */
    uint32_t front_size;
    dot_reader reader;
    struct dot_baked_recent *recent;
    uint8_t kept[DOT_BAKED_KEPT_BYTES]; /* the front, or once that lies in a buffer, `recent` */
} dot_baked_font;

/* Opens the `size` bytes of a .dotf file, and borrows them; they must not be DOT_FLASH.
 * DOT_BAD_FONT if they are damaged or no such file, and DOT_NEWER_FONT if they are of a later
 * version of the format. */
dot_status dot_baked_font_init(dot_baked_font *font, const void *bytes, size_t size);

/* Opens a .dotf file that is not in memory. Copies the reader, and keeps as much of the file's
 * headers and tables as fits; all else is read, and checked, each time that it is used. It fails as
 * dot_baked_font_init does, or with DOT_READ_FAILED. */
dot_status dot_baked_font_init_reader(dot_baked_font *font, const dot_reader *reader);

/* Lends `size` bytes of memory to a font with a reader, to spare it reads. It keeps its tables
 * there, and remembers its latest glyphs, so threads must not then share it. Call this once.
 * DOT_BAD_ARGUMENT if the font has no reader, or already has a buffer; DOT_NO_ROOM if the size is
 * below both dot_baked_font_buffer_size and 244 bytes (108 on an AVR); or DOT_READ_FAILED. After
 * any of these the font is as it was. */
dot_status dot_baked_font_set_buffer(dot_baked_font *font, void *memory, size_t size);

/* The size of buffer with which a glyph of any size takes one or two reads. It is the same on every
 * processor, and `dotblit bake` reports it. */
uint32_t dot_baked_font_buffer_size(const dot_baked_font *font);

/* Reads the whole file against its checksum, which finds damaged pixels too. DOT_BAD_FONT if they
 * differ, or DOT_READ_FAILED. */
dot_status dot_baked_font_verify(const dot_baked_font *font);

/* The dot_baked_font that `font` is a part of, or NULL if it is of another kind. */
const dot_baked_font *dot_font_baked(const dot_font *font);

/* The rest is only for the C source that `dotblit bake` writes. That holds a .dotf file as
 * `name`_bytes, and makes a constant font of it with one of these two macros. Their arguments are
 * fixed for a version of the format, so that the structs are free to change. `finder` and `decoder`
 * name the smallest functions below that serve the font, and no other is linked. The last arguments
 * are the font's metrics; whether it is `simple`, with a stand-in, no marks or invisible
 * characters, and no glyph that makes a line grow; and its checksum. */
#define DOT_BAKED_FONT_2(name, finder, ...) DOT_BAKED_PLAIN(name, finder, __VA_ARGS__)
#define DOT_COMPRESSED_FONT_2(name, finder, decoder, ...)                                          \
    static dot_status name##_render(const dot_font *dot_of, dot_glyph *dot_into,                   \
                                    const dot_render *dot_request) {                               \
        (void)dot_of;                                                                              \
        return decoder(dot_into, dot_request, name##_bytes);                                       \
    }                                                                                              \
    DOT_BAKED_DEFINE(name, finder, name##_render, &dot_support_rendering, __VA_ARGS__)

#define DOT_BAKED_DEFINE(name, finder, render, least, ...)                                         \
    static void name##_find(const dot_font *dot_of, dot_lookup *dot_wanted) {                      \
        if (DOT_BAKED_IS_FAR(name##_bytes))                                                        \
            dot_wanted->status = DOT_TOO_LARGE;                                                    \
        else                                                                                       \
            finder(dot_of, dot_wanted, name##_bytes);                                              \
    }                                                                                              \
    DOT_BAKED_EXTERN const dot_font name;                                                          \
    const dot_font name =                                                                          \
        DOT_BAKED_EXPAND(DOT_BAKED_FIELDS(name##_find, render, least, __VA_ARGS__))
#define DOT_BAKED_EXPAND(...)                                                                      \
    __VA_ARGS__ /* for preprocessors that pass a list on as one argument */
#define DOT_BAKED_FIELDS(find, render, least, line_height, baseline, top, bottom, max_width,       \
                         max_depth, kerned, cells, simple, stamp)                                  \
    {                                                                                              \
        {line_height, baseline, top, bottom, max_width, max_depth, kerned, cells}, find, render,   \
            stamp, NULL, (max_depth) > 1 || (kerned) || !(simple) ? &dot_support_all : (least)     \
    }

/* Whether the linker has put bytes past an AVR's first 64 KB, where no pointer reaches. */
#ifdef __AVR_HAVE_ELPM__
#define DOT_BAKED_IS_FAR(bytes) (pgm_get_far_address((bytes)[sizeof(bytes) - 1]) >> 16)
#else
#define DOT_BAKED_IS_FAR(bytes) 0
#endif

/* A font has the same name whether it is compiled as C or as C++. */
#ifdef __cplusplus
#define DOT_BAKED_EXTERN extern "C"
#else
#define DOT_BAKED_EXTERN extern
#endif

/* Kernels cannot read these processors' flash, so there each glyph is copied out of it. */
#if defined(__AVR__) || defined(ARDUINO_ARCH_ESP8266)
#define DOT_BAKED_PLAIN(name, finder, ...)                                                         \
    DOT_COMPRESSED_FONT_2(name, finder, dot_baked_render_plain, __VA_ARGS__)
#else
#define DOT_BAKED_PLAIN(name, finder, ...)                                                         \
    DOT_BAKED_DEFINE(name, finder, NULL, &dot_support_plain, __VA_ARGS__)
#endif

void dot_baked_find_sorted(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes);
void dot_baked_find_uniform(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes);
void dot_baked_find_ranked(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes);
void dot_baked_find_varied(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes);
void dot_baked_find_kerned(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes);
void dot_baked_find_compressed(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes);
void dot_baked_find_compressed_varied(const dot_font *font, dot_lookup *lookup,
                                      const uint8_t *bytes);
void dot_baked_find_compressed_kerned(const dot_font *font, dot_lookup *lookup,
                                      const uint8_t *bytes);
dot_status dot_baked_render_plain(dot_glyph *glyph, const dot_render *request,
                                  const uint8_t *bytes);
dot_status dot_baked_render_packed(dot_glyph *glyph, const dot_render *request,
                                   const uint8_t *bytes);
dot_status dot_baked_render_dots(dot_glyph *glyph, const dot_render *request, const uint8_t *bytes);
dot_status dot_baked_render_runs(dot_glyph *glyph, const dot_render *request, const uint8_t *bytes);
dot_status dot_baked_render_mixed(dot_glyph *glyph, const dot_render *request,
                                  const uint8_t *bytes);

/* C files from dotblit 0.1.0 filled the structs by position, and would now draw wrongly. Each
 * names this type, and so stops here. */
#ifdef __GNUC__
#define dot_baked_section                                                                          \
    _Pragma("GCC error \"a font from dotblit 0.1.0: run dotblit bake --font OLD.c -o NEW.c\"") int
#else
#define dot_baked_section struct font_from_0_1_0_run_dotblit_bake_font_OLD_c_o_NEW_c
#endif

#ifdef __cplusplus
}
#endif

#endif
