/* A block is text with everything about how it is laid out and painted. Make one, change the
 * fields that you care about, and draw it:
 *
 *     dot_block block = dot_block_in(&style, (dot_rect){8, 150, 304, 42}, dot_utf8(speech));
 *     block.box.padding = dot_padding_all(4);
 *     block.shadows[0] = (dot_shadow){1, 1, DOT_BLACK};
 *     block.reveal = frame / 2;
 *     dot_draw_block(&screen, &block);
 *
 * Rectangles, padding and scrolling are in target pixels: those of the surface. Spacing and effects
 * are in the font's own pixels, and grow with the scale. A character is one code point, and a line
 * end counts as one. A mark is a combining character, such as an accent, and its base is the
 * character before it. */
#ifndef DOTBLIT_BLOCK_H
#define DOTBLIT_BLOCK_H

#include "draw.h"
#include "icon.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where each line lies across the box. Lines are aligned by their advances and not by their ink, so
 * that a changing number does not jitter. */
typedef enum dot_align {
    DOT_ALIGN_LEFT,
    DOT_ALIGN_CENTER,
    DOT_ALIGN_RIGHT,
    DOT_ALIGN_START /* left, but right in a paragraph that runs right to left */
} dot_align;

/* Which way each paragraph runs. Within it, Hebrew and Arabic run right to left and other text left
 * to right, by Unicode's bidirectional algorithm, and Arabic letters are joined. */
typedef enum dot_direction {
    DOT_DIRECTION_AUTO, /* as its first letter does */
    DOT_DIRECTION_LEFT_TO_RIGHT,
    DOT_DIRECTION_RIGHT_TO_LEFT,
    DOT_DIRECTION_AS_GIVEN /* as in dot_draw: for text that was ordered and joined beforehand */
} dot_direction;

/* Where all the lines together lie, inside the padding. */
typedef enum dot_valign {
    DOT_VALIGN_TOP,
    DOT_VALIGN_MIDDLE,
    DOT_VALIGN_BOTTOM,
    DOT_VALIGN_BASELINE /* the first line's baseline lies where its top would */
} dot_valign;

/* Where a line may break. Spaces at a break are not drawn. A line with no place to break is broken
 * where it is full. */
typedef enum dot_wrap {
    DOT_WRAP_NONE,
    DOT_WRAP_WORDS,    /* between words or CJK characters; punctuation stays with its word */
    DOT_WRAP_STRICT,   /* the same, but not before a dash or an ellipsis, or after a slash */
    DOT_WRAP_ANYWHERE, /* between any two characters */
    DOT_WRAP_VERTICAL  /* after every character, to make a column */
} dot_wrap;

/* With DOT_COLUMNS as a block's `writing`, its lines are columns, which run down and follow one
 * another to the left. Hanzi, kana and emoji stand upright, and Latin lies on its side.
 *
 * What belongs to lines turns with them: `align` works down a column, where left is the top;
 * `valign` works across, where top is the right; `scroll.x` moves the text right; and underlines
 * lie on the left. The rectangle, padding, scale, shadows and a hook's shift do not turn.
 * Only a program that names it links its code. It needs DOT_RICH_BLOCKS, as ruby does. */
typedef struct dot_writing dot_writing;
extern const dot_writing dot_writing_columns;
#define DOT_COLUMNS (&dot_writing_columns)

/* The code of the vertical form that columns show in place of a bracket, dash, ellipsis or full
 * stop. A subset of the font should have it too. 0 if they turn or move the character's own glyph
 * instead. */
uint32_t dot_font_vertical_form(const dot_font *font, uint32_t code);

/* What becomes of text that the box has no room for. */
typedef enum dot_overflow {
    DOT_OVERFLOW_VISIBLE,
    DOT_OVERFLOW_CLIP,     /* cut off at the padding */
    DOT_OVERFLOW_SCROLL,   /* cut off too, and starts at the top left whatever the alignment */
    DOT_OVERFLOW_ELLIPSIS, /* whole lines, at least one; any that is cut short ends in "..." */
    DOT_OVERFLOW_PAGE      /* whole lines, at least one; dot_block_next_page shows the rest */
} dot_overflow;

#define DOT_NATURAL (-1) /* as the font has it */

/* The spacing of characters and lines, in the font's pixels. */
typedef struct dot_spacing {
    int16_t tracking;         /* added to each advance; the sum is never below 0 */
    int16_t space_width;      /* or DOT_NATURAL */
    dot_fixed line;           /* from one line to the next, in line heights */
    int16_t leading;          /* pixels added to that; the sum is never below 0 */
    int16_t tab_width;        /* between stops past the list; DOT_NATURAL is 4 line heights */
    const int16_t *tab_stops; /* from the start of the line, rising */
    size_t tab_stop_count;
} dot_spacing;

/* The space between the border and the text, in target pixels. */
typedef struct dot_padding {
    int32_t top, right, bottom, left;
} dot_padding;

/* The same padding on every side. */
static inline dot_padding dot_padding_all(int32_t pixels) {
    const dot_padding padding = {pixels, pixels, pixels, pixels};
    return padding;
}

/* The border lies inside the block's rectangle, and the fill and the padding inside the border. */
typedef struct dot_box {
    dot_padding padding;
    dot_color fill;
    int32_t border_width;
    dot_color border_color;
} dot_box;

/* Restyles the characters that start in `size` bytes from `offset` of the text. Marks go with their
 * base. Name the fields that you set, and leave the rest zero. Only a font or an icon changes the
 * layout. */
typedef struct dot_span {
    size_t offset, size;
    /* DOT_TRANSPARENT keeps the style's colour if a field below is set, and else hides the text. */
    dot_color color;
    dot_color background; /* painted over the style's */
    const dot_font *font; /* in place of the style's, on the same baseline; the line grows for it */
    const dot_icon *icon; /* shown once, in place of all the characters */
    bool underline;       /* as the block's underline is, but at least 1 pixel thick */
} dot_span;

/* A copy of the glyphs and their outline, behind them and moved by (x, y) of the font's pixels. A
 * transparent one is not drawn. */
typedef struct dot_shadow {
    int16_t x, y;
    dot_color color;
} dot_shadow;
#define DOT_MAX_SHADOWS 8

/* An outline around the glyphs, in front of their shadows. There is none unless it has a radius or
 * a font. It does not change the layout. */
typedef struct dot_outline_layer {
    /* NULL, or the style's font under dot_outline. Cached or baked, it is faster than a radius on a
     * microcontroller, and for anti-aliased fonts that are not from dotblit-io. If it is baked,
     * set `radius` too: icons, marks, spans' fonts and columns need it, and otherwise guess. */
    const dot_font *font;
    dot_color color;
    int16_t radius; /* up to DOT_MAX_OUTLINE */
} dot_outline_layer;
#define DOT_MAX_OUTLINE 64

/* A line under all the text, in the font's pixels. There is none if the thickness is 0. */
typedef struct dot_underline {
    int16_t thickness;
    int16_t offset; /* down from its usual place, the last rows of the line */
    bool own_color; /* otherwise it has the colour of the text above it */
    dot_color color;
} dot_underline;

/* If it is `on`, each line fades from the style's colour at its top to `bottom`. A span with a
 * colour of its own does not fade. */
typedef struct dot_gradient {
    bool on;
    dot_color bottom;
} dot_gradient;

/* If it is `on`, each character but a line end is shown as the mask. */
typedef struct dot_password {
    bool on;
    uint32_t mask; /* shown for each character: U+25CF at first; * if the font lacks it */
} dot_password;

/* What a block's hook is told of one character and its marks, and may change. */
typedef struct dot_pose {
    uint32_t code;        /* as it is shown */
    size_t offset, index; /* its first byte, and its place among the characters from `start` */
    const dot_span *span; /* or NULL */
    /* A hook may change the rest. */
    dot_point shift; /* in the font's pixels; its shadows and outline move too */
    dot_color color; /* a new one takes the place of the gradient too */
    uint8_t opacity; /* of it, its shadows and its outline: 255 at first, and 0 hides them */
} dot_pose;

/* Moves, colours or fades one character, for waves and shakes. `context` is the block's
 * `hook_context`. It is called once for each layer (shadows, outline, glyphs), and must answer the
 * same each time: make a shake from the frame's number and the index, not from rand(). Backgrounds,
 * underlines and the places of other characters stay as they are. */
typedef void dot_hook(void *context, dot_pose *pose);

/* Keeps a block's layout from one drawing to the next, as for bands or the frames of a dialogue. It
 * notices any change, in the text's bytes too, and so needs no invalidating. It serves one thread
 * at a time. */
typedef struct dot_layout_cache {
    /* All private. */
    const struct dot_layout_keeper *keeper;
    uint8_t *bytes;
    size_t size, used;
    size_t first, count, held;
    uint32_t key;
} dot_layout_cache;

/* The bytes of a cache that keeps this many lines, and the glyphs of this many characters. With 0
 * characters, or in the smallest build, it keeps only where lines break, and the glyphs that show
 * are looked up again. Count 6 more characters for each span that has a font. */
#define DOT_LAYOUT_CACHE_BYTES(lines, characters)                                                  \
    ((size_t)(lines) * (9 * sizeof(void *) + 40) +                                                 \
     ((size_t)(characters) + ((characters) > 0 ? 6 * (size_t)(lines) : 0)) *                       \
         (sizeof(dot_glyph) + 12))

/* Makes an empty cache in `size` bytes of `memory`, which it borrows, at any alignment. Any size
 * will do: what does not fit is laid out each time. */
void dot_layout_cache_init(dot_layout_cache *cache, void *memory, size_t size);

/* The `reveal` that shows everything, with which a block starts. */
#define DOT_REVEAL_ALL SIZE_MAX

/* Text, with its style, place and effects. Start from dot_block_at or dot_block_in. It borrows all
 * that it points to, and keeps no state outside its cache. */
typedef struct dot_block {
    dot_text text;
    size_t start; /* the byte at which this page starts */
    dot_style style;

    dot_rect rect; /* a point is a rectangle of no size, about which the text is aligned */
    dot_box box;
    dot_align align;
    dot_valign valign;
    dot_wrap wrap;
    dot_overflow overflow;
    dot_direction direction;
    dot_point scroll; /* moves the text left and up */
    dot_spacing spacing;
    dot_password password;
    const dot_writing *writing;  /* NULL for horizontal lines, or DOT_COLUMNS */
    const struct dot_ruby *ruby; /* NULL, or readings to set over the text: see ruby.h */

    /* For typewriter text: how many characters from `start` are drawn, each with its marks. They
     * lie where they will when all are shown. */
    size_t reveal;
    const dot_span *spans; /* in order, and not overlapping */
    size_t span_count;

    dot_shadow shadows[DOT_MAX_SHADOWS]; /* painted in order */
    dot_outline_layer outline;
    dot_underline underline;
    dot_gradient gradient;
    dot_blend blend; /* of the glyphs and the underline */

    /* The most pixels that the hook may shift a character; at first INT16_MAX. A smaller number is
     * faster, as lines far outside the clip can then be skipped. */
    int16_t hook_reach;
    dot_hook *hook; /* NULL, or moves, colours and hides characters as they are painted */
    void *hook_context;

    dot_layout_cache *cache; /* or NULL; it changes no pixel */
} dot_block;

/* A block of text with its top left at (x, y). Copies the style, and borrows the text. Until you
 * change a field, it draws what dot_draw does. */
dot_block dot_block_at(const dot_style *style, int32_t x, int32_t y, dot_text text);

/* A block of text that is wrapped by words into `rect`, from its top, with DOT_ALIGN_START. Copies
 * the style, and borrows the text. What overflows is visible. */
dot_block dot_block_in(const dot_style *style, dot_rect rect, dot_text text);

/* Paints the box, then backgrounds, shadows, outlines, glyphs and underlines. It stops at the first
 * line below the clip, and leaves the pen there.
 *
 * It reports what dot_draw does. Spans out of order, or a start past the end of the text, are
 * DOT_BAD_ARGUMENT, and nothing is drawn; past the first page, only the spans nearby are checked.
 * DOT_NOT_BUILT means that the block needs something that config.h has left out. */
dot_result dot_draw_block(const dot_surface *surface, const dot_block *block);

/* Draws text wrapped into `rect`, with the pixels and the result of dot_block_in's block under this
 * alignment. In the smallest build (see config.h) it links a third of the code of dot_draw_block,
 * and takes two thirds of the stack. */
dot_result dot_draw_wrapped(const dot_surface *surface, const dot_style *style, dot_rect rect,
                            dot_align align, dot_text text);

/* Scales a style so that its lines are `height` target pixels high. */
void dot_style_set_height(dot_style *style, int32_t height);

#ifdef __cplusplus
}
#endif

#endif
