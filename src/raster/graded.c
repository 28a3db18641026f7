#include "raster/graded.h"

#include "raster/kernels/stencil.h"
#include "raster/raster.h"
#include "raster/ready.h"

#if DOTI_BULK_PATHS

/* How far past its line a glyph may reach, and still go to the kernel. */
#define GRADE_MARGIN 16

bool doti_takes_grades(const dot_surface *surface) {
    return doti_effect_kernels_of(surface).blend_graded;
}

/* The target's first row that has a grade of its own or, if they are turned, its first column. */
static int32_t first_graded(const doti_raster *raster, const doti_grades *grades) {
    return grades->turned ? doti_axis_map(&raster->view.x, -grades->top - grades->count)
                          : doti_axis_map(&raster->view.y, grades->top);
}

/* `index` counts from there. */
static dot_color grade_at(const doti_grades *grades, int32_t index) {
    const int32_t nearest = doti_clamp(index, 0, grades->count - 1);
    return grades->colors[grades->turned ? grades->count - 1 - nearest : nearest];
}

/* Where a glyph must lie for the kernel, in target pixels. */
static doti_bounds graded_room(const doti_raster *raster, const doti_grades *grades) {
    const int64_t first = first_graded(raster, grades);
    doti_bounds room = raster->clip;
    int32_t *start = grades->turned ? &room.left : &room.top;
    int32_t *end = grades->turned ? &room.right : &room.bottom;
    *start = doti_clamp(first - GRADE_MARGIN, *start, *end);
    *end = doti_clamp(first + grades->count + GRADE_MARGIN, *start, *end);
    return room;
}

/* `area` holds the list's glyphs, in target pixels. Apart, as its inks take much stack. */
DOTI_NOINLINE void blend_graded(doti_raster *raster, const doti_glyph_list *list, uint8_t depth,
                                const doti_grades *grades, doti_bounds area) {
    const dot_surface *surface = raster->paint.surface;
    uint32_t words[(DOTI_MOST_GRADES + 2 * GRADE_MARGIN) * DOTI_WINDOW];
    uint8_t *pixels = (uint8_t *)words;
    const size_t size = surface->format->layout.bits / 8U;
    const doti_ink_picture inks = {pixels,
                                   {area.left - surface->origin.x, area.top - surface->origin.y},
                                   grades->turned ? size : 0,
                                   grades->turned ? 0 : DOTI_WINDOW * sizeof *words};
    const int32_t start = (grades->turned ? area.left : area.top) - first_graded(raster, grades);
    /* A glyph's last vector may hang over it. */
    const int32_t count =
        grades->turned ? area.right - area.left + DOTI_CHUNK - 1 : area.bottom - area.top;
    for (size_t i = 0; i < (size_t)count; i++) {
        const uint32_t ink = surface->format->pack(grade_at(grades, start + (int32_t)i));
        const uint32_t word = size == 2 ? ink * 0x10001 : ink;
        if (grades->turned)
            doti_store_pixel(pixels + i * size, ink, size);
        for (size_t x = 0; !grades->turned && x < DOTI_WINDOW; x++)
            words[i * DOTI_WINDOW + x] = word;
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the surface takes grades */
    doti_effect_kernels_of(surface).blend_graded(&raster->paint, list, depth, &inks);
}

/* Whether the kernel can take a glyph that has pixels, and if so where it lies. */
DOTI_INLINE bool suits_grading(const doti_raster *raster, const doti_run *run, size_t index,
                               const doti_bounds *room, doti_bounds *area) {
    const dot_glyph *glyph = &run->glyphs[index];
    const dot_rect *clip = &raster->paint.surface->clip;
    *area = doti_moved_bounds(raster, run, index);
    return glyph->bits && glyph->depth > 1 && glyph->depth <= 8 && area->left >= room->left &&
           area->top >= room->top && area->right <= room->right && area->bottom <= room->bottom &&
           area->left + ((glyph->width + DOTI_CHUNK - 1) & -DOTI_CHUNK) <= clip->x + clip->w;
}

/* Paints in one call the glyphs from `first` on that suit, and have one depth. Returns where they
 * end. */
static size_t grade_whole_glyphs(doti_raster *raster, const doti_run *run, size_t first,
                                 const doti_grades *grades) {
    const doti_bounds room = graded_room(raster, grades);
    const uint8_t depth = doti_first_inked(run, first)->depth;
    doti_bounds all = DOTI_NO_BOUNDS, area;
    size_t end = first;
    for (; end < run->count; end++) {
        if (!doti_has_pixels(&run->glyphs[end]))
            continue;
        if (run->glyphs[end].depth != depth || !suits_grading(raster, run, end, &room, &area))
            break;
        doti_bounds_add(&all, area);
    }
    const doti_glyph_list list = doti_list_glyphs(raster, run, first, end);
    if (!doti_bounds_are_empty(all) && doti_admit(raster, &all, depth))
        blend_graded(raster, &list, depth, grades, all);
    return end;
}

/* Paints any glyphs, once for each grade. */
static void grade_by_clipping(doti_raster *raster, const doti_run *run, const doti_grades *grades) {
    const doti_bounds clip = raster->clip;
    const int64_t first = first_graded(raster, grades);
    int32_t *start = grades->turned ? &raster->clip.left : &raster->clip.top;
    int32_t *end = grades->turned ? &raster->clip.right : &raster->clip.bottom;
    const int32_t last = *end;
    for (int32_t i = 0; i < grades->count; i++, *start = *end) {
        *end = i + 1 < grades->count ? doti_clamp(first + i + 1, *start, last) : last;
        doti_raster_set_color(raster, grade_at(grades, i), raster->paint.blend);
        if (*start < *end)
            doti_raster_run(raster, run);
    }
    raster->clip = clip;
}

void doti_raster_graded(doti_raster *raster, const doti_run *run, const doti_grades *grades) {
    if (!doti_only_moves(&raster->view.x) || !doti_only_moves(&raster->view.y)) {
        grade_by_clipping(raster, run, grades);
        return;
    }
    const doti_bounds room = graded_room(raster, grades);
    doti_bounds area;
    doti_run others;
    others.baseline = run->baseline;
    for (size_t i = 0; i < run->count;) {
        i = grade_whole_glyphs(raster, run, i, grades);
        for (others.count = 0; i < run->count && (!doti_has_pixels(&run->glyphs[i]) ||
                                                  !suits_grading(raster, run, i, &room, &area));
             i++) {
            others.glyphs[others.count] = run->glyphs[i];
            others.x[others.count++] = run->x[i];
        }
        if (others.count > 0)
            grade_by_clipping(raster, &others, grades);
    }
}

#endif
