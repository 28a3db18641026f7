#include "layout/breaks.h"

#include <dotblit/encodings.h>

#define WIDE_OPENS (DOTI_WIDE | DOTI_OPENS)
#define WIDE_CLOSES (DOTI_WIDE | DOTI_CLOSES)
/* Brackets that alternate, from an opening one. */
#define BRACKETS (DOTI_OPENS | DOTI_CLOSES)

typedef struct traits_range {
    uint16_t first, last;
    doti_traits traits;
} traits_range;

/* Sorted. Whatever is not listed is wide from U+2E80 on, and a letter below that. */
static const traits_range traits_ranges[] = {
    {'\t', '\t', DOTI_SPACE},
    {' ', ' ', DOTI_SPACE},
    {'!', '!', DOTI_CLOSES},
    {'#', '$', DOTI_PREFIX},
    {'%', '%', DOTI_SUFFIX},
    {'(', ')', BRACKETS},
    {',', ',', DOTI_CLOSES},
    {'-', '-', DOTI_HYPHEN},
    {'.', '.', DOTI_CLOSES},
    {'/', '/', DOTI_SLASH},
    {'0', '9', DOTI_DIGIT},
    {':', ';', DOTI_CLOSES},
    {'?', '?', DOTI_CLOSES},
    {'[', '[', DOTI_OPENS},
    {']', ']', DOTI_CLOSES},
    {'{', '{', DOTI_OPENS},
    {'}', '}', DOTI_CLOSES},
    {0x00A2, 0x00A2, DOTI_SUFFIX}, /* ¢ */
    {0x00A3, 0x00A5, DOTI_PREFIX}, /* £ ¤ ¥ */
    {0x00AB, 0x00AB, DOTI_OPENS},  /* « */
    {0x00B0, 0x00B0, DOTI_SUFFIX}, /* ° */
    {0x00B7, 0x00B7, WIDE_CLOSES}, /* · */
    {0x00BB, 0x00BB, DOTI_CLOSES}, /* » */
    {0x0300, 0x036F, DOTI_MARK},
    {0x0483, 0x0489, DOTI_MARK},
    {0x0E31, 0x0E31, DOTI_MARK},
    {0x0E34, 0x0E3A, DOTI_MARK},
    {0x0E47, 0x0E4E, DOTI_MARK},
    {0x1AB0, 0x1AFF, DOTI_MARK},
    {0x1DC0, 0x1DFF, DOTI_MARK},
    {0x2000, 0x2006, DOTI_SPACE},
    {0x2008, 0x200B, DOTI_SPACE},
    {0x200C, 0x200D, DOTI_MARK},                 /* joiners */
    {0x2010, 0x2010, DOTI_CLOSES | DOTI_HYPHEN}, /* ‐ */
    {0x2013, 0x2013, DOTI_CLOSES | DOTI_HYPHEN}, /* – */
    {0x2014, 0x2015, DOTI_WIDE | DOTI_DASH},     /* — ― */
    {0x2018, 0x2019, BRACKETS},                  /* ‘ ’ */
    {0x201C, 0x201D, BRACKETS},                  /* “ ” */
    {0x2025, 0x2026, DOTI_DOTS},                 /* ‥ … */
    {0x2030, 0x2033, DOTI_SUFFIX},               /* ‰ ‱ ′ ″ */
    {0x203C, 0x203C, DOTI_CLOSES},               /* ‼ */
    {0x2047, 0x2049, DOTI_CLOSES},               /* ⁇ ⁈ ⁉ */
    {0x20AC, 0x20AC, DOTI_PREFIX},               /* € */
    {0x20D0, 0x20FF, DOTI_MARK},
    {0x2103, 0x2103, DOTI_SUFFIX}, /* ℃ */
    {0x2116, 0x2116, DOTI_PREFIX}, /* № */
    {0x2985, 0x2986, BRACKETS},    /* ⦅ ⦆ */
    {0x3000, 0x3000, DOTI_SPACE},
    {0x3001, 0x3002, WIDE_CLOSES},          /* 、 。 */
    {0x3005, 0x3005, WIDE_CLOSES},          /* 々 */
    {0x3008, 0x3011, DOTI_WIDE | BRACKETS}, /* 〈 to 】 */
    {0x3014, 0x301B, DOTI_WIDE | BRACKETS}, /* 〔 to 〛 */
    {0x301C, 0x301C, WIDE_CLOSES},          /* 〜 */
    {0x301D, 0x301D, WIDE_OPENS},           /* 〝 */
    {0x301E, 0x301F, WIDE_CLOSES},
    {0x302A, 0x302F, DOTI_WIDE | DOTI_MARK},
    {0x303B, 0x303B, WIDE_CLOSES}, /* 〻 */
    {0x3099, 0x309A, DOTI_WIDE | DOTI_MARK},
    {0x309B, 0x309E, WIDE_CLOSES}, /* ゛ ゜ ゝ ゞ */
    {0x30A0, 0x30A0, WIDE_CLOSES}, /* ゠ */
    {0x30FB, 0x30FE, WIDE_CLOSES}, /* ・ ー ヽ ヾ */
    {0x31F0, 0x31FF, WIDE_CLOSES}, /* small katakana */
    {0xAC00, 0xD7FF, 0},           /* Korean has spaces between its words */
    {0xFB00, 0xFDFF, 0},
    {0xFE00, 0xFE0F, DOTI_MARK},
    {0xFE20, 0xFE2F, DOTI_MARK},
    {0xFEFF, 0xFEFF, 0},
    {0xFF5E, 0xFF5E, WIDE_CLOSES},          /* ～ */
    {0xFF5F, 0xFF60, DOTI_WIDE | BRACKETS}, /* ｟ ｠ */
    {0xFF61, 0xFF61, WIDE_CLOSES},          /* half-width forms */
    {0xFF62, 0xFF63, DOTI_WIDE | BRACKETS},
    {0xFF64, 0xFF65, WIDE_CLOSES},
    {0xFF67, 0xFF70, WIDE_CLOSES},
    {0xFF9E, 0xFF9F, WIDE_CLOSES},
    {0xFFE0, 0xFFE0, DOTI_WIDE | DOTI_SUFFIX}, /* ￠ */
    {0xFFE1, 0xFFE1, DOTI_WIDE | DOTI_PREFIX}, /* ￡ */
    {0xFFE5, 0xFFE5, DOTI_WIDE | DOTI_PREFIX}, /* ￥ */
};

static doti_traits listed_traits(uint32_t code) {
    const traits_range *range = traits_ranges;
    for (size_t count = DOTI_COUNT(traits_ranges); count > 1; count -= count / 2)
        range += range[count / 2].first <= code ? count / 2 : 0;
    if (code < range->first || code > range->last)
        return code >= 0x2E80 ? DOTI_WIDE : 0;
    if ((range->traits & BRACKETS) != BRACKETS)
        return range->traits;
    return range->traits ^ ((code - range->first) & 1 ? DOTI_OPENS : DOTI_CLOSES);
}

static bool is_small_kana(uint32_t code) {
    if (code < 0x3041 || code > 0x30F6)
        return false;
    const uint32_t kana = (code - 0x3040) % 0x60; /* the two scripts run in parallel */
    return (kana <= 0x09 && kana % 2) || kana == 0x23 || kana == 0x43 || kana == 0x45 ||
           kana == 0x47 || kana == 0x4E || kana == 0x55 || kana == 0x56;
}

/* A code point with the traits of a GB2312 row and cell, both counted from 0xA1. */
static uint32_t like_gb(uint32_t row, uint32_t cell) {
    static const uint16_t stops[] = {0x3000, 0x3001, 0x3002, 0x00B7, 0x4E00, 0x4E00,
                                     0x4E00, 0x4E00, 0x3005, 0x2014, 0xFF5E, 0x4E00,
                                     0x2026, 0x2018, 0x2019, 0x201C, 0x201D};
    static const char units[] = "%%%%$$%$%A$"; /* ° ′ ″ ℃ ＄ ¤ ￠ ￡ ‰ § № */
    if (cell >= 93)
        return 0x4E00;
    if (row == 1 && cell == 66)
        return 0x20AC;
    if (row == 2)
        return 0xFF01 + cell;
    if ((row == 3 && cell < 83) || (row == 4 && cell < 86))
        return (row == 3 ? 0x3041 : 0x30A1) + cell;
    if (row == 0 && cell < DOTI_COUNT(stops))
        return stops[cell];
    if (row == 0 && cell <= 30)
        return cell % 2 ? 0x3008 : 0x3009; /* seven pairs of brackets */
    return row == 0 && cell - 66 < sizeof units - 1 ? 0xFEE0 + (uint32_t)units[cell - 66] : 0x4E00;
}

doti_traits doti_other_traits(uint32_t code) {
    if (code >> 16 == DOT_CODE_GBK(0) >> 16)
        code = like_gb((code >> 8 & 0xFF) - 0xA1, (code & 0xFF) - 0xA1);
    if (code >= 0xFF01 && code <= 0xFF5D) /* the full-width forms of ASCII */
        return DOTI_WIDE | listed_traits(code - 0xFEE0);
    if (code - 0xE0100 < 0xF0 || code - 0x1F3FB < 5) /* variation selectors and skin tones */
        return DOTI_WIDE | DOTI_MARK;
    return is_small_kana(code) ? WIDE_CLOSES : listed_traits(code);
}

static bool are_bound(doti_traits before, doti_traits after) {
    return (before & after & (DOTI_DASH | DOTI_DOTS)) ||
           (before & DOTI_DIGIT && after & (DOTI_DIGIT | DOTI_SUFFIX)) ||
           (before & DOTI_PREFIX && after & DOTI_DIGIT);
}

bool doti_may_break(doti_traits before, doti_traits after, bool spaced, dot_wrap wrap) {
    if (after & DOTI_MARK)
        return false;
    if (wrap != DOT_WRAP_WORDS && wrap != DOT_WRAP_STRICT)
        return true;
    if (before & DOTI_OPENS || after & DOTI_CLOSES)
        return false;
    if (wrap == DOT_WRAP_STRICT && (before & DOTI_SLASH || after & (DOTI_DASH | DOTI_DOTS)))
        return false;
    if (spaced)
        return true;
    if (are_bound(before, after))
        return false;
    /* A hyphen before a digit may be a minus sign. */
    if (before & DOTI_HYPHEN && !(after & (DOTI_DIGIT | DOTI_HYPHEN)))
        return true;
    return (before | after) & DOTI_WIDE;
}
