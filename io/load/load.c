/* Reads a font's file, and hands it to the loader of its kind. */
#include "io/load/kinds.h"
#include "io/load/refer.h"

static dot_font *load_source(doti_source *source) {
    dot_font *font = NULL;
    if (doti_source_unwrap(source))
        font = doti_load_by_content(source);
    free(source->file.bytes);
    return font;
}

static bool exists(const doti_source *source, const char *path) {
    const dot_files *files = &source->options->files;
    size_t size;
    return source->on_disk ? doti_facts_of(path).kind != DOTI_NO_FILE
                           : !!files->read(files->context, path, &size);
}

/* The '#' of PATH#NAME, with PATH copied; NULL if the whole is a path. Both may hold more. */
static const char *split_name(const doti_source *source, char path[DOTI_PATH_SIZE]) {
    const char *mark = source->path && !source->options->name ? strchr(source->path, '#') : NULL;
    if (!mark || exists(source, source->path))
        return NULL;
    for (; mark; mark = strchr(mark + 1, '#'))
        if (doti_slice_copy((doti_slice){source->path, mark}, path, DOTI_PATH_SIZE) &&
            exists(source, path))
            return mark;
    return NULL;
}

dot_font *dot_font_load(const char *path, const dot_load_options *options, dot_error *error) {
    dot_error ignored;
    doti_source source = doti_source_at(path, options, error ? error : &ignored);
    dot_load_options named = *source.options;
    char file_path[DOTI_PATH_SIZE];
    const char *mark = split_name(&source, file_path);
    if (mark) {
        named.name = mark + 1;
        source = doti_source_at(file_path, &named, source.error);
    }
    return doti_source_read(&source) ? load_source(&source) : NULL;
}

dot_font *dot_font_load_memory(const void *bytes, size_t size, const char *path,
                               const dot_load_options *options, dot_error *error) {
    dot_error ignored;
    doti_source source = doti_source_at(path ? path : "font", options, error ? error : &ignored);
    source.on_disk = false;
    const bool copied = size > DOT_MAX_FONT_FILE
                            ? doti_fail_file_size(error, source.path, DOT_MAX_FONT_FILE)
                            : doti_buffer_copy(&source.file, bytes, bytes ? size : 0, error);
    return copied ? load_source(&source) : NULL;
}
