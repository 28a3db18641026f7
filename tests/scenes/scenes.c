#include "scenes/scenes.h"

static void note_rect(take *it, dot_rect rect) {
    note(it, fold(fold(fold((uint32_t)rect.x, rect.y), rect.w), rect.h));
}

static void note_result(take *it, dot_result result) {
    need(result.status == DOT_BAD_TEXT ? DOT_OK : result.status);
    note(it, fold((uint32_t)result.pen.x, (uint32_t)result.pen.y));
}

static void draw_text(take *it, const dot_font *font, dot_text text) {
    const dot_style style = any_style(it, font);
    const dot_point at = any_point(it, -6, 6);
    note_result(it, dot_draw(&it->surface, &style, at.x, at.y, text));
    const dot_extent extent = dot_measure(&style, text);
    note_rect(it, extent.ink);
    note_rect(it, (dot_rect){extent.width, extent.height, (int32_t)extent.lines,
                             (int32_t)extent.missing});
}

static void draw_with(take *it, const dot_font *font) {
    draw_text(it, font, any_text(it));
}

static void builtin_fonts(take *it) {
    draw_with(it, any_builtin_font(it));
}

static void raw_fonts(take *it) {
    draw_with(it, any_raw_font(it));
}

static void baked_fonts(take *it) {
    const dot_font *font = any_baked_font(it);
    need(dot_baked_font_verify((const dot_baked_font *)font));
    draw_with(it, font);
}

static void depths(take *it) {
    for (int i = 0; i < 3; i++)
        draw_with(it, any_page_font(it));
}

static void chains(take *it) {
    draw_with(it, any_chain(it));
}

typedef struct script {
    const dot_encoding *encoding;
    const dot_raw_order *order;
} script;

static script any_script(take *it) {
    static const script small[] = {{&dot_encoding_utf8, &dot_order_unicode},
                                   {&dot_encoding_utf16le, &dot_order_unicode},
                                   {&dot_encoding_utf16be, &dot_order_unicode},
                                   {&dot_encoding_latin1, &dot_order_ascii},
                                   {&dot_encoding_cp437, &dot_order_cp437},
                                   {&dot_encoding_gbk_direct, &dot_order_gb2312_direct},
                                   {&dot_encoding_gbk_direct, &dot_order_gbk_direct}};
#if ROOM_FOR_LARGE
    static const script large[] = {{&dot_encoding_gbk, &dot_order_gb2312},
                                   {&dot_encoding_gbk, &dot_order_gb2312_packed},
                                   {&dot_encoding_gbk, &dot_order_gbk},
                                   {&dot_encoding_big5, &dot_order_big5},
                                   {&dot_encoding_big5, &dot_order_big5_symbols},
                                   {&dot_encoding_shift_jis, &dot_order_unicode}};
    if (it->large && chance(it, 2))
        return PICK_FROM(it, large);
#endif
    return PICK_FROM(it, small);
}

/* Stretches of ASCII, of UTF-8, of likely double bytes and of anything. */
static void encodings(take *it) {
    const script chosen = any_script(it);
    char *bytes = lend_unaligned(it, 64 + 4 * DOT_UTF8_MAX);
    size_t size = 0;
    for (int32_t kind = 0; size < 64; kind = chance(it, 6) ? pick(it, 0, 4) : kind) {
        if (kind == 0)
            size += dot_code_to_utf8(random_bits(&it->random) >> (11 + size % 14), bytes + size);
        else
            bytes[size++] = (char)pick(it, kind < 3 ? 0xA1 : 9, kind == 3 ? 0x7E : 0xFE);
    }
    const dot_text text = dot_text_of(bytes, size, chosen.encoding);
    /* Only the longest stretch that needs none of DOT_FULL_UNICODE's tables is drawn. */
    dot_text stretch = dot_text_of(bytes, 0, text.encoding), longest = stretch;
    uint32_t code;
    for (dot_text rest = text; dot_text_next(&rest, &code);) {
        note(it, code);
        if (code >= 0x250 && code - 0x4E00 >= 0xA000 - 0x4E00 && code < DOT_CODE_FALLBACK)
            stretch.bytes = rest.bytes;
        stretch.size = (size_t)((const char *)rest.bytes - (const char *)stretch.bytes);
        longest = stretch.size > longest.size ? stretch : longest;
    }
    draw_text(it, full_font(it, chosen.order), longest);
}

static dot_effect any_effect(take *it) {
    static const dot_layers layers = {0xFFFFC040, 1, 0xC0102030, {{1, 2, 0x80000000}}};
    switch (pick(it, 0, 5)) {
    case 0:
        return dot_bold(pick(it, 1, 3));
    case 1:
        return dot_italic(pick(it, -DOT_ONE / 2, DOT_ONE / 2));
    case 2:
        return dot_outline(pick(it, 1, 2));
    case 3:
        return dot_smooth(it->large ? pick(it, 2, 4) : 2);
    case 4:
        return dot_shrink(pick(it, DOT_ONE / 3, DOT_ONE));
    default:
        return dot_flatten(&layers);
    }
}

static void effects(take *it) {
    const dot_font *font = any_small_font(it);
    draw_with(it, with_effect(it, font, any_effect(it)));
}

/* Enough text that glyphs are evicted. */
static void atlas(take *it) {
    dot_cached_font *cached = lend(it, sizeof *cached);
    const dot_font *source = full_font(it, &dot_order_unicode);
    need(dot_cached_font_init(cached, source, small_atlas(it, 1)));
    draw_with(it, &cached->font);
    draw_with(it, &cached->font);
}

static void blocks(take *it) {
    dot_block block = any_block(it, any_font(it));
    if (chance(it, 2))
        note(it, dot_block_next_page(&block));
    note_result(it, dot_draw_block(&it->surface, &block));
    note_rect(it, dot_block_bounds(&block));
    note_rect(it, dot_measure_block(&block).advance);
    dot_placed placed;
    note(it, dot_block_pick(&block, any_point(it, 0, 30), &placed));
    note_rect(it, placed.cell);
}

static void outlines(take *it) {
    dot_block block = any_block(it, any_small_font(it));
    block.outline.font = with_effect(it, block.style.font, dot_outline(pick(it, 1, 2)));
    block.outline.color = any_color(it);
    note_result(it, dot_draw_block(&it->surface, &block));
}

static void ripple(void *context, dot_pose *pose) {
    (void)context;
    pose->shift.y = (int32_t)(pose->index % 3) - 1;
    pose->opacity = (uint8_t)(255 - pose->offset % 4 * 60);
}

/* Twice, so that the second drawing comes from the cache. */
static void rich_text(take *it) {
    dot_block block = any_block(it, any_small_font(it));
    dot_color *pixels = lend(it, 24 * sizeof *pixels);
    dot_icon *icon = lend(it, sizeof *icon);
    dot_span *spans = lend(it, 2 * sizeof *spans);
    dot_surface sheet;
    for (size_t i = 0; i < 24; i++)
        pixels[i] = any_color(it);
    need(dot_surface_init(&sheet, pixels, 4, 6, 4 * sizeof *pixels, DOT_ARGB8888));
    need(dot_icon_init(icon, &sheet, dot_surface_bounds(&sheet)));
    spans[0] = (dot_span){.offset = 1, .size = 2, .icon = icon, .underline = true};
    spans[1] = (dot_span){.offset = 4, .size = 6, .font = any_small_font(it)};
    spans[1].background = any_color(it);
    block.text = dot_utf8("A:)B CAFE\xC2\xAD"
                          "BEAD\xE2\x80\x8B"
                          "FACE\xE2\x80\xAF"
                          "AB \xE4\xB8\xAD");
    block.spans = spans;
    block.span_count = 2;
    block.outline.radius = (int16_t)pick(it, 0, 1);
    block.hook = chance(it, 2) ? ripple : NULL;
    block.cache = lend(it, sizeof *block.cache);
    dot_layout_cache_init(block.cache, lend_unaligned(it, 400), 400);
    note_rect(it, dot_block_bounds(&block));
    note_rect(it, dot_draw_block(&it->surface, &block).changed);
    note_rect(it, dot_block_caret(&block, any_point(it, 0, 30)).rect);
}

/* A build that cannot set a text must say so. It is then given the same glyphs, in order. */
static void right_to_left(take *it) {
    static const uint16_t text[] = {0x5D0, '(', 0x628, 0x644, 0x627, '1',
                                    '2',   ')', 'a',   'b',   0x5D1, 0};
    static const uint16_t shown[] = {0x5D1, 'a', 'b', '(', '1', '2', 0xFEFC, 0xFE91, ')', 0x5D0, 0};
    static const uint16_t devanagari[] = {0x915, 0x941, 0};
    const dot_style style = any_style(it, full_font(it, &dot_order_unicode));
    dot_block block = dot_block_at(&style, pick(it, -30, 0), 0, dot_utf16(text));
    note(it, dot_measure_block(&block).status == (DOT_BIDI ? DOT_OK : DOT_NOT_BUILT));
    note(it, dot_measure(&style, dot_utf16(devanagari)).status ==
                 (DOT_FULL_UNICODE ? DOT_OK : DOT_NOT_BUILT));
    if (!DOT_BIDI) {
        block.text = dot_utf16(shown);
        block.direction = DOT_DIRECTION_AS_GIVEN;
    }
    need(dot_draw_block(&it->surface, &block).status);
    note_rect(it, dot_block_bounds(&block));
}

static void columns(take *it) {
    static const uint16_t text[] = {0x300A, 0x4E2D, 0x300B, 'A',    'B',
                                    0xFF0C, 0x4E00, 0x3002, 0x2026, 0};
    dot_block block =
        any_block(it, chance(it, 2) ? full_font(it, &dot_order_unicode) : any_small_font(it));
    block.text = dot_utf16(text);
    block.writing = DOT_COLUMNS;
    block.rect.x += block.rect.w == 0 ? 30 : 0;
    block.outline.radius = (int16_t)pick(it, 0, 1);
    note_result(it, dot_draw_block(&it->surface, &block));
    note_rect(it, dot_measure_block(&block).ink);
    note_rect(it, dot_block_caret(&block, any_point(it, 0, 30)).rect);
}

static void ruby(take *it) {
    dot_block block = any_block(it, any_small_font(it));
    dot_reading *readings = lend(it, 2 * sizeof *readings);
    dot_ruby *glosses = lend(it, sizeof *glosses);
    readings[0] = (dot_reading){0, 2, dot_utf8("FADED")};
    readings[1] = (dot_reading){3, 4, dot_utf8("B")};
    need(dot_ruby_init(glosses, any_small_font(it), readings, 2));
    block.text = dot_utf8("AB C DE");
    block.ruby = glosses;
    block.writing = chance(it, 3) ? DOT_COLUMNS : NULL;
    note_result(it, dot_draw_block(&it->surface, &block));
    note_rect(it, dot_measure_block(&block).ink);
}

static void rotations(take *it) {
    const dot_block block = any_block(it, any_font(it));
    const dot_rotation rotation = any_rotation(it);
    note_result(it, dot_draw_rotated(&it->surface, &block, rotation));
    note_rect(it, dot_rotated_bounds(&block, rotation));
}

static void labels(take *it) {
    dot_block block = any_block(it, any_font(it));
    block.box.fill = any_color(it) | DOT_BLACK;
    const size_t size = chance(it, 2) ? DOT_LABEL_SCRATCH_BYTES(16, 9, 32) : 0;
    void *scratch = size ? lend_unaligned(it, size) : NULL;
    dot_label label;
    need(dot_label_init(&label, &block, lend(it, 12 * sizeof(dot_label_cell)), 12, scratch, size));
    need(dot_label_draw(&it->surface, &label).status);
    need(dot_label_set_text(&label, any_text(it)));
    note_rect(it, label.dirty);
    need(dot_label_draw(&it->surface, &label).status);
}

static void console(take *it) {
    const int32_t columns = it->surface.width / 8, rows = 3;
    const size_t count = (size_t)DOT_CONSOLE_CELLS(columns, rows);
    dot_cell *cells = lend(it, count * sizeof *cells);
    dot_console screen;
    need(dot_console_init(&screen, any_builtin_font(it), columns, rows, cells, count));
    dot_console_place(&screen, any_point(it, -5, 3), DOT_ONE, DOT_ONE / 2);
    dot_console_box(&screen, (dot_rect){0, 0, columns, rows}, DOT_LINE_DOUBLE);
    for (int frame = 0; frame < 2; frame++) {
        screen.attribute = (uint8_t)pick(it, 0, 255);
        screen.show_cursor = chance(it, 2);
        need(dot_console_write(&screen, any_text(it)));
        note_result(it, dot_console_draw(&it->surface, &screen));
        note(it, dot_surface_hash(&it->surface));
        dot_console_place(&screen, (dot_point){1, 0}, DOT_ONE, DOT_ONE);
    }
}

/* The smallest build has a way of its own to wrap these. */
static void wrapped(take *it) {
    static const char *const pieces[] = {
        "A",   "CAFE", "BADGE", " ",  "  ", "-",        "\n",       "\t",           "(",
        ")",   "中",   "文",    "。", "「", "\xC2\xAD", "\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80",
        "\xFF"};
    const dot_font *font = any_font(it);
    for (int i = 0; i < (it->large ? 8 : 1); i++) {
        const dot_style style = any_style(it, font);
        const dot_text text = text_from(it, pieces, COUNT(pieces));
        dot_rect rect = any_rect(it);
        rect.w = pick(it, -2, rect.w);
        const dot_align align = (dot_align)pick(it, DOT_ALIGN_LEFT, DOT_ALIGN_START);
        const dot_result result = dot_draw_wrapped(&it->surface, &style, rect, align, text);
        note_result(it, result);
        note(it, fold((uint32_t)result.missing, result.status));
    }
}

/* The canvas is each of two bands in turn, of a picture that lies beyond 16 bits, or as far as
 * short positions reach. */
static void bands(take *it) {
    const dot_point corner =
        it->large ? any_point(it, -100000, 100000) : any_point(it, -8000, 8000);
    dot_block block = any_block(it, any_font(it));
    block.rect = (dot_rect){corner.x, corner.y, it->surface.width, it->surface.height * 2};
    for (int32_t band = 0; band < 2; band++) {
        dot_surface_set_origin(&it->surface,
                               (dot_point){corner.x, corner.y + band * it->surface.height});
        note_result(it, dot_draw_block(&it->surface, &block));
    }
}

static void write_only(take *it) {
    dot_style style = any_style(it, any_builtin_font(it));
    style.color |= DOT_BLACK;
    style.background = chance(it, 2) ? DOT_RGB(20, 40, 90) : DOT_TRANSPARENT;
    note(it, dot_surface_set_write_only(&it->surface, true));
    note_result(it, dot_draw(&it->surface, &style, -1, 1, any_text(it)));
}

/* A device that adds up hashes of what it is sent, since the order follows the length of runs. */
static dot_status create_texture(void *context, unsigned texture, dot_size size) {
    *(uint32_t *)context += fold(fold(texture, size.w), size.h);
    return DOT_OK;
}

static dot_status upload_texels(void *context, unsigned texture, const dot_surface *pixels) {
    *(uint32_t *)context += fold(dot_surface_hash(pixels), texture);
    return DOT_OK;
}

static dot_status draw_batch(void *context, const dot_batch *batch) {
    for (const dot_quad *quad = batch->quads; quad < batch->quads + batch->count; quad++) {
        uint32_t hash = fold(quad->color, batch->texture * 2 + batch->additive);
        for (const dot_corner *corner = quad->corners; corner < quad->corners + 4; corner++)
            hash = fold(fold(fold(fold(hash, corner->x), corner->y), corner->u), corner->v);
        *(uint32_t *)context += hash;
    }
    return DOT_OK;
}

static void quads(take *it) {
    uint32_t sent = 0;
    const dot_device device = {DOT_ARGB4444, 256, &sent, create_texture, upload_texels, draw_batch};
    dot_atlas *cache = small_atlas(it, 8);
    dot_quads *batcher = lend(it, sizeof *batcher);
    need(dot_quads_init(batcher, &device, cache, lend_unaligned(it, DOT_QUADS_BYTES(8)),
                        DOT_QUADS_BYTES(8)));
    batcher->clip = it->surface.clip;
    dot_block block = any_block(it, any_small_font(it));
    /* These are cut into quads run by run, and the length of runs differs. */
    block.style.background = DOT_TRANSPARENT;
    block.underline.thickness = 0;
    block.gradient.on = false;
    note_result(it, chance(it, 2) ? dot_quads_draw_block(batcher, &block)
                                  : dot_quads_draw_rotated(batcher, &block, any_rotation(it)));
    need(dot_quads_flush(batcher));
    dot_quads_close(batcher);
    note(it, sent);
}

const scene scenes[] = {
    {"built-in fonts", builtin_fonts},
    {"raw fonts", raw_fonts},
    {"baked fonts", baked_fonts},
    {"depths", depths},
    {"chains", chains},
    {"encodings", encodings},
    {"effects", effects},
    {"atlas", atlas},
    {"blocks", blocks},
    {"wrapped", wrapped},
    {"outlines", outlines},
    {"rich-text", rich_text},
    {"right-to-left", right_to_left},
    {"columns", columns},
    {"ruby", ruby},
    {"rotations", rotations},
    {"labels", labels},
    {"console", console},
    {"bands", bands},
    {"write-only", write_only},
    {"quads", quads},
    {NULL, NULL},
};
