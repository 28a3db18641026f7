/* Chooses among the faces of a collection, the named instances of a variable font, and the sizes in
 * a Windows font. FreeType opens each by an index: the face's, plus the instance's times 65,536. */
#include "io/load/freetype/face.h"
#include "io/slice.h"

#include FT_MULTIPLE_MASTERS_H
#include <math.h>
#include <stdio.h>

#define MAX_FACES_SEARCHED 1024
#define INSTANCE_STEP 0x10000L

void doti_face_name(FT_Face face, char name[DOTI_FACE_NAME_SIZE]) {
    const char *family = face->family_name ? face->family_name : "";
    const char *style = face->style_name ? face->style_name : "";
    snprintf(name, DOTI_FACE_NAME_SIZE, "%s%s%s", family, *family && *style ? " " : "", style);
    doti_make_printable(name);
}

static long instance_count(FT_Face face) {
    return face->style_flags / INSTANCE_STEP;
}

/* Opens each face in turn, or in its place each of its instances, until `visit` returns false. */
static FT_Error visit_faces(doti_face *face, bool (*visit)(void *context, FT_Face face),
                            void *context) {
    FT_Error fault = doti_face_open(face, 0);
    const long count = fault ? 0 : face->face->num_faces;
    long opened = 0;
    for (long i = 0; i < count && !(fault = doti_face_open(face, i)); i++) {
        const long instances = instance_count(face->face);
        for (long instance = instances > 0; instance <= instances; instance++) {
            fault = doti_face_open(face, i + instance * INSTANCE_STEP);
            if (fault || !visit(context, face->face) || ++opened == MAX_FACES_SEARCHED)
                return fault;
        }
    }
    return fault;
}

typedef struct listing {
    dot_face_visitor *visit;
    void *context;
} listing;

static bool list_face(void *context, FT_Face face) {
    const listing *asked = context;
    char name[DOTI_FACE_NAME_SIZE];
    doti_face_name(face, name);
    if (face->num_faces > 1 || instance_count(face))
        asked->visit(asked->context, name);
    return true;
}

bool doti_list_faces(doti_buffer file, dot_face_visitor *visit, void *context) {
    doti_face face = {.file = file};
    const FT_Error fault = visit_faces(&face, list_face, &(listing){visit, context});
    FT_Done_FreeType(face.library);
    return !fault;
}

/* How far an instance is from the regular weight, or -1 if it leaves any other axis's default. */
static double distance_from_regular(const FT_MM_Var *axes, const FT_Fixed *coordinates) {
    enum { REGULAR = 400, LEAST_WEIGHT = 100 }; /* some old fonts count from 1 as regular */
    double distance = 0;
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        const FT_Var_Axis *axis = &axes->axis[i];
        const FT_Fixed at = coordinates ? coordinates[i] : axis->def;
        if (axis->tag == FT_MAKE_TAG('w', 'g', 'h', 't') && axis->maximum >= LEAST_WEIGHT * 65536L)
            distance = fabs((double)at / 65536 - REGULAR);
        else if (at != axis->def)
            return -1;
    }
    return distance;
}

/* A variable font's default is often its thinnest weight, which nobody means. */
static FT_Error open_regular(doti_face *face, long index) {
    FT_MM_Var *axes;
    FT_Error fault = doti_face_open(face, index);
    if (fault || !FT_HAS_MULTIPLE_MASTERS(face->face) || FT_Get_MM_Var(face->face, &axes))
        return fault;
    double least = distance_from_regular(axes, NULL);
    long best = 0;
    for (long i = 0; i < (long)axes->num_namedstyles; i++) {
        const double distance = distance_from_regular(axes, axes->namedstyle[i].coords);
        if (distance >= 0 && distance < least) {
            least = distance;
            best = i + 1;
        }
    }
    FT_Done_MM_Var(face->library, axes);
    return doti_face_open(face, index + best * INSTANCE_STEP);
}

typedef struct search {
    doti_slice name; /* empty for any */
    double px;
    long index; /* of the best so far, or -1 */
    double miss;
    bool by_family;  /* its family alone has matched */
    char names[400]; /* all those seen, for a message */
} search;

static bool names_face(doti_slice name, FT_Face face) {
    char full[DOTI_FACE_NAME_SIZE];
    doti_face_name(face, full);
    const char *const own[] = {full, face->style_name, FT_Get_Postscript_Name(face)};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++)
        if (own[i] && doti_slice_is(name, own[i]))
            return true;
    return false;
}

/* The best is one whose own name matches, or else the family's regular one; then the nearest in
 * height, where each face is one size. */
static bool weigh_face(void *context, FT_Face face) {
    enum { NOT_REGULAR = 1 << 16, NOT_NAMED = 1 << 17 };
    search *wanted = context;
    char name[DOTI_FACE_NAME_SIZE];
    doti_face_name(face, name);
    const size_t used = strlen(wanted->names);
    snprintf(wanted->names + used, sizeof wanted->names - used, "%s%s", used ? ", " : "", name);

    const bool named = names_face(wanted->name, face);
    if (!named && doti_slice_size(wanted->name) &&
        !(face->family_name && doti_slice_is(wanted->name, face->family_name)))
        return true;
    const bool styled = face->style_flags & (FT_STYLE_FLAG_BOLD | FT_STYLE_FLAG_ITALIC);
    double miss = named ? 0 : NOT_NAMED + (styled && !instance_count(face) ? NOT_REGULAR : 0);
    if (!FT_IS_SFNT(face) && face->num_fixed_sizes)
        miss += fabs(face->available_sizes[0].height + 0.25 - wanted->px); /* ties: the smaller */
    if (wanted->index < 0 || miss < wanted->miss) {
        wanted->index = face->face_index;
        wanted->miss = miss;
        wanted->by_family = !named;
    }
    return miss > 0;
}

static bool open_by_search(doti_face *face, const doti_source *source, const char *name) {
    search wanted = {doti_slice_of(name), face->px > 0 ? face->px : DOT_DEFAULT_FONT_PX,
                     .index = -1};
    FT_Error fault = visit_faces(face, weigh_face, &wanted);
    if (!fault && wanted.index < 0)
        return DOTI_REFUSE(source, 0, "there is no face '%s'; the file has %s", name, wanted.names);
    if (!fault)
        fault = wanted.by_family ? open_regular(face, wanted.index % INSTANCE_STEP)
                                 : doti_face_open(face, wanted.index);
    return !fault || doti_fail_face(source, "open the font", fault);
}

bool doti_face_choose(doti_face *face, const doti_source *source, const char *name) {
    name = name ? name : "";
    FT_Error fault = doti_face_open(face, 0);
    if (!fault) {
        double number = 0;
        const bool numbered = *name ? doti_parse_number(doti_slice_of(name), &number)
                                    : FT_IS_SFNT(face->face) || face->face->num_faces == 1;
        if (!numbered || number < 0 || number > INT32_MAX ||
            (long)number % INSTANCE_STEP >= face->face->num_faces)
            return open_by_search(face, source, name);
        fault = *name ? doti_face_open(face, (long)number) : open_regular(face, 0);
    }
    return !fault || doti_fail_face(source, "open the font", fault);
}
