/* Each file format, written from a stock into memory. A failed allocation shows in the bytes. */
#ifndef DOTI_IO_SAVE_WRITERS_H
#define DOTI_IO_SAVE_WRITERS_H

#include "io/save/stock.h"

/* What a .dotf file is made for. */
typedef enum doti_dotf_aim {
    DOTI_FASTEST, /* plain, with the fastest indexes whatever they cost */
    DOTI_FAST,    /* the least of the plain forms */
    DOTI_SMALL,   /* compressed, with models that suit a reader's RAM */
    DOTI_SMALLEST /* compressed, with models of any size */
} doti_dotf_aim;

static inline bool doti_compresses(doti_dotf_aim aim) {
    return aim >= DOTI_SMALL;
}

/* Of a stock that is not empty. Fills in the report's bytes. Fails with DOT_NO_MEMORY, or with
 * DOT_TOO_LARGE past the limits of compression. */
dot_status doti_write_dotf(doti_bytes *out, const doti_stock *stock, doti_dotf_aim aim,
                           dot_bake_report *report);

/* `symbol` is a C identifier, and `section` is NULL or needs no escapes. */
void doti_write_c(doti_bytes *out, const dot_baked_font *font, const char *symbol,
                  const char *section);
void doti_write_header(doti_bytes *out, const dot_baked_font *font, const char *symbol);

/* A bake under way. Its files are made in memory, and saved together at the end. */
typedef struct doti_bake {
    const char *path; /* NULL if nothing is saved */
    dot_bake_options options;
    doti_stock stock;
    dot_raw_font cells; /* for a raw file: gives each character's slot, and has no pixels */
    doti_bytes file, header, pages[DOT_BAKE_MAX_PAGES];
    dot_bake_report report;
    dot_error *error;
} doti_bake;

/* Always false. */
#define DOTI_BAKE_FAIL(bake, status, ...)                                                          \
    doti_fail((bake)->error, status, (doti_where){(bake)->path, 0}, __VA_ARGS__)

bool doti_write_bmfont(doti_bake *bake);
bool doti_write_hge(doti_bake *bake);
void doti_write_bdf(doti_bake *bake);

/* Sets bake->cells, which doti_write_raw needs. */
bool doti_choose_cells(doti_bake *bake, const dot_font *font);
bool doti_write_raw(doti_bake *bake);

#endif
