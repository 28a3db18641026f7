#include "io/owner.h"

#include "io/error.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The owner lies just before its font, out of reach of the font's init. */
typedef union font_head {
    struct dot_font_owner owner;
    long double alignment;
} font_head;

static struct dot_font_owner *owner_of(void *font) {
    return &((font_head *)font - 1)->owner;
}

void *doti_font_new(size_t size, dot_error *error) {
    font_head *head = size < SIZE_MAX - sizeof *head ? calloc(1, sizeof *head + size) : NULL;
    if (!head) {
        doti_fail_memory(error);
        return NULL;
    }
    doti_prepared_init(&head->owner.prepared, (const dot_font *)(head + 1));
    head->owner.prepared.host.find_rings = doti_find_kept_rings;
    return head + 1;
}

void doti_font_own(void *font, void *thing, void (*release)(void *thing)) {
    struct dot_font_owner *owner = owner_of(font);
    assert(owner->owned_count < DOTI_MAX_OWNED);
    owner->owned[owner->owned_count].thing = thing;
    owner->owned[owner->owned_count++].release = release;
}

static void release_font(void *font) {
    dot_font_free(font);
}

void doti_font_own_font(void *font, dot_font *inner) {
    doti_font_own(font, inner, release_font);
}

void doti_font_prepare_glyphs(void *font, doti_keeps_bits *keeps) {
    owner_of(font)->prepared.keeps = keeps;
}

dot_font *doti_font_finish(void *font) {
    static uint32_t stamps;
    dot_font *finished = font;
    finished->owner = owner_of(font);
    finished->support = &dot_support_all;
    finished->stamp = __atomic_add_fetch(&stamps, 1, __ATOMIC_RELAXED);
    return finished;
}

dot_font *doti_font_finish_over(void *font, const dot_font *source) {
    owner_of(font)->prepared.host.source = source;
    return doti_font_finish(font);
}

dot_font *doti_font_discard(void *font) {
    if (!font)
        return NULL;
    struct dot_font_owner *owner = owner_of(font);
    for (size_t i = owner->owned_count; i-- > 0;)
        owner->owned[i].release(owner->owned[i].thing);
    doti_kept_rings_free(owner->rings);
    doti_prepared_free(&owner->prepared);
    free(owner);
    return NULL;
}

void dot_font_free(dot_font *font) {
    if (font && font->owner)
        doti_font_discard(font);
}

static void copy_printable(char *target, size_t size, const char *text) {
    snprintf(target, size, "%s", text ? text : "");
    doti_make_printable(target);
}

void doti_font_describe(void *font, const char *format, const char *name, const char *detail) {
    dot_font_info *info = &owner_of(font)->info;
    info->format = format;
    copy_printable(info->name, sizeof info->name, name);
    copy_printable(info->detail, sizeof info->detail, detail);
}

const dot_font_info *dot_font_describe(const dot_font *font) {
    return font && font->owner && font->owner->info.format ? &font->owner->info : NULL;
}

bool dot_font_list_faces(const dot_font *font, dot_face_visitor *visit, void *context) {
    if (!font || !visit)
        return false;
    font = doti_font_innermost(font);
    return !font->owner || !font->owner->list_faces ||
           font->owner->list_faces(font, visit, context);
}

dot_font *dot_chain_new(const dot_font *const *fonts, size_t count, dot_error *error) {
    dot_chain checked;
    const dot_status status = dot_chain_init(&checked, fonts, count);
    if (status) {
        doti_fail(error, status, DOTI_NOWHERE, "cannot chain the fonts: %s",
                  dot_status_message(status));
        return NULL;
    }
    const size_t size = count * sizeof(const dot_font *);
    dot_chain *chain = doti_font_new(sizeof *chain + size, error);
    if (!chain)
        return NULL;
    dot_chain_init(chain, memcpy(chain + 1, fonts, size), count);
    return doti_font_finish(chain);
}
