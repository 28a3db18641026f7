/* A font that other constants have pushed past the first 64 KB of flash is reported. */
#include <dotblit/dotblit.h>
#include <stdio.h>

/* Linked ahead of the font. No array may be larger. */
static const uint8_t first_half[INT16_MAX] DOT_FLASH = {1}, second_half[INT16_MAX] DOT_FLASH = {2};
extern const dot_font prose_font;

int main(void) {
    __asm__("" : : "r"(first_half), "r"(second_half)); /* or they would not be linked */
    const dot_style style = dot_style_default(&prose_font);
    const dot_status status = dot_measure(&style, dot_utf8("一")).status;
    printf("%s a font out of reach: avr, under simavr\n",
           status == DOT_TOO_LARGE ? "ok" : "not ok");
    return 0;
}
