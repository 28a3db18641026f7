/* The boxes that a glyph may be stored in. Lines look at a box only where it leaves the glyph's
 * cell, which is its advance by the line, so within the cell a box may shrink or grow. Columns look
 * at the boxes of some upright glyphs too. */
#ifndef DOTI_IO_SAVE_DOTF_BOXES_H
#define DOTI_IO_SAVE_DOTF_BOXES_H

#include "base/geometry.h"
#include "io/save/stock.h"

/* A glyph of the stock, as a .dotf file may hold it. */
typedef struct doti_member {
    const doti_stock_glyph *of;
    dot_glyph tight; /* the least box that draws alike, with no bits; 0 by 0 if none is needed */
    uint8_t flags;   /* of its section */
    bool movable;    /* any box in its cell that holds its ink draws alike */
    bool trimmed;    /* its edges within the cell, at least, are free to move */
} doti_member;

/* Whether the font has accents that layout raises: over the top of a letter's box, and as far as
 * the font's own top. Neither may then change. */
bool doti_has_raised_accents(const doti_stock *stock);

/* Without `trim`, the tight box is the glyph's own. */
doti_member doti_member_of(const doti_stock *stock, const doti_stock_glyph *of, bool trim);

/* Finds one shape that every member may take. False if there is none. */
bool doti_common_shape(const doti_stock *stock, const doti_member *members, size_t count,
                       dot_glyph *shape);

/* Adds a glyph's rows as they are in another box, which holds all its ink. */
void doti_add_in_box(doti_bytes *out, const dot_glyph *glyph, const dot_glyph *box);

#endif
