/* Sets the characters that cannot simply be taken from the font. */
#ifndef DOTI_LAYOUT_SUBSTITUTE_H
#define DOTI_LAYOUT_SUBSTITUTE_H

#include "layout/shaper_state.h"

/* What the font adds to the pen between two characters. `first` is 0 at the start of a line. */
doti_position doti_kerning_between(doti_shaper *shaper, uint32_t first, uint32_t second);

/* Puts a code's glyph in a slot. False if the font lacks it. */
bool doti_find_slot(doti_shaper *shaper, doti_run *run, size_t slot, uint32_t code);

/* Finishes a run whose codes have been looked up, and whose `missing` and `joined` slots are known:
 * blanks what is invisible, lays marks over their bases, and replaces what is missing. */
void doti_substitute(doti_shaper *shaper, doti_run *run);

/* The same for a run of one slot, in a plain font. What needs more, such as a mark that has been
 * `found`, or the hollow box, is DOT_NOT_BUILT. */
void doti_substitute_simply(doti_shaper *shaper, doti_run *run, bool found);

#endif
