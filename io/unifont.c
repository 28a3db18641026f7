#include "io/recall.h"

extern const dot_font doti_compressed_unifont16;

static uint32_t lacked[DOTI_RECALL_LACKED_WORDS];
static doti_recall recall = {
    .source = &doti_compressed_unifont16, .mutex = DOTI_MUTEX_INIT, .lacked = lacked};

static void find_in_unifont(const dot_font *font, dot_lookup *lookup) {
    doti_recall_find(&recall, font, lookup);
}

static dot_status render_unifont(const dot_font *font, dot_glyph *glyph,
                                 const dot_render *request) {
    (void)font;
    return doti_recall_render(&recall, glyph, request);
}

const dot_font dot_font_unifont16 = {.metrics = {.line_height = 16,
                                                 .baseline = 14,
                                                 .top = -14,
                                                 .bottom = 2,
                                                 .max_width = 16,
                                                 .max_depth = 1},
                                     .find = find_in_unifont,
                                     .render = render_unifont,
                                     .support = &dot_support_all};
