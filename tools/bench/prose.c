/* Pages of real prose, from Debian's files. */
#include "bench.h"

#include <string.h>

#define CHINESE_FILE "/usr/share/games/fortunes/chinese"
#define ENGLISH_FILE "/usr/share/common-licenses/GPL-3"

typedef struct prose {
    uint32_t *codes;
    size_t count;
} prose;

/* Leaves out the colour codes and frames that the file holds. */
static bool is_chinese(uint32_t code, uint32_t previous) {
    (void)previous;
    dot_glyph glyph;
    return code > 0x3000 && dot_font_glyph(&dot_font_song16, code, &glyph);
}

static bool is_english(uint32_t code, uint32_t previous) {
    return code >= ' ' && code <= '~' && (code != ' ' || previous != ' ');
}

static prose read_prose(const char *path, bool (*keeps)(uint32_t code, uint32_t previous)) {
    dot_error error;
    size_t size = 0;
    const void *bytes = dot_file_read(path, (size_t)1 << 26, &size, &error);
    bench_require(bytes != NULL, error.message);
    prose all = {bench_allocate(size, sizeof *all.codes), 0};
    dot_text text = dot_text_of(bytes, size, &dot_encoding_utf8);
    for (uint32_t code = 0, previous = ' '; dot_text_next(&text, &code);) {
        code = code == '\n' ? ' ' : code;
        if (keeps(code, previous))
            all.codes[all.count++] = previous = code;
    }
    bench_require(all.count > 0, "no prose found");
    return all;
}

static dot_text make_page(const prose *all, size_t columns, size_t rows, int page) {
    const size_t count = columns * (rows ? rows : 1);
    const size_t first = all->count / (BENCH_PAGES + 1) * (size_t)(page + 1);
    char *bytes = bench_allocate(count * 4 + rows + 1, 1);
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if (i && i % columns == 0)
            bytes[size++] = '\n';
        size += dot_code_to_utf8(all->codes[(first + i) % all->count], bytes + size);
    }
    return dot_text_of(bytes, size, &dot_encoding_utf8);
}

dot_text bench_chinese(size_t columns, size_t rows, int page) {
    static prose all;
    if (!all.codes)
        all = read_prose(CHINESE_FILE, is_chinese);
    return make_page(&all, columns, rows, page);
}

dot_text bench_english(size_t columns, size_t rows, int page) {
    static prose all;
    if (!all.codes)
        all = read_prose(ENGLISH_FILE, is_english);
    return make_page(&all, columns, rows, page);
}
