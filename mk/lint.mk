# `make lint` checks all C code, and `make format` lays it out. Under -j it works in parallel, and
# a second run checks only what has changed.
CLANG_FORMAT ?= clang-format
C_FILES = $(sort $(shell find include src io ports tools tests docs -name '*.[ch]' ! -path '*/generated/*'))
LINT_PLATFORMS := host windows dos cortex-m neon avr

# Each file is checked for its own platform, by that platform's gcc and with its flags.
lint-windows.gcc = $(MINGW64)-gcc -idirafter /usr/include
lint-windows.sources = $(call sources,ports/ddraw ports/d3d9 ports/examples/ddraw.c ports/examples/d3d9.c \
	io/system/windows.c tools/dotblit/system/windows.c tests/windows tests/ports/windows tests/gpu/d3d9.c)
lint-dos.gcc = $(DOS_TOOLS)gcc $(DOS_CFLAGS)
lint-dos.sources = $(call sources,ports/dos tests/ports/dos)
lint-cortex-m.gcc = arm-none-eabi-gcc -mcpu=cortex-m3 -mthumb -isystem /usr/include/newlib
lint-cortex-m.sources = $(filter-out %/host_board.c,$(call sources,ports/cortex-m tests/cortex-m \
	tests/font-budget))
lint-neon.gcc = aarch64-linux-gnu-gcc
lint-neon.sources = src/raster/kernels/neon.c
lint-avr.gcc = avr-gcc -mmcu=atmega2560 -isystem /usr/lib/avr/include
lint-avr.sources = tests/cross/avr/board.c
lint-host.gcc = gcc
lint-host.sources = $(filter-out $(foreach other,$(filter-out host,$(LINT_PLATFORMS)),\
	$(lint-$(other).sources)),$(call sources,src io ports tools tests docs))

.PHONY: format lint lint-format lint-headers $(LINT_PLATFORMS:%=lint-%) linted
format:
	$(CLANG_FORMAT) -i $(C_FILES)

lint: lint-format $(LINT_PLATFORMS:%=lint-%)

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

# The headers that other targets make too. Once they are there, lint can run beside those targets.
lint-headers: $B/mcu/prose.inc $(STACK_FONTS) $(TEST_SDL)/ready
lint-host lint-cortex-m: lint-headers

$(LINT_PLATFORMS:%=lint-%):
	+@$(MAKE) -sk B=$B/$@ HOST_B=$B CC='tools/lint-file $($@.gcc)' CFLAGS=-O2 \
		LINTED='$($@.sources)' linted

linted: $(call objects,$(LINTED))
$(call objects,$(LINTED)): .clang-tidy tools/lint-file

# For the files that other rules compile, and never as objects.
$B/obj/docs/examples/%.o: FLAGS = -iquote include/dotblit $(HOSTED_FLAGS) $(call cflags_of,check)
$B/obj/tests/font-budget/%.o: FLAGS = -Isrc -Iports/cortex-m
$B/obj/tests/amalgamation/%.o: FLAGS = -Iinclude/dotblit
