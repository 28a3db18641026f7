# DOS programs for the 386, into $B/dos. Any GCC and GNU ld that make 32-bit x86 ELF will do.
DOS_TOOLS ?= i686-linux-gnu-
DOS_CFLAGS := -O2 -m32 -march=i386 -mgeneral-regs-only -ffreestanding -fno-pic -fno-pie \
	-fno-stack-protector -fcf-protection=none -fno-asynchronous-unwind-tables \
	-ffunction-sections -fdata-sections

.PHONY: dos
dos:
	+$(MAKE) B=$B/dos CC=$(DOS_TOOLS)gcc AR=$(DOS_TOOLS)ar CFLAGS='$(DOS_CFLAGS)' LIBRARY_FLAGS= \
		$B/dos/DEMO.EXE $B/dos/FRAMES.EXE

DOS_OBJECTS := $B/obj/ports/dos/start.o \
	$(call objects,$(filter-out %/example.c,$(call sources,ports/dos)))

$B/obj/ports/dos/%.o: FLAGS = -Iports
$B/obj/tests/ports/dos/%.o: FLAGS = -Iports
$B/obj/ports/dos/start.o: ports/dos/start.S
	@mkdir -p $(@D)
	$(CC) -m32 -c $< -o $@

# Linked as ELF first, because ld drops no unused sections from a flat binary.
$B/DEMO.EXE: $B/obj/ports/dos/example.o
$B/FRAMES.EXE: $B/obj/tests/ports/dos/frames.o
$B/DEMO.EXE $B/FRAMES.EXE: ports/dos/program.ld $(DOS_OBJECTS) $(SCENE_OBJECTS) $(CORE_LIB)
	$(DOS_TOOLS)ld -m elf_i386 --gc-sections --no-warn-rwx-segments -T ports/dos/program.ld \
		$(filter %.o,$^) $(CORE_LIB) -o $(@:.EXE=.elf)
	$(DOS_TOOLS)objcopy -O binary $(@:.EXE=.elf) $@
