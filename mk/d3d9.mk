# dotblit-d3d9, built by `make win32` and `make win64`.
D3D9_LIB := $B/libdotblit-d3d9.a
D3D9_LIBS := -ld3d9 -ldxguid

windows-programs: $B/d3d9-example.exe

$(D3D9_LIB): $(call objects,ports/d3d9/d3d9.c)
$B/obj/ports/d3d9/%.o: FLAGS = -Iports

$B/d3d9-example.exe: $B/obj/ports/d3d9/example.o $(D3D9_LIB) $(CORE_LIB)
$B/d3d9-example.exe: EXE_LIBS = $(D3D9_LIBS)
