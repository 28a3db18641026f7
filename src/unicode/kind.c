#include "unicode/kind.h"

#include "base/divide.h"
#include "unicode/generated/kinds.h"

doti_kind doti_kind_of(uint32_t code) {
    return (doti_kind)doti_table_value(kind_table, code);
}

int16_t doti_space_width(uint32_t code, int16_t em) {
    /* How many fit in an em, from the en quad to the hair space. */
    static const uint8_t shares[] DOT_FLASH = {2, 1, 2, 1, 3, 4, 6, 2, 4, 5, 10};
    const unsigned space = (unsigned)code; /* all have 16 bits */
    int share = space == 0x3000 ? 1 : space == 0x202F || space == 0x205F ? 5 : 2;
    if (space - 0x2000 < sizeof shares)
        share = doti_flash_8(&shares[space - 0x2000]);
    return (int16_t)(em >= share ? doti_quotient_up_to(INT16_MAX, (size_t)em, (size_t)share)
                                 : space != ' ');
}

uint32_t doti_twin(uint32_t code) {
    static const uint16_t twins[] DOT_FLASH = {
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
    for (size_t i = 0; i < DOTI_COUNT(twins); i++) {
        if (doti_flash_16(&twins[i]) == code)
            return doti_flash_16(&twins[i ^ 1]);
    }
    return 0;
}
