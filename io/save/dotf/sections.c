/* Glyphs that a section cannot mix are parted first. Then some are peeled off each part wherever
 * that makes the file smaller, and the commonest text goes first. */
#include "io/save/dotf/sections.h"

#include <string.h>

#define MIN_DENSE_RUN 10     /* the digits */
#define FAST_DENSE_RUN 64    /* so much of ASCII has a section whatever that costs */
#define LAST_DENSE_CODE 0xFF /* later runs would hold up the glyphs that text uses more */
#define COMMON_PEELS 2
#define MAX_PLANES 8 /* with the flags and the peels, this keeps a file within 255 sections */

typedef struct planner {
    doti_list *sections;
    doti_member *spare; /* room for all members */
    bool failed;
} planner;

typedef bool member_test(const doti_member *member, const doti_member *model);

static size_t size_of(planner *self, const doti_section *section) {
    if (section->count == 0)
        return 0;
    if (!doti_compresses(section->aim))
        return doti_plain_section_size(section);
    doti_section_bytes bytes;
    const bool fits = doti_write_compressed_section(&bytes, section);
    self->failed |= doti_section_failed(&bytes);
    doti_section_free(&bytes);
    return fits ? sizeof bytes.header + bytes.index.size + bytes.glyphs.size : DOTF_MAX_SIZE;
}

static void add_section(planner *self, const doti_section *section) {
    doti_section *added =
        section->count ? doti_list_add(self->sections, 1, sizeof *added, NULL) : NULL;
    if (added)
        *added = *section;
    self->failed |= section->count && !added;
}

/* Orders the members in the spare room: those that pass, then the others. */
static void divide(planner *self, const doti_section *whole, member_test *test,
                   const doti_member *model, doti_section parts[2]) {
    doti_member *next = self->spare;
    for (int part = 0; part < 2; part++) {
        parts[part] = (doti_section){whole->stock, whole->aim, next, 0};
        for (size_t i = 0; i < whole->count; i++)
            if (test(&whole->members[i], model) != part)
                next[parts[part].count++] = whole->members[i];
        next += parts[part].count;
    }
}

/* Makes a division final: returns its first part, and leaves the second as `whole`. */
static doti_section take_first_part(doti_section *whole, const doti_section parts[2]) {
    doti_section first = *whole;
    memcpy(whole->members, parts[0].members, whole->count * sizeof *whole->members);
    first.count = parts[0].count;
    whole->members += first.count;
    whole->count -= first.count;
    return first;
}

static bool saves(planner *self, const doti_section *whole, const doti_section parts[2]) {
    return parts[0].count > 0 && parts[1].count > 0 &&
           size_of(self, &parts[0]) + size_of(self, &parts[1]) < size_of(self, whole);
}

static bool is_alike(const doti_member *member, const doti_member *model) {
    return member->tight.advance == model->tight.advance &&
           (member->tight.depth == model->tight.depth || !doti_has_pixels(&member->tight));
}

/* Whether the two may well share a box. */
static bool is_fellow(const doti_member *member, const doti_member *model) {
    return model->movable ? member->movable && is_alike(member, model)
                          : doti_same_shape(&member->of->glyph, &model->of->glyph);
}

/* Peels off the glyphs that are like most others, whose model is found by majority vote. */
static bool peel_common(planner *self, doti_section *rest) {
    member_test *test = doti_compresses(rest->aim) ? is_alike : is_fellow;
    const doti_member *leader = NULL;
    for (size_t i = 0, lead = 0; i < rest->count; i++) {
        leader = lead == 0 ? &rest->members[i] : leader;
        lead = test(&rest->members[i], leader) ? lead + 1 : lead - 1;
    }
    doti_section parts[2];
    divide(self, rest, test, leader, parts);
    if (!saves(self, rest, parts))
        return false;
    const doti_section common = take_first_part(rest, parts);
    add_section(self, &common);
    return true;
}

static void add_by_shape(planner *self, doti_section rest) {
    for (int peels = 0; peels < COMMON_PEELS && peel_common(self, &rest);)
        peels++;
    add_section(self, &rest);
}

/* The members of a section that lie in its first plane, or all of them as its last part. */
static doti_section take_plane(doti_section *rest, size_t part) {
    doti_section plane = {rest->stock, rest->aim, rest->members, 0};
    while (plane.count < rest->count &&
           (part + 1 == MAX_PLANES ||
            plane.members[plane.count].of->code >> 16 == plane.members[0].of->code >> 16))
        plane.count++;
    rest->members += plane.count;
    rest->count -= plane.count;
    return plane;
}

/* Codes far apart, such as the stand-in's, cost a plain index much, and a compressed one little. */
static void add_sections(planner *self, doti_section all) {
    doti_section planes[MAX_PLANES];
    size_t count = 0, size = 0;
    for (doti_section rest = all; !doti_compresses(all.aim) && rest.count > 0; count++) {
        planes[count] = take_plane(&rest, count);
        size += size_of(self, &planes[count]);
    }
    if (count < 2 || size >= size_of(self, &all))
        add_by_shape(self, all);
    else
        for (size_t i = 0; i < count; i++)
            add_by_shape(self, planes[i]);
}

static bool is_ordinary(const doti_member *member) {
    return member->flags == 0 && !member->of->hidden;
}

/* The model is the first of a run, and the member after it the last. */
static bool is_in_run(const doti_member *member, const doti_member *model) {
    return is_ordinary(member) && member->of->code >= model[0].of->code &&
           member->of->code <= model[1].of->code;
}

/* Peels off the longest run of consecutive codes that starts in ASCII. */
static void peel_dense_run(planner *self, doti_section *all) {
    const doti_member *members = all->members;
    size_t start = 0, length = 0;
    for (size_t i = 0, from = 0; i < all->count && members[i].of->code <= LAST_DENSE_CODE; i++) {
        if (!is_ordinary(&members[i]))
            from = i + 1;
        else if (members[i].of->code - members[from].of->code != i - from)
            from = i;
        if (i + 1 - from > length && members[from].of->code < 0x80) {
            start = from;
            length = i + 1 - from;
        }
    }
    if (length < MIN_DENSE_RUN)
        return;
    doti_section parts[2];
    divide(self, all, is_in_run, (const doti_member[]){members[start], members[start + length - 1]},
           parts);
    if (length >= FAST_DENSE_RUN || saves(self, all, parts)) {
        const doti_section run = take_first_part(all, parts);
        add_section(self, &run);
    }
}

static bool has_flags_of(const doti_member *member, const doti_member *model) {
    return member->flags == model->flags;
}

static bool has_flags_and_depth_of(const doti_member *member, const doti_member *model) {
    return member->flags == model->flags && member->tight.depth == model->tight.depth;
}

/* A wide glyph must come before the one that it hides. */
static const doti_member *next_model(const doti_section *rest) {
    for (size_t i = 0; i < rest->count; i++)
        if (rest->members[i].flags & DOTF_WIDE)
            return &rest->members[i];
    return rest->members;
}

/* A blank glyph goes with its neighbours, whatever their depth. */
static void share_depths(doti_member *members, size_t count) {
    for (size_t i = count - 1; i-- > 0;)
        if (!doti_has_pixels(&members[i].tight))
            members[i].tight.depth = members[i + 1].tight.depth;
}

static bool is_all_cells(const doti_stock *stock) {
    const dot_font_metrics line = {.line_height = stock->line_height, .baseline = stock->baseline};
    for (size_t i = 0; i < stock->count; i++)
        if (!doti_is_cell(&line, &stock->glyphs[i].glyph))
            return false;
    return stock->pair_count == 0;
}

bool doti_plan_sections(doti_list *sections, doti_member **members, const doti_stock *stock,
                        doti_dotf_aim aim) {
    *members = malloc(stock->count * 2 * sizeof **members);
    if (!*members)
        return false;
    planner self = {sections, *members + stock->count, false};
    doti_section rest = {stock, aim, *members, stock->count};
    /* A font of whole cells has the fastest ways to be drawn, so only compression trims it. */
    const bool trim =
        (doti_compresses(aim) || !is_all_cells(stock)) && !doti_has_raised_accents(stock);
    for (size_t i = 0; i < stock->count; i++)
        rest.members[i] = doti_member_of(stock, &stock->glyphs[i], trim);
    if (doti_compresses(aim))
        share_depths(rest.members, rest.count);
    else
        peel_dense_run(&self, &rest);
    while (rest.count > 0 && !self.failed) {
        doti_section parts[2];
        divide(&self, &rest, doti_compresses(aim) ? has_flags_and_depth_of : has_flags_of,
               next_model(&rest), parts);
        add_sections(&self, take_first_part(&rest, parts));
    }
    return !self.failed;
}
