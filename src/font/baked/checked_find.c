/* Finds glyphs through a stream. A card can be swapped, so each answer is checked as it comes.
 *
 * The steps are functions of their own, so that a small stack holds only one at a time. */
#include "font/baked/checked.h"

/* A look-up as it goes. */
typedef struct dotf_search {
    doti_dotf_stream stream;
    uint8_t skipped;
    uint8_t flags; /* of the section of the latest glyph */
    uint8_t bytes[DOTF_LOOKUP_BYTES];
} dotf_search;

/* These give the id that pairs know the glyph by, or DOTF_NO_GLYPH. */
DOTI_STAGE unsigned search_plain_dotf(dotf_search *self, uint32_t code, dot_glyph *glyph) {
    return doti_dotf_find_glyph(doti_dotf_checked(&self->stream), 0, &code, self->skipped, glyph,
                                &self->flags, DOTF_FORM_ANY_PLAIN);
}

DOTI_NOINLINE unsigned search_compressed_dotf(dotf_search *self, uint32_t code, dot_glyph *glyph) {
    return doti_dotf_find_glyph(doti_dotf_checked(&self->stream), 0, &code, self->skipped, glyph,
                                &self->flags, DOTF_FORM_ANY_PLAIN | DOTF_FORM_COMPRESSED);
}

DOTI_STAGE unsigned recall_dotf_glyph(dotf_search *self, uint32_t code, dot_glyph *glyph) {
    const doti_dotf_recent *recent = self->stream.font->recent;
    for (size_t i = 0; recent && i < DOTF_RECENT_GLYPHS; i++) {
        const doti_dotf_found *found = &recent->found[i];
        if (found->code == code && found->skipped == self->skipped && found->glyph.font) {
            *glyph = found->glyph;
            self->flags = found->flags;
            return found->id;
        }
    }
    return DOTF_NO_GLYPH;
}

/* Completes a glyph that a search has given, and remembers it if the font has a buffer. */
DOTI_STAGE void accept_dotf_glyph(dotf_search *self, uint32_t code, dot_glyph *glyph, unsigned id) {
    const dot_baked_font *font = self->stream.font;
    if (doti_dotf_breaks(doti_dotf_checked(&self->stream),
                         doti_dotf_glyph_fits(font, glyph, doti_dotf_is_compressed(font))))
        return;
    glyph->bits = NULL;
    glyph->font = &font->font;
    doti_dotf_recent *recent = font->recent;
    if (recent)
        recent->found[recent->oldest++ % DOTF_RECENT_GLYPHS] =
            (doti_dotf_found){*glyph, code, id, self->skipped, self->flags};
}

DOTI_NOINLINE int16_t kern_in_dotf(doti_dotf_stream *stream, unsigned first, unsigned second) {
    const doti_dotf_pairs pairs = doti_dotf_pairs_of(doti_dotf_checked(stream));
    return doti_dotf_kerning(doti_dotf_checked(stream), &pairs, first, second);
}

/* Whether the stream has failed. That is reported, and costs only the glyph that it hit. */
DOTI_INLINE bool report_dotf_fault(doti_dotf_stream *stream, dot_lookup *lookup) {
    if (stream->status == DOT_OK)
        return false;
    if (lookup->status == DOT_OK)
        lookup->status = stream->status;
    stream->status = DOT_OK;
    return true;
}

DOTI_INLINE unsigned find_dotf_slot(dotf_search *self, dot_lookup *lookup, size_t slot) {
    const uint32_t code = lookup->codes[slot];
    dot_glyph *glyph = &lookup->glyphs[slot];
    unsigned id = recall_dotf_glyph(self, code, glyph);
    /* Layout asks for an invalid code to learn whether lines may grow. That needs no read. */
    if (id != DOTF_NO_GLYPH || code == DOT_CODE_INVALID)
        return id;
    id = doti_dotf_is_compressed(self->stream.font) ? search_compressed_dotf(self, code, glyph)
                                                    : search_plain_dotf(self, code, glyph);
    if (id != DOTF_NO_GLYPH && self->stream.status == DOT_OK)
        accept_dotf_glyph(self, code, glyph, id);
    return report_dotf_fault(&self->stream, lookup) ? DOTF_NO_GLYPH : id;
}

void doti_dotf_find_checked(const dot_font *base, dot_lookup *lookup) {
    dotf_search self;
    self.stream = doti_dotf_stream_of((const dot_baked_font *)base, self.bytes, sizeof self.bytes);
    self.skipped = doti_dotf_skipped(lookup, DOTF_FORM_KERNED);
    unsigned previous = DOTF_NO_GLYPH; /* unless the slot before may be in a pair */
    for (size_t slot = 0; slot < sizeof(dot_slots) * 8 && lookup->wanted >> slot; slot++) {
        unsigned id =
            lookup->wanted >> slot & 1 ? find_dotf_slot(&self, lookup, slot) : DOTF_NO_GLYPH;
        if (id != DOTF_NO_GLYPH) {
            doti_dotf_mark_found(lookup, (dot_slots)1 << slot, self.flags);
            if (self.flags & DOTF_UNPAIRED || !lookup->kerning || !base->metrics.kerned)
                id = DOTF_NO_GLYPH;
        }
        if (id != DOTF_NO_GLYPH && previous != DOTF_NO_GLYPH) {
            lookup->kerning[slot] = kern_in_dotf(&self.stream, previous, id);
            report_dotf_fault(&self.stream, lookup);
        }
        previous = id;
    }
    if (self.stream.font->front[DOTF_FONT_FLAGS_AT] & DOTF_HAS_TALL)
        lookup->tall |= lookup->wanted;
}
