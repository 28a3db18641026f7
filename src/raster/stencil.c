#include "raster/stencil.h"

#include "raster/clip.h"
#include "raster/kernels/stencil.h"

#if DOTI_BULK_PATHS

/* For turned stencils, `view`, `clip` and `part` have x and y exchanged. */
typedef struct stencil_job {
    const dot_surface *surface;
    const doti_stencils *stencils;
    doti_stencil_kernel *kernel;
    doti_view view;
    doti_bounds clip;
    doti_bounds part; /* the target pixels that are left to paint */
    doti_stencil_blit blit;
    uint8_t row_inks[DOTI_SQUARE * 4];
} stencil_job;

static void aim_stencils(stencil_job *job, doti_stencil_blit *blit, int32_t x, int32_t y) {
    const dot_surface *surface = job->surface;
    blit->target = doti_row_at(surface, y - surface->origin.y) +
                   (size_t)(x - surface->origin.x) * (blit->layout->bits / 8U);
}

/* Gives the kernel's row `to` the colour of the stencil's row `from`. */
DOTI_INLINE void set_row_ink(stencil_job *job, size_t to, size_t from) {
    const size_t size = job->blit.layout->bits / 8U;
    const uint32_t ink = job->surface->format->pack(job->stencils->row_colors[from]);
    doti_store_pixel(job->row_inks + to * size, ink, size);
}

/* For each of a turned column's target pixels across, the row that it shows and whether it does. */
typedef struct row_choice {
    uint8_t rows[DOTI_SQUARE];
    doti_square shows;
    bool reverses; /* they are all the rows, from the last */
} row_choice;

static row_choice choose_rows(stencil_job *job, int32_t left, int32_t first) {
    const doti_stencils *stencils = job->stencils;
    const int32_t last = -1 - stencils->origin.y; /* where the first row lies */
    row_choice choice = {.reverses = job->view.y.scale == DOT_ONE &&
                                     left == doti_edge(&job->view.y, last - (DOTI_SQUARE - 1))};
    int32_t source = doti_layout_pixel(&job->view.y, first);
    for (int32_t x = first; x < doti_min(left + DOTI_SQUARE, job->part.bottom); x++) {
        while (doti_edge(&job->view.y, source + 1) <= x)
            source++;
        choice.rows[x - left] = (uint8_t)(last - source);
        choice.shows.rows[x - left] = UINT16_MAX;
        if (stencils->row_colors)
            set_row_ink(job, (size_t)(x - left), (size_t)(last - source));
    }
    return choice;
}

static void arrange_rows(doti_square *restrict to, const doti_square *restrict from, size_t count,
                         const row_choice *restrict choice) {
    for (size_t i = 0; choice->reverses && i < count; i++) {
        DOTI_UNROLL(2)
        for (size_t y = 0; y < DOTI_SQUARE; y += DOTI_LANES)
            doti_lanes_store(to[i].rows + y, doti_lanes_reversed(doti_lanes_load(
                                                 from[i].rows + DOTI_SQUARE - DOTI_LANES - y)) &
                                                 doti_lanes_load(choice->shows.rows + y));
    }
    for (size_t y = 0; !choice->reverses && y < DOTI_SQUARE; y++)
        for (size_t i = 0; i < count; i++)
            to[i].rows[y] = from[i].rows[choice->rows[y]] & choice->shows.rows[y];
}

/* Paints DOTI_SQUARE target pixels across at a time, from where the last row would lie. */
DOTI_NOINLINE void paint_turned_columns(stencil_job *job, int32_t top) {
    doti_square squares[DOTI_MOST_STENCILS][DOTI_STENCIL_SQUARES];
    doti_stencil_blit blit = job->blit;
    const int64_t start = doti_edge(&job->view.y, -job->stencils->origin.y - DOTI_SQUARE);
    for (int32_t x = job->part.top; x < job->part.bottom;) {
        const int32_t left = doti_clamp(x - start < DOTI_SQUARE ? start : x, job->clip.top,
                                        job->clip.bottom - DOTI_SQUARE);
        const row_choice choice = choose_rows(job, left, x);
        for (size_t i = 0; i < blit.count; i++) {
            arrange_rows(squares[i], job->blit.squares[i], blit.columns, &choice);
            blit.squares[i] = squares[i];
        }
        aim_stencils(job, &blit, left, top);
        job->kernel(&blit);
        x = left + DOTI_SQUARE;
    }
}

static void paint_stencil_columns(stencil_job *job, int32_t left, size_t columns) {
    job->blit.columns = columns;
    if (job->blit.turned) {
        paint_turned_columns(job, left);
        return;
    }
    aim_stencils(job, &job->blit, left, job->part.top);
    job->kernel(&job->blit);
}

/* At scale 1 the squares are the columns, for as long as they are within the clip. */
static void paint_whole_squares(stencil_job *job) {
    static const uint16_t in_order[DOTI_SQUARE] = {0x8000, 0x4000, 0x2000, 0x1000, 0x800, 0x400,
                                                   0x200,  0x100,  0x80,   0x40,   0x20,  0x10,
                                                   0x8,    0x4,    0x2,    0x1};
    const int64_t left = (int64_t)job->view.x.anchor + job->stencils->origin.x;
    if (job->view.x.scale != DOT_ONE || left < job->clip.left)
        return;
    const size_t wanted = doti_squares_across((int32_t)left, job->part.right);
    const size_t room = (size_t)(job->clip.right - left) / DOTI_SQUARE;
    const size_t columns = wanted < room ? wanted : room;
    for (size_t i = 0; i < job->blit.count; i++)
        job->blit.squares[i] = job->stencils->squares[i];
    job->blit.selectors = in_order;
    job->blit.selector_step = 0;
    paint_stencil_columns(job, (int32_t)left, columns);
    job->part.left = (int32_t)left + (int32_t)columns * DOTI_SQUARE;
}

/* Columns with squares of their own, each cut from where its first pixel lies in the stencils. */
typedef struct stretched_columns {
    doti_square squares[DOTI_MOST_STENCILS][DOTI_STENCIL_SQUARES];
    uint16_t selectors[DOTI_STENCIL_SQUARES * DOTI_SQUARE];
    int64_t phases[DOTI_STENCIL_SQUARES]; /* where a whole column's first source pixel ends, or 0 */
} stretched_columns;

/* Sets the selectors from `first` up to `end`. Pixel `first` shows the square's first, which ends
 * at `phase`, in 16.16. */
static void select_pixels(uint16_t *selectors, int32_t first, int32_t end, int64_t phase,
                          dot_fixed scale) {
    uint16_t selector = 0x8000;
    for (int32_t i = 0; i < DOTI_SQUARE; i++) {
        const bool steps = phase >> 16 <= i;
        selector = steps ? selector >> 1 : selector;
        phase += steps ? scale : 0;
        selectors[i] = i >= first && i < end ? selector : 0;
    }
}

/* Makes the column that starts at target pixel `left`, and takes its pixels off the job's. */
DOTI_INLINE void stretch_column(stencil_job *job, stretched_columns *made, size_t column,
                                int32_t left) {
    const doti_axis *axis = &job->view.x;
    const doti_stencils *stencils = job->stencils;
    const int32_t first = job->part.left - left,
                  end = doti_min(job->part.right - left, DOTI_SQUARE);
    const int32_t source = doti_layout_pixel(axis, job->part.left);
    const int64_t phase =
        ((int64_t)source + 1) * axis->scale + axis->bias - ((int64_t)left - axis->anchor) * DOT_ONE;
    /* Common scales repeat every column, or every third. */
    const size_t period = column >= 3 ? 3 : 1;
    uint16_t *selectors = made->selectors + column * DOTI_SQUARE;
    made->phases[column] = end - first == DOTI_SQUARE ? phase : 0;
    if (column > 0 && made->phases[column] && made->phases[column - period] == phase)
        doti_memcpy(selectors, selectors - period * DOTI_SQUARE, DOTI_SQUARE * sizeof *selectors);
    else
        select_pixels(selectors, first, end, phase, axis->scale);
    job->part.left = left + end;

    const size_t bit = (size_t)(source - stencils->origin.x), index = bit / DOTI_SQUARE;
    const size_t next =
        index + (index + 1 < doti_squares_across(stencils->origin.x, stencils->area.right));
    for (size_t i = 0; i < stencils->count; i++) {
        const doti_square *from = stencils->squares[i];
        DOTI_UNROLL(2)
        for (size_t y = 0; y < DOTI_SQUARE; y += DOTI_LANES)
            doti_lanes_store(made->squares[i][column].rows + y,
                             doti_lanes_window(doti_lanes_load(from[index].rows + y),
                                               doti_lanes_load(from[next].rows + y),
                                               bit % DOTI_SQUARE));
    }
}

/* Columns keep in step with the clip's left edge, which is mostly aligned in memory. One that would
 * pass its right edge is moved back. */
DOTI_NOINLINE void paint_stretched(stencil_job *job) {
    const doti_bounds *clip = &job->clip;
    stretched_columns made;
    for (size_t i = 0; i < job->blit.count; i++)
        job->blit.squares[i] = made.squares[i];
    job->blit.selectors = made.selectors;
    job->blit.selector_step = DOTI_SQUARE;
    while (job->part.left < job->part.right) {
        const int32_t start = doti_min(job->part.left - (job->part.left - clip->left) % DOTI_SQUARE,
                                       clip->right - DOTI_SQUARE);
        size_t count = 0;
        for (int32_t left = start;
             count < DOTI_STENCIL_SQUARES && job->part.left < job->part.right &&
             left <= clip->right - DOTI_SQUARE;
             left += DOTI_SQUARE)
            stretch_column(job, &made, count++, left);
        paint_stencil_columns(job, start, count);
    }
}

static void set_stencil_rows(stencil_job *job) {
    const doti_stencils *stencils = job->stencils;
    doti_stencil_blit *blit = &job->blit;
    blit->first_row = (size_t)(stencils->area.top - stencils->origin.y);
    blit->end_row = (size_t)(stencils->area.bottom - stencils->origin.y);
    for (size_t y = blit->first_row; y <= blit->end_row; y++) {
        const int64_t edge = doti_edge(&job->view.y, stencils->origin.y + (int32_t)y);
        blit->edges[y] = doti_clamp(edge, job->part.top, job->part.bottom) - job->part.top;
    }
    for (size_t y = blit->first_row; stencils->row_colors && y < blit->end_row; y++)
        set_row_ink(job, y, y);
}

static doti_bounds exchanged(doti_bounds bounds) {
    return (doti_bounds){bounds.top, bounds.left, bounds.bottom, bounds.right};
}

bool doti_raster_stencils(doti_raster *raster, const doti_stencils *stencils) {
    const dot_surface *surface = raster->paint.surface;
    const uint8_t alpha = (uint8_t)doti_alpha(stencils->colors[0]);
    const bool turned = stencils->turned;
    const doti_bounds area = stencils->area;
    /* The area counts as changed however it is painted, so that all kernel sets report the same. */
    doti_bounds part =
        turned ? (doti_bounds){-area.bottom, area.left, -area.top, area.right} : area;
    raster->paint.opaque = alpha == 255;
    if (!doti_find_visible(raster, &part) || !doti_admit(raster, &part, 1))
        return true;
    stencil_job job;
    const doti_effect_kernels kernels = doti_effect_kernels_of(surface);
    job.kernel = alpha == 255 ? kernels.stamp_stencils : kernels.blend_stencil;
    job.view = turned ? (doti_view){raster->view.y, raster->view.x} : raster->view;
    job.clip = turned ? exchanged(raster->clip) : raster->clip;
    job.part = turned ? exchanged(part) : part;
    if (!job.kernel || job.view.x.scale < DOT_ONE || job.clip.right - job.clip.left < DOTI_SQUARE ||
        (turned && job.clip.bottom - job.clip.top < DOTI_SQUARE))
        return false;
    job.surface = surface;
    job.stencils = stencils;
    job.blit.pitch = surface->pitch;
    job.blit.layout = &surface->format->layout;
    job.blit.alpha = alpha;
    job.blit.turned = turned;
    job.blit.count = stencils->count;
    job.blit.row_inks = stencils->row_colors ? job.row_inks : NULL;
    for (size_t i = 0; i < stencils->count; i++)
        job.blit.inks[i] = surface->format->pack(stencils->colors[i] | DOT_BLACK);
    if (turned)
        doti_memset(job.row_inks, 0, sizeof job.row_inks);
    else
        set_stencil_rows(&job);
    paint_whole_squares(&job);
    if (job.part.left < job.part.right)
        paint_stretched(&job);
    return true;
}

#endif
