/* Chooses among the canonically equal spellings of a character. Only with DOT_FULL_UNICODE. */
#ifndef DOTI_UNICODE_SPELL_H
#define DOTI_UNICODE_SPELL_H

#include "unicode/kind.h"

#include <dotblit/font.h>

/* A cluster is a base and the marks after it. Marks past this length are set as they come. */
#define DOTI_MAX_CLUSTER 8
/* No character has more than four parts. */
#define DOTI_MAX_SPELLING (DOTI_MAX_CLUSTER * 4)

/* Whether a character has a canonical decomposition. If not, it has no other spelling alone. */
bool doti_has_parts(uint32_t code);

/* Rewrites a cluster of 1 to DOTI_MAX_CLUSTER codes, none of them invisible, as the font draws it
 * best: with the fewest missing glyphs, and then the fewest glyphs. A twin counts as found, and is
 * left to the caller. Equal clusters give the same result, except that a lone character that the
 * font has stays as it is. Returns the new count, which is at least 1. A read that fails is stored
 * in *fault. */
size_t doti_spell(const dot_font *font, uint32_t codes[DOTI_MAX_SPELLING], size_t count,
                  dot_status *fault);

#endif
