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
