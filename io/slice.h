/* Lines, words and numbers of text files, the same in every locale. */
#ifndef DOTI_IO_SLICE_H
#define DOTI_IO_SLICE_H

#include "io/file.h"

#include <string.h>

typedef struct doti_slice {
    const char *start, *end;
} doti_slice;

/* The arguments for "%.*s", cut to suit a message. */
#define DOTI_SHOWN(slice)                                                                          \
    (int)(doti_slice_size(slice) < 200 ? doti_slice_size(slice) : 200), (slice).start

static inline size_t doti_slice_size(doti_slice slice) {
    return (size_t)(slice.end - slice.start);
}

static inline doti_slice doti_slice_of(const char *string) {
    return (doti_slice){string, string + strlen(string)};
}

/* With the NULs and the Ctrl-Z that some writers end a file with. */
static inline bool doti_is_blank(char letter) {
    return (unsigned char)letter <= ' ';
}

static inline char doti_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* The value of a digit in any base up to 16. */
#define DOTI_NO_DIGIT 16U
static inline unsigned doti_digit(char letter) {
    /* Each is stored with DOTI_NO_DIGIT added, so that the entries left at 0 are no digits. */
    static const uint8_t values[256] = {
        ['0'] = 16, 17, 18, 19, 20, 21,         22, 23, 24, 25, ['A'] = 26,
        27,         28, 29, 30, 31, ['a'] = 26, 27, 28, 29, 30, 31};
    return values[(uint8_t)letter] ^ DOTI_NO_DIGIT;
}

/* Whether it starts with `prefix`, or is `word`, in any letter case. */
static inline bool doti_slice_starts(doti_slice slice, const char *prefix) {
    for (; *prefix; prefix++, slice.start++)
        if (slice.start == slice.end || doti_lower(*slice.start) != doti_lower(*prefix))
            return false;
    return true;
}

static inline bool doti_slice_is(doti_slice slice, const char *word) {
    return doti_slice_size(slice) == strlen(word) && doti_slice_starts(slice, word);
}

static inline void doti_skip_blanks(doti_slice *rest) {
    while (rest->start < rest->end && doti_is_blank(*rest->start))
        rest->start++;
}

/* Takes `letter` off the front, if it comes next after any blanks. */
static inline bool doti_take_letter(doti_slice *rest, char letter) {
    doti_skip_blanks(rest);
    const bool next = rest->start < rest->end && *rest->start == letter;
    rest->start += next;
    return next;
}

/* Takes what comes before the next blank or `stop`, after any blanks. */
static inline doti_slice doti_take_word(doti_slice *rest, char stop) {
    doti_skip_blanks(rest);
    doti_slice word = {rest->start, rest->start};
    while (word.end < rest->end && !doti_is_blank(*word.end) && *word.end != stop)
        word.end++;
    rest->start = word.end;
    return word;
}

doti_slice doti_trim(doti_slice slice);

/* Without the quotes around it, if it has them. */
doti_slice doti_unquote(doti_slice slice);

/* Copies as much as fits, and a NUL. Returns whether all did. */
bool doti_slice_copy(doti_slice slice, char *target, size_t size);

typedef struct doti_lines {
    doti_slice rest;
    size_t number; /* of the line last taken */
} doti_lines;

/* Starts past any UTF-8 BOM. */
doti_lines doti_lines_of(const doti_buffer *file);

/* Takes a line, trimmed. LF, CRLF and CR end one. */
bool doti_take_line(doti_lines *lines, doti_slice *line);

/* Whether a trimmed line is blank or a comment. */
static inline bool doti_is_empty_line(doti_slice line) {
    return line.start == line.end || *line.start == '#' || *line.start == ';' ||
           doti_slice_starts(line, "//");
}

/* The line of a file that holds the byte `at`, for messages. */
size_t doti_line_of(const doti_buffer *file, const char *at);

/* The first line that is neither blank nor a comment; empty if there is none. */
doti_slice doti_first_line(const doti_buffer *file);

/* All of a file, from that line on. */
doti_slice doti_from_first_line(const doti_buffer *file);

/* Reads all of a slice as a decimal number, whose point may be a comma, or as hexadecimal after
 * "0x". Its size is capped. */
#define DOTI_NUMBER_CAP 1e15
bool doti_parse_number(doti_slice slice, double *number);
bool doti_parse_hex(doti_slice slice, double *number);

#endif
