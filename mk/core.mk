# The core needs a C compiler alone.
CORE_SOURCES := $(filter-out src/io/%,$(call sources,src))
CORE_LIB := $B/libdotblit.a
LIBRARY_FLAGS := -fPIC -fno-semantic-interposition -ffunction-sections -fdata-sections

.PHONY: core
all: core
core: $(CORE_LIB)

$(CORE_LIB): $(call objects,$(CORE_SOURCES))
$B/obj/src/%.o: FLAGS = -Isrc -ffreestanding $(LIBRARY_FLAGS)
