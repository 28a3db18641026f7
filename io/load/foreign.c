/* Names the files that people try as fonts and that no loader reads. */
#include "base/compiler.h"
#include "io/load/kinds.h"
#include "io/slice.h"

#define AT(offset, text) offset, text, sizeof(text) - 1
#define ARCHIVE(name) name ": unpack it first"
#define OTHER_FONT(name) name ", which is not supported: convert it to BDF"
#define PROGRAM "a program, not a font"

static const struct foreign_kind {
    size_t offset;
    const char *signature;
    size_t size;
    const char *description;
} foreign_kinds[] = {
    {AT(0, "version https://git-lfs"), "a Git LFS pointer, not a font: run git lfs pull"},
    {AT(0, "PK\3\4"), ARCHIVE("a zip archive")},
    {AT(0, "PK\5\6"), "an empty zip archive"},
    {AT(0, "\3757zXZ"), ARCHIVE("an xz file")},
    {AT(0, "BZh"), ARCHIVE("a bzip2 file")},
    {AT(0, "\x28\xB5\x2F\xFD"), ARCHIVE("a Zstandard file")},
    {AT(0, "\x1F\x8B\x08"), ARCHIVE("a gzip file inside another")},
    {AT(0, "\x1F\x9D"), ARCHIVE("a compress (.Z) file")},
    {AT(0, "7z\xBC\xAF"), ARCHIVE("a 7-Zip archive")},
    {AT(0, "Rar!"), ARCHIVE("a RAR archive")},
    {AT(0, "MSCF"), ARCHIVE("a cabinet archive")},
    {AT(0, "SZDD"), ARCHIVE("a file from Microsoft's COMPRESS")},
    {AT(0, "!<arch>"), ARCHIVE("an ar archive")},
    {AT(2, "-lh"), ARCHIVE("an LHA archive")},
    {AT(257, "ustar"), ARCHIVE("a tar archive")},
    {AT(0, "\177ELF"), PROGRAM},
    {AT(0, "MZ"), PROGRAM},
    {AT(0, "\xCF\xFA\xED\xFE"), PROGRAM},
    {AT(0, "\0asm"), PROGRAM},
    {AT(0, "%PDF"), "a PDF document, not a font"},
    {AT(0, "\0\5\x16\7"), "the metadata that macOS keeps beside a file, not a font"},
    {AT(4, "head"), "an LVGL font, which is not supported: use the font that it was made from"},
    {AT(0, "\377FONT"), OTHER_FONT("a DOS code page font (CPI)")},
    {AT(0, "\177DRFONT"), OTHER_FONT("a DOS code page font (CPI)")},
    {AT(6, "\1\0EGA     "), OTHER_FONT("a DOS code page font (CP)")},
    {AT(6, "\1\0VIDEO   "), OTHER_FONT("a DOS code page font (CP)")},
    {AT(0, "\0\0\3\xF3"), OTHER_FONT("an Amiga font or program")},
    {AT(0, "VFNT0002"), OTHER_FONT("a FreeBSD console font")},
    {AT(0, "WSFT"), OTHER_FONT("a NetBSD console font")},
    {AT(0, "FILE\0\0\0\4PFF2"), OTHER_FONT("a GRUB font")},
    {AT(0, "PILfont"), OTHER_FONT("a PIL font")},
    {AT(0, "HBF_START_FONT"), "the header of an HBF font: open its bitmap file as a raw font"},
    {AT(0, "[U+"), OTHER_FONT("the SBF source of a console font")},
    {AT(0, "SplineFontDB"), "a FontForge project: generate a font from it"},
};

/* A height, the first code, and 96 records of 16 bytes. */
static bool is_symbos(const doti_buffer *file) {
    return file->size == 2 + 96 * 16 && file->bytes[0] && file->bytes[0] < 16 &&
           file->bytes[1] == ' ';
}

/* Raw fonts have blank rows, and so bytes that text has not. */
static bool is_text(const doti_buffer *file) {
    for (size_t i = 0; i < file->size; i++)
        if (file->bytes[i] < '\t')
            return false;
    return true;
}

static const char *describe_text(const doti_buffer *file) {
    const char *text = (const char *)file->bytes;
    if (strstr(text, "lv_font_t"))
        return "an LVGL font in C, which is not supported: use the font that it was made from";
    if (strstr(text, "U8G2_FONT_SECTION"))
        return "a u8g2 font in C, which is not supported: use the BDF that it was made from";
    if (doti_slice_starts(doti_first_line(file), ":0") ||
        doti_slice_starts(doti_first_line(file), ":1"))
        return "Intel HEX, not a Unifont .hex font: convert it to binary first";
    return NULL;
}

static const char *describe(const doti_buffer *file) {
    for (size_t i = 0; i < DOTI_COUNT(foreign_kinds); i++) {
        const struct foreign_kind *kind = &foreign_kinds[i];
        if (doti_has_signature(file, kind->offset, kind->signature, kind->size))
            return kind->description;
    }
    return is_symbos(file) ? OTHER_FONT("a SymbOS font")
           : is_text(file) ? describe_text(file)
                           : NULL;
}

bool doti_check_not_foreign(const doti_source *source) {
    const char *description = describe(&source->file);
    if (description)
        return DOTI_REFUSE(source, 0, "this is %s", description);
    /* A few raw glyphs can pass for text, so this has the status that asks for their layout. */
    return !is_text(&source->file) ||
           doti_fail(source->error, DOT_UNKNOWN_LAYOUT, (doti_where){source->path, 0},
                     "this is text that is not recognised as a font");
}
