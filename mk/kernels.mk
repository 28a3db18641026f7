# The random drawings as a plain program, for other processors and other settings of the core.
TRIAL_SOURCES := tests/kernels/main.c $(addprefix tests/support/,trial.c trial_font.c reference.c fence.c)

$B/trials: $(call objects,$(TRIAL_SOURCES)) $(CORE_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@
