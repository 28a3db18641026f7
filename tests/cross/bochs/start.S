/* From reset to 64-bit mode with AVX-512, and the way in and out of system calls. */
#include "memory.h"

    .section .reset, "ax"
    .code16
    ljmp $ROM >> 4, $0

    .section .start, "ax"
start:
    lgdtl %cs:descriptors - start
    mov $0x11, %eax /* protection on, with the caches and the FPU */
    mov %eax, %cr0
    ljmpl $8, $protected

    .code32
/* Writes `count` entries from `table` on, for writable pages from `first` on. */
.macro map table, first, count
    mov $\table, %edi
    mov $\first + 3, %eax
    mov $\count, %ecx
1:  mov %eax, (%edi)
    add $8, %edi
    add $4096, %eax
    loop 1b
.endm

protected:
    mov $16, %eax
    mov %eax, %ds
    mov %eax, %ss
    /* Bochs 2.7 gives out its memory as it is first touched, yet loads an image in one piece. */
    mov $IMAGE, %esi
    mov $IMAGE_LIMIT / 4096, %ecx
1:  mov (%esi), %eax
    add $4096, %esi
    loop 1b
    map TOP_TABLE, TOP_TABLE+0x1000, 1
    map TOP_TABLE+0x1000, TOP_TABLE+0x2000, 1
    map TOP_TABLE+0x2000, PAGE_TABLES, TABLES
    map PAGE_TABLES, 0, TABLES*512
    mov $TOP_TABLE, %eax
    mov %eax, %cr3
    mov $0x40620, %eax /* XSAVE, SSE and 64-bit page entries */
    mov %eax, %cr4
.macro set_register number, value
    mov $\number, %ecx
    mov $\value, %eax
    wrmsr
.endm
    xor %edx, %edx
    set_register 0xC0000080, 0x101 /* EFER: long mode and SYSCALL */
    set_register 0xC0000082, system_call /* LSTAR */
    mov $24, %edx
    set_register 0xC0000081, 0 /* STAR: the code segment of system calls */
    xor %ecx, %ecx
    xor %edx, %edx
    mov $0xE7, %eax /* every register up to zmm31 */
    xsetbv
    mov $0x80000013, %eax /* paging on */
    mov %eax, %cr0
    ljmp $24, $long_mode

    .code64
long_mode:
    mov $PROGRAM_STACK, %esp
    mov %rsp, %rdi
    call load_program
    xor %edx, %edx
    jmp *%rax

/* The program runs in ring 0 too, so its stack serves, below the red zone. */
system_call:
    sub $128, %rsp
    .irp saved, rcx, rdx, rsi, rdi, r8, r9, r10, r11
    push %\saved
    .endr
    mov %rax, %rcx
    call serve
    .irp saved, r11, r10, r9, r8, rdi, rsi, rdx, rcx
    pop %\saved
    .endr
    add $128, %rsp
    jmp *%rcx

/* None; 32-bit code; data; 64-bit code; data. */
    .balign 8
segments:
    .quad 0, 0x00CF9B000000FFFF, 0x00CF93000000FFFF, 0x00AF9B000000FFFF, 0x00CF93000000FFFF
descriptors:
    .word descriptors - segments - 1
    .long segments
