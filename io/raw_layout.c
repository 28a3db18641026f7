/* Raw fonts' layouts, to and from text. */
#include "base/compiler.h"
#include "io/load/refer.h"
#include "io/slice.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const dot_raw_order *const orders[] = {&dot_order_gb2312,
                                              &dot_order_gb2312_packed,
                                              &dot_order_gbk,
                                              &dot_order_big5,
                                              &dot_order_big5_symbols,
                                              &dot_order_jisx0208,
                                              &dot_order_ksx1001,
                                              &dot_order_cp437,
                                              &dot_order_ascii,
                                              &dot_order_unicode,
                                              NULL};
static const char *const scans[] = {"rows", "columns", "bands"};

typedef struct parser {
    const char *start, *at;
    dot_raw_layout layout;
    bool has_scan, has_bit_order;
    uint32_t *codes; /* NULL while the list is only being counted */
    dot_text chars;
    doti_slice chars_path;
    const char *fault;
} parser;

static size_t count_listed(dot_text chars) {
    size_t count = 0;
    uint32_t code;
    for (dot_text rest = dot_text_skip_bom(chars); dot_text_next(&rest, &code);)
        count += code != '\n';
    return count;
}

static bool refuse(parser *state, const char *fault) {
    state->fault = state->fault ? state->fault : fault;
    return false;
}

static bool take(parser *state, const char *text) {
    for (size_t i = 0; text[i]; i++)
        if (doti_lower(state->at[i]) != doti_lower(text[i]))
            return false;
    state->at += strlen(text);
    return true;
}

static bool take_word(parser *state, const char *word) {
    return strcspn(state->at, ", ") == strlen(word) && take(state, word);
}

static bool take_number(parser *state, int base, uint32_t most, uint32_t *value) {
    char *end = NULL;
    const unsigned long long number = strtoull(state->at, &end, base);
    if (!isxdigit((unsigned char)*state->at) || end == state->at || number > most)
        return false;
    state->at = end;
    *value = (uint32_t)number;
    return true;
}

static bool take_code(parser *state, uint32_t *code) {
    take(state, "U+");
    return take_number(state, 16, 0x10FFFF, code) ||
           refuse(state, "a code is hexadecimal, up to 10FFFF");
}

static bool take_cell(parser *state) {
    uint32_t width = 0;
    uint32_t height = 0;
    if (state->layout.width)
        return refuse(state, "the cell is given twice");
    if (!take_number(state, 10, DOT_MAX_GLYPH_SIZE, &width) || !take(state, "x") ||
        !take_number(state, 10, DOT_MAX_GLYPH_SIZE, &height) || !width || !height)
        return refuse(state, "a cell is WxH, each from 1 to 4096");
    state->layout.width = (uint16_t)width;
    state->layout.height = (uint16_t)height;
    return true;
}

static bool set_order(parser *state, const dot_raw_order *order) {
    if (state->layout.order)
        return refuse(state, "the order is given twice");
    state->layout.order = order;
    return true;
}

static bool list_code(parser *state, uint32_t code) {
    if (state->layout.code_count == DOT_RAW_MAX_CODES)
        return refuse(state, "the list is longer than all of Unicode");
    if (state->codes)
        state->codes[state->layout.code_count] = code;
    state->layout.code_count++;
    return true;
}

static bool take_ranges(parser *state) {
    do {
        uint32_t first = 0;
        if (!take_code(state, &first))
            return false;
        uint32_t last = first;
        if (take(state, "-") && (!take_code(state, &last) || last < first))
            return refuse(state, "a range runs upwards");
        for (uint32_t code = first; code <= last; code++)
            if (!list_code(state, code))
                return false;
    } while (take(state, "+"));
    return true;
}

/* The rest of the description. A list pasted from a file may run over several lines. */
static bool take_characters(parser *state) {
    state->chars = dot_utf8(state->at);
    state->at += state->chars.size;
    if (dot_text_validate(state->chars, NULL) != DOT_OK)
        return refuse(state, "the characters are not valid UTF-8");
    return count_listed(state->chars) > 0 || refuse(state, "the list is empty");
}

/* Up to the next comma, as it may hold spaces. */
static doti_slice take_value(parser *state) {
    const doti_slice value = {state->at, state->at + strcspn(state->at, ",")};
    state->at = value.end;
    return doti_trim(value);
}

static bool take_encoding(parser *state) {
    char name[32];
    const size_t length = strcspn(state->at, ", ");
    doti_slice_copy((doti_slice){state->at, state->at + length}, name, sizeof name);
    state->at += length;
    state->layout.chars.encoding = dot_encoding_named(name);
    return state->layout.chars.encoding || refuse(state, "there is no such encoding");
}

static bool once(parser *state, bool *given) {
    const bool first_time = !*given;
    *given = true;
    return first_time || refuse(state, "the scan or the bit order is given twice");
}

static bool take_item(parser *state) {
    dot_raw_layout *layout = &state->layout;
    for (size_t i = 0; orders[i]; i++)
        if (take_word(state, orders[i]->name))
            return set_order(state, orders[i]);
    for (size_t i = 0; i < DOTI_COUNT(scans); i++) {
        if (take_word(state, scans[i])) {
            layout->scan = (dot_raw_scan)i;
            return once(state, &state->has_scan);
        }
    }
    const bool lsb_first = take_word(state, "lsb");
    if (lsb_first || take_word(state, "msb")) {
        layout->lsb_first = lsb_first;
        return once(state, &state->has_bit_order);
    }
    if (take(state, "first="))
        return take_code(state, &layout->first_code);
    if (take(state, "offset="))
        return take_number(state, take(state, "0x") ? 16 : 10, UINT32_MAX, &layout->offset) ||
               refuse(state, "an offset is a number of bytes, such as 64 or 0x40");
    if (take(state, "codes="))
        return set_order(state, &dot_order_list) && take_ranges(state);
    if (take(state, "chars="))
        return set_order(state, &dot_order_list) && take_characters(state);
    if (take(state, "chars-from=")) {
        state->chars_path = take_value(state);
        return set_order(state, &dot_order_list);
    }
    if (take(state, "encoding="))
        return take_encoding(state);
    return isdigit((unsigned char)*state->at) && take_cell(state);
}

static bool check_complete(parser *state) {
    const dot_raw_layout *layout = &state->layout;
    if (!layout->width)
        return refuse(state, "it needs a cell, such as 16x16");
    if (!layout->order)
        return refuse(state, "it needs an order, such as gb2312 or ascii");
    if (layout->first_code &&
        (!layout->order->place || layout->order->place(layout->first_code) >= layout->order->slots))
        return refuse(state, "first= takes one of the order's own codes, such as B0A1 for gb2312");
    if (layout->chars.encoding && !state->chars_path.start)
        return refuse(state, "encoding= goes with chars-from=");
    return true;
}

static bool parse(parser *state, dot_error *error) {
    while (*(state->at += strspn(state->at, ", "))) {
        const char *item = state->at;
        if (!take_item(state) || strcspn(state->at, ", ") > 0)
            return doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "bad layout at \"%.40s\": %s",
                             item,
                             state->fault ? state->fault
                                          : "expected WxH, an order such as gb2312, rows, columns, "
                                            "bands, msb, lsb, first=, offset=, codes=, chars=, "
                                            "chars-from= or encoding=");
    }
    return check_complete(state) ||
           doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "bad layout: %s", state->fault);
}

/* One allocation holds the layout, and its codes or a copy of `chars`. */
static dot_raw_layout *make_layout(const parser *parsed, dot_text chars, dot_error *error) {
    const size_t codes_size = parsed->layout.code_count * sizeof(uint32_t);
    dot_raw_layout *layout = malloc(sizeof *layout + codes_size + chars.size);
    if (!layout) {
        doti_fail_memory(error);
        return NULL;
    }
    *layout = parsed->layout;
    if (codes_size) {
        parser filling = {.at = parsed->start, .codes = (uint32_t *)(layout + 1)};
        parse(&filling, error);
        layout->codes = filling.codes;
    } else if (chars.size) {
        layout->chars =
            dot_text_of(memcpy(layout + 1, chars.bytes, chars.size), chars.size, chars.encoding);
    }
    /* Band fonts are made for SSD1306 displays, whose top pixel is the lowest bit. */
    if (!parsed->has_bit_order)
        layout->lsb_first = layout->scan == DOT_SCAN_BANDS;
    return layout;
}

static dot_raw_layout *make_from_file(const parser *parsed, const dot_files *files,
                                      dot_error *error) {
    char path[DOTI_PATH_SIZE];
    doti_slice_copy(parsed->chars_path, path, sizeof path);
    const dot_load_options options = {.files = *files};
    dot_error ignored;
    doti_source source = doti_source_at(path, &options, error ? error : &ignored);
    if (!doti_source_read(&source))
        return NULL;
    const doti_buffer file = source.file;
    const dot_encoding *encoding = dot_encoding_marked(file.bytes, file.size);
    encoding = encoding ? encoding : parsed->layout.chars.encoding;
    const dot_text chars =
        dot_text_of(file.bytes, file.size, encoding ? encoding : &dot_encoding_utf8);
    const size_t count = count_listed(chars);
    dot_raw_layout *layout = NULL;
    if (count > 0 && count <= DOT_RAW_MAX_CODES)
        layout = make_layout(parsed, chars, error);
    else
        doti_fail(error, DOT_BAD_ARGUMENT, (doti_where){path, 0}, "the list is %s",
                  count ? "longer than all of Unicode" : "empty");
    free(file.bytes);
    return layout;
}

/* With no `files`, none is read. */
static dot_raw_layout *new_layout(const char *description, const dot_files *files,
                                  dot_error *error) {
    const char *start = description ? description : "";
    parser parsed = {.start = start, .at = start};
    if (!parse(&parsed, error))
        return NULL;
    if (!parsed.chars_path.start)
        return make_layout(&parsed, parsed.chars, error);
    if (files)
        return make_from_file(&parsed, files, error);
    doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE,
              "bad layout: chars-from= is for dot_raw_layout_load");
    return NULL;
}

dot_raw_layout *dot_raw_layout_parse(const char *description, dot_error *error) {
    return new_layout(description, NULL, error);
}

dot_raw_layout *dot_raw_layout_load(const char *description, const dot_files *files,
                                    dot_error *error) {
    static const dot_files disk;
    return new_layout(description, files ? files : &disk, error);
}

void dot_raw_layout_free(dot_raw_layout *layout) {
    free(layout);
}

dot_raw_description dot_raw_layout_describe(const dot_raw_layout *layout) {
    if (!layout)
        return (dot_raw_description){""};
    char order[32] = "no order";
    char first[16] = "";
    char offset[20] = "";
    if (layout->order == &dot_order_list)
        snprintf(order, sizeof order, "%zu codes",
                 layout->codes ? layout->code_count : count_listed(layout->chars));
    else if (layout->order)
        snprintf(order, sizeof order, "%s", layout->order->name);
    if (layout->first_code)
        snprintf(first, sizeof first, ",first=%" PRIX32, layout->first_code);
    if (layout->offset)
        snprintf(offset, sizeof offset, ",offset=%" PRIu32, layout->offset);
    dot_raw_description description;
    snprintf(description.text, sizeof description.text, "%ux%u,%s,%s,%s%s%s", layout->width,
             layout->height, order,
             (size_t)layout->scan < DOTI_COUNT(scans) ? scans[layout->scan] : "no scan",
             layout->lsb_first ? "lsb" : "msb", first, offset);
    return description;
}
