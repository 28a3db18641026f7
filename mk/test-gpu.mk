# `make test-gpu` compares what each GPU port draws with what the CPU does. It needs no GPU: Mesa
# renders in software, for surfaceless EGL, SDL's offscreen driver and Wine.
GPU_CHECKS := $(call objects,tests/gpu/checks.c \
	$(addprefix tests/support/,gpu_fonts.c gpu_scene.c random_font.c soft_gpu.c))

.PHONY: test-gpu
test-gpu: $B/tests/gpu/gl $B/tests/gpu/sdl2 $B/gl-example $B/sdl2-renderer-example win64
	tests/ports/run $B $(sort $(wildcard tests/gpu/cases/*))

$B/tests/gpu/gl: $(GL_LIB)
$B/tests/gpu/gl: GPU_PACKAGES = egl glesv2
$B/tests/gpu/sdl2: $B/libdotblit-sdl2.a
$B/tests/gpu/sdl2: GPU_PACKAGES = sdl2
$B/obj/tests/gpu/sdl2.o: TEST_FLAGS = $(SDL2_CFLAGS)
$B/tests/gpu/gl $B/tests/gpu/sdl2: $B/%: $B/obj/%.o $(GPU_CHECKS) $(CORE_LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CORE_LIB) $(call libs_of,$(GPU_PACKAGES)) -o $@

windows-programs: $B/d3d9-checks.exe
$B/d3d9-checks.exe: $B/obj/tests/gpu/d3d9.o $(GPU_CHECKS) $(D3D9_LIB) $(CORE_LIB)
$B/d3d9-checks.exe: EXE_LIBS = $(D3D9_LIBS)

$B/tests/atlas/test_atlas: TEST_LIBS = $(WRAP_ALLOCATION)
