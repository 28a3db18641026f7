/* The file is a PNG, TGA or BMP image. */
#include "fuzz/fuzz.h"

void fuzz_image(fuzz_input *input) {
    dot_error error = {0};
    dot_surface *image = dot_image_decode(input->file, input->size, NULL, &error);
    if (image) {
        /* At best deflate packs 1,032 to 1, and a pixel takes a bit. */
        REQUIRE((size_t)image->width * image->height / (8 * 1032) <= input->size);
        dot_surface_pixel(image, image->width - 1, image->height - 1);
    } else {
        require_message(&error);
    }
    dot_surface_free(image);
}
