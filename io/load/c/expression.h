/* The tokens of C source, and the values of its constant expressions. */
#ifndef DOTI_IO_LOAD_C_EXPRESSION_H
#define DOTI_IO_LOAD_C_EXPRESSION_H

#include "io/list.h"
#include "io/slice.h"

#define DOTI_NO_VALUE INT32_MIN /* of what is not a constant, or is past 32 bits */

/* A #define with no parameters. */
typedef struct doti_c_macro {
    doti_slice name;
    int32_t value;
} doti_c_macro;

static inline bool doti_c_is_word(doti_slice token) {
    return token.start < token.end &&
           (doti_digit(*token.start) < 10 ||
            (doti_lower(*token.start) >= 'a' && doti_lower(*token.start) <= 'z') ||
            *token.start == '_');
}

static inline bool doti_c_same(doti_slice token, doti_slice other) {
    return doti_slice_size(token) == doti_slice_size(other) &&
           memcmp(token.start, other.start, doti_slice_size(token)) == 0;
}

static inline bool doti_c_is(doti_slice token, const char *spelling) {
    return doti_c_same(token, doti_slice_of(spelling));
}

/* Takes a name, a number, a literal or an operator, past blanks and comments. It is empty at the
 * end of the text, and at the end of the line unless `across_lines`. A NUL must follow the text. */
doti_slice doti_c_token(doti_slice *rest, bool across_lines);

/* The same, as a loop's condition: false for an empty token. */
static inline bool doti_c_take(doti_slice *rest, bool across_lines, doti_slice *token) {
    *token = doti_c_token(rest, across_lines);
    return token->start < token->end;
}

/* NULL if the list has no such macro. */
doti_c_macro *doti_c_macro_named(const doti_list *macros, doti_slice name);

/* The value of all of `text`. In the `condition` of an #if, names that are not macros are 0. */
int32_t doti_c_evaluate(doti_slice text, const doti_list *macros, bool condition);

#endif
