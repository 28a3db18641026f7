/* An MZ executable: a header, then one image that is linked at 0 and needs no relocation. */
ENTRY(start)

HEADER_SIZE = 32;
STACK_SIZE = 112K; /* an outline takes 56 KB, and with columns, ruby and turning 104 */

SECTIONS {
    .image 0 : AT(HEADER_SIZE) {
        KEEP(*(.start))
        *(.text .text.* .rodata .rodata.* .data .data.*)
        . = ALIGN(16);
    }
    .bss (NOLOAD) : {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        . += STACK_SIZE;
        stack_top = .;
    }
    bss_size = SIZEOF(.bss);
    file_size = HEADER_SIZE + SIZEOF(.image);
    ASSERT(stack_top <= 600K, "the program does not fit in conventional memory")

    .header stack_top : AT(0) {
        KEEP(*(.signature))
        SHORT(file_size % 512)
        SHORT((file_size + 511) / 512)
        SHORT(0)                                     /* relocations */
        SHORT(HEADER_SIZE / 16)
        SHORT((stack_top - SIZEOF(.image)) / 16)     /* paragraphs needed past the image */
        SHORT((stack_top - SIZEOF(.image)) / 16)     /* and wanted */
        SHORT(0) SHORT(real_stack_top)               /* SS:SP */
        SHORT(0)                                     /* checksum */
        SHORT(start) SHORT(0)                        /* IP, CS */
        SHORT(HEADER_SIZE)                           /* where relocations would be */
        SHORT(0) LONG(0)
    }
    /DISCARD/ : { *(*) }
}
