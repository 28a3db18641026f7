/* Each allocation of each call fails in turn. The sanitizers find what then leaks. Suites of their
 * own do this for caches, effects, consoles, decoders, raw fonts, snapshots and dot_font_save. */
#include "base/compiler.h"
#include "support/allocation.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static dot_error error;
static const char script[] = "A {\ntype image\nsource page.png\nglyph A 0 0 1 1\n}\nB : A {}";

/* Draws the middle of a glyph, and frees the font. */
static bool use(dot_font *font) {
    if (!font)
        return false;
    uint16_t pixels[8 * 8];
    dot_surface surface;
    dot_surface_init(&surface, pixels, 8, 8, 16, DOT_RGB565);
    const dot_style style = dot_style_default(font);
    const int32_t y = -font->metrics.baseline / 2;
    error.status =
        dot_draw(&surface, &style, -font->metrics.line_height / 4, y, dot_utf8("A")).status;
    dot_font_free(font);
    return error.status == DOT_OK;
}

static bool load_packed(void) {
    static const char gzip[] =
        "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\x4B\xCE\x48\x2C\x52\xC8\x4C\xB1\x35\x33"
        "\x55\xA8\x48\x4C\x29\x4B\xCC\x4B\x4E\xB5\x35\x04\x00\x16\xA2\xCF\xE4\x15\x00\x00\x00";
    static const char utf16[] = "\xFF\xFE"
                                "c\0h\0a\0r\0 \0i\0d\0=\09\0 \0x\0a\0d\0v\0a\0n\0c\0e\0=\09";
    return use(dot_font_load_memory(gzip, sizeof gzip - 1, NULL, NULL, &error)) &&
           use(dot_font_load_memory(utf16, sizeof utf16, NULL, NULL, &error));
}

static const void *read_page(void *user, const char *path, size_t *size) {
    static const uint8_t tga[] = {[2] = 3, [12] = 1, [14] = 1, [16] = 8, [18] = 255};
    (void)user, (void)path;
    *size = sizeof tga;
    return tga;
}

static bool load_from_memory(void) {
    const dot_load_options options = {.files = {.read = read_page}};
    return use(dot_font_load_memory(script, strlen(script), NULL, &options, &error)) &&
           use(dot_font_load(
               "any.tga", &(dot_load_options){.sheet.chars = "A", .files = options.files}, &error));
}

static bool load_family(void) {
    return use(dot_font_load_family("DejaVu Sans", NULL, &error));
}

static bool draw_glyph_larger_than_atlas(void) {
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){64, 64, 1, 8}, &error);
    const dot_load_options options = {.px = 300, .atlas = atlas};
    const bool done = atlas && use(dot_font_load(DEJAVU_SANS, &options, &error));
    dot_atlas_free(atlas);
    return done;
}

static bool chain(void) {
    const dot_font *const fonts[] = {&dot_font_ascii16, &dot_font_ascii24};
    return use(dot_chain_new(fonts, 2, &error));
}

static bool fill_library(void) {
    const dot_raw_layout layout = {1, 1, .order = &dot_order_list, .codes = &(uint32_t){'A'},
                                   .code_count = 1};
    const dot_load_options options = {
        .name = "A", .code_page = "unicode", .sheet.chars = "A", .layout = &layout};
    dot_library *fonts = dot_library_new(NULL, &error);
    const bool done =
        fonts && dot_library_add_script(fonts, "script", NULL, &error) &&
        dot_library_add_font(fonts, "own", &dot_font_ascii16, &error) &&
        dot_library_get(fonts, "B", &error) && dot_library_reload(fonts, "B", &error) &&
        dot_library_add(fonts, "B", "script", &options, &error) &&
        dot_library_set_default(fonts, "B", &error) && dot_library_get(fonts, "B", &error);
    dot_library_free(fonts);
    return done;
}

static bool bake_in_memory(void) {
    static dot_charset digits;
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    dot_charset_add_range(&digits, '0', '9');
    options.chars = &digits;
    size_t size;
    void *bytes = dot_font_bake(&dot_font_ascii16, &options, &size, &error);
    const bool done = bytes && use(dot_font_load_memory(bytes, size, NULL, NULL, &error));
    free(bytes);
    return done;
}

static bool copy_through_link(void) {
    size_t size;
    void *bytes = dot_file_read("script", SIZE_MAX, &size, &error);
    const bool done = bytes && dot_file_write("link", bytes, size, &error);
    free(bytes);
    return done;
}

static bool save_images(void) {
    dot_surface *page = dot_image_load("page.png", &error);
    dot_surface *other = page ? dot_surface_new(3, 3, DOT_MONO, &error) : NULL;
    const bool done = other && dot_image_save_png(page, "out", &error) &&
                      dot_image_save_raw(page, "out", &error) &&
                      dot_image_save_difference(page, other, 0, "out", &error);
    dot_surface_free(page);
    dot_surface_free(other);
    return done;
}

static bool (*const jobs[])(void) = {
    load_packed, load_from_memory, load_family,    draw_glyph_larger_than_atlas,
    chain,       fill_library,     bake_in_memory, copy_through_link,
    save_images};

static void lay_out_files(void) {
    enter_scratch_folder();
    put_picture("page.png", "#./.#/");
    put_text("script", script);
    ck_assert_int_eq(symlink("out", "link"), 0);
}

START_TEST(every_failed_allocation_is_reported) {
    size_t refusals = 0;
    bool failed = true;
    for (size_t n = 0; failed; n++) {
        error = (dot_error){DOT_OK, ""};
        fail_allocation(n);
        const bool done = jobs[_i]();
        failed = allocation_failed();
        ck_assert_msg(done || (failed && error.status == DOT_NO_MEMORY), "%s", error.message);
        refusals += !done;
    }
    glob_t left;
    ck_assert(refusals > 0 && glob(".dotblit*", 0, NULL, &left) == GLOB_NOMATCH);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, lay_out_files, leave_scratch_folder);
    tcase_add_loop_test(tests, every_failed_allocation_is_reported, 0, DOTI_COUNT(jobs));
    return "failed allocations";
}
