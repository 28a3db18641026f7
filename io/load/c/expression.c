#include "io/load/c/expression.h"

#include "base/compiler.h"

#define MAX_NESTING 32

static bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

static const char *past_comment(const char *at, const char *end) {
    if (at[1] == '/') {
        while (at < end && !is_line_end(*at))
            at++;
        return at;
    }
    for (at += 2; at < end; at++)
        if (at[0] == '*' && at[1] == '/')
            return at + 2;
    return end;
}

static const char *past_blanks(const char *at, const char *end, bool across_lines) {
    while (at < end) {
        if (doti_is_blank(*at) && (across_lines || !is_line_end(*at)))
            at++;
        else if (*at == '/' && (at[1] == '/' || at[1] == '*'))
            at = past_comment(at, end);
        else if (*at == '\\' && is_line_end(at[1]))
            at += at[1] == '\r' && at[2] == '\n' ? 3 : 2;
        else
            return at;
    }
    return end;
}

static const char *past_token(const char *at, const char *end) {
    const char first = *at;
    if (doti_c_is_word((doti_slice){at, end})) {
        while (doti_c_is_word((doti_slice){at, end}))
            at++;
        return at;
    }
    if (first == '"' || first == '\'') {
        for (at++; at < end && *at != first && !is_line_end(*at); at++)
            at += *at == '\\' && at + 1 < end;
        return at + (at < end && *at == first);
    }
    const bool pair = (at[1] == '=' && strchr("=!<>", first)) ||
                      (at[1] == first && (first == '&' || first == '|'));
    return pair && at + 1 < end ? at + 2 : at + 1;
}

doti_slice doti_c_token(doti_slice *rest, bool across_lines) {
    const char *start = past_blanks(rest->start, rest->end, across_lines);
    rest->start = start == rest->end || is_line_end(*start) ? start : past_token(start, rest->end);
    return (doti_slice){start, rest->start};
}

doti_c_macro *doti_c_macro_named(const doti_list *macros, doti_slice name) {
    for (size_t i = 0; i < macros->count; i++)
        if (doti_c_same(((doti_c_macro *)macros->items)[i].name, name))
            return (doti_c_macro *)macros->items + i;
    return NULL;
}

static int32_t narrowed(int64_t value) {
    return value > INT32_MIN && value <= INT32_MAX ? (int32_t)value : DOTI_NO_VALUE;
}

static int32_t digits_value(doti_slice digits, unsigned base) {
    const char *at = digits.start;
    int64_t value = 0;
    for (; at < digits.end && doti_digit(*at) < base && value <= INT32_MAX; at++)
        value = value * base + doti_digit(*at);
    const bool has_digits = at > digits.start;
    while (at < digits.end && (doti_lower(*at) == 'u' || doti_lower(*at) == 'l'))
        at++;
    return has_digits && at == digits.end ? narrowed(value) : DOTI_NO_VALUE;
}

/* With Arduino's binary constants, such as B0110. */
static int32_t literal_value(doti_slice token) {
    const char *at = token.start;
    if (*at == '\'')
        return doti_slice_size(token) == 3 ? (uint8_t)at[1] : DOTI_NO_VALUE;
    if (*at == 'B')
        return digits_value((doti_slice){at + 1, token.end}, 2);
    if (*at == '0' && doti_slice_size(token) > 2 &&
        (doti_lower(at[1]) == 'x' || doti_lower(at[1]) == 'b'))
        return digits_value((doti_slice){at + 2, token.end}, doti_lower(at[1]) == 'x' ? 16 : 2);
    return digits_value(token, *at == '0' ? 8 : 10);
}

typedef struct evaluator {
    doti_slice token, rest; /* the next token, and what follows it */
    const doti_list *macros;
    bool condition;
    int nesting;
} evaluator;

static doti_slice take(evaluator *text) {
    const doti_slice token = text->token;
    text->token = doti_c_token(&text->rest, true);
    return token;
}

static bool take_if(evaluator *text, const char *spelling) {
    const bool next = doti_c_is(text->token, spelling);
    if (next)
        take(text);
    return next;
}

typedef enum operation {
    OR,
    AND,
    SAME,
    OTHER,
    LESS,
    MORE,
    AT_MOST,
    AT_LEAST,
    ADD,
    SUB,
    MUL
} operation;

static const struct {
    const char *spelling;
    int precedence;
} operators[] = {
    [OR] = {"||", 1},  [AND] = {"&&", 2}, [SAME] = {"==", 3},    [OTHER] = {"!=", 3},
    [LESS] = {"<", 4}, [MORE] = {">", 4}, [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4},
    [ADD] = {"+", 5},  [SUB] = {"-", 5},  [MUL] = {"*", 6}};

static int32_t apply(operation kind, int64_t a, int64_t b) {
    const int64_t results[] = {[OR] = a || b,
                               [AND] = a && b,
                               [SAME] = a == b,
                               [OTHER] = a != b,
                               [LESS] = a<b, [MORE] = a> b,
                               [AT_MOST] = a <= b,
                               [AT_LEAST] = a >= b,
                               [ADD] = a + b,
                               [SUB] = a - b,
                               [MUL] = a * b};
    return a == DOTI_NO_VALUE || b == DOTI_NO_VALUE ? DOTI_NO_VALUE : narrowed(results[kind]);
}

static int32_t word_value(evaluator *text, doti_slice word) {
    if (doti_c_is(word, "defined")) {
        const bool bracketed = take_if(text, "(");
        const bool defined = doti_c_macro_named(text->macros, take(text));
        return !bracketed || take_if(text, ")") ? defined : DOTI_NO_VALUE;
    }
    const int32_t literal = literal_value(word);
    if (literal != DOTI_NO_VALUE || doti_digit(*word.start) < 10 || !doti_c_is_word(word))
        return literal;
    const doti_c_macro *macro = doti_c_macro_named(text->macros, word);
    return macro ? macro->value : text->condition ? doti_c_is(word, "true") : DOTI_NO_VALUE;
}

/* Takes an operand, and the operators that follow it while they bind more tightly than `floor`. */
/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_NESTING deep */
static int32_t take_expression(evaluator *text, int floor) {
    enum { UNARY = 7 };
    if (text->token.start == text->token.end || ++text->nesting > MAX_NESTING)
        return DOTI_NO_VALUE;
    const doti_slice first = take(text);
    int32_t value;
    if (doti_c_is(first, "(")) {
        value = take_expression(text, 0);
        value = take_if(text, ")") ? value : DOTI_NO_VALUE;
    } else if (doti_c_is(first, "-") || doti_c_is(first, "+") || doti_c_is(first, "!")) {
        const operation kind = *first.start == '-' ? SUB : *first.start == '+' ? ADD : SAME;
        value = apply(kind, 0, take_expression(text, UNARY));
    } else {
        value = word_value(text, first);
    }
    for (size_t i = 0; value != DOTI_NO_VALUE && i < DOTI_COUNT(operators);) {
        if (operators[i].precedence <= floor || !take_if(text, operators[i].spelling)) {
            i++;
            continue;
        }
        value = apply((operation)i, value, take_expression(text, operators[i].precedence));
        i = 0;
    }
    text->nesting--;
    return value;
}

int32_t doti_c_evaluate(doti_slice text, const doti_list *macros, bool condition) {
    /* Nearly every value in a font is one plain number. */
    const int32_t literal = text.start < text.end ? literal_value(text) : DOTI_NO_VALUE;
    if (literal != DOTI_NO_VALUE)
        return literal;
    evaluator whole = {.rest = text, .macros = macros, .condition = condition};
    take(&whole);
    const int32_t value = take_expression(&whole, 0);
    return whole.token.start == whole.token.end ? value : DOTI_NO_VALUE;
}
