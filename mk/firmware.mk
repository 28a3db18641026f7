# The core as three files, for any build system.
AMALGAMATION := $(addprefix $B/amalgamation/,dotblit.h dotblit.c dotblit_fonts.c)
AMALGAMATED_HEADERS := $(shell find include src -name '*.h')
AMALGAMATION_COMPILERS ?= gcc clang

.PHONY: amalgamation test-amalgamation
amalgamation: $(AMALGAMATION)

$B/amalgamation/dotblit.h: PART = header LICENSE
$B/amalgamation/dotblit.c: PART = code LICENSE-UNICODE $(filter-out $(BUILTIN_SOURCES),$(CORE_SOURCES))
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

# `make dist` packs it by itself, and as an Arduino library with its examples' fonts baked.
ARDUINO_ZIP := $B/dotblit-$(VERSION)-arduino.zip
AMALGAMATION_ZIP := $B/dotblit-$(VERSION)-amalgamation.zip
dist: $(ARDUINO_ZIP) $(AMALGAMATION_ZIP)

$(AMALGAMATION_ZIP): $(AMALGAMATION)
	rm -f $@ && zip -qjX $@ $^

$(ARDUINO_ZIP): $(AMALGAMATION) $(COMMAND) $(shell find ports/arduino -type f)
	rm -rf $@ $B/arduino && mkdir -p $B/arduino/dotblit/src
	cp -R ports/arduino/examples ports/arduino/README.md $(LICENCES) $B/arduino/dotblit
	cp $(AMALGAMATION) $B/arduino/dotblit/src
	$(call fill_in) ports/arduino/library.properties >$B/arduino/dotblit/library.properties
	for sketch in $B/arduino/dotblit/examples/*/*.ino; do \
		$(COMMAND) bake --strings-from $$sketch --compress -o $${sketch%/*}/ui_font.c || exit; done
	cd $B/arduino && zip -qrX $(abspath $@) dotblit

.PHONY: test-font-budget test-arduino
test-font-budget: $(COMMAND)
	tests/font-budget/run $B

test-arduino: $(ARDUINO_ZIP) $B/simulate-arduino $B/obj/tests/scenes/sample.inc
	tests/arduino/run $B $(ARDUINO_ZIP)

$B/obj/tests/arduino/simulate.o: FLAGS = $(call cflags_of,simavr)
$B/simulate-arduino: $B/obj/tests/arduino/simulate.o
	$(call link,$(call libs_of,simavr))
