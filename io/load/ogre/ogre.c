/* Makes the fonts of an Ogre script: from an image, from outlines, or merged from several. */
#include "base/geometry.h"
#include "io/load/ogre/fontdef.h"
#include "io/load/outlines.h"
#include "io/load/page/draft.h"
#include "io/load/refer.h"

#include <math.h>
#include <stdio.h>

static bool list_image_glyphs(doti_draft *draft, const doti_fontdef *definition) {
    const doti_fontdef_glyph *glyphs = definition->glyphs.items;
    for (size_t i = 0; i < definition->glyphs.count; i++) {
        const double *edges = glyphs[i].edges;
        doti_listed_glyph glyph = {.code = glyphs[i].code,
                                   .x = round(edges[0] * draft->image->width),
                                   .y = round(edges[1] * draft->image->height),
                                   .unicode = glyphs[i].unicode,
                                   .line = glyphs[i].line};
        glyph.width = glyph.advance = round(edges[2] * draft->image->width) - glyph.x;
        glyph.height = round(edges[3] * draft->image->height) - glyph.y;
        if (!doti_draft_add_glyph(draft, &glyph))
            return false;
        draft->line_height = doti_max(draft->line_height, (int32_t)glyph.height);
    }
    draft->baseline = doti_cell_baseline(draft->line_height);
    return true;
}

static dot_font *load_image_font(doti_source *script, const doti_fontdef *definition,
                                 const doti_source *file) {
    doti_draft draft = {.source = script, .format = "Ogre image font", .has_baseline = true};
    draft.image = dot_image_decode(file->file.bytes, file->file.size, file->path, script->error);
    return doti_draft_finish(&draft, draft.image && list_image_glyphs(&draft, definition));
}

static int by_first(const void *one, const void *other) {
    return DOTI_ORDER(((const dot_range *)one)->first, ((const dot_range *)other)->first);
}

/* The space is always there: Ogre's ranges start after it, as it spaces words by itself. */
static dot_charset *code_set_of(doti_list *ranges, dot_error *error) {
    /* Between them, the defaults of every version of Ogre. */
    static const dot_range usual = {33, 166};
    dot_charset *set = calloc(1, sizeof *set);
    if (!set) {
        doti_fail_memory(error);
        return NULL;
    }
    doti_list_sort(ranges, sizeof usual, by_first);
    const dot_range *range = ranges->count ? ranges->items : &usual;
    /* Ranges may overlap, and each code is added only once. */
    uint32_t next = 0;
    for (size_t i = 0; i == 0 || i < ranges->count; i++) {
        if (range[i].last < next)
            continue;
        dot_charset_add_range(set, next > range[i].first ? next : range[i].first, range[i].last);
        next = range[i].last + 1;
    }
    dot_charset_add_range(set, ' ', ' ');
    return set;
}

static dot_font *load_outline_font(const doti_source *script, const doti_script_font *block,
                                   doti_fontdef *definition, doti_source *file) {
    const double dpi = definition->resolution > 0 ? definition->resolution : 72;
    const double px = script->options->px ? script->options->px : definition->size * dpi / 72;
    if (px < 1 || px > DOT_MAX_FONT_PX) {
        DOTI_REFUSE(script, block->line,
                    "the font '%.*s' needs a size that comes to 1 to %d pixels",
                    DOTI_SHOWN(block->name), DOT_MAX_FONT_PX);
        return NULL;
    }
    dot_charset *allowed = code_set_of(&definition->ranges, script->error);
    return allowed ? doti_load_outlines(file, px, allowed) : NULL;
}

static dot_font *load_block(const doti_script *script, const doti_script_font *block,
                            doti_fontdef *definition) {
    doti_source *source = script->source;
    doti_referred found;
    const doti_search search = doti_refer_below(source, definition->file, &found);
    if (search == DOTI_ABSENT)
        doti_fail_absent(source, definition->file_line, "source", definition->file);
    if (search != DOTI_FOUND)
        return NULL;
    doti_source file = {found.path, found.file, source->options, source->error, source->on_disk};
    dot_font *font = definition->is_image ? load_image_font(source, definition, &file)
                                          : load_outline_font(source, block, definition, &file);
    free(file.file.bytes);
    return font;
}

/* A font and all that it merges, each once, in the order that they are asked for a glyph. */
typedef struct merged_font {
    dot_chain chain;
    const dot_font *links[DOT_MAX_MERGED_FONTS + 1];
    const doti_script_font *blocks[DOT_MAX_MERGED_FONTS + 1]; /* only while loading */
    bool open[DOT_MAX_MERGED_FONTS + 1];                      /* its merges are being loaded */
    size_t count;
} merged_font;

static void free_links(void *font) {
    const merged_font *merged = font;
    for (size_t i = 0; i < merged->count; i++)
        dot_font_free((dot_font *)merged->links[i]);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most DOT_MAX_MERGED_FONTS deep */
static bool merge(merged_font *merged, const doti_script *script, const doti_script_font *block) {
    for (size_t i = 0; i < merged->count; i++)
        if (merged->blocks[i] == block)
            return !merged->open[i] ||
                   DOTI_REFUSE(script->source, block->line, "the font '%.*s' is merged in a cycle",
                               DOTI_SHOWN(block->name));
    if (merged->count > DOT_MAX_MERGED_FONTS)
        return doti_fail_merges(script, merged->blocks[0]->line);
    const size_t place = merged->count++;
    merged->blocks[place] = block;
    merged->open[place] = true;
    doti_fontdef definition;
    bool done = doti_fontdef_read(&definition, script, block) &&
                (merged->links[place] = load_block(script, block, &definition));
    doti_fontdef_free(&definition);
    for (size_t i = 0; done && i < definition.merged_count; i++)
        done = merge(merged, script, definition.merged[i]);
    merged->open[place] = false;
    return done;
}

static dot_font *load_merged(const doti_script *script, const doti_script_font *block) {
    merged_font *merged = doti_font_new(sizeof *merged, script->source->error);
    if (!merged)
        return NULL;
    doti_font_own(merged, merged, free_links);
    if (!merge(merged, script, block))
        return doti_font_discard(merged);
    const dot_font_info first = *dot_font_describe(merged->links[0]);
    dot_font *font = (dot_font *)merged->links[0];
    if (merged->count > 1) {
        dot_chain_init(&merged->chain, merged->links, merged->count);
        font = doti_font_finish(merged);
    } else {
        merged->count = 0;
        doti_font_discard(merged);
    }
    char name[sizeof first.name], detail[sizeof first.name + sizeof first.detail + 2];
    doti_slice_copy(block->name, name, sizeof name);
    snprintf(detail, sizeof detail, "%s%s%s", first.name, *first.name ? ", " : "", first.detail);
    doti_font_describe(font, "Ogre script", name, detail);
    return font;
}

static const doti_script_font *choose_block(const doti_script *script) {
    const char *name = script->source->options->name;
    const doti_script_font *fonts = script->fonts.items;
    if (name && *name)
        return doti_script_find(script, doti_slice_of(name), 0);
    for (size_t i = 0; i < script->fonts.count; i++)
        if (!fonts[i].abstract)
            return &fonts[i];
    DOTI_REFUSE(script->source, 0, "the script has only abstract fonts");
    return NULL;
}

dot_font *doti_load_ogre(doti_source *source) {
    doti_script script = {source, {0}};
    const doti_script_font *block =
        doti_script_index(source, &script.fonts) ? choose_block(&script) : NULL;
    dot_font *font = block ? load_merged(&script, block) : NULL;
    free(script.fonts.items);
    return font;
}
