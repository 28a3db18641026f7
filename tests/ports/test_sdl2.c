/* The SDL2 port without a display. SDL's own conversions say what the pixels mean. */
#include "support/suite.h"

#include <SDL.h>
#include <dotblit/sdl2.h>

enum { WIDTH = 37, HEIGHT = 20 };

/* Only the top 4 bits of a channel are compared, which every format has. */
#define INK DOT_RGB(255, 255, 0)

static SDL_Surface *new_surface(Uint32 format) {
    return SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 0, format);
}

static dot_rect draw_text(void *color, const dot_surface *surface, bool everything) {
    (void)everything;
    dot_style style = dot_style_default(&dot_font_song16);
    style.color = *(dot_color *)color;
    return dot_draw(surface, &style, 3, 2, dot_utf8("汉A字")).changed;
}

static dot_status draw_into(SDL_Surface *surface) {
    dot_sdl2 port = dot_sdl2_surface(surface);
    dot_color color = dot_sdl2_color(surface, INK);
    return dot_repaint(&port.target, draw_text, &color);
}

static void assert_shows_text(SDL_Surface *surface, dot_rect clip) {
    uint32_t pixels[HEIGHT][WIDTH] = {{0}};
    dot_surface expected;
    dot_surface_init(&expected, pixels, WIDTH, HEIGHT, sizeof *pixels, DOT_XRGB8888);
    dot_surface_set_clip(&expected, clip);
    draw_text(&(dot_color){INK}, &expected, true);

    SDL_Surface *seen = new_surface(SDL_PIXELFORMAT_XRGB8888);
    ck_assert_int_eq(SDL_BlitSurface(surface, NULL, seen, NULL), 0);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            ck_assert_uint_eq(((Uint32 *)seen->pixels)[y * seen->pitch / 4 + x] & 0xF0F0F0,
                              pixels[y][x] & 0xF0F0F0);
    SDL_FreeSurface(seen);
}

static const dot_rect whole = {0, 0, WIDTH, HEIGHT};

static const Uint32 formats[] = {
    SDL_PIXELFORMAT_RGB565,   SDL_PIXELFORMAT_BGR565,   SDL_PIXELFORMAT_RGB555,
    SDL_PIXELFORMAT_ARGB4444, SDL_PIXELFORMAT_RGB24,    SDL_PIXELFORMAT_BGR24,
    SDL_PIXELFORMAT_XRGB8888, SDL_PIXELFORMAT_XBGR8888, SDL_PIXELFORMAT_ARGB8888,
    SDL_PIXELFORMAT_ABGR8888, SDL_PIXELFORMAT_INDEX8,   SDL_PIXELFORMAT_INDEX1MSB};

START_TEST(draws_in_each_format) {
    SDL_Surface *surface = new_surface(formats[_i]);
    SDL_Palette *palette = surface->format->palette;
    if (palette) {
        SDL_SetPaletteColors(palette, &(SDL_Color){0, 0, 0, 255}, 0, 1);
        SDL_SetPaletteColors(palette, &(SDL_Color){255, 255, 0, 255}, palette->ncolors / 2, 1);
        ck_assert_uint_eq(dot_sdl2_color(surface, DOT_TRANSPARENT) >> 24, 0);
    }
    ck_assert_int_eq(draw_into(surface), DOT_OK);
    assert_shows_text(surface, whole);
    SDL_FreeSurface(surface);
}

START_TEST(honours_the_clip_rectangle) {
    const dot_rect clip = _i ? (dot_rect){5, 4, 17, 9} : (dot_rect){0};
    SDL_Surface *surface = new_surface(SDL_PIXELFORMAT_RGB565);
    SDL_SetClipRect(surface, &(SDL_Rect){clip.x, clip.y, clip.w, clip.h});
    ck_assert_int_eq(draw_into(surface), DOT_OK);
    assert_shows_text(surface, clip);
    SDL_FreeSurface(surface);
}

START_TEST(unpacks_an_rle_surface) {
    SDL_Surface *surface = new_surface(SDL_PIXELFORMAT_XRGB8888);
    SDL_SetColorKey(surface, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(surface, 1);
    SDL_Surface *screen = new_surface(SDL_PIXELFORMAT_XRGB8888);
    SDL_BlitSurface(surface, NULL, screen, NULL);
    ck_assert(SDL_MUSTLOCK(surface) && !surface->pixels);
    ck_assert_int_eq(draw_into(surface), DOT_OK);
    SDL_BlitSurface(surface, NULL, screen, NULL);
    assert_shows_text(screen, whole);
    SDL_FreeSurface(surface);
    SDL_FreeSurface(screen);
}

START_TEST(refuses_what_it_cannot_draw_into) {
    static const Uint32 others[] = {SDL_PIXELFORMAT_RGB332, SDL_PIXELFORMAT_INDEX4MSB,
                                    SDL_PIXELFORMAT_ARGB1555, SDL_PIXELFORMAT_ARGB2101010};
    for (size_t i = 0; i < SDL_arraysize(others); i++) {
        SDL_Surface *surface = new_surface(others[i]);
        ck_assert_int_eq(draw_into(surface), DOT_BAD_FORMAT);
        ck_assert_int_eq(surface->locked, 0);
        SDL_FreeSurface(surface);
    }
    dot_surface pixels;
    dot_sdl2 no_surface = dot_sdl2_surface(NULL), no_window = dot_sdl2_window(NULL);
    ck_assert_int_eq(dot_lock(&no_surface.target, &pixels), DOT_BAD_SURFACE);
    ck_assert_int_eq(dot_lock(&no_window.target, &pixels), DOT_NO_DEVICE);
}

static SDL_Rect updated;
static int updates;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses the name
int __wrap_SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int count);
int __wrap_SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int count) {
    updated = *rects;
    updates += count;
    return window ? 0 : -1;
}
// NOLINTEND(bugprone-reserved-identifier)

START_TEST(a_window_shows_what_changed_and_is_lost_at_a_resize) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    ck_assert_int_eq(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0);
    dot_sdl2 port = dot_sdl2_window(window);
    dot_surface pixels;
    for (int32_t width = 0; width < 2; width++) {
        ck_assert_int_eq(dot_lock(&port.target, &pixels), DOT_OK);
        ck_assert_int_eq(dot_unlock(&port.target, &pixels, (dot_rect){3, 4, width, 99}), DOT_OK);
    }
    ck_assert(updates == 1 && SDL_RectEquals(&updated, &(SDL_Rect){3, 4, 1, HEIGHT - 4}));

    SDL_SetWindowSize(window, 50, 50);
    SDL_SetWindowSize(window, WIDTH, HEIGHT);
    ck_assert_int_eq(dot_lock(&port.target, &pixels), DOT_LOST);
    ck_assert_int_eq(dot_repaint(&port.target, draw_text, &(dot_color){INK}), DOT_OK);
    assert_shows_text(port.surface, whole);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, draws_in_each_format, 0, SDL_arraysize(formats));
    tcase_add_loop_test(tests, honours_the_clip_rectangle, 0, 2);
    tcase_add_test(tests, unpacks_an_rle_surface);
    tcase_add_test(tests, refuses_what_it_cannot_draw_into);
    tcase_add_test(tests, a_window_shows_what_changed_and_is_lost_at_a_resize);
    return "sdl2";
}
