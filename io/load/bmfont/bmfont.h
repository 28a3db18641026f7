/* What BMFont's text, XML and JSON forms share: tags with attributes. */
#ifndef DOTI_IO_LOAD_BMFONT_H
#define DOTI_IO_LOAD_BMFONT_H

#include "io/load/page/draft.h"

#define DOTI_BMFONT_MAX_KEYS 10
#define DOTI_BMFONT_ENCODED 2 /* as the value of alphaChnl or redChnl */

typedef struct doti_bmfont {
    doti_draft draft;
    bool packed;
    bool no_outline;                 /* the file says that its outline is 0 thick */
    bool encodes_alpha, encodes_red; /* these channels hold both glyph and outline */
    /* The tag being read; NULL if it is one that does not matter. */
    const struct doti_bmfont_tag *tag;
    size_t line, next_key;
    doti_slice values[DOTI_BMFONT_MAX_KEYS];
} doti_bmfont;

bool doti_bmfont_is_tag(doti_slice name);

/* The values must last until the tag ends. */
void doti_bmfont_begin(doti_bmfont *font, doti_slice name, size_t line);
void doti_bmfont_attribute(doti_bmfont *font, doti_slice key, doti_slice value);
bool doti_bmfont_end(doti_bmfont *font);

/* The place of a key's value in the tag being read, or DOTI_BMFONT_MAX_KEYS if it has none. */
size_t doti_bmfont_key(doti_bmfont *font, doti_slice key);

/* A glyph's `chnl` as a dot_page_glyph's channel. */
static inline uint8_t doti_bmfont_channel(double chnl) {
    return chnl == 1 || chnl == 2 || chnl == 4 || chnl == 8 ? (uint8_t)chnl : 0;
}

/* As doti_draft_finish. */
dot_font *doti_bmfont_finish(doti_bmfont *font, bool listed);

#endif
