MEMORY {
    flash (rx) : ORIGIN = 0, LENGTH = 4M
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 4M
}
ENTRY(board_reset)
SECTIONS {
    /* The built-in fonts have a section of their own, so that code can be sized without them. */
    .vectors : { KEEP(*(.vectors)) } > flash
    .fonts : { *song16.o(.rodata*) *song24.o(.rodata*) *ascii16.o(.rodata*) *ascii24.o(.rodata*) } > flash
    .text : { *(.text*) *(.rodata*) *(.ARM.exidx*) . = ALIGN(8); } > flash
    .data : { data_start = .; *(.data*) . = ALIGN(8); data_end = .; } > ram AT > flash
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : { *(.bss*) *(COMMON) bss_end = .; } > ram
    stack_top = ORIGIN(ram) + LENGTH(ram);
}
