#include "support/soft_gpu.h"

#include <stdlib.h>

typedef struct soft_texture soft_texture;

static dot_status create(void *context, unsigned number, dot_size size) {
    soft_gpu *gpu = context;
    if (size.w > gpu->atlas.shape.width || size.h > gpu->atlas.shape.height)
        return DOT_DEVICE_FAILED;
    if (gpu->create_status)
        return gpu->create_status;
    soft_texture *texture = &gpu->textures[number];
    free(texture->texels);
    *texture = (soft_texture){size, malloc(sizeof(dot_color) * size.w * size.h)};
    for (int32_t i = 0; i < size.w * size.h; i++)
        texture->texels[i] = DOT_RGB(255, 0, 255);
    return DOT_OK;
}

static dot_status upload(void *context, unsigned number, const dot_surface *pixels) {
    soft_gpu *gpu = context;
    const soft_texture *texture = &gpu->textures[number];
    const dot_rect rect = gpu->last_upload = dot_surface_bounds(pixels);
    if (!texture->texels || rect.x < 0 || rect.y < 0 || rect.x + rect.w > texture->size.w ||
        rect.y + rect.h > texture->size.h)
        return DOT_DEVICE_FAILED;
    for (int32_t y = rect.y; y < rect.y + rect.h && !gpu->upload_status; y++)
        dot_surface_read(pixels, rect.x, y, &texture->texels[y * texture->size.w + rect.x], rect.w);
    return gpu->upload_status;
}

static unsigned times(unsigned a, unsigned b) {
    return ((a & 255) * (b & 255) + 127) / 255;
}

static void blend(soft_gpu *gpu, size_t at, dot_color texel, dot_color color, bool additive) {
    const unsigned alpha = times(texel >> 24, color >> 24);
    dot_color result = DOT_BLACK;
    for (int shift = 0; shift < 24; shift += 8) {
        const unsigned source = times(texel >> shift, color >> shift);
        const unsigned target = gpu->pixels[at] >> shift & 255;
        const unsigned value = additive ? target + times(source, alpha)
                                        : (source * alpha + target * (255 - alpha) + 127) / 255;
        result |= (value < 255 ? value : 255) << shift;
    }
    gpu->pixels[at] = result;
    /* A faint layer counts even where it rounds to nothing. */
    if (texel >> 24 && alpha < 255 && gpu->layers[at] < UINT8_MAX)
        gpu->layers[at]++;
}

/* Twice the area of the triangle a, b, (x, y): above 0 if it runs clockwise. */
static int64_t turning(dot_corner a, dot_corner b, int64_t x, int64_t y) {
    return (int64_t)(b.x - a.x) * (y - a.y) - (int64_t)(b.y - a.y) * (x - a.x);
}

/* A pixel centre on an edge belongs to the triangle on its right, or else below it. */
static bool covers(int64_t weight, dot_corner a, dot_corner b) {
    return weight > 0 || (weight == 0 && (b.y < a.y || (b.y == a.y && b.x > a.x)));
}

static int32_t texel_index(double coordinate, int32_t size) {
    const int32_t index = (int32_t)(coordinate / DOT_ONE);
    return index < 0 ? 0 : index < size ? index : size - 1;
}

static dot_rect pixels_around(const dot_quad *quad) {
    dot_rect rect = {0, 0, 0, 0};
    for (int i = 0; i < 4; i++)
        rect = dot_rect_union(rect,
                              (dot_rect){quad->corners[i].x >> 16, quad->corners[i].y >> 16, 1, 1});
    return dot_rect_intersect(rect, (dot_rect){0, 0, SOFT_GPU_WIDTH, SOFT_GPU_HEIGHT});
}

static void fill_triangle(soft_gpu *gpu, const dot_batch *batch, const dot_quad *quad, int second) {
    const soft_texture *texture = &gpu->textures[batch->texture];
    const dot_corner a = quad->corners[0], b = quad->corners[second], c = quad->corners[second + 1];
    const double whole = (double)turning(a, b, c.x, c.y);
    const dot_rect rect = pixels_around(quad);
    for (int64_t y = rect.y; y < rect.y + rect.h && whole > 0; y++)
        for (int64_t x = rect.x; x < rect.x + rect.w; x++) {
            const int64_t cx = x * DOT_ONE + DOT_ONE / 2, cy = y * DOT_ONE + DOT_ONE / 2;
            const int64_t wa = turning(b, c, cx, cy), wb = turning(c, a, cx, cy),
                          wc = turning(a, b, cx, cy);
            if (!covers(wa, b, c) || !covers(wb, c, a) || !covers(wc, a, b))
                continue;
            const double u = ((double)wa * a.u + (double)wb * b.u + (double)wc * c.u) / whole;
            const double v = ((double)wa * a.v + (double)wb * b.v + (double)wc * c.v) / whole;
            const dot_color texel =
                texture->texels[texel_index(v, texture->size.h) * texture->size.w +
                                texel_index(u, texture->size.w)];
            blend(gpu, y * SOFT_GPU_WIDTH + x, texel, quad->color, batch->additive);
        }
}

static dot_status draw(void *context, const dot_batch *batch) {
    soft_gpu *gpu = context;
    const soft_texture *texture = &gpu->textures[batch->texture];
    if (!texture->texels || texture->size.w != batch->texture_size.w ||
        texture->size.h != batch->texture_size.h)
        return DOT_DEVICE_FAILED;
    for (size_t i = 0; i < batch->count && !gpu->draw_status; i++) {
        fill_triangle(gpu, batch, &batch->quads[i], 1);
        fill_triangle(gpu, batch, &batch->quads[i], 2);
        gpu->last_z = batch->quads[i].z;
    }
    return gpu->draw_status;
}

soft_gpu *soft_gpu_new(const dot_format *format, dot_atlas_shape shape, size_t quads) {
    soft_gpu *gpu = calloc(1, sizeof *gpu);
    const size_t atlas_bytes = DOT_ATLAS_BYTES(shape.width, shape.height, shape.pages, shape.depth);
    gpu->atlas_memory = malloc(atlas_bytes);
    gpu->quad_memory = malloc(DOT_QUADS_BYTES(quads));
    const dot_device device = {format, shape.width, gpu, create, upload, draw};
    if (dot_atlas_init(&gpu->atlas, shape, gpu->atlas_memory, atlas_bytes) ||
        dot_quads_init(&gpu->quads, &device, &gpu->atlas, gpu->quad_memory, DOT_QUADS_BYTES(quads)))
        abort();
    return gpu;
}

void soft_gpu_free(soft_gpu *gpu) {
    soft_gpu_lose_textures(gpu);
    free(gpu->atlas_memory);
    free(gpu->quad_memory);
    free(gpu);
}

void soft_gpu_clear(soft_gpu *gpu, dot_size size, dot_color color) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t at = y * SOFT_GPU_WIDTH; at < y * SOFT_GPU_WIDTH + size.w; at++) {
            gpu->pixels[at] = color;
            gpu->layers[at] = 0;
        }
}

void soft_gpu_lose_textures(soft_gpu *gpu) {
    for (size_t i = 0; i < DOT_QUADS_MAX_TEXTURES; i++) {
        free(gpu->textures[i].texels);
        gpu->textures[i].texels = NULL;
    }
}
