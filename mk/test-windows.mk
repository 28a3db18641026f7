# dotblit-io and the command for 64-bit Windows, built by MinGW and run under Wine.
WINDOWS_PACKAGES := $(abspath $B)/windows-packages
WINDOWS_SUITES := $(patsubst %.c,$B/win64/%.exe,$(wildcard tests/io/load/test_*.c tests/windows/suite_*.c))

.PHONY: test-windows windows-tested
test-windows: windows-tested $(COMMAND)
	@tests/windows/wine $B tests/windows/run $B $(WINDOWS_SUITES)

# It adds to the ports' build, whose core is the same.
windows-tested: $(WINDOWS_PACKAGES)/lib/pkgconfig/freetype2.pc win64
	rm -rf $B/win64/installed
	+PKG_CONFIG_LIBDIR=$(<D) $(call mingw,64) PKG_CONFIG=pkg-config \
		CPPFLAGS='-isystem $(WINDOWS_PACKAGES)/include' PREFIX=$(abspath $B)/win64/installed \
		install $(WINDOWS_SUITES)

$(WINDOWS_PACKAGES)/lib/pkgconfig/freetype2.pc: tests/windows/packages
	$< $(WINDOWS_PACKAGES)

# In that sub-make.
ifneq ($(EXE),)
POSIX_SUPPORT := $(addprefix tests/support/,main.c scratch.c command.c fence.c random_block.c)
$B/libwindows-support.a: $(call objects,$(filter-out $(POSIX_SUPPORT),$(call sources,tests/support)) \
	tests/windows/check_main.c tests/windows/scratch.c)

$(patsubst %.c,$B/%.exe,$(wildcard tests/io/load/test_*.c tests/windows/suite_*.c)): $B/%.exe: $B/obj/%.o \
		$B/libwindows-support.a $(IO_LIB) $(CORE_LIB)
	$(call link,$(WRAP_ALLOCATION) $(IO_LIBS))
endif
