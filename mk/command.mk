# The dotblit command.
COMMAND := $B/dotblit
COMMAND_LIB := $B/libcommand.a

.PHONY: command
command: $(COMMAND)

# The viewer shares what it needs of the command through this archive.
$(COMMAND_LIB): $(call objects,$(filter-out %/main.c,$(wildcard tools/dotblit/*.c)))
$B/obj/tools/dotblit/%.o: FLAGS = -Itools/dotblit $(HOSTED_FLAGS)

$(COMMAND): $B/obj/tools/dotblit/main.o $(COMMAND_LIB) $(IO_LIB) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIBS) -o $@
