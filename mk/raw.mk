# The tables are committed, so that the core builds with a C compiler alone.
.PHONY: tables
tables:
	python3 tools/encoding_tables.py src/encoding/generated

$B/tests/io/test_raw_files: TEST_LIBS = $(WRAP_ALLOCATION)
