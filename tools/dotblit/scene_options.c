#include "input.h"
#include "report.h"
#include "scene.h"
#include "scene_values.h"

#define FIELD(name) offsetof(text_scene, name)

static const option text_options[] = {
    {"file", "PATH", parse_string, FIELD(file),
     "read the text from a file, or - for standard input"},
    {"encoding", "NAME", parse_encoding, FIELD(encoding),
     "of the text: " ENCODING_NAMES "; default: utf-8"},
    {"markup", NULL, parse_flag, FIELD(has_markup),
     "the text has tags: [color=COLOR], [background=COLOR], [font=NAME] as for --font, [u] and "
     "[ruby=READING], "
     "each closed like [/color]; [icon=PATH] for an image; and [[ for a bracket"},
    {0}};

static const option canvas_options[] = {
    {"canvas", "WxH", parse_optional_size, FIELD(canvas), "default: fits the text"},
    {"at", "X,Y", parse_optional_point, FIELD(at),
     "the anchor; default: 0,0, or as far in as a fitted canvas needs; columns start at the top "
     "right of a --canvas"},
    {"margin", "N", parse_count, FIELD(margin), "room around the text on a fitted canvas"},
    {"clear", "COLOR", parse_optional_color, FIELD(clear),
     "of the canvas; default: black, or transparent for a8"},
    {"clip", "X,Y,W,H", parse_rect, FIELD(clip), "draw text only within this"},
    {0}};

static const option style_options[] = {
    {"color", "COLOR", parse_color, FIELD(block.style.color), "default: white"},
    {"background", "COLOR", parse_color, FIELD(block.style.background), "behind each line"},
    {"scale", "S[,SY]", parse_scale, FIELD(scale), "decimal, to the nearest 1/65536"},
    {"height", "N", parse_positive, FIELD(line_height), "instead, scale lines to N pixels high"},
    {"gradient", "COLOR", parse_gradient, FIELD(block.gradient), "fade each line down to this"},
    {"span", "N,COUNT,COLOR", parse_span, FIELD(spans),
     "colour COUNT characters, after the first N; repeat for more"},
    {"reveal", "N", parse_reveal, FIELD(block.reveal), "draw only the first N characters"},
    {"password", NULL, parse_flag, FIELD(block.password.on), "show a dot for each character"},
    {"mask", "CHAR", parse_mask, FIELD(block.password), "show this for each instead"},
    {"underline", NULL, parse_underline, FIELD(block.underline), "underline, one pixel thick"},
    {"underline-size", "N", parse_length, FIELD(block.underline.thickness), "N pixels thick"},
    {"underline-offset", "N", parse_offset, FIELD(block.underline.offset), "N pixels lower"},
    {"underline-color", "COLOR", parse_underline_color, FIELD(block.underline),
     "default: the text's"},
    {"blend", "MODE", parse_blend, FIELD(block.blend),
     "alpha (default) covers the canvas; add lightens it"},
    {"color-mode", "MODE", parse_color_mode, FIELD(block.blend),
     "how --color meets a glyph's own: multiply (default) or add"},
    {0}};

static const option layout_options[] = {
    {"box", "WxH", parse_optional_size, FIELD(box), "wrap into a box at the anchor"},
    {"vertical", NULL, parse_flag, FIELD(vertical),
     "set columns, from the top right. --align then works down them, with left for the top, and "
     "--valign across, with top for the right"},
    {"align", "WHERE", parse_align, FIELD(block.align),
     "in the box, or about the anchor: " ALIGN_NAMES},
    {"direction", "WAY", parse_direction, FIELD(block.direction),
     "of each paragraph: " DIRECTION_NAMES},
    {"valign", "WHERE", parse_valign, FIELD(block.valign), VALIGN_NAMES},
    {"wrap", "HOW", parse_wrap, FIELD(wrap), WRAP_NAMES "; default: words in a box"},
    {"overflow", "HOW", parse_overflow, FIELD(block.overflow), OVERFLOW_NAMES},
    {"scroll", "X,Y", parse_point, FIELD(block.scroll), "move the text left and up in its box"},
    {"page", "N", parse_positive, FIELD(page), "show the Nth boxful, counting from 1"},
    {"padding", "N[,N[,N,N]]", parse_padding, FIELD(block.box.padding),
     "inside the border, from the top clockwise"},
    {"fill", "COLOR", parse_color, FIELD(block.box.fill),
     "of the box; without --box it fits the text"},
    {"border", "N", parse_count, FIELD(block.box.border_width), "around the box, N pixels thick"},
    {"border-color", "COLOR", parse_color, FIELD(block.box.border_color), "default: white"},
    {"tracking", "N", parse_offset, FIELD(block.spacing.tracking), "add to each advance"},
    {"space-width", "N", parse_length, FIELD(block.spacing.space_width), "the advance of a space"},
    {"line-spacing", "S", parse_decimal, FIELD(block.spacing.line),
     "from line to line, in line heights"},
    {"leading", "N", parse_offset, FIELD(block.spacing.leading), "add pixels to that"},
    {"tab-stops", "N,N,...", parse_tab_stops, FIELD(tabs), "from the start of the line"},
    {"tab-width", "N", parse_length, FIELD(block.spacing.tab_width),
     "between further stops; default: 4 line heights"},
    {"rotate", "DEGREES", parse_decimal, FIELD(rotation.angle), "turn all of it clockwise"},
    {"pivot", "X,Y", parse_point, FIELD(rotation.pivot), "about this, counted from the anchor"},
    {"rotate-glyphs", "DEGREES", parse_decimal, FIELD(rotation.glyph_angle), "turn each glyph"},
    {0}};

static void set_defaults(text_scene *scene) {
    const dot_style style = dot_style_default(&dot_font_song16);
    *scene = (text_scene){.block = dot_block_at(&style, 0, 0, dot_utf8("")),
                          .clear = {.color = DOT_BLACK},
                          .clip = {0, 0, INT32_MAX, INT32_MAX},
                          .encoding = &dot_encoding_utf8,
                          .effects = EFFECT_DEFAULTS,
                          .scale = {DOT_ONE, DOT_ONE}};
    scene->block.box.border_color = DOT_WHITE;
    scene->block.align = DOT_ALIGN_START;
}

/* An option that could have no effect is a mistake worth hearing of. */
static const char *contradiction(const text_scene *scene) {
    const dot_wrap wrap = scene->wrap.wrap;
    if (scene->argument && scene->file)
        return "give either TEXT or --file, not both";
    if (scene->has_markup && scene->spans.count)
        return "give either --markup or --span, not both";
    const ruby_settings *ruby = &scene->ruby;
    if (!scene->has_markup && (ruby->font || ruby->px || ruby->gap || ruby->every_line))
        return "the options for ruby need --markup";
    if (scene->line_height && (scene->scale[0] != DOT_ONE || scene->scale[1] != DOT_ONE))
        return "give either --scale or --height, not both";
    if (scene->canvas.given && (scene->canvas.size.w == 0 || scene->canvas.size.h == 0))
        return "--canvas needs at least one pixel each way";
    if (!scene->box.given && (scene->page || scene->block.overflow != DOT_OVERFLOW_VISIBLE ||
                              (wrap != DOT_WRAP_NONE && wrap != DOT_WRAP_VERTICAL)))
        return "--wrap, --overflow and --page need a --box";
    if (scene->block.box.border_width == 0 && scene->block.box.border_color != DOT_WHITE)
        return "--border-color needs a --border";
    return effects_contradiction(&scene->effects);
}

void scene_parse(text_scene *scene, const usage *about, option_group own, const char *sample,
                 char **argv) {
    set_defaults(scene);
    const option_group groups[] = {
        own,
        {"Text", text_options, scene},
        {"Fonts", font_options, &scene->font_settings},
        {"Canvas", canvas_options, scene},
        {"Style", style_options, scene},
        {"Layout", layout_options, scene},
        {"Ruby", ruby_options, &scene->ruby},
        {"Effects", effect_options, &scene->effects},
        {0},
    };
    const operands text = parse_options(about, groups, argv);
    scene->argument = text.count ? text.items[0] : scene->file ? NULL : sample;
    if (!scene->argument && !scene->file)
        fail_usage(argv[0], "give the TEXT to draw, or --file");
    if (contradiction(scene))
        fail_usage(argv[0], "%s", contradiction(scene));
}
