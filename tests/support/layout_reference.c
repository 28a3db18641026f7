#include "support/column_reference.h"
#include "support/glyph_reference.h"
#include "support/place_reference.h"

#include <math.h>
#include <string.h>

/* A line that starts at glyph `from`, shows those before `shown`, and takes those before `to`. */
typedef struct naive_cut {
    size_t from, shown, to;
    uint32_t suffix;
} naive_cut;

typedef struct naive_text {
    const dot_block *block;
    dot_size room;
    naive_glyph glyphs[NAIVE_MOST_GLYPHS];
    size_t count;
    naive_glyph set[NAIVE_MOST_GLYPHS]; /* the same, placed from the start of some line */
} naive_text;

int32_t layout_pixel(int32_t from_anchor, dot_fixed scale) {
    return (int32_t)floor((from_anchor * 2.0 + 1) * 32768 / scale);
}

int32_t target_pixel(int32_t position, dot_fixed scale) {
    int32_t pixel = (int32_t)((int64_t)position * scale / DOT_ONE) - 2;
    while (layout_pixel(pixel, scale) < position)
        pixel++;
    return pixel;
}

static bool is_space(const naive_glyph *at) {
    return at->code == ' ' || at->code == '\t' || at->code == ZERO_WIDTH_SPACE;
}

/* Whether words may be parted before glyph `i` of the line that starts at `from`. */
static bool parts_words(const naive_glyph *all, size_t from, size_t i) {
    size_t last = i - 1;
    if (all[last].code == ZERO_WIDTH_SPACE)
        return true;
    while (last > from && (is_space(&all[last]) || all[last].code == ACCENT ||
                           all[last].code == SWALLOWED || all[last].code == 0xFE0F))
        last--;
    const uint32_t before = all[last].code, after = all[i].code;
    if (before == 0x300C || after == 0x3002)
        return false;
    if (is_space(&all[i - 1]))
        return true;
    if (before == 0xA0 || (after == 0xA0 && before != SOFT_HYPHEN))
        return false;
    return before == SOFT_HYPHEN || before == 0x3002 || after == 0x300C || is_hanzi(before) ||
           is_hanzi(after) || before == DOT_CODE_ICON || after == DOT_CODE_ICON;
}

/* An ellipsis or a hyphen, set from `pen`. Returns how many glyphs it has. */
static size_t make_suffix(const dot_block *block, naive_glyph *out, uint32_t code,
                          const dot_span *span, int32_t pen) {
    const dot_font *font = span && span->font ? span->font : block->style.font;
    const bool found = dot_font_glyph(font, code, &out->glyph);
    const size_t count = found ? 1 : code == '-' ? 0 : 3;
    for (size_t i = 0; i < count; i++) {
        out[i] = (naive_glyph){.code = found ? code : '.', .span = span, .font = font};
        reference_find(&out[i]);
    }
    reference_place(block, out, count, pen);
    return count;
}

/* Tries a break before glyph `i`. DOT_WRAP_NONE stands for a break by force. */
static bool try_break(const naive_text *text, naive_cut *cut, size_t i, dot_wrap wrap) {
    const naive_glyph *all = text->set;
    size_t shown = i;
    while (shown > cut->from && is_space(&all[shown - 1]))
        shown--;
    if (all[i].joined || all[i].glued || is_space(&all[i]) ||
        (wrap != DOT_WRAP_NONE && shown == cut->from))
        return false;
    const bool by_words = wrap == DOT_WRAP_WORDS || wrap == DOT_WRAP_STRICT;
    if (by_words && !parts_words(all, cut->from, i))
        return false;
    naive_glyph hyphen;
    const bool hyphenated =
        by_words && all[i - 1].code == SOFT_HYPHEN &&
        make_suffix(text->block, &hyphen, '-', all[i - 1].span, end_of(&all[i - 1]));
    if (hyphenated && end_of(&hyphen) > text->room.w)
        return false;
    *cut = (naive_cut){cut->from, shown, i, hyphenated ? '-' : 0};
    return true;
}

/* Places the rest of a paragraph, and returns where it ends. */
static size_t set_from(naive_text *text, size_t from) {
    size_t end = from;
    while (end < text->count && text->glyphs[end].code != '\n')
        end++;
    memcpy(text->set, text->glyphs, text->count * sizeof *text->set);
    reference_place(text->block, text->set + from, end - from, 0);
    return end;
}

static bool sticks_out(const naive_glyph *at, int32_t width) {
    return end_of(at) > width && !(at->joined && at->glyph.advance == 0);
}

static naive_cut wrap_from(naive_text *text, size_t from) {
    const dot_wrap wrap = text->block->wrap;
    const naive_glyph *all = text->set;
    const size_t end = set_from(text, from);
    naive_cut cut = {from, end, end + (end < text->count), 0};
    if (wrap == DOT_WRAP_NONE)
        return cut;
    for (size_t i = from + 1; wrap == DOT_WRAP_VERTICAL && i < end; i++) {
        if (!all[i].joined && !all[i].glued)
            return (naive_cut){from, i, i, 0};
    }
    if (wrap == DOT_WRAP_VERTICAL)
        return cut;
    size_t full = from;
    while (full < end && (is_space(&all[full]) || !sticks_out(&all[full], text->room.w)))
        full++;
    /* By the rules, then by force, and then after the first character, which is too wide. */
    for (int forced = 0; full < end && forced < 2; forced++) {
        for (size_t i = full; i > from; i--) {
            if (try_break(text, &cut, i, forced ? DOT_WRAP_NONE : wrap))
                return cut;
        }
    }
    for (size_t i = full + 1; i < end; i++) {
        if (try_break(text, &cut, i, DOT_WRAP_NONE))
            return cut;
    }
    const bool hangs = end > from && end_of(&all[end - 1]) > text->room.w;
    while (hangs && cut.shown > from && is_space(&all[cut.shown - 1]))
        cut.shown--;
    return cut;
}

static void grow(const dot_block *block, naive_line *line, const naive_glyph *at) {
    const int32_t ascent = reference_ascent(block, at->font);
    line->ascent = larger(line->ascent, ascent);
    line->descent = larger(line->descent, at->font->metrics.line_height - ascent);
    if (at->grows && !dot_rect_is_empty(at->box)) {
        line->ascent = larger(line->ascent, -at->box.y);
        line->descent = larger(line->descent, at->box.y + at->box.h);
    }
}

static size_t offset_of(const naive_text *text, size_t index) {
    return index < text->count ? text->glyphs[index].offset : text->block->text.size;
}

/* A line with just its height. Its glyphs have been set. */
static naive_line line_of(const naive_text *text, naive_cut cut) {
    const dot_block *block = text->block;
    naive_line line = {0};
    grow(block, &line, &(naive_glyph){.font = block->style.font});
    for (size_t i = cut.from; i < cut.to; i++)
        grow(block, &line, &text->set[i]);
    line.ascent += reference_ruby_rows(block, offset_of(text, cut.from), offset_of(text, cut.to));
    return line;
}

/* The longest start of a line that leaves room for an ellipsis. */
static naive_cut cut_short(naive_text *text, naive_cut whole, naive_line *line) {
    const dot_block *block = text->block;
    const naive_glyph *all = text->set;
    naive_glyph dots[3];
    const size_t count = make_suffix(block, dots, 0x2026, NULL, 0);
    const int32_t width =
        block->wrap == DOT_WRAP_VERTICAL ? -1 : text->room.w - end_of(&dots[count - 1]);
    const size_t end = set_from(text, whole.from);
    size_t shown = whole.from;
    while (shown < end && !sticks_out(&all[shown], width))
        shown++;
    while (shown > whole.from && shown < end && (all[shown].joined || all[shown].glued))
        shown--;
    naive_cut cut = {whole.from, shown, shown + (shown == end && end < text->count), 0x2026};
    if (block->wrap == DOT_WRAP_NONE || cut.to == cut.from)
        cut.to = whole.to;
    *line = line_of(text, cut);
    grow(block, line, dots);
    return cut;
}

static void add_line(naive_layout *layout, naive_text *text, naive_cut cut, naive_line line) {
    const size_t first = cut.from < text->count ? text->glyphs[cut.from].index : SIZE_MAX;
    const size_t reveal = text->block->reveal;
    naive_glyph *out = layout->glyphs + layout->count;
    size_t count = cut.shown - cut.from;
    set_from(text, cut.from);
    memcpy(out, text->set + cut.from, count * sizeof *out);
    for (size_t i = 0; i < count; i++)
        out[i].revealed = out[i].joined ? out[i - 1].revealed : out[i].index < reveal;
    const naive_glyph last = count ? out[count - 1] : (naive_glyph){.revealed = first < reveal};
    const size_t added = cut.suffix
                             ? make_suffix(text->block, out + count, cut.suffix,
                                           cut.suffix == '-' ? last.span : NULL, end_of(&last))
                             : 0;
    for (size_t i = count; i < count + added; i++) {
        out[i].revealed = last.revealed;
        out[i].offset = count ? last.offset + last.size : text->glyphs[cut.from].offset;
        out[i].index = count ? last.index + (last.size > 0) : first;
    }
    count += added;
    for (size_t i = 0; i < count; i++)
        out[i].line = layout->line_count;
    line.width = count ? end_of(&out[count - 1]) : 0;
    layout->count += count;
    layout->lines[layout->line_count++] = line;
    layout->next = offset_of(text, cut.to);
}

static int32_t step_of(const dot_block *block, naive_line line) {
    const double rows = (double)(line.ascent + line.descent) * block->spacing.line / DOT_ONE;
    return larger((int32_t)floor(rows) + block->spacing.leading, 0);
}

static void make_lines(naive_layout *layout, naive_text *text) {
    const dot_block *block = text->block;
    const bool dotted = block->overflow == DOT_OVERFLOW_ELLIPSIS;
    int32_t top = 0;
    for (size_t from = 0, more = true; more;) {
        naive_cut cut = wrap_from(text, from);
        naive_line line = line_of(text, cut);
        const bool too_wide = block->wrap == DOT_WRAP_NONE && cut.shown > from &&
                              end_of(&text->set[cut.shown - 1]) > text->room.w;
        const naive_line next = line_of(text, wrap_from(text, cut.to));
        const int32_t next_top = top + step_of(block, line);
        const bool fits = (!dotted && block->overflow != DOT_OVERFLOW_PAGE) || next_top == 0 ||
                          next_top + next.ascent + next.descent <= text->room.h;
        if (dotted && (too_wide || (!fits && cut.to < text->count)))
            cut = cut_short(text, cut, &line);
        line.top = top;
        add_line(layout, text, cut, line);
        top += step_of(block, line);
        more = fits &&
               (cut.to < text->count || (cut.to > from && text->glyphs[cut.to - 1].code == '\n'));
        from = cut.to;
    }
}

/* How many layout pixels fit. Moves the anchor by its share of the target pixels left over. */
static int32_t fit(int32_t *anchor, int32_t pixels, dot_fixed scale, int32_t halves) {
    int32_t room = 0;
    while (pixels > 0 && target_pixel(room + 1, scale) <= pixels)
        room++;
    *anchor += (pixels - target_pixel(room, scale)) * halves / 2;
    return room;
}

static int32_t start_in(const dot_block *block, int32_t room, int32_t size, int32_t halves) {
    size = larger(size, 0);
    const int32_t start = halves == 2 ? room - size : halves * (room / 2 - size / 2);
    return block->overflow == DOT_OVERFLOW_SCROLL ? larger(start, 0) : start;
}

/* The same for columns, from the right edge of a room that is `pixels` wide. */
static int32_t fit_leftwards(int32_t *anchor, int32_t pixels, dot_fixed scale, int32_t halves) {
    int32_t room = 0;
    while (pixels > 0 && -target_pixel(-room - 1, scale) <= pixels)
        room++;
    *anchor -= (pixels + target_pixel(-room, scale)) * halves / 2;
    return room;
}

dot_rect reference_target_rect(const naive_layout *layout, const dot_block *block, dot_rect area) {
    const dot_fixed across = block->style.scale_x, down = block->style.scale_y;
    area = block->writing ? turned_clockwise(area) : area;
    const dot_point corner = {target_pixel(area.x, across), target_pixel(area.y, down)};
    return (dot_rect){layout->anchor.x + corner.x, layout->anchor.y + corner.y,
                      target_pixel(area.x + area.w, across) - corner.x,
                      target_pixel(area.y + area.h, down) - corner.y};
}

void reference_lay_out(naive_layout *layout, const dot_block *block) {
    static naive_text text;
    const dot_padding pad = block->box.padding;
    const int32_t border = block->box.border_width;
    const int32_t across = (int32_t)block->align;
    const int32_t down = block->valign == DOT_VALIGN_BASELINE ? 0 : (int32_t)block->valign;
    const dot_rect inner = {block->rect.x + border + pad.left, block->rect.y + border + pad.top,
                            larger(block->rect.w - 2 * border - pad.left - pad.right, 0),
                            larger(block->rect.h - 2 * border - pad.top - pad.bottom, 0)};
    layout->inner = inner;
    layout->anchor = (dot_point){inner.x - block->scroll.x, inner.y - block->scroll.y};
    layout->count = layout->line_count = 0;
    text.block = block;
    if (block->writing) {
        layout->anchor.x = inner.x + inner.w + block->scroll.x;
        text.room.w = fit(&layout->anchor.y, inner.h, block->style.scale_y, across);
        text.room.h = fit_leftwards(&layout->anchor.x, inner.w, block->style.scale_x, down);
    } else {
        text.room.w = fit(&layout->anchor.x, inner.w, block->style.scale_x, across);
        text.room.h = fit(&layout->anchor.y, inner.h, block->style.scale_y, down);
    }
    text.count = reference_glyphs(block, text.glyphs);
    make_lines(layout, &text);

    const naive_line *last = &layout->lines[layout->line_count - 1];
    const int32_t top =
        block->valign == DOT_VALIGN_BASELINE
            ? -layout->lines[0].ascent
            : start_in(block, text.room.h, last->top + last->ascent + last->descent, down);
    for (naive_line *line = layout->lines; line <= last; line++) {
        line->left = start_in(block, text.room.w, line->width, across);
        line->top += top;
    }
    for (size_t i = 0; i < layout->count; i++)
        layout->glyphs[i].pen += layout->lines[layout->glyphs[i].line].left;
    reference_place_readings(layout, block);
}
