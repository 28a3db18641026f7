/* Tells image files apart by their first bytes. */
#include "base/compiler.h"
#include "io/file.h"
#include "io/image/image.h"

#include <stdlib.h>
#include <string.h>

typedef struct image_kind {
    const char *signature, *name;
    dot_surface *(*decode)(const doti_image_file *file); /* NULL for those refused by name */
} image_kind;

static const image_kind kinds[] = {
    {"\x89PNG", "PNG", doti_decode_png},
    {"BM", "BMP", doti_decode_bmp},
    {"DDS ", "DDS", NULL},
    {"\xFF\xD8\xFF", "JPEG", NULL},
    {"GIF8", "GIF", NULL},
    {"RIFF", "WebP", NULL},
    {"8BPS", "Photoshop", NULL},
    {"II*", "TIFF", NULL},
    {"MM", "TIFF", NULL},
    {"\xABKTX", "KTX", NULL},
    {"PVR\3", "PVR", NULL},
    {"qoif", "QOI", NULL},
    {"version https://git-lfs", "Git LFS pointer", NULL},
};

dot_surface *dot_image_decode(const void *bytes, size_t size, const char *name, dot_error *error) {
    const doti_image_file file = {bytes, size, {name ? name : "image", 0}, error};
    if (!bytes || size == 0)
        return doti_refuse_image(&file, "the file is empty");
    if (size > DOT_MAX_IMAGE_FILE) {
        doti_fail_file_size(error, file.where.file, DOT_MAX_IMAGE_FILE);
        return NULL;
    }
    for (const image_kind *kind = kinds; kind < kinds + DOTI_COUNT(kinds); kind++) {
        const size_t length = strlen(kind->signature);
        if (size < length || memcmp(bytes, kind->signature, length) != 0)
            continue;
        if (kind->decode)
            return kind->decode(&file);
        doti_fail(error, DOT_BAD_IMAGE, file.where,
                  "%s files are not supported: use a PNG, TGA or BMP image", kind->name);
        return NULL;
    }
    return doti_looks_like_tga(&file) ? doti_decode_tga(&file)
                                      : doti_refuse_image(&file, "not a PNG, TGA or BMP image");
}

dot_surface *dot_image_load(const char *path, dot_error *error) {
    doti_buffer buffer;
    if (!doti_read_file(path, DOT_MAX_IMAGE_FILE, &buffer, error))
        return NULL;
    dot_surface *image = dot_image_decode(buffer.bytes, buffer.size, path, error);
    free(buffer.bytes);
    return image;
}
