$B/tests/widget/test_console: TEST_LIBS = $(WRAP_ALLOCATION)
