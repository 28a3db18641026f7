/* A game's dialogue box: a name plate, text that types itself out, a coloured phrase, and pages.
 * In place of a window and a player, it presses the key itself and saves one frame.
 *
 *     cc dialogue.c $(pkg-config --cflags --libs dotblit-io) -o dialogue
 *     ./dialogue
 */
#include <dotblit/io.h>
#include <stdio.h>
#include <string.h>

#define NAVY DOT_RGB(16, 24, 96)
#define GOLD DOT_RGB(255, 216, 80)

typedef struct dialogue {
    dot_block name, speech;
    dot_block_extent page;
} dialogue;

static void start_page(dialogue *talk) {
    talk->page = dot_measure_block(&talk->speech);
    talk->speech.reveal = 0;
}

static bool is_typing(const dialogue *talk) {
    return talk->speech.reveal < talk->page.characters;
}

/* The strings and the span are borrowed. */
static dialogue open_dialogue(const char *name, const char *speech, const dot_span *stress) {
    const dot_style style = dot_style_default(&dot_font_song16);
    const dot_box frame = {
        .padding = {4, 8, 4, 8}, .fill = NAVY, .border_width = 1, .border_color = DOT_WHITE};
    dialogue talk;

    talk.name = dot_block_in(&style, (dot_rect){8, 8, 72, 26}, dot_utf8(name));
    talk.name.box = frame;
    talk.name.align = DOT_ALIGN_CENTER;

    talk.speech = dot_block_in(&style, (dot_rect){8, 33, 304, 51}, dot_utf8(speech));
    talk.speech.box = frame;
    talk.speech.box.padding = (dot_padding){.top = 6, .right = 22, .bottom = 6, .left = 8};
    talk.speech.spacing.leading = 4;
    talk.speech.overflow = DOT_OVERFLOW_PAGE;
    talk.speech.shadows[0] = (dot_shadow){1, 1, DOT_BLACK};
    talk.speech.spans = stress;
    talk.speech.span_count = 1;
    start_page(&talk);
    return talk;
}

/* The key finishes a page that is still being typed, or else turns it. False after the last. */
static bool press_key(dialogue *talk) {
    if (is_typing(talk)) {
        talk->speech.reveal = talk->page.characters;
        return true;
    }
    if (!dot_block_next_page(&talk->speech))
        return false;
    start_page(talk);
    return true;
}

static void draw_dialogue(const dot_surface *screen, const dialogue *talk) {
    dot_draw_block(screen, &talk->name);
    dot_draw_block(screen, &talk->speech);
    if (!is_typing(talk) && !talk->page.finished) {
        const dot_rect box = talk->speech.rect;
        dot_draw(screen, &talk->speech.style, box.x + box.w - 16, box.y + box.h - 22,
                 dot_utf8("▼"));
    }
}

int main(void) {
    static uint16_t pixels[92][320];
    dot_surface screen;
    dot_surface_init(&screen, pixels, 320, 92, sizeof pixels[0], DOT_RGB565);

    const char *speech = "勇者啊，北边的山洞里住着一条恶龙。请收下这把「青铜剑」吧！\n"
                         "Come back before nightfall, and tell nobody who gave it to you.";
    const char *gift = "青铜剑";
    const dot_span stress = {(size_t)(strstr(speech, gift) - speech), strlen(gift), GOLD};
    dialogue talk = open_dialogue("村长", speech, &stress);

    for (int frame = 1;; frame++) {
        if (frame % 60 == 0 && !press_key(&talk))
            return 0;
        if (is_typing(&talk))
            talk.speech.reveal++;
        dot_surface_clear(&screen, DOT_RGB(40, 88, 56));
        draw_dialogue(&screen, &talk);

        dot_error error;
        if (frame == 50 && !dot_image_save_png(&screen, "dialogue.png", &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
}
