/* Where a line may break: the prohibitions of Chinese and Japanese typesetting, and Latin words. */
#ifndef DOTI_LAYOUT_BREAKS_H
#define DOTI_LAYOUT_BREAKS_H

#include "base/compiler.h"

#include <dotblit/block.h>

/* What a character means to a line breaker. A Latin letter has none of these. */
typedef uint16_t doti_traits;
enum {
    DOTI_WIDE = 1, /* a break may come on either side */
    DOTI_SPACE = 2,
    DOTI_OPENS = 4,  /* never ends a line */
    DOTI_CLOSES = 8, /* never starts one */
    DOTI_MARK = 16,  /* combines with the character before */
    DOTI_DIGIT = 32,
    DOTI_PREFIX = 64, /* of a number */
    DOTI_SUFFIX = 128,
    DOTI_HYPHEN = 256,
    DOTI_DASH = 512, /* these two come in pairs */
    DOTI_DOTS = 1024,
    DOTI_SLASH = 2048
};

/* Of any code, but slower than doti_traits_of for hanzi and ASCII letters. */
doti_traits doti_other_traits(uint32_t code);

static inline doti_traits doti_traits_of(uint32_t code) {
    if (code - 0x4E00 < 0xA000 - 0x4E00)
        return DOTI_WIDE;
    return (code | 0x20) - 'a' < 26 ? 0 : doti_other_traits(code);
}

/* Whether a line may end after one character and the next start with another. `spaced` says that
 * spaces lie between them. */
bool doti_may_break(doti_traits before, doti_traits after, bool spaced, dot_wrap wrap);

#endif
