# dotblit-io: files to fonts and back, images and snapshots.
# Families are looked up where there is Fontconfig. `make HAVE_FONTCONFIG=` leaves it out.
HAVE_FONTCONFIG := $(shell $(PKG_CONFIG) --exists fontconfig 2>/dev/null && echo yes)
IO_SOURCES := $(filter-out %/$(if $(HAVE_FONTCONFIG),no_family,family).c,$(call sources,src/io))
IO_LIB := $B/libdotblit-io.a
IO_PACKAGES := freetype2 libpng expat stb $(if $(HAVE_FONTCONFIG),fontconfig)
IO_LIBS = $(call libs_of,$(IO_PACKAGES)) -pthread -lm
HAVE_IO := $(shell $(PKG_CONFIG) --exists $(IO_PACKAGES) 2>/dev/null && echo yes)

all: $(if $(HAVE_IO),$(IO_LIB))

$(IO_LIB): $(call objects,$(IO_SOURCES))
$B/obj/src/io/%.o: FLAGS = -Isrc $(HOSTED_FLAGS) $(LIBRARY_FLAGS) $(call cflags_of,$(IO_PACKAGES))
