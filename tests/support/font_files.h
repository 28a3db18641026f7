/* Small font files for the loaders' tests, and what they should draw. A picture is rows ended by
 * '/', in these letters:
 *
 *     . clear     # white     + white at half alpha     : white at a third
 *     k black     - black at half alpha     g grey     r red     b blue     m magenta  */
#ifndef TESTS_SUPPORT_FONT_FILES_H
#define TESTS_SUPPORT_FONT_FILES_H

#include <dotblit/io.h>

#define DEJAVU_SANS "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define MICRO_HEI "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

/* These make any folders on the way. */
void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *text);
void put_picture(const char *path, const char *picture);
void put_copy(const char *path, const char *original);

dot_font *must_load(const char *path, const dot_load_options *options);

/* The load must fail, with `cause` in its message. Returns the status. */
dot_status must_refuse(const char *path, const dot_load_options *options, const char *cause);

/* The text, in white on a clear surface of its own measure, with no character missing. */
void assert_draws(const dot_font *font, const char *text, const char *picture);
void assert_file_draws(const char *path, const dot_load_options *options, const char *text,
                       const char *picture);

dot_glyph must_find(const dot_font *font, uint32_t code);
bool font_has(const dot_font *font, uint32_t code);

#endif
