# Each tests/**/test_NAME.c is one Check suite and one program.
TEST_SOURCES := $(sort $(shell find tests -name 'test_*.c'))
TEST_PROGRAMS := $(patsubst %.c,$B/%,$(TEST_SOURCES))
TEST_SUPPORT := $B/libtest-support.a

.PHONY: test
test: $(TEST_PROGRAMS)
	tests/run $B $(TEST_PROGRAMS)

$(TEST_SUPPORT): $(call objects,$(call sources,tests/support))
$B/obj/tests/%.o: FLAGS = -Itests -Isrc $(HOSTED_FLAGS) -D_DEFAULT_SOURCE -Wno-conversion \
	$(call cflags_of,check $(IO_PACKAGES)) $(TEST_FLAGS)

# A suite may add objects or archives as prerequisites, and set TEST_LIBS.
$(TEST_PROGRAMS): $B/%: $B/obj/%.o $(TEST_SUPPORT) $(IO_LIB) $(CORE_LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIB) $(CORE_LIB) $(TEST_LIBS) $(IO_LIBS) \
		$(call libs_of,check) -o $@

# The same suites, and the command and examples that they run, under ASan and UBSan. Any report
# ends the program, with a status that no test expects.
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DSANITIZED

.PHONY: test-sanitize
test-sanitize: export ASAN_OPTIONS = exitcode=99
test-sanitize: export UBSAN_OPTIONS = exitcode=99:print_stacktrace=1
test-sanitize:
	+$(MAKE) B=$B/sanitize CFLAGS='$(SANITIZE)' test
