/* Divides a stock into the sections of a .dotf file, and writes each. */
#ifndef DOTI_IO_SAVE_DOTF_SECTIONS_H
#define DOTI_IO_SAVE_DOTF_SECTIONS_H

#include "font/baked/format.h"
#include "io/list.h"
#include "io/save/dotf/boxes.h"
#include "io/save/writers.h"

typedef struct doti_section {
    const doti_stock *stock;
    doti_dotf_aim aim;
    doti_member *members; /* by code, and all with the same flags */
    size_t count;
} doti_section;

/* A section's parts. Its offsets are set once their places are known. */
typedef struct doti_section_bytes {
    uint8_t header[DOTF_COMPRESSED_SECTION_SIZE]; /* from the count on, the writer's to fill */
    uint32_t first_code, places;
    doti_bytes model, index, glyphs;
    size_t pixel_bytes; /* of the glyphs, what is not records */
    dot_glyph common;   /* the shape of every glyph, if it has a depth */
    bool trimmed;       /* otherwise, whether each has its tight box or its own */
} doti_section_bytes;

/* Fills a list of doti_section, in the order that they are searched. They are consecutive parts of
 * *members, which is from malloc, and where a glyph's place is its id. False if memory runs out. */
bool doti_plan_sections(doti_list *sections, doti_member **members, const doti_stock *stock,
                        doti_dotf_aim aim);

/* The bytes that a plain section would take, its header too. */
size_t doti_plain_section_size(const doti_section *section);

/* The offsets in 10- and 15-byte records count from the section's glyphs until they are moved. */
void doti_write_plain_section(doti_section_bytes *out, const doti_section *section);
void doti_move_records(doti_section_bytes *section, size_t count, uint32_t offset);

/* False if the section is past the format's limits. */
bool doti_write_compressed_section(doti_section_bytes *out, const doti_section *section);

/* Stores a depth, and five measures of `measure_size` bytes each. */
void doti_put_shape(uint8_t *at, const dot_glyph *glyph, size_t measure_size);

static inline bool doti_section_failed(const doti_section_bytes *section) {
    return section->model.failed || section->index.failed || section->glyphs.failed;
}

static inline void doti_section_free(doti_section_bytes *section) {
    free(section->model.data);
    free(section->index.data);
    free(section->glyphs.data);
}

#endif
