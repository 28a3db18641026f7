#include "scene_markup.h"

#include "report.h"
#include "scene_values.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

#define MAX_NAME_SIZE 4096
#define LEAST_RUBY_PX 10 /* smaller kana and tone marks cannot be read */

static const char *parse_ruby_px(const char *text, void *field) {
    return parse_range(text, 1, DOT_MAX_FONT_PX, field);
}

#define FIELD(name) offsetof(ruby_settings, name)
const option ruby_options[] = {
    {"ruby-font", "NAME", parse_string, FIELD(font),
     "of the readings in [ruby=TEXT], as for --font. Default: the text's fonts if they come in a "
     "smaller size, else unifont16 or the text's own, whichever is smaller"},
    {"ruby-px", "N", parse_ruby_px, FIELD(px),
     "its size; default: half of --px, and at least " QUOTED(LEAST_RUBY_PX)},
    {"ruby-gap", "N", parse_offset, FIELD(gap), "pixels between the readings and the text"},
    {"ruby-every-line", NULL, parse_flag, FIELD(every_line), "lines with no reading make room too"},
    {0}};

/* A font or an icon, opened once however many tags name it. */
typedef struct named_thing {
    struct named_thing *next;
    dot_text tag_name; /* within the source */
    bool is_icon;
    font_set fonts;
    dot_surface *image;
    dot_icon icon;
    char name[]; /* in UTF-8 */
} named_thing;

static bool open_named_font(const scene_markup *self, named_thing *thing) {
    const font_settings settings = {.latest = {.name = thing->name},
                                    .count = 1,
                                    .no_builtin = self->fonts->no_builtin,
                                    .mono = self->fonts->mono,
                                    .px = self->fonts->px};
    return font_set_open(&thing->fonts, &settings, self->output) &&
           apply_effects(&thing->fonts, self->effects);
}

static bool open_named_icon(const scene_markup *self, named_thing *thing) {
    if (self->output && is_same_file(thing->name, self->output))
        return fail("%s: the output would replace this input, an icon", self->output);
    dot_error error;
    thing->image = dot_image_load(thing->name, &error);
    if (!thing->image)
        return fail_with(&error);
    return dot_icon_init(&thing->icon, thing->image, dot_surface_bounds(thing->image)) == DOT_OK ||
           fail("%s: an icon may have %d pixels each way", thing->name, DOT_MAX_GLYPH_SIZE);
}

/* NULL once it has reported a failure. */
static named_thing *add_thing(scene_markup *self, dot_text name, bool is_icon) {
    if (self->thing_count++ == MAX_MARKUP_NAMES || name.size > MAX_NAME_SIZE) {
        fail("tags may name %d different fonts and icons, in %d bytes each", MAX_MARKUP_NAMES,
             MAX_NAME_SIZE);
        return NULL;
    }
    named_thing *thing = calloc(1, sizeof *thing + name.size * DOT_UTF8_MAX + 1);
    if (!thing) {
        fail_memory();
        return NULL;
    }
    thing->next = self->things;
    thing->tag_name = name;
    thing->is_icon = is_icon;
    self->things = thing;
    char *end = thing->name;
    for (uint32_t code; dot_text_next(&name, &code);)
        end += dot_code_to_utf8(code, end);
    return (is_icon ? open_named_icon(self, thing) : open_named_font(self, thing)) ? thing : NULL;
}

static const named_thing *thing_named(scene_markup *self, dot_text name, bool is_icon) {
    for (const named_thing *thing = self->things; thing; thing = thing->next) {
        if (thing->is_icon == is_icon && thing->tag_name.size == name.size &&
            memcmp(thing->tag_name.bytes, name.bytes, name.size) == 0)
            return thing;
    }
    return add_thing(self, name, is_icon);
}

static const dot_font *find_font(void *context, dot_text name) {
    const named_thing *thing = thing_named(context, name, false);
    return thing ? thing->fonts.font : NULL;
}

static const dot_icon *find_icon(void *context, dot_text name) {
    const named_thing *thing = thing_named(context, name, true);
    return thing ? &thing->icon : NULL;
}

static bool open_ruby_fonts(scene_markup *self, const font_settings *settings) {
    font_set_close(&self->ruby_fonts);
    if (!font_set_open(&self->ruby_fonts, settings, self->output) ||
        !apply_effects(&self->ruby_fonts, self->effects))
        return false;
    self->ruby.font = self->ruby_fonts.font;
    return true;
}

static bool choose_ruby_font(scene_markup *self, const dot_font *text_font) {
    const ruby_settings *asked = self->ruby_settings;
    const int16_t text_height = text_font->metrics.line_height;
    font_settings settings = *self->fonts;
    const int32_t half = (settings.px ? settings.px : DOT_DEFAULT_FONT_PX) / 2;
    settings.px = asked->px ? asked->px : half > LEAST_RUBY_PX ? half : LEAST_RUBY_PX;
    if (asked->font) {
        settings.latest = (font_request){.name = asked->font};
        settings.count = 1;
    }
    if (asked->px && settings.count == 0 && asked->px != 16 && asked->px != 24)
        return fail("--ruby-px %ld needs an outline --font or --ruby-font", (long)asked->px);
    if (asked->font || asked->px)
        return open_ruby_fonts(self, &settings);
    if (settings.count > 0 && !open_ruby_fonts(self, &settings))
        return false;
    if (settings.count > 0 && self->ruby.font->metrics.line_height < text_height)
        return true;
    /* Unlike song16's, its vowels with tone marks are as narrow as other letters. */
    const font_settings unifont = {.latest = {.name = "unifont16"}, .count = 1, .no_builtin = true};
    if (!settings.no_builtin && !open_ruby_fonts(self, &unifont))
        return false;
    if (settings.no_builtin || self->ruby.font->metrics.line_height > text_height)
        self->ruby.font = text_font;
    return true;
}

static size_t line_at(dot_text text, size_t offset) {
    size_t line = 1;
    text.size = offset;
    for (uint32_t code; dot_text_next(&text, &code);)
        line += code == '\n';
    return line;
}

bool scene_markup_open(scene_markup *self, dot_block *block, const char *name) {
    const dot_text source = block->text;
    dot_markup *markup = &self->markup;
    *markup = (dot_markup){.find_font = find_font, .find_icon = find_icon, .context = self};
    dot_ruby_init(&self->ruby, NULL, NULL, 0);
    self->ruby.gap = self->ruby_settings->gap;
    self->ruby.every_line = self->ruby_settings->every_line;
    dot_markup_allow_ruby(markup, &self->ruby, NULL, 0);
    dot_status status = dot_markup_parse(markup, source, block);
    if (status == DOT_NO_ROOM) {
        markup->byte_capacity = markup->byte_count;
        markup->span_capacity = markup->span_count + 1;
        markup->bytes = malloc(markup->byte_capacity);
        markup->spans = calloc(markup->span_capacity, sizeof *markup->spans);
        markup->reading_capacity = markup->reading_count + 1;
        markup->readings = calloc(markup->reading_capacity, sizeof *markup->readings);
        if (!markup->bytes || !markup->spans || !markup->readings)
            return fail_memory();
        status = dot_markup_parse(markup, source, block);
    }
    if (status != DOT_OK)
        return fail("%s:%zu: markup at offset %zu: %s", name, line_at(source, markup->fault_offset),
                    markup->fault_offset, markup->fault);
    return !block->ruby || choose_ruby_font(self, block->style.font);
}

void scene_markup_close(scene_markup *self) {
    while (self->things) {
        named_thing *thing = self->things;
        self->things = thing->next;
        font_set_close(&thing->fonts);
        dot_surface_free(thing->image);
        free(thing);
    }
    free(self->markup.bytes);
    free(self->markup.spans);
    free(self->markup.readings);
    font_set_close(&self->ruby_fonts);
}
