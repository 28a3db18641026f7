# `make` builds the libraries and the command into build/, and installs nothing.
# Each part of the project adds its own targets in mk/.

B ?= build
CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config
VERSION := $(shell sed -n 's/.*DOT_VERSION "\(.*\)"/\1/p' include/dotblit/dotblit.h)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
BASE_FLAGS := -std=c99 $(WARNINGS) -Iinclude
HOSTED_FLAGS := -D_XOPEN_SOURCE=700

sources = $(sort $(shell find $1 -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$B/obj/%.o,$1)
# Libraries' headers count as system headers, so that their warnings are not ours.
cflags_of = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $1))
libs_of = $(shell $(PKG_CONFIG) --libs $1)

.PHONY: all clean
.DELETE_ON_ERROR:
.SECONDARY:
all:

# FLAGS is what a folder needs beyond BASE_FLAGS: `$B/obj/FOLDER/%.o: FLAGS = ...`
$B/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$B/%.a:
	rm -f $@ && $(AR) rcs $@ $^

clean:
	rm -rf $B

# A rule's prerequisites are read at once, so those who define variables come before their users.
FIRST := mk/core.mk mk/io.mk mk/sdl2.mk mk/gl.mk mk/command.mk
LAST := mk/package.mk mk/lint.mk
include $(FIRST) $(filter-out $(FIRST) $(LAST),$(sort $(wildcard mk/*.mk))) $(LAST)
-include $(shell find $B/obj -name '*.d' 2>/dev/null)
