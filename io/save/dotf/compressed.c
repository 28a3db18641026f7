/* Writes a compressed section: tries each coding, on trimmed and on whole boxes, and groups the
 * glyphs in the way that takes the fewest bytes. */
#include "io/save/dotf/sections.h"

#include "font/baked/source.h"
#include "io/endian.h"
#include "io/save/dotf/bits.h"
#include "io/save/dotf/coder.h"

/* Larger groups are smaller, and slower to walk. */
#define PACKED_GROUP 12
#define CODED_GROUP 16
#define GROUP_RECORD_BITS ((DOTF_WINDOW_SIZE - 4) * 8) /* so that a reader gets them at once */

/* Decoding takes several times as long as unpacking, so it must save an eighth. */
#define CODING_HANDICAP 8

/* Past this height, a decision for each pixel takes longer than other libraries take to draw. */
#define MAX_DOTS_HEIGHT 32

typedef struct draft {
    const doti_section *section;
    doti_coded coded;
    uint8_t coding;
    int32_t least[DOTF_FIELDS];
    unsigned widths[DOTF_FIELDS];
} draft;

static uint32_t place_of(const draft *self, size_t number) {
    return self->section->members[number].of->code - self->section->members[0].of->code;
}

/* A field of a record past its gap. False if any value will do, as for most of a blank glyph. */
static bool read_field(const draft *self, size_t number, unsigned field, int32_t *value) {
    const dot_glyph *glyph = &self->coded.glyphs[number];
    const bool packed = self->coding == DOTF_PACKED;
    const int32_t values[] = {packed ? 0 : (int32_t)self->coded.lengths[number],
                              glyph->width,
                              glyph->height,
                              glyph->left,
                              glyph->top,
                              glyph->advance};
    *value = values[field - DOTF_LENGTH];
    return doti_has_pixels(glyph) || field == DOTF_LENGTH || field == DOTF_ADVANCE ||
           (packed && field <= DOTF_HEIGHT);
}

static void measure_fields(draft *self) {
    for (unsigned field = DOTF_LENGTH; field < DOTF_FIELDS; field++) {
        int32_t least = field == DOTF_LENGTH ? 0 : INT32_MAX, most = INT32_MIN, value;
        for (size_t i = 0; i < self->coded.count; i++)
            if (read_field(self, i, field, &value)) {
                least = doti_min(least, value);
                most = doti_max(most, value);
            }
        self->least[field] = least <= most ? least : 0;
        self->widths[field] = least <= most ? doti_bits_for((uint32_t)(most - least)) : 0;
    }
}

static unsigned sum_of_widths(const draft *self, unsigned from, unsigned to) {
    unsigned bits = 0;
    for (; from < to; from++)
        bits += self->widths[from];
    return bits;
}

/* A group ends when it is full, or at a gap that its field cannot hold. */
static size_t group_end(const draft *self, size_t from) {
    const unsigned record_bits = sum_of_widths(self, DOTF_GAP, DOTF_FIELDS);
    const size_t most = self->coding == DOTF_PACKED ? PACKED_GROUP : CODED_GROUP;
    size_t end = from + 1;
    while (end < self->coded.count && end - from < most &&
           (end - from + 1) * record_bits <= GROUP_RECORD_BITS &&
           (place_of(self, end) - place_of(self, end - 1) - 1) >> self->widths[DOTF_GAP] == 0)
        end++;
    return end;
}

static size_t group_size(const draft *self, size_t from, size_t to) {
    size_t bits = (to - from) * sum_of_widths(self, DOTF_GAP, DOTF_FIELDS);
    for (size_t i = from; i < to; i++) {
        const dot_glyph *glyph = &self->coded.glyphs[i];
        bits += self->coding == DOTF_PACKED ? (size_t)glyph->width * glyph->height * glyph->depth
                                            : (size_t)self->coded.lengths[i] * 8;
    }
    return (bits + 7) / 8;
}

/* Sets the widths of the groups' entries, and returns the bytes that they and the groups take. */
static size_t measure_groups(draft *self) {
    size_t groups = 0, size = 0, last = 0, last_offset = 0;
    for (size_t from = 0, to; from < self->coded.count; from = to, groups++) {
        to = group_end(self, from);
        last = from;
        last_offset = size;
        size += group_size(self, from, to);
    }
    self->widths[DOTF_PLACE] = doti_bits_for(place_of(self, last));
    self->widths[DOTF_NUMBER] = doti_bits_for(last);
    self->widths[DOTF_OFFSET] = doti_bits_for(last_offset);
    return size + (groups * sum_of_widths(self, DOTF_PLACE, DOTF_GAP) + 7) / 8;
}

/* Chooses the width of gaps. Returns the section's bytes, or SIZE_MAX if it is past the limits. */
static size_t measure_draft(draft *self) {
    measure_fields(self);
    const unsigned size_bits = self->coding == DOTF_PACKED
                                   ? sum_of_widths(self, DOTF_WIDTH, DOTF_LEFT)
                                   : self->widths[DOTF_LENGTH];
    const unsigned most = doti_bits_for(place_of(self, self->coded.count - 1));
    size_t least = SIZE_MAX;
    unsigned best = 0;
    for (unsigned gap = 0; gap <= most && gap + size_bits <= DOTF_MAX_FIELD; gap++) {
        self->widths[DOTF_GAP] = gap;
        const size_t size = measure_groups(self);
        if (size < least && self->widths[DOTF_OFFSET] <= DOTF_MAX_FIELD) {
            least = size;
            best = gap;
        }
    }
    self->widths[DOTF_GAP] = best;
    return least == SIZE_MAX ? least : measure_groups(self) + self->coded.model.size;
}

static void add_record(doti_bit_writer *writer, const draft *self, size_t number, bool is_first) {
    doti_add_bits(writer, is_first ? 0 : place_of(self, number) - place_of(self, number - 1) - 1,
                  self->widths[DOTF_GAP]);
    for (unsigned field = DOTF_LENGTH; field < DOTF_FIELDS; field++) {
        int32_t value;
        const bool matters = read_field(self, number, field, &value);
        doti_add_bits(writer, matters ? (uint32_t)(value - self->least[field]) : 0,
                      self->widths[field]);
    }
}

static void add_packed(doti_bit_writer *writer, const dot_glyph *glyph) {
    const size_t stride = dot_glyph_stride(glyph);
    const unsigned spare = (unsigned)(stride * 8 - (size_t)glyph->width * glyph->depth);
    for (size_t i = 0; i < stride * glyph->height; i++) {
        const unsigned dropped = (i + 1) % stride ? 0 : spare;
        doti_add_bits(writer, (uint32_t)glyph->bits[i] >> dropped, 8 - dropped);
    }
}

/* Returns how many there are. */
static size_t add_groups(doti_section_bytes *out, const draft *self) {
    doti_bit_writer entries = {&out->index, 0};
    size_t groups = 0, coded_at = 0;
    for (size_t from = 0, to; from < self->coded.count; from = to, groups++) {
        to = group_end(self, from);
        doti_add_bits(&entries, place_of(self, from), self->widths[DOTF_PLACE]);
        doti_add_bits(&entries, (uint32_t)from, self->widths[DOTF_NUMBER]);
        doti_add_bits(&entries, (uint32_t)out->glyphs.size, self->widths[DOTF_OFFSET]);
        doti_bit_writer group = {&out->glyphs, 0};
        for (size_t i = from; i < to; i++)
            add_record(&group, self, i, i == from);
        const size_t records_end = out->glyphs.size;
        for (size_t i = from; i < to; i++)
            if (self->coding == DOTF_PACKED) {
                add_packed(&group, &self->coded.glyphs[i]);
            } else if (self->coded.lengths[i]) {
                doti_bytes_add(&out->glyphs, self->coded.data.data + coded_at,
                               self->coded.lengths[i]);
                coded_at += self->coded.lengths[i];
            }
        out->pixel_bytes += out->glyphs.size - records_end;
    }
    return groups;
}

static void write_draft(doti_section_bytes *out, const draft *self, bool trimmed) {
    const int32_t *least = self->least;
    const dot_glyph shape = {.left = (int16_t)least[DOTF_LEFT],
                             .top = (int16_t)least[DOTF_TOP],
                             .width = (uint16_t)least[DOTF_WIDTH],
                             .height = (uint16_t)least[DOTF_HEIGHT],
                             .advance = (int16_t)least[DOTF_ADVANCE],
                             .depth = self->coded.glyphs[0].depth};
    doti_section_free(out);
    *out = (doti_section_bytes){.first_code = self->section->members[0].of->code,
                                .places = place_of(self, self->coded.count - 1) + 1,
                                .trimmed = trimmed};
    out->header[DOTF_KIND_AT] = self->coding;
    out->header[DOTF_CONTEXT_AT] = self->coded.context;
    doti_put_shape(out->header + DOTF_SHAPE_AT, &shape, 2);
    doti_put_little_endian(out->header + DOTF_GROUP_COUNT_AT, add_groups(out, self), 4);
    for (unsigned field = 0; field < DOTF_FIELDS; field++)
        out->header[DOTF_WIDTHS_AT + field] = (uint8_t)self->widths[field];
    doti_bytes_add(&out->model, self->coded.model.data, self->coded.model.size);
}

/* Replaces `out` if this coding beats *least. */
static void try_coding(doti_section_bytes *out, size_t *least, draft self, bool trimmed) {
    if (doti_section_failed(out))
        return;
    if (self.coding == DOTF_DOTS)
        doti_code_dots(&self.coded);
    else if (self.coding == DOTF_RUNS)
        doti_code_runs(&self.coded);
    out->glyphs.failed = self.coded.model.failed || self.coded.data.failed;
    size_t size = out->glyphs.failed ? SIZE_MAX : measure_draft(&self);
    if (size < SIZE_MAX && self.coding == DOTF_PACKED)
        size -= size / CODING_HANDICAP;
    if (size < *least) {
        *least = size;
        write_draft(out, &self, trimmed);
    }
    free(self.coded.model.data);
    free(self.coded.data.data);
}

/* Gives the glyphs their boxes, with their rows in `pixels`. Returns the coding that suits them. */
static uint8_t cut_glyphs(dot_glyph *glyphs, doti_bytes *pixels, const doti_section *section,
                          bool trimmed) {
    bool small = true;
    pixels->size = 0;
    for (size_t i = 0; i < section->count; i++) {
        const doti_member *member = &section->members[i];
        glyphs[i] = trimmed || !doti_has_pixels(&member->tight) ? member->tight : member->of->glyph;
        doti_add_in_box(pixels, &member->of->glyph, &glyphs[i]);
        small &= glyphs[i].width <= DOTF_MAX_DOTS_WIDTH && glyphs[i].height <= MAX_DOTS_HEIGHT;
    }
    for (size_t i = 0, at = 0; !pixels->failed && i < section->count; i++) {
        glyphs[i].bits = pixels->data + at;
        at += doti_glyph_bytes(&glyphs[i]);
    }
    return small && glyphs[0].depth == 1 ? DOTF_DOTS : DOTF_RUNS;
}

bool doti_write_compressed_section(doti_section_bytes *out, const doti_section *section) {
    bool fits = true, has_margins = false;
    for (const doti_member *at = section->members; at < section->members + section->count; at++) {
        const dot_glyph *glyph = &at->of->glyph;
        fits &= doti_max(glyph->width, glyph->height) <= DOTF_MAX_COMPRESSED_SIDE;
        has_margins |= doti_has_pixels(&at->tight) && !doti_same_shape(glyph, &at->tight);
    }
    dot_glyph *glyphs = calloc(section->count, sizeof *glyphs);
    uint32_t *lengths = calloc(section->count, sizeof *lengths);
    doti_bytes pixels = {0};
    size_t least = SIZE_MAX;
    *out = (doti_section_bytes){.glyphs.failed = !glyphs || !lengths};
    for (int trimmed = 1; fits && glyphs && lengths && trimmed >= !has_margins; trimmed--) {
        draft self = {section,
                      {.glyphs = glyphs,
                       .count = section->count,
                       .for_reader = section->aim == DOTI_SMALL,
                       .lengths = lengths},
                      DOTF_PACKED,
                      {0},
                      {0}};
        const uint8_t coding = cut_glyphs(glyphs, &pixels, section, trimmed);
        out->glyphs.failed |= pixels.failed;
        try_coding(out, &least, self, trimmed);
        self.coding = coding;
        try_coding(out, &least, self, trimmed);
    }
    free(glyphs);
    free(lengths);
    free(pixels.data);
    return least < SIZE_MAX;
}
