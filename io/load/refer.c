#include "io/load/refer.h"

#include "io/list.h"

#include <errno.h>

#define MAX_FOLDER_DEPTH 4
#define MAX_FOLDER_ENTRIES 20000

bool doti_buffer_copy(doti_buffer *buffer, const void *bytes, size_t size, dot_error *error) {
    *buffer = (doti_buffer){malloc(size + 1), size};
    if (!buffer->bytes)
        return doti_fail_memory(error);
    if (size)
        memcpy(buffer->bytes, bytes, size);
    buffer->bytes[size] = '\0';
    return true;
}

bool doti_read_disk(const doti_source *source, const char *path, doti_buffer *file) {
    const dot_files *files = &source->options->files;
    if (files->opened)
        files->opened(files->context, path);
    return doti_read_file(path, DOT_MAX_FONT_FILE, file, source->error);
}

doti_search doti_fetch(const doti_source *source, const char *path, doti_buffer *file) {
    const dot_files *files = &source->options->files;
    if (source->on_disk) {
        /* Regular files alone: a font must not make its loader wait on a pipe or a device. */
        if (doti_facts_of(path).kind != DOTI_REGULAR_FILE)
            return DOTI_ABSENT;
        return doti_read_disk(source, path, file) ? DOTI_FOUND : DOTI_FAILED;
    }
    size_t size = 0;
    const void *bytes = files->read ? files->read(files->context, path, &size) : NULL;
    if (!bytes)
        return DOTI_ABSENT;
    const bool copied = size > DOT_MAX_FONT_FILE
                            ? doti_fail_file_size(source->error, path, DOT_MAX_FONT_FILE)
                            : doti_buffer_copy(file, bytes, size, source->error);
    return copied ? DOTI_FOUND : DOTI_FAILED;
}

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

doti_slice doti_base_name(doti_slice path) {
    doti_slice base = {path.end, path.end};
    while (base.start > path.start && !is_slash(base.start[-1]))
        base.start--;
    return base;
}

static bool append(char *path, doti_slice part) {
    const size_t used = strlen(path);
    return doti_slice_copy(part, path + used, DOTI_PATH_SIZE - used);
}

/* With its last slash, or empty. */
static doti_slice folder_of(const char *path) {
    return (doti_slice){path, doti_base_name(doti_slice_of(path)).start};
}

typedef struct spelling {
    doti_slice name;
    char *path;
    bool found;
} spelling;

static bool try_spelling(void *context, const char *name) {
    spelling *search = context;
    search->found = doti_slice_is(search->name, name) && append(search->path, doti_slice_of(name));
    return !search->found;
}

/* Appends a name as the folder on disk spells it. */
static bool append_as_on_disk(char *path, doti_slice name) {
    const size_t used = strlen(path);
    if (!append(path, name))
        return false;
    if (doti_facts_of(path).kind != DOTI_NO_FILE)
        return true;
    path[used] = '\0';
    spelling search = {name, path, false};
    return doti_visit_folder(used ? path : ".", try_spelling, &search) && search.found;
}

/* An archive has no ".." entries, so that takes the last folder off the path instead. */
static bool leave_folder(char *path) {
    const size_t used = strlen(path);
    const doti_slice last = doti_base_name((doti_slice){path, path + used - (used > 0)});
    if (last.start == last.end || *last.start == '.')
        return false;
    path[last.start - path] = '\0';
    return true;
}

static doti_search look_in(const doti_source *source, doti_slice folder, doti_slice name,
                           doti_referred *found) {
    char *path = found->path;
    if (name.start == name.end ||
        !doti_slice_copy(is_slash(*name.start) ? doti_slice_of("/") : folder, path, DOTI_PATH_SIZE))
        return DOTI_ABSENT;
    while (name.start < name.end) {
        doti_slice part = {name.start, name.start};
        while (part.end < name.end && !is_slash(*part.end))
            part.end++;
        name.start = part.end + (part.end < name.end);
        if (part.start == part.end || doti_slice_is(part, ".") ||
            (!source->on_disk && doti_slice_is(part, "..") && leave_folder(path)))
            continue;
        errno = 0;
        if (!(source->on_disk ? append_as_on_disk(path, part) : append(path, part)))
            return errno == ENOMEM && !doti_fail_memory(source->error) ? DOTI_FAILED : DOTI_ABSENT;
        if (part.end < name.end && !append(path, doti_slice_of("/")))
            return DOTI_ABSENT;
    }
    return doti_fetch(source, path, &found->file);
}

doti_search doti_refer(const doti_source *source, doti_slice name, doti_referred *found) {
    const doti_slice folder = folder_of(source->path), base = doti_base_name(name);
    const doti_search search = look_in(source, folder, name, found);
    return search || base.start == name.start ? search : look_in(source, folder, base, found);
}

typedef struct descent {
    const doti_source *source;
    doti_slice name;
    doti_referred *found;
    char folder[DOTI_PATH_SIZE];
    size_t entries;
} descent;

typedef struct listing {
    doti_list names; /* each from malloc */
    bool out_of_memory;
} listing;

static bool list_unless_hidden(void *context, const char *name) {
    listing *list = context;
    if (name[0] == '.')
        return true;
    char *copy = doti_join_path("", 0, name);
    char **slot = copy ? doti_list_add(&list->names, 1, sizeof *slot, NULL) : NULL;
    if (slot)
        *slot = copy;
    else
        free(copy);
    list->out_of_memory = !slot;
    return slot != NULL;
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Looks in the folders that are exactly `depth` below, in an order that is the same everywhere. */
/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_FOLDER_DEPTH deep */
static doti_search descend(descent *walk, int depth) {
    if (depth == 0)
        return look_in(walk->source, doti_slice_of(walk->folder), walk->name, walk->found);
    const size_t used = strlen(walk->folder);
    listing list = {{0}, false};
    if (!doti_visit_folder(used ? walk->folder : ".", list_unless_hidden, &list))
        list.out_of_memory = errno == ENOMEM;
    doti_search search = DOTI_ABSENT;
    if (list.out_of_memory && !doti_fail_memory(walk->source->error))
        search = DOTI_FAILED;
    char **names = list.names.items;
    doti_list_sort(&list.names, sizeof *names, by_bytes);
    for (size_t i = 0; i < list.names.count; i++) {
        if (!search && walk->entries++ < MAX_FOLDER_ENTRIES &&
            append(walk->folder, doti_slice_of(names[i])) &&
            append(walk->folder, doti_slice_of("/")))
            search = descend(walk, depth - 1);
        walk->folder[used] = '\0';
        free(names[i]);
    }
    free(names);
    return search;
}

doti_search doti_refer_below(const doti_source *source, doti_slice name, doti_referred *found) {
    doti_search search = doti_refer(source, name, found);
    descent walk = {source, doti_base_name(name), found, "", 0};
    if (!source->on_disk || !append(walk.folder, folder_of(source->path)))
        return search;
    for (int depth = 1; !search && depth <= MAX_FOLDER_DEPTH; depth++)
        search = descend(&walk, depth);
    return search;
}

bool doti_fail_absent(const doti_source *source, size_t line, const char *what, doti_slice name) {
    const bool reads = source->on_disk || source->options->files.read;
    return doti_fail(source->error, DOT_FILE_FAILED, (doti_where){source->path, line},
                     "cannot find the %s '%.*s'%s", what, DOTI_SHOWN(name),
                     reads ? "" : ": a font in memory needs options->files to read it");
}

doti_source doti_source_at(const char *path, const dot_load_options *options, dot_error *error) {
    static const dot_load_options defaults;
    options = options ? options : &defaults;
    return (doti_source){path, {NULL, 0}, options, error, !options->files.read};
}

bool doti_source_read(doti_source *source) {
    if (!source->path)
        return doti_fail(source->error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "no font is named");
    if (source->on_disk)
        return doti_read_disk(source, source->path, &source->file);
    const doti_search search = doti_fetch(source, source->path, &source->file);
    return search ? search == DOTI_FOUND
                  : doti_fail(source->error, DOT_FILE_FAILED, (doti_where){source->path, 0},
                              "there is no such file");
}
