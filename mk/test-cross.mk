# The same pixels everywhere: the scenes' hashes and the random trials, from other compilers and on
# other processors. Each platform is a build folder in $B/cross, and leaves a log of its checks.
CROSS_PLATFORMS := avr host clang-O2 i686 aarch64 armv7 powerpc gcc-O0 clang-O0 microcontroller \
	microcontroller-bidi microcontroller-O2 tcc plain-c wasm msvc
CROSS_TRIALS ?= 2000

# Each has a compiler with its flags, the kernel sets that it must have, and an emulator.
# $(call cross_platform,NAME,CC,CFLAGS,KERNEL_SETS,EMULATOR)
cross_platform = $(eval $1.cc := $2)$(eval $1.cflags := $3)$(eval $1.run := $4 $5)
X86_SETS := portable+sse2+avx2
host.run := $(X86_SETS)
$(call cross_platform,gcc-O0,gcc,-O0,$(X86_SETS))
$(call cross_platform,clang-O2,clang,-O2,$(X86_SETS))
$(call cross_platform,clang-O0,clang,-O0,$(X86_SETS))
$(call cross_platform,microcontroller,gcc,-Os -DDOT_MICROCONTROLLER=1,portable)
$(call cross_platform,microcontroller-bidi,gcc,-Os -DDOT_MICROCONTROLLER=1 -DDOT_BIDI=1,portable)
$(call cross_platform,microcontroller-O2,gcc,-O2 -DDOT_MICROCONTROLLER=1 -DDOT_FULL_UNICODE=1 -DDOT_BIDI=1,portable)
$(call cross_platform,tcc,tests/cross/tcc,,portable)
$(call cross_platform,plain-c,gcc,-O2,portable)
$(call cross_platform,wasm,clang,--target=wasm32-wasi -O2,portable+simd128,tests/cross/wasi.mjs)
$(call cross_platform,msvc,clang,--target=x86_64-pc-windows-msvc -ffreestanding -O2)
$(call cross_platform,i686,i686-linux-gnu-gcc,-O2,$(X86_SETS),qemu-i386 -cpu max)
$(call cross_platform,aarch64,aarch64-linux-gnu-gcc,-O2,portable+neon,qemu-aarch64)
$(call cross_platform,armv7,arm-linux-gnueabihf-gcc,-O2 -mfpu=neon,portable+neon,qemu-arm)
$(call cross_platform,powerpc,powerpc-linux-gnu-gcc,-O2,portable,qemu-ppc)
# Debian's avr-gcc is version 5, whose -Wconversion raises false alarms.
$(call cross_platform,avr,avr-gcc,-Os -mmcu=atmega2560 -mrelax -mcall-prologues -Wno-conversion -Wno-error)

# $(call cross_make,PLATFORM) is a sub-make for it.
cross_make = $(MAKE) -s B=$B/cross/$1 CC=$($1.cc) CFLAGS='$(filter -Werror,$(CFLAGS)) $($1.cflags)' \
	LIBRARY_FLAGS='-ffunction-sections -fdata-sections $($1.core)' LDFLAGS=-static $($1.make)
# The core alone is kept from gcc's extensions, as the C library's headers need them.
plain-c.core := -U__GNUC__ -pedantic-errors
# Only the core has vectors: given them, clang 14 miscompiles the scenes' random numbers.
wasm.core := -msimd128
# Emscripten's default stack. It lies first, so that an overflow traps.
wasm.make := AR=llvm-ar LDFLAGS=-Wl,--stack-first,-z,stack-size=65536
tcc.make := LDFLAGS=
tally = awk '{ print } /^ok / { passed++ } /^not ok / { failed++ } \
	END { print passed + 0 " passed, " failed + 0 " failed"; exit failed || !passed }'

# A failed check fails no log, only the tally, so that one platform does not stop the others.
CROSS_LOGS := $(CROSS_PLATFORMS:%=$B/cross/%.log)
.PHONY: test-cross test-avx512 update-scenes $(CROSS_LOGS) $(CROSS_PLATFORMS:%=cross-%) \
	$(CROSS_PLATFORMS:%=cross-%-programs)
test-cross: $(CROSS_LOGS)
$(CROSS_PLATFORMS:%=cross-%): cross-%: $B/cross/%.log
test-cross $(CROSS_PLATFORMS:%=cross-%):
	@$(tally) $^

CROSS_LINUX := $(filter-out avr msvc,$(CROSS_PLATFORMS))
$(patsubst %,cross-%-programs,$(filter-out host,$(CROSS_LINUX))): cross-%-programs:
	+@$(call cross_make,$*) $B/cross/$*/scenes $B/cross/$*/trials

# The host's are linked to the library that `make` builds, and statically, for Bochs.
cross-host-programs: $B/cross/host/scenes $B/cross/host/trials
$B/cross/host/%: private override LDFLAGS += -static

$(CROSS_LINUX:%=$B/cross/%.log): $B/cross/%.log: cross-%-programs
	@tests/cross/check $B/cross/$* $(CROSS_TRIALS) $($*.run) > $@

$B/cross/avr.log: $B/cross/simulate-avr $B/cross/glyph-sums $(STACK_FONTS)
	+@$(call cross_make,avr) CORE_SOURCES='$(filter-out %/song16.c %/song24.c,$(CORE_SOURCES))' \
		HOST_B=$B $(addprefix $B/cross/avr/,scenes.avr flash.avr far.avr glyph-sums.avr stack.avr)
	@tests/cross/check-avr $B/cross > $@

# Microsoft's runtime is not to be had, so MinGW builds the rest of the program.
$B/cross/msvc.log:
	+@$(call cross_make,msvc) $(CORE_LIB:$B/%=$B/cross/msvc/%)
	+@$(MAKE) -s B=$B/cross/msvc CC=x86_64-w64-mingw32-gcc CFLAGS=-O2 $(SCENES_OBJECTS:$B/%=$B/cross/msvc/%)
	@tests/cross/check-msvc $B $(X86_SETS) > $@

$(call objects,tests/cross/avr/board.c tests/cross/avr/far_font.c tests/encoding/avr_flash.c): FLAGS = -Iports/cortex-m
$B/obj/tests/cross/avr/simulate.o: FLAGS = $(call cflags_of,simavr)
$B/cross/simulate-avr: $B/obj/tests/cross/avr/simulate.o
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(call libs_of,simavr) -o $@

# On this processor if it has AVX-512, and otherwise under Bochs.
AVX512_TRIALS ?= 600
test-avx512: cross-host-programs $B/cross/bochs.rom
	@tests/cross/check $B/cross/host $(AVX512_TRIALS) avx512 \
		$$(grep -qw avx512vl /proc/cpuinfo || echo tests/cross/bochs/run $B/cross/bochs.rom) | $(tally)

$B/cross/bochs.rom: $(addprefix tests/cross/bochs/,start.S kernel.c memory.h rom.ld)
	@mkdir -p $(@D)
	gcc $(BASE_FLAGS) -O2 -ffreestanding -fno-pie -fno-stack-protector -mgeneral-regs-only -static \
		-nostdlib -Wl,--build-id=none,-T,$(lastword $^) $(filter %.S %.c,$^) -o $@

# After a change to the scenes, or one to the pixels that is meant.
update-scenes: $B/scenes
	$< > $B/scene-hashes && mv $B/scene-hashes tests/scenes/hashes

SCENES_OBJECTS := $(call objects,$(call sources,tests/scenes))
$B/scenes $B/cross/host/scenes: $(SCENES_OBJECTS) $(CORE_LIB)
	$(call link)

# For the memory that tests/cross/avr/simulate.c gives it.
$B/scenes.avr: $(SCENES_OBJECTS)
$B/stack.avr: $(call objects,tests/cortex-m/stack.c $(HOST_B)/mcu/prose_font.c $(HOST_B)/mcu/compressed_font.c)
$B/scenes.avr $B/stack.avr: $B/obj/tests/cross/avr/board.o $(CORE_LIB)
	$(CC) $(CFLAGS) $(filter %.o,$^) $(CORE_LIB) -Wl,--gc-sections,--defsym=__stack=0xFEFF \
		-Wl,--defsym=__DATA_REGION_LENGTH__=0xE000,--defsym=__TEXT_REGION_LENGTH__=0x80000 -o $@

# These must fit the chip's own RAM.
$B/flash.avr: $(call objects,tests/encoding/avr_flash.c)
$B/far.avr: $(call objects,tests/cross/avr/far_font.c $(HOST_B)/mcu/prose_font.c)
$B/flash.avr $B/far.avr: $B/obj/tests/cross/avr/board.o $(CORE_LIB)
	$(CC) $(CFLAGS) $(filter %.o,$^) $(CORE_LIB) -Wl,--gc-sections -o $@

# The host bakes the fonts for both.
glyph_sums_of = $(call objects,tests/font/glyph_sums.c $1/mcu/prose_font.c $1/tests/font/sample_font.c)
$B/obj/tests/font/glyph_sums.o: FLAGS = -Itests -Isrc
$B/cross/glyph-sums: $(call glyph_sums_of,$B) $(CORE_LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$B/glyph-sums.avr: $(call glyph_sums_of,$(HOST_B)) $B/obj/tests/cross/avr/board.o $(CORE_LIB)
	$(CC) $(CFLAGS) $^ -Wl,--gc-sections -o $@

$(SCENES_OBJECTS): FLAGS = -Itests -I$B/obj/tests/scenes -Wno-conversion -fdata-sections
$B/obj/tests/scenes/fonts.o: $B/obj/tests/scenes/sample.inc
$B/obj/tests/scenes/sample.inc: tests/font/sample.dotf
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9]\{1,\}/&,/g' > $@

# The random drawings as a plain program, for other processors and other settings of the core.
TRIAL_SOURCES := tests/kernels/main.c $(addprefix tests/support/,trial.c trial_font.c reference.c fence.c)

$B/trials $B/cross/host/trials: $(call objects,$(TRIAL_SOURCES)) $(CORE_LIB)
	$(call link)
