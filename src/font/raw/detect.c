/* Recognises raw fonts. The size gives cell and order; one glyph of known shape gives the scan. */
#include "font/raw/cell.h"
#include "font/raw/order.h"

enum { RAW_TRAILING_BYTES = 16, RAW_LARGEST_CELL = 48 };
enum { RAW_HANZI_ONE = 0x4E00, RAW_EM_DASH = 0x2014 };

typedef struct raw_cell {
    uint8_t width, height;
} raw_cell;

typedef struct raw_kind {
    const dot_raw_order *order;
    uint16_t slots, first_code;
    uint16_t stroke; /* a character that is one horizontal stroke */
} raw_kind;

static const raw_kind raw_wide_kinds[] = {
    {&dot_order_gb2312, 8178, 0, RAW_HANZI_ONE},
    {&dot_order_gb2312, 8334, 0, RAW_HANZI_ONE},
    {&dot_order_gb2312, 8363, 0, RAW_HANZI_ONE},
    {&dot_order_gb2312, 8368, 0, RAW_HANZI_ONE},
    {&dot_order_gb2312, 8836, 0, RAW_HANZI_ONE},
    {&dot_order_gb2312, 6768, 0xB0A1, RAW_HANZI_ONE},
    {&dot_order_gb2312, 6924, 0xB0A1, RAW_HANZI_ONE},
    {&dot_order_gbk, 23940, 0, RAW_HANZI_ONE},
    {&dot_order_big5, 13094, 0, RAW_HANZI_ONE},
    {&dot_order_gb2312, 846, 0, RAW_EM_DASH},
    {&dot_order_gb2312, 1410, 0, RAW_EM_DASH},
    {&dot_order_big5_symbols, 408, 0, RAW_EM_DASH},
};

/* The last is ETen's alone. */
static const raw_cell raw_wide_cells[] = {{12, 12}, {14, 14}, {16, 16}, {24, 24},
                                          {32, 32}, {40, 40}, {48, 48}, {16, 15}};

static const struct {
    raw_cell cell;
    uint16_t slots;
} raw_narrow_kinds[] = {
    {{6, 12}, 95},   {{6, 12}, 127},  {{8, 15}, 256},  {{8, 16}, 128}, {{8, 16}, 256},
    {{12, 24}, 128}, {{12, 24}, 256}, {{16, 32}, 128}, {{24, 48}, 95}, {{24, 48}, 127},
};

/* Where a glyph has ink. */
typedef struct raw_ink {
    uint64_t columns;
    unsigned width, rows; /* how many columns and rows have any */
    unsigned top, bottom; /* the first row, and past the last */
} raw_ink;

/* The file in question, and whether a read of it has failed. */
typedef struct raw_probe {
    const dot_reader *reader;
    dot_status status;
} raw_probe;

static bool raw_size_fits(const raw_probe *probe, const dot_raw_layout *layout, uint32_t slots) {
    return probe->reader->size - slots * doti_raw_cell_size(layout) < RAW_TRAILING_BYTES;
}

static raw_ink raw_ink_of(raw_probe *probe, const dot_raw_layout *layout, uint32_t code) {
    raw_ink ink = {0};
    uint8_t room[DOT_RAW_ROWS_BYTES(RAW_LARGEST_CELL, RAW_LARGEST_CELL, 1)];
    dot_raw_font raw;
    dot_glyph glyph;
    if (probe->status != DOT_OK ||
        dot_raw_font_init_reader(&raw, layout, probe->reader) != DOT_OK ||
        !dot_font_glyph(&raw.font, code, &glyph))
        return ink;
    probe->status = dot_glyph_render(&glyph, room, sizeof room);
    for (uint16_t y = 0; probe->status == DOT_OK && y < glyph.height; y++) {
        for (uint16_t x = 0; x < glyph.width; x++) {
            if (dot_glyph_pixel(&glyph, x, y) >> 24 == 0)
                continue;
            ink.top = ink.columns ? ink.top : y;
            ink.rows += ink.bottom != y + 1U;
            ink.bottom = y + 1U;
            ink.width += !(ink.columns >> x & 1);
            ink.columns |= UINT64_C(1) << x;
        }
    }
    return ink;
}

/* Unbroken, long, flat and near the middle. The wrong bit order breaks it or moves it. */
static bool is_plain_stroke(raw_probe *probe, const dot_raw_layout *layout, uint32_t code) {
    const raw_ink ink = raw_ink_of(probe, layout, code);
    const uint64_t lowest = ink.columns & (~ink.columns + 1);
    const unsigned thickness = ink.bottom - ink.top;
    const unsigned twice_middle = ink.top + ink.bottom;
    return ((ink.columns + lowest) & ink.columns) == 0 && ink.width * 3 >= layout->width &&
           ink.rows == thickness && thickness * 2 < ink.width &&
           twice_middle * 2 >= layout->height && twice_middle * 2 <= layout->height * 3U;
}

static bool is_plain_some_way(raw_probe *probe, dot_raw_layout layout, uint32_t code) {
    const uint32_t cell_size = doti_raw_cell_size(&layout);
    for (int way = 0; way < 2 * (DOT_SCAN_BANDS + 1); way++) {
        layout.scan = (dot_raw_scan)(way / 2);
        layout.lsb_first = way % 2;
        if (doti_raw_cell_size(&layout) == cell_size && is_plain_stroke(probe, &layout, code))
            return true;
    }
    return false;
}

/* A bold, slanted, stencilled or speckled stroke is only wider than it is high. So may a plain one
 * be that is read the wrong way, but then some other way makes it plain. */
static bool is_raw_stroke(raw_probe *probe, const dot_raw_layout *layout, uint32_t code) {
    if (is_plain_stroke(probe, layout, code))
        return true;
    const raw_ink ink = raw_ink_of(probe, layout, code);
    return ink.width * 3 >= layout->width && ink.rows * 3 <= ink.width * 2 &&
           !is_plain_some_way(probe, *layout, code);
}

static bool detect_wide_kind(raw_probe *probe, const raw_kind *kind, dot_raw_layout *layout) {
    const bool eten = kind->order == &dot_order_big5 || kind->order == &dot_order_big5_symbols;
    for (size_t i = 0; i < DOTI_COUNT(raw_wide_cells) - !eten; i++) {
        for (int columns = 0; columns < 2; columns++) {
            *layout = (dot_raw_layout){.width = raw_wide_cells[i].width,
                                       .height = raw_wide_cells[i].height,
                                       .scan = columns ? DOT_SCAN_COLUMNS : DOT_SCAN_ROWS,
                                       .order = kind->order,
                                       .first_code = kind->first_code};
            if (raw_size_fits(probe, layout, kind->slots) &&
                is_raw_stroke(probe, layout, kind->stroke))
                return true;
        }
    }
    return false;
}

static bool detect_narrow(raw_probe *probe, dot_raw_layout *layout) {
    for (size_t i = 0; i < DOTI_COUNT(raw_narrow_kinds); i++) {
        const uint16_t slots = raw_narrow_kinds[i].slots;
        *layout = (dot_raw_layout){.width = raw_narrow_kinds[i].cell.width,
                                   .height = raw_narrow_kinds[i].cell.height,
                                   .order = slots == 256 ? &dot_order_cp437 : &dot_order_ascii,
                                   .first_code = slots == 95 ? ' ' : 0};
        if (!raw_size_fits(probe, layout, slots))
            continue;
        /* 128 glyphs of 8x16 may be 256 of 8x8, which puts letters where the space should be. */
        if (layout->height == 16 && slots == 128 && raw_ink_of(probe, layout, ' ').columns)
            return false;
        /* These are in rows, unless the hyphen shows otherwise. It cannot tell the bit order. */
        return is_plain_stroke(probe, layout, '-') || !is_plain_some_way(probe, *layout, '-');
    }
    return false;
}

dot_status dot_raw_detect_reader(dot_raw_layout *layout, const dot_reader *reader) {
    if (!layout || !reader || !reader->read)
        return DOT_BAD_ARGUMENT;
    raw_probe probe = {reader, DOT_OK};
    dot_raw_layout found;
    bool known = detect_narrow(&probe, &found);
    for (size_t i = 0; !known && i < DOTI_COUNT(raw_wide_kinds); i++)
        known = detect_wide_kind(&probe, &raw_wide_kinds[i], &found);
    if (probe.status != DOT_OK)
        return probe.status;
    if (!known)
        return DOT_UNKNOWN_LAYOUT;
    *layout = found;
    return DOT_OK;
}

static bool read_raw_memory(void *context, uint32_t offset, void *into, size_t size) {
    doti_memcpy(into, *(const uint8_t **)context + offset, size);
    return true;
}

dot_status dot_raw_detect(dot_raw_layout *layout, const void *bytes, size_t size) {
    const uint8_t *start = bytes;
    const dot_reader reader = {(void *)&start, read_raw_memory, (uint32_t)size};
    if (!bytes)
        return DOT_BAD_ARGUMENT;
    return reader.size == size ? dot_raw_detect_reader(layout, &reader) : DOT_UNKNOWN_LAYOUT;
}
