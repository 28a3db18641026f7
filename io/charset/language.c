#include "io/charset/language.h"

#include "base/compiler.h"
#include "io/slice.h"

const doti_language doti_c_language = {
    .endings = "c h cc cp cpp cxx c++ cppm hh hpp hxx h++ inc inl ipp tpp def ino pde m mm rc po ",
    .long_hex = true};

static const doti_language other_languages[] = {
    {.endings = "json jsonc json5 js mjs cjs jsx ts tsx ", .no_bytes = true, .nests = true},
    {.endings = "cs ",
     .long_hex = true,
     .no_bytes = true,
     .triple_quotes = true,
     .nests = true,
     .raw_mark = '@'},
    {.endings = "java kt swift dart ", .no_bytes = true, .triple_quotes = true, .nests = true},
    {.endings = "go zig ", .raw_mark = '`'},
    {.endings = "rs ", .lifetimes = true, .raw_mark = '#'},
    {.endings = "lua luau ", .syntax = DOTI_SYNTAX_LUA},
    {.endings = "py gd toml ",
     .syntax = DOTI_SYNTAX_PYTHON,
     .no_bytes = true,
     .triple_quotes = true,
     .nests = true},
    {.endings = "rb pl sh ", .syntax = DOTI_SYNTAX_PYTHON, .nests = true},
    {.endings = "xml html htm yaml yml properties ", .syntax = DOTI_SYNTAX_MARKUP},
};

static bool has_ending(const doti_language *language, const char *ending) {
    for (doti_slice rest = doti_slice_of(language->endings); doti_slice_size(rest) > 1;)
        if (doti_slice_is(doti_take_word(&rest, ' '), ending))
            return true;
    return false;
}

const doti_language *doti_language_of(const char *path) {
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < DOTI_COUNT(other_languages); i++)
        if (has_ending(&other_languages[i], dot + 1))
            return &other_languages[i];
    return dot && has_ending(&doti_c_language, dot + 1) ? &doti_c_language : NULL;
}
