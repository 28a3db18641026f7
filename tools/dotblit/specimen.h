/* A sheet of a font's glyphs, in rows that are labelled with their first code. */
#ifndef COMMAND_SPECIMEN_H
#define COMMAND_SPECIMEN_H

#include <dotblit/dotblit.h>

/* Saves a sheet of these characters, or of all that the font has if chars.bytes is NULL. It
 * reports its own failures. */
bool save_specimen(const dot_font *font, dot_text chars, const char *path);

#endif
