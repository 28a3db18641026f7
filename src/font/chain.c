#include "base/geometry.h"
#include "font/kind.h"

static bool leaves_line(const dot_font_metrics *font, const dot_font_metrics *line) {
    return font->top < -line->baseline || font->bottom > line->line_height - line->baseline;
}

void dot_chain_find(const dot_font *font, dot_lookup *lookup) {
    const dot_chain *chain = (const dot_chain *)font;
    for (size_t i = 0; i < chain->count && lookup->wanted; i++) {
        const dot_font *link = chain->fonts[i];
        if (i > 0 && leaves_line(&link->metrics, &font->metrics))
            lookup->tall |= lookup->wanted;
        link->find(link, lookup);
    }
}

static void take_in_metrics(dot_font_metrics *all, const dot_font_metrics *one) {
    all->top = (int16_t)doti_min(all->top, one->top);
    all->bottom = (int16_t)doti_max(all->bottom, one->bottom);
    all->max_width = (uint16_t)doti_max(all->max_width, one->max_width);
    all->max_depth = (uint8_t)doti_max(all->max_depth, one->max_depth);
    all->kerned = all->kerned || one->kerned;
    all->cells = all->cells && one->cells && one->line_height == all->line_height &&
                 one->baseline == all->baseline;
}

dot_status dot_chain_init(dot_chain *chain, const dot_font *const *fonts, size_t count) {
    bool usable = chain && fonts && count > 0;
    for (size_t i = 0; usable && i < count; i++)
        usable = fonts[i] && fonts[i] != &chain->font;
    if (!usable)
        return doti_refuse_font(chain, sizeof *chain, DOT_BAD_ARGUMENT);
    *chain = (dot_chain){
        {.metrics = fonts[0]->metrics, .find = dot_chain_find, .support = &dot_support_all},
        fonts,
        count};
    for (size_t i = 0; i < count; i++) {
        take_in_metrics(&chain->font.metrics, &fonts[i]->metrics);
        chain->font.stamp = doti_hash_font(chain->font.stamp, fonts[i]);
    }
    return DOT_OK;
}
