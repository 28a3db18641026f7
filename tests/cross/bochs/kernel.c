/* Just enough of Linux to run one static test program, guard pages and all, with no time spent on
 * booting. Memory starts zeroed and is mapped one to one. Any fault stops the machine. */
#include "memory.h"

#include <asm/prctl.h>
#include <elf.h>
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

#define PAGE 4096
#define OUTPUT_PORT 0xE9
#define SHUTDOWN_PORT 0x8900
#define FS_BASE 0xC0000100

uintptr_t load_program(uintptr_t *stack);
intptr_t serve(uintptr_t first, uintptr_t second, uintptr_t third, int call);

static void *at(uintptr_t address) {
    return (void *)address; // NOLINT(performance-no-int-to-ptr): addresses are all that there is
}

/* Fills in the stack that a program starts with, and returns its entry point. */
uintptr_t load_program(uintptr_t *stack) {
    const Elf64_Ehdr *header = at(PROGRAM_FILE);
    const Elf64_Phdr *parts = at(PROGRAM_FILE + header->e_phoff);
    for (const Elf64_Phdr *part = parts; part < parts + header->e_phnum; part++)
        for (size_t i = 0; part->p_type == PT_LOAD && i < part->p_filesz; i++)
            *(char *)at(part->p_vaddr + i) = *(char *)at(PROGRAM_FILE + part->p_offset + i);

    for (const char *next = at(IMAGE); *next; next++)
        for (stack[++*stack] = (uintptr_t)next; *next;)
            next++;
    const uintptr_t facts[] = {AT_PAGESZ,        PAGE,     AT_RANDOM,      PROGRAM_FILE, AT_PHDR,
                               (uintptr_t)parts, AT_PHNUM, header->e_phnum};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        stack[*stack + 3 + i] = facts[i];
    return header->e_entry;
}

static void send(uint16_t port, const char *bytes, size_t size) {
    __asm__ volatile("rep outsb" : "+S"(bytes), "+c"(size) : "d"(port) : "memory");
}

/* A page is either absent or open to everything. */
static void protect(uintptr_t start, size_t size, uintptr_t protection) {
    uint64_t *entries = at(PAGE_TABLES);
    for (uintptr_t page = start; page < start + size; page += PAGE) {
        entries[page / PAGE] = protection ? page | 3 : 0;
        __asm__ volatile("invlpg (%0)" : : "r"(page) : "memory");
    }
}

intptr_t serve(uintptr_t first, uintptr_t second, uintptr_t third, int call) {
    static uintptr_t heap_size, mapped;
    switch (call) {
    case SYS_write:
        send(OUTPUT_PORT, at(second), third);
        return (intptr_t)third;
    case SYS_brk:
        heap_size = first ? first - HEAP : heap_size;
        return (intptr_t)(HEAP + heap_size);
    case SYS_mmap:
        first = MAPPINGS + mapped;
        mapped += (second + PAGE - 1) / PAGE * PAGE;
        protect(first, second, third);
        return (intptr_t)first;
    case SYS_mprotect:
        protect(first, second, third);
        return 0;
    case SYS_arch_prctl:
        if (first != ARCH_SET_FS)
            return -EINVAL;
        __asm__ volatile("wrmsr" : : "c"(FS_BASE), "a"(second), "d"(0));
        return 0;
    case SYS_exit_group:
        send(SHUTDOWN_PORT, "Shutdown", 8);
        return 0;
    default:
        return -ENOSYS;
    }
}
