# The lines of src/ that `make test` runs. It leaves out generated tables, and the kernel sets that
# this processor lacks, which test-cross and test-avx512 run.
LEAST_COVERAGE := 95
ABSENT_KERNELS = $(if $(shell grep -wm1 avx2 /proc/cpuinfo),,avx2) \
	$(if $(shell grep -wm1 avx512vl /proc/cpuinfo),,avx512)

.PHONY: coverage
coverage:
	rm -f $$(find $B/coverage -name '*.gcda' 2>/dev/null)
	+$(MAKE) B=$B/coverage CFLAGS='-O0 --coverage' test
	@echo "Left out:" generated tables $(ABSENT_KERNELS:%=and %) "- each line is in $B/coverage/lines.txt"
	gcovr -j 2 --filter src/ --exclude '.*/generated/' $(ABSENT_KERNELS:%=--exclude '.*/%\.[ch]') \
		--output $B/coverage/lines.txt --print-summary --fail-under-line $(LEAST_COVERAGE) \
		$B/coverage/obj/src
