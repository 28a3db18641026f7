# The core needs a C compiler alone. A cross build compiles CORE_SOURCES; one with a 16-bit size_t
# has no room for the two song fonts.
CORE_CODE := $(filter-out src/io/%,$(call sources,src))
BUILTIN_SOURCES := $(patsubst %,$B/builtin/%.c,ascii16 ascii24 song16 song24)
CORE_SOURCES := $(CORE_CODE) $(BUILTIN_SOURCES)
CORE_LIB := $B/libdotblit.a
LIBRARY_FLAGS := -fPIC -fno-semantic-interposition -ffunction-sections -fdata-sections

.PHONY: core
all: core
core: $(CORE_LIB)

$(CORE_LIB): $(call objects,$(CORE_SOURCES))
$B/obj/src/%.o: FLAGS = -Isrc -ffreestanding $(LIBRARY_FLAGS)
$(call objects,$(BUILTIN_SOURCES)): FLAGS = -ffreestanding $(LIBRARY_FLAGS)

# The built-in fonts are baked from fonts/ by a program that runs on the build machine.
HOSTCC ?= cc
BAKE_BUILTIN := $B/bake-builtin
BAKE_BUILTIN_SOURCES := tools/builtin/main.c src/base/status.c src/io/error.c src/io/charset/ranges.c \
	$(call sources,src/encoding src/font/raw src/font/baked) src/font/font.c src/font/chain.c \
	$(patsubst %,src/io/save/%.c,bytes stock sections dotf c_source)

$B/obj/host/%.o: %.c
	@mkdir -p $(@D)
	$(HOSTCC) -std=c99 -Iinclude -Isrc $(HOSTED_FLAGS) -MMD -MP -c $< -o $@

$(BAKE_BUILTIN): $(patsubst %.c,$B/obj/host/%.o,$(BAKE_BUILTIN_SOURCES))
	$(HOSTCC) $^ -o $@

$B/builtin/ascii%.c: $(BAKE_BUILTIN) fonts/ASC%
	@mkdir -p $(@D)
	$< dot_font_ascii$* fonts/ASC$* > $@

$B/builtin/song%.c: $(BAKE_BUILTIN) fonts/ASC% fonts/HZK%
	@mkdir -p $(@D)
	$< dot_font_song$* fonts/ASC$* fonts/HZK$* > $@
