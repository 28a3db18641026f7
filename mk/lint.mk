# `make lint` checks all C code, and `make format` lays it out. Under -j it works in parallel, and
# a second run checks only what has changed.
CLANG_FORMAT ?= clang-format
C_FILES = $(shell find $(wildcard include src ports tools tests docs) -name '*.[ch]' \
	! -path '*/generated/*' | sort)
LINT_SOURCES = $(call sources,src ports tools tests docs)

# Each file is checked by the compiler of its own platform.
LINT_WINDOWS = $(call matching,ddraw d3d9,$(LINT_SOURCES))
LINT_DOS = $(call matching,/dos/,$(LINT_SOURCES))
LINT_HOST = $(filter-out $(LINT_WINDOWS) $(LINT_DOS),$(LINT_SOURCES))
matching = $(foreach file,$2,$(if $(strip $(foreach part,$1,$(findstring $(part),$(file)))),$(file)))

# $(call lint_with,GCC,FLAGS,SOURCES)
lint_with = $(MAKE) -sk B=$B/$@ CC='tools/lint-file $1' CFLAGS='$2' LINTED='$(strip $3)' linted

.PHONY: format lint lint-format lint-host lint-windows lint-dos linted
format:
	$(CLANG_FORMAT) -i $(C_FILES)

lint: lint-format lint-host lint-windows lint-dos

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

lint-host:
	+@$(call lint_with,gcc,-O2,$(LINT_HOST))

lint-windows:
	+@$(call lint_with,$(MINGW64)-gcc,-O2,$(LINT_WINDOWS))

lint-dos:
	+@$(call lint_with,$(DOS_TOOLS)gcc,$(DOS_CFLAGS),$(LINT_DOS))

linted: $(call objects,$(LINTED))
$(call objects,$(LINTED)): .clang-tidy tools/lint-file
$B/obj/docs/examples/%.o: FLAGS = $(HOSTED_FLAGS) $(call cflags_of,sdl2 check)
