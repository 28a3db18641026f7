# Runs each port for real, under Xvfb, Wine, QEMU or DOSBox. Other files may add to PORT_CASES, and
# to the prerequisites of test-ports; tests/ports/run says what a case is.
PORT_CASES += $(addprefix tests/ports/cases/,fbdev ddraw dos sdl2)

.PHONY: test-ports
test-ports: $(addprefix $B/tests/ports/,frame shows init) $B/examples/sdl2 $(COMMAND) $(VIEWER) \
		windows dos $B/examples/fbdev $B/linux/vmlinuz
	@tests/ports/run $B $(PORT_CASES)

$B/obj/tests/ports/frame.o $B/obj/tests/ports/linux/init.o $B/obj/tests/ports/test_scene.o: \
	TEST_FLAGS = -Iports

$B/tests/ports/frame: $B/obj/tests/ports/frame.o $(SCENE_OBJECTS) $(IO_LIB) $(CORE_LIB)
	$(call link,$(IO_LIBS))

$B/tests/ports/shows: $B/obj/tests/ports/shows.o $(IO_LIB) $(CORE_LIB)
	$(call link,$(IO_LIBS) $(call libs_of,x11))

$B/tests/ports/init: $B/obj/tests/ports/linux/init.o $(SCENE_OBJECTS) $(FBDEV_LIB) $(CORE_LIB)
	$(call link,-static)

$B/linux/vmlinuz:
	tests/ports/linux/unpack-kernel $(@D)

# These need no display, and are part of `make test`.
$B/tests/ports/test_scene: $(SCENE_OBJECTS)
$B/obj/tests/ports/test_sdl2.o: TEST_FLAGS = $(SDL2_CFLAGS)
$B/tests/ports/test_sdl2: $(SDL2_LIB)
$B/tests/ports/test_sdl2: TEST_LIBS = $(SDL2_LIBS) -Wl,--wrap=SDL_UpdateWindowSurfaceRects
