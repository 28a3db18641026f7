/* What every GPU port must do. Each check prints "ok NAME" or "not ok NAME". */
#ifndef TESTS_GPU_CHECKS_H
#define TESTS_GPU_CHECKS_H

#include "ports/report.h"
#include "support/gpu_scene.h"

typedef struct gpu_host {
    const char *name;
    const dot_format *formats[3]; /* the first is of 32 bits; the last may be NULL */
    int steps;                    /* of error, for each blended layer */
    bool on_cpu;                  /* the port makes no quads here */
    /* Makes the port, and gives its quads, or NULL. */
    dot_quads *(*open)(dot_atlas *atlas, const dot_format *format);
    void (*close)(void);
    /* Clears, draws and reads back, into SOFT_GPU_WIDTH pixels a row. */
    dot_status (*render)(const gpu_scene *scene, dot_color *pixels);
    /* Makes the device lose all that it can. */
    bool (*lose)(void);
} gpu_host;

void check_port(const gpu_host *host);

/* A small atlas, for a host's own checks. There is only one. */
dot_atlas *small_atlas(void);

/* Whether the open port draws the scene as the CPU does, with no error at all. */
bool draws_exactly(const gpu_host *host, const gpu_scene *scene);

#endif
