# The SDL_Renderer port is part of dotblit-sdl2; this is its example.
$B/sdl2-renderer-example: $B/obj/ports/sdl2/example_renderer.o $B/libdotblit-sdl2.a $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(SDL2_LIBS) -o $@
