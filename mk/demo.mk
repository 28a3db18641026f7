# One scene, which the examples of the SDL2, DirectDraw, fbdev and DOS ports all show.
SCENE_OBJECTS = $(call objects,$(filter-out %/picture.c,$(call sources,ports/demo)))
# $(call link,LIBRARIES) links a program from its prerequisites.
link = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) $^ $1 -o $@

.PHONY: demo demo-picture
demo: $B/demo.png $B/examples/sdl2
	@echo "The picture is $B/demo.png"
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then \
		echo "Up, Down and Enter work the menu; Escape leaves"; $B/examples/sdl2; fi

demo-picture: $B/demo.png
	cp $< docs/images/demo.png

$B/demo.png: $B/examples/picture
	$< $@

$B/examples/picture: $B/obj/ports/demo/picture.o $(SCENE_OBJECTS) $(IO_LIB) $(CORE_LIB)
	$(call link,$(IO_LIBS))

$B/examples/sdl2: $B/obj/ports/sdl2/example.o $(SCENE_OBJECTS) $(SDL2_LIB) $(CORE_LIB)
	$(call link,$(SDL2_LIBS))
