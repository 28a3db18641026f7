# What is made by a program, and committed so that the core builds with a C compiler alone.
# `make generate` writes it all again, and `make test-generated` checks that nothing would change.
X_FONTS ?= /usr/share/fonts/X11/misc
UNICODE_DATA ?= /usr/share/unicode
UNIFONT ?= /usr/share/unifont/unifont.hex
INTO ?= .
BUILTIN_SOURCES := $(call sources,src/font/generated)

.PHONY: generate fonts unifont builtin-fonts tables reference test-generated
generate: fonts builtin-fonts tables reference

# fonts/, from Debian's xfonts-base and xfonts-terminus.
fonts: $(COMMAND) unifont
	@mkdir -p $(INTO)/fonts
	set -e; for size in 16 24; do \
		$< bake --font $(X_FONTS)/gb$${size}st.pcf.gz --no-builtin --set gb2312 \
			--raw-layout $${size}x$$size,gb2312 -o $(INTO)/fonts/HZK$$size; \
		$< bake --font $(X_FONTS)/ter-u$${size}n_unicode.pcf.gz --no-builtin --set cp437 \
			--raw-layout $$((size / 2))x$$size,cp437 -o $(INTO)/fonts/ASC$$size; \
	done

# dotblit-io's built-in font, from Debian's unifont and unicode-data.
unifont: $B/bake-unifont
	@mkdir -p $(INTO)/io/generated
	$< $(UNIFONT) $(UNICODE_DATA)/extracted/DerivedGeneralCategory.txt >$B/unifont16.c
	mv $B/unifont16.c $(INTO)/io/generated/unifont16.c

$B/obj/tools/unifont.o: FLAGS = $(IO_FLAGS)
$B/bake-unifont: $B/obj/tools/unifont.o $(IO_LIB) $(CORE_LIB)
	$(call link,$(IO_LIBS))

# The core's built-in fonts, from fonts/.
builtin-fonts: $B/bake-builtin
	@mkdir -p $(INTO)/src/font/generated
	set -e; for size in 16 24; do \
		$< dot_font_ascii$$size fonts/ASC$$size >$(INTO)/src/font/generated/ascii$$size.c; \
		$< dot_font_song$$size fonts/ASC$$size fonts/HZK$$size >$(INTO)/src/font/generated/song$$size.c; \
	done

# It links no built-in font, so that it still builds when theirs is an older form.
$B/obj/tools/builtin/%.o: FLAGS = $(IO_FLAGS)
$B/bake-builtin: $(call objects,$(call sources,tools/builtin) $(filter-out $(BUILTIN_SOURCES),$(CORE_SOURCES))) \
		$(IO_LIB)
	$(call link,$(IO_LIBS))

# The encodings' tables, from Python's codecs, and the characters', from Debian's unicode-data.
tables:
	@mkdir -p $(INTO)/src/encoding/generated $(INTO)/src/unicode/generated
	python3 tools/unicode_tables.py $(UNICODE_DATA) $(INTO)/src/unicode/generated
	python3 -B tools/vertical_tables.py $(UNICODE_DATA) $(INTO)/src/unicode/generated
	python3 tools/encoding_tables.py $(INTO)/src/encoding/generated

# The API reference, from the public headers.
reference:
	@mkdir -p $B $(INTO)/docs
	python3 tools/reference.py include/dotblit >$B/reference.md
	mv $B/reference.md $(INTO)/docs/reference.md

test-generated: $(COMMAND) $B/bake-builtin $B/bake-unifont
	rm -rf $B/generated
	+$(MAKE) generate INTO=$B/generated
	set -e; for file in $$(cd $B/generated && find * -type f); do cmp $$file $B/generated/$$file; done
