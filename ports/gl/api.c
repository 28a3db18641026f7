#include "gl/api.h"

#include <stdlib.h>
#include <string.h>

static bool load_function(dot_gl_loader loader, const char *name, void *function) {
    void *address = loader(name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

/* From "4.5 Mesa" or "OpenGL ES 3.2 Mesa". */
static int version_in(const char *text) {
    char *rest;
    const long major = strtol(text + strcspn(text, "0123456789"), &rest, 10);
    return (int)(major * 10 + (*rest ? strtol(rest + 1, NULL, 10) : 0));
}

dot_status doti_gl_load(doti_gl_api *api, dot_gl_loader loader) {
    bool complete = true;
#define LOAD(upper, name) complete &= load_function(loader, "gl" #name, &api->name);
    DOTI_GL_FUNCTIONS(LOAD)
    const char *text = complete ? (const char *)api->GetString(GL_VERSION) : NULL;
    if (!text)
        return DOT_NO_DEVICE;
    DOTI_GL_OPTIONAL_FUNCTIONS(LOAD)

    api->desktop = !strstr(text, "OpenGL ES");
    api->version = version_in(text);
    api->modern = api->version >= 30;
    api->samplers = api->version >= (api->desktop ? 33 : 30);
    api->fixed = api->desktop && api->version < 31;
    if (api->desktop && api->version >= 32) {
        const GLint compatibility = 2;
        GLint profile = 0;
        api->GetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
        api->fixed = profile & compatibility;
    }
    return api->version >= (api->desktop ? 21 : 20) ? DOT_OK : DOT_NO_DEVICE;
}

dot_status doti_gl_status(const doti_gl_api *api) {
    /* There is a flag for each kind of error, and a lost context may never stop reporting. */
    const int kinds = 8;
    dot_status status = DOT_OK;
    for (int i = 0; i < kinds; i++) {
        const GLenum error = api->GetError();
        if (error == GL_NO_ERROR)
            break;
        if (error == GL_CONTEXT_LOST)
            return DOT_LOST;
        status = DOT_DEVICE_FAILED;
    }
    return status;
}
