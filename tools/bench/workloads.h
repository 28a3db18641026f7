/* The scenes that the headline figures are measured on. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "scene.h"

#define WORKLOAD_FACE "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

scene workload_page16(void);
scene workload_console(void);
scene workload_aa(void);
/* Colour glyphs that the loader has trimmed, in lines that reach the right edge. */
scene workload_rgba(void);

/* The scene at a scale, with as much of the same prose as then fills the surface. */
scene workload_scaled(const scene *plain, scene_prose *prose, dot_fixed scale);

/* The font baked to a .dotf and loaded by dotblit-io, which keeps its depth and prepares glyphs. */
const dot_font *workload_loaded(const dot_font *font);

/* ASCII from a font file, rendered beforehand into a page font of the given depth. The core makes
 * it, so no glyph is prepared. With a `cell`, every glyph is of that size. */
const dot_font *workload_font(const char *path, int32_t px, uint8_t depth, dot_size cell);

#endif
