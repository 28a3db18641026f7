/* A page font finds a glyph in two steps: the bucket of 256 codes, then the id within it. */
#include "base/align.h"
#include "base/geometry.h"
#include "font/glyph.h"
#include "font/kind.h"

#include <dotblit/pages.h>

#define PAGE_BUCKET 256U
#define PAGE_ASCII 128U
/* The first bucket of ids is always that of Latin-1. The second is empty, and stands for every
 * bucket that has no glyph. */
#define PAGE_EMPTY_BUCKET 1U
#define PAGE_NO_GLYPH UINT32_MAX
#define PAGE_ALIGNMENT 8U

/* A glyph ready to be copied out, and the pairs that it starts. */
struct dot_page_entry {
    dot_glyph glyph;
    uint32_t first_pair;
    uint32_t pair_count;
    bool is_second; /* of some pair */
};

static inline uint32_t page_id_of(const dot_page_font *font, uint32_t code) {
    if (code < PAGE_BUCKET)
        return font->ids[code];
    if (code / PAGE_BUCKET >= font->bucket_count)
        return PAGE_NO_GLYPH;
    return font
        ->ids[(uint32_t)font->buckets[code / PAGE_BUCKET] * PAGE_BUCKET + code % PAGE_BUCKET];
}

static int32_t search_page_pairs(const dot_page_font *font, uint32_t first, uint32_t second) {
    const struct dot_page_entry *entry = &font->entries[page_id_of(font, first)];
    uint32_t count = entry->pair_count;
    if (!count)
        return 0;
    const dot_kerning_pair *pair = font->tables.pairs + entry->first_pair;
    for (; count > 1; count -= count / 2)
        pair += pair[count / 2].second <= second ? count / 2 : 0;
    return pair->second == second ? pair->amount : 0;
}

static void kern_page_glyphs(const dot_page_font *font, const dot_lookup *lookup, dot_slots found) {
    for (dot_slots seconds = found & found << 1; seconds; seconds &= seconds - 1) {
        const size_t slot = dot_first_slot(seconds);
        const uint32_t first = lookup->codes[slot - 1], second = lookup->codes[slot];
        lookup->kerning[slot] = (first | second) < PAGE_ASCII
                                    ? font->ascii_kerning[first * PAGE_ASCII + second]
                                    : search_page_pairs(font, first, second);
    }
}

static dot_slots paired_page_slots(const dot_page_font *font, const dot_lookup *lookup,
                                   dot_slots found) {
    for (dot_slots rest = found; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const struct dot_page_entry *entry = &font->entries[lookup->glyphs[slot].id];
        if (!entry->is_second && !entry->pair_count)
            found &= ~((dot_slots)1 << slot);
    }
    return found;
}

static void find_on_pages(const dot_font *base, dot_lookup *lookup) {
    /* A copy, which the stores below cannot alias. */
    const dot_page_font font = *(const dot_page_font *)base;
    const uint32_t *codes = lookup->codes;
    dot_glyph *glyphs = lookup->glyphs;
    if (lookup->skip_wide && font.tables.wide)
        return;
    dot_slots found = lookup->wanted;
    for (dot_slots rest = found; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const uint32_t id = page_id_of(&font, codes[slot]);
        if (DOTI_LIKELY(id != PAGE_NO_GLYPH))
            glyphs[slot] = font.entries[id].glyph;
        else
            found &= ~((dot_slots)1 << slot);
    }
    if (lookup->skip_unpaired)
        found = paired_page_slots((const dot_page_font *)base, lookup, found);
    lookup->wanted &= ~found;
    if (lookup->kerning && font.ascii_kerning)
        kern_page_glyphs((const dot_page_font *)base, lookup, found);
}

static bool page_rect_holds(dot_rect outer, dot_rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y &&
           (int64_t)inner.x + inner.w <= (int64_t)outer.x + outer.w &&
           (int64_t)inner.y + inner.h <= (int64_t)outer.y + outer.h;
}

static bool page_glyph_is_sound(const dot_page_tables *tables, const dot_page_glyph *record) {
    const dot_glyph *glyph = &record->glyph;
    if (record->code > DOT_CODE_FALLBACK || !doti_is_depth(glyph->depth))
        return false;
    if (!doti_has_pixels(glyph))
        return true;
    if (!glyph->bits || doti_max(glyph->width, glyph->height) > DOT_MAX_GLYPH_SIZE ||
        (int32_t)glyph->top + glyph->height > INT16_MAX)
        return false;
    if (!tables->page_count)
        return true;
    if (record->page >= tables->page_count)
        return false;
    const dot_size page = tables->pages[record->page];
    const dot_rect ink = {glyph->left, glyph->top, glyph->width, glyph->height};
    const dot_rect box = {record->bearing.x, record->bearing.y, record->rect.w, record->rect.h};
    return page_rect_holds((dot_rect){0, 0, page.w, page.h}, record->rect) &&
           page_rect_holds(box, ink);
}

static bool page_tables_are_sound(const dot_page_tables *tables) {
    for (uint32_t i = 0; i < tables->glyph_count; i++)
        if (!page_glyph_is_sound(tables, &tables->glyphs[i]) ||
            (i && tables->glyphs[i - 1].code >= tables->glyphs[i].code))
            return false;
    for (uint32_t i = 1; i < tables->pair_count; i++) {
        const dot_kerning_pair *before = &tables->pairs[i - 1], *pair = before + 1;
        if (before->first > pair->first ||
            (before->first == pair->first && before->second >= pair->second))
            return false;
    }
    return tables->line_height > 0 && tables->line_height <= DOT_MAX_GLYPH_SIZE;
}

/* Where each part of the index starts, in bytes. */
typedef struct page_index_plan {
    uint32_t bucket_count, ids, buckets, kerning, end;
} page_index_plan;

static page_index_plan plan_page_index(const dot_page_tables *tables) {
    uint32_t last_bucket = 0, used_buckets = PAGE_EMPTY_BUCKET + 1;
    for (uint32_t i = 0; i < tables->glyph_count; i++) {
        used_buckets += tables->glyphs[i].code / PAGE_BUCKET != last_bucket;
        last_bucket = tables->glyphs[i].code / PAGE_BUCKET;
    }
    page_index_plan plan;
    plan.bucket_count = last_bucket + 1;
    plan.ids = tables->glyph_count * (uint32_t)sizeof(struct dot_page_entry);
    plan.buckets = plan.ids + used_buckets * PAGE_BUCKET * (uint32_t)sizeof(uint32_t);
    plan.kerning = plan.buckets + plan.bucket_count * (uint32_t)sizeof(uint16_t);
    plan.end = plan.kerning + (tables->pair_count ? (uint32_t)2 * PAGE_ASCII * PAGE_ASCII : 0);
    return plan;
}

uint32_t dot_page_font_bytes(const dot_page_tables *tables) {
    return tables ? plan_page_index(tables).end + PAGE_ALIGNMENT : 0;
}

static void index_page_glyphs(dot_page_font *font) {
    const dot_page_tables *tables = &font->tables;
    for (uint32_t bucket = 1; bucket < font->bucket_count; bucket++)
        font->buckets[bucket] = PAGE_EMPTY_BUCKET;
    uint16_t last_bucket = PAGE_EMPTY_BUCKET;
    for (uint32_t id = 0; id < tables->glyph_count; id++) {
        const uint32_t code = tables->glyphs[id].code;
        uint16_t *bucket = &font->buckets[code / PAGE_BUCKET];
        if (*bucket == PAGE_EMPTY_BUCKET)
            *bucket = ++last_bucket;
        font->ids[(uint32_t)*bucket * PAGE_BUCKET + code % PAGE_BUCKET] = id;
        dot_glyph *glyph = &font->entries[id].glyph;
        *glyph = tables->glyphs[id].glyph;
        glyph->font = &font->font;
        glyph->id = id;
    }
}

static void index_page_pairs(dot_page_font *font) {
    const dot_page_tables *tables = &font->tables;
    for (uint32_t i = 0; i < tables->pair_count; i++) {
        const dot_kerning_pair *pair = &tables->pairs[i];
        const uint32_t first = page_id_of(font, pair->first),
                       second = page_id_of(font, pair->second);
        if (first != PAGE_NO_GLYPH && font->entries[first].pair_count++ == 0)
            font->entries[first].first_pair = i;
        if (second != PAGE_NO_GLYPH)
            font->entries[second].is_second = true;
        if ((pair->first | pair->second) < PAGE_ASCII)
            font->ascii_kerning[pair->first * PAGE_ASCII + pair->second] = pair->amount;
    }
}

static dot_font_metrics page_metrics(const dot_page_tables *tables) {
    const bool kerned = tables->pair_count > 0;
    dot_font_metrics metrics = {tables->line_height, tables->baseline, 0, 0, 0, 1, kerned, !kerned};
    for (uint32_t i = 0; i < tables->glyph_count; i++) {
        const dot_glyph *glyph = &tables->glyphs[i].glyph;
        metrics.cells = metrics.cells && doti_is_cell(&metrics, glyph);
        if (!doti_has_pixels(glyph))
            continue;
        metrics.top = (int16_t)doti_min(metrics.top, glyph->top);
        metrics.bottom = (int16_t)doti_max(metrics.bottom, (int32_t)glyph->top + glyph->height);
        metrics.max_width = (uint16_t)doti_max(metrics.max_width, glyph->width);
        metrics.max_depth = (uint8_t)doti_max(metrics.max_depth, glyph->depth);
    }
    return metrics;
}

static dot_status check_page_font(const dot_page_tables *tables, const void *memory, size_t size) {
    if (!tables || !memory)
        return DOT_BAD_ARGUMENT;
    if (!page_tables_are_sound(tables))
        return DOT_BAD_FONT;
    return size < dot_page_font_bytes(tables) ? DOT_NO_ROOM : DOT_OK;
}

dot_status dot_page_font_init(dot_page_font *font, const dot_page_tables *tables, void *memory,
                              size_t size) {
    const dot_status status = font ? check_page_font(tables, memory, size) : DOT_BAD_ARGUMENT;
    if (status != DOT_OK)
        return doti_refuse_font(font, sizeof *font, status);
    const page_index_plan plan = plan_page_index(tables);
    uint8_t *start = doti_align(memory, PAGE_ALIGNMENT);
    doti_memset(start, 0, (size_t)plan.end);
    doti_memset(start + plan.ids, 0xFF, (size_t)(plan.buckets - plan.ids));
    *font = (dot_page_font){
        .font = {page_metrics(tables), find_on_pages, NULL, (uint32_t)(uintptr_t)tables->glyphs,
                 NULL, &dot_support_all},
        .tables = *tables,
        .entries = (void *)start,
        .ids = (void *)(start + plan.ids),
        .buckets = (void *)(start + plan.buckets),
        .ascii_kerning = tables->pair_count ? (void *)(start + plan.kerning) : NULL,
        .bucket_count = plan.bucket_count,
    };
    index_page_glyphs(font);
    index_page_pairs(font);
    return DOT_OK;
}

const dot_page_font *dot_font_pages(const dot_font *font) {
    return font && font->find == find_on_pages ? (const dot_page_font *)font : NULL;
}

const dot_page_glyph *dot_glyph_page(const dot_glyph *glyph) {
    const dot_page_font *font = glyph ? dot_font_pages(glyph->font) : NULL;
    return font && font->tables.page_count && glyph->id < font->tables.glyph_count
               ? &font->tables.glyphs[glyph->id]
               : NULL;
}

static dot_fixed page_fraction(int64_t position, int32_t size) {
    return size > 0 ? doti_clamp((position * DOT_ONE + size / 2) / size, 0, DOT_ONE) : 0;
}

dot_uv dot_page_uv(const dot_page_font *font, const dot_page_glyph *record) {
    if (!font || !record || record->page >= font->tables.page_count)
        return (dot_uv){0, 0, 0, 0};
    const dot_size page = font->tables.pages[record->page];
    const dot_rect rect = record->rect;
    return (dot_uv){page_fraction(rect.x, page.w), page_fraction(rect.y, page.h),
                    page_fraction((int64_t)rect.x + rect.w, page.w),
                    page_fraction((int64_t)rect.y + rect.h, page.h)};
}
