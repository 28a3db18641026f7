/* One lock guards everything, and is let go while a font loads. Entries are never freed or moved
 * before the library is, so a loading thread can come back to its own. */
#include "io/load/ogre/script.h"
#include "io/load/recipe.h"
#include "io/load/refer.h"

typedef struct entry {
    doti_recipe *recipe; /* NULL if the font is the caller's */
    const dot_font *font;
    dot_error failure;
    bool loading;
    char name[];
} entry;

struct dot_library {
    doti_mutex lock;
    doti_list entries;  /* pointers, by name */
    doti_list replaced; /* fonts */
    entry *default_entry;
    const dot_font *last_resort;
};

dot_library *dot_library_new(const dot_font *last_resort, dot_error *error) {
    dot_library *library = malloc(sizeof *library);
    if (library)
        *library = (dot_library){.lock = DOTI_MUTEX_INIT, .last_resort = last_resort};
    else
        doti_fail_memory(error);
    return library;
}

static void unload(entry *unloaded) {
    if (unloaded->recipe) {
        dot_font_free((dot_font *)unloaded->font);
        unloaded->font = NULL;
    }
    unloaded->failure.status = DOT_OK;
}

void dot_library_free(dot_library *library) {
    if (!library)
        return;
    dot_library_collect(library);
    entry **entries = library->entries.items;
    for (size_t i = 0; i < library->entries.count; i++) {
        unload(entries[i]);
        free(entries[i]->recipe);
        free(entries[i]);
    }
    free(entries);
    free(library->replaced.items);
    doti_mutex_destroy(&library->lock);
    free(library);
}

/* Where the name is, or would go. */
static size_t place_of(const dot_library *library, const char *name) {
    entry *const *entries = library->entries.items;
    size_t low = 0;
    for (size_t high = library->entries.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(entries[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static entry *find(const dot_library *library, const char *name, dot_error *error) {
    entry *const *entries = library->entries.items;
    const size_t place = name ? place_of(library, name) : library->entries.count;
    if (name && place < library->entries.count && strcmp(entries[place]->name, name) == 0)
        return entries[place];
    doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "no font is registered as '%s'",
              name ? name : "");
    return NULL;
}

static entry *find_or_insert(dot_library *library, const char *name, dot_error *error) {
    entry *found = find(library, name, NULL);
    if (found)
        return found;
    const size_t place = place_of(library, name), size = strlen(name) + 1;
    entry *added = calloc(1, sizeof *added + size);
    if (!added || !doti_list_add(&library->entries, 1, sizeof(entry *), error)) {
        free(added);
        doti_fail_memory(error);
        return NULL;
    }
    entry **entries = library->entries.items;
    memmove(entries + place + 1, entries + place,
            (library->entries.count - 1 - place) * sizeof(entry *));
    memcpy(added->name, name, size);
    return entries[place] = added;
}

/* Waits until no thread is loading it. NULL will do. */
static entry *at_rest(dot_library *library, entry *awaited) {
    while (awaited && awaited->loading)
        doti_mutex_wait(&library->lock);
    return awaited;
}

static bool replace_font(dot_library *library, entry *changed, const dot_font *font,
                         dot_error *error) {
    if (changed->recipe && changed->font) {
        dot_font **kept = doti_list_add(&library->replaced, 1, sizeof(dot_font *), error);
        if (!kept)
            return false;
        *kept = (dot_font *)changed->font;
    }
    changed->font = font;
    changed->failure.status = DOT_OK;
    return true;
}

static bool is_library(const dot_library *library, dot_error *error) {
    return library || doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "there is no library");
}

/* Takes the recipe, also on failure. */
static bool add(dot_library *library, const char *name, doti_recipe *recipe, const dot_font *font,
                dot_error *error) {
    if (!name || !(recipe ? !!recipe->path : !!font)) {
        free(recipe);
        return doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE,
                         "to be registered, a font needs a name, and a path or the font itself");
    }
    doti_mutex_lock(&library->lock);
    entry *added = at_rest(library, find_or_insert(library, name, error));
    const bool done = added && replace_font(library, added, font, error);
    free(done ? added->recipe : recipe);
    if (done)
        added->recipe = recipe;
    doti_mutex_unlock(&library->lock);
    return done;
}

bool dot_library_add(dot_library *library, const char *name, const char *path,
                     const dot_load_options *options, dot_error *error) {
    doti_recipe *recipe = is_library(library, error) ? doti_recipe_new(path, options, error) : NULL;
    return recipe && add(library, name, recipe, NULL, error);
}

bool dot_library_add_font(dot_library *library, const char *name, const dot_font *font,
                          dot_error *error) {
    return is_library(library, error) && add(library, name, NULL, font, error);
}

static bool add_block(dot_library *library, const doti_source *script,
                      const doti_script_font *block) {
    const size_t size = doti_slice_size(block->name) + 1;
    char *name = malloc(size);
    if (!name)
        return doti_fail_memory(script->error);
    doti_slice_copy(block->name, name, size);
    dot_load_options options = *script->options;
    options.name = name;
    const bool done = dot_library_add(library, name, script->path, &options, script->error);
    free(name);
    return done;
}

bool dot_library_add_script(dot_library *library, const char *path, const dot_load_options *options,
                            dot_error *error) {
    dot_error ignored;
    doti_source script = doti_source_at(path, options, error ? error : &ignored);
    doti_list blocks = {0};
    bool done =
        is_library(library, error) && doti_source_read(&script) && doti_source_unwrap(&script) &&
        (doti_is_script(&script.file) || DOTI_REFUSE(&script, 0, "not an Ogre font script")) &&
        doti_script_index(&script, &blocks);
    for (size_t i = 0; done && i < blocks.count; i++) {
        const doti_script_font *block = (const doti_script_font *)blocks.items + i;
        done = block->abstract || add_block(library, &script, block);
    }
    free(blocks.items);
    free(script.file.bytes);
    return done;
}

bool dot_library_set_default(dot_library *library, const char *name, dot_error *error) {
    if (!is_library(library, error))
        return false;
    doti_mutex_lock(&library->lock);
    entry *found = find(library, name, error);
    if (found)
        library->default_entry = found;
    doti_mutex_unlock(&library->lock);
    return found;
}

/* For an entry at rest. Meanwhile the lock is let go. */
static bool load(dot_library *library, entry *loaded) {
    dot_error failure;
    loaded->loading = true;
    doti_mutex_unlock(&library->lock);
    dot_font *font = dot_font_load(loaded->recipe->path, &loaded->recipe->options, &failure);
    doti_mutex_lock(&library->lock);
    loaded->loading = false;
    doti_mutex_wake_all(&library->lock);
    if (font && replace_font(library, loaded, font, &failure))
        return true;
    dot_font_free(font);
    loaded->failure = failure;
    return false;
}

static const dot_font *font_of(dot_library *library, entry *wanted) {
    if (wanted && !wanted->font && !at_rest(library, wanted)->font && !wanted->failure.status)
        load(library, wanted);
    return wanted ? wanted->font : NULL;
}

const dot_font *dot_library_get(dot_library *library, const char *name, dot_error *error) {
    if (!is_library(library, error))
        return NULL;
    if (error) {
        error->status = DOT_OK;
        error->message[0] = '\0';
    }
    doti_mutex_lock(&library->lock);
    entry *wanted = find(library, name, error);
    const dot_font *font = font_of(library, wanted);
    if (!font && wanted && error)
        *error = wanted->failure;
    font = font ? font : font_of(library, library->default_entry);
    doti_mutex_unlock(&library->lock);
    return font ? font : library->last_resort;
}

const dot_font *dot_library_peek(dot_library *library, const char *name) {
    if (!library)
        return NULL;
    doti_mutex_lock(&library->lock);
    const entry *found = find(library, name, NULL);
    const dot_font *font = found ? found->font : NULL;
    doti_mutex_unlock(&library->lock);
    return font;
}

bool dot_library_reload(dot_library *library, const char *name, dot_error *error) {
    if (!is_library(library, error))
        return false;
    doti_mutex_lock(&library->lock);
    entry *found = at_rest(library, find(library, name, error));
    const bool done = found && (!found->recipe || load(library, found));
    if (found && !done && error)
        *error = found->failure;
    doti_mutex_unlock(&library->lock);
    return done;
}

void dot_library_unload(dot_library *library, const char *name) {
    if (!library)
        return;
    doti_mutex_lock(&library->lock);
    entry *found = at_rest(library, find(library, name, NULL));
    if (found)
        unload(found);
    doti_mutex_unlock(&library->lock);
}

void dot_library_collect(dot_library *library) {
    if (!library)
        return;
    doti_mutex_lock(&library->lock);
    dot_font **fonts = library->replaced.items;
    while (library->replaced.count)
        dot_font_free(fonts[--library->replaced.count]);
    doti_mutex_unlock(&library->lock);
}

const char *dot_library_name(dot_library *library, size_t index) {
    if (!library)
        return NULL;
    doti_mutex_lock(&library->lock);
    entry *const *entries = library->entries.items;
    const char *name = index < library->entries.count ? entries[index]->name : NULL;
    doti_mutex_unlock(&library->lock);
    return name;
}
