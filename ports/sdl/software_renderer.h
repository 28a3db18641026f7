/* Text on SDL's software renderer, which samples and blends wrongly: the output's pixels under the
 * text are read, drawn on by the CPU's kernels, and copied back. Each version's renderer.c defines
 * the five functions below. */
#ifndef DOTI_PORTS_SDL_SOFTWARE_RENDERER_H
#define DOTI_PORTS_SDL_SOFTWARE_RENDERER_H

/* Output pixels to one of the renderer's units, with any logical size counted in. */
static SDL_FPoint scale_of(SDL_Renderer *renderer);

/* Sets the output pixel at which the viewport starts. False, with no change, where sdl2-compat
 * hides it: reading the whole output then gives the pixels from that corner on. */
static bool find_viewport(SDL_Renderer *renderer, SDL_Point *corner);

static dot_size size_of_texture(SDL_Texture *texture);

/* Reads ARGB8888 pixels of the output. */
static bool read_pixels(SDL_Renderer *renderer, const SDL_Rect *rect, uint32_t *pixels, int pitch);

static bool copy_texture(SDL_Renderer *renderer, SDL_Texture *texture, SDL_Rect part,
                         const SDL_FRect *place);

/* A copy of some of the output. */
typedef struct patch {
    SDL_FPoint scale;
    dot_rect rect; /* in output pixels, from the viewport's corner */
    uint32_t *pixels;
} patch;

static size_t area_of(dot_rect rect) {
    return (size_t)rect.w * (size_t)rect.h;
}

/* The first output pixel whose centre is at or past `units`, as on a GPU. */
static int32_t edge_at(int32_t units, float scale) {
    return (int32_t)SDL_ceil(units * (double)scale - 0.5);
}

static dot_rect rect_between(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    return (dot_rect){left, top, right - left, bottom - top};
}

static dot_size size_of_output(SDL_Renderer *renderer) {
    SDL_Texture *target = SDL_GetRenderTarget(renderer);
    int width = 0, height = 0;
    if (target)
        return size_of_texture(target);
    SDL_GetRenderOutputSize(renderer, &width, &height);
    return (dot_size){width, height};
}

/* The output pixels to read for an area. A scaled viewport may end anywhere within its last units,
 * and SDL refuses to read wholly outside it, so the rectangle starts before those. */
static dot_rect pixels_under(dot_rect area, SDL_Rect viewport, SDL_FPoint scale) {
    const int32_t left = SDL_min(edge_at(area.x, scale.x), edge_at(viewport.w - 1, scale.x) - 1);
    const int32_t top = SDL_min(edge_at(area.y, scale.y), edge_at(viewport.h - 1, scale.y) - 1);
    return rect_between(SDL_max(left, 0), SDL_max(top, 0), edge_at(area.x + area.w, scale.x),
                        edge_at(area.y + area.h, scale.y));
}

/* The patch has no pixels if the area is off the output. */
static dot_status read_patch(patch *under, SDL_Renderer *renderer, dot_rect area) {
    SDL_Rect viewport;
    SDL_GetRenderViewport(renderer, &viewport);
    SDL_Point corner = {0, 0};
    const bool found = find_viewport(renderer, &corner);
    const dot_size size = size_of_output(renderer);
    const dot_rect output = {-corner.x, -corner.y, size.w, size.h};
    const dot_rect rect =
        found ? dot_rect_intersect(pixels_under(area, viewport, under->scale), output) : output;
    if (dot_rect_is_empty(rect))
        return DOT_OK;
    under->rect = rect;
    under->pixels = SDL_calloc(area_of(rect), 4);
    if (!under->pixels)
        return DOT_NO_MEMORY;
    const SDL_Rect placed = {rect.x + corner.x, rect.y + corner.y, rect.w, rect.h};
    return read_pixels(renderer, &placed, under->pixels, rect.w * 4) ? DOT_OK : DOT_DEVICE_FAILED;
}

/* Makes `*texture` hold a rectangle. It is kept, since SDL3 is slow to make one. Its width is odd:
 * SDL copies aligned rows past the cache, and the next text would wait to read them back. */
static bool fit_texture(SDL_Texture **texture, SDL_Renderer *renderer, dot_rect rect) {
    const dot_size size = *texture ? size_of_texture(*texture) : (dot_size){0, 0};
    if (rect.w <= size.w && rect.h <= size.h)
        return true;
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                 SDL_max(rect.w, size.w) | 1, SDL_max(rect.h, size.h));
    return *texture && SUCCEEDS(SDL_SetTextureBlendMode(*texture, SDL_BLENDMODE_NONE));
}

static dot_status write_patch(const patch *drawn, SDL_Renderer *renderer, SDL_Texture **texture) {
    const dot_rect rect = drawn->rect;
    const SDL_Rect part = {0, 0, rect.w, rect.h};
    /* SDL scales these and truncates them, which gives the very pixels that were read. */
    const SDL_FRect place = {
        ((float)rect.x + 0.25F) / drawn->scale.x, ((float)rect.y + 0.25F) / drawn->scale.y,
        ((float)rect.w + 0.25F) / drawn->scale.x, ((float)rect.h + 0.25F) / drawn->scale.y};
    const bool written = fit_texture(texture, renderer, rect) &&
                         SUCCEEDS(SDL_UpdateTexture(*texture, &part, drawn->pixels, rect.w * 4)) &&
                         copy_texture(renderer, *texture, part, &place);
    return written ? DOT_OK : DOT_DEVICE_FAILED;
}

/* A block, and the part of it that shows. */
typedef struct drawing {
    const dot_block *block;
    dot_rotation rotation;
    dot_rect area;
} drawing;

static dot_result draw_on_pixels(const drawing *text, uint32_t *pixels, dot_rect rect) {
    dot_surface surface;
    dot_surface_init(&surface, pixels, rect.w, rect.h, rect.w * 4, DOT_ARGB8888);
    dot_surface_set_origin(&surface, (dot_point){rect.x, rect.y});
    dot_surface_set_clip(&surface, text->area);
    return dot_draw_rotated(&surface, text->block, text->rotation);
}

/* For each of `count` units along an axis, and the end of the last: its first pixel in a patch that
 * starts at `start` and is `size` long. */
static void list_edges(int32_t *edges, int32_t first, int32_t count, float scale, int32_t start,
                       int32_t size) {
    for (int32_t i = 0; i <= count; i++) {
        const int32_t edge = edge_at(first + i, scale) - start;
        edges[i] = SDL_clamp(edge, 0, size);
    }
}

/* One pixel from each unit of an area. */
typedef struct sampling {
    dot_size size;
    int32_t *columns, *rows; /* from list_edges */
    dot_point phase;         /* which of a unit's pixels */
    uint32_t *samples;
} sampling;

static void copy_samples(const sampling *grid, const patch *under, bool back) {
    const int32_t *columns = grid->columns, width = grid->size.w, phase = grid->phase.x;
    for (int32_t y = 0; y < grid->size.h; y++) {
        if (grid->rows[y] + grid->phase.y >= grid->rows[y + 1])
            continue;
        uint32_t *row = under->pixels + (ptrdiff_t)(grid->rows[y] + grid->phase.y) * under->rect.w;
        uint32_t *samples = grid->samples + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            const int32_t column = columns[x] + phase;
            if (column >= columns[x + 1])
                continue;
            if (back)
                row[column] = samples[x];
            else
                samples[x] = row[column];
        }
    }
}

/* A unit covers several pixels, which may differ, and each must be blended by itself. So the text
 * is drawn on every unit's first pixel, then on every unit's second, and so on. */
static dot_result draw_scaled(const drawing *text, const patch *under) {
    const dot_rect area = text->area;
    const size_t edges = (size_t)area.w + (size_t)area.h + 2;
    int32_t *memory = SDL_calloc(edges + area_of(area), 4);
    if (!memory)
        return (dot_result){.status = DOT_NO_MEMORY};
    sampling grid = {
        {area.w, area.h}, memory, memory + area.w + 1, {0, 0}, (uint32_t *)memory + edges};
    list_edges(grid.columns, area.x, area.w, under->scale.x, under->rect.x, under->rect.w);
    list_edges(grid.rows, area.y, area.h, under->scale.y, under->rect.y, under->rect.h);
    dot_result result = {.status = DOT_OK};
    for (grid.phase.y = 0; (float)grid.phase.y < under->scale.y; grid.phase.y++)
        for (grid.phase.x = 0; (float)grid.phase.x < under->scale.x; grid.phase.x++) {
            copy_samples(&grid, under, false);
            result = draw_on_pixels(text, grid.samples, area);
            copy_samples(&grid, under, true);
        }
    SDL_free(memory);
    return result;
}

/* `*texture` starts as NULL, and is the caller's to keep and at last to destroy. */
static dot_result draw_in_software(SDL_Renderer *renderer, SDL_Texture **texture, dot_rect clip,
                                   const dot_block *block, dot_rotation rotation) {
    drawing text = {block, rotation, dot_rect_intersect(dot_rotated_bounds(block, rotation), clip)};
    patch under = {.scale = scale_of(renderer)};
    dot_result result = {
        .status = dot_rect_is_empty(text.area) ? DOT_OK : read_patch(&under, renderer, text.area)};
    if (!result.status && !under.pixels) {
        /* Nothing shows, but the result still tells of the text. */
        text.area = (dot_rect){0, 0, 0, 0};
        return draw_on_pixels(&text, &(uint32_t){0}, (dot_rect){0, 0, 1, 1});
    }
    if (!result.status)
        result = under.scale.x == 1.0F && under.scale.y == 1.0F
                     ? draw_on_pixels(&text, under.pixels, under.rect)
                     : draw_scaled(&text, &under);
    const dot_status written =
        dot_rect_is_empty(result.changed) ? DOT_OK : write_patch(&under, renderer, texture);
    if (written)
        result.status = written;
    SDL_free(under.pixels);
    return result;
}

#endif
