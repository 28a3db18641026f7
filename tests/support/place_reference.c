#include "support/place_reference.h"

#include "support/column_reference.h"
#include "support/glyph_reference.h"

#include <math.h>
#include <string.h>

/* What the glyphs so far leave to those that follow. */
typedef struct naive_pen {
    int32_t pen;
    const naive_glyph *base;     /* that an accent would lie over */
    const naive_glyph *standing; /* the last glyph that advances, if it is upright in a column */
    int32_t natural, ceiling;    /* the base's advance in its font, and its top */
    int32_t stretch;             /* what spacing has added to that advance */
    int32_t padded;              /* what a reading has added after the base */
} naive_pen;

static int32_t spaced_advance(const dot_block *block, const naive_glyph *at) {
    const dot_spacing *spacing = &block->spacing;
    if (at->code == '\t') {
        const int32_t width = spacing->tab_width < 0 ? 4 * block->style.font->metrics.line_height
                                                     : spacing->tab_width;
        return width ? ((int32_t)floor((double)at->pen / width) + 1) * width - at->pen : 0;
    }
    const int32_t own =
        at->code == ' ' && spacing->space_width >= 0 ? spacing->space_width : at->glyph.advance;
    return own > 0 ? larger(own + spacing->tracking, 0) : own;
}

static bool is_icon(const naive_glyph *at) {
    return at->span && at->span->icon;
}

static void lay_over_base(naive_pen *self, naive_glyph *at) {
    dot_glyph *glyph = &at->glyph;
    const int32_t back = glyph->advance > 0 ? (self->natural + glyph->advance) / 2
                         : glyph->left >= 0 ? self->natural
                                            : 0;
    glyph->left = (int16_t)(glyph->left - back);
    glyph->advance = 0;
    while (glyph->top + glyph->height < 0 && glyph->top + glyph->height > self->ceiling &&
           glyph->top > at->font->metrics.top)
        glyph->top--;
    self->ceiling = -larger(-self->ceiling, -glyph->top);
}

/* Marks lie where they would with no tracking. */
static void place_one(const dot_block *block, naive_pen *self, naive_glyph *at) {
    dot_glyph *glyph = &at->glyph;
    const naive_glyph *base = self->base;
    at->pen = self->pen;
    if (is_invisible(at->code))
        return;
    if (at->code == ACCENT && !at->missing && !at->own_colors && base && self->natural > 0) {
        lay_over_base(self, at);
    } else {
        self->natural = glyph->advance;
        self->ceiling = glyph->width && glyph->height ? glyph->top : 0;
        reference_stand(block, at);
        if (base && base->font == at->font && !is_icon(base) && !is_icon(at) && !at->upright &&
            !self->standing)
            at->pen += dot_font_kerning(at->font, base->code, at->code);
        self->base = at;
    }
    const bool is_mark = at->joined && glyph->advance == 0;
    if (is_mark && self->standing)
        reference_stand_mark(block, at, self->standing);
    if (!at->upright)
        at->box =
            (dot_rect){glyph->left,
                       glyph->top + at->font->metrics.baseline - reference_ascent(block, at->font),
                       glyph->width, glyph->height};
    if (is_mark) {
        at->box.x -= self->stretch + self->padded;
    } else {
        const int32_t own = glyph->advance;
        glyph->advance = (int16_t)spaced_advance(block, at);
        self->stretch = at->code == '\t' ? 0 : glyph->advance - own;
        self->standing = at->upright ? at : NULL;
        self->padded = at->joined && glyph->advance == 0 ? self->padded : 0;
        at->box.x -= self->padded;
    }
    self->pen = end_of(at);
}

/* Returns the pen after them. */
static int32_t place_plainly(const dot_block *block, naive_glyph *glyphs, size_t count,
                             int32_t pen) {
    naive_pen self = {.pen = pen};
    for (size_t i = 0; i < count; i++)
        place_one(block, &self, &glyphs[i]);
    return self.pen;
}

static const dot_font *ruby_font(const dot_block *block) {
    return block->ruby->font ? block->ruby->font : block->style.font;
}

/* Places a reading from 0, and returns how many glyphs it has. */
static size_t set_reading(const dot_block *block, const dot_reading *reading, naive_glyph *glyphs,
                          int32_t *width) {
    const dot_style style = dot_style_default(ruby_font(block));
    dot_block words = dot_block_at(&style, 0, 0, reading->text);
    words.writing = block->writing;
    const size_t count = reference_glyphs(&words, glyphs);
    *width = place_plainly(&words, glyphs, count, 0);
    return count;
}

static const dot_reading *reading_at(const dot_block *block, size_t offset) {
    for (size_t i = 0; block->ruby && !block->password.on && i < block->ruby->count; i++) {
        const dot_reading *reading = &block->ruby->readings[i];
        if (offset >= reading->offset && offset < reading->offset + reading->size)
            return reading;
    }
    return NULL;
}

/* How much wider a reading is than its base, of `count` glyphs that are yet to be placed. */
static int32_t excess_of(const dot_block *block, const naive_glyph *base, size_t count,
                         int32_t pen) {
    naive_glyph glyphs[NAIVE_MOST_GLYPHS];
    int32_t width;
    if (set_reading(block, base->reading, glyphs, &width) > 0 && glyphs[0].code < 0x2E80)
        width += ruby_font(block)->metrics.line_height / 4;
    memcpy(glyphs, base, count * sizeof *base);
    return larger(width - (place_plainly(block, glyphs, count, pen) - pen), 0);
}

/* Places the glyphs of one base. */
static void place_base(const dot_block *block, naive_pen *self, naive_glyph *glyphs, size_t count) {
    naive_pen trial = *self;
    naive_glyph first = glyphs[0];
    place_one(block, &trial, &first);
    int32_t excess = excess_of(block, glyphs, count, first.pen), clusters = 0;
    for (size_t i = 0; i < count; i++)
        clusters += !glyphs[i].joined;
    for (naive_glyph *at = glyphs; at < glyphs + count; at++) {
        place_one(block, self, at);
        at->glued = at > glyphs && clusters > 0;
        if (at->joined || clusters == 0)
            continue;
        const int32_t share = excess / clusters--;
        excess -= share;
        at->box.x += share / 2;
        at->glyph.advance = (int16_t)(at->glyph.advance + share);
        self->padded = share - share / 2;
        self->pen += share;
    }
}

void reference_place(const dot_block *block, naive_glyph *glyphs, size_t count, int32_t pen) {
    naive_pen self = {.pen = pen};
    for (size_t i = 0; i < count; i++)
        glyphs[i].reading = glyphs[i].joined ? glyphs[i - 1].reading
                            : glyphs[i].size ? reading_at(block, glyphs[i].offset)
                                             : NULL;
    for (size_t i = 0, end; i < count; i = end) {
        for (end = i + 1;
             end < count && glyphs[i].reading && glyphs[end].reading == glyphs[i].reading;)
            end++;
        if (glyphs[i].reading)
            place_base(block, &self, glyphs + i, end - i);
        else
            place_one(block, &self, &glyphs[i]);
    }
    for (naive_glyph *at = glyphs; at < glyphs + count; at++) {
        if (at->reading && (at->code == ' ' || at->code == '\t'))
            at->code = 0xA0;
        if (!block->writing)
            at->glyph.left = (int16_t)at->box.x;
    }
}

int32_t reference_ruby_rows(const dot_block *block, size_t offset, size_t end) {
    bool has_base = block->ruby && block->ruby->every_line;
    for (; offset < end; offset++)
        has_base = has_base || reading_at(block, offset);
    return has_base ? larger(ruby_font(block)->metrics.line_height + block->ruby->gap, 0) : 0;
}

/* The base is the layout's glyphs from `first` up to `end`. */
static void add_reading(naive_layout *layout, const dot_block *block, const naive_glyph *first,
                        const naive_glyph *end) {
    int32_t left = INT32_MAX, right = INT32_MIN, width;
    bool revealed = true;
    for (const naive_glyph *at = first; at < end; at++) {
        left = -larger(-left, -at->pen);
        right = larger(right, end_of(at));
        revealed = revealed && at->revealed;
    }
    naive_glyph *glyphs = layout->readings + layout->reading_count;
    const size_t count = set_reading(block, first->reading, glyphs, &width);
    for (naive_glyph *at = glyphs; at < glyphs + count; at++) {
        at->pen += left + (int32_t)floor((right - left - width) / 2.0);
        at->box.y += ruby_font(block)->metrics.baseline - layout->lines[first->line].ascent;
        at->line = first->line;
        at->span = first->span;
        at->revealed = revealed;
        at->base = first;
    }
    layout->reading_count += count;
}

void reference_place_readings(naive_layout *layout, const dot_block *block) {
    const naive_glyph *const last = layout->glyphs + layout->count;
    layout->reading_count = 0;
    for (const naive_glyph *first = layout->glyphs, *end; first < last; first = end) {
        for (end = first + 1;
             end < last && end->reading == first->reading && end->line == first->line;)
            end++;
        if (first->reading)
            add_reading(layout, block, first, end);
    }
}
