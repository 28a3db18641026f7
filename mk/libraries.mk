# The static libraries, as libraries.txt describes them.
include mk/libraries.txt

MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
SYSTEM := $(strip $(if $(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),Windows,\
	$(if $(findstring linux,$(MACHINE)),Linux,$(if $(findstring bsd,$(MACHINE)),BSD))))
EXE := $(if $(filter Windows,$(SYSTEM)),.exe)
# A build for Windows on another system must not find that system's packages.
FOR_ELSEWHERE := $(if $(filter Windows_NT,$(OS)),,$(EXE))
PKG_CONFIG ?= $(if $(FOR_ELSEWHERE),$(MACHINE)-)pkg-config

# `make WITHOUT="fontconfig sdl2"` builds as if those packages were not installed.
PACKAGES := $(filter-out $(WITHOUT),$(sort $(foreach part,$(parts.names),$($(part).needs) $($(part).uses))))
header_only = $(if $($1.library),,$($1.header))
has_header = $(shell for path in $($1.header) $1/$($1.header); do \
	$(CC) $(CPPFLAGS) -E -include $$path -x c /dev/null >/dev/null 2>&1 && echo $1 && break; done)
has_package = $(shell $(PKG_CONFIG) --exists '$1$(if $($1.least), >= $($1.least))' 2>/dev/null && echo $1)
FOUND := $(foreach name,$(PACKAGES),$(call has_$(if $(call header_only,$(name)),header,package),$(name)))

lacks = $(filter-out $(FOUND),$($1.needs))$(filter-out $(SYSTEM),$($1.system))
packages_of = $(strip $(foreach name,$(filter $(FOUND),$($1.needs) $($1.uses)),\
	$(if $(call header_only,$(name)),,$(name))))
sources_of = $(filter-out $(call sources,$(foreach name,$(filter-out $(FOUND),$($1.uses)),$($(name).sources))),\
	$(call sources,$($1.sources)))
system_libs_of = $(addprefix -l,$($1.links)) $(if $(filter io,$1),$(if $(EXE),,-pthread -lm $(ICONV_LIBS)))
# iconv is a library of its own on macOS, and wherever GNU's has been installed.
# The trial links to a file: some linkers replace their output, even if it is a device.
ICONV_LIBS = $(shell trial=$$(mktemp) && echo 'int main(void) { return !iconv_open("", ""); }' | \
	$(CC) $(CPPFLAGS) $(LDFLAGS) -include iconv.h -x c - -o "$$trial" 2>/dev/null || echo -liconv; \
	rm -f "$$trial")
library = $B/libdotblit-$1.a
PARTS := $(foreach part,$(parts.names),$(if $(call lacks,$(part)),,$(part)))

LIBRARY_FLAGS := $(if $(filter Linux BSD,$(SYSTEM)),-fPIC -fno-semantic-interposition) \
	-ffunction-sections -fdata-sections

# The core needs a C compiler alone.
CORE_SOURCES := $(call sources_of,core)
CORE_LIB := $B/libdotblit.a

.PHONY: core
all: core $(foreach part,$(PARTS),$(call library,$(part)))
core: $(CORE_LIB)

$(CORE_LIB): $(call objects,$(CORE_SOURCES))
$B/obj/src/%.o: FLAGS = -Isrc -ffreestanding $(LIBRARY_FLAGS)

$(foreach part,$(parts.names),$(eval $(call library,$(part)): $(call objects,$(call sources_of,$(part)))))
$(foreach part,$(filter-out io,$(parts.names)),$(eval $(call objects,$(call sources_of,$(part))): \
	FLAGS = -Iports $(HOSTED_FLAGS) $$(LIBRARY_FLAGS) $$(call cflags_of,$(call packages_of,$(part)))))

IO_LIB := $(call library,io)
IO_PACKAGES := $(call packages_of,io)
IO_FLAGS := -I. -Isrc $(HOSTED_FLAGS) $(call cflags_of,$(IO_PACKAGES)) \
	$(addprefix -DDOTI_HAVE_,$(shell echo $(filter $(FOUND),$(io.uses)) | tr a-z A-Z))
IO_LIBS = $(call libs_of,$(IO_PACKAGES)) $(call system_libs_of,io)
$B/obj/io/%.o: FLAGS = $(IO_FLAGS) $(LIBRARY_FLAGS)

# Cutting glyphs from pages must keep up with decoding them, and gcc's -O2 leaves its loops scalar.
$B/obj/io/load/page/ink.o: FLAGS += -ftree-vectorize

HAVE_IO := $(filter io,$(PARTS))
HAVE_SDL2 := $(filter sdl2,$(PARTS))
SDL2_LIB := $(call library,sdl2)
SDL2_CFLAGS = $(call cflags_of,sdl2)
SDL2_LIBS = $(call libs_of,sdl2)
