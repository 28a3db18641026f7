#include "io/load/strip.h"

#include "base/geometry.h"
#include "io/image/image.h"

/* An image with this many framed pictures is meant as a strip, whatever follows them. */
#define SURE_COUNT 8
#define ASCII_COUNT ('~' - ' ' + 1)

typedef struct strip {
    const dot_surface *image;
    uint32_t key;
    doti_list cells; /* of dot_rect, in reading order */
    size_t inked;    /* how many of them have several colours, and not the key */
    bool has_stray;  /* the search ended at something that is no cell */
    dot_point stray;
} strip;

static uint8_t *pixel_at(const dot_surface *image, int32_t x, int32_t y) {
    return doti_surface_row(image, y) + 4 * (size_t)x;
}

static uint32_t color_at(const dot_surface *image, int32_t x, int32_t y) {
    uint32_t color;
    memcpy(&color, pixel_at(image, x, y), sizeof color);
    return color;
}

/* Only the part of `rect` that is inside the image counts. */
static bool is_all(const dot_surface *image, dot_rect rect, uint32_t color) {
    rect = dot_rect_intersect(rect, dot_surface_bounds(image));
    for (int32_t y = rect.y; y < rect.y + rect.h; y++)
        for (int32_t x = rect.x; x < rect.x + rect.w; x++)
            if (color_at(image, x, y) != color)
                return false;
    return true;
}

/* Its top row and left column give its size. */
static dot_rect cell_at(const strip *found, int32_t x, int32_t y) {
    const dot_surface *image = found->image;
    dot_rect cell = {x, y, 1, 1};
    while (x + cell.w < image->width && color_at(image, x + cell.w, y) != found->key)
        cell.w++;
    while (y + cell.h < image->height && color_at(image, x, y + cell.h) != found->key)
        cell.h++;
    return cell;
}

static bool is_framed(const strip *found, dot_rect cell) {
    return is_all(found->image, (dot_rect){cell.x, cell.y - 1, cell.w, 1}, found->key) &&
           is_all(found->image, (dot_rect){cell.x, cell.y + cell.h, cell.w, 1}, found->key) &&
           is_all(found->image, (dot_rect){cell.x - 1, cell.y, 1, cell.h}, found->key) &&
           is_all(found->image, (dot_rect){cell.x + cell.w, cell.y, 1, cell.h}, found->key);
}

static bool holds_key(const strip *found, dot_rect cell) {
    for (int32_t y = cell.y; y < cell.y + cell.h; y++)
        for (int32_t x = cell.x; x < cell.x + cell.w; x++)
            if (color_at(found->image, x, y) == found->key)
                return true;
    return false;
}

/* `bottoms` holds, for each column, the row below the last cell that was found in it. */
static bool search_row(strip *found, int32_t y, int32_t *bottoms, dot_error *error) {
    for (int32_t x = 0; x < found->image->width; x++) {
        if (y < bottoms[x] || color_at(found->image, x, y) == found->key)
            continue;
        const dot_rect cell = cell_at(found, x, y);
        found->has_stray = !is_framed(found, cell) || found->cells.count == DOT_MAX_FONT_GLYPHS;
        for (int32_t column = x; column < x + cell.w; column++) {
            found->has_stray |= y < bottoms[column];
            bottoms[column] = y + cell.h;
        }
        found->stray = (dot_point){x, y};
        if (found->has_stray)
            return true;
        dot_rect *added = doti_list_add(&found->cells, 1, sizeof cell, error);
        if (!added)
            return false;
        *added = cell;
        found->inked += !holds_key(found, cell) && !doti_is_one_color(found->image, cell);
    }
    return true;
}

static bool find_cells(strip *found, dot_error *error) {
    int32_t *bottoms = calloc((size_t)found->image->width, sizeof *bottoms);
    bool searched = bottoms || doti_fail_memory(error);
    for (int32_t y = 0; bottoms && searched && !found->has_stray && y < found->image->height; y++)
        searched = search_row(found, y, bottoms, error);
    free(bottoms);
    return searched;
}

/* A sheet's background may frame a few rectangular glyphs by chance, and one that is clear or grey
 * may frame a whole font of them. A strip of few cells must have as many as it is said to. */
static bool is_strip(const strip *found, dot_text chars) {
    const uint8_t *key = pixel_at(found->image, 0, 0);
    const bool like_background = !key[3] || (key[0] == key[1] && key[1] == key[2]);
    if (found->inked >= (found->has_stray && like_background ? ASCII_COUNT / 2 : SURE_COUNT))
        return true;
    size_t listed = 0;
    for (uint32_t code; dot_text_next(&chars, &code);)
        listed += code != '\n';
    return found->inked && !found->has_stray && !like_background &&
           (!listed || listed == found->cells.count);
}

/* The frames take the colour of a cell's corner, so that they do not count among the glyphs'. */
static void erase_frames(const strip *found) {
    const dot_surface *image = found->image;
    const dot_rect *first = found->cells.items;
    const uint32_t background = color_at(image, first->x, first->y);
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            if (color_at(image, x, y) == found->key)
                memcpy(pixel_at(image, x, y), &background, sizeof background);
}

static bool add_cell(doti_draft *draft, const strip *found, size_t index, uint32_t code) {
    const dot_sheet *sheet = &draft->source->options->sheet;
    const dot_rect cell = ((const dot_rect *)found->cells.items)[index];
    const doti_listed_glyph glyph = {.code = code,
                                     .x = cell.x,
                                     .y = cell.y,
                                     .width = cell.w,
                                     .height = cell.h,
                                     .advance = (double)cell.w + sheet->gap.w,
                                     .unicode = sheet->chars != NULL};
    draft->line_height = doti_max(draft->line_height, cell.h);
    return doti_draft_add_glyph(draft, &glyph);
}

static bool refuse_stray(const doti_draft *draft, const strip *found) {
    return DOTI_REFUSE(draft->source, 0,
                       "the strip's cell at %d,%d is not a rectangle framed by the colour of the "
                       "top-left pixel",
                       (int)found->stray.x, (int)found->stray.y);
}

static bool add_listed_cells(doti_draft *draft, const strip *found, dot_text chars) {
    size_t index = 0;
    for (uint32_t code; dot_text_next(&chars, &code);) {
        if (code == '\n')
            continue;
        if (index == found->cells.count && found->has_stray)
            return refuse_stray(draft, found);
        if (index == found->cells.count)
            return doti_fail(draft->source->error, DOT_BAD_ARGUMENT,
                             (doti_where){draft->source->path, 0},
                             "the strip has %zu cells, and more characters are given", index);
        if (!add_cell(draft, found, index++, code))
            return false;
    }
    return true;
}

static bool is_blank_cell(const strip *found, size_t index) {
    return index < found->cells.count &&
           doti_is_one_color(found->image, ((const dot_rect *)found->cells.items)[index]);
}

/* The blank space shows whether the codes start there, as is usual, or at 0 in a whole table. */
static bool add_numbered_cells(doti_draft *draft, const strip *found) {
    const size_t count = found->cells.count;
    const bool from_zero =
        (count == 128 || count == 256) && is_blank_cell(found, ' ') && !is_blank_cell(found, '!');
    if (!from_zero && !is_blank_cell(found, 0))
        return doti_fail(draft->source->error, DOT_BAD_ARGUMENT,
                         (doti_where){draft->source->path, 0},
                         "the first of the strip's %zu cells is not a blank space, so give the "
                         "sheet's characters",
                         count);
    /* Credits and the like may follow the characters. */
    if (found->has_stray && count < ASCII_COUNT)
        return refuse_stray(draft, found);
    /* A sheet with grid lines, which is CP437 like one without. */
    const bool cp437 = from_zero && count == 256;
    if (cp437)
        doti_slice_copy(doti_slice_of("CP437"), draft->charset, sizeof draft->charset);
    const uint32_t end = cp437 ? 256 : doti_numbered_codes_end(draft->source);
    const uint32_t skipped = from_zero ? 0 : ' ';
    if (count > ASCII_COUNT + 1)
        draft->remark = "ASCII alone, unless a code page or the characters are given";
    for (uint32_t code = ' '; code < end && code - skipped < count; code++)
        if (!add_cell(draft, found, code - skipped, code))
            return false;
    return true;
}

static bool add_cells(doti_draft *draft, const strip *found, dot_text chars) {
    const dot_sheet *sheet = &draft->source->options->sheet;
    draft->format = "key-colour strip";
    if (!(sheet->chars ? add_listed_cells(draft, found, chars) : add_numbered_cells(draft, found)))
        return false;
    if (!draft->glyphs.count)
        return DOTI_REFUSE(draft->source, 0, "the font has no characters");
    if (!doti_draft_check(draft, 0, "the gap between lines", sheet->gap.h, 1 - draft->line_height,
                          DOT_MAX_GLYPH_SIZE))
        return false;
    draft->baseline = doti_cell_baseline(draft->line_height);
    draft->line_height += sheet->gap.h;
    erase_frames(found);
    return true;
}

bool doti_list_strip(doti_draft *draft, dot_text chars) {
    strip found = {.image = draft->image, .key = color_at(draft->image, 0, 0)};
    const bool sound = find_cells(&found, draft->source->error) &&
                       (!is_strip(&found, chars) || add_cells(draft, &found, chars));
    free(found.cells.items);
    return sound;
}
