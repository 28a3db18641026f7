/* The shape of Big5. */
#ifndef DOTI_ENCODING_BIG5_H
#define DOTI_ENCODING_BIG5_H

#include "base/compiler.h"

#define DOTI_BIG5_PAIRS 13973

/* A pair's place from A140 to F9FE, 157 to a lead byte; DOTI_BIG5_PAIRS if it is not one. */
DOTI_INLINE unsigned doti_big5_place(unsigned lead, unsigned trail) {
    /* No branch picks the trail byte's range: text takes both at random. */
    const unsigned high = trail >> 7;
    const unsigned within = trail - 0x40 - high * (0xA1 - 0x40);
    if (lead - 0xA1 > 0xF9 - 0xA1 || within >= 63 + high * (94 - 63))
        return DOTI_BIG5_PAIRS;
    return (lead - 0xA1) * 157 + high * 63 + within;
}

#endif
