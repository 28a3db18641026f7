/* Composes or decomposes each cluster, a base and the marks after it, to suit the glyphs that the
 * font has. The result is called its spelling. Only with DOT_FULL_UNICODE. */
#ifndef DOTI_LAYOUT_CLUSTERS_H
#define DOTI_LAYOUT_CLUSTERS_H

#include "layout/shaper_state.h"

/* Whether a run that the shaper has just decoded and found could be spelt better. */
bool doti_needs_spelling(const doti_shaper *shaper, const doti_run *run);

/* Fills count and codes with at most `limit` slots, and returns those that are extra. Characters
 * without marks are left as they are, unless `doubtful` has their bit. Where the run ends within a
 * cluster, the shaper stays at its start. */
doti_mask doti_spell_run(doti_shaper *shaper, doti_run *run, size_t limit, dot_slots doubtful);

#endif
