/* Finds and decodes the image of a draft's page. */
#include "base/compiler.h"
#include "io/load/page/draft.h"
#include "io/load/refer.h"
#include "io/path.h"

#include <stdio.h>

static bool is_only_page_used(const doti_draft *draft, size_t id) {
    const doti_draft_page *pages = draft->pages.items;
    for (size_t i = 0; i < draft->pages.count; i++)
        if (pages[i].used != (i == id))
            return false;
    return true;
}

/* Looks for the page under the names that follow from the font's own. DDS is among them so that
 * the message can name it. */
static doti_search refer_by_stem(const doti_draft *draft, size_t id, doti_referred *found) {
    static const char *const extensions[] = {"png", "tga", "bmp", "dds"};
    doti_slice stem = doti_base_name(doti_slice_of(draft->source->path));
    stem.end = stem.start + doti_stem_length(stem.start);
    /* STEM alone serves only a font of one page. BMFont pads numbers if it has many. */
    char suffixes[3][24] = {""}, name[256];
    (void)snprintf(suffixes[1], sizeof *suffixes, "_%zu", id);
    (void)snprintf(suffixes[2], sizeof *suffixes, "_%02zu", id);
    doti_search search = DOTI_ABSENT;
    for (size_t n = is_only_page_used(draft, id) ? 0 : 1; n < DOTI_COUNT(suffixes); n++) {
        for (size_t i = 0; !search && i < DOTI_COUNT(extensions); i++) {
            (void)snprintf(name, sizeof name, "%.*s%s.%s", DOTI_SHOWN(stem), suffixes[n],
                           extensions[i]);
            search = doti_refer(draft->source, doti_slice_of(name), found);
        }
    }
    return search;
}

bool doti_draft_open_page(const doti_draft *draft, size_t id, dot_surface **image) {
    const doti_source *source = draft->source;
    const doti_draft_page *page = (const doti_draft_page *)draft->pages.items + id;
    *image = draft->image;
    if (*image || (!page->name && !page->used))
        return true;
    doti_referred found;
    doti_search search =
        page->name ? doti_refer(source, doti_slice_of(page->name), &found) : DOTI_ABSENT;
    search = search ? search : refer_by_stem(draft, id, &found);
    if (search == DOTI_FOUND) {
        *image = dot_image_decode(found.file.bytes, found.file.size, found.path, source->error);
        free(found.file.bytes);
        return *image;
    }
    if (search == DOTI_FAILED || !page->used)
        return search != DOTI_FAILED;
    if (page->name)
        return doti_fail_absent(source, page->line, "page image", doti_slice_of(page->name));
    return doti_fail(source->error, DOT_FILE_FAILED, (doti_where){source->path, 0},
                     "no image is named for page %zu, and no .png or .tga has the font's name", id);
}
