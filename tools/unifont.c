/* Bakes the glyphs of dot_font_unifont16 from GNU Unifont, but for those that would do harm at the
 * end of a fallback chain. usage: bake-unifont unifont.hex DerivedGeneralCategory.txt > OUT.c */
#include "io/save/writers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLANE_SIZE 0x10000
#define REPLACEMENT_CHARACTER 0xFFFD

/* For unassigned codes, controls and line separators, Unifont has boxes with a number or a name. */
static bool read_placeholders(dot_charset *placeholders, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    char line[512];
    while (fgets(line, sizeof line, file)) {
        char *rest;
        const uint32_t first = (uint32_t)strtoul(line, &rest, 16);
        const uint32_t last = *rest == '.' ? (uint32_t)strtoul(rest + 2, &rest, 16) : first;
        char category[3];
        if (sscanf(rest, " ; %2s", category) == 1 && strstr("Cn Cc Zl Zp", category))
            dot_charset_add_range(placeholders, first, last);
    }
    return fclose(file) == 0;
}

static void note_missing(void *any_missing, uint32_t code, bool missing) {
    (void)code;
    *(bool *)any_missing |= missing;
}

/* Layout makes spaces, invisible characters and second spellings out of the glyphs that a font has.
 * It does so only if no font in the chain has the character itself. */
static bool layout_supplies(uint32_t code) {
    dot_glyph glyph;
    bool missing = false;
    dot_text_needs(&dot_font_song16, dot_utf32((const uint32_t[]){code, 0}), note_missing,
                   &missing);
    return !missing && !dot_font_glyph(&dot_font_song16, code, &glyph);
}

static bool write_font(const dot_font *font, const doti_needs *needs) {
    const dot_bake_options options = dot_bake_default(DOT_BAKE_C);
    dot_bake_report report = {0};
    doti_stock stock;
    doti_bytes file = {0}, source = {0};
    dot_baked_font baked;
    bool done = doti_stock_take(&stock, font, needs, &options, NULL) &&
                doti_write_dotf(&file, &stock, DOTI_SMALLEST, &report) == DOT_OK &&
                dot_baked_font_init(&baked, file.data, file.size) == DOT_OK;
    if (done) {
        doti_write_c(&source, &baked, "doti_compressed_unifont16", NULL);
        done =
            !source.failed && fwrite(source.data, source.size, 1, stdout) &&
            puts(
                "/* GNU Unifont, under the SIL Open Font License: see fonts/LICENSE-UNIFONT. */") >=
                0 &&
            !fflush(stdout);
    }
    doti_stock_free(&stock);
    free(file.data);
    free(source.data);
    return done;
}

int main(int argc, char **argv) {
    static dot_charset placeholders;
    static doti_needs needs;
    if (argc != 3 || !read_placeholders(&placeholders, argv[2]))
        return EXIT_FAILURE;
    /* Without U+FFFD, missing characters keep the first font's question mark. */
    dot_glyph glyph;
    dot_error error;
    dot_font *font = dot_font_load(argv[1], NULL, &error);
    for (uint32_t code = 0; font && code < PLANE_SIZE; code++)
        if (dot_font_glyph(font, code, &glyph) && !dot_charset_has(&placeholders, code) &&
            code != REPLACEMENT_CHARACTER && !layout_supplies(code))
            dot_charset_add_range(&needs.codes, code, code);
    const bool done = font && write_font(font, &needs);
    if (!done)
        fprintf(stderr, "bake-unifont: %s\n", font ? "cannot bake the font" : error.message);
    dot_font_free(font);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
