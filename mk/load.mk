# Cutting glyphs from pages must keep up with decoding them, and gcc's -O2 leaves its loops scalar.
$B/obj/src/io/load/ink.o: FLAGS += -ftree-vectorize

$B/tests/io/load/test_robustness: TEST_LIBS = $(WRAP_ALLOCATION)
