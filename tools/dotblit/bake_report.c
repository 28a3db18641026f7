#include "bake_report.h"

#include "report.h"

#include <stdlib.h>

static void print_losses(const dot_bake_report *report) {
    if (report->left_out)
        note("%zu of the font's characters are left out: the format has no place for them",
             report->left_out);
    if (report->narrow_left_out)
        note("the half-width forms of %zu full-width characters are left out: the format has no "
             "place for them",
             report->narrow_left_out);
    if (report->kerning_left_out)
        note("the kerning is left out: the format has no place for it");
    if (report->thresholded)
        note("%zu of the glyphs are rounded to the format's 1 bit a pixel (--mono is sharper for "
             "outline fonts)",
             report->thresholded);
    if (report->clipped)
        note("%zu of the glyphs are cut to the format's cell (see --fit-line and --raw-layout)",
             report->clipped);
    if (report->respelled)
        note("%zu of the characters are drawn by composing or decomposing: on a microcontroller, "
             "that takes -DDOT_FULL_UNICODE=1",
             report->respelled);
    if (report->needs_atlas)
        note("the glyphs are so wide that a microcontroller decodes them only into an atlas: put a "
             "dot_cached_font in front");
    if (report->right_to_left)
        note("Hebrew and Arabic are set by blocks: on a microcontroller, that takes -DDOT_BIDI=1");
}

void print_bake_report(const char *path, const char *layout, const dot_bake_report *report) {
    char pairs[48] = "";
    char pages[48] = "";
    if (report->pairs)
        snprintf(pairs, sizeof pairs, ", %zu kerning pair%s", report->pairs,
                 report->pairs == 1 ? "" : "s");
    if (report->pages)
        snprintf(pages, sizeof pages, " on %zu page%s", report->pages,
                 report->pages > 1 ? "s" : "");
    print_losses(report);
    if (!layout || !report->layout.text[0])
        layout = report->layout.text;
    note("%s: %zu bytes: %zu glyph%s%s%s%s%s", path, report->bytes, report->glyphs,
         report->glyphs == 1 ? "" : "s", pages, pairs, *layout ? "; load it with --layout " : "",
         layout);
    const size_t parts =
        report->bitmap_bytes + report->metrics_bytes + report->index_bytes + report->kerning_bytes;
    if (parts > 0)
        note("of those bytes: bitmaps %zu, metrics %zu, index %zu, kerning %zu, directory %zu",
             report->bitmap_bytes, report->metrics_bytes, report->index_bytes,
             report->kerning_bytes, report->bytes - parts);
    if (report->buffer_bytes)
        note("behind a reader, a buffer of %zu bytes gives one or two reads a glyph%s",
             report->buffer_bytes,
             report->needs_buffer ? "; with none, a microcontroller takes hundreds" : "");
}

static void print_saving(const dot_font *font, const dot_bake_options *options, size_t bytes,
                         const char *change) {
    size_t size;
    void *baked = dot_font_bake(font, options, &size, NULL);
    if (baked && size < bytes)
        note("with %s: %zu bytes, %zu%% less", change, size, (bytes - size) * 100 / bytes);
    free(baked);
}

void print_savings(const dot_font *font, dot_bake_options options, size_t bytes) {
    static const struct {
        uint8_t depth;
        const char *option;
    } depths[] = {{4, "--bpp 4"}, {2, "--bpp 2"}, {1, "--bpp 1"}};
    dot_bake_options compressed = options;
    compressed.compress = true;
    if (!options.compress)
        print_saving(font, &compressed, bytes, "--compress");
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++)
        if (depths[i].depth < options.depth && depths[i].depth < font->metrics.max_depth) {
            options.depth = depths[i].depth;
            print_saving(font, &options, bytes, depths[i].option);
        }
}
