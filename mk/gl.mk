# dotblit-gl. It links to no OpenGL library; plain `make` leaves it out where the headers are absent.
GL_SOURCES := $(filter-out ports/gl/example%,$(call sources,ports/gl))
GL_LIB := $B/libdotblit-gl.a
HAVE_GL := $(shell $(PKG_CONFIG) --exists glesv2 2>/dev/null && echo yes)

all: $(if $(HAVE_GL),$(GL_LIB))

$(GL_LIB): $(call objects,$(GL_SOURCES))
$B/obj/ports/gl/%.o: FLAGS = -Iports $(LIBRARY_FLAGS) $(call cflags_of,glesv2)

$B/obj/ports/gl/example.o: FLAGS = $(call cflags_of,sdl2 glesv2)
$B/gl-example: $B/obj/ports/gl/example.o $(GL_LIB) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(call libs_of,sdl2) -o $@
