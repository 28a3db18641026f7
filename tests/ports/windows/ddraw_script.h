#ifndef TESTS_PORTS_DDRAW_SCRIPT_H
#define TESTS_PORTS_DDRAW_SCRIPT_H

/* Checks the port against answers that Wine never gives. */
void check_scripted_surface(void);

#endif
