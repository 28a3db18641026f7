#include "io/load/draft.h"

#include "base/geometry.h"

#include <stdio.h>

#define MAX_OFFSET (2 * DOT_MAX_GLYPH_SIZE)

typedef struct draft_pair {
    dot_kerning_pair pair;
    uint32_t order;
} draft_pair;

bool doti_draft_check(const doti_draft *draft, size_t line, const char *name, double value,
                      int32_t low, int32_t high) {
    return (value > (double)low - 1 && value < (double)high + 1) ||
           doti_fail(draft->source->error, value < low ? DOT_BAD_FONT : DOT_TOO_LARGE,
                     (doti_where){draft->source->path, line}, "%s is %.0f, outside %d to %d", name,
                     value, low, high);
}

/* Any other negative code is no character in any code page. */
static uint32_t own_code(double code) {
    return code == -1                      ? DOTI_FALLBACK_ID
           : code < 0 || code > UINT32_MAX ? DOTI_FALLBACK_ID - 1
                                           : (uint32_t)code;
}

static bool use_page(doti_draft *draft, size_t id) {
    while (draft->pages.count <= id) {
        doti_draft_page *added =
            doti_list_add(&draft->pages, 1, sizeof *added, draft->source->error);
        if (!added)
            return false;
        *added = (doti_draft_page){NULL, 0, false};
    }
    return true;
}

bool doti_draft_add_page(doti_draft *draft, double id, doti_span name, size_t line) {
    if (!doti_draft_check(draft, line, "the page id", id, 0, DOT_MAX_FONT_PAGES - 1) ||
        !use_page(draft, (size_t)id))
        return false;
    doti_draft_page *page = (doti_draft_page *)draft->pages.items + (size_t)id;
    free(page->name);
    page->name = strndup(name.start, doti_span_size(name));
    page->line = line;
    return page->name || doti_fail_memory(draft->source->error);
}

static bool check_glyph(const doti_draft *draft, const doti_listed_glyph *glyph) {
    const size_t line = glyph->line;
    const int32_t edge = DOT_MAX_IMAGE_SIZE;
    return doti_draft_check(draft, line, "the number of glyphs", (double)draft->glyphs.count + 1, 1,
                            DOT_MAX_FONT_GLYPHS) &&
           doti_draft_check(draft, line, "the width", glyph->width, 0, DOT_MAX_GLYPH_SIZE) &&
           doti_draft_check(draft, line, "the height", glyph->height, 0, DOT_MAX_GLYPH_SIZE) &&
           doti_draft_check(draft, line, "the page", glyph->page, 0, DOT_MAX_FONT_PAGES - 1) &&
           doti_draft_check(draft, line, "x", glyph->x, -edge, edge) &&
           doti_draft_check(draft, line, "y", glyph->y, -edge, edge) &&
           doti_draft_check(draft, line, "the x offset", glyph->left, -MAX_OFFSET, MAX_OFFSET) &&
           doti_draft_check(draft, line, "the y offset", glyph->top, -MAX_OFFSET, MAX_OFFSET) &&
           doti_draft_check(draft, line, "the advance", glyph->advance, -MAX_OFFSET, MAX_OFFSET);
}

/* Exporters leave anything in the place of a blank glyph. */
static doti_listed_glyph without_blank_place(doti_listed_glyph glyph) {
    if (glyph.width < 1 || glyph.height < 1)
        glyph.page = glyph.x = glyph.y = 0;
    return glyph;
}

doti_draft_glyph *doti_draft_add_glyph(doti_draft *draft, const doti_listed_glyph *given) {
    const doti_listed_glyph listed = without_blank_place(*given);
    if (!check_glyph(draft, &listed) || (!draft->has_bits && !use_page(draft, (size_t)listed.page)))
        return NULL;
    doti_draft_glyph *added = doti_list_add(&draft->glyphs, 1, sizeof *added, draft->source->error);
    if (!added)
        return NULL;
    const dot_page_glyph record = {
        .code = own_code(listed.code),
        .page = (uint16_t)listed.page,
        .channel = listed.channel,
        .rect = {(int32_t)listed.x, (int32_t)listed.y, (int32_t)listed.width,
                 (int32_t)listed.height},
        .bearing = {(int32_t)listed.left, (int32_t)listed.top},
        .glyph = {.advance = (int16_t)listed.advance, .depth = 1},
    };
    *added = (doti_draft_glyph){record, (uint32_t)listed.line, (uint32_t)draft->glyphs.count, 0,
                                listed.unicode};
    return added;
}

bool doti_draft_add_pair(doti_draft *draft, double first, double second, double amount,
                         size_t line) {
    if (!doti_draft_check(draft, line, "the kerning", amount, -MAX_OFFSET, MAX_OFFSET) ||
        !doti_draft_check(draft, line, "the number of kerning pairs",
                          (double)draft->pairs.count + 1, 1, DOT_MAX_FONT_PAIRS))
        return false;
    draft_pair *added = doti_list_add(&draft->pairs, 1, sizeof *added, draft->source->error);
    if (added)
        *added = (draft_pair){{own_code(first), own_code(second), (int16_t)amount},
                              (uint32_t)draft->pairs.count};
    return added;
}

uint8_t *doti_draft_add_bits(doti_draft *draft, doti_draft_glyph *glyph) {
    const size_t size = dot_glyph_stride(&glyph->record.glyph) * glyph->record.glyph.height;
    if (size > DOT_MAX_FONT_BITS - draft->bits.count) {
        doti_fail(draft->source->error, DOT_TOO_LARGE, (doti_where){draft->source->path, 0},
                  "the glyphs take more than the limit of %zu MB", DOT_MAX_FONT_BITS >> 20);
        return NULL;
    }
    glyph->offset = (uint32_t)draft->bits.count;
    return doti_list_add(&draft->bits, size, 1, draft->source->error);
}

static int by_code(const void *one, const void *other) {
    const doti_draft_glyph *a = one, *b = other;
    return a->record.code != b->record.code ? DOTI_ORDER(a->record.code, b->record.code)
                                            : DOTI_ORDER(a->order, b->order);
}

/* Leaves one glyph for each Unicode character, in order. */
static bool settle_glyphs(doti_draft *draft, const doti_code_page *code_page) {
    for (size_t i = 0, listed = draft->glyphs.count; i < listed; i++) {
        doti_draft_glyph *glyph = (doti_draft_glyph *)draft->glyphs.items + i;
        uint32_t *code = &glyph->record.code;
        if (!glyph->unicode)
            *code = *code == DOTI_FALLBACK_ID ? DOT_CODE_FALLBACK
                                              : doti_code_page_map(code_page, *code);
        if (!code_page->multibyte || !doti_code_twin(*code))
            continue;
        doti_draft_glyph twin = *glyph;
        twin.record.code = doti_code_twin(*code);
        twin.order = 0; /* so that a glyph of that code's own wins */
        if (!(glyph = doti_list_add(&draft->glyphs, 1, sizeof twin, draft->source->error)))
            return false;
        *glyph = twin;
    }
    doti_list_sort(&draft->glyphs, sizeof(doti_draft_glyph), by_code);
    doti_draft_glyph *glyphs = draft->glyphs.items;
    size_t kept = 0;
    for (size_t i = 0; i < draft->glyphs.count && glyphs[i].record.code != DOT_CODE_INVALID; i++) {
        kept -= kept && glyphs[kept - 1].record.code == glyphs[i].record.code;
        glyphs[kept++] = glyphs[i];
    }
    draft->glyphs.count = kept;
    return kept || DOTI_REFUSE(draft->source, 0, "the font has no characters");
}

static int by_codes(const void *one, const void *other) {
    const draft_pair *a = one, *b = other;
    return a->pair.first != b->pair.first     ? DOTI_ORDER(a->pair.first, b->pair.first)
           : a->pair.second != b->pair.second ? DOTI_ORDER(a->pair.second, b->pair.second)
                                              : DOTI_ORDER(a->order, b->order);
}

static void settle_pairs(doti_draft *draft, const doti_code_page *code_page) {
    draft_pair *pairs = draft->pairs.items;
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
        !doti_draft_check(draft, 0, "the baseline", draft->baseline, -MAX_OFFSET, MAX_OFFSET))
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
        pairs[i] = ((const draft_pair *)draft->pairs.items)[i].pair;
}

static void describe(const doti_draft *draft, dot_page_font *font, const char *code_page) {
    char detail[64];
    snprintf(detail, sizeof detail, "%s%s", *code_page ? "code page " : "", code_page);
    doti_font_describe(font, draft->format, draft->name, detail);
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

    const dot_page_tables tables = {(int16_t)draft->line_height,
                                    (int16_t)draft->baseline,
                                    records,
                                    pairs,
                                    sizes,
                                    (uint32_t)glyph_count,
                                    (uint32_t)pair_count,
                                    (uint32_t)draft->pages.count,
                                    code_page->high_bits && records->code >= 0x80};
    const size_t size = dot_page_font_bytes(&tables);
    void *index = malloc(size);
    doti_font_own(font, index, free);
    const dot_status status =
        index ? dot_page_font_init(font, &tables, index, size) : DOT_NO_MEMORY;
    if (status) {
        doti_fail(error, status, (doti_where){draft->source->path, 0}, "%s",
                  dot_status_message(status));
        return doti_font_discard(font);
    }
    describe(draft, font, code_page->name);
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
