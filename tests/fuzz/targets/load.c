/* The file is a font of any kind. Whatever it refers to is made up from that name. */
#include "fuzz/fuzz.h"
#include "support/font_files.h"

#define PAGE_SIDE 16
#define TGA_HEADER 18

/* A page's kind goes by the first letter of its name. */
static dot_color page_pixel(char kind, uint32_t noise) {
    switch (kind) {
    case 'c':
        return noise;
    case 'g':
        return DOT_INDEX(noise);
    case 'k':
        return noise & 1 ? DOT_RGB(255, 0, 255) : noise | DOT_BLACK;
    case 'm':
        return noise & 1 ? DOT_WHITE : DOT_BLACK;
    default:
        return noise | 0xFFFFFF;
    }
}

static const void *read_page(char kind, size_t *size) {
    static uint8_t tga[TGA_HEADER + PAGE_SIDE * PAGE_SIDE * 4] = {
        [2] = 2, [12] = PAGE_SIDE, [14] = PAGE_SIDE, [16] = 32, [17] = 0x28};
    static char made_for;
    for (size_t i = 0; made_for != kind && i < sizeof tga - TGA_HEADER; i++)
        tga[TGA_HEADER + i] = page_pixel(kind, (uint32_t)(i / 4) * 0x9E3779B9) >> i % 4 * 8;
    made_for = kind;
    *size = sizeof tga;
    return tga;
}

static const void *read_face(size_t *size) {
    static size_t face_size;
    static const void *face;
    if (!face)
        face = dot_file_read(DEJAVU_SANS, DOT_MAX_FONT_FILE, &face_size, NULL);
    REQUIRE(face);
    *size = face_size;
    return face;
}

/* The numbered names that a loader tries for a missing page are absent too. */
static const void *read_file(void *user, const char *path, size_t *size) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    (void)user;
    if (strncmp(name, "font_", 5) == 0)
        return NULL;
    return strcmp(name, "face.ttf") == 0 ? read_face(size)
           : strstr(name, ".tga")        ? read_page(*name, size)
                                         : NULL;
}

static dot_size choose_size(fuzz_input *input) {
    const int32_t width = choose_number(input);
    return (dot_size){width, choose_number(input)};
}

void fuzz_load(fuzz_input *input) {
    static const char *const names[] = {NULL, "B", "b", "1", ""};
    static const char *const code_pages[] = {NULL, "unicode", "GB2312", "CP1258", "JISX0212", "?"};
    dot_load_options options = {.files = {.read = read_file}, .key = DOT_BLACK};
    options.name = CHOOSE_FROM(input, names);
    options.code_page = CHOOSE_FROM(input, code_pages);
    options.keyed = choose(input, 2);
    options.mono = choose(input, 2);
    options.px = (int32_t)choose(input, 20);
    options.sheet.grid = choose_size(input);
    options.sheet.cell = choose_size(input);
    options.sheet.gap = choose_size(input);
    options.sheet.by_columns = choose(input, 2);
    char *chars = choose(input, 2) ? string_of(input->choices, input->end - input->choices) : NULL;
    options.sheet.chars = chars;

    dot_error error = {0};
    dot_font *font = dot_font_load_memory(input->file, input->size, "a/b/font", &options, &error);
    free(chars);
    if (font)
        exercise_font(font, choose_bits(input) % DOT_CODE_FALLBACK, input);
    else
        require_message(&error);
    dot_font_free(font);
}
