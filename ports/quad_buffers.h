/* The memory that each GPU port batches in. */
#ifndef DOTI_PORTS_QUAD_BUFFERS_H
#define DOTI_PORTS_QUAD_BUFFERS_H

#include <dotblit/vertices.h>

#define DOTI_PORT_QUADS 4096

typedef struct doti_quad_buffers {
    dot_quads quads;
    uint8_t memory[DOT_QUADS_BYTES(DOTI_PORT_QUADS)];
    dot_vertex vertices[DOTI_PORT_QUADS * 4];
    uint16_t indices[DOTI_PORT_QUADS * 6];
} doti_quad_buffers;

static inline dot_status doti_quad_buffers_init(doti_quad_buffers *buffers,
                                                const dot_device *device, dot_atlas *atlas) {
    dot_quad_indices(buffers->indices, DOTI_PORT_QUADS);
    return dot_quads_init(&buffers->quads, device, atlas, buffers->memory, sizeof buffers->memory);
}

#endif
