/* C source that dotblit has baked. In every release, one array holds the whole .dotf file. */
#include "io/load/c/source.h"

#define SUFFIX "_bytes"

bool doti_is_baked_c(const doti_buffer *file) {
    const char *text = (const char *)file->bytes;
    return strstr(text, DOT_BAKE_C_START) ||
           (strstr(text, SUFFIX) && (strstr(text, "dot_baked") || strstr(text, "DOT_BAKED")));
}

/* `name` is NULL for any font, or the symbol of one. */
static bool is_font(const doti_c_file *file, const doti_c_object *array, const char *name) {
    for (size_t i = 0; i < strlen(DOT_BAKED_MAGIC); i++)
        if (i == array->count || doti_c_values(file, array)[i] != DOT_BAKED_MAGIC[i])
            return false;
    return !name || (doti_slice_size(array->name) == strlen(name) + strlen(SUFFIX) &&
                     memcmp(array->name.start, name, strlen(name)) == 0);
}

/* The bytes take the place of the source's text. */
static bool extract(doti_source *source, const doti_c_file *file) {
    const char *name = source->options->name;
    for (size_t i = 0; i < file->objects.count; i++) {
        const doti_c_object *array = (const doti_c_object *)file->objects.items + i;
        if (!is_font(file, array, name))
            continue;
        if (!doti_c_check_bytes(source, file, array))
            return false;
        uint8_t *bytes = calloc(array->count + 1, 1);
        if (!bytes)
            return doti_fail_memory(source->error);
        for (size_t at = 0; at < array->count; at++)
            bytes[at] = (uint8_t)doti_c_values(file, array)[at];
        free(source->file.bytes);
        source->file = (doti_buffer){bytes, array->count};
        return true;
    }
    return name ? DOTI_REFUSE(source, 0, "there is no baked font named '%s'", name)
                : DOTI_REFUSE(source, 0, "no array in this C file holds a baked font");
}

dot_font *doti_load_baked_c(doti_source *source) {
    doti_c_file file = {0};
    const bool extracted = doti_c_read(source, &file) && extract(source, &file);
    doti_c_free(&file);
    return extracted ? doti_load_dotf(source) : NULL;
}
