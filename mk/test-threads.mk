.PHONY: test-threads
test-threads:
	+$(MAKE) B=$B/tsan CFLAGS='-O1 -g1 -fsanitize=thread' $B/tsan/threads
	@tests/threads/check $B/tsan/threads | $(tally)

$B/threads: $(call objects,tests/threads/main.c $(patsubst %,tests/scenes/%.c,take choices fonts)) \
		$(IO_LIB) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIBS) -o $@
