# Windows builds, by MinGW, into $B/win32 and $B/win64.
MINGW32 ?= i686-w64-mingw32
MINGW64 ?= x86_64-w64-mingw32

# $(call mingw,BITS) is a sub-make for Windows. Only one may run at a time for each BITS, so a port
# joins in through windows-programs rather than with a sub-make of its own.
mingw = $(MAKE) B=$B/win$1 CC=$(MINGW$1)-gcc AR=$(MINGW$1)-ar CFLAGS=-O2 LDFLAGS= LIBRARY_FLAGS=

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

# dotblit-ddraw, its example and its test.
DDRAW_LIB := $B/libdotblit-ddraw.a
DDRAW_PROGRAMS := $B/examples/ddraw.exe $B/tests/ports/ddraw.exe
windows-programs: $(DDRAW_PROGRAMS)

$(DDRAW_LIB): $B/obj/ports/ddraw/ddraw.o
$B/obj/ports/ddraw/%.o: FLAGS = -Iports
$B/obj/tests/ports/windows/%.o: FLAGS = -Iports
$B/examples/ddraw.exe: $B/obj/ports/ddraw/example.o
$B/tests/ports/ddraw.exe: $(call objects,$(wildcard tests/ports/windows/ddraw*.c))
$(DDRAW_PROGRAMS): $(SCENE_OBJECTS) $(DDRAW_LIB) $(CORE_LIB)
$(DDRAW_PROGRAMS): EXE_LIBS = -lddraw -ldxguid
