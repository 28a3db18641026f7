/* Turns text into runs of placed glyphs, a line at a time. All layout goes through here.
 *
 * Each character has a slot in a run, even if it shows nothing. Only the run's `extra` slots have
 * no character. */
#ifndef DOTI_LAYOUT_SHAPER_H
#define DOTI_LAYOUT_SHAPER_H

#include "base/divide.h"
#include "layout/shaper_state.h"

/* Starts at the first line, past any BOM. False, with the status set and no text left, if the
 * font or the encoding is missing. */
bool doti_shaper_init(doti_shaper *shaper, const dot_font *font, const dot_text *text);

/* A shaper with no text, which finds and places the codes that are put in a run. */
static inline doti_shaper doti_shaper_for(const dot_font *font, const dot_encoding *encoding) {
    return (doti_shaper){.font = font, .encoding = encoding};
}

DOTI_INLINE void doti_shaper_start_line(doti_shaper *shaper) {
    shaper->pen = 0;
    shaper->previous = 0;
    shaper->base_advance = 0;
    shaper->line_ended = false;
}

/* Fills the next run of this line, all but its baseline. False when the line has no more. */
bool doti_shaper_next(doti_shaper *shaper, doti_run *run);

/* Passes over the rest of this line unread, unless it is the last. */
static inline void doti_shaper_skip_line(doti_shaper *shaper) {
    const uint8_t *next_line =
        shaper->next == shaper->end ? NULL : shaper->encoding->skip_line(shaper->next, shaper->end);
    if (next_line) {
        shaper->next = next_line;
        shaper->line_ended = true;
    }
}

/* After a line's last run, starts the next line and moves `top` down by `height`. False at the
 * end. */
DOTI_INLINE bool doti_shaper_next_line(doti_shaper *shaper, doti_position *top,
                                       doti_position height) {
    if (!shaper->line_ended)
        return false;
    if (*top >= DOTI_LAYOUT_LIMIT) {
        doti_note_fault(&shaper->status, DOT_TOO_LARGE);
        return false;
    }
    *top += height;
    doti_shaper_start_line(shaper);
    return true;
}

/* The steps of doti_shaper_next, for callers that change the run between them. `limit` is the most
 * slots to fill, from 1 to DOTI_RUN_CAPACITY. */

/* Fills count and codes with characters as they come. False if the line has no more. */
bool doti_shaper_decode(doti_shaper *shaper, doti_run *run, size_t limit);

/* Fills glyphs and masks for the run's codes, and leaves any kerning before each in x. Marks are
 * laid over their bases, and what the font lacks gets a twin, a blank or a stand-in. A tab that it
 * lacks has no advance yet. */
void doti_shaper_find(doti_shaper *shaper, doti_run *run);

/* What doti_shaper_find does once the codes have been looked up, for any font. */
void doti_finish_run(doti_shaper *shaper, doti_run *run);

/* Decodes and finds. In between, accents are composed or taken apart to suit the font. */
bool doti_shaper_shape(doti_shaper *shaper, doti_run *run, size_t limit);

/* Turns the offsets in x into positions, and moves the pen. A line stops growing at
 * DOTI_LAYOUT_LIMIT, with DOT_TOO_LARGE. */
void doti_shaper_place(doti_shaper *shaper, doti_run *run);

/* Eight half-width cells. */
static inline doti_position doti_default_tab_width(const dot_font *font) {
    return (doti_position)font->metrics.line_height * 4;
}

/* From the pen to the next multiple of `width`; 0 unless that is above 0. */
DOTI_INLINE doti_position doti_tab_advance(doti_position pen, doti_position width) {
    return width > 0 ? doti_to_next_multiple(pen, width) : 0;
}

#endif
