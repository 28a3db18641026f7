#include "io/load/c/source.h"

#define MAX_CONDITIONS 64

/* How far an #if and its alternatives have come. */
typedef enum branch { TAKEN, AWAITED, PASSED } branch;

typedef struct reader {
    const doti_source *source;
    doti_slice rest;
    doti_list macros;
    branch branches[MAX_CONDITIONS];
    size_t depth;
    bool failed;
} reader;

static bool refuse(const reader *text, const char *cause) {
    return DOTI_REFUSE(text->source, doti_line_of(&text->source->file, text->rest.start), "%s",
                       cause);
}

static bool refuse_count(const reader *text, long limit, const char *things) {
    return doti_fail(text->source->error, DOT_TOO_LARGE, (doti_where){text->source->path, 0},
                     "a font in C may define at most %ld %s", limit, things);
}

static bool is_active(const reader *text) {
    return !text->depth || text->branches[text->depth - 1] == TAKEN;
}

static bool define(reader *text, doti_slice line) {
    const doti_slice name = doti_c_token(&line, false);
    const doti_c_macro defined = {name, doti_c_evaluate(line, &text->macros, false)};
    doti_c_macro *macro = doti_c_macro_named(&text->macros, name);
    if (!macro && text->macros.count == DOT_MAX_C_MACROS)
        return refuse_count(text, DOT_MAX_C_MACROS, "macros");
    macro = macro ? macro : doti_list_add(&text->macros, 1, sizeof *macro, text->source->error);
    if (macro)
        *macro = defined;
    return macro;
}

static void undefine(reader *text, doti_slice line) {
    doti_c_macro *macro = doti_c_macro_named(&text->macros, doti_c_token(&line, false));
    if (macro)
        *macro = ((doti_c_macro *)text->macros.items)[--text->macros.count];
}

/* One that cannot be worked out is false around definitions, as with __has_include. Among an
 * array's values, a guess could shift them. */
static bool test(reader *text, doti_slice directive, doti_slice line, bool in_values) {
    int32_t value = 1;
    if (doti_c_is(directive, "ifdef") || doti_c_is(directive, "ifndef"))
        value = !doti_c_macro_named(&text->macros, doti_c_token(&line, false)) ==
                doti_c_is(directive, "ifndef");
    else if (!doti_c_is(directive, "else"))
        value = doti_c_evaluate(line, &text->macros, true);
    text->branches[text->depth - 1] = value && value != DOTI_NO_VALUE ? TAKEN : AWAITED;
    return value != DOTI_NO_VALUE || !in_values || refuse(text, "cannot work out this condition");
}

/* Follows the directive whose '#' has been taken. */
static bool obey(reader *text, bool in_values) {
    const doti_slice directive = doti_c_token(&text->rest, false);
    doti_slice line = {text->rest.start, text->rest.start};
    for (doti_slice token; doti_c_take(&text->rest, false, &token);)
        line.end = token.end;
    const bool active = is_active(text);
    if (doti_slice_starts(directive, "if")) {
        if (text->depth == MAX_CONDITIONS)
            return refuse(text, "the conditions are nested too deeply");
        text->branches[text->depth++] = PASSED;
        return !active || test(text, directive, line, in_values);
    }
    if (text->depth && doti_slice_starts(directive, "el")) {
        if (text->branches[text->depth - 1] == AWAITED)
            return test(text, directive, line, in_values);
        text->branches[text->depth - 1] = PASSED;
    }
    text->depth -= text->depth && doti_c_is(directive, "endif");
    if (active && in_values && doti_c_is(directive, "include"))
        return refuse(text, "the values are in another file: put them in place of this #include");
    if (active && doti_c_is(directive, "undef"))
        undefine(text, line);
    return !active || !doti_c_is(directive, "define") || define(text, line);
}

/* The next token that a compiler would see. Empty at the end, and after a failure. */
static doti_slice next_token(reader *text, bool in_values) {
    while (!text->failed) {
        const doti_slice token = doti_c_token(&text->rest, true);
        if (token.start < token.end && *token.start == '#')
            text->failed = !obey(text, in_values);
        else if (token.start == token.end || is_active(text))
            return token;
    }
    return (doti_slice){text->rest.start, text->rest.start};
}

static char sign_of(doti_slice token) {
    return (char)(doti_slice_size(token) == 1 ? *token.start : 0);
}

static void note_reference(doti_c_object *object, doti_slice value) {
    doti_slice *reference = &object->references[object->references[0].start ? 1 : 0];
    if (reference->start)
        return;
    *reference = value;
    for (doti_slice token; doti_c_take(&value, true, &token);)
        if (doti_c_is_word(token) && doti_digit(*token.start) > 9)
            *reference = token;
}

static bool add_value(reader *text, doti_c_file *file, doti_c_object *object, doti_slice value) {
    int32_t *added = doti_list_add(&file->values, 1, sizeof *added, text->source->error);
    if (!added)
        return false;
    *added = doti_c_evaluate(value, &text->macros, false);
    if (*added == DOTI_NO_VALUE)
        note_reference(object, value);
    object->count++;
    return true;
}

/* Reads up to the brace that closes the one just taken. */
static bool read_values(reader *text, doti_c_file *file, doti_c_object *object) {
    doti_slice value = {NULL, NULL};
    for (size_t depth = 1; depth;) {
        const doti_slice token = next_token(text, true);
        const char sign = sign_of(token);
        if (token.start == token.end)
            return !text->failed && refuse(text, "the file ends before a closing '}'");
        if ((sign == ',' || sign == '}') && value.start && !add_value(text, file, object, value))
            return false;
        /* What comes before an '=' is a member's name. */
        if (sign == ',' || sign == '{' || sign == '}' || sign == '=')
            value.start = NULL;
        else
            value = (doti_slice){value.start ? value.start : token.start, token.end};
        if (sign == '}' && depth == 2 && !object->row_length)
            object->row_length = object->count;
        depth = depth + (sign == '{') - (sign == '}');
    }
    return true;
}

/* Such as PROGMEM, which may come before or after a name. */
static bool is_attribute(doti_slice word) {
    const size_t size = doti_slice_size(word);
    return doti_c_is(word, "PROGMEM") || doti_c_is(word, "FLASHMEM") ||
           doti_slice_starts(word, "__") ||
           (size > 5 && doti_c_is((doti_slice){word.end - 5, word.end}, "_ATTR"));
}

static doti_slice name_in(doti_slice declaration) {
    doti_slice name = {declaration.start, declaration.start}, token;
    size_t depth = 0;
    while (doti_c_take(&declaration, true, &token) && sign_of(token) != '[') {
        depth = depth + (sign_of(token) == '(') - (depth && sign_of(token) == ')');
        if (!depth && doti_c_is_word(token) && !is_attribute(token))
            name = token;
    }
    return name;
}

static bool read_object(reader *text, doti_c_file *file, doti_slice declaration) {
    if (file->objects.count == DOT_MAX_C_OBJECTS)
        return refuse_count(text, DOT_MAX_C_OBJECTS, "arrays and structs");
    doti_c_object *object = doti_list_add(&file->objects, 1, sizeof *object, text->source->error);
    if (!object)
        return false;
    *object = (doti_c_object){
        .declaration = declaration, .name = name_in(declaration), .first = file->values.count};
    return read_values(text, file, object);
}

bool doti_c_read(const doti_source *source, doti_c_file *file) {
    reader text = {.source = source, .rest = doti_lines_of(&source->file).rest};
    /* Large fonts are fenced off from 16-bit processors by this macro. */
    text.failed = !define(&text, doti_slice_of("SIZE_MAX 0x7FFFFFFF"));
    const char *start = NULL; /* of the declaration that is under way */
    doti_slice last = {text.rest.start, text.rest.start};
    for (doti_slice token = next_token(&text, false); token.start < token.end;
         last = token, token = next_token(&text, false)) {
        const char sign = sign_of(token);
        start = start ? start : token.start;
        if (sign == '{' && sign_of(last) == '=')
            text.failed = !read_object(&text, file, (doti_slice){start, last.start});
        if (sign == '{' || sign == '}' || sign == ';')
            start = NULL;
    }
    free(text.macros.items);
    return !text.failed;
}

void doti_c_free(doti_c_file *file) {
    free(file->objects.items);
    free(file->values.items);
}

const doti_c_object *doti_c_object_named(const doti_c_file *file, doti_slice name) {
    const doti_c_object *objects = file->objects.items;
    for (size_t i = 0; i < file->objects.count; i++)
        if (doti_c_same(objects[i].name, name))
            return &objects[i];
    return NULL;
}

bool doti_c_has_type(const doti_c_object *object, const char *type) {
    doti_slice rest = object->declaration;
    bool found = false;
    for (doti_slice token; doti_c_take(&rest, true, &token);)
        found = doti_c_is(token, type) || (found && sign_of(token) != '*');
    return found;
}

bool doti_c_check_bytes(const doti_source *source, const doti_c_file *file,
                        const doti_c_object *array) {
    for (size_t i = 0; i < array->count; i++)
        if ((uint32_t)doti_c_values(file, array)[i] > UINT8_MAX)
            return DOTI_REFUSE(source, doti_line_of(&source->file, array->name.start),
                               "%.*s[%zu] is not a byte", DOTI_SHOWN(array->name), i);
    return true;
}
