#include "values.h"

#include "report.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* For a phrase that is put together. The command exits once it has been shown. */
static char phrase[512];

bool scan_char(const char **text, char expected) {
    if (tolower((unsigned char)**text) != expected)
        return false;
    ++*text;
    return true;
}

bool scan_integer(const char **text, int32_t low, int32_t high, int32_t *value) {
    char *end;
    const long long number = strtoll(*text, &end, 10);
    if (end == *text || number < low || number > high)
        return false;
    *value = (int32_t)number;
    *text = end;
    return true;
}

static bool scan_any(const char **text, int32_t *value) {
    return scan_integer(text, INT32_MIN, INT32_MAX, value);
}

static bool scan_count(const char **text, int32_t *value) {
    return scan_integer(text, 0, INT32_MAX, value);
}

/* To the nearest 16.16. */
static bool scan_decimal(const char **text, double low, double high, dot_fixed *value) {
    char *end;
    const double number = strtod(*text, &end);
    if (end == *text || !(number >= low && number <= high))
        return false;
    *value = (dot_fixed)lround(number * DOT_ONE);
    *text = end;
    return true;
}

bool scan_color(const char **text, dot_color *color) {
    scan_char(text, '#');
    const size_t digits = strspn(*text, "0123456789abcdefABCDEF");
    if (digits != 6 && digits != 8)
        return false;
    const uint32_t value = (uint32_t)strtoul(*text, NULL, 16);
    *color = digits == 6 ? DOT_BLACK | value : value << 24 | value >> 8;
    *text += digits;
    return true;
}

const char *parse_range(const char *text, int32_t low, int32_t high, int32_t *value) {
    if (scan_integer(&text, low, high, value) && !*text)
        return NULL;
    snprintf(phrase, sizeof phrase, "a whole number from %ld to %ld", (long)low, (long)high);
    return phrase;
}

const char *parse_choice(const char *text, const char *names, int *index) {
    int position = 0;
    for (const char *name = names; *name; position++) {
        const size_t length = strcspn(name, ",");
        if (strlen(text) == length && strncasecmp(text, name, length) == 0) {
            *index = position;
            return NULL;
        }
        name += length + strspn(name + length, ", ");
    }
    snprintf(phrase, sizeof phrase, "one of %s", names);
    return phrase;
}

int ending_among(const char *path, const char *names) {
    const char *dot = strrchr(path, '.');
    int index;
    return dot && !parse_choice(dot + 1, names, &index) ? index : -1;
}

const char *parse_flag(const char *text, void *field) {
    (void)text;
    *(bool *)field = true;
    return NULL;
}

const char *parse_string(const char *text, void *field) {
    *(const char **)field = text;
    return NULL;
}

void add_string(string_list *list, const char *text) {
    char *copy = strdup(text);
    char **items = copy ? realloc(list->items, (list->count + 1) * sizeof *items) : NULL;
    if (!items)
        exit(finish(fail_memory()));
    items[list->count++] = copy;
    list->items = items;
}

void free_strings(string_list *list) {
    while (list->count > 0)
        free(list->items[--list->count]);
    free(list->items);
}

const char *parse_strings(const char *text, void *field) {
    add_string(field, text);
    return NULL;
}

const char *parse_integer(const char *text, void *field) {
    return parse_range(text, INT32_MIN, INT32_MAX, field);
}

const char *parse_count(const char *text, void *field) {
    return parse_range(text, 0, INT32_MAX, field);
}

const char *parse_positive(const char *text, void *field) {
    return parse_range(text, 1, INT32_MAX, field);
}

const char *parse_point(const char *text, void *field) {
    dot_point *point = field;
    const bool valid =
        scan_any(&text, &point->x) && scan_char(&text, ',') && scan_any(&text, &point->y) && !*text;
    return valid ? NULL : "X,Y in whole pixels, such as 8,-4";
}

const char *parse_size(const char *text, void *field) {
    dot_size *size = field;
    const bool valid = scan_count(&text, &size->w) && scan_char(&text, 'x') &&
                       scan_count(&text, &size->h) && !*text;
    return valid ? NULL : "WxH in whole pixels, such as 320x200";
}

const char *parse_rect(const char *text, void *field) {
    dot_rect *rect = field;
    const bool valid = scan_any(&text, &rect->x) && scan_char(&text, ',') &&
                       scan_any(&text, &rect->y) && scan_char(&text, ',') &&
                       scan_count(&text, &rect->w) && scan_char(&text, ',') &&
                       scan_count(&text, &rect->h) && !*text;
    return valid ? NULL : "X,Y,W,H in whole pixels, such as 0,0,320,200";
}

const char *parse_color(const char *text, void *field) {
    return scan_color(&text, field) && !*text ? NULL : "a colour as RRGGBB or RRGGBBAA";
}

const char *parse_decimal(const char *text, void *field) {
    const bool valid = scan_decimal(&text, -INT16_MAX, INT16_MAX, field) && !*text;
    return valid ? NULL : "a number from -32767 to 32767, such as 1.5";
}

const char *parse_scale(const char *text, void *field) {
    dot_fixed *scale = field;
    bool valid = scan_decimal(&text, 0, MAX_SCALE, &scale[0]);
    scale[1] = scale[0];
    if (valid && scan_char(&text, ','))
        valid = scan_decimal(&text, 0, MAX_SCALE, &scale[1]);
    return valid && !*text ? NULL
                           : "S or SX,SY such as 1.5, from 0 to the limit of " QUOTED(MAX_SCALE);
}

const char *parse_format(const char *text, void *field) {
    char names[400] = "";
    for (size_t i = 0; dot_format_at(i); i++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "",
                 dot_format_name(dot_format_at(i)));
    }
    int index;
    const char *expected = parse_choice(text, names, &index);
    if (!expected)
        *(const dot_format **)field = dot_format_at((size_t)index);
    return expected;
}
