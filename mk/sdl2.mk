# dotblit-sdl2. Plain `make` leaves it out where SDL2 is absent.
SDL2_SOURCES := $(filter-out ports/sdl2/example%,$(call sources,ports/sdl2))
SDL2_LIB := $B/libdotblit-sdl2.a
SDL2_CFLAGS = $(call cflags_of,sdl2)
SDL2_LIBS = $(call libs_of,sdl2)
HAVE_SDL2 := $(shell $(PKG_CONFIG) --exists sdl2 2>/dev/null && echo yes)

all: $(if $(HAVE_SDL2),$(SDL2_LIB))

$(SDL2_LIB): $(call objects,$(SDL2_SOURCES))
$B/obj/ports/sdl2/%.o: FLAGS = -Iports $(LIBRARY_FLAGS) $(SDL2_CFLAGS)
