/* The two codings of a compressed section's pixels. */
#ifndef DOTI_IO_SAVE_DOTF_CODER_H
#define DOTI_IO_SAVE_DOTF_CODER_H

#include "font/baked/format.h"
#include "io/save/bytes.h"

/* A section's glyphs, all of one depth, and their pixels in one coding. */
typedef struct doti_coded {
    const dot_glyph *glyphs;
    size_t count;
    bool for_reader; /* which must keep the model in RAM */
    uint8_t context; /* for the section's header */
    doti_bytes model, data;
    uint32_t *lengths; /* in bytes, for each glyph; the caller's, and 0 for a blank */
} doti_coded;

/* What a model of this size is taken to cost beyond its place in the file, in bytes. RAM is dearer
 * than flash, and more than 4 KB of it is never worth while. */
static inline uint64_t doti_model_surcharge(const doti_coded *coded, size_t size) {
    return !coded->for_reader ? 0 : size <= 4096 ? (uint64_t)size * 3 : DOTF_MAX_SIZE;
}

/* These choose the context that costs least, and code the glyphs. A failed allocation shows in the
 * model or the data. */
void doti_code_dots(doti_coded *coded);
void doti_code_runs(doti_coded *coded);

#endif
