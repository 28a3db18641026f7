/* Calls that draw so little that starting is most of their cost. */
#include "workloads.h"

#include <stdio.h>
#include <string.h>

#define CALLS 100

typedef struct counter {
    dot_label label;
    dot_label_cell cells[64];
    dot_style opaque; /* for drawing its line again */
    char text[64];
    size_t digit;
} counter;

static dot_text change_last_digit(counter *self) {
    dot_text text = self->label.block.text;
    self->text[text.size - 1] = (char)('0' + ++self->digit % 10);
    return text;
}

static void update_label(void *context, const dot_surface *surface, int page) {
    counter *self = context;
    (void)page;
    for (int i = 0; i < CALLS; i++) {
        dot_label_set_text(&self->label, change_last_digit(self));
        dot_label_draw(surface, &self->label);
    }
}

static void redraw_line(void *context, const dot_surface *surface, int page) {
    counter *self = context;
    (void)page;
    for (int i = 0; i < CALLS; i++)
        dot_draw(surface, &self->opaque, 8, 8, change_last_digit(self));
}

static void label_row(const char *name, const dot_font *font, const char *text) {
    counter score = {.opaque = dot_style_default(font)};
    snprintf(score.text, sizeof score.text, "%s", text);
    dot_block block = dot_block_in(&score.opaque, (dot_rect){8, 8, 500, 28}, dot_utf8(score.text));
    block.align = DOT_ALIGN_RIGHT;
    block.box.fill = score.opaque.background = DOT_BLACK;
    dot_label_init(&score.label, &block, score.cells, 64, NULL, 0);
    bench_run(
        &(bench_row){.name = name,
                     .format = DOT_RGB565,
                     .unit = "change",
                     .units = CALLS,
                     .target = 1.5,
                     .entries = {{"label", BENCH_OURS, update_label, &score, false, 0},
                                 {"dot_draw", BENCH_BASELINE, redraw_line, &score, false, 0}}});
}

static void draw_as_block(void *context, const dot_surface *surface, int page) {
    const dot_block *block = context;
    (void)page;
    for (int i = 0; i < CALLS; i++)
        dot_draw_block(surface, block);
}

static void draw_plainly(void *context, const dot_surface *surface, int page) {
    const dot_block *block = context;
    (void)page;
    for (int i = 0; i < CALLS; i++)
        dot_draw(surface, &block->style, block->rect.x, block->rect.y, block->text);
}

static void block_row(const char *name, dot_block block, double target) {
    bench_run(
        &(bench_row){.name = name,
                     .format = DOT_RGB565,
                     .unit = "call",
                     .units = CALLS,
                     .target = target,
                     .entries = {{"block", BENCH_OURS, draw_as_block, &block, false, 0},
                                 {"dot_draw", BENCH_BASELINE, draw_plainly, &block, true, 0}}});
}

void bench_short(void) {
    const dot_style style = dot_style_default(&dot_font_song16);
    block_row("short: one character", dot_block_at(&style, 8, 8, dot_utf8("中")), 1.5);
    block_row("short: one character in a box",
              dot_block_in(&style, (dot_rect){8, 8, 100, 20}, dot_utf8("中")), 1.5);
    dot_block centred = dot_block_in(&style, (dot_rect){8, 8, 16, 16}, dot_utf8("中"));
    centred.align = DOT_ALIGN_CENTER;
    centred.valign = DOT_VALIGN_MIDDLE;
    block_row("short: one character, centred", centred, 1.5);
    centred.rect.w = 64;
    centred.text = dot_utf8("New game");
    block_row("short: a centred caption", centred, 1.5);
    label_row("short: label, six digits", &dot_font_ascii16, "000000");
    label_row("short: label, hanzi", &dot_font_song24, "得分：000000");
    label_row("short: label, a sentence", &dot_font_ascii16, "The north boiler, in tenths: 0000");
    if (bench_wants("short: label, TrueType")) {
        dot_font *face = dot_font_load(WORKLOAD_FACE, &(dot_load_options){.px = 20}, NULL);
        bench_require(face != NULL, "cannot load " WORKLOAD_FACE);
        label_row("short: label, TrueType", face, "Score: 000000");
        dot_font_free(face);
    }
}
