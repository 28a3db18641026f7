#include "io/save/names.h"

#include "font/baked/format.h"
#include "io/error.h"
#include "io/path.h"
#include "io/slice.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define WORD_CHARACTERS LETTERS "0123456789_"
#define MAX_PLAIN_FACE 100 /* X11 allows 255 bytes for a font's whole name */

/* The keywords of C and C++, and the other words that generated source has a meaning for. */
static const char reserved_words[] =
    " alignas alignof asm auto bool break case char const constexpr continue default do double"
    " else enum extern false float for goto if inline int linux long main nullptr NULL offsetof"
    " register restrict return short signed sizeof static static_assert struct switch thread_local"
    " true typedef typeof union unix unsigned void volatile while"
    " and and_eq bitand bitor catch class compl concept const_cast consteval constinit decltype"
    " delete dynamic_cast explicit export friend mutable namespace new noexcept not not_eq"
    " operator or or_eq private protected public reinterpret_cast requires static_cast template"
    " this throw try typeid typename using virtual xor xor_eq ";

static bool is_free_symbol(const char *name) {
    const size_t length = strlen(name);
    if (length > DOTI_MAX_SYMBOL || !strspn(name, LETTERS) || name[strspn(name, WORD_CHARACTERS)])
        return false;
    char word[DOTI_MAX_SYMBOL + 3];
    snprintf(word, sizeof word, " %s ", name);
    const bool is_type = length > 2 && strcmp(name + length - 2, "_t") == 0;
    return !strstr(reserved_words, word) && !is_type && strncmp(name, "dot_", 4) != 0 &&
           strncmp(name, "DOT_", 4) != 0;
}

bool doti_choose_symbol(const doti_bake *bake, char symbol[DOTI_MAX_SYMBOL + 1]) {
    const char *given = bake->options.name;
    if (given) {
        snprintf(symbol, DOTI_MAX_SYMBOL + 1, "%s", given);
        return is_free_symbol(given) ||
               DOTI_BAKE_FAIL(bake, DOT_BAD_ARGUMENT,
                              "'%s' cannot be a C symbol: use a letter and then letters, digits "
                              "and underscores, but no keyword or name of dotblit's own",
                              given);
    }
    const char *name = doti_file_name(bake->path);
    char stem[DOTI_MAX_SYMBOL - sizeof "font__font"];
    snprintf(stem, sizeof stem, "%.*s", (int)doti_stem_length(name), name);
    for (char *at = stem; *(at += strspn(at, WORD_CHARACTERS));)
        *at = '_';
    snprintf(symbol, DOTI_MAX_SYMBOL + 1, "%s", stem);
    if (!is_free_symbol(symbol))
        snprintf(symbol, DOTI_MAX_SYMBOL + 1, "font_%s", stem);
    if (!is_free_symbol(symbol))
        snprintf(symbol, DOTI_MAX_SYMBOL + 1, "font_%s_font", stem);
    return true;
}

/* Controls, line separators, noncharacters and bad bytes become '_', as do those in `barred`. */
static void add_name(doti_bytes *out, dot_text name, const char *barred, const char *escaped) {
    uint32_t code;
    while (dot_text_next(&name, &code)) {
        const bool ascii = code >= 0x20 && code < 0x7F;
        const bool plain =
            code >= 0xA0 && code < DOT_CHARSET_END && (code | 1) != 0xFFFF && (code | 1) != 0x2029;
        char bytes[DOT_UTF8_MAX];
        if (ascii && strchr(escaped, (int)code))
            doti_bytes_print(out, "&#%d;", (int)code);
        else if (ascii ? !strchr(barred, (int)code) : plain)
            doti_bytes_add(out, bytes, dot_code_to_utf8(code, bytes));
        else
            doti_bytes_add(out, "_", 1);
    }
}

static dot_text face_of(const doti_bake *bake) {
    dot_text face = dot_utf8(bake->options.name ? bake->options.name : doti_file_name(bake->path));
    if (!bake->options.name)
        face.size = doti_stem_length(face.bytes);
    return face;
}

void doti_add_face(doti_bytes *out, const doti_bake *bake, bool xml) {
    add_name(out, face_of(bake), "\"", xml ? "\"&'<>" : "");
}

void doti_add_plain_face(doti_bytes *out, const doti_bake *bake) {
    const dot_text face = face_of(bake);
    const char *at = face.bytes;
    for (size_t i = 0; i < face.size && i < MAX_PLAIN_FACE; i++)
        doti_bytes_add(out, strchr(WORD_CHARACTERS, at[i]) ? at + i : "_", 1);
}

bool doti_is_section_name(const char *name) {
    return *name && !name[strspn(name, WORD_CHARACTERS ".,$")];
}

/* Only where the last underscore stands for the one dot, and all else is as it was, does the result
 * tell the name. Any other name adds a dot, which those lack, and a hash of itself. */
void doti_add_page_name(doti_bytes *out, const char *path, size_t page) {
    const char *name = doti_file_name(path);
    const size_t start = out->size, length = strlen(name), stem = strcspn(name, ".");
    add_name(out, dot_utf8(name), " \"&'<>.\\", "");
    const bool tells_name =
        !out->failed && out->size - start == length && stem < length && !strchr(name + stem, '_') &&
        memcmp(out->data + start, name, stem) == 0 &&
        memcmp(out->data + start + stem + 1, name + stem + 1, length - stem - 1) == 0;
    if (!tells_name)
        doti_bytes_print(
            out, ".%08lx",
            (unsigned long)doti_dotf_checksum(DOTF_CHECKSUM_START, (const uint8_t *)name, length));
    doti_bytes_print(out, "_%zu.png", page);
}

bool dot_bake_format_of(const char *path, dot_bake_format *format) {
    static const char *const endings[] = {
        [DOT_BAKE_DOTF] = ".dotf",      [DOT_BAKE_C] = ".c",     [DOT_BAKE_BMFONT] = ".fnt",
        [DOT_BAKE_BMFONT_XML] = ".xml", [DOT_BAKE_RAW] = ".raw", [DOT_BAKE_BDF] = ".bdf"};
    const char *ending = path && format ? strrchr(path, '.') : NULL;
    for (size_t i = 0; ending && i < DOTI_COUNT(endings); i++)
        if (endings[i] && doti_slice_is(doti_slice_of(ending), endings[i])) {
            *format = (dot_bake_format)i;
            return true;
        }
    return false;
}
