/* Turns text into runs of placed glyphs, a line at a time. All layout goes through here. */
#ifndef DOTI_LAYOUT_SHAPER_H
#define DOTI_LAYOUT_SHAPER_H

#include "base/run.h"

/* A plain value: copy it to come back to a place. */
typedef struct doti_shaper {
    const dot_font *font;
    const dot_encoding *encoding;
    const uint8_t *next, *end;
    int32_t pen;       /* from the start of the line */
    uint32_t previous; /* the code to kern against, or DOT_CODE_INVALID */
    size_t missing;
    dot_status status;
    bool line_ended; /* the last run ended at a line end, which has been consumed */
} doti_shaper;

/* Starts at the first line, past any BOM. False, with the status set and no text left, if the
 * font or the encoding is missing. */
bool doti_shaper_init(doti_shaper *shaper, const dot_font *font, const dot_text *text);

/* A shaper with no text, which finds and places the codes that are put in a run. */
static inline doti_shaper doti_shaper_for(const dot_font *font, const dot_encoding *encoding) {
    return (doti_shaper){.font = font, .encoding = encoding, .previous = DOT_CODE_INVALID};
}

static inline void doti_shaper_start_line(doti_shaper *shaper) {
    shaper->pen = 0;
    shaper->previous = DOT_CODE_INVALID;
    shaper->line_ended = false;
}

/* Fills the next run of this line, all but its baseline. False when the line has no more. */
bool doti_shaper_next(doti_shaper *shaper, doti_run *run);

/* Passes over the rest of this line unread. False, with no change, if it is the last. */
bool doti_shaper_skip_line(doti_shaper *shaper);

/* After a line's last run, starts the next line and moves `top` down to it. False at the end. */
bool doti_shaper_next_line(doti_shaper *shaper, int32_t *top);

/* The three steps of doti_shaper_next, for layouts that step in between. */

/* Fills count and codes, with at most `limit` (1 to DOTI_RUN_CAPACITY) characters. */
bool doti_shaper_decode(doti_shaper *shaper, doti_run *run, size_t limit);

/* Fills glyphs, with stand-ins for those missing, and leaves the kerning before each in x. A tab
 * that the font lacks is a blank glyph with no advance. Returns the slots of such tabs. */
dot_slots doti_shaper_find(doti_shaper *shaper, doti_run *run);

/* Turns the offsets in x into positions, and moves the pen. Each of `tabs` advances to the next
 * multiple of `tab_width`. A line stops growing at DOTI_LAYOUT_LIMIT, with DOT_TOO_LARGE. */
void doti_shaper_place(doti_shaper *shaper, doti_run *run, dot_slots tabs, int32_t tab_width);

/* Eight half-width cells. */
static inline int32_t doti_default_tab_width(const dot_font *font) {
    return (int32_t)font->metrics.line_height * 4;
}

#endif
