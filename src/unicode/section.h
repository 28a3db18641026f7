/* Unicode's bidirectional algorithm (UAX #9) on one section of a paragraph. Only with DOT_BIDI.
 *
 * The rules work on items, which are stretches of characters that they would treat alike. A phrase
 * in one script is a single item, so most sections have only a few. */
#ifndef DOTI_UNICODE_SECTION_H
#define DOTI_UNICODE_SECTION_H

#include "unicode/direction.h"

#define DOTI_SECTION_ITEMS (DOT_LARGE_STACK ? 255 : 48)
#define DOTI_DEEPEST_LEVEL 125

typedef struct doti_bidi_item {
    uint16_t count; /* of its characters */
    /* Of a bracket, the code of the one that closes. Of an isolate, the number of the item that
     * ends it, or 0. */
    uint16_t partner;
    uint8_t given; /* its class in the text */
    uint8_t type;  /* its class, as the rules have changed it */
    uint8_t level; /* odd for right to left */
} doti_bidi_item;

/* An embedding, override or isolate that is open. The paragraph is the outermost. */
typedef struct doti_embedding {
    uint8_t level;
    uint8_t opener; /* the class of the control that opened it */
} doti_embedding;

typedef struct doti_section {
    size_t count;
    doti_bidi_item items[DOTI_SECTION_ITEMS];

    /* These carry over to the paragraph's next section. */
    uint8_t last_letter; /* the class of the letter that a number at the end would follow */
    uint8_t depth, isolates;
    size_t excess_embeddings, excess_isolates; /* that were too deep to open */
    doti_embedding open[DOTI_DEEPEST_LEVEL + 1];
} doti_section;

/* Sets each item's level from the counts, the given classes and the brackets' partners. Of rule L1,
 * it leaves out the blanks at the end of a line. */
void doti_resolve_section(doti_section *section);

#endif
