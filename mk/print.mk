# This suite makes an allocation fail.
$B/tests/io/test_print: TEST_LIBS = $(WRAP_ALLOCATION)
