# Remakes fonts/ from Debian's xfonts-base and xfonts-terminus. The build only reads them.
X_FONTS ?= /usr/share/fonts/X11/misc
FONTS_FOLDER ?= fonts

.PHONY: fonts test-fonts
fonts: $(COMMAND)
	@mkdir -p $(FONTS_FOLDER)
	set -e; for size in 16 24; do \
		$< bake --font $(X_FONTS)/gb$${size}st.pcf.gz --no-builtin --set gb2312 \
			--raw-layout $${size}x$$size,gb2312 -o $(FONTS_FOLDER)/HZK$$size; \
		$< bake --font $(X_FONTS)/ter-u$${size}n_unicode.pcf.gz --no-builtin --set cp437 \
			--raw-layout $$((size / 2))x$$size,cp437 -o $(FONTS_FOLDER)/ASC$$size; \
	done

test-fonts: $(COMMAND)
	+$(MAKE) fonts FONTS_FOLDER=$B/fonts
	set -e; for name in HZK16 HZK24 ASC16 ASC24; do cmp fonts/$$name $B/fonts/$$name; done

# The suite of baked fonts links the frozen sample as C source too.
$B/tests/font/sample_font.c: tests/font/sample.dotf $(COMMAND)
	@mkdir -p $(@D)
	$(COMMAND) bake --font $< -o $@

$B/tests/font/test_baked: $(call objects,$B/tests/font/sample_font.c)
$B/tests/io/test_bake: TEST_LIBS = $(WRAP_ALLOCATION)
