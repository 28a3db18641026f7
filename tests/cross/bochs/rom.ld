/* A 64 KB BIOS image, which the machine shows at F0000 and starts 16 bytes from its end. */
OUTPUT_FORMAT(binary)
SECTIONS {
    .text 0xF0000 : { *(.start) *(.text*) *(.rodata*) }
    .reset 0xFFFF0 : { *(.reset) . = 16; }
    .bss 0x10000 (NOLOAD) : { *(.bss*) }
    /DISCARD/ : { *(*) }
}
