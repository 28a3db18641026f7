/* A font library: fonts are registered by name, and loaded on first use. Any thread may make any
 * call but dot_library_free, and a load holds up only those who ask for the same font.
 *
 *     dot_library *fonts = dot_library_new(&dot_font_ascii16, &error);
 *     dot_library_add(fonts, "title", "fonts/title.fnt", NULL, &error);
 *     style.font = dot_library_get(fonts, "title", NULL);  */
#ifndef DOTBLIT_IO_LIBRARY_H
#define DOTBLIT_IO_LIBRARY_H

#include "load.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dot_library dot_library;

/* Allocates an empty library; NULL if memory runs out. It borrows `last_resort`, the font that
 * dot_library_get gives when no other can be had, which may be NULL. */
dot_library *dot_library_new(const dot_font *last_resort, dot_error *error);

/* Frees the library, and the fonts that it has loaded. NULL is ignored. */
void dot_library_free(dot_library *library);

/* Registers the file at `path` as `name`, in place of any font of that name. The file is not read
 * yet, so a bad one fails only in dot_library_get. `options` may be NULL. They are copied, with
 * their strings and layout; their atlas and files are borrowed. */
bool dot_library_add(dot_library *library, const char *name, const char *path,
                     const dot_load_options *options, dot_error *error);

/* Registers every font of an Ogre script under its own name. False if the file cannot be read, or
 * is no such script. */
bool dot_library_add_script(dot_library *library, const char *path, const dot_load_options *options,
                            dot_error *error);

/* Registers `font` as `name`. The library only borrows it, so it may be a built-in one or a chain.
 * False if an argument is NULL or memory runs out, as for dot_library_add. */
bool dot_library_add_font(dot_library *library, const char *name, const dot_font *font,
                          dot_error *error);

/* Chooses the font that dot_library_get gives for names that fail. False if `name` is not
 * registered. */
bool dot_library_set_default(dot_library *library, const char *name, dot_error *error);

/* The font of that name, loaded now if need be, with error->status DOT_OK. If the name is unknown
 * or its font fails, the error says why, and the answer is the default, or failing that the last
 * resort. A failure is remembered until the name is reloaded, unloaded or added again. */
const dot_font *dot_library_get(dot_library *library, const char *name, dot_error *error);

/* The font if it is loaded, or NULL. It never waits: draw with this while another thread loads. */
const dot_font *dot_library_peek(dot_library *library, const char *name);

/* Reads the font's files again, now. False if the name is not registered or they fail to load; the
 * font then stays as it was. */
bool dot_library_reload(dot_library *library, const char *name, dot_error *error);

/* Frees a name's font, which nothing may be using. It stays registered. */
void dot_library_unload(dot_library *library, const char *name);

/* A font that a reload or a new registration replaces stays valid, since another thread may be
 * drawing with it. This frees all such fonts: call it between frames. */
void dot_library_collect(dot_library *library);

/* For listing the names, in strcmp's order: the one at `index`, from 0, or NULL past the last.
 * Names last as long as the library. */
const char *dot_library_name(dot_library *library, size_t index);

#ifdef __cplusplus
}
#endif

#endif
