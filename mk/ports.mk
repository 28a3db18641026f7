# The ports' examples, and the builds for Windows and DOS.

# One scene, which the examples of the SDL, DirectDraw, fbdev and DOS ports all show.
SCENE_OBJECTS := $(call objects,$(filter-out %/picture.c,$(call sources,ports/demo)))
SDL3_LIB := $(call library,sdl3)
SDL3_CFLAGS = $(call cflags_of,sdl3)
SDL3_LIBS = $(call libs_of,sdl3)
GL_LIB := $(call library,gl)
FBDEV_LIB := $(call library,fbdev)
DDRAW_LIB := $(call library,ddraw)
D3D9_LIB := $(call library,d3d9)
example = $(call objects,$(1:%=ports/examples/%.c))

.PHONY: demo demo-picture fbdev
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

$B/obj/ports/examples/%.o: FLAGS = -Iports $(HOSTED_FLAGS) $(EXAMPLE_FLAGS)
$(call example,sdl2 sdl2_renderer gl): EXAMPLE_FLAGS = $(SDL2_CFLAGS)
$(call example,sdl3 sdl3_renderer): EXAMPLE_FLAGS = $(SDL3_CFLAGS)

$B/examples/sdl2: $(call example,sdl2) $(SCENE_OBJECTS) $(SDL2_LIB) $(CORE_LIB)
	$(call link,$(SDL2_LIBS))

$B/sdl2-renderer-example: $(call example,sdl2_renderer) $(SDL2_LIB) $(CORE_LIB)
	$(call link,$(SDL2_LIBS))

$B/examples/sdl3: $(call example,sdl3) $(SCENE_OBJECTS) $(SDL3_LIB) $(CORE_LIB)
	$(call link,$(SDL3_LIBS))

$B/sdl3-renderer-example: $(call example,sdl3_renderer) $(SDL3_LIB) $(CORE_LIB)
	$(call link,$(SDL3_LIBS))

$B/gl-example: $(call example,gl) $(GL_LIB) $(CORE_LIB)
	$(call link,$(SDL2_LIBS))

# Static, so that it can be copied to a device that has nothing else.
fbdev: $B/examples/fbdev
$B/examples/fbdev: $(call example,fbdev) $(SCENE_OBJECTS) $(FBDEV_LIB) $(CORE_LIB)
	$(call link,-static)

# Windows builds, by MinGW, into $B/win32 and $B/win64.
MINGW32 ?= i686-w64-mingw32
MINGW64 ?= x86_64-w64-mingw32

# $(call mingw,BITS) is a sub-make for Windows. Only one may run at a time for each BITS, so a port
# joins in through windows-programs rather than with a sub-make of its own.
mingw = $(MAKE) B=$B/win$1 CC=$(MINGW$1)-gcc AR=$(MINGW$1)-ar CFLAGS='$(filter -Werror,$(CFLAGS)) -O2' LDFLAGS=

.PHONY: windows win32 win64 windows-programs
windows: win32 win64
win32 win64: win%:
	+$(call mingw,$*) core windows-programs

# A port adds `windows-programs: $B/NAME.exe`, with the objects and archives as prerequisites and
# the system's libraries in EXE_LIBS.
$B/%.exe:
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(filter %.o,$^) $(filter-out $(CORE_LIB),$(filter %.a,$^)) $(CORE_LIB) \
		$(EXE_LIBS) -o $@

windows-programs: $B/examples/ddraw.exe $B/d3d9-example.exe
$B/examples/ddraw.exe: $(call example,ddraw) $(SCENE_OBJECTS) $(DDRAW_LIB) $(CORE_LIB)
$B/d3d9-example.exe: $(call example,d3d9) $(D3D9_LIB) $(CORE_LIB)
$B/%/ddraw.exe: EXE_LIBS = -lddraw -ldxguid
$B/d3d9-%.exe: EXE_LIBS = -ld3d9 -ldxguid

# DOS programs for the 386, into $B/dos. Any GCC and GNU ld that make 32-bit x86 ELF will do.
DOS_TOOLS ?= i686-linux-gnu-
DOS_CFLAGS := -O2 -m32 -march=i386 -mgeneral-regs-only -ffreestanding -fno-pic -fno-pie \
	-fno-stack-protector -fcf-protection=none -fno-asynchronous-unwind-tables \
	-ffunction-sections -fdata-sections

.PHONY: dos
dos:
	+$(MAKE) B=$B/dos CC=$(DOS_TOOLS)gcc AR=$(DOS_TOOLS)ar CFLAGS='$(DOS_CFLAGS)' LIBRARY_FLAGS= \
		$B/dos/DEMO.EXE $B/dos/FRAMES.EXE

DOS_OBJECTS := $B/obj/ports/dos/start.o \
	$(call objects,$(filter-out %/example.c,$(call sources,ports/dos)))

$B/obj/ports/dos/%.o: FLAGS = -Iports
$B/obj/tests/ports/dos/%.o: FLAGS = -Iports
$B/obj/ports/dos/start.o: ports/dos/start.S
	@mkdir -p $(@D)
	$(CC) -m32 -c $< -o $@

# Linked as ELF first, because ld drops no unused sections from a flat binary.
$B/DEMO.EXE: $B/obj/ports/dos/example.o
$B/FRAMES.EXE: $B/obj/tests/ports/dos/frames.o
$B/DEMO.EXE $B/FRAMES.EXE: ports/dos/program.ld $(DOS_OBJECTS) $(SCENE_OBJECTS) $(CORE_LIB)
	$(DOS_TOOLS)ld -m elf_i386 --gc-sections --no-warn-rwx-segments -T ports/dos/program.ld \
		$(filter %.o,$^) $(CORE_LIB) -o $(@:.EXE=.elf)
	$(DOS_TOOLS)objcopy -O binary $(@:.EXE=.elf) $@
