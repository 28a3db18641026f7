/* The part of a context's state that the port changes. */
#ifndef DOTI_PORTS_GL_STATE_H
#define DOTI_PORTS_GL_STATE_H

#include "gl/api.h"

enum { DOTI_GL_PLACE, DOTI_GL_DEPTH, DOTI_GL_COLOR, DOTI_GL_ATTRIBUTES };

typedef struct doti_gl_attribute {
    GLint enabled, size, type, normalized, stride, buffer;
    void *pointer;
} doti_gl_attribute;

typedef struct doti_gl_state {
    uint32_t switches; /* what is on, of the table of those that text needs off */
    bool blend, depth_test;
    GLint program, active_texture, texture, sampler;
    GLint array_buffer, unpack_buffer, unpack[4];
    GLint blend_equations[2], blend_factors[4];
    GLint viewport[4], color_mask[4], depth_mask, polygon_mode[2];
    GLint vertex_array;
    /* What a vertex array would hold, where there are none. */
    GLint index_buffer;
    doti_gl_attribute attributes[DOTI_GL_ATTRIBUTES];
} doti_gl_state;

/* Leaves texture unit 0 active. */
void doti_gl_save(const doti_gl_api *api, doti_gl_state *state);

/* The state in which text is drawn, but for the port's own objects. */
doti_gl_state doti_gl_state_for_text(dot_gl_target target, const doti_gl_state *found);

void doti_gl_apply(const doti_gl_api *api, const doti_gl_state *state);

#endif
