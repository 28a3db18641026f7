#include "font/stand_in.h"
#include "layout/joining.h"
#include "unicode/direction.h"

#include <dotblit/draw.h>

/* What a slot takes from the font, or 0. */
static uint32_t code_needed(const dot_font *font, const doti_run *run, size_t slot) {
    const uint32_t code = run->codes[slot];
    if (doti_mask_has(run->is.missing, slot) || !doti_is_box_glyph(&run->glyphs[slot]))
        return code;
    const uint32_t model = code == DOTI_SOFT_HYPHEN ? '-' : doti_counterpart(code);
    dot_glyph glyph;
    return model && dot_font_glyph(font, model, &glyph) ? model : 0;
}

/* A block takes Arabic letters in their joined forms. */
static bool shape_as_block(doti_shaper *shaper, doti_run *run, const dot_text *text) {
#if DOT_BIDI
    return doti_shape_joined(shaper, run, DOTI_RUN_CAPACITY, text->bytes);
#else
    (void)text;
    return doti_shaper_shape(shaper, run, DOTI_RUN_CAPACITY);
#endif
}

#if DOT_BIDI
/* Right-to-left text may also take mirror images, and dot_draw takes its letters unjoined. */
static void tell_alternatives(doti_shaper *shaper, doti_run *run, dot_need *need, void *context) {
    do {
        doti_shaper_start_line(shaper);
        while (doti_shaper_shape(shaper, run, DOTI_RUN_CAPACITY)) {
            for (size_t slot = 0; slot < run->count; slot++) {
                const uint32_t code = run->codes[slot];
                const uint32_t other = doti_may_have_forms(code) ? code : doti_mirror_of(code);
                dot_glyph glyph;
                if (other && dot_font_glyph(shaper->font, other, &glyph))
                    need(context, other, false);
            }
        }
    } while (shaper->line_ended);
}
#endif

dot_status dot_text_needs(const dot_font *font, dot_text text, dot_need *need, void *context) {
    doti_shaper shaper;
    if (!need || !doti_shaper_init(&shaper, font, &text))
        return DOT_BAD_ARGUMENT;
    doti_run run;
    do {
        doti_shaper_start_line(&shaper);
        while (shape_as_block(&shaper, &run, &text)) {
            for (size_t slot = 0; slot < run.count; slot++) {
                const uint32_t code = code_needed(font, &run, slot);
                if (code || run.codes[slot] == 0)
                    need(context, code, doti_mask_has(run.is.missing, slot));
            }
        }
    } while (shaper.line_ended);
    const dot_status status = shaper.status;
#if DOT_BIDI
    if (shaper.right_to_left && doti_shaper_init(&shaper, font, &text))
        tell_alternatives(&shaper, &run, need, context);
#endif
    return status;
}
