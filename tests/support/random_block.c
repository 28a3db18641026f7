#include "support/random_block.h"

#include <check.h>
#include <dotblit/io.h>
#include <string.h>

static int16_t any_short(rng *random, int32_t low, int32_t high) {
    return (int16_t)random_in(random, low, high);
}

static dot_color any_color(rng *random) {
    return random_bits(random) | (one_in(random, 3) ? 0 : DOT_BLACK);
}

static dot_color color_or_none(rng *random) {
    return one_in(random, 2) ? any_color(random) : DOT_TRANSPARENT;
}

void random_block_retype(random_block *made, rng *random) {
    static const char *const plain[] = {"a", "b",  "c",  "d",  "a",  "b",  " ",  " ",
                                        "1", "\n", "\t", "中", "文", "。", "「", "\xFF"};
    /* Accents, a soft hyphen, a zero-width space, a variation selector and a no-break space. */
    static const char *const pasted[] = {"e\u0301",  "\u00E9",        "b\u0301",  "a\u00ADb",
                                         "a\u200Bb", "b\u0301\u0301", "中\uFE0F", "a\u00A0b"};
    const bool is_pasted = one_in(random, 2);
    char *end = made->text;
    for (int32_t count = random_in(random, 0, BLOCK_MOST_CHARACTERS); count > 2;) {
        const bool special = is_pasted && one_in(random, 3);
        end = stpcpy(end,
                     special ? pasted[random_in(random, 0, 7)] : plain[random_in(random, 0, 15)]);
        count -= special ? 3 : 1;
    }
    made->block.text = dot_text_of(made->text, end - made->text, &dot_encoding_utf8);
}

static void find_prose(const dot_font *font, dot_lookup *lookup) {
    static const uint32_t extras[] = {'e', 0x301, 0xE9, '-'};
    static const uint32_t wide[][2] = {
        {0x4E2D, 'a'}, {0x3002, 'b'}, {0x300C, 'c'}, {0xFE12, 'd'}, {0xFE41, 'd'}};
    const prose_font *self = (const prose_font *)font;
    uint32_t codes[sizeof(dot_slots) * 8];
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        codes[slot] = lookup->codes[slot];
        for (unsigned i = 0; i < 4; i++) {
            if (lookup->codes[slot] == extras[i] && self->extras >> i & 1)
                codes[slot] = RANDOM_FONT_FIRST + i;
        }
        for (unsigned i = 0; self->wide && i < 5; i++) {
            if (lookup->codes[slot] == wide[i][0])
                codes[slot] = wide[i][1];
        }
    }
    dot_lookup inner = *lookup;
    inner.codes = codes;
    self->glyphs.font.find(&self->glyphs.font, &inner);
    lookup->own_colors |= self->own_colors ? lookup->wanted & ~inner.wanted : 0;
    lookup->wanted = inner.wanted;
}

static const dot_font *any_prose_font(prose_font *font, rng *random) {
    static const uint8_t depths[] = {1, 1, 2, 4, 8, DOT_DEPTH_COLOR, DOT_DEPTH_COLOR};
    const uint8_t depth = depths[random_in(random, 0, 6)];
    random_font_init(&font->glyphs, random, depth);
    if (one_in(random, 3))
        font->glyphs.glyphs[1].advance = 0; /* the accent, as proportional fonts have it */
    font->font = font->glyphs.font;
    font->font.find = find_prose;
    font->wide = false;
    font->extras = random_bits(random);
    font->extras |= font->extras >> 4;
    font->own_colors = depth == DOT_DEPTH_COLOR && one_in(random, 2);
    return &font->font;
}

static dot_style any_style(random_block *made, rng *random) {
    const dot_font *cells = one_in(random, 3) ? &dot_font_song24 : &dot_font_song16;
    const dot_font *prose = any_prose_font(&made->font, random);
    const bool prose_first = one_in(random, 2);
    made->links[0] = prose_first ? prose : &dot_font_ascii16;
    made->links[1] = prose_first || one_in(random, 2) ? cells : prose;
    dot_chain_init(&made->chain, made->links, 2);
    const dot_font *fonts[] = {cells, cells, prose, prose, &made->chain.font};
    dot_style style = dot_style_default(fonts[random_in(random, 0, 4)]);
    style.color = any_color(random);
    style.background = color_or_none(random);
    if (one_in(random, 4)) {
        style.scale_x = DOT_ONE / 2 * random_in(random, 1, 5);
        style.scale_y = DOT_ONE / 2 * random_in(random, 1, 5);
    } else if (one_in(random, 4)) {
        style.scale_x = random_in(random, DOT_ONE / 4, 3 * DOT_ONE);
        style.scale_y = random_in(random, DOT_ONE / 4, 3 * DOT_ONE);
    }
    return style;
}

static void vary_layout(dot_block *block, rng *random) {
    block->align = (dot_align)random_in(random, DOT_ALIGN_LEFT, DOT_ALIGN_RIGHT);
    block->valign = (dot_valign)random_in(random, DOT_VALIGN_TOP, DOT_VALIGN_BASELINE);
    if (one_in(random, 3)) {
        block->spacing.tracking = any_short(random, -3, 3);
        block->spacing.leading = any_short(random, -4, 4);
        block->spacing.space_width = any_short(random, DOT_NATURAL, 9);
        block->spacing.tab_width = any_short(random, DOT_NATURAL, 30);
    }
    block->password.on = one_in(random, 20);
    if (one_in(random, 3))
        return;
    block->rect = (dot_rect){random_in(random, -10, 20), random_in(random, -10, 20),
                             random_in(random, 0, 100), random_in(random, 0, 80)};
    block->box = (dot_box){{random_in(random, 0, 4), random_in(random, 0, 4),
                            random_in(random, 0, 4), random_in(random, 0, 4)},
                           color_or_none(random),
                           random_in(random, 0, 2),
                           any_color(random)};
    block->wrap = (dot_wrap)random_in(random, DOT_WRAP_NONE, DOT_WRAP_VERTICAL);
    block->overflow = (dot_overflow)random_in(random, DOT_OVERFLOW_VISIBLE, DOT_OVERFLOW_PAGE);
    if (one_in(random, 3))
        block->scroll = (dot_point){random_in(random, -5, 20), random_in(random, -5, 40)};
}

static void make_icon(random_block *made, rng *random) {
    dot_surface sheet;
    for (size_t i = 0; i < (size_t)24 * 24; i++)
        made->icon_pixels[i / 24][i % 24] = one_in(random, 3) ? 0 : any_color(random);
    dot_surface_init(&sheet, made->icon_pixels, 24, 24, sizeof *made->icon_pixels, DOT_ARGB8888);
    dot_rect area = {2, 1, 0, 0};
    area.w = random_in(random, 1, 12);
    area.h = random_in(random, 1, 23);
    ck_assert_int_eq(dot_icon_init(&made->icon, &sheet, area), DOT_OK);
    if (one_in(random, 3))
        made->icon.drop = any_short(random, -4, 4);
}

static void vary_spans(random_block *made, rng *random) {
    const bool rich = one_in(random, 2);
    const dot_font *fonts[] = {any_prose_font(&made->span_font, random),
                               &dot_font_song24,
                               &dot_font_ascii16,
                               NULL,
                               NULL,
                               NULL};
    make_icon(made, random);
    made->block.spans = made->spans;
    made->block.span_count = random_in(random, 0, BLOCK_MOST_SPANS);
    for (size_t i = 0, end = 0; i < made->block.span_count; i++) {
        dot_span *span = &made->spans[i];
        *span = (dot_span){.offset = end + random_in(random, 0, 9)};
        span->size = random_in(random, 0, 12);
        span->color = color_or_none(random);
        end = span->offset + span->size;
        if (!rich)
            continue;
        span->background = one_in(random, 3) ? any_color(random) : 0;
        span->font = fonts[random_in(random, 0, 5)];
        span->icon = one_in(random, 5) ? &made->icon : NULL;
        span->underline = one_in(random, 3);
    }
}

/* Its answer depends on all that it is told. */
static void any_hook(void *context, dot_pose *pose) {
    rng random = {*(const uint32_t *)context + (uint32_t)(pose->index * 977 + pose->offset) * 31 +
                  pose->code + (pose->span ? (uint32_t)pose->span->offset : 99)};
    if (one_in(&random, 2)) {
        pose->shift.x = random_in(&random, -3, 3);
        pose->shift.y = random_in(&random, -12, 12);
    }
    if (one_in(&random, 4))
        pose->color = any_color(&random);
    if (one_in(&random, 4))
        pose->opacity = one_in(&random, 2) ? 0 : (uint8_t)random_bits(&random);
}

static void vary_outline(random_block *made, rng *random) {
    dot_block *block = &made->block;
    const int32_t radius = random_in(random, 1, 2);
    block->outline.color = any_color(random);
    if (one_in(random, 2)) {
        block->outline.radius = (int16_t)(one_in(random, 8) ? 9 : radius);
        return;
    }
    ck_assert_int_eq(dot_effect_font_init(&made->rings, block->style.font, dot_outline(radius),
                                          made->ring_memory, sizeof made->ring_memory),
                     DOT_OK);
    block->outline.font = &made->rings.font;
}

static void vary_effects(random_block *made, rng *random) {
    dot_block *block = &made->block;
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        if (one_in(random, 10))
            block->shadows[i] =
                (dot_shadow){any_short(random, -9, 9), any_short(random, -9, 9), any_color(random)};
    }
    if (one_in(random, 4))
        vary_outline(made, random);
    if (one_in(random, 3))
        block->underline = (dot_underline){any_short(random, 1, 3), any_short(random, -4, 6),
                                           one_in(random, 2), any_color(random)};
    block->gradient = (dot_gradient){one_in(random, 4), any_color(random)};
    block->blend = one_in(random, 4) ? random_in(random, 1, 3) : DOT_BLEND_ALPHA;
    if (one_in(random, 4))
        block->reveal = random_in(random, 0, BLOCK_MOST_CHARACTERS);
    if (one_in(random, 4)) {
        made->hook_seed = random_bits(random);
        block->hook = any_hook;
        block->hook_context = &made->hook_seed;
        if (one_in(random, 2))
            block->hook_reach = any_short(random, 0, 12);
    }
}

void random_block_init(random_block *made, rng *random) {
    const dot_style style = any_style(made, random);
    const int32_t x = random_in(random, -10, BLOCK_CANVAS_WIDTH);
    made->block =
        dot_block_at(&style, x, random_in(random, -10, BLOCK_CANVAS_HEIGHT), dot_utf8(""));
    random_block_retype(made, random);
    vary_layout(&made->block, random);
    vary_effects(made, random);
    vary_spans(made, random);
}

/* A form is used only if it has its character's advance. */
static void make_wide(prose_font *font, rng *random) {
    dot_glyph *glyphs = font->glyphs.glyphs;
    font->wide = !one_in(random, 4);
    glyphs[3].advance = glyphs[random_in(random, 1, 3)].advance;
}

static void add_ruby(random_block *made, rng *random) {
    static const char *const letters[] = {"a",  "b",  "c",       " ",       "中",
                                          "。", "「", "b\u0301", "e\u0301", "\xFF"};
    const dot_font *fonts[] = {NULL, &dot_font_ascii16, &dot_font_song16, &made->span_font.font,
                               &made->span_font.font};
    const size_t count = random_in(random, 0, BLOCK_MOST_READINGS);
    for (size_t i = 0, end = 0; i < count; i++) {
        char *spelling = made->spellings[i];
        *spelling = '\0';
        for (int32_t left = random_in(random, 0, 6); left > 0; left--)
            spelling = stpcpy(spelling, letters[random_in(random, 0, 9)]);
        dot_reading *reading = &made->readings[i];
        reading->offset = end + (one_in(random, 2) ? random_in(random, 0, 9) : 0);
        reading->size = random_in(random, 1, 9);
        reading->text = dot_utf8(made->spellings[i]);
        end = reading->offset + reading->size;
    }
    dot_ruby_init(&made->ruby, fonts[random_in(random, 0, 4)], made->readings, count);
    if (one_in(random, 3))
        made->ruby.gap = any_short(random, -20, 4);
    made->ruby.every_line = one_in(random, 6);
    made->block.ruby = &made->ruby;
}

void random_block_extend(random_block *made, rng *random) {
    const int32_t which = random_in(random, 1, 3);
    make_wide(&made->font, random);
    make_wide(&made->span_font, random);
    made->block.writing = which & 1 ? DOT_COLUMNS : NULL;
    if (which & 2)
        add_ruby(made, random);
}

dot_surface *random_block_canvas(rng random, const dot_format *format) {
    dot_surface *canvas = dot_surface_new(BLOCK_CANVAS_WIDTH, BLOCK_CANVAS_HEIGHT, format, NULL);
    ck_assert_ptr_nonnull(canvas);
    uint8_t *pixels = canvas->pixels;
    const ptrdiff_t size = canvas->pitch * dot_format_rows(format, canvas->height);
    for (ptrdiff_t i = 0; i < size; i++)
        pixels[i] = random_bits(&random);
    if (one_in(&random, 2))
        dot_surface_set_clip(canvas,
                             (dot_rect){random_in(&random, 0, 30), random_in(&random, 0, 30),
                                        random_in(&random, 20, 80), random_in(&random, 5, 60)});
    return canvas;
}

void assert_same_canvas(const dot_surface *actual, const dot_surface *expected, int seed) {
    const size_t size = actual->pitch * dot_format_rows(actual->format, actual->height);
    if (memcmp(actual->pixels, expected->pixels, size) == 0)
        return;
    for (int32_t y = 0; y < actual->height; y++) {
        for (int32_t x = 0; x < actual->width; x++) {
            const dot_color got = dot_surface_pixel(actual, x, y);
            const dot_color wanted = dot_surface_pixel(expected, x, y);
            if (got != wanted)
                ck_abort_msg("case %d: (%d, %d) is %08X, not %08X", seed, x, y, got, wanted);
        }
    }
}
