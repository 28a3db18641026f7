/* Writes a .dotf file: the directory, every model, every index, the kerning, and then each
 * section's glyphs. The front, which a reader keeps, thus starts with what is dearest to read
 * piecemeal. */
#include "io/save/dotf/pairs.h"
#include "io/save/dotf/sections.h"

#include "io/endian.h"

#include <string.h>

#define CELL_ALIGNMENT 32 /* so that a 16x16 glyph lies in one cache line */
#define MIN_ALIGNED 256   /* fewer glyphs stay in the cache however they lie */

typedef struct file_writer {
    doti_bytes *out;
    const doti_stock *stock;
    bool compressed;
    doti_member *members;
    const doti_section *sections;
    doti_section_bytes *parts; /* of each section */
    size_t count;
    dot_bake_report *report;
} file_writer;

static void take_in_shape(dot_font_metrics *metrics, const dot_glyph *glyph) {
    if (doti_has_pixels(glyph)) {
        metrics->top = (int16_t)doti_min(metrics->top, glyph->top);
        metrics->bottom = (int16_t)doti_max(metrics->bottom, glyph->top + glyph->height);
    }
    metrics->max_width = (uint16_t)doti_max(metrics->max_width, glyph->width);
    metrics->max_depth = (uint8_t)doti_max(metrics->max_depth, glyph->depth);
    metrics->cells &= doti_is_cell(metrics, glyph);
}

static dot_font_metrics measure_font(const file_writer *self) {
    const doti_stock *stock = self->stock;
    dot_font_metrics metrics = {
        .line_height = stock->line_height,
        .baseline = stock->baseline,
        .top = (int16_t)(stock->baseline == INT16_MIN ? 0 : -stock->baseline),
        .bottom = (int16_t)doti_min(stock->line_height - stock->baseline, INT16_MAX),
        .max_depth = 1,
        .cells = stock->pair_count == 0};
    if (doti_has_raised_accents(stock))
        metrics.top = (int16_t)doti_min(metrics.top, stock->top);
    for (size_t i = 0; i < self->count; i++)
        for (size_t number = 0; number < self->sections[i].count; number++) {
            const doti_member *member = &self->sections[i].members[number];
            const doti_section_bytes *part = &self->parts[i];
            const bool tight = part->trimmed || !doti_has_pixels(&member->tight);
            take_in_shape(&metrics, part->common.depth ? &part->common
                                    : tight            ? &member->tight
                                                       : &member->of->glyph);
        }
    return metrics;
}

static void put_word(uint8_t *at, size_t word) {
    doti_put_little_endian(at, word, 4);
}

/* All but its offsets. */
static void describe_section(doti_section_bytes *part, const doti_section *section) {
    bool paired = false;
    for (size_t i = 0; i < section->count; i++)
        paired |= section->members[i].of->paired;
    put_word(part->header + DOTF_FIRST_CODE_AT, part->first_code);
    put_word(part->header + DOTF_PLACES_AT, part->places);
    put_word(part->header + DOTF_COUNT_AT, section->count);
    part->header[DOTF_FLAGS_AT] |=
        (uint8_t)(section->members[0].flags | (paired ? 0 : DOTF_UNPAIRED));
}

static void add_glyphs(const file_writer *self, doti_section_bytes *part, size_t count) {
    doti_bytes *out = self->out;
    if (count >= MIN_ALIGNED && part->common.depth &&
        doti_glyph_bytes(&part->common) % CELL_ALIGNMENT == 0)
        doti_bytes_extend(out, (0 - out->size) % CELL_ALIGNMENT);
    put_word(part->header + DOTF_GLYPHS_AT, out->size);
    if (!self->compressed)
        doti_move_records(part, count, (uint32_t)out->size);
    doti_bytes_add(out, part->glyphs.data, part->glyphs.size);
    self->report->bitmap_bytes += part->pixel_bytes;
    self->report->metrics_bytes += part->glyphs.size - part->pixel_bytes;
}

static void put_header(const file_writer *self, size_t pairs_offset, uint8_t filter_order) {
    uint8_t *header = self->out->data;
    const size_t size = self->out->size;
    const dot_font_metrics metrics = measure_font(self);
    const dot_glyph widest = {.width = metrics.max_width, .depth = metrics.max_depth};
    self->report->needs_atlas = self->compressed && dot_glyph_stride(&widest) > DOTF_ONE_PIECE;
    const int32_t measures[] = {metrics.line_height, metrics.baseline,  metrics.top,
                                metrics.bottom,      metrics.max_width, metrics.max_depth};
    unsigned flags = (metrics.cells ? DOTF_CELLS : 0U) | (self->compressed ? DOTF_COMPRESSED : 0U);
    for (size_t i = 0; i < self->count; i++)
        flags |= self->sections[i].members[0].flags & DOTF_TALL ? DOTF_HAS_TALL : 0U;
    memcpy(header, DOT_BAKED_MAGIC, sizeof DOT_BAKED_MAGIC);
    header[DOTF_VERSION_AT] = DOTF_VERSION;
    header[DOTF_SECTION_COUNT_AT] = (uint8_t)self->count;
    header[DOTF_FONT_FLAGS_AT] = (uint8_t)flags;
    put_word(header + DOTF_SIZE_AT, size);
    for (size_t i = 0; i < DOTI_COUNT(measures); i++)
        doti_put_little_endian(header + DOTF_METRICS_AT + i * 2, (uint16_t)measures[i], 2);
    header[DOTF_FILTER_ORDER_AT] = filter_order;
    put_word(header + DOTF_PAIR_COUNT_AT, self->stock->pair_count);
    put_word(header + DOTF_PAIRS_AT, pairs_offset);
    put_word(
        header + DOTF_CHECKSUM_AT,
        doti_dotf_checksum(DOTF_CHECKSUM_START, header + DOTF_METRICS_AT, size - DOTF_METRICS_AT));
}

static void join_parts(const file_writer *self) {
    doti_bytes *out = self->out;
    const size_t header_size =
        self->compressed ? DOTF_COMPRESSED_SECTION_SIZE : DOTF_PLAIN_SECTION_SIZE;
    doti_bytes_extend(out, DOTF_HEADER_SIZE + self->count * header_size);
    for (size_t i = 0; self->compressed && i < self->count; i++) {
        put_word(self->parts[i].header + DOTF_MODEL_AT, out->size);
        doti_bytes_add(out, self->parts[i].model.data, self->parts[i].model.size);
        self->report->index_bytes += self->parts[i].model.size;
        self->report->needs_buffer |= self->parts[i].model.size > DOTF_SMALL_MODEL;
    }
    for (size_t i = 0; i < self->count; i++) {
        describe_section(&self->parts[i], &self->sections[i]);
        put_word(self->parts[i].header + DOTF_INDEX_AT, out->size);
        doti_bytes_add(out, self->parts[i].index.data, self->parts[i].index.size);
        self->report->index_bytes += self->parts[i].index.size;
    }
    const size_t pairs_offset = out->size;
    const uint8_t filter_order =
        self->stock->pair_count ? doti_add_pairs(out, self->stock, self->members, !self->compressed)
                                : 0;
    self->report->kerning_bytes = out->size - pairs_offset;
    for (size_t i = 0; i < self->count; i++)
        add_glyphs(self, &self->parts[i], self->sections[i].count);
    if (out->failed)
        return;
    for (size_t i = 0; i < self->count; i++)
        memcpy(out->data + DOTF_HEADER_SIZE + i * header_size, self->parts[i].header, header_size);
    put_header(self, pairs_offset, filter_order);
}

dot_status doti_write_dotf(doti_bytes *out, const doti_stock *stock, doti_dotf_aim aim,
                           dot_bake_report *report) {
    file_writer self = {
        .out = out, .stock = stock, .compressed = doti_compresses(aim), .report = report};
    doti_list sections = {0};
    if (doti_plan_sections(&sections, &self.members, stock, aim))
        self.parts = calloc(sections.count, sizeof *self.parts);
    self.sections = sections.items;
    dot_status status = self.parts ? DOT_OK : DOT_NO_MEMORY;
    for (; status == DOT_OK && self.count < sections.count; self.count++) {
        doti_section_bytes *part = &self.parts[self.count];
        if (!self.compressed)
            doti_write_plain_section(part, &self.sections[self.count]);
        else if (!doti_write_compressed_section(part, &self.sections[self.count]))
            status = DOT_TOO_LARGE;
        status = doti_section_failed(part) ? DOT_NO_MEMORY : status;
    }
    if (status == DOT_OK)
        join_parts(&self);
    for (size_t i = 0; self.parts && i < self.count; i++)
        doti_section_free(&self.parts[i]);
    free(self.parts);
    free(self.members);
    free(sections.items);
    report->bytes = out->size;
    return out->failed ? DOT_NO_MEMORY : status;
}
