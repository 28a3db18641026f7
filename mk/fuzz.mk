# `make fuzz` runs each libFuzzer target in turn, under ASan and UBSan, and stops at a fault. What
# it learns stays in $B/fuzz/corpus/ for the next run; an input that fails lands in $B/fuzz/.
FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/inputs/*))
# Without __OPTIMIZE__ the kernels force no inlining, which takes minutes to instrument.
FUZZ_CFLAGS := -O1 -U__OPTIMIZE__ -g1 -fsanitize=address,undefined,fuzzer-no-link \
	-fno-sanitize-recover=all
FUZZ_OBJECTS := $(call objects,tests/fuzz/fuzz.c tests/fuzz/exercise.c \
	$(call sources,tests/fuzz/targets))

.PHONY: fuzz
fuzz:
	+$(MAKE) B=$B/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' $B/fuzz/fuzzer
	set -e; for target in $(FUZZ_TARGETS); do mkdir -p $B/fuzz/corpus/$$target; \
		FUZZ_TARGET=$$target $B/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=4096 \
			-entropic=0 -timeout=10 -malloc_limit_mb=256 -dict=tests/fuzz/words \
			-print_final_stats=1 -artifact_prefix=$B/fuzz/$$target- \
			$B/fuzz/corpus/$$target tests/fuzz/inputs/$$target; \
	done

$B/fuzzer: $(call objects,tests/fuzz/libfuzzer.c tests/support/random_font.c) $(FUZZ_OBJECTS) \
		$(IO_LIB) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer $^ $(IO_LIBS) -o $@

# Tracing the comparisons in loops over pixels would take most of the time, and teach nothing.
ifneq ($(findstring fuzzer-no-link,$(CFLAGS)),)
$B/obj/src/raster/%.o $B/obj/src/effect/%.o: CPPFLAGS += -fno-sanitize-coverage=trace-cmp
endif

$B/obj/tests/fuzz/fuzz.o: TEST_FLAGS = -D_GNU_SOURCE
# The archives come again, since the objects that need them are listed after the suite's own.
$B/tests/fuzz/test_replay: $(FUZZ_OBJECTS)
$B/tests/fuzz/test_replay: TEST_LIBS = $(TEST_SUPPORT) $(IO_LIB) $(CORE_LIB)
