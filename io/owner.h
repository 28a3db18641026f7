/* How fonts that dotblit-io allocates come to be freed by dot_font_free:
 *
 *     dot_chain *chain = doti_font_new(sizeof *chain, error);
 *     doti_font_own(chain, array, free);
 *     if (dot_chain_init(chain, array, count))
 *         return doti_font_discard(chain);
 *     return doti_font_finish(chain);  */
#ifndef DOTI_IO_OWNER_H
#define DOTI_IO_OWNER_H

#include "io/prepared.h"
#include "io/rings.h"

#include <dotblit/io.h>
#include <dotblit/io/faces.h>

#define DOTI_MAX_OWNED 6

/* Takes two places in a list of codes. False ends the listing. */
typedef bool doti_pair_visitor(void *context, size_t first, size_t second);

struct dot_font_owner {
    doti_prepared_glyphs prepared; /* first, as it starts with the host that the core sees */
    struct {
        void *thing;
        void (*release)(void *thing);
    } owned[DOTI_MAX_OWNED];
    size_t owned_count;
    dot_font_info info;
    /* NULL, or a cheaper way than `find` to tell whether the font has a character. */
    bool (*has)(const dot_font *font, uint32_t code);
    /* NULL, or visits every pair of `codes` that the font may kern: some more than once, and some
     * that it does not. False once `visit` is, or if memory runs out. */
    bool (*list_pairs)(const dot_font *font, const uint32_t *codes, size_t count,
                       doti_pair_visitor *visit, void *context);
    /* NULL, or does what dot_font_list_faces says. */
    bool (*list_faces)(const dot_font *font, dot_face_visitor *visit, void *context);
    doti_kept_rings *rings; /* NULL until one is asked for; read and written atomically */
};

/* The font under any caches and effects that dotblit-io has made. */
static inline const dot_font *doti_font_innermost(const dot_font *font) {
    while (font->owner && doti_host_of(font)->source)
        font = doti_host_of(font)->source;
    return font;
}

/* `size` zero bytes, aligned for anything, for a struct that starts with a dot_font. */
void *doti_font_new(size_t size, dot_error *error);

/* Has `release(thing)` called when the font is freed, the last owned first. It cannot fail. */
void doti_font_own(void *font, void *thing, void (*release)(void *thing));
void doti_font_own_font(void *font, dot_font *inner);

/* Lets the font's glyphs be prepared: those of which `keeps` is true. */
void doti_font_prepare_glyphs(void *font, doti_keeps_bits *keeps);

/* Call after the font's own init: sets its owner, and a stamp that no other font has. */
dot_font *doti_font_finish(void *font);

/* The same, for a cache or an effect. */
dot_font *doti_font_finish_over(void *font, const dot_font *source);

/* Frees a font, finished or not, with what it owns. NULL will do. Always returns NULL. */
dot_font *doti_font_discard(void *font);

/* Sets what dot_font_describe gives. `format` is a constant, and `name` may be NULL. */
void doti_font_describe(void *font, const char *format, const char *name, const char *detail);

#endif
