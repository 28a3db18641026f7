# dotblit-fbdev. Plain `make` builds it on Linux.
FBDEV_LIB := $B/libdotblit-fbdev.a
HAVE_FBDEV := $(if $(findstring linux,$(shell $(CC) -dumpmachine 2>/dev/null)),yes)

.PHONY: fbdev
all: $(if $(HAVE_FBDEV),$(FBDEV_LIB))
fbdev: $B/examples/fbdev

$(FBDEV_LIB): $B/obj/ports/fbdev/fbdev.o
$B/obj/ports/fbdev/%.o: FLAGS = -Iports $(HOSTED_FLAGS) $(LIBRARY_FLAGS)

# Static, so that it can be copied to a device that has nothing else.
$B/examples/fbdev: $B/obj/ports/fbdev/example.o $(SCENE_OBJECTS) $(FBDEV_LIB) $(CORE_LIB)
	$(call link,-static)
