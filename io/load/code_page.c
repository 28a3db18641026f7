#include "io/load/code_page.h"

#include "base/compiler.h"
#include "encoding/generated/tables.h"
#include "io/slice.h"
#include "unicode/kind.h"

#include <errno.h>
#include <stdio.h>

typedef struct charset {
    const char *name, *number, *iconv_name; /* no iconv_name: the codes are Unicode */
} charset;

static const charset windows_charsets[] = {
    {"ANSI", "0", "CP1252"},         {"DEFAULT", "1", "CP1252"},   {"SYMBOL", "2", NULL},
    {"MAC", "77", "MACINTOSH"},      {"SHIFTJIS", "128", "CP932"}, {"HANGUL", "129", "CP949"},
    {"HANGEUL", "129", "CP949"},     {"JOHAB", "130", "JOHAB"},    {"GB2312", "134", "GBK"},
    {"CHINESEBIG5", "136", "CP950"}, {"GREEK", "161", "CP1253"},   {"TURKISH", "162", "CP1254"},
    {"VIETNAMESE", "163", "CP1258"}, {"HEBREW", "177", "CP1255"},  {"ARABIC", "178", "CP1256"},
    {"BALTIC", "186", "CP1257"},     {"RUSSIAN", "204", "CP1251"}, {"THAI", "222", "CP874"},
    {"EASTEUROPE", "238", "CP1250"}, {"OEM", "255", "CP437"},      {"UNICODE", "", NULL},
};

/* X11 registries, by how their names start. */
static const struct registry {
    const char *prefix, *iconv_name;
    uint32_t high_bits;
} registries[] = {
    {"ISO10646", NULL, 0},
    {"UNICODE", NULL, 0},
    {"UTF", NULL, 0},
    {"UCS", NULL, 0},
    {"ISO646", NULL, 0},
    {"ASCII", NULL, 0},
    {"US-ASCII", NULL, 0},
    {"GB2312", "GBK", 0x8080},
    {"GBK", "GBK", 0},
    {"GB18030.2000-0", "GB18030", 0},
    {"GB18030-0", "GB18030", 0},
    {"CNS11643.1992-1", "EUC-TW", 0x8080},
    {"CNS11643.1992-2", "EUC-TW", 0x8EA28080},
    {"CNS11643.1992-3", "EUC-TW", 0x8EA38080},
    {"CNS11643.1992-4", "EUC-TW", 0x8EA48080},
    {"CNS11643.1992-5", "EUC-TW", 0x8EA58080},
    {"CNS11643.1992-6", "EUC-TW", 0x8EA68080},
    {"CNS11643.1992-7", "EUC-TW", 0x8EA78080},
    {"CNS11643.1986-1", "EUC-TW", 0x8080},
    {"CNS11643.1986-2", "EUC-TW", 0x8EA28080},
    {"CNS11643-1", "EUC-TW", 0x8080},
    {"CNS11643-2", "EUC-TW", 0x8EA28080},
    {"CNS11643-3", "EUC-TW", 0x8EA38080},
    {"BIG5HKSCS", "BIG5-HKSCS", 0},
    {"BIG5-HKSCS", "BIG5-HKSCS", 0},
    {"BIG5", "CP950", 0},
    {"JISX0208", "EUC-JP", 0x8080},
    {"JISC6226", "EUC-JP", 0x8080},
    {"JISX0212", "EUC-JP", 0x8F8080},
    {"JISX0213.2000-1", "EUC-JISX0213", 0x8080},
    {"JISX0213.2004-1", "EUC-JISX0213", 0x8080},
    {"JISX0213.2000-2", "EUC-JISX0213", 0x8F8080},
    {"JISX0201", "CP932", 0},
    {"KSC5601.1992-3", "JOHAB", 0},
    {"KSC5601", "EUC-KR", 0x8080},
    {"KSX1001", "EUC-KR", 0x8080},
    {"TIS620", "CP874", 0},
    {"RAWIN", "CP1251", 0},
    {"GOST19768.74", "KOI8-R", 0},
    {"PARATYPE-PT154", "PT154", 0},
    {"WINDOWS-ANSI", "CP1252", 0},
    {"SHIFT_JIS-0", "CP932", 0},
    {"VISCII", "VISCII", 0},
    {"APPLE-ROMAN", "MACINTOSH", 0},
};

/* The table's name for a code page, or else `name` itself; NULL if its codes are Unicode. */
static const char *iconv_name_of(const char *name, uint32_t *high_bits) {
    const doti_slice slice = doti_slice_of(name);
    if (!*name)
        return NULL;
    for (size_t i = 0; i < DOTI_COUNT(windows_charsets); i++) {
        const charset *known = &windows_charsets[i];
        if (doti_slice_is(slice, known->name) || doti_slice_is(slice, known->number))
            return known->iconv_name;
    }
    for (size_t i = 0; i < DOTI_COUNT(registries); i++) {
        if (doti_slice_starts(slice, registries[i].prefix)) {
            *high_bits = registries[i].high_bits;
            return registries[i].iconv_name;
        }
    }
    return name;
}

/* "IBM-437", "Microsoft-CP1251" and their like become CP437 and CP1251. */
static void copy_plain_name(const char *name, doti_code_page *page) {
    static const char *const vendors[] = {"MICROSOFT-", "WINDOWS-", "IBM-", "DOS-", "MISC-", "CP-"};
    const char *prefix = "";
    for (size_t i = 0; i < DOTI_COUNT(vendors); i++) {
        if (doti_slice_starts(doti_slice_of(name), vendors[i])) {
            name += strlen(vendors[i]);
            prefix = *name >= '0' && *name <= '9' ? "CP" : "";
        }
    }
    snprintf(page->name, sizeof page->name, "%s%s", prefix, name);
}

static uint32_t decode(const dot_encoding *encoding, const uint8_t *bytes, size_t size) {
    /* In text, some of these end a line. In a font they are slots like any other. */
    if (size == 1 && *bytes < ' ')
        return encoding == &dot_encoding_cp437 ? doti_cp437_codes[*bytes] : *bytes;
    dot_text rest = dot_text_of(bytes, size, encoding);
    uint32_t code;
    return dot_text_next(&rest, &code) && !rest.size ? code : DOT_CODE_INVALID;
}

/* The one character that a code's bytes make, or DOT_CODE_INVALID. */
static uint32_t convert(const doti_code_page *page, uint32_t code) {
    const uint8_t all[4] = {(uint8_t)(code >> 24), (uint8_t)(code >> 16), (uint8_t)(code >> 8),
                            (uint8_t)code};
    const size_t size = code >> 24 ? 4 : code >> 16 ? 3 : code >> 8 ? 2 : 1;
    const uint8_t *bytes = all + sizeof all - size;
    if (page->encoding)
        return decode(page->encoding, bytes, size);
    return doti_convert(page->converter, bytes, size, &code) ? code : DOT_CODE_INVALID;
}

bool doti_code_page_open(doti_code_page *page, const doti_source *source, const char *declared) {
    const char *asked = source->options->code_page;
    *page = (doti_code_page){0};
    const char *given = asked ? asked : declared;
    const char *name = iconv_name_of(given, &page->high_bits);
    if (!name)
        return true;
    copy_plain_name(name, page);
    /* The core's tables come first, as they are the same on every system. */
    page->encoding = dot_encoding_named(page->name);
    if (!page->encoding && !(page->converter = doti_converter_open(page->name))) {
        if (errno == ENOMEM)
            return doti_fail_memory(source->error);
        *page = (doti_code_page){.unknown = true};
        /* A name from the tables is a real code page, so its codes are not Unicode. */
        return (!asked && name == given) ||
               doti_fail(source->error, DOT_BAD_ARGUMENT, (doti_where){source->path, 0},
                         "the code page '%s' is not known to this system", name);
    }
    page->converts = true;
    for (uint32_t lead = 0x81; lead <= 0xFE && !page->multibyte; lead++)
        page->multibyte = convert(page, lead << 8 | 0xA1) != DOT_CODE_INVALID;
    return true;
}

void doti_code_page_close(doti_code_page *page) {
    if (page->converter)
        doti_converter_close(page->converter);
    page->converter = NULL;
    page->converts = false;
}

uint32_t doti_code_page_map(const doti_code_page *page, uint32_t code) {
    if (page->converts && code <= 0xFF)
        return convert(page, code);
    if (page->multibyte && (code | page->high_bits) >= 0x8100)
        return convert(page, code | page->high_bits);
    /* No code page has this code, so a file that names one has written Unicode all the same. */
    return code < DOT_CODE_FALLBACK ? code : DOT_CODE_INVALID;
}

uint32_t doti_code_page_twin(const doti_code_page *page, uint32_t code) {
    /* JIS X 0201 has a yen sign and an overline in these slots. */
    if (page->encoding == &dot_encoding_shift_jis && (code == '\\' || code == '~'))
        return code == '~' ? 0x203E : 0xA5;
    const uint32_t twin = page->multibyte ? doti_twin(code) : 0;
    return twin < 0x80 ? 0 : twin; /* a full-width glyph must not take the place of ASCII */
}
