/* The way through a bake: check the options, take the stock, write the format, save the files. */
#include "io/error.h"
#include "io/save/files.h"
#include "io/save/gbk_keys.h"
#include "io/save/names.h"
#include "unicode/kind.h"

#include <stdio.h>
#include <stdlib.h>

#define CODES_NAMED 8 /* in the message about missing characters */

typedef struct baker {
    doti_bake bake;
    dot_charset held;    /* what is chosen, of what the format can hold */
    dot_charset missing; /* what the font lacks */
    doti_needs needs;
} baker;

static bool check_options(const doti_bake *bake, const dot_font *font) {
    const dot_bake_options *options = &bake->options;
    const uint8_t depth = options->depth;
    if (!font || font->metrics.line_height <= 0 || font->metrics.line_height > DOT_MAX_GLYPH_SIZE)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT, "a font needs a line height from 1 to %d",
                              DOT_MAX_GLYPH_SIZE);
    if ((unsigned)options->format > DOT_BAKE_BDF)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT, "there is no such format");
    if (depth != 1 && depth != 2 && depth != 4 && depth != 8 && depth != DOT_DEPTH_COLOR)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT, "the depth must be 1, 2, 4, 8 or 32");
    if (options->page_size < 1 || options->page_size > DOT_BAKE_MAX_PAGE_SIZE ||
        options->padding < 0 || options->padding > DOT_BAKE_MAX_PAGE_SIZE)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT,
                              "the page size must be from 1 to %d, and the padding from 0",
                              DOT_BAKE_MAX_PAGE_SIZE);
    if (options->line_height < 0 || options->line_height > DOT_MAX_GLYPH_SIZE)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT, "the line height must be from 1 to %d",
                              DOT_MAX_GLYPH_SIZE);
    if (options->compress && options->format > DOT_BAKE_C)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT,
                              "only .dotf files and C source can be compressed");
    if (options->gbk_keys && options->format > DOT_BAKE_C)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT,
                              "only .dotf files and C source can be keyed by GBK");
    if ((options->header || options->section) && bake->path && options->format != DOT_BAKE_C)
        return DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT, "only C source has a header or a section");
    return !options->section || doti_is_section_name(options->section) ||
           DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT,
                          "'%s' cannot name a section: use letters, digits and any of . _ , $",
                          options->section);
}

static bool has_one_bit(const doti_bake *bake) {
    return bake->options.format == DOT_BAKE_RAW || bake->options.format == DOT_BAKE_BDF;
}

static bool has_few_codes(const doti_bake *bake) {
    return bake->options.format == DOT_BAKE_HGE || bake->options.format == DOT_BAKE_RAW;
}

static bool format_holds(const doti_bake *bake, uint32_t code) {
    dot_glyph cell;
    return bake->options.format == DOT_BAKE_HGE ? code >= 0x20 && code <= 0xFF
                                                : dot_font_glyph(&bake->cells.font, code, &cell);
}

static size_t count_codes(const dot_charset *set) {
    size_t count = 0;
    for (uint32_t code = 0; (code = dot_charset_next(set, code)) < DOT_CHARSET_END; code++)
        count++;
    return count;
}

/* Reports the missing characters, and fails unless they are allowed. */
static bool account_for_missing(baker *self, const dot_bake_options *options, const char *cause) {
    doti_bake *bake = &self->bake;
    const size_t count = bake->report.missing = count_codes(&self->missing);
    for (size_t i = 0; options->missing && i < DOT_CHARSET_END / 32; i++)
        options->missing->bits[i] |= self->missing.bits[i];
    if (count == 0 || options->allow_missing)
        return true;
    char list[CODES_NAMED * sizeof " U+10FFFF"];
    size_t length = 0;
    uint32_t code = 0;
    for (size_t i = 0; i < count && i < CODES_NAMED; i++, code++) {
        code = dot_charset_next(&self->missing, code);
        length += (size_t)snprintf(list + length, sizeof list - length, " U+%04X", (unsigned)code);
    }
    return DOTI_BAKE_FAIL(bake, DOT_NO_GLYPH, "%s %zu of the characters:%s%s", cause, count, list,
                          count > CODES_NAMED ? " ..." : "");
}

/* Narrows the choice to what the format holds. What was asked for beyond that is missing. */
static void narrow_choice(baker *self, const dot_font *font) {
    const dot_charset *asked = self->bake.options.chars;
    for (uint32_t code = 0; code < DOT_CHARSET_END; code++) {
        dot_glyph glyph;
        if (asked ? !dot_charset_has(asked, code) : !dot_font_glyph(font, code, &glyph))
            continue;
        if (format_holds(&self->bake, code))
            dot_charset_add_range(&self->held, code, code);
        else if (!asked)
            self->bake.report.left_out++;
        else if (!doti_shows_nothing(code))
            dot_charset_add_range(&self->missing, code, code);
    }
    self->bake.options.chars = &self->held;
}

/* Takes out the stand-ins and the like that the format has no place for. */
static void narrow_stock(doti_bake *bake) {
    size_t kept = 0;
    for (size_t i = 0; i < bake->stock.count; i++)
        if (format_holds(bake, bake->stock.glyphs[i].code))
            bake->stock.glyphs[kept++] = bake->stock.glyphs[i];
    bake->stock.count = kept;
}

static bool take_glyphs(baker *self, const dot_font *font) {
    doti_bake *bake = &self->bake;
    const dot_bake_options given = bake->options;
    bake->options.missing = &self->missing;
    if (has_one_bit(bake))
        bake->options.depth = 1;
    if (given.format == DOT_BAKE_RAW && !doti_choose_cells(bake, font))
        return false;
    if (has_few_codes(bake))
        narrow_choice(self, font);
    if (!account_for_missing(self, &given, "the format has no place for"))
        return false;
    const dot_charset *chosen = bake->options.chars;
    if (chosen)
        doti_find_needs(&self->needs, font, chosen, !given.no_stand_in);
    const doti_respeller respeller = doti_respeller_of(font);
    if (has_few_codes(bake)) {
        doti_spare_only_blanks(&self->needs);
        font = &respeller.font;
    }
    if (!doti_stock_take(&bake->stock, font, chosen ? &self->needs : NULL, &bake->options,
                         bake->error) ||
        !account_for_missing(self, &given, "no font has"))
        return false;
    if (has_few_codes(bake))
        narrow_stock(bake);
    bake->report.respelled = self->needs.respelled;
    bake->report.right_to_left = self->needs.right_to_left;
    for (size_t i = 0; bake->options.depth < given.depth && i < bake->stock.count; i++)
        bake->report.thresholded += bake->stock.glyphs[i].rounded && !bake->stock.glyphs[i].hidden;
    return bake->stock.count > 0 || DOTI_BAKE_FAIL(bake, DOT_NO_GLYPH, "there is no glyph to bake");
}

static bool take_stock(baker *self, const dot_font *font) {
    doti_bake *bake = &self->bake;
    const dot_bake_options *options = &bake->options;
    if (!take_glyphs(self, font))
        return false;
    if (!doti_stock_adjust(&bake->stock, options))
        return DOTI_BAKE_FAIL(bake, DOT_TOO_LARGE,
                              "the line would be over %d pixels high, or a glyph too far from it",
                              DOT_MAX_GLYPH_SIZE);
    if (options->no_kerning)
        return true;
    if (!has_few_codes(bake) && !has_one_bit(bake))
        return doti_stock_kern(&bake->stock, font, options, bake->error);
    bake->report.kerning_left_out = font->metrics.kerned;
    return true;
}

static bool write_baked(doti_bake *bake, const char *symbol) {
    const dot_bake_options *options = &bake->options;
    if (options->gbk_keys && !doti_stock_key_by_gbk(&bake->stock, bake->error))
        return false;
    bake->report.glyphs = bake->stock.count;
    bake->report.pairs = bake->stock.pair_count;
    /* Only a file can lie behind a reader. */
    const doti_dotf_aim compressed = options->format == DOT_BAKE_C ? DOTI_SMALLEST : DOTI_SMALL;
    dot_status status = doti_write_dotf(&bake->file, &bake->stock,
                                        options->compress ? compressed : DOTI_FAST, &bake->report);
    if (status == DOT_TOO_LARGE)
        return DOTI_BAKE_FAIL(bake, status,
                              "too large to compress: the limits are %d pixels each way for a "
                              "glyph, and 32 MiB in all",
                              DOT_BAKE_MAX_COMPRESSED_SIDE);
    if (status != DOT_OK)
        return doti_fail_memory(bake->error);
    dot_baked_font font;
    status = dot_baked_font_init(&font, bake->file.data, bake->file.size);
    if (!symbol) {
        bake->report.buffer_bytes = dot_baked_font_buffer_size(&font);
        return status == DOT_OK || doti_fail_status(bake->error, status, bake->path);
    }
    const doti_bytes dotf = bake->file;
    bake->file = (doti_bytes){0};
    if (status == DOT_OK)
        doti_write_c(&bake->file, &font, symbol, options->section);
    if (status == DOT_OK && options->header)
        doti_write_header(&bake->header, &font, symbol);
    free(dotf.data);
    return status == DOT_OK || doti_fail_status(bake->error, status, bake->path);
}

static bool write_export(doti_bake *bake) {
    const dot_bake_format format = bake->options.format;
    bool done = true;
    if (format == DOT_BAKE_RAW) {
        bake->report.layout = dot_raw_layout_describe(&bake->cells.layout);
        done = doti_write_raw(bake);
    } else if (format == DOT_BAKE_BDF) {
        doti_write_bdf(bake);
    } else {
        done = format == DOT_BAKE_HGE ? doti_write_hge(bake) : doti_write_bmfont(bake);
    }
    for (size_t i = 0; format != DOT_BAKE_RAW && i < bake->stock.count; i++)
        bake->report.narrow_left_out += bake->stock.glyphs[i].hidden;
    bake->report.bytes = bake->file.size;
    for (size_t page = 0; done && page < bake->report.pages; page++)
        bake->report.bytes += bake->pages[page].size;
    return done;
}

static bool bake_in_memory(baker *self, const dot_font *font) {
    doti_bake *bake = &self->bake;
    const bool is_c = bake->options.format == DOT_BAKE_C;
    char symbol[DOTI_MAX_SYMBOL + 1];
    if (!check_options(bake, font) || (is_c && !doti_choose_symbol(bake, symbol)) ||
        !take_stock(self, font))
        return false;
    const bool done = is_c || bake->options.format == DOT_BAKE_DOTF
                          ? write_baked(bake, is_c ? symbol : NULL)
                          : write_export(bake);
    return done && (!(bake->file.failed || bake->header.failed) || doti_fail_memory(bake->error));
}

static baker *new_baker(const char *path, const dot_bake_options *options, dot_error *error) {
    baker *self = calloc(1, sizeof *self);
    if (!self) {
        doti_fail_memory(error);
        return NULL;
    }
    self->bake.path = path;
    self->bake.options = options ? *options : dot_bake_default(DOT_BAKE_DOTF);
    if (!options && path)
        dot_bake_format_of(path, &self->bake.options.format);
    self->bake.error = error;
    return self;
}

static void free_baker(baker *self) {
    doti_stock_free(&self->bake.stock);
    free(self->bake.file.data);
    free(self->bake.header.data);
    for (size_t i = 0; i < DOT_BAKE_MAX_PAGES; i++)
        free(self->bake.pages[i].data);
    free(self);
}

bool dot_font_save(const dot_font *font, const char *path, const dot_bake_options *options,
                   dot_bake_report *report, dot_error *error) {
    if (!path)
        return doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "there is no path");
    baker *self = new_baker(path, options, error);
    if (!self)
        return false;
    const bool done = bake_in_memory(self, font) && doti_save_files(&self->bake);
    if (report)
        *report = self->bake.report;
    free_baker(self);
    return done;
}

void *dot_font_bake(const dot_font *font, const dot_bake_options *options, size_t *size,
                    dot_error *error) {
    if (!size) {
        doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "there is nowhere to put the size");
        return NULL;
    }
    baker *self = new_baker(NULL, options, error);
    if (!self)
        return NULL;
    self->bake.options.format = DOT_BAKE_DOTF;
    void *bytes = NULL;
    if (bake_in_memory(self, font)) {
        *size = self->bake.file.size;
        bytes = self->bake.file.data;
        self->bake.file.data = NULL;
    }
    free_baker(self);
    return bytes;
}
