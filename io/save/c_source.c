/* Writes a baked font as C: the bytes of its file, and a macro that makes a constant font of them.
 */
#include "io/save/writers.h"
#include "unicode/kind.h"

#include "font/baked/format.h"

#include <string.h>

#define BYTES_A_LINE 24
#define LARGEST_16_BIT_ARRAY 32767

/* Fields are read as whole words, and a decoder runs up to three bytes ahead of its glyph. */
#define PADDING "0,0,0,0,\n"

/* The amalgamation's header if it is at hand, or else the installed one. */
#define INCLUDE_LINES                                                                              \
    "#if !defined(__has_include)\n#include \"dotblit.h\"\n"                                        \
    "#elif __has_include(\"dotblit.h\")\n#include \"dotblit.h\"\n"                                 \
    "#else\n#include <dotblit/dotblit.h>\n#endif\n\n"

/* A built-in font is compiled with the core, or follows the amalgamation's header. */
#define BUILT_IN_LINES "#ifndef DOTBLIT_H\n#include <dotblit/dotblit.h>\n#endif\n\n"

static void add_array(doti_bytes *out, const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at += BYTES_A_LINE) {
        char line[BYTES_A_LINE * 4 + 1];
        char *end = line;
        for (size_t i = at; i < size && i < at + BYTES_A_LINE; i++) {
            for (unsigned unit = bytes[i] >= 100 ? 100 : bytes[i] >= 10 ? 10 : 1; unit; unit /= 10)
                *end++ = (char)('0' + bytes[i] / unit % 10);
            *end++ = ',';
        }
        *end++ = '\n';
        doti_bytes_add(out, line, (size_t)(end - line));
    }
}

/* What a font's sections hold between them. */
typedef struct font_contents {
    bool compressed;
    unsigned flags;
    unsigned kinds; /* bit n for each kind of index, or of coding, n */
} font_contents;

static font_contents contents_of(const dot_baked_font *font) {
    font_contents all = {.compressed = font->front[DOTF_FONT_FLAGS_AT] & DOTF_COMPRESSED};
    const uint8_t *section = font->front + DOTF_HEADER_SIZE;
    for (size_t i = 0; i < font->front[DOTF_SECTION_COUNT_AT]; i++) {
        all.flags |= section[DOTF_FLAGS_AT];
        all.kinds |= 1U << section[DOTF_KIND_AT];
        section += all.compressed ? DOTF_COMPRESSED_SECTION_SIZE : DOTF_PLAIN_SECTION_SIZE;
    }
    return all;
}

/* Each finder does all that those after it here do. */
static const char *least_finder(font_contents contents, bool kerned) {
    const bool varied = contents.flags >= DOTF_RECORDS;
    if (contents.compressed)
        return kerned ? "compressed_kerned" : varied ? "compressed_varied" : "compressed";
    if (kerned || varied)
        return kerned ? "kerned" : "varied";
    if (contents.kinds & 1U << DOTF_RANKED)
        return "ranked";
    return contents.kinds & 1U << DOTF_LISTED ? "uniform" : "sorted";
}

/* Every decoder also unpacks. */
static const char *least_decoder(font_contents contents) {
    static const char *const names[] = {"packed", "dots", "runs", "mixed"};
    return names[contents.kinds >> DOTF_DOTS];
}

static bool has_stand_in(const dot_font *font) {
    dot_glyph glyph;
    return dot_font_glyph(font, DOT_CODE_FALLBACK, &glyph) ||
           dot_font_glyph(font, 0xFFFD, &glyph) || dot_font_glyph(font, '?', &glyph);
}

/* Whether it has a glyph that the text rules do not simply draw: a mark, an invisible character, or
 * one of a script that small builds must report. */
static bool needs_text_rules(const dot_font *font) {
    dot_glyph glyph;
    for (uint32_t code = 0; code < 0xE1000; code = code == 0x1FFFF ? 0xE0000 : code + 1) {
        if (!doti_is_plain(code) &&
            (doti_kind_of(code) >= DOTI_KIND_INVISIBLE || doti_needs_full_tables(code)) &&
            dot_font_glyph(font, code, &glyph))
            return true;
    }
    return false;
}

static void add_font(doti_bytes *out, const dot_baked_font *font, const char *symbol) {
    const dot_font_metrics *metrics = &font->font.metrics;
    const font_contents contents = contents_of(font);
    const char *finder = least_finder(contents, metrics->kerned);
    if (contents.compressed)
        doti_bytes_print(out, "DOT_COMPRESSED_FONT_2(%s, dot_baked_find_%s, dot_baked_render_%s,",
                         symbol, finder, least_decoder(contents));
    else
        doti_bytes_print(out, "DOT_BAKED_FONT_2(%s, dot_baked_find_%s,", symbol, finder);
    doti_bytes_print(out, "\n    %d, %d, %d, %d, %d, %d, %d, %d, %d, 0x%08lX);\n",
                     metrics->line_height, metrics->baseline, metrics->top, metrics->bottom,
                     metrics->max_width, metrics->max_depth, metrics->kerned, metrics->cells,
                     has_stand_in(&font->font) && !(contents.flags & DOTF_TALL) &&
                         !needs_text_rules(&font->font),
                     (unsigned long)font->font.stamp);
}

void doti_write_c(doti_bytes *out, const dot_baked_font *font, const char *symbol,
                  const char *section) {
    const bool built_in = strncmp(symbol, "dot_", 4) == 0;
    doti_bytes_print(out,
                     DOT_BAKE_C_START ": %lu glyphs in %lu bytes. To use it, declare\n"
                                      " *     extern const dot_font %s;  */\n%s",
                     (unsigned long)font->count, (unsigned long)font->size, symbol,
                     built_in ? BUILT_IN_LINES : INCLUDE_LINES);
    const bool large = font->size + 4 > LARGEST_16_BIT_ARRAY;
    if (large)
        doti_bytes_print(out, "#if SIZE_MAX > 0xFFFF /* or else no array can be this large */\n");
    if (section)
        doti_bytes_print(out,
                         "static const uint8_t %s_bytes[] __attribute__((section(\"%s\"))) = {\n",
                         symbol, section);
    else
        doti_bytes_print(out, "static const uint8_t %s_bytes[] DOT_FLASH = {\n", symbol);
    add_array(out, font->front, font->size);
    doti_bytes_print(out, PADDING "};\n\n");
    add_font(out, font, symbol);
    /* The core is compiled whole, so a built-in font that is too large just stays out. */
    if (large && !built_in)
        doti_bytes_print(out,
                         "#else\n#error \"%s is too large for this processor: bake fewer "
                         "characters, or with --compress\"\n",
                         symbol);
    if (large)
        doti_bytes_print(out, "#endif\n");
}

void doti_write_header(doti_bytes *out, const dot_baked_font *font, const char *symbol) {
    doti_bytes_print(
        out,
        DOT_BAKE_C_START ": %lu glyphs, on lines of %d pixels. */\n"
                         "#ifndef DOT_BAKED_%s_H\n#define DOT_BAKED_%s_H\n\n" INCLUDE_LINES
                         "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
                         "extern const dot_font %s;\n\n"
                         "#ifdef __cplusplus\n}\n#endif\n\n#endif\n",
        (unsigned long)font->count, font->font.metrics.line_height, symbol, symbol, symbol);
}
