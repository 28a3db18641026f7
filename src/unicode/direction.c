#include "unicode/direction.h"

#if DOT_BIDI

#include "unicode/generated/directions.h"
#include "unicode/kind.h"

DOTI_INLINE unsigned look_up_traits(uint32_t code) {
#if DOT_FULL_UNICODE
    if (DOTI_LIKELY(code < sizeof first_traits))
        return first_traits[code];
#endif
    if (!doti_is_plain(code) && doti_kind_of(code) == DOTI_KIND_MARK)
        return DOTI_BIDI_NSM | DOTI_JOINS_THROUGH;
    return doti_table_value(trait_table, code);
}

unsigned doti_traits_of(uint32_t code) {
    return look_up_traits(code);
}

void doti_find_traits(const uint32_t *codes, size_t count, uint8_t *traits) {
    for (size_t i = 0; i < count; i++)
        traits[i] = (uint8_t)look_up_traits(codes[i]);
}

/* Each entry has a code in its high half, and that code's mirror image in its low half. */
uint32_t doti_mirror_of(uint32_t code) {
    const uint32_t *entry = mirror_images;
    for (size_t count = DOTI_COUNT(mirror_images); count > 1; count -= count / 2)
        entry += doti_flash_32(&entry[count / 2]) >> 16 <= code ? count / 2 : 0;
    const uint32_t found = doti_flash_32(entry);
    return found >> 16 == code ? found & 0xFFFF : 0;
}

/* Each letter has its isolated, final, initial and medial form. */
uint32_t doti_joined_form(uint32_t code, unsigned sides) {
    const uint32_t letter = code - DOTI_FIRST_WITH_FORMS;
    if (letter >= DOTI_COUNT(joined_forms) / 4)
        return code;
    return doti_flash_16(&joined_forms[4 * letter + sides / DOTI_JOINS_BEFORE]);
}

#endif
