#include "gl/state.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const GLenum switches[] = {GL_CULL_FACE,
                                  GL_SCISSOR_TEST,
                                  GL_STENCIL_TEST,
                                  GL_DITHER,
                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                  GL_RASTERIZER_DISCARD,
                                  GL_COLOR_LOGIC_OP,
                                  GL_FRAMEBUFFER_SRGB,
                                  GL_ALPHA_TEST};
static const GLenum unpacking[] = {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_PIXELS};
static const GLenum factors[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                                 GL_BLEND_DST_ALPHA};

static bool has_switch(const doti_gl_api *api, GLenum name) {
    switch (name) {
    case GL_RASTERIZER_DISCARD:
        return api->modern;
    case GL_COLOR_LOGIC_OP:
        return api->desktop;
    case GL_FRAMEBUFFER_SRGB:
        return api->desktop && api->modern;
    case GL_ALPHA_TEST:
        return api->fixed;
    default:
        return true;
    }
}

/* OpenGL ES 2 has only the alignment. */
static bool unpacks_freely(const doti_gl_api *api) {
    return api->desktop || api->modern;
}

static void save_attributes(const doti_gl_api *api, doti_gl_state *state) {
    api->GetIntegerv(GL_ELEMENT_ARRAY_BUFFER_BINDING, &state->index_buffer);
    for (GLuint i = 0; i < DOTI_GL_ATTRIBUTES; i++) {
        doti_gl_attribute *attribute = &state->attributes[i];
        api->GetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &attribute->enabled);
        api->GetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_SIZE, &attribute->size);
        api->GetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_TYPE, &attribute->type);
        api->GetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, &attribute->normalized);
        api->GetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_STRIDE, &attribute->stride);
        api->GetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &attribute->buffer);
        api->GetVertexAttribPointerv(i, GL_VERTEX_ATTRIB_ARRAY_POINTER, &attribute->pointer);
    }
}

void doti_gl_save(const doti_gl_api *api, doti_gl_state *state) {
    *state = (doti_gl_state){.blend = api->IsEnabled(GL_BLEND),
                             .depth_test = api->IsEnabled(GL_DEPTH_TEST)};
    for (size_t i = 0; i < COUNT(switches); i++)
        if (has_switch(api, switches[i]) && api->IsEnabled(switches[i]))
            state->switches |= 1U << i;
    for (size_t i = 0; i < (unpacks_freely(api) ? COUNT(unpacking) : 1); i++)
        api->GetIntegerv(unpacking[i], &state->unpack[i]);
    for (size_t i = 0; i < COUNT(factors); i++)
        api->GetIntegerv(factors[i], &state->blend_factors[i]);
    api->GetIntegerv(GL_BLEND_EQUATION_RGB, &state->blend_equations[0]);
    api->GetIntegerv(GL_BLEND_EQUATION_ALPHA, &state->blend_equations[1]);
    api->GetIntegerv(GL_VIEWPORT, state->viewport);
    api->GetIntegerv(GL_COLOR_WRITEMASK, state->color_mask);
    api->GetIntegerv(GL_DEPTH_WRITEMASK, &state->depth_mask);
    api->GetIntegerv(GL_CURRENT_PROGRAM, &state->program);
    api->GetIntegerv(GL_ARRAY_BUFFER_BINDING, &state->array_buffer);
    api->GetIntegerv(GL_ACTIVE_TEXTURE, &state->active_texture);
    api->ActiveTexture(GL_TEXTURE0);
    api->GetIntegerv(GL_TEXTURE_BINDING_2D, &state->texture);
    if (api->samplers)
        api->GetIntegerv(GL_SAMPLER_BINDING, &state->sampler);
    if (unpacks_freely(api))
        api->GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &state->unpack_buffer);
    if (api->desktop)
        api->GetIntegerv(GL_POLYGON_MODE, state->polygon_mode);
    if (api->modern)
        api->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &state->vertex_array);
    else
        save_attributes(api, state);
}

doti_gl_state doti_gl_state_for_text(dot_gl_target target, const doti_gl_state *found) {
    doti_gl_state state = *found;
    state.switches = 0;
    state.blend = true;
    state.depth_test = found->depth_test && target.use_depth;
    state.active_texture = GL_TEXTURE0;
    state.sampler = state.unpack_buffer = 0;
    state.blend_equations[0] = state.blend_equations[1] = GL_FUNC_ADD;
    state.polygon_mode[0] = state.polygon_mode[1] = GL_FILL;
    const GLint viewport[4] = {0, 0, target.width, target.height};
    for (size_t i = 0; i < 4; i++) {
        state.unpack[i] = i == 0;
        state.viewport[i] = viewport[i];
        state.color_mask[i] = GL_TRUE;
    }
    /* The clear parts of a glyph's quad would hide what is drawn behind them later. */
    state.depth_mask = GL_FALSE;
    return state;
}

static void set_switch(const doti_gl_api *api, GLenum name, bool on) {
    (on ? api->Enable : api->Disable)(name);
}

static void apply_attributes(const doti_gl_api *api, const doti_gl_state *state) {
    api->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, (GLuint)state->index_buffer);
    for (GLuint i = 0; i < DOTI_GL_ATTRIBUTES; i++) {
        const doti_gl_attribute *attribute = &state->attributes[i];
        api->BindBuffer(GL_ARRAY_BUFFER, (GLuint)attribute->buffer);
        api->VertexAttribPointer(i, attribute->size, (GLenum)attribute->type,
                                 (GLboolean)attribute->normalized, attribute->stride,
                                 attribute->pointer);
        (attribute->enabled ? api->EnableVertexAttribArray : api->DisableVertexAttribArray)(i);
    }
}

static void apply_polygon_mode(const doti_gl_api *api, const GLint modes[2]) {
    api->PolygonMode(GL_FRONT_AND_BACK, (GLenum)modes[0]);
    if (api->fixed)
        api->PolygonMode(GL_BACK, (GLenum)modes[1]);
}

void doti_gl_apply(const doti_gl_api *api, const doti_gl_state *state) {
    set_switch(api, GL_BLEND, state->blend);
    set_switch(api, GL_DEPTH_TEST, state->depth_test);
    for (size_t i = 0; i < COUNT(switches); i++)
        if (has_switch(api, switches[i]))
            set_switch(api, switches[i], state->switches >> i & 1);
    for (size_t i = 0; i < (unpacks_freely(api) ? COUNT(unpacking) : 1); i++)
        api->PixelStorei(unpacking[i], state->unpack[i]);
    const GLint *factor = state->blend_factors, *view = state->viewport, *mask = state->color_mask;
    api->BlendFuncSeparate((GLenum)factor[0], (GLenum)factor[1], (GLenum)factor[2],
                           (GLenum)factor[3]);
    api->BlendEquationSeparate((GLenum)state->blend_equations[0],
                               (GLenum)state->blend_equations[1]);
    api->Viewport(view[0], view[1], view[2], view[3]);
    api->ColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
    api->DepthMask(state->depth_mask != 0);
    api->UseProgram((GLuint)state->program);
    api->BindTexture(GL_TEXTURE_2D, (GLuint)state->texture);
    api->ActiveTexture((GLenum)state->active_texture);
    if (api->samplers)
        api->BindSampler(0, (GLuint)state->sampler);
    if (unpacks_freely(api))
        api->BindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)state->unpack_buffer);
    if (api->desktop)
        apply_polygon_mode(api, state->polygon_mode);
    if (api->modern)
        api->BindVertexArray((GLuint)state->vertex_array);
    else
        apply_attributes(api, state);
    api->BindBuffer(GL_ARRAY_BUFFER, (GLuint)state->array_buffer);
}
