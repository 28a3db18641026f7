/* The kinds of value that options take. */
#ifndef COMMAND_VALUES_H
#define COMMAND_VALUES_H

#include <dotblit/dotblit.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define QUOTED_(text) #text
#define QUOTED(macro) QUOTED_(macro)

#define MAX_SCALE 1024

/* Fills `field` and returns NULL, or returns a phrase that completes "expected ...". A flag's
 * text is NULL. */
typedef const char *value_parser(const char *text, void *field);

/* All zero is empty. */
typedef struct string_list {
    char **items;
    size_t count;
} string_list;

/* Copies the text. Exits if memory runs out. */
void add_string(string_list *list, const char *text);
void free_strings(string_list *list);

/* Each comment gives the field's type. */
value_parser parse_flag;     /* bool */
value_parser parse_string;   /* const char * */
value_parser parse_strings;  /* string_list: adds one each time */
value_parser parse_integer;  /* int32_t */
value_parser parse_count;    /* int32_t, 0 or more */
value_parser parse_positive; /* int32_t, 1 or more */
value_parser parse_point;    /* dot_point: X,Y */
value_parser parse_size;     /* dot_size: WxH, each 0 or more */
value_parser parse_rect;     /* dot_rect: X,Y,W,H */
value_parser parse_color;    /* dot_color: RRGGBB or RRGGBBAA, '#' optional */
value_parser parse_decimal;  /* dot_fixed */
value_parser parse_scale;    /* dot_fixed[2]: S or SX,SY */
value_parser parse_format;   /* const dot_format * */

/* For parsers of a subcommand's own. The scanners read at *text and advance it. */
bool scan_char(const char **text, char expected);
bool scan_integer(const char **text, int32_t low, int32_t high, int32_t *value);
bool scan_color(const char **text, dot_color *color);

/* The whole of `text` as an integer from `low` to `high`. */
const char *parse_range(const char *text, int32_t low, int32_t high, int32_t *value);

/* The position of `text` among names such as "left, center, right", in any letter case. */
const char *parse_choice(const char *text, const char *names, int *index);

/* The position of a path's ending among names such as "png, raw", or -1. */
int ending_among(const char *path, const char *names);

#endif
