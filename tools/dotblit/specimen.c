#include "specimen.h"

#include "picture.h"
#include "report.h"

#include <stdlib.h>

enum { GAP = 3, LABEL_WIDTH = 7 * 8, LABEL_HEIGHT = 16, MIN_COLUMNS = 16 };
#define PAPER DOT_RGB(0x18, 0x1C, 0x28)
#define CELL DOT_RGB(0x34, 0x3C, 0x50)
#define LABEL DOT_RGB(0x90, 0xA0, 0xC0)

typedef struct specimen_sheet {
    const dot_font *font;
    uint32_t *codes;
    size_t count, columns;
    dot_rect cell; /* around every glyph and its advance, from the pen at the top of the line */
    dot_size step;
} specimen_sheet;

static void add_code(specimen_sheet *sheet, uint32_t code) {
    const dot_font_metrics *metrics = &sheet->font->metrics;
    dot_glyph glyph;
    /* A line end would not be drawn. */
    if (code == '\n' || code == '\r' || !dot_font_glyph(sheet->font, code, &glyph))
        return;
    sheet->codes[sheet->count++] = code;
    const dot_rect advance = {0, 0, glyph.advance, metrics->line_height};
    const dot_rect ink = {glyph.left, metrics->baseline + glyph.top, glyph.width, glyph.height};
    sheet->cell = dot_rect_union(sheet->cell, dot_rect_union(advance, ink));
}

static void gather_codes(specimen_sheet *sheet, dot_text chars) {
    uint32_t code = 0;
    if (chars.bytes) {
        while (dot_text_next(&chars, &code))
            add_code(sheet, code);
        return;
    }
    for (dot_range range; dot_font_coverage(sheet->font, code, &range);)
        for (code = range.first; code <= range.last; code++)
            add_code(sheet, code);
}

static dot_status draw_cell(const specimen_sheet *sheet, const dot_surface *surface, size_t index) {
    const int32_t x = LABEL_WIDTH + (int32_t)(index % sheet->columns) * sheet->step.w;
    const int32_t y = GAP + (int32_t)(index / sheet->columns) * sheet->step.h;
    char text[16];
    if (index % sheet->columns == 0) {
        dot_style label = dot_style_default(&dot_font_ascii16);
        label.color = LABEL;
        snprintf(text, sizeof text, "%04X", (unsigned)sheet->codes[index]);
        dot_draw(surface, &label, GAP, y + (sheet->step.h - GAP - LABEL_HEIGHT) / 2,
                 dot_utf8(text));
    }
    dot_style style = dot_style_default(sheet->font);
    style.background = CELL;
    const size_t size = dot_code_to_utf8(sheet->codes[index], text);
    return dot_draw(surface, &style, x - sheet->cell.x, y - sheet->cell.y,
                    dot_text_of(text, size, &dot_encoding_utf8))
        .status;
}

static bool save_sheet(specimen_sheet *sheet, const char *path) {
    sheet->columns = MIN_COLUMNS;
    while (sheet->columns * sheet->columns * 2 < sheet->count)
        sheet->columns *= 2;
    const size_t rows = (sheet->count + sheet->columns - 1) / sheet->columns;
    sheet->step.w = sheet->cell.w + GAP;
    sheet->step.h = (sheet->cell.h > LABEL_HEIGHT ? sheet->cell.h : LABEL_HEIGHT) + GAP;
    dot_error error;
    dot_surface *surface = dot_surface_new(
        LABEL_WIDTH + (int32_t)(rows > 1 ? sheet->columns : sheet->count) * sheet->step.w,
        GAP + (int32_t)rows * sheet->step.h, DOT_XRGB8888, &error);
    if (!surface)
        return fail("%s; choose fewer glyphs with --chars", error.message);
    dot_status status = dot_surface_clear(surface, PAPER);
    for (size_t i = 0; i < sheet->count && status == DOT_OK; i++)
        status = draw_cell(sheet, surface, i);
    const bool saved = check_status(status) && save_picture(surface, path);
    dot_surface_free(surface);
    return saved;
}

bool save_specimen(const dot_font *font, dot_text chars, const char *path) {
    const size_t most = chars.bytes ? chars.size + 1 : DOT_CODE_INVALID;
    specimen_sheet sheet = {.font = font, .codes = malloc(most * sizeof *sheet.codes)};
    if (!sheet.codes)
        return fail_memory();
    gather_codes(&sheet, chars);
    const bool saved = sheet.count ? save_sheet(&sheet, path) : fail("there is no glyph to show");
    free(sheet.codes);
    return saved;
}
