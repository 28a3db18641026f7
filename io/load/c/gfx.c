/* Adafruit GFX's font headers: an array of bits, one of GFXglyph, and a GFXfont that names both. */
#include "base/geometry.h"
#include "io/load/c/source.h"
#include "io/load/page/draft.h"

enum { OFFSET, WIDTH, HEIGHT, ADVANCE, LEFT, TOP, GLYPH_FIELDS };
enum { BITMAP, GLYPHS, FIRST, LAST, LINE_HEIGHT, FONT_FIELDS };

typedef struct gfx_font {
    const int32_t *bytes, *glyphs;
    size_t byte_count, glyph_count;
    int32_t first;
} gfx_font;

bool doti_is_gfx(const doti_buffer *file) {
    const char *type = strstr((const char *)file->bytes, "GFXfont");
    return type && strpbrk(type, "=;");
}

/* The source's bits run on across rows. */
static void unpack(const int32_t *bytes, const dot_glyph *glyph, uint8_t *bits) {
    uint32_t held = 0;
    unsigned held_count = 0;
    for (unsigned y = 0; y < glyph->height; y++) {
        for (unsigned x = 0; x < glyph->width; x += 8) {
            const unsigned count = glyph->width - x < 8 ? glyph->width - x : 8;
            if (held_count < count) {
                held = held << 8 | (uint32_t)*bytes++;
                held_count += 8;
            }
            held_count -= count;
            *bits++ = (uint8_t)(held >> held_count << (8 - count));
        }
    }
}

static bool add_glyph(doti_draft *draft, const gfx_font *font, size_t index) {
    const int32_t *fields = font->glyphs + index * GLYPH_FIELDS;
    const uint32_t code = (uint32_t)font->first + (uint32_t)index;
    for (size_t i = 0; i < GLYPH_FIELDS; i++)
        if (fields[i] == DOTI_NO_VALUE)
            return DOTI_REFUSE(draft->source, 0, "the glyph of 0x%02X is not all numbers", code);
    /* Converters fill the gaps in a font's range with glyphs that are nothing at all. */
    const bool blank = !fields[WIDTH] || !fields[HEIGHT];
    if (blank && !fields[ADVANCE])
        return true;
    const doti_listed_glyph listed = {.code = code,
                                      .width = fields[WIDTH],
                                      .height = fields[HEIGHT],
                                      .advance = fields[ADVANCE],
                                      .left = fields[LEFT],
                                      .top = (double)draft->baseline + fields[TOP]};
    doti_draft_glyph *added = doti_draft_add_glyph(draft, &listed);
    if (!added || blank)
        return added;
    dot_glyph *glyph = &added->record.glyph;
    glyph->width = (uint16_t)fields[WIDTH];
    glyph->height = (uint16_t)fields[HEIGHT];
    const size_t size = ((size_t)glyph->width * glyph->height + 7) / 8;
    if (size > font->byte_count || (size_t)fields[OFFSET] > font->byte_count - size)
        return DOTI_REFUSE(draft->source, 0, "the glyph of 0x%02X lies outside the bitmap array",
                           code);
    /* Glyphs may share their bits, but not so that a small file fills the memory. */
    if (draft->bits.count > 16 * draft->source->file.size + ((size_t)1 << 24))
        return DOTI_REFUSE(draft->source, 0, "the glyphs are far larger than the file");
    uint8_t *bits = doti_draft_add_bits(draft, added);
    if (bits)
        unpack(font->bytes + fields[OFFSET], glyph, bits);
    return bits;
}

/* The format has no ascent, so the tallest glyph gives it. */
static bool add_glyphs(doti_draft *draft, const gfx_font *font) {
    for (const int32_t *fields = font->glyphs;
         fields < font->glyphs + font->glyph_count * GLYPH_FIELDS; fields += GLYPH_FIELDS)
        if (fields[WIDTH] && fields[HEIGHT] && fields[TOP] != DOTI_NO_VALUE)
            draft->baseline = doti_max(draft->baseline, -fields[TOP]);
    for (size_t i = 0; i < font->glyph_count; i++)
        if (!add_glyph(draft, font, i))
            return false;
    return true;
}

static const doti_c_object *array_of(const doti_source *source, const doti_c_file *file,
                                     doti_slice name) {
    const doti_c_object *array = doti_c_object_named(file, name);
    if (array && array->count)
        return array;
    DOTI_REFUSE(source, doti_line_of(&source->file, name.start),
                "this file has no values for '%.*s'", DOTI_SHOWN(name));
    return NULL;
}

static bool read_font(doti_draft *draft, const doti_c_file *file, const doti_c_object *object) {
    const doti_source *source = draft->source;
    const size_t line = doti_line_of(&source->file, object->name.start);
    const int32_t *fields = object->count == FONT_FIELDS ? doti_c_values(file, object) : NULL;
    if (!fields || fields[BITMAP] != DOTI_NO_VALUE || fields[GLYPHS] != DOTI_NO_VALUE ||
        fields[FIRST] < 0 || fields[LAST] < fields[FIRST] || fields[LINE_HEIGHT] < 0)
        return DOTI_REFUSE(source, line,
                           "a GFXfont is two arrays, its first and last codes, and a line height");
    const doti_c_object *bitmap = array_of(source, file, object->references[BITMAP]);
    const doti_c_object *glyphs =
        bitmap ? array_of(source, file, object->references[GLYPHS]) : NULL;
    if (!glyphs || !doti_c_check_bytes(source, file, bitmap))
        return false;
    if (glyphs->count % GLYPH_FIELDS || (glyphs->row_length && glyphs->row_length != GLYPH_FIELDS))
        return DOTI_REFUSE(source, doti_line_of(&source->file, glyphs->name.start),
                           "each GFXglyph must have %d numbers", GLYPH_FIELDS);
    /* A much-used converter lists one glyph fewer than its range says. */
    const size_t in_range = (size_t)(fields[LAST] - fields[FIRST]) + 1;
    const size_t listed = glyphs->count / GLYPH_FIELDS;
    if (listed + 1 < in_range)
        return DOTI_REFUSE(source, line, "the font's range has %zu codes, but it has %zu glyphs",
                           in_range, listed);
    const gfx_font font = {doti_c_values(file, bitmap), doti_c_values(file, glyphs), bitmap->count,
                           listed < in_range ? listed : in_range, fields[FIRST]};
    doti_slice_copy(object->name, draft->name, sizeof draft->name);
    draft->line_height = fields[LINE_HEIGHT];
    return add_glyphs(draft, &font);
}

static bool read_chosen_font(doti_draft *draft, const doti_c_file *file) {
    const char *name = draft->source->options->name;
    const doti_c_object *objects = file->objects.items;
    for (size_t i = 0; i < file->objects.count; i++)
        if (doti_c_has_type(&objects[i], "GFXfont") && (!name || doti_c_is(objects[i].name, name)))
            return read_font(draft, file, &objects[i]);
    return name ? DOTI_REFUSE(draft->source, 0, "there is no GFXfont named '%s'", name)
                : DOTI_REFUSE(draft->source, 0,
                              "this file defines no GFXfont, or only under an #if that is false");
}

dot_font *doti_load_gfx(doti_source *source) {
    doti_draft draft = {
        .source = source, .format = "Adafruit GFX", .has_baseline = true, .has_bits = true};
    doti_c_file file = {0};
    const bool listed = doti_c_read(source, &file) && read_chosen_font(&draft, &file);
    doti_c_free(&file);
    return doti_draft_finish(&draft, listed);
}
