/* Gives PROGMEM pages of its own. */
SECTIONS {
    .flash : ALIGN(CONSTANT(MAXPAGESIZE)) {
        flash_start = .;
        *(.irom.text.*)
        . = ALIGN(CONSTANT(MAXPAGESIZE));
        flash_end = .;
    }
} INSERT AFTER .rodata;
