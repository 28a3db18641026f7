# Rewrites the golden images that are missing or differ. Look at them before committing.
.PHONY: update-goldens
update-goldens: export DOTBLIT_UPDATE_SNAPSHOTS = 1
update-goldens: test

# For suites that use tests/support/allocation.h.
WRAP_ALLOCATION := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strndup
$B/tests/io/test_image_decoding $B/tests/io/test_snapshot $B/tests/effect/test_drawing: \
	TEST_LIBS = $(WRAP_ALLOCATION)
$B/tests/io/test_allocations: TEST_LIBS = $(WRAP_ALLOCATION)
