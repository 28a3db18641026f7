/* Takes a DOS program into 32-bit protected mode, calls main, and lets it call back into DOS.
 *
 * The program's segments start where DOS loaded it, so that it needs no relocation, and span 4 GB,
 * so that addresses wrap around to all of physical memory. This file comes first in the image:
 * real mode reaches only the first 64 KB. */

#define CODE32 0x08
#define DATA32 0x10
#define CODE16 0x18
#define DATA16 0x20
#define REGISTERS_SIZE 22 /* of dot_dos_registers */

/* program.ld writes the rest of the header. */
        .section .signature, "a"
        .ascii  "MZ"

        .section .start, "awx"
        .globl start, real_stack_top, doti_dos_base, dot_dos_interrupt

/* Both leave the data segments on the program's memory, and clobber EAX and the stack pointer. */
.macro enter_protected_mode
        cli
        lgdtl   %cs:table_pointer
        mov     %cr0, %eax
        inc     %ax
        mov     %eax, %cr0
        ljmp    $CODE32, $.Lprotected\@
        .code32
.Lprotected\@:
        mov     $DATA32, %eax
        mov     %eax, %ds
        mov     %eax, %es
        mov     %eax, %ss
        mov     program_stack, %esp
        cld
.endm

.macro enter_real_mode
        mov     %esp, program_stack
        ljmp    $CODE16, $.Lnarrow\@
        .code16
.Lnarrow\@:
        /* Real mode keeps the limits and sizes of the last descriptors loaded. */
        mov     $DATA16, %ax
        mov     %ax, %ds
        mov     %ax, %es
        mov     %ax, %ss
        mov     $real_stack_top, %esp
        pushw   load_segment
        pushw   $.Lreal\@
        mov     %cr0, %eax
        dec     %ax
        mov     %eax, %cr0
        lretw
.Lreal\@:
        mov     %cs, %ax
        mov     %ax, %ds
        mov     %ax, %ss
.endm

        .code16
start:
        mov     %cs, %ax
        mov     %ax, %ds
        mov     %ax, load_segment

        /* Before the 386, real mode cannot set flags 12 to 14, or cannot clear flag 15. */
        mov     $0x7200, %ax
        push    %ax
        popf
        pushf
        pop     %ax
        and     $0xF0, %ah
        cmp     $0x70, %ah
        jne     refuse
        smsw    %ax
        test    $1, %al
        jz      prepare
refuse:
        mov     $refusal, %dx
        mov     $0x09, %ah
        int     $0x21
        mov     $0x4C01, %ax
        int     $0x21

prepare:
        pushw   $0x0200
        popf
        /* With address line 20 off, every other megabyte of a framebuffer is out of reach. */
        mov     $0x2401, %ax
        int     $0x15
        jnc     1f
        in      $0x92, %al
        and     $~1, %al /* bit 0 resets the machine */
        or      $2, %al
        out     %al, $0x92
1:
        movzwl  load_segment, %eax
        shl     $4, %eax
        mov     %eax, doti_dos_base
        add     %eax, table_pointer + 2
        mov     $table + CODE32, %bx
2:      add     %eax, 2(%bx)
        add     $8, %bx
        cmp     $table_end, %bx
        jb      2b

        enter_protected_mode
        mov     $bss_start, %edi
        mov     $bss_size, %ecx
        xor     %eax, %eax
        rep stosb
        call    main
        mov     %eax, %ebx
        enter_real_mode
        mov     %bl, %al
        mov     $0x4C, %ah
        int     $0x21

/* void dot_dos_interrupt(uint8_t number, dot_dos_registers *registers) */
        .code32
dot_dos_interrupt:
        pushal
        movzbl  36(%esp), %ebx
        mov     40(%esp), %esi
        mov     $real_stack_top - REGISTERS_SIZE, %edi
        mov     $REGISTERS_SIZE - 2, %ecx
        sub     $4, %edi /* changing modes uses the top of the stack */
        rep movsb
        enter_real_mode

        xor     %ax, %ax
        mov     %ax, %es
        mov     %es:(,%ebx,4), %eax
        mov     %eax, handler
        sub     $REGISTERS_SIZE + 4, %sp
        popaw
        pop     %es
        pop     %ds
        add     $2, %sp
        /* As INT does, but with a number that is not known until now. */
        sti
        nop
        pushf
        cli
        lcall   *%cs:handler
        pushf
        push    %ds
        push    %es
        pushaw

        enter_protected_mode
        mov     $real_stack_top - REGISTERS_SIZE - 4, %esi
        mov     40(%esp), %edi
        mov     $REGISTERS_SIZE, %ecx
        rep movsb
        popal
        ret

/* A segment at 0, to which start-up adds the load address. */
.macro descriptor access, granularity
        .word   0xFFFF, 0
        .byte   0, \access, \granularity, 0
.endm

        .balign 8
table:
        .quad   0
        descriptor 0x9A, 0xCF
        descriptor 0x92, 0xCF
        descriptor 0x9A, 0x00
        descriptor 0x92, 0x00
table_end:
table_pointer:
        .word   table_end - table - 1
        .long   table
load_segment:
        .word   0
doti_dos_base:
        .long   0
handler:
        .long   0
program_stack:
        .long   stack_top
refusal:
        .ascii  "This program needs a 386 in real mode: start DOS without EMM386 or Windows.\r\n$"

        .balign 16
        .space  4096
real_stack_top:

        .section .note.GNU-stack, "", @progbits
