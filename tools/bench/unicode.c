/* What the text rules cost where they have work to do, and what parsing markup does. */
#include "bench.h"

#include <dotblit/markup.h>
#include <stdlib.h>
#include <string.h>

enum { REPEATS = 30 };

static dot_text repeated(const char *sentence) {
    const size_t size = strlen(sentence);
    char *bytes = bench_allocate(REPEATS, size);
    for (size_t i = 0; i < REPEATS * size; i++)
        bytes[i] = sentence[i % size];
    return dot_text_of(bytes, REPEATS * size, &dot_encoding_utf8);
}

static dot_block block_of(dot_text text) {
    const dot_style style = dot_style_default(&dot_font_song16);
    return dot_block_in(&style, (dot_rect){0, 0, 640, 480}, text);
}

static void draw_text(void *context, const dot_surface *surface, int page) {
    (void)page;
    const dot_block block = block_of(*(const dot_text *)context);
    dot_draw_block(surface, &block);
}

static void draw_markup(void *context, const dot_surface *surface, int page) {
    static char bytes[REPEATS * 100];
    static dot_span spans[REPEATS * 2];
    (void)page;
    dot_markup markup = dot_markup_into(bytes, sizeof bytes, spans, sizeof spans / sizeof *spans);
    dot_block block = block_of(dot_utf8(""));
    bench_require(dot_markup_parse(&markup, *(const dot_text *)context, &block) == DOT_OK,
                  "the markup does not parse");
    dot_draw_block(surface, &block);
}

/* Times `sentence` beside a plain one that has the same pixels. */
static void compare(const char *name, bench_entry entry, const char *sentence, const char *plain) {
    if (!bench_wants(name))
        return;
    dot_text texts[2] = {repeated(sentence), repeated(plain)};
    entry.context = &texts[0];
    bench_run(
        &(bench_row){.name = name,
                     .format = DOT_RGB565,
                     .unit = "sentence",
                     .units = REPEATS,
                     .entries = {entry, {"plain", BENCH_BASELINE, draw_text, &texts[1], true, 0}}});
    free((void *)texts[0].bytes);
    free((void *)texts[1].bytes);
}

void bench_unicode(void) {
    const bench_entry text = {.name = "dotblit", .run = draw_text};
    compare("unicode decomposed", text,
            "Le cafe\u0301 pre\u0300s de la fore\u0302t est de\u0301ja\u0300 ferme\u0301. ",
            "Le café près de la forêt est déjà fermé. ");
    compare("unicode invisible", text, "\u200eMeet me at 9:41\u00a0PM ★\ufe0f by the gate. ",
            "Meet me at 9:41\u00a0PM ★ by the gate. ");
    compare("unicode missing", text, "Here ก, then ข and ค, and last ง and จ. ",
            "Here ?, then ? and ?, and last ? and ?. ");
    compare("unicode markup", (bench_entry){.name = "dotblit", .run = draw_markup},
            "Take the [color=ffffff]iron sword[/color] to the [color=ffffff]north gate[/color]. ",
            "Take the iron sword to the north gate. ");
}
