# `make bench` runs every row; `make bench ROWS="page16 console"` those whose names hold a word.
BENCH := $B/bench
BENCH_PACKAGES := sdl2 SDL2_ttf pixman-1

.PHONY: bench
bench: $(BENCH)
	$(BENCH) $(ROWS)

$B/obj/tools/bench/%.o: FLAGS = $(HOSTED_FLAGS) $(call cflags_of,$(BENCH_PACKAGES) $(IO_PACKAGES))
$(BENCH): $(call objects,$(call sources,tools/bench)) $B/libdotblit-sdl2.a $(IO_LIB) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(call libs_of,$(BENCH_PACKAGES)) $(IO_LIBS) -o $@
