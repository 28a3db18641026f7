# Each tests/**/test_NAME.c is one Check suite and one program.
TEST_SOURCES := $(sort $(shell find tests -name 'test_*.c'))
TEST_PROGRAMS := $(patsubst %.c,$B/%,$(TEST_SOURCES))
TEST_SUPPORT := $B/libtest-support.a

.PHONY: test
test: $(TEST_PROGRAMS)
	tests/run $B $(TEST_PROGRAMS)

$(TEST_SUPPORT): $(call objects,$(call sources,tests/support))
$B/obj/tests/%.o: FLAGS = -Itests $(IO_FLAGS) -D_DEFAULT_SOURCE -Wno-conversion \
	$(if $(EXE),,$(call cflags_of,check)) $(TEST_FLAGS)

# A suite may add objects or archives as prerequisites, and set TEST_LIBS.
$(TEST_PROGRAMS): $B/%: $B/obj/%.o $(TEST_SUPPORT) $(IO_LIB) $(CORE_LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIB) $(CORE_LIB) $(TEST_LIBS) $(IO_LIBS) \
		$(WRAP_ALLOCATION) $(call libs_of,check) -o $@

# So that tests/support/allocation.h can make one fail.
WRAP_ALLOCATION := -Wl,--undefined=__wrap_malloc,--wrap=malloc,--wrap=calloc,--wrap=realloc

$B/tests/layout/test_fribidi: TEST_LIBS = $(call libs_of,fribidi)
$B/tests/font/test_baked: $(call objects,$B/tests/font/sample_font.c)
$B/tests/font/sample_font.c: tests/font/sample.dotf $(COMMAND)
	@mkdir -p $(@D)
	$(COMMAND) bake --font $< -o $@

$B/obj/tests/support/scratch.o: TEST_FLAGS = -DLOCALE_FOLDER='"$(abspath $B/locale)"'
$B/tests/io/load/test_as_saved: | $B/locale/tr_TR/LC_CTYPE
$B/locale/%/LC_CTYPE:
	@mkdir -p $(@D)
	localedef -i $* -f ISO-8859-9 $(@D)

# Rewrites the golden images that are missing or differ. Look at them before committing.
.PHONY: update-goldens
update-goldens: export DOTBLIT_UPDATE_SNAPSHOTS = 1
update-goldens: test

# The same suites, and the command and examples that they run, under ASan and UBSan. Any report
# ends the program, with a status that no test expects. The programs are large, and lld links them
# in a third of the time.
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DSANITIZED

.PHONY: test-sanitize
test-sanitize: export ASAN_OPTIONS = exitcode=99
test-sanitize: export UBSAN_OPTIONS = exitcode=99:print_stacktrace=1
test-sanitize:
	+$(MAKE) B=$B/sanitize CFLAGS='$(SANITIZE)' LDFLAGS=-fuse-ld=lld test

.PHONY: test-structure
test: test-structure
test-structure: $(call objects,$(CORE_SOURCES) $(call sources_of,io) $(wildcard tools/dotblit/*.c))
	@tests/structure/check $^

.PHONY: test-threads
test-threads:
	+$(MAKE) B=$B/tsan CFLAGS='-O1 -g1 -fsanitize=thread' $B/tsan/threads
	@tests/threads/check $B/tsan/threads | $(tally)

$B/threads: $(call objects,tests/threads/main.c $(patsubst %,tests/scenes/%.c,take choices fonts)) \
		$(IO_LIB) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIBS) -o $@

# The lines of src/ and io/ that `make test` runs. It leaves out generated tables, and the kernel sets that
# this processor lacks, which test-cross and test-avx512 run.
LEAST_COVERAGE := 95
ABSENT_KERNELS = $(if $(shell grep -wm1 avx2 /proc/cpuinfo),,avx2) \
	$(if $(shell grep -wm1 avx512vl /proc/cpuinfo),,avx512)

# Only what is measured gets counters and -O0, which would slow the tests' own code many times over.
# That code sees no __OPTIMIZE__ either, so that it allows for the library's larger stack frames.
$B/obj/src/%.o $B/obj/io/%.o: override CFLAGS += $(MEASURED_FLAGS)

.PHONY: coverage
coverage:
	rm -f $$(find $B/coverage -name '*.gcda' 2>/dev/null)
	+$(MAKE) B=$B/coverage CFLAGS='-O1 -U__OPTIMIZE__' MEASURED_FLAGS='-O0 --coverage' \
		LDFLAGS=--coverage test
	@echo "Left out:" generated tables $(ABSENT_KERNELS:%=and %) "- each line is in $B/coverage/lines.txt"
	gcovr -j 2 --filter src/ --filter io/ --exclude '.*/generated/' $(ABSENT_KERNELS:%=--exclude '.*/%\.[ch]') \
		--output $B/coverage/lines.txt --print-summary --fail-under-line $(LEAST_COVERAGE) \
		$B/coverage/obj/src $B/coverage/obj/io
