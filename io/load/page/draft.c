/* Checks what a loader lists, and adds it to the draft. */
#include "io/load/page/draft.h"

#include "io/path.h"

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

bool doti_draft_add_page(doti_draft *draft, double id, doti_slice name, size_t line) {
    if (!doti_draft_check(draft, line, "the page id", id, 0, DOT_MAX_FONT_PAGES - 1) ||
        !use_page(draft, (size_t)id))
        return false;
    doti_draft_page *page = (doti_draft_page *)draft->pages.items + (size_t)id;
    free(page->name);
    page->name = doti_join_path(name.start, doti_slice_size(name), "");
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
           doti_draft_check(draft, line, "the x offset", glyph->left, -DOTI_MAX_OFFSET,
                            DOTI_MAX_OFFSET) &&
           doti_draft_check(draft, line, "the y offset", glyph->top, -DOTI_MAX_OFFSET,
                            DOTI_MAX_OFFSET) &&
           doti_draft_check(draft, line, "the advance", glyph->advance, -DOTI_MAX_OFFSET,
                            DOTI_MAX_OFFSET);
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
    if (!doti_draft_check(draft, line, "the kerning", amount, -DOTI_MAX_OFFSET, DOTI_MAX_OFFSET) ||
        !doti_draft_check(draft, line, "the number of kerning pairs",
                          (double)draft->pairs.count + 1, 1, DOT_MAX_FONT_PAIRS))
        return false;
    doti_draft_pair *added = doti_list_add(&draft->pairs, 1, sizeof *added, draft->source->error);
    if (added)
        *added = (doti_draft_pair){{own_code(first), own_code(second), (int16_t)amount},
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
