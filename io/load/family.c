/* Installed faces by name, through Fontconfig. */
#include "base/compiler.h"
#include "io/error.h"
#include "io/list.h"
#include "io/slice.h"

#include <fontconfig/fontconfig.h>
#include <math.h>
#include <stdio.h>

static bool same_name(const char *one, const char *other) {
    for (;; one++, other++) {
        one += strspn(one, " ");
        other += strspn(other, " ");
        if (!*one || doti_lower(*one) != doti_lower(*other))
            return !*one && !*other;
    }
}

static bool has_name(const FcPattern *face, const char *property, const char *name) {
    FcChar8 *own;
    for (int i = 0; FcPatternGetString(face, property, i, &own) == FcResultMatch; i++)
        if (same_name(name, (const char *)own))
            return true;
    return false;
}

/* Fontconfig offers every face that it has, so each must be checked. */
static bool is_family(const FcPattern *match, const char *family) {
    static const char *const generic[] = {"sans-serif", "sans", "serif", "monospace", "mono"};
    for (size_t i = 0; i < DOTI_COUNT(generic); i++)
        if (same_name(family, generic[i]))
            return true;
    return has_name(match, FC_FAMILY, family);
}

/* What is asked for after the family. */
typedef struct style {
    char name[64]; /* such as "Condensed Bold"; may be empty */
    FcPattern *pattern;
} style;

static const char *const measures[] = {FC_WEIGHT, FC_SLANT, FC_WIDTH, FC_SPACING};

/* One of "bold", "weight=bold", "weight=200", "style=Book" or "Book". Fontconfig's own parser
 * passes over what it does not know. False for what is none of them. */
static bool add_term(style *asked, doti_slice term) {
    const char *equals = memchr(term.start, '=', doti_slice_size(term));
    const doti_slice key = doti_trim((doti_slice){term.start, equals ? equals : term.start});
    const doti_slice value = doti_trim((doti_slice){equals ? equals + 1 : term.start, term.end});
    char word[sizeof asked->name];
    if (!doti_slice_copy(value, word, sizeof word))
        return false;
    if (doti_slice_is(key, FC_LANG))
        return FcPatternAddString(asked->pattern, FC_LANG, (const FcChar8 *)word);
    const FcConstant *constant = FcNameGetConstant((const FcChar8 *)word);
    for (size_t i = 0; i < DOTI_COUNT(measures); i++) {
        double number = constant ? constant->value : 0;
        const bool named = constant && strcmp(constant->object, measures[i]) == 0;
        if (equals ? doti_slice_is(key, measures[i]) : named)
            return (constant || doti_parse_number(value, &number)) &&
                   FcPatternAddDouble(asked->pattern, measures[i], number);
    }
    if (!*word || *asked->name || (equals && !doti_slice_is(key, FC_STYLE)))
        return !*word && !equals;
    memcpy(asked->name, word, sizeof word);
    return true;
}

/* `terms` is empty, or each term follows a colon. */
static bool parse_style(style *asked, const char *terms) {
    for (const char *end; *terms; terms = end) {
        end = terms + 1 + strcspn(terms + 1, ":");
        if (!add_term(asked, (doti_slice){terms + 1, end}))
            return false;
    }
    return true;
}

/* Families differ in what they call regular, italic or condensed. */
static bool is_near(const char *measure, double asked, double own) {
    if (strcmp(measure, FC_SLANT) == 0)
        return (asked > FC_SLANT_ROMAN) == (own > FC_SLANT_ROMAN);
    if (strcmp(measure, FC_WIDTH) == 0)
        return DOTI_ORDER(asked, FC_WIDTH_NORMAL) == DOTI_ORDER(own, FC_WIDTH_NORMAL);
    if (strcmp(measure, FC_WEIGHT) == 0 && (asked == FC_WEIGHT_REGULAR || asked == FC_WEIGHT_BOOK))
        return own >= FC_WEIGHT_BOOK && own <= FC_WEIGHT_MEDIUM;
    return fabs(asked - own) < 3;
}

static bool has_style(const FcPattern *face, const style *asked) {
    /* A variable font as a whole is no style: its instances are listed too. */
    FcBool variable;
    if (FcPatternGetBool(face, "variable", 0, &variable) == FcResultMatch && variable)
        return false;
    for (size_t i = 0; i < DOTI_COUNT(measures); i++) {
        double wanted, own = 0;
        if (FcPatternGetDouble(asked->pattern, measures[i], 0, &wanted) != FcResultMatch)
            continue;
        FcPatternGetDouble(face, measures[i], 0, &own);
        if (!is_near(measures[i], wanted, own))
            return false;
    }
    return !*asked->name || has_name(face, FC_STYLE, asked->name);
}

/* Every installed face, the nearest first; NULL if there is no memory. */
static FcFontSet *sort_faces(FcConfig *config, const char *family, const style *asked, int32_t px) {
    FcPattern *pattern = FcPatternDuplicate(asked->pattern);
    FcFontSet *faces = NULL;
    if (!pattern)
        return NULL;
    if (FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)family) &&
        FcPatternAddDouble(pattern, FC_PIXEL_SIZE, px ? px : DOT_DEFAULT_FONT_PX) &&
        FcConfigSubstitute(config, pattern, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(pattern);
        faces = FcFontSort(config, pattern, FcFalse, NULL, &result);
    }
    FcPatternDestroy(pattern);
    return faces;
}

/* By its family, or else by its full name, such as "DejaVu Sans Bold". NULL if there is none. */
static const FcPattern *choose_face(const FcFontSet *faces, const char *family,
                                    const style *asked) {
    for (int i = 0; i < faces->nfont; i++)
        if (is_family(faces->fonts[i], family) && has_style(faces->fonts[i], asked))
            return faces->fonts[i];
    for (int i = 0; i < faces->nfont; i++)
        if (has_name(faces->fonts[i], FC_FULLNAME, family) && has_style(faces->fonts[i], asked))
            return faces->fonts[i];
    return NULL;
}

static void fail_absent(const FcFontSet *faces, const char *family, const char *terms,
                        dot_error *error) {
    char styles[256] = ", ", item[80];
    for (int i = 0; faces && i < faces->nfont; i++) {
        FcChar8 *own;
        if (!is_family(faces->fonts[i], family) ||
            FcPatternGetString(faces->fonts[i], FC_STYLE, 0, &own) != FcResultMatch)
            continue;
        snprintf(item, sizeof item, ", %s, ", (const char *)own);
        const size_t used = strlen(styles);
        if (!strstr(styles, item) && used + strlen(item) < sizeof styles)
            snprintf(styles + used, sizeof styles - used, "%s", item + 2);
    }
    if (*terms && styles[2])
        doti_fail(error, DOT_FILE_FAILED, DOTI_NOWHERE,
                  "the family '%s' has no style '%s' installed, only %.*s", family, terms + 1,
                  (int)strlen(styles) - 4, styles + 2);
    else
        doti_fail(error, DOT_FILE_FAILED, DOTI_NOWHERE, "no font family named '%s' is installed",
                  family);
}

static dot_font *load_installed(const FcPattern *face, const FcChar8 *path,
                                dot_load_options options, dot_error *error) {
    int index = 0;
    char number[16];
    FcPatternGetInteger(face, FC_INDEX, 0, &index);
    snprintf(number, sizeof number, "%d", index);
    options.name = number;
    options.files.read = NULL;
    options.layout = NULL;
    return dot_font_load((const char *)path, &options, error);
}

dot_font *dot_font_load_family(const char *family, const dot_load_options *options,
                               dot_error *error) {
    const dot_load_options own = options ? *options : (dot_load_options){0};
    family = family ? family : "";
    const char *terms = family + strcspn(family, ":");
    char name[256];
    doti_slice_copy(doti_trim((doti_slice){family, terms}), name, sizeof name);
    /* Not the shared one, which is never freed and shows in users' leak checks. */
    FcConfig *config = FcInitLoadConfigAndFonts();
    style asked = {"", FcPatternCreate()};
    const bool parsed = asked.pattern && parse_style(&asked, terms);
    FcFontSet *faces =
        config && asked.pattern && *name ? sort_faces(config, name, &asked, own.px) : NULL;
    const FcPattern *face = faces && parsed ? choose_face(faces, name, &asked) : NULL;
    dot_font *font = NULL;
    FcChar8 *path;
    if (face && FcPatternGetString(face, FC_FILE, 0, &path) == FcResultMatch)
        font = load_installed(face, path, own, error);
    else
        fail_absent(faces, name, terms, error);
    if (faces)
        FcFontSetDestroy(faces);
    if (asked.pattern)
        FcPatternDestroy(asked.pattern);
    if (config)
        FcConfigDestroy(config);
    return font;
}
