/* The OpenGL functions that the port calls, and what the context can do. */
#ifndef DOTI_PORTS_GL_API_H
#define DOTI_PORTS_GL_API_H

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>
#include <dotblit/gl.h>

/* Desktop OpenGL has the same functions and constants, and these too. */
#define GL_POLYGON_MODE 0x0B40
#define GL_ALPHA_TEST 0x0BC0
#define GL_COLOR_LOGIC_OP 0x0BF2
#define GL_FILL 0x1B02
#define GL_FRAMEBUFFER_SRGB 0x8DB9
#define GL_CONTEXT_PROFILE_MASK 0x9126
#define GL_CONTEXT_LOST 0x0507
typedef void(GL_APIENTRYP PFNGLPOLYGONMODEPROC)(GLenum face, GLenum mode);

#define DOTI_GL_FUNCTIONS(X)                                                                       \
    X(ACTIVETEXTURE, ActiveTexture)                                                                \
    X(ATTACHSHADER, AttachShader)                                                                  \
    X(BINDATTRIBLOCATION, BindAttribLocation)                                                      \
    X(BINDBUFFER, BindBuffer)                                                                      \
    X(BINDTEXTURE, BindTexture)                                                                    \
    X(BLENDEQUATIONSEPARATE, BlendEquationSeparate)                                                \
    X(BLENDFUNCSEPARATE, BlendFuncSeparate)                                                        \
    X(BUFFERDATA, BufferData)                                                                      \
    X(COLORMASK, ColorMask)                                                                        \
    X(COMPILESHADER, CompileShader)                                                                \
    X(CREATEPROGRAM, CreateProgram)                                                                \
    X(CREATESHADER, CreateShader)                                                                  \
    X(DELETEBUFFERS, DeleteBuffers)                                                                \
    X(DELETEPROGRAM, DeleteProgram)                                                                \
    X(DELETESHADER, DeleteShader)                                                                  \
    X(DELETETEXTURES, DeleteTextures)                                                              \
    X(DEPTHMASK, DepthMask)                                                                        \
    X(DISABLE, Disable)                                                                            \
    X(DISABLEVERTEXATTRIBARRAY, DisableVertexAttribArray)                                          \
    X(DRAWELEMENTS, DrawElements)                                                                  \
    X(ENABLE, Enable)                                                                              \
    X(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray)                                            \
    X(GENBUFFERS, GenBuffers)                                                                      \
    X(GENTEXTURES, GenTextures)                                                                    \
    X(GETERROR, GetError)                                                                          \
    X(GETINTEGERV, GetIntegerv)                                                                    \
    X(GETPROGRAMIV, GetProgramiv)                                                                  \
    X(GETSTRING, GetString)                                                                        \
    X(GETUNIFORMLOCATION, GetUniformLocation)                                                      \
    X(GETVERTEXATTRIBPOINTERV, GetVertexAttribPointerv)                                            \
    X(GETVERTEXATTRIBIV, GetVertexAttribiv)                                                        \
    X(ISENABLED, IsEnabled)                                                                        \
    X(ISPROGRAM, IsProgram)                                                                        \
    X(LINKPROGRAM, LinkProgram)                                                                    \
    X(PIXELSTOREI, PixelStorei)                                                                    \
    X(SHADERSOURCE, ShaderSource)                                                                  \
    X(TEXIMAGE2D, TexImage2D)                                                                      \
    X(TEXPARAMETERI, TexParameteri)                                                                \
    X(TEXSUBIMAGE2D, TexSubImage2D)                                                                \
    X(UNIFORM4F, Uniform4f)                                                                        \
    X(USEPROGRAM, UseProgram)                                                                      \
    X(VERTEXATTRIBPOINTER, VertexAttribPointer)                                                    \
    X(VIEWPORT, Viewport)

/* Called only where doti_gl_api says that the context has them. */
#define DOTI_GL_OPTIONAL_FUNCTIONS(X)                                                              \
    X(BINDSAMPLER, BindSampler)                                                                    \
    X(BINDVERTEXARRAY, BindVertexArray)                                                            \
    X(DELETEVERTEXARRAYS, DeleteVertexArrays)                                                      \
    X(GENVERTEXARRAYS, GenVertexArrays)                                                            \
    X(POLYGONMODE, PolygonMode)

#define DOTI_GL_MEMBER(upper, name) PFNGL##upper##PROC name;
typedef struct doti_gl_api {
    DOTI_GL_FUNCTIONS(DOTI_GL_MEMBER)
    DOTI_GL_OPTIONAL_FUNCTIONS(DOTI_GL_MEMBER)
    bool desktop;
    bool modern;   /* 3.0 or later: it has vertex arrays and red textures */
    bool fixed;    /* it has the fixed-function pipeline, whose alpha test applies to shaders */
    bool samplers; /* it has sampler objects */
    int version;   /* major * 10 + minor */
} doti_gl_api;

/* DOT_NO_DEVICE if no context is current, or it is too old. */
dot_status doti_gl_load(doti_gl_api *api, dot_gl_loader loader);

/* Takes OpenGL's pending errors. */
dot_status doti_gl_status(const doti_gl_api *api);

#endif
