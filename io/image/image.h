/* What the image decoders share. */
#ifndef DOTI_IO_IMAGE_H
#define DOTI_IO_IMAGE_H

#include "io/error.h"

/* Deflate cannot pack better than this, so a file that claims more is refused unread. */
#define DOTI_BEST_PACKING 1032

typedef struct doti_image_file {
    const uint8_t *bytes;
    size_t size;
    doti_where where;
    dot_error *error;
} doti_image_file;

/* Each gives a DOT_RGBA32 surface, or NULL. */
dot_surface *doti_decode_png(const doti_image_file *file);
dot_surface *doti_decode_bmp(const doti_image_file *file);
dot_surface *doti_decode_tga(const doti_image_file *file);

/* TGA has no signature, so this judges by the header's values. */
bool doti_looks_like_tga(const doti_image_file *file);

/* stb_image trusts its input: give it only a file that has been checked. */
dot_surface *doti_decode_with_stb(const doti_image_file *file);

/* Both return NULL, so that a decoder can return them. */
static inline dot_surface *doti_refuse_image(const doti_image_file *file, const char *cause) {
    doti_fail(file->error, DOT_BAD_IMAGE, file->where, "%s", cause);
    return NULL;
}

static inline dot_surface *doti_refuse_short_image(const doti_image_file *file) {
    return doti_refuse_image(file, "the image is cut short");
}

/* Whether a picture of this size is within the limits. */
bool doti_check_image_size(int64_t width, int64_t height, doti_where where, dot_error *error);

/* Whether a surface can be read. */
bool doti_check_surface(const dot_surface *surface, const char *path, dot_error *error);

static inline uint8_t *doti_surface_row(const dot_surface *surface, int32_t row) {
    return surface->pixels + surface->pitch * row;
}

#endif
