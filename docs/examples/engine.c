/* An engine with a renderer of its own takes text as quads, through three functions. This one
 * prints the calls that it would make to its graphics API.
 *
 *     cc engine.c $(pkg-config --cflags --libs dotblit) -o engine
 *     ./engine
 */
#include <dotblit/vertices.h>
#include <stdio.h>

#define MOST_QUADS 512

static dot_status create(void *engine, unsigned texture, dot_size size) {
    fprintf(engine, "  create texture %u, %dx%d\n", texture, (int)size.w, (int)size.h);
    return DOT_OK;
}

static dot_status upload(void *engine, unsigned texture, const dot_surface *pixels) {
    const dot_rect rect = dot_surface_bounds(pixels);
    fprintf(engine, "  copy %dx%d pixels to (%d, %d) of texture %u\n", (int)rect.w, (int)rect.h,
            (int)rect.x, (int)rect.y, texture);
    return DOT_OK;
}

static dot_status draw(void *engine, const dot_batch *batch) {
    static dot_vertex vertices[MOST_QUADS * 4];
    static uint16_t indices[MOST_QUADS * 6];
    dot_batch_vertices(batch, vertices);
    dot_quad_indices(indices, batch->count);
    fprintf(engine, "  draw %zu triangles of texture %u, %s, from (%g, %g)\n", batch->count * 2,
            batch->texture, batch->additive ? "added" : "blended", vertices[indices[0]].x,
            vertices[indices[0]].y);
    return DOT_OK;
}

int main(void) {
    static uint8_t atlas_memory[DOT_ATLAS_BYTES(256, 256, 1, 1)];
    static uint8_t quad_memory[DOT_QUADS_BYTES(MOST_QUADS)];
    const dot_device device = {DOT_A8, 256, stdout, create, upload, draw};
    dot_atlas atlas;
    dot_quads quads;
    dot_atlas_init(&atlas, (dot_atlas_shape){256, 256, 1, 1}, atlas_memory, sizeof atlas_memory);
    dot_status status = dot_quads_init(&quads, &device, &atlas, quad_memory, sizeof quad_memory);

    /* The second frame uploads nothing, and the third only its one new glyph. */
    const char *const frames[] = {"得分 10", "得分 10", "得分 12"};
    const dot_style style = dot_style_default(&dot_font_song16);
    for (int frame = 0; frame < 3 && !status; frame++) {
        printf("frame %d\n", frame);
        dot_quads_draw(&quads, &style, 8, 8, dot_utf8(frames[frame]));
        status = dot_quads_flush(&quads);
    }
    dot_quads_close(&quads);
    puts(dot_status_message(status));
    return status != DOT_OK;
}
