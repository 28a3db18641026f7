/* Shapes a block's text in pieces, with its spacing, password and icons. The text is first split at
 * the spans that have a font or an icon. Those that only paint are left to the line reader. */
#ifndef DOTI_LAYOUT_TYPESET_H
#define DOTI_LAYOUT_TYPESET_H

#include "layout/extensions.h"
#include "layout/height.h"
#include "layout/spans.h"

/* A run that lies in one span, or in none. */
typedef struct doti_piece {
    const dot_span *span;
    bool is_suffix;  /* an ellipsis or a hyphen, which has no bytes */
    doti_mask glued; /* only with ruby, for wrapping: no line may break before these slots */
    int16_t drop;    /* of its span's font from the baseline, which in columns centres it */
    doti_run run;
} doti_piece;

/* Whether a piece is known to be valid UTF-8, whose characters can be counted without decoding. Bad
 * bytes show as stand-ins, unless a password or an icon hides them. */
static inline bool doti_piece_is_utf8(const dot_block *block, const doti_piece *piece) {
    return DOTI_BULK_PATHS && block->text.encoding == &dot_encoding_utf8 &&
           !piece->run.is.missing && !block->password.on && !(piece->span && piece->span->icon);
}

/* Whether a slot of a piece stands for a character of the text. */
static inline bool doti_slot_has_bytes(const doti_piece *piece, size_t slot) {
    return !piece->is_suffix && !doti_mask_has(piece->run.is.extra, slot);
}

/* Whether a slot of a piece goes with the one before. */
static inline bool doti_slot_joins(const doti_piece *piece, size_t slot) {
    return doti_mask_has(piece->run.is.joined | piece->run.is.extra, slot);
}

/* Where typesetting has got to in a line. A plain value: copy it to come back to a place. */
typedef struct doti_typesetter {
    doti_shaper shaper;
    const dot_block *block;
    const dot_span *span;    /* that resizes, or NULL */
    const uint8_t *span_end; /* where `span` may next change; NULL before the line's first piece */
    size_t span_number;      /* no span before this one is still to come */
    bool resize;
#if DOT_BIDI
    bool expects_right_to_left; /* a hint, which spares shaping the first such piece twice */
#endif
    int16_t stretch; /* what spacing added to the last base's advance */
    /* In columns, the last base's advances across and down; 0 down if it lies on its side. */
    int16_t across, down;
    /* Within the base of a reading: the pixels still to be shared among so many more clusters, and
     * those that the last one got after its glyph. */
    int16_t padding, padded;
    size_t clusters;
} doti_typesetter;

/* Starts the line whose first byte is at `from`. Without `resize`, it looks at no span. */
void doti_typesetter_init(doti_typesetter *setter, const dot_block *block, const uint8_t *from,
                          bool resize);

/* The same for a typesetter that has been used. It keeps DOT_READ_FAILED: text is shaped more than
 * once, and a read may fail only one of the times. */
void doti_typesetter_restart(doti_typesetter *setter, const uint8_t *from, bool resize);

/* doti_typeset, but with no regard for ruby. */
bool doti_typeset_text(doti_typesetter *setter, doti_piece *piece, size_t limit);

/* Fills a piece with at most `limit` more slots of the line, placed from the line's start. If the
 * line has no more it gives false, and an empty piece in the span of the line's end. */
static inline bool doti_typeset(doti_typesetter *setter, doti_piece *piece, size_t limit) {
    const dot_block *block = setter->block;
    return (doti_has_ruby(block) ? block->ruby->setter->typeset : doti_typeset_text)(setter, piece,
                                                                                     limit);
}

static inline dot_direction doti_direction_of_readings(const dot_block *block) {
    return block->direction == DOT_DIRECTION_AS_GIVEN ? block->direction : DOT_DIRECTION_AUTO;
}

#if !DOT_BIDI
/* doti_typeset for a reading, in the shaper's font and with none of the block's spacing or spans.
 */
bool doti_typeset_reading(doti_typesetter *setter, doti_piece *piece);
#endif

/* Fills a piece that has its span with one glyph of a line's suffix, at `pen`. Returns its end.
 * It restarts the typesetter. */
doti_position doti_typeset_suffix(doti_typesetter *setter, doti_piece *piece, uint32_t code,
                                  doti_position pen);

/* The advance of the hyphen that a soft one becomes in a span, or -1 if the font has none. */
doti_position doti_hyphen_advance(doti_typesetter *setter, const dot_span *span);

/* Grows a line's height to hold a piece's font and its first `count` glyphs. */
static inline void doti_piece_grow(const doti_piece *piece, size_t count, doti_height *height) {
    if (DOT_RICH_BLOCKS && piece->span && piece->span->font) {
        const doti_height own = doti_height_of(piece->span->font);
        doti_height_add(height, (doti_height){own.ascent - piece->drop, own.descent + piece->drop});
    }
    if (piece->run.is.tall)
        doti_height_hold(height, &piece->run, count);
}

/* Where a slot's glyph lies. One that stands upright in a column lies across the line. */
static inline doti_bounds doti_slot_bounds(const doti_piece *piece, size_t slot) {
    const doti_bounds area = doti_run_bounds(&piece->run, slot);
    const dot_glyph *glyph = &piece->run.glyphs[slot];
    if (!DOT_RICH_BLOCKS || !doti_mask_has(piece->run.is.upright, slot))
        return area;
    return (doti_bounds){area.left, area.top, area.left + glyph->height, area.top + glyph->width};
}

/* Grows `ink` to hold the glyphs that have pixels. */
static inline void doti_piece_add_ink(const doti_piece *piece, doti_bounds *ink) {
    if (!DOT_RICH_BLOCKS || !piece->run.is.upright) {
        doti_run_add_ink(&piece->run, ink);
        return;
    }
    for (size_t i = 0; i < piece->run.count; i++)
        if (!doti_bounds_are_empty(doti_slot_bounds(piece, i)))
            doti_bounds_add(ink, doti_slot_bounds(piece, i));
}

static inline const uint8_t *doti_text_start(const dot_block *block) {
    return block->text.bytes;
}

/* NULL for text that has no bytes. */
static inline const uint8_t *doti_text_end(const dot_block *block) {
    return block->text.size ? doti_text_start(block) + block->text.size : NULL;
}

static inline size_t doti_text_offset(const dot_block *block, const uint8_t *byte) {
    return byte ? (size_t)(byte - doti_text_start(block)) : 0;
}

#endif
