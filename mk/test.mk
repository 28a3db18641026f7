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
