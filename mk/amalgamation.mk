# The core as three files, for any build system.
AMALGAMATION := $(addprefix $B/amalgamation/,dotblit.h dotblit.c dotblit_fonts.c)
AMALGAMATED_HEADERS := $(shell find include src -name '*.h' ! -path '*/io/*')
AMALGAMATION_COMPILERS ?= gcc clang

.PHONY: amalgamation test-amalgamation
amalgamation: $(AMALGAMATION)

$B/amalgamation/dotblit.h: PART = header LICENSE
$B/amalgamation/dotblit.c: PART = code $(CORE_CODE)
$B/amalgamation/dotblit_fonts.c: PART = fonts fonts/LICENSE-ASC fonts/LICENSE-HZK $(BUILTIN_SOURCES)
$(AMALGAMATION): tools/amalgamate.awk $(CORE_SOURCES) $(AMALGAMATED_HEADERS)
	@mkdir -p $(@D)
	awk -f $< -v part=$(PART) > $@

# No flag but those that make warnings fatal, and none that a user must pass.
$B/amalgamation-test/first-%: tests/amalgamation/first.c $(AMALGAMATION)
	@mkdir -p $(@D)
	$* -Wall -Wextra -Werror -I$B/amalgamation $(filter %.c,$^) -o $@

$B/amalgamation-test/library: tests/amalgamation/first.c $(CORE_LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -Iinclude/dotblit $^ -o $@

test-amalgamation: $B/amalgamation-test/library $(AMALGAMATION_COMPILERS:%=$B/amalgamation-test/first-%)
	$< > $<.txt
	set -e; for program in $(filter-out $<,$^); do $$program > $$program.txt; cmp $<.txt $$program.txt; done
