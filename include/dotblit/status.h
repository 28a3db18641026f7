/* What can go wrong in the core and the ports. */
#ifndef DOTBLIT_STATUS_H
#define DOTBLIT_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

/* Each value of dot_status, with its message. */
#define DOT_STATUS_LIST(X)                                                                         \
    X(DOT_OK, "no error")                                                                          \
    X(DOT_BAD_ARGUMENT, "an argument is missing or out of range")                                  \
    X(DOT_BAD_SURFACE, "the surface needs pixels, a size, and a pitch that holds one row")         \
    X(DOT_BAD_FORMAT, "the pixel format is not supported")                                         \
    X(DOT_BAD_TEXT, "the text is not valid in its encoding")                                       \
    X(DOT_BAD_FONT, "the font data is cut short or damaged")                                       \
    X(DOT_NEWER_FONT, "the font is in a later format version: update dotblit")                     \
    X(DOT_UNKNOWN_LAYOUT, "the raw font's layout is not recognised: describe it")                  \
    X(DOT_NO_GLYPH, "the font has no glyph for a character that is needed")                        \
    X(DOT_READ_FAILED, "the font could not be read")                                               \
    X(DOT_FILE_FAILED, "a file could not be read or written")                                      \
    X(DOT_BAD_IMAGE, "the image is damaged or of a kind that is not supported")                    \
    X(DOT_MISMATCH, "the pictures differ")                                                         \
    X(DOT_TOO_LARGE, "a size is past its limit")                                                   \
    X(DOT_NO_ROOM, "the memory given is too small")                                                \
    X(DOT_NO_MEMORY, "out of memory")                                                              \
    X(DOT_GLYPH_TOO_LARGE, "a glyph is larger than an atlas page: use larger pages")               \
    X(DOT_BUSY, "in use: try again once the pending work is done")                                 \
    X(DOT_LOST, "the surface or device was lost: draw everything again")                           \
    X(DOT_LOCK_FAILED, "the surface could not be locked")                                          \
    X(DOT_WRITE_ONLY, "blending must read pixels, and the surface is write-only")                  \
    X(DOT_NO_DEVICE, "there is no such device, or no current graphics context")                    \
    X(DOT_DEVICE_FAILED, "the graphics device refused an upload or a draw")                        \
    X(DOT_WRONG_MODE, "the display mode has changed: make the surface anew")                       \
    X(DOT_NOT_BUILT, "this build leaves out a feature that is needed: see config.h")

#define DOT_STATUS_NAME(name, message) name,
#ifdef __AVR__ /* one byte, as on Cortex-M, halves the code that passes a status on */
enum __attribute__((packed)) dot_status { DOT_STATUS_LIST(DOT_STATUS_NAME) DOT_STATUS_COUNT };
#else
enum dot_status { DOT_STATUS_LIST(DOT_STATUS_NAME) DOT_STATUS_COUNT };
#endif
#undef DOT_STATUS_NAME
typedef enum dot_status dot_status;

/* The status's message, in lower case. It is never NULL. */
const char *dot_status_message(dot_status status);

#ifdef __cplusplus
}
#endif

#endif
