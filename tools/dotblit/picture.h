/* Where a finished picture goes: to a file, or to the terminal. */
#ifndef COMMAND_PICTURE_H
#define COMMAND_PICTURE_H

#include "values.h"

#define MAX_PREVIEW_PIXELS 2097152

/* const char *: a name that ends in .png or .raw; or - or a device, for a PNG. */
value_parser parse_picture_path;

/* These report their own failures. `paper` is the colour that counts as blank. */
bool save_picture(const dot_surface *surface, const char *path);
bool preview_picture(const dot_surface *surface, dot_color paper);

#endif
