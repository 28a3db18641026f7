# Bare-metal programs under QEMU. Each core and optimisation is a build folder of its own.
# $(call arm_make,FOLDER,CPU,OPTIMISATION,PROGRAMS)
arm_make = $(MAKE) B=$B/$1 CC=arm-none-eabi-gcc AR=arm-none-eabi-ar LDFLAGS= HOST_B=$B \
	LIBRARY_FLAGS='-ffunction-sections -fdata-sections' CFLAGS='-mcpu=$2 -mthumb $3' \
	$(patsubst %,$B/$1/%.elf,$4)

.PHONY: cortex-m3 cortex-m3-small cortex-m0 bench-mcu test-budget
cortex-m3 cortex-m0:
	+$(call arm_make,$@,$@,-O2,example panels failed_reads)

cortex-m3-small:
	+$(call arm_make,$@,cortex-m3,-Os,example panels failed_reads support)

STACK_FONTS := $(addprefix $B/mcu/,prose_dotf.inc compressed_dotf.inc compressed_font.c \
	kerned_dotf.inc kerned_compressed_dotf.inc)
test-budget: amalgamation $B/mcu/prose_font.c $B/mcu/prose.inc $(STACK_FONTS)
	+$(call arm_make,cortex-m3-small,cortex-m3,-Os,stack reads)
	+$(call arm_make,cortex-m3,cortex-m3,-O2,stack reads)
	tests/cortex-m/budget $B

# Instructions at -Os and at -O2, and then the bytes of the same builds.
bench-mcu: $B/mcu/prose.inc $B/mcu/prose_dotf.inc $B/mcu/smooth_font.c
	+$(call arm_make,cortex-m3-small,cortex-m3,-Os,bench)
	+$(call arm_make,cortex-m3,cortex-m3,-O2,bench)
	ports/cortex-m/run cortex-m3 $B/cortex-m3-small/bench.elf
	ports/cortex-m/run cortex-m3 $B/cortex-m3/bench.elf
	$B/dotblit bake --set gb2312,ascii -o $B/mcu/gb2312.dotf
	+$(MAKE) test-budget

PORT_CASES += tests/ports/cases/cortex-m
test-ports: cortex-m3 cortex-m3-small cortex-m0 $B/cortex-m-on-host $B/failed-reads-on-host

$B/failed-reads-on-host: $(call objects,tests/cortex-m/failed_reads.c tests/cortex-m/host_board.c) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$B/cortex-m-on-host: $(call objects,ports/cortex-m/example.c tests/cortex-m/host_board.c) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

# Fifteen lines of twenty GB2312 characters.
$B/mcu/prose.txt: /usr/share/games/fortunes/chinese
	@mkdir -p $(@D)
	tail -n +20000 $< | iconv -c -f UTF-8 -t GB2312 | iconv -f GB2312 -t UTF-8 | \
		LC_ALL=C.UTF-8 grep -oP '[\x{4E00}-\x{9FA5}，。]' | awk 'NR <= 300' | \
		paste -sd '\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\n' > $@

$B/mcu/prose.inc: $B/mcu/prose.txt
	sed 's/.*/"&\\n"/' $< > $@

$B/mcu/smooth_font.c: $B/mcu/prose.txt $B/dotblit
	$B/dotblit bake --font /usr/share/fonts/truetype/wqy/wqy-microhei.ttc --px 16 --bpp 4 \
		--chars-from $< -o $@

$B/mcu/prose_font.c: $B/mcu/prose.txt $B/dotblit
	$B/dotblit bake --chars-from $< -o $@

$B/mcu/compressed_font.c $B/mcu/compressed.dotf: $B/mcu/prose.txt $B/dotblit
	$B/dotblit bake --chars-from $< --set ascii --compress -o $@

$B/mcu/prose.dotf: $B/mcu/prose.txt $B/dotblit
	$B/dotblit bake --chars-from $< -o $@

$B/mcu/kerned.dotf $B/mcu/kerned_compressed.dotf: $B/dotblit
	$B/dotblit bake --font /usr/share/fonts/truetype/wqy/wqy-microhei.ttc --px 24 --bpp 4 --set ascii \
		--chars 一你好世界温度设置 $(if $(findstring _compressed,$(@F)),--compress) -o $@

$B/mcu/%_dotf.inc: $B/mcu/%.dotf
	od -An -v -tu1 $< | sed 's/[0-9]\{1,\}/&,/g' > $@

# The rest is for the builds that arm_make starts.
ARM_BOARD := $(call objects,ports/cortex-m/board.c) $(CORE_LIB) ports/cortex-m/link.ld
ARM_LINK = $(CC) $(CFLAGS) -nostartfiles --specs=nano.specs -Wl,--gc-sections \
	-T ports/cortex-m/link.ld $(filter %.o,$^) $(CORE_LIB) -o $@

$B/obj/ports/cortex-m/%.o: FLAGS = -ffunction-sections -Itools/bench -I$(HOST_B)/mcu
$(call objects,$(call sources,tests/cortex-m)): FLAGS = -Iports/cortex-m -Itests -I$(HOST_B)/mcu -iquote include/dotblit

$B/%.elf: $B/obj/ports/cortex-m/%.o $(ARM_BOARD)
	$(ARM_LINK)

$B/%.elf: $B/obj/tests/cortex-m/%.o $(ARM_BOARD)
	$(ARM_LINK)

PANEL_TRIAL := $(call objects,tests/support/panel_trial.c tests/support/controller.c)
$(PANEL_TRIAL): FLAGS = -Itests -Wno-conversion
$B/panels.elf: $(PANEL_TRIAL)
$B/stack.elf: $(call objects,$(HOST_B)/mcu/compressed_font.c)
$B/bench.elf: $(call objects,ports/cortex-m/bench_panels.c $(HOST_B)/mcu/smooth_font.c)
