/* BMFont's tags as JSON, through cJSON. There is no standard: tools give lists such as "chars" as
 * arrays, as objects keyed by id, or nested as XML has them. */
#include "io/load/bmfont/bmfont.h"

#include "base/compiler.h"

#include <cJSON.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>

typedef char number_text[24];

/* A value as the text form would have it, or NULL for one that no key of BMFont's can have. */
static const char *text_of(const cJSON *value, number_text room) {
    if (cJSON_IsBool(value))
        return cJSON_IsTrue(value) ? "1" : "0";
    if (!cJSON_IsNumber(value))
        return cJSON_GetStringValue(value);
    (void)snprintf(room, sizeof(number_text), "%lld",
                   (long long)fmax(-DOTI_NUMBER_CAP, fmin(value->valuedouble, DOTI_NUMBER_CAP)));
    return room;
}

static bool read_tag(doti_bmfont *font, const char *tag, const cJSON *object) {
    number_text rooms[DOTI_BMFONT_MAX_KEYS];
    doti_bmfont_begin(font, doti_slice_of(tag), 0);
    for (const cJSON *member = object->child; member; member = member->next) {
        const size_t key = doti_bmfont_key(font, doti_slice_of(member->string));
        const char *text = key < DOTI_BMFONT_MAX_KEYS ? text_of(member, rooms[key]) : NULL;
        if (text)
            font->values[key] = doti_trim(doti_slice_of(text));
    }
    return doti_bmfont_end(font);
}

static bool is_tag(const cJSON *value) {
    return cJSON_IsObject(value) &&
           (cJSON_HasObjectItem(value, "id") || cJSON_HasObjectItem(value, "first") ||
            cJSON_HasObjectItem(value, "file"));
}

/* Reads the tags in a list, which is one itself where a converter of XML has found only one. */
static bool read_list(doti_bmfont *font, const char *tag, const cJSON *list) {
    if (is_tag(list))
        return read_tag(font, tag, list);
    double index = 0;
    for (const cJSON *item = list->child; item; item = item->next, index++) {
        if (cJSON_IsObject(item) && !read_tag(font, tag, item))
            return false;
        if (cJSON_IsString(item) && cJSON_IsArray(list) && strcmp(tag, "page") == 0 &&
            !doti_draft_add_page(&font->draft, index, doti_slice_of(item->valuestring), 0))
            return false;
    }
    return true;
}

static const cJSON *member_or_self(const cJSON *object, const char *name) {
    const cJSON *member = cJSON_GetObjectItem(object, name);
    return member ? member : object;
}

static bool read_font(doti_bmfont *font, const cJSON *root) {
    static const char *const singles[] = {"distanceField", "info", "common"};
    static const struct {
        const char *name, *tag;
    } lists[] = {{"pages", "page"}, {"chars", "char"}, {"kernings", "kerning"}};
    if (!cJSON_HasObjectItem(root, "chars"))
        return DOTI_REFUSE(font->draft.source, 0,
                           "this JSON is not a BMFont, as it has no \"chars\"");
    for (size_t i = 0; i < DOTI_COUNT(singles); i++) {
        const cJSON *object = cJSON_GetObjectItem(root, singles[i]);
        if (cJSON_IsObject(object) && !read_tag(font, singles[i], object))
            return false;
    }
    for (size_t i = 0; i < DOTI_COUNT(lists); i++) {
        const cJSON *list = cJSON_GetObjectItem(root, lists[i].name);
        if (list && !read_list(font, lists[i].tag, member_or_self(list, lists[i].tag)))
            return false;
    }
    return true;
}

static cJSON *parse(const doti_source *source) {
    if (source->file.size > DOT_MAX_JSON_FILE) {
        doti_fail_file_size(source->error, source->path, DOT_MAX_JSON_FILE);
        return NULL;
    }
    const doti_slice text = doti_from_first_line(&source->file);
    const char *fault = text.start;
    errno = 0;
    cJSON *root = cJSON_ParseWithLengthOpts(text.start, doti_slice_size(text), &fault, false);
    if (root)
        return root;
    if (errno == ENOMEM)
        doti_fail_memory(source->error);
    else
        DOTI_REFUSE(source, doti_line_of(&source->file, fault), "bad JSON");
    return NULL;
}

dot_font *doti_load_bmfont_json(doti_source *source) {
    doti_bmfont font = {.draft = {.source = source, .format = "BMFont JSON"}};
    cJSON *root = parse(source);
    const bool listed = root && read_font(&font, member_or_self(root, "font"));
    cJSON_Delete(root);
    return doti_bmfont_finish(&font, listed);
}
