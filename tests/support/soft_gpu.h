/* A naive GPU: it fills triangles a pixel at a time in floating point, samples the nearest texel,
 * and blends by the pixel rules. */
#ifndef TESTS_SUPPORT_SOFT_GPU_H
#define TESTS_SUPPORT_SOFT_GPU_H

#include <dotblit/dotblit.h>

#define SOFT_GPU_WIDTH 640
#define SOFT_GPU_HEIGHT 480

typedef struct soft_gpu {
    dot_quads quads;
    dot_atlas atlas;
    /* Opaque, with SOFT_GPU_WIDTH to a row. */
    dot_color pixels[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
    uint8_t layers[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH]; /* how often each has been blended */
    struct soft_texture {
        dot_size size;
        dot_color *texels; /* opaque magenta until uploaded */
    } textures[DOT_QUADS_MAX_TEXTURES];
    dot_rect last_upload;
    dot_fixed last_z;
    dot_status create_status, upload_status, draw_status; /* what those calls are to answer */
    void *atlas_memory, *quad_memory;
} soft_gpu;

/* Its textures may be no larger than the atlas's pages. It batches `quads` at most. */
soft_gpu *soft_gpu_new(const dot_format *format, dot_atlas_shape shape, size_t quads);
void soft_gpu_free(soft_gpu *gpu);

void soft_gpu_clear(soft_gpu *gpu, dot_size size, dot_color color);
void soft_gpu_lose_textures(soft_gpu *gpu);

#endif
