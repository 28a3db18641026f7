#include "io/load/registry.h"

#include <stdio.h>

#define ADVICE "say what its codes mean with --code-page, or 'unicode' to take them as they are"

/* An X11 font name has fourteen fields, each after a hyphen, and ends with the registry and the
 * encoding. Some have a field or two too few or too many. */
static doti_slice registry_in_name(doti_slice name) {
    const char *last = name.end, *before = name.end;
    size_t hyphens = 0;
    for (const char *at = name.start; at < name.end; at++) {
        if (*at == '-') {
            hyphens++;
            before = last;
            last = at;
        }
    }
    const bool given = hyphens >= 12 && last > before + 1 && before[1] != '*';
    return (doti_slice){given ? before + 1 : name.end, name.end};
}

static void name_charset(doti_draft *draft, doti_x11_names names) {
    if (!doti_slice_size(names.registry))
        doti_slice_copy(registry_in_name(names.font), draft->charset, sizeof draft->charset);
    else
        snprintf(draft->charset, sizeof draft->charset, "%.*s%s%.*s", DOTI_SHOWN(names.registry),
                 doti_slice_size(names.encoding) ? "-" : "", DOTI_SHOWN(names.encoding));
}

/* Symbol fonts say so, and are used by their own codes. */
static bool is_font_specific(const char *charset) {
    for (; *charset; charset++)
        if (doti_slice_starts(doti_slice_of(charset), "FONTSPECIFIC"))
            return true;
    return false;
}

typedef struct wide_codes {
    size_t count;  /* of those above one byte */
    uint32_t bits; /* that any of them has */
    bool any_trail_is_control;
} wide_codes;

static wide_codes survey_codes(const doti_draft *draft) {
    const doti_draft_glyph *glyphs = draft->glyphs.items;
    wide_codes wide = {0, 0, false};
    for (size_t i = 0; i < draft->glyphs.count; i++) {
        const uint32_t code = glyphs[i].record.code;
        if (code > 0xFF) {
            wide.count++;
            wide.bits |= code;
            wide.any_trail_is_control |= (code & 0xFF) <= ' ';
        }
    }
    return wide;
}

/* X11 fonts give the row and cell that EUC writes with the high bits set. */
static void make_euc(doti_draft *draft) {
    doti_draft_glyph *glyphs = draft->glyphs.items;
    for (size_t i = 0; i < draft->glyphs.count; i++)
        glyphs[i].record.code |= glyphs[i].record.code > 0xFF ? 0x8080 : 0;
}

/* Cronyx's RAWIN fonts have CP1251's alphabet from C0 on. Before it they vary, and can be trusted
 * only where CP1251 agrees with Latin-1. */
static void drop_uncertain_signs(doti_draft *draft, const doti_code_page *page) {
    doti_draft_glyph *glyphs = draft->glyphs.items;
    size_t kept = 0;
    for (size_t i = 0; i < draft->glyphs.count; i++) {
        const uint32_t code = glyphs[i].record.code;
        if (code >= 0xC0 || doti_code_page_map(page, code) == code)
            glyphs[kept++] = glyphs[i];
    }
    draft->glyphs.count = kept;
}

bool doti_draft_set_registry(doti_draft *draft, doti_x11_names names) {
    const doti_source *source = draft->source;
    name_charset(draft, names);
    doti_code_page page;
    if (!doti_code_page_open(&page, source, draft->charset))
        return false;
    if (!source->options->code_page && doti_slice_starts(doti_slice_of(draft->charset), "RAWIN"))
        drop_uncertain_signs(draft, &page);
    doti_code_page_close(&page);
    if (page.unknown && !is_font_specific(draft->charset))
        return DOTI_REFUSE(source, 0, "the charset '%s' cannot be mapped to Unicode: " ADVICE,
                           draft->charset);
    const wide_codes wide = survey_codes(draft);
    /* No double-byte charset ends a code with a control, and any 256 Unicode neighbours do. */
    if (!*draft->charset && !source->options->code_page && wide.count >= 256 &&
        !wide.any_trail_is_control)
        return DOTI_REFUSE(source, 0, "the font names no charset, and is not Unicode: " ADVICE);
    if (page.unknown || !*draft->charset)
        draft->remark = "no charset: its own codes stand for Unicode's";
    if (page.multibyte && !(wide.bits & 0x8080) && !wide.any_trail_is_control)
        make_euc(draft);
    return true;
}
