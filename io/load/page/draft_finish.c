/* Puts a draft in order, in Unicode, and makes its font. */
#include "base/geometry.h"
#include "io/load/page/draft.h"

#include <stdio.h>

enum { DIGIT_BITS = 11, DIGIT_VALUES = 1 << DIGIT_BITS }; /* two digits hold any code */

static void sort_by_digit(const doti_draft_glyph *from, doti_draft_glyph *to, size_t count,
                          unsigned shift) {
    uint32_t starts[DIGIT_VALUES + 1] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i].record.code >> shift) % DIGIT_VALUES + 1]++;
    for (size_t digit = 1; digit < DIGIT_VALUES; digit++)
        starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].record.code >> shift) % DIGIT_VALUES]++] = from[i];
}

/* A radix sort, as the order of a legacy code page or a console font is far from Unicode's. */
static bool sort_glyphs(doti_draft *draft) {
    doti_draft_glyph *glyphs = draft->glyphs.items;
    const size_t count = draft->glyphs.count;
    size_t sorted = 1;
    while (sorted < count && glyphs[sorted - 1].record.code <= glyphs[sorted].record.code)
        sorted++;
    if (sorted >= count)
        return true;
    doti_draft_glyph *spare = malloc(count * sizeof *spare);
    if (!spare)
        return doti_fail_memory(draft->source->error);
    sort_by_digit(glyphs, spare, count, 0);
    sort_by_digit(spare, glyphs, count, DIGIT_BITS);
    free(spare);
    return true;
}

static bool is_unused_slot(const doti_draft *draft, const doti_draft_glyph *glyph) {
    const uint32_t code = glyph->record.code;
    const uint8_t *bits = (const uint8_t *)draft->bits.items + glyph->offset;
    const size_t size = dot_glyph_stride(&glyph->record.glyph) * glyph->record.glyph.height;
    for (size_t i = 0; i < size; i++)
        if (bits[i])
            return false;
    return code != ' ' && code != 0xA0 && code != 0x3000;
}

/* Leaves one glyph for each Unicode character, in order. */
static bool settle_glyphs(doti_draft *draft, const doti_code_page *code_page) {
    for (size_t i = 0, listed = draft->glyphs.count; i < listed; i++) {
        doti_draft_glyph *glyph = (doti_draft_glyph *)draft->glyphs.items + i;
        uint32_t *code = &glyph->record.code;
        if (!glyph->unicode)
            *code = *code == DOTI_FALLBACK_ID ? DOT_CODE_FALLBACK
                                              : doti_code_page_map(code_page, *code);
        if (*code > DOT_CODE_INVALID || (draft->skips_blanks && is_unused_slot(draft, glyph)))
            *code = DOT_CODE_INVALID;
        const uint32_t twin_code = doti_code_page_twin(code_page, *code);
        if (!twin_code)
            continue;
        doti_draft_glyph twin = *glyph;
        twin.record.code = twin_code;
        twin.order = 0; /* so that a glyph of that code's own wins */
        if (!(glyph = doti_list_add(&draft->glyphs, 1, sizeof twin, draft->source->error)))
            return false;
        *glyph = twin;
    }
    if (!sort_glyphs(draft))
        return false;
    doti_draft_glyph *glyphs = draft->glyphs.items;
    size_t kept = 0;
    for (size_t i = 0; i < draft->glyphs.count && glyphs[i].record.code != DOT_CODE_INVALID; i++) {
        if (!kept || glyphs[kept - 1].record.code != glyphs[i].record.code)
            glyphs[kept++] = glyphs[i];
        else if (glyphs[kept - 1].order < glyphs[i].order)
            glyphs[kept - 1] = glyphs[i];
    }
    draft->glyphs.count = kept;
    return kept || DOTI_REFUSE(draft->source, 0, "the font has no characters");
}

static int by_codes(const void *one, const void *other) {
    const doti_draft_pair *a = one, *b = other;
    return a->pair.first != b->pair.first     ? DOTI_ORDER(a->pair.first, b->pair.first)
           : a->pair.second != b->pair.second ? DOTI_ORDER(a->pair.second, b->pair.second)
                                              : DOTI_ORDER(a->order, b->order);
}

static void settle_pairs(doti_draft *draft, const doti_code_page *code_page) {
    doti_draft_pair *pairs = draft->pairs.items;
    const size_t count = draft->pairs.count;
    for (size_t i = 0; i < count; i++) {
        pairs[i].pair.first = doti_code_page_map(code_page, pairs[i].pair.first);
        pairs[i].pair.second = doti_code_page_map(code_page, pairs[i].pair.second);
    }
    doti_list_sort(&draft->pairs, sizeof *pairs, by_codes);
    draft->pairs.count = 0;
    for (size_t i = 0; i < count; i++) {
        const dot_kerning_pair pair = pairs[i].pair;
        const bool replaced = i + 1 < count && pairs[i + 1].pair.first == pair.first &&
                              pairs[i + 1].pair.second == pair.second;
        if (!replaced && pair.amount && pair.first != DOT_CODE_INVALID &&
            pair.second != DOT_CODE_INVALID)
            pairs[draft->pairs.count++] = pairs[i];
    }
}

/* Fills in what the file left out, and counts the bearings from the baseline. */
static bool settle_lines(doti_draft *draft) {
    doti_draft_glyph *glyphs = draft->glyphs.items;
    int32_t lowest = 1;
    for (size_t i = 0; i < draft->glyphs.count; i++)
        lowest = doti_max(lowest, glyphs[i].record.bearing.y + glyphs[i].record.rect.h);
    draft->line_height = draft->line_height ? draft->line_height : lowest;
    draft->baseline = draft->has_baseline ? draft->baseline : draft->line_height;
    if (!doti_draft_check(draft, 0, "the line height", draft->line_height, 1, DOT_MAX_GLYPH_SIZE) ||
        !doti_draft_check(draft, 0, "the baseline", draft->baseline, -DOTI_MAX_OFFSET,
                          DOTI_MAX_OFFSET))
        return false;
    for (size_t i = 0; i < draft->glyphs.count; i++) {
        dot_page_glyph *record = &glyphs[i].record;
        record->bearing.y -= draft->baseline;
        record->glyph.left = (int16_t)record->bearing.x;
        record->glyph.top = (int16_t)record->bearing.y;
    }
    return true;
}

static void fill_tables(const doti_draft *draft, dot_page_glyph *records, dot_kerning_pair *pairs) {
    static const uint8_t no_bits[1];
    const doti_draft_glyph *glyphs = draft->glyphs.items;
    const uint8_t *bits = draft->bits.items ? draft->bits.items : no_bits;
    for (size_t i = 0; i < draft->glyphs.count; i++) {
        records[i] = glyphs[i].record;
        records[i].glyph.bits = bits + glyphs[i].offset;
    }
    for (size_t i = 0; i < draft->pairs.count; i++)
        pairs[i] = ((const doti_draft_pair *)draft->pairs.items)[i].pair;
}

static void describe(const doti_draft *draft, dot_page_font *font, const char *code_page) {
    char detail[64];
    (void)snprintf(detail, sizeof detail, "code page %s", code_page);
    const char *remark = draft->remark && !draft->source->options->code_page ? draft->remark : "";
    doti_font_describe(font, draft->format, draft->name, *code_page ? detail : remark);
}

static bool index_tables(dot_page_font *font, const dot_page_tables *tables,
                         const doti_source *source) {
    const size_t size = dot_page_font_bytes(tables);
    void *index = malloc(size);
    doti_font_own(font, index, free);
    const dot_status status = index ? dot_page_font_init(font, tables, index, size) : DOT_NO_MEMORY;
    return status == DOT_OK || doti_fail_status(source->error, status, source->path);
}

static bool pages_keep(const dot_font *font, const dot_glyph *glyph) {
    const dot_page_tables *tables = &((const dot_page_font *)font)->tables;
    return glyph->id < tables->glyph_count && glyph->bits == tables->glyphs[glyph->id].glyph.bits;
}

static dot_font *make_font(doti_draft *draft, const doti_code_page *code_page) {
    dot_error *error = draft->source->error;
    const size_t glyph_count = draft->glyphs.count, pair_count = draft->pairs.count;
    dot_page_font *font = doti_font_new(sizeof *font + glyph_count * sizeof(dot_page_glyph) +
                                            pair_count * sizeof(dot_kerning_pair) +
                                            draft->pages.count * sizeof(dot_size),
                                        error);
    if (!font)
        return NULL;
    dot_page_glyph *records = (void *)(font + 1);
    dot_kerning_pair *pairs = (void *)(records + glyph_count);
    dot_size *sizes = (void *)(pairs + pair_count);
    if (!draft->has_bits && !doti_draft_cut(draft, sizes))
        return doti_font_discard(font);
    void *shrunk = draft->bits.count ? realloc(draft->bits.items, draft->bits.count) : NULL;
    draft->bits.items = shrunk ? shrunk : draft->bits.items;
    fill_tables(draft, records, pairs);
    doti_font_own(font, draft->bits.items, free);
    draft->bits.items = NULL;

    const dot_page_tables tables = {.line_height = (int16_t)draft->line_height,
                                    .baseline = (int16_t)draft->baseline,
                                    .glyphs = records,
                                    .pairs = pairs,
                                    .pages = sizes,
                                    .glyph_count = (uint32_t)glyph_count,
                                    .pair_count = (uint32_t)pair_count,
                                    .page_count = (uint32_t)draft->pages.count,
                                    .wide = (draft->wide || code_page->high_bits) &&
                                            records->code >= 0x80};
    if (!index_tables(font, &tables, draft->source))
        return doti_font_discard(font);
    describe(draft, font, code_page->name);
    doti_font_prepare_glyphs(font, pages_keep);
    return doti_font_finish(font);
}

dot_font *doti_draft_finish(doti_draft *draft, bool listed) {
    dot_font *font = NULL;
    doti_code_page code_page = {0};
    if (listed && doti_code_page_open(&code_page, draft->source, draft->charset) &&
        settle_glyphs(draft, &code_page) && settle_lines(draft)) {
        settle_pairs(draft, &code_page);
        font = make_font(draft, &code_page);
    }
    doti_code_page_close(&code_page);
    for (size_t i = 0; i < draft->pages.count; i++)
        free(((doti_draft_page *)draft->pages.items)[i].name);
    free(draft->glyphs.items);
    free(draft->pairs.items);
    free(draft->pages.items);
    free(draft->bits.items);
    dot_surface_free(draft->image);
    return font;
}
