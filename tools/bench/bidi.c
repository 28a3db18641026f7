/* Hebrew, Arabic and mixed text, beside as many characters of English in the same font. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

static const char hebrew[] =
    "בבוקר יצא הנער מן הכפר, ובידו רק מקל וכיכר לחם. הדרך אל ההר הייתה ארוכה, והרוח נשבה מן "
    "הים. ליד הבאר פגש זקן, ושאל אותו היכן השער הצפוני. ";
static const char arabic[] =
    "في الصباح خرج الفتى من القرية، ولم يكن معه إلا عصا ورغيف خبز. كان الطريق إلى الجبل "
    "طويلا، والريح تهب من البحر. عند البئر لقي شيخا، فسأله عن الباب الشمالي. ";
static const char mixed[] =
    "اضغط على Start لحفظ اللعبة في الملف رقم 3 (Slot C). ثمن السيف 250 قطعة، وقوته +12% ضد "
    "Dragon King. افتح الخريطة ثم اختر الباب الشمالي. ";

typedef struct sample {
    const dot_font *font;
    dot_text texts[BENCH_PAGES];
    dot_direction direction;
} sample;

static void draw_sample(void *context, const dot_surface *surface, int page) {
    const sample *self = context;
    const dot_style style = dot_style_default(self->font);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, 400, 480}, self->texts[page]);
    block.direction = self->direction;
    dot_draw_block(surface, &block);
}

/* So many characters of a passage that is repeated, from a place that differs with the page. */
static dot_text excerpt(const char *passage, size_t count, int page) {
    char *bytes = bench_allocate(count, DOT_UTF8_MAX);
    dot_text rest = dot_utf8(passage);
    size_t size = 0;
    uint32_t code;
    for (int spaces = 0; spaces < 6 * page && dot_text_next(&rest, &code);)
        spaces += code == ' ';
    for (size_t i = 0; i < count; i++) {
        rest = rest.size ? rest : dot_utf8(passage);
        dot_text_next(&rest, &code);
        size += dot_code_to_utf8(code, bytes + size);
    }
    return dot_text_of(bytes, size, &dot_encoding_utf8);
}

/* Unifont's glyphs for the passage and ASCII, uncompressed. Free what it returns. */
static void *bake_for(const char *passage, dot_baked_font *font) {
    dot_charset *chars = bench_allocate(1, sizeof *chars);
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    size_t size;
    options.chars = chars;
    dot_charset_add_range(chars, ' ', '~');
    dot_charset_add_text(chars, dot_utf8(passage), DOT_CHARS_OF_TEXT, NULL);
    void *bytes = dot_font_bake(&dot_font_unifont16, &options, &size, NULL);
    bench_require(bytes && dot_baked_font_init(font, bytes, size) == DOT_OK, "cannot bake Unifont");
    free(chars);
    return bytes;
}

static void compare(const char *name, const char *passage, size_t count) {
    if (!bench_wants(name))
        return;
    dot_baked_font font;
    void *bytes = bake_for(passage, &font);
    sample ours = {.font = &font.font}, english = ours;
    for (int page = 0; page < BENCH_PAGES; page++) {
        ours.texts[page] = excerpt(passage, count, page);
        english.texts[page] = bench_english(count, 0, page);
    }
    sample unordered = ours;
    unordered.direction = DOT_DIRECTION_AS_GIVEN;
    bench_run(
        &(bench_row){.name = name,
                     .format = DOT_RGB565,
                     .units = (double)count,
                     .target = 2,
                     .entries = {{"dotblit", BENCH_OURS, draw_sample, &ours, false, 0},
                                 {"as given", BENCH_BASELINE, draw_sample, &unordered, false, 0},
                                 {"English", BENCH_FLOOR, draw_sample, &english, false, 0}}});
    for (int page = 0; page < BENCH_PAGES; page++)
        free((void *)ours.texts[page].bytes);
    free(bytes);
}

void bench_bidi(void) {
    compare("bidi Hebrew", hebrew, 1000);
    compare("bidi Arabic", arabic, 1000);
    compare("bidi Arabic and English", mixed, 1000);
    compare("bidi short line", mixed, 24);
}
