/* What the command's suites share: small files, and the pictures that it saves. */
#ifndef TESTS_COMMAND_PICTURES_H
#define TESTS_COMMAND_PICTURES_H

#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <dotblit/io.h>

#define write_literal(path, literal)                                                               \
    ck_assert(dot_file_write(path, literal, sizeof(literal) - 1, NULL))

typedef struct picture {
    int32_t width, height;
    uint32_t hash;
    size_t lit; /* pixels that are not black */
} picture;

static inline picture picture_of(const dot_surface *surface) {
    picture result = {surface->width, surface->height, dot_surface_hash(surface), 0};
    for (int32_t y = 0; y < surface->height; y++)
        for (int32_t x = 0; x < surface->width; x++)
            result.lit += dot_surface_pixel(surface, x, y) != DOT_BLACK;
    return result;
}

static inline picture load_picture(const char *path) {
    dot_surface *surface = dot_image_load(path, NULL);
    ck_assert_ptr_nonnull(surface);
    const picture result = picture_of(surface);
    dot_surface_free(surface);
    return result;
}

/* What `dotblit render` draws, without complaint, from these arguments. */
#define rendered(...)                                                                              \
    (assert_quiet_success(run_dotblit("render", "-o", "out.png", __VA_ARGS__)),                    \
     load_picture("out.png"))

static inline void assert_size(picture actual, int32_t width, int32_t height) {
    ck_assert_msg(actual.width == width && actual.height == height, "%dx%d, not %dx%d",
                  (int)actual.width, (int)actual.height, (int)width, (int)height);
}

static inline void assert_same(picture actual, picture expected) {
    assert_size(actual, expected.width, expected.height);
    ck_assert_uint_gt(actual.lit, 0);
    ck_assert_uint_eq(actual.hash, expected.hash);
}

#endif
