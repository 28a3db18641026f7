# Cutting glyphs from pages must keep up with decoding them, and gcc's -O2 leaves its loops scalar.
$B/obj/src/io/load/ink.o: FLAGS += -ftree-vectorize

$B/tests/io/load/test_robustness: TEST_LIBS = $(WRAP_ALLOCATION)

$B/obj/tests/io/load/test_as_saved.o: TEST_FLAGS = -DLOCALE_FOLDER='"$(abspath $B/locale)"'
$B/tests/io/load/test_as_saved: | $B/locale/tr_TR/LC_CTYPE
$B/locale/%/LC_CTYPE:
	@mkdir -p $(@D)
	localedef -i $* -f ISO-8859-9 $(@D)
