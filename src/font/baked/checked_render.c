/* Renders glyphs through a stream. Compressed pixels cannot be checked without decoding them, so
 * they too are checked as they come. */
#include "font/baked/checked.h"
#include "font/baked/decode.h"

/* A glyph that comes in pieces is read once into the font's buffer, if it has one. */
DOTI_NOINLINE dot_status copy_dotf_rows(const dot_baked_font *font, dot_glyph *glyph,
                                        const dot_render *request) {
    doti_dotf_rows rows;
    const dot_status status = doti_dotf_choose_rows(&rows, glyph, dot_glyph_stride(glyph), request);
    if (status != DOT_OK)
        return status;
    doti_dotf_stream stream = doti_dotf_stream_of(font, NULL, 0);
    if (font->recent)
        stream.window = font->recent->pixels;
    const uint32_t size = doti_glyph_bytes(glyph);
    if (rows.end < glyph->height && size <= stream.window.capacity)
        doti_dotf_stream_expect(&stream, glyph->id, size);
    doti_dotf_stream_copy(&stream, glyph->id + rows.first * (uint32_t)rows.stride, rows.into,
                          (rows.end - rows.first) * rows.stride);
    if (font->recent)
        font->recent->pixels = stream.window;
    doti_dotf_give_rows(&rows, glyph);
    return stream.status;
}

/* The most bytes of a runs model with no context: its one offset, an order and every symbol. */
#define DOTF_ONE_LIST (2 + 1 + DOTF_SOLID + 1 + 2 * (DOTF_MAX_RUN_ORDER + 1))

/* This lies at the deepest point of a drawing's stack. An AVR's front is too short for models. */
typedef struct dotf_decoding {
    doti_dotf_stream pixels, model;
    uint8_t pixel_bytes[DOT_LARGE_STACK ? 4096 : 16];
    uint8_t model_bytes[DOT_LARGE_STACK || SIZE_MAX <= 0xFFFF ? DOTF_SMALL_MODEL : 4];
} dotf_decoding;

/* The bytes of a model, or at least as many; 0 for a large one of runs, whose size is not known. */
static uint32_t dotf_model_size(doti_dotf_coding coding) {
    const doti_dotf_template shape = doti_dotf_template_of(coding.context);
    if (coding.kind == DOTF_DOTS)
        return UINT32_C(1) << (shape.left + shape.above + shape.two_above);
    return coding.kind == DOTF_RUNS && coding.context == 0 ? DOTF_ONE_LIST : 0;
}

/* Reads a model whole if it is not in the front and a window can hold it, if need be in `spare`. */
DOTI_INLINE void expect_dotf_model(dotf_decoding *self, doti_dotf_coding coding,
                                   doti_dotf_window *spare) {
    const uint32_t size = dotf_model_size(coding);
    const dot_baked_font *font = self->model.font;
    /* A front that reaches the first glyph has every model, however short. */
    if (coding.model + size <= font->front_size ||
        font->front_size >= doti_dotf_word(font->front, DOTF_HEADER_SIZE + DOTF_GLYPHS_AT))
        return;
    if (size > self->model.window.capacity && size <= spare->capacity) {
        spare->capacity -= (size_t)size;
        self->model.window = doti_dotf_window_in(spare->bytes + spare->capacity, (size_t)size);
    }
    if (size <= self->model.window.capacity)
        doti_dotf_stream_expect(&self->model, coding.model, size);
}

/* Finds a glyph's coding, and reads ahead as far as it can. `spare` is what the rows leave of the
 * room. The pixels go there, to the font's buffer or to the stack, whichever holds most. */
DOTI_INLINE doti_dotf_coding start_dotf_decoding(dotf_decoding *self, const dot_baked_font *font,
                                                 const dot_glyph *glyph, doti_dotf_window spare) {
    self->pixels = doti_dotf_stream_of(font, self->pixel_bytes, sizeof self->pixel_bytes);
    self->model = doti_dotf_stream_of(font, self->model_bytes, sizeof self->model_bytes);
    const doti_dotf_source section = doti_dotf_section_of(doti_dotf_checked(&self->model), glyph);
    doti_dotf_expect(section, DOTF_COMPRESSED_SECTION_SIZE);
    const doti_dotf_coding coding = doti_dotf_coding_of(section);
    if (doti_dotf_breaks(section, doti_dotf_coding_fits(coding.kind, coding.context, glyph)))
        return coding;
    const uint32_t size = doti_dotf_pixels_size(section, glyph);
    expect_dotf_model(self, coding, &spare);
    if (spare.capacity > self->pixels.window.capacity)
        self->pixels.window = spare;
    if (font->recent && (font->recent->pixels.capacity >= size ||
                         font->recent->pixels.capacity >= self->pixels.window.capacity))
        self->pixels.window = font->recent->pixels;
    doti_dotf_expect(doti_dotf_from(doti_dotf_checked(&self->pixels), glyph->id / 8), size);
    return coding;
}

DOTI_NOINLINE dot_status decode_dotf_rows(const dot_baked_font *font, dot_glyph *glyph,
                                          const dot_render *request) {
    dotf_decoding self;
    doti_dotf_rows rows;
    const dot_status status = doti_dotf_choose_rows(&rows, glyph, doti_dotf_stride(glyph), request);
    if (status != DOT_OK)
        return status;
    const size_t used = (rows.end - rows.first) * rows.stride;
    const doti_dotf_coding coding = start_dotf_decoding(
        &self, font, glyph, doti_dotf_window_in(request->room + used, request->room_size - used));
    if (self.model.status == DOT_OK)
        doti_dotf_decode(doti_dotf_checked(&self.pixels), doti_dotf_checked(&self.model), coding,
                         glyph, &rows, 1U << DOTF_DOTS | 1U << DOTF_RUNS);
    doti_dotf_recent *recent = self.pixels.font->recent;
    if (recent && recent->pixels.bytes == self.pixels.window.bytes)
        recent->pixels = self.pixels.window;
    doti_dotf_give_rows(&rows, glyph);
    return self.pixels.status != DOT_OK ? self.pixels.status : self.model.status;
}

dot_status doti_dotf_render_checked(const dot_font *base, dot_glyph *glyph,
                                    const dot_render *request) {
    const dot_baked_font *font = (const dot_baked_font *)base;
    return doti_dotf_is_compressed(font) ? decode_dotf_rows(font, glyph, request)
                                         : copy_dotf_rows(font, glyph, request);
}
