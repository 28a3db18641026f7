/* Bakes a font, or some of it, into a file. */
#include "bake_report.h"
#include "effects.h"
#include "missing.h"
#include "report.h"
#include "subcommands.h"
#include "subset.h"
#include "system/system.h"

#include <stdlib.h>
#include <time.h>

#define FORMAT_NAMES "dotf, c, bmfont, xml, hge, raw, bdf" /* in the order of dot_bake_format */
#define QUIET_TIME (CLOCKS_PER_SEC / 4)                    /* shorter bakes show no progress */
#define QUICK_BAKE 300000 /* bytes: a larger font takes a while to try in other ways */

typedef struct bake_settings {
    const char *output, *layout;
    int format; /* or -1, to go by the output's name */
    dot_color color;
    bool savings, vertical;
    dot_bake_options options;
} bake_settings;

static const char *parse_file_format(const char *text, void *field) {
    return parse_choice(text, FORMAT_NAMES, field);
}

static const char *parse_depth(const char *text, void *field) {
    static const uint8_t depths[] = {1, 2, 4, 8, DOT_DEPTH_COLOR, DOT_DEPTH_COLOR};
    int index;
    if (parse_choice(text, "1, 2, 4, 8, 32, color", &index))
        return "1, 2, 4, 8 or color";
    *(uint8_t *)field = depths[index];
    return NULL;
}

static const char *parse_page_size(const char *text, void *field) {
    return parse_range(text, 1, DOT_BAKE_MAX_PAGE_SIZE, field);
}

static const char *parse_padding(const char *text, void *field) {
    return parse_range(text, 0, DOT_BAKE_MAX_PAGE_SIZE, field);
}

static const char *parse_pixels(const char *text, void *field) {
    int32_t pixels = 0;
    const char *expected = parse_range(text, 1, DOT_MAX_GLYPH_SIZE, &pixels);
    *(int16_t *)field = (int16_t)pixels;
    return expected;
}

static const char *parse_shift(const char *text, void *field) {
    dot_bake_options *options = field;
    int32_t x, y;
    if (!scan_integer(&text, -DOT_MAX_GLYPH_SIZE, DOT_MAX_GLYPH_SIZE, &x) ||
        !scan_char(&text, ',') ||
        !scan_integer(&text, -DOT_MAX_GLYPH_SIZE, DOT_MAX_GLYPH_SIZE, &y) || *text)
        return "X,Y, each from -" QUOTED(DOT_MAX_GLYPH_SIZE) " to " QUOTED(DOT_MAX_GLYPH_SIZE);
    options->shift_x = (int16_t)x;
    options->shift_y = (int16_t)y;
    return NULL;
}

#define FIELD(name) offsetof(bake_settings, name)
static const option bake_options[] = {
    {"o|output", "PATH", parse_string, FIELD(output), "the file to write"},
    {"format", "NAME", parse_file_format, FIELD(format),
     "one of " FORMAT_NAMES
     ". Default: by the ending .dotf, .c, .fnt (bmfont), .xml, .raw or .bdf"},
    {"gbk-keys", NULL, parse_flag, FIELD(options.gbk_keys),
     "find glyphs by their GBK bytes, so that firmware draws dot_gbk_direct strings with no table"},
    {"compress", NULL, parse_flag, FIELD(options.compress),
     "the fewest bytes, at some cost in speed (dotf and c)"},
    {"bpp", "N", parse_depth, FIELD(options.depth),
     "round deeper glyphs to 1, 2, 4 or 8 bits a pixel. Default: color, which keeps them all"},
    {"allow-missing", NULL, parse_flag, FIELD(options.allow_missing),
     "leave out the characters that no font has, instead of failing"},
    {"no-stand-in", NULL, parse_flag, FIELD(options.no_stand_in),
     "keep no glyph just to show missing characters, which are then hollow boxes"},
    {"vertical", NULL, parse_flag, FIELD(vertical),
     "add the font's forms for columns of the chosen brackets, dashes, ellipses and stops"},
    {"no-kerning", NULL, parse_flag, FIELD(options.no_kerning), "leave out the kerning"},
    {"savings", NULL, parse_flag, FIELD(savings),
     "say what --compress and --bpp would save, even for a large font"},
    {"header", NULL, parse_flag, FIELD(options.header),
     "declare the font in a .h file beside the C file"},
    {"section", "NAME", parse_string, FIELD(options.section),
     "put the C font's bytes in this linker section"},
    {"name", "NAME", parse_string, FIELD(options.name),
     "the C symbol or the face. Default: from the output's name"},
    {"color", "COLOR", parse_color, FIELD(color),
     "bake colour glyphs of this colour, as --outline and --shadow do of white"},
    {"fit-line", NULL, parse_flag, FIELD(options.fit_line),
     "heighten the line until no accent or outline reaches outside it, where HGE would cut it"},
    {"page-size", "N", parse_page_size, FIELD(options.page_size),
     "the most pixels that a PNG page has each way (default: 2048)"},
    {"padding", "N", parse_padding, FIELD(options.padding),
     "clear pixels around each glyph on a page (default: 1)"},
    {"power-of-two", NULL, parse_flag, FIELD(options.power_of_two), "round pages' sides up"},
    {"raw-layout", "LAYOUT", parse_string, FIELD(layout),
     "the cell and order of a raw file, as for --layout. Default: GB2312 if the font has hanzi, "
     "else CP437"},
    {0}};

static const option metric_options[] = {
    {"line-height", "N", parse_pixels, FIELD(options.line_height), "in place of the font's own"},
    {"baseline", "N", parse_pixels, FIELD(options.baseline),
     "its distance from the top of the line"},
    {"advance", "N", parse_pixels, FIELD(options.advance), "of every glyph that advances"},
    {"wide-advance", "N", parse_pixels, FIELD(options.wide_advance),
     "of full-width glyphs (default: --advance)"},
    {"shift", "X,Y", parse_shift, FIELD(options), "move every glyph's pixels right and down"},
    {0}};

static const usage bake_usage = {
    "[--font PATH]... [--chars-from FILE...] [options] -o OUT",
    "Bakes a font or a chain, with its kerning and any effects, into a .dotf file, C source, a "
    "BMFont or HGE font with PNG pages, a raw HZK or ASC file, or BDF.\n"
    "The options for characters add up, and the built-in fonts supply what the others lack. "
    "Without them, all that the fonts given with --font have is baked.",
    0, 0};

static dot_bake_format choose_format(const bake_settings *settings) {
    if (settings->format >= 0)
        return (dot_bake_format)settings->format;
    if (settings->layout)
        return DOT_BAKE_RAW;
    dot_bake_format format;
    if (!dot_bake_format_of(settings->output, &format))
        fail_usage("bake",
                   "cannot tell a format from the name %s: end it in .dotf, .c, .fnt, .xml, "
                   ".raw or .bdf, or give --format",
                   settings->output);
    return format;
}

typedef struct bake_watcher {
    const font_set *fonts;
    int percent; /* on show, or -1 */
} bake_watcher;

static bool is_no_input(void *context, const char *path) {
    const bake_watcher *watcher = context;
    return !font_set_is_made_from(watcher->fonts, path);
}

static void show_progress(void *context, const char *stage, size_t done, size_t total) {
    bake_watcher *watcher = context;
    const int percent = (int)(done * 100 / total);
    if (percent != watcher->percent && clock() > QUIET_TIME) {
        fprintf(stderr, "\r%-8s %3d%%", stage, percent);
        fflush(stderr);
        watcher->percent = percent;
    }
}

static void list_missing_set(const dot_charset *set) {
    uint32_t codes[MAX_CODES_LISTED];
    size_t count = 0;
    for (uint32_t code = 0; (code = dot_charset_next(set, code)) < DOT_CHARSET_END; code++)
        if (count++ < MAX_CODES_LISTED)
            codes[count - 1] = code;
    list_missing_codes(codes, count);
}

static size_t first_link_with(const dot_chain *chain, uint32_t code, dot_glyph *glyph) {
    size_t link = 0;
    while (link < chain->count && !dot_font_glyph(chain->fonts[link], code, glyph))
        link++;
    return link;
}

/* A built-in font has its own look and licence, so its part is not left unsaid. */
static void note_builtin_share(const dot_chain *chain, size_t link, const dot_charset *chars) {
    const char *name = NULL;
    size_t count = 0;
    dot_glyph glyph;
    for (uint32_t code = 0; (code = dot_charset_next(chars, code)) < DOT_CHARSET_END; code++)
        if (first_link_with(chain, code, &glyph) == link && count++ == 0)
            name = builtin_name(glyph.font);
    if (name)
        note("the built-in font supplies %zu of the characters, from %s (see --no-builtin)", count,
             name);
}

static void remember_input(void *context, const char *path) {
    add_string(&((font_set *)context)->files, path);
}

static bool save(font_set *fonts, const bake_settings *settings) {
    static dot_charset missing;
    dot_error error;
    const dot_files files = {.opened = remember_input, .context = fonts};
    dot_raw_layout *layout =
        settings->layout ? dot_raw_layout_load(settings->layout, &files, &error) : NULL;
    if (settings->layout && !layout)
        return fail("--raw-layout: %s", error.message);
    bake_watcher watcher = {fonts, -1};
    dot_bake_options options = settings->options;
    options.layout = layout;
    options.missing = &missing;
    options.progress = terminal_width(stderr) >= 0 ? show_progress : NULL;
    options.may_write = is_no_input;
    options.context = &watcher;
    dot_bake_report report = {0};
    const bool done = dot_font_save(fonts->font, settings->output, &options, &report, &error);
    dot_raw_layout_free(layout);
    if (watcher.percent >= 0)
        fprintf(stderr, "\r%13s\r", "");
    if (report.missing > 0)
        list_missing_set(&missing);
    if (done)
        print_bake_report(settings->output, settings->layout, &report);
    else if (report.missing > 0 && !options.allow_missing)
        note("%s: not written; add a --font that has them, or give --allow-missing",
             settings->output);
    else
        fail_with(&error);
    if (done && options.format <= DOT_BAKE_C && (settings->savings || report.bytes <= QUICK_BAKE))
        print_savings(fonts->font, settings->options, report.bytes);
    return done;
}

static void add_vertical_forms(dot_charset *chars, const dot_font *font) {
    for (uint32_t code = 0; (code = dot_charset_next(chars, code)) < DOT_CHARSET_END; code++) {
        const uint32_t form = dot_font_vertical_form(font, code);
        if (form)
            dot_charset_add_range(chars, form, form);
    }
}

/* `chars` is NULL for all that the fonts have. */
static bool bake(const font_settings *request, const effect_settings *effects,
                 const bake_settings *settings, dot_charset *chars) {
    dot_layers layers = effect_layers(effects);
    layers.color = settings->color;
    const bool layered =
        effects->outline > 0 || effects->shadows.count > 0 || settings->color != DOT_WHITE;
    font_set fonts;
    bool done = font_set_open(&fonts, request, settings->output);
    for (size_t i = request->count > 0 ? request->count : 1; done && i < fonts.chain.count; i++)
        note_builtin_share(&fonts.chain, i, settings->options.chars);
    done = done && apply_effects(&fonts, effects);
    if (done && chars && settings->vertical)
        add_vertical_forms(chars, fonts.font);
    done = done && (!layered || font_set_apply(&fonts, dot_flatten(&layers))) &&
           save(&fonts, settings);
    font_set_close(&fonts);
    return done;
}

int bake_main(char **argv) {
    static subset_settings subset;
    font_settings fonts = {0};
    effect_settings effects = EFFECT_DEFAULTS;
    bake_settings settings = {
        .format = -1, .color = DOT_WHITE, .options = dot_bake_default(DOT_BAKE_DOTF)};
    const option_group groups[] = {
        {"Output", bake_options, &settings},     {"Metrics", metric_options, &settings},
        {"Characters", subset_options, &subset}, {"Fonts", font_options, &fonts},
        {"Effects", effect_options, &effects},   {0}};
    parse_options(&bake_usage, groups, argv);
    if (!settings.output)
        fail_usage("bake", "name the file to write with -o");
    if (effects_contradiction(&effects))
        fail_usage("bake", "%s", effects_contradiction(&effects));
    settings.options.format = choose_format(&settings);
    if (!subset_read_files(&subset, settings.output))
        return finish(false);
    dot_charset *chars = subset.chosen ? &subset.chars : NULL;
    settings.options.chars = chars;
    fonts.no_fallback = !subset.chosen;
    return finish(bake(&fonts, &effects, &settings, chars));
}
