/* Raw dot-matrix fonts, such as HZK16 and ASC16: equal 1-bit cells, one after another, with no
 * header. They are used in place, from memory or through a reader.
 *
 *     const dot_raw_layout layout = {.width = 16, .height = 16, .order = &dot_order_gb2312};
 *     dot_raw_font hzk;
 *     dot_raw_font_init(&hzk, &layout, bytes, size);    then draw with &hzk.font  */
#ifndef DOTBLIT_RAW_H
#define DOTBLIT_RAW_H

#include "config.h"
#include "font.h"
#include "reader.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How a cell's pixels lie in its bytes. Each row or column is padded to a whole byte. */
typedef enum dot_raw_scan {
    DOT_SCAN_ROWS,    /* rows from the top; a byte is 8 pixels across */
    DOT_SCAN_COLUMNS, /* columns from the left; a byte is 8 pixels down */
    DOT_SCAN_BANDS    /* bands of 8 rows from the top, a byte a column: SSD1306 pages */
} dot_raw_scan;

struct dot_raw_font;

/* Which character each slot of a file holds, where a slot is the place of one cell. Choose one of
 * those below; only the name is public. */
typedef struct dot_raw_order {
    const char *name;
    void (*find)(const dot_font *font, dot_lookup *lookup);
    uint32_t (*place)(uint32_t own_code); /* in the order; `slots` or more if it has none */
    uint32_t slots;
    dot_status (*open)(struct dot_raw_font *font); /* NULL, or reads the layout's list */
} dot_raw_order;

extern const dot_raw_order dot_order_gb2312;        /* 94 slots a row, from A1A1 */
extern const dot_raw_order dot_order_gb2312_packed; /* the same without rows 10 to 15 */
extern const dot_raw_order dot_order_gbk;           /* 190 slots a lead byte, from 8140 */
extern const dot_raw_order dot_order_big5;          /* ETen's STDFONT, from A440 */
extern const dot_raw_order dot_order_big5_symbols;  /* ETen's SPCFONT, from A140 */
extern const dot_raw_order dot_order_jisx0208;      /* 94 slots a row, from 2121 or A1A1 */
extern const dot_raw_order dot_order_ksx1001;       /* the same */
extern const dot_raw_order dot_order_cp437;
extern const dot_raw_order dot_order_ascii;
extern const dot_raw_order dot_order_unicode; /* consecutive code points; Latin-1 too */
extern const dot_raw_order dot_order_list;    /* the layout's own `codes` or `chars` */

/* The two GB orders without their Unicode maps, for text in dot_encoding_gbk_direct alone. */
extern const dot_raw_order dot_order_gb2312_direct, dot_order_gbk_direct;

/* How a raw file is laid out: what its header would say, if it had one. The cell and the order are
 * required, and the rest may be zero. */
typedef struct dot_raw_layout {
    uint16_t width, height; /* of a cell: 1 to DOT_MAX_GLYPH_SIZE */
    dot_raw_scan scan;
    bool lsb_first; /* a byte's first pixel is its lowest bit, not its highest */
    const dot_raw_order *order;
    /* Of the first glyph, in the order's own code: 0x20, or 0xB0A1 for a GB2312 file of hanzi
     * alone. Left at 0, the file starts where its order does. */
    uint32_t first_code;
    uint32_t offset; /* of the first glyph, in bytes */
    /* For dot_order_list: each slot's code point or, if `codes` is NULL, its character, as text in
     * any encoding, where line ends take no slot. Both are borrowed. See dot_raw_font_index. */
    const uint32_t *codes;
    size_t code_count;
    dot_text chars;
} dot_raw_layout;

/* An open raw font. Draw with its `font`. Its baseline is at height - height / 8. Every slot of the
 * file is a glyph, even if blank, and the slot's number is the glyph's id. */
typedef struct dot_raw_font {
    dot_font font;
    dot_raw_layout layout;
    uint32_t count; /* of glyphs */
    /* The rest is private. */
    uint32_t first_place, glyph_size;
    const uint32_t *sorted_codes, *sorted_slots;
    const uint8_t *glyphs;
    dot_reader reader;
} dot_raw_font;

/* Opens a raw font in memory. Copies the layout, and borrows the `size` bytes, which may end
 * anywhere after the first glyph: DOT_BAD_FONT if they end before. DOT_BAD_ARGUMENT if the layout
 * is not valid, DOT_TOO_LARGE if its cell is past DOT_MAX_GLYPH_SIZE, and DOT_BAD_TEXT if its
 * `chars` are not valid in their encoding. Caches know the font by its address and layout: if you
 * reuse both for other pixels, give font.stamp another value. */
dot_status dot_raw_font_init(dot_raw_font *font, const dot_raw_layout *layout, const void *bytes,
                             size_t size);

/* The same for an array that is defined with DOT_FLASH, which matters on an AVR or ESP8266. */
dot_status dot_raw_font_init_flash(dot_raw_font *font, const dot_raw_layout *layout,
                                   const void *bytes, size_t size);

/* The same for a font that is not in memory. Copies the reader, and reads a glyph each time that it
 * is drawn; an atlas can cache them. */
dot_status dot_raw_font_init_reader(dot_raw_font *font, const dot_raw_layout *layout,
                                    const dot_reader *reader);

/* Speeds up a font in dot_order_list. Ascending `codes` get a binary search, but any other list a
 * linear one, which is slow past a few dozen. This builds a sorted index in `memory`, which the
 * font then borrows. DOT_NO_ROOM if `words` is less than DOT_RAW_INDEX_WORDS(font->count), and
 * DOT_BAD_ARGUMENT for a font in another order. */
#define DOT_RAW_INDEX_WORDS(count) ((size_t)2 * (count))
dot_status dot_raw_font_index(dot_raw_font *font, uint32_t *memory, size_t words);

/* Recognises the usual HZK, ASC, VGA, ETen, JIS and KS files, and fills in *layout; or answers
 * DOT_UNKNOWN_LAYOUT, or DOT_READ_FAILED. The size must be that of a known file, or over by less
 * than DOT_RAW_TRAILING_BYTES, and some glyphs must look as they should. This links the map of
 * every order. */
#define DOT_RAW_TRAILING_BYTES 16
dot_status dot_raw_detect(dot_raw_layout *layout, const void *bytes, size_t size);
dot_status dot_raw_detect_reader(dot_raw_layout *layout, const dot_reader *reader);

/* Glyphs in rows, highest bit first, are drawn where they lie; any others are converted at each
 * use. This converts them once, into `memory`, which the font then borrows. DOT_NO_ROOM if `size`
 * is less than DOT_RAW_ROWS_BYTES. On failure the font is as it was. */
#define DOT_RAW_ROWS_BYTES(width, height, count) (((uint32_t)(width) + 7) / 8 * (height) * (count))
dot_status dot_raw_font_to_rows(dot_raw_font *font, void *memory, size_t size);

#ifdef __cplusplus
}
#endif

#endif
