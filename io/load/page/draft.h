/* A page font in the making. A loader lists glyphs, pairs and pages as its file has them, in any
 * order, and the last of two with the same codes wins. */
#ifndef DOTI_IO_LOAD_DRAFT_H
#define DOTI_IO_LOAD_DRAFT_H

#include "io/list.h"
#include "io/load/code_page.h"
#include "io/load/page/ink.h"
#include "io/slice.h"

#define DOTI_FALLBACK_ID UINT32_MAX /* a file's own code for its fallback glyph */
#define DOTI_MAX_OFFSET (2 * DOT_MAX_GLYPH_SIZE)

/* A glyph as read: nothing has been checked, and fractions are dropped. */
typedef struct doti_listed_glyph {
    double code, page, x, y, width, height;
    double left, top, advance; /* `top` is from the top of the line */
    uint8_t channel;
    bool unicode; /* its code is not in the file's code page */
    size_t line;
} doti_listed_glyph;

typedef struct doti_draft_glyph {
    dot_page_glyph record;
    uint32_t line, order;
    uint32_t offset; /* of its bits */
    bool unicode;
} doti_draft_glyph;

typedef struct doti_draft_pair {
    dot_kerning_pair pair;
    uint32_t order;
} doti_draft_pair;

typedef struct doti_draft_page {
    char *name; /* NULL if the file gives none */
    size_t line;
    bool used; /* by a glyph that has pixels */
} doti_draft_page;

typedef struct doti_draft {
    doti_source *source;
    const char *format;
    const char *remark; /* NULL, or what to say of a font that has no code page */
    char name[128], charset[48];
    int32_t line_height; /* 0: as far down as the glyphs reach */
    int32_t baseline;
    bool has_baseline; /* otherwise it is the line height */
    bool has_bits;     /* the loader gives the glyphs' bits, and there are no pages */
    bool skips_blanks; /* with has_bits: a glyph with no ink is an unused slot, unless a space */
    bool wide;         /* all its glyphs are full-width CJK cells */
    doti_outlines outlines;
    dot_surface *image; /* owned: the only page, if the loader has needed it first */
    doti_list glyphs, pairs, pages, bits;
} doti_draft;

/* The baseline of cells whose file gives none, as in raw fonts. */
static inline int32_t doti_cell_baseline(int32_t height) {
    return height - height / 8;
}

static inline bool doti_asks_for_unicode(const doti_source *source) {
    const char *code_page = source->options->code_page;
    return code_page && doti_slice_is(doti_slice_of(code_page), "unicode");
}

/* Where a file only numbers its glyphs, the end of the numbers that have a meaning: ASCII's, or
 * those of the code page that the options give. */
static inline uint32_t doti_numbered_codes_end(const doti_source *source) {
    return doti_asks_for_unicode(source) ? DOT_CODE_FALLBACK
           : source->options->code_page  ? 0x100
                                         : 0x7F;
}

/* NULL on failure; otherwise valid until the next is added. */
doti_draft_glyph *doti_draft_add_glyph(doti_draft *draft, const doti_listed_glyph *given);
bool doti_draft_add_pair(doti_draft *draft, double first, double second, double amount,
                         size_t line);
bool doti_draft_add_page(doti_draft *draft, double id, doti_slice name, size_t line);

/* Room for the bits of a glyph whose size and depth are set. NULL on failure. */
uint8_t *doti_draft_add_bits(doti_draft *draft, doti_draft_glyph *glyph);

/* Refuses a value outside `low` to `high`, by its name. */
bool doti_draft_check(const doti_draft *draft, size_t line, const char *name, double value,
                      int32_t low, int32_t high);

/* Frees the draft, and makes its font if the loader has `listed` everything. */
dot_font *doti_draft_finish(doti_draft *draft, bool listed);

/* Leaves *image NULL for a page that is absent and that no glyph needs. The caller frees it,
 * unless it is the draft's own. */
bool doti_draft_open_page(const doti_draft *draft, size_t id, dot_surface **image);

/* Gives every glyph its bits from the pages, and each page its size. */
bool doti_draft_cut(doti_draft *draft, dot_size *sizes);

#endif
