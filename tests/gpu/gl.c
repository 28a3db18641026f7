/* usage: gl es|core|compatibility
 * Checks dotblit-gl in a context of that kind, from surfaceless EGL. */
#include "gpu/checks.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>
#include <dotblit/gl.h>
#include <stdio.h>
#include <string.h>

static const char *kind;
static EGLDisplay display;
static EGLContext context;
static dot_gl *port;
static dot_gl_target target;
static bool state_was_kept = true;

static void *load(const char *name) {
    return (void *)eglGetProcAddress(name);
}

/* As an engine might leave it. */
static void disturb_state(void) {
    GLuint names[2];
    glGenBuffers(2, names);
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    if (strcmp(kind, "core") != 0) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, names[1]);
        glVertexAttribPointer(1, 3, GL_SHORT, GL_TRUE, 12, NULL);
        glEnableVertexAttribArray(1);
    }
    glActiveTexture(GL_TEXTURE3);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);
    glBlendEquation(GL_FUNC_SUBTRACT);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glViewport(1, 2, 3, 4);
    glScissor(0, 0, 1, 1);
}

static void make_framebuffer(void) {
    GLuint texture, depth, framebuffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SOFT_GPU_WIDTH, SOFT_GPU_HEIGHT, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, SOFT_GPU_WIDTH, SOFT_GPU_HEIGHT);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    glClearDepthf(0.5F);
}

static void destroy_context(void) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context)
        eglDestroyContext(display, context);
    context = EGL_NO_CONTEXT;
}

static bool replace_context(void) {
    const bool es = strcmp(kind, "es") == 0, core = strcmp(kind, "core") == 0;
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, core ? 3 : 2, EGL_CONTEXT_MINOR_VERSION,
                              core ? 3 : 0, EGL_NONE};
    destroy_context();
    eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        return false;
    make_framebuffer();
    disturb_state();
    return glGetError() == GL_NO_ERROR;
}

typedef struct state {
    GLint values[32][4];
} state;

static state read_state(void) {
    static const GLenum names[] = {GL_ACTIVE_TEXTURE,
                                   GL_ARRAY_BUFFER_BINDING,
                                   GL_BLEND,
                                   GL_BLEND_DST_ALPHA,
                                   GL_BLEND_DST_RGB,
                                   GL_BLEND_EQUATION_ALPHA,
                                   GL_BLEND_EQUATION_RGB,
                                   GL_BLEND_SRC_ALPHA,
                                   GL_BLEND_SRC_RGB,
                                   GL_COLOR_WRITEMASK,
                                   GL_CULL_FACE,
                                   GL_CURRENT_PROGRAM,
                                   GL_DEPTH_TEST,
                                   GL_DEPTH_WRITEMASK,
                                   GL_DITHER,
                                   GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                   GL_FRAMEBUFFER_BINDING,
                                   GL_SCISSOR_TEST,
                                   GL_TEXTURE_BINDING_2D,
                                   GL_UNPACK_ALIGNMENT,
                                   GL_VIEWPORT};
    state found = {{{0}}};
    size_t count = 0;
    for (; count < sizeof names / sizeof *names; count++)
        glGetIntegerv(names[count], found.values[count]);
    for (GLuint i = 0; i < 4; i++, count++) {
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &found.values[count][0]);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_STRIDE, &found.values[count][1]);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &found.values[count][2]);
    }
    glActiveTexture(GL_TEXTURE0);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &found.values[count][0]);
    glActiveTexture(found.values[0][0]);
    found.values[count][1] = (GLint)glGetError();
    return found;
}

static void read_picture(dot_color *pixels) {
    uint8_t row[SOFT_GPU_WIDTH][4];
    for (int32_t y = 0; y < target.height; y++) {
        glReadPixels(0, target.top_row_first ? y : target.height - 1 - y, target.width, 1, GL_RGBA,
                     GL_UNSIGNED_BYTE, row);
        for (int32_t x = 0; x < target.width; x++)
            pixels[y * SOFT_GPU_WIDTH + x] = DOT_RGB(row[x][0], row[x][1], row[x][2]);
    }
}

static dot_status render(const gpu_scene *scene, dot_color *pixels) {
    const dot_color clear = scene->clear;
    glDisable(GL_SCISSOR_TEST);
    glColorMask(1, 1, 1, 1);
    glClearColor((float)(clear >> 16 & 255) / 255, (float)(clear >> 8 & 255) / 255,
                 (float)(clear & 255) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glColorMask(0, 1, 0, 1);

    const state before = read_state();
    target = (dot_gl_target){scene->size.w, scene->size.h, !target.top_row_first, target.use_depth};
    dot_gl_begin(port, target);
    dot_gl_quads(port)->clip = scene->clip;
    dot_quads_draw_rotated(dot_gl_quads(port), &scene->block, scene->rotation);
    const dot_status status = dot_gl_end(port);
    const state after = read_state();
    state_was_kept &= memcmp(&before, &after, sizeof before) == 0;
    read_picture(pixels);
    return status;
}

static dot_quads *open_port(dot_atlas *atlas, const dot_format *format) {
    dot_gl_new(&port, load, atlas, format);
    return dot_gl_quads(port);
}

static void close_port(void) {
    dot_gl_free(port);
}

/* The depth buffer holds 0.5, and the test is "greater". */
static bool depth_applies(const gpu_host *host) {
    static gpu_scene scene;
    static dot_color pixels[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
    gpu_scene_page(&scene, 0, 5);
    scene.block.style.background = DOT_WHITE;
    target.use_depth = true;
    dot_gl_quads(port)->z = DOT_ONE * 3 / 4;
    const bool shown = draws_exactly(host, &scene);
    dot_gl_quads(port)->z = DOT_ONE / 4;
    return shown && render(&scene, pixels) == DOT_OK && pixels[0] == scene.clear;
}

static bool missing_context_is_reported(void) {
    const dot_style style = dot_style_default(&dot_font_song16);
    destroy_context();
    const dot_status begun = dot_gl_begin(port, target);
    dot_quads_draw(dot_gl_quads(port), &style, 0, 0, dot_utf8("无"));
    const dot_status ended = dot_gl_end(port);
    close_port();
    return begun == DOT_NO_DEVICE && ended == DOT_NO_DEVICE &&
           dot_gl_new(&port, load, small_atlas(), DOT_A8) == DOT_NO_DEVICE && !port;
}

int main(int argc, char **argv) {
    kind = argc > 1 ? argv[1] : "es";
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL) || !replace_context())
        return 1;
    char name[128];
    snprintf(name, sizeof name, "%s on %s:", glGetString(GL_VERSION), glGetString(GL_RENDERER));
    const gpu_host host = {
        name,           {DOT_RGBA32, DOT_ARGB4444, DOT_A8}, 1, false, open_port, close_port, render,
        replace_context};
    check_port(&host);
    report(host.name, "z meets the depth test",
           open_port(small_atlas(), DOT_A8) && depth_applies(&host));
    report(host.name, "the state is left as found", state_was_kept);
    report(host.name, "a missing context is reported", missing_context_is_reported());
    eglTerminate(display);
    return 0;
}
