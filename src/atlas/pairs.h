/* The kerning that cached fonts have been told, so that their sources need not be asked again. It
 * lies in the later half of the atlas's entries, for as long as no glyph needs those. */
#ifndef DOTI_ATLAS_PAIRS_H
#define DOTI_ATLAS_PAIRS_H

#include "atlas/atlas.h"

/* Two neighbouring glyphs of a cached font: the first's key, and the second's code. */
typedef struct doti_atlas_pair {
    doti_atlas_key first;
    uint32_t second;
} doti_atlas_pair;

/* False if the pair's kerning is not known. */
bool doti_atlas_recall_pair(const dot_atlas *atlas, doti_atlas_pair pair, int32_t *kerning);

/* This may displace another pair, or find no room. */
void doti_atlas_keep_pair(dot_atlas *atlas, doti_atlas_pair pair, int32_t kerning);

#endif
