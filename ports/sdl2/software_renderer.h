/* Text on SDL's software renderer, which samples and blends wrongly: the pixels under the text are
 * read, drawn on by the CPU's kernels, and copied back. */
#ifndef DOTI_PORTS_SDL2_SOFTWARE_RENDERER_H
#define DOTI_PORTS_SDL2_SOFTWARE_RENDERER_H

#include <SDL.h>
#include <dotblit/dotblit.h>

dot_result doti_sdl2_draw_in_software(SDL_Renderer *renderer, dot_rect clip, const dot_block *block,
                                      dot_rotation rotation);

#endif
