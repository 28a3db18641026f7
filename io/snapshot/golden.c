/* Golden files, and the evidence left beside them. */
#include "io/file.h"
#include "io/image/image.h"
#include "io/path.h"
#include "io/slice.h"

#include <errno.h>

#define UPDATE_VARIABLE "DOTBLIT_UPDATE_SNAPSHOTS"

typedef struct snapshot {
    const dot_surface *surface;
    const char *golden;
    uint8_t tolerance;
    char actual[DOTI_PATH_SIZE], sheet[DOTI_PATH_SIZE];
} snapshot;

static bool name_evidence(snapshot *self) {
    size_t stem = strlen(self->golden);
    if (stem + sizeof ".actual.png" > DOTI_PATH_SIZE)
        return false;
    if (stem >= 4 && doti_slice_is(doti_slice_of(self->golden + stem - 4), ".png"))
        stem -= 4;
    snprintf(self->actual, DOTI_PATH_SIZE, "%.*s.actual.png", (int)stem, self->golden);
    snprintf(self->sheet, DOTI_PATH_SIZE, "%.*s.diff.png", (int)stem, self->golden);
    return true;
}

/* A first snapshot may have no folder yet. One that cannot be made shows up when saving. */
static bool save_with_folders(const dot_surface *surface, const char *path, dot_error *error) {
    for (const char *slash = path; (slash = strpbrk(slash, DOTI_FOLDER_ENDS)) != NULL; slash++) {
        char folder[DOTI_PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        doti_make_folder(folder);
    }
    return dot_image_save_png(surface, path, error);
}

static bool update_is_asked(void) {
    const char *value = getenv(UPDATE_VARIABLE);
    return value && strcmp(value, "1") == 0;
}

/* `expected` is NULL where the golden is missing or unreadable. */
static bool report(const snapshot *self, const dot_surface *expected, const dot_error *cause,
                   dot_error *error) {
    const doti_where where = {expected ? self->golden : NULL, 0};
    dot_error trouble;
    doti_remove_file(self->sheet);
    if (!save_with_folders(self->surface, self->actual, &trouble) ||
        (expected && !dot_image_save_difference(expected, self->surface, self->tolerance,
                                                self->sheet, &trouble)))
        return doti_fail(error, cause->status, where, "%s; %s", cause->message, trouble.message);
    return doti_fail(error, cause->status, where, "%s; see %s, and accept it with %s=1",
                     cause->message, expected ? self->sheet : self->actual, UPDATE_VARIABLE);
}

bool dot_snapshot_match(const dot_surface *surface, const char *golden, uint8_t tolerance,
                        dot_difference *difference, dot_error *error) {
    snapshot self = {.surface = surface, .golden = golden, .tolerance = tolerance};
    if (difference)
        *difference = (dot_difference){0};
    if (!golden)
        return doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE, "no golden file is named");
    if (!doti_check_surface(surface, golden, error))
        return false;
    if (!name_evidence(&self)) {
        errno = ENAMETOOLONG;
        return doti_fail_errno(error, "read", golden);
    }
    dot_error cause;
    dot_surface *expected = dot_image_load(golden, &cause);
    bool passed = expected && dot_image_match(expected, surface, tolerance, difference, &cause);
    if (!passed)
        passed = update_is_asked() ? save_with_folders(surface, golden, error)
                                   : report(&self, expected, &cause, error);
    if (passed) {
        doti_remove_file(self.actual);
        doti_remove_file(self.sheet);
    }
    dot_surface_free(expected);
    return passed;
}
