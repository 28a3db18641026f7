#include "unicode/kind.h"

#include "unicode/generated/kinds.h"

doti_kind doti_kind_of(uint32_t code) {
    return (doti_kind)doti_table_value(kind_table, code);
}

unsigned doti_counterpart(uint32_t code) {
    enum { ONE_WAY = 6 };
    static const uint16_t pairs[] DOT_FLASH = {
        0x00A0, ' ',    /* no-break space */
        0x2007, '0',    /* figure space */
        0x2008, '.',    /* punctuation space; the rest go both ways */
        0x00A2, 0xFFE0, /* cent */
        0x00A3, 0xFFE1, /* pound */
        0x00A5, 0xFFE5, /* yen */
        0x00A6, 0xFFE4, /* broken bar */
        0x00AC, 0xFFE2, /* not */
        0x00B7, 0x30FB, /* middle dot */
        0x00C5, 0x212B, /* angstrom */
        0x03A9, 0x2126, /* ohm */
        0x2010, 0x002D, /* hyphen */
        0x2011, 0x002D, /* no-break hyphen */
        0x2014, 0x2015, /* dash */
        0x2016, 0x2225, /* double bar */
        0x2212, 0xFF0D, /* minus */
        0x301C, 0xFF5E, /* wave dash */
    };
    if (sizeof(unsigned) < sizeof code && code > 0xFFFF)
        return 0;
    if (DOT_FAST_PATHS && code <= ' ') /* every tab comes here */
        return 0;
    for (uint_fast8_t i = 0; i < (uint_fast8_t)DOTI_COUNT(pairs); i++) {
        if (doti_flash_16(&pairs[i]) == (unsigned)code)
            return doti_flash_16(&pairs[i ^ 1]);
        if (i < ONE_WAY)
            i++;
    }
    return 0;
}
