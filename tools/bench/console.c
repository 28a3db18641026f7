/* The console, beside the classic loop over the same cells; and what the SDL2 port adds. */
#include "classic.h"
#include "workloads.h"

#include <SDL.h>
#include <dotblit/sdl2.h>

enum { COLUMNS = 80, ROWS = 30 };

/* One console for each page. The classic loop gets its glyphs looked up beforehand. */
typedef struct screens {
    dot_console *consoles[BENCH_PAGES];
    dot_text texts[BENCH_PAGES], lines[BENCH_PAGES];
    struct classic_cell {
        dot_glyph glyph; /* of no width in the right half of a hanzi */
        uint8_t attribute;
    } cells[BENCH_PAGES][ROWS][COLUMNS];
    uint32_t stored[16];
    int turn;
} screens;

/* The colours change after every `stretch` characters. */
static void fill_screen(screens *all, int page, size_t stretch) {
    dot_console *console = dot_console_new(&dot_font_song16, COLUMNS, ROWS, NULL);
    bench_require(console, "out of memory");
    all->consoles[page] = console;
    dot_text rest = all->texts[page];
    uint32_t code;
    for (size_t i = 0; dot_text_next(&rest, &code); i++) {
        char bytes[DOT_UTF8_MAX];
        console->attribute = (uint8_t)(0x1E + i / stretch * 37);
        dot_console_write(console,
                          dot_text_of(bytes, dot_code_to_utf8(code, bytes), rest.encoding));
    }
    for (int32_t y = 0; y < ROWS; y++)
        for (int32_t x = 0; x < COLUMNS; x++) {
            const dot_character held = dot_console_at(console, x, y);
            struct classic_cell *cell = &all->cells[page][y][x];
            cell->attribute = held.attribute;
            if (held.width)
                dot_font_glyph(held.width == 2 ? &dot_font_song16 : &dot_font_ascii16, held.code,
                               &cell->glyph);
        }
}

static screens *new_screens(scene_prose *prose, size_t stretch, const dot_format *format) {
    screens *all = bench_allocate(1, sizeof *all);
    for (int page = 0; page < BENCH_PAGES; page++) {
        all->texts[page] = prose(prose == bench_chinese ? COLUMNS / 2 : COLUMNS, ROWS, page);
        all->lines[page] = bench_english(COLUMNS, 1, page);
        fill_screen(all, page, stretch);
    }
    for (int i = 0; i < 16; i++) {
        dot_surface pixel;
        dot_surface_init(&pixel, &all->stored[i], 1, 1, 4, format);
        dot_surface_clear(&pixel, format == DOT_INDEX8 ? DOT_INDEX(i) : dot_vga_colors[i]);
    }
    return all;
}

static void free_screens(screens *all) {
    for (int page = 0; page < BENCH_PAGES; page++)
        dot_console_free(all->consoles[page]);
    free(all);
}

static inline __attribute__((always_inline)) void
classic_screen(const screens *all, const dot_surface *surface, int page, int size) {
    for (int32_t y = 0; y < ROWS; y++)
        for (int32_t x = 0; x < COLUMNS; x++) {
            const struct classic_cell *cell = &all->cells[page][y][x];
            const classic_pen pen = {surface->pixels, surface->pitch,
                                     all->stored[cell->attribute & 15],
                                     all->stored[cell->attribute >> 4]};
            classic_glyph(pen, &cell->glyph, (dot_point){x * 8, y * 16},
                          (dot_rect){0, 0, cell->glyph.width, cell->glyph.height}, true, size);
        }
}

static void redraw_classic(void *context, const dot_surface *surface, int page) {
    if (surface->format == DOT_INDEX8)
        classic_screen(context, surface, page, 1);
    else if (surface->format == DOT_RGB565)
        classic_screen(context, surface, page, 2);
    else
        classic_screen(context, surface, page, 4);
}

static void redraw(void *context, const dot_surface *surface, int page) {
    dot_console *console = ((screens *)context)->consoles[page];
    dot_console_invalidate(console);
    dot_console_draw(surface, console);
}

static void redraw_row(const char *name, scene_prose *prose, size_t stretch) {
    const dot_format *const formats[] = {DOT_INDEX8, DOT_RGB565, DOT_XRGB8888, NULL};
    for (size_t i = 0; formats[i] && bench_wants(name); i++) {
        screens *all = new_screens(prose, stretch, formats[i]);
        bench_run(&(bench_row){.name = name,
                               .format = formats[i],
                               .unit = "cell",
                               .units = COLUMNS * ROWS,
                               .target = 3,
                               .entries = {{"dotblit", BENCH_OURS, redraw, all, false, 0},
                                           {"classic", BENCH_PEER, redraw_classic, all, true, 0}}});
        free_screens(all);
    }
}

#define CHANGES 100

static void change_cells(void *context, const dot_surface *surface, int page) {
    screens *all = context;
    dot_console *console = all->consoles[page];
    const char digit = (char)('0' + all->turn++ % 7);
    for (int32_t i = 0; i < CHANGES; i++) {
        dot_console_move(console, i * 7 % COLUMNS, i % ROWS);
        dot_console_write(console, dot_text_of(&digit, 1, &dot_encoding_utf8));
        dot_console_draw(surface, console);
    }
}

static void rewrite(void *context, const dot_surface *surface, int page) {
    screens *all = context;
    dot_console_clear(all->consoles[page]);
    dot_console_write(all->consoles[page], all->texts[page]);
    dot_console_draw(surface, all->consoles[page]);
}

static void scroll(void *context, const dot_surface *surface, int page) {
    screens *all = context;
    dot_console_write(all->consoles[0], dot_utf8("\n"));
    dot_console_write(all->consoles[0], all->lines[page]);
    dot_console_draw(surface, all->consoles[0]);
}

static void update_row(const char *name, scene_prose *prose, bench_entry entry, double frames) {
    if (!bench_wants(name))
        return;
    entry.context = new_screens(prose, SIZE_MAX, DOT_RGB565);
    bench_run(&(bench_row){
        .name = name, .format = DOT_RGB565, .unit = "frame", .units = frames, .entries = {entry}});
    free_screens(entry.context);
}

typedef struct locked_scene {
    scene drawn;
    SDL_Surface *surface;
} locked_scene;

/* With a lock for each string, which is the worst way to use it. */
static void draw_through_sdl2(void *context, const dot_surface *surface, int page) {
    locked_scene *locked = context;
    locked->surface->pixels = surface->pixels;
    locked->surface->pitch = (int)surface->pitch;
    dot_sdl2 port = dot_sdl2_surface(locked->surface);
    for (size_t i = 0; i < locked->drawn.count; i++) {
        const scene_string *string = &locked->drawn.pages[page][i];
        dot_surface pixels;
        dot_lock(&port.target, &pixels);
        const dot_result result =
            dot_draw(&pixels, &locked->drawn.style, string->x, string->y, string->text);
        dot_unlock(&port.target, &pixels, result.changed);
    }
}

static void port_row(const char *name, scene drawn) {
    if (!bench_wants(name))
        return;
    locked_scene locked = {
        drawn, SDL_CreateRGBSurfaceWithFormatFrom(NULL, 640, 480, 16, 0, SDL_PIXELFORMAT_RGB565)};
    bench_require(locked.surface, SDL_GetError());
    bench_run(
        &(bench_row){.name = name,
                     .format = DOT_RGB565,
                     .units = scene_glyphs(&drawn),
                     .entries = {{"SDL2 port", BENCH_OURS, draw_through_sdl2, &locked, false, 0},
                                 {"bare", BENCH_BASELINE, scene_draw, &drawn, true, 0}}});
    SDL_FreeSurface(locked.surface);
}

void bench_console(void) {
    redraw_row("dot_console ascii", bench_english, SIZE_MAX);
    redraw_row("dot_console hanzi", bench_chinese, SIZE_MAX);
    redraw_row("dot_console colourful", bench_english, 5);
    update_row("dot_console one cell", bench_english,
               (bench_entry){.name = "dotblit", .run = change_cells}, CHANGES);
    update_row("dot_console same text", bench_chinese,
               (bench_entry){.name = "dotblit", .run = rewrite}, 1);
    update_row("dot_console scroll", bench_english, (bench_entry){.name = "dotblit", .run = scroll},
               1);
    port_row("sdl2 port, a page", workload_page16());
    port_row("sdl2 port, labels", scene_of_labels(&dot_font_song16, bench_chinese, 12, 200));
}
