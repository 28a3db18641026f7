/* Wrapped and paged blocks of random text, against FriBidi's order, mirroring and joining. */
#include "base/compiler.h"
#include "support/mixed_text.h"
#include "support/suite.h"

#include <fribidi/fribidi.h>
#include <stdlib.h>
#include <string.h>

#define MOST MIXED_MOST_CHARACTERS

/* What FriBidi makes of a whole text, before it is cut into lines. */
typedef struct peer_text {
    FriBidiChar shaped[MOST];
    FriBidiCharType types[MOST];
    FriBidiLevel levels[MOST];
    FriBidiParType paragraphs[MOST + 1]; /* of each character */
} peer_text;

static void ask_peer(peer_text *peer, const mixed_text *text, dot_direction direction) {
    FriBidiBracketType brackets[MOST];
    FriBidiArabicProp joins[MOST];
    const int count = (int)text->count;
    memcpy(peer->shaped, text->codes, text->count * sizeof *text->codes);
    fribidi_get_bidi_types(text->codes, count, peer->types);
    fribidi_get_bracket_types(text->codes, count, peer->types, brackets);
    fribidi_get_joining_types(text->codes, count, joins);
    for (int first = 0, end = 0; first <= count; first = ++end) {
        FriBidiParType paragraph = direction == DOT_DIRECTION_AUTO            ? FRIBIDI_PAR_ON
                                   : direction == DOT_DIRECTION_LEFT_TO_RIGHT ? FRIBIDI_PAR_LTR
                                                                              : FRIBIDI_PAR_RTL;
        while (end < count && text->codes[end] != '\n')
            end++;
        ck_assert(fribidi_get_par_embedding_levels_ex(
            peer->types + first, brackets + first, end - first, &paragraph, peer->levels + first));
        fribidi_join_arabic(peer->types + first, end - first, peer->levels + first, joins + first);
        fribidi_shape(FRIBIDI_FLAGS_DEFAULT | FRIBIDI_FLAGS_ARABIC, peer->levels + first,
                      end - first, joins + first, peer->shaped + first);
        for (int i = first; i <= end; i++)
            peer->paragraphs[i] = paragraph;
    }
    /* Version 1.0.8 forgets that isolates are blanks at the end of a line. */
    for (int i = 0; i < count; i++)
        peer->types[i] = FRIBIDI_IS_ISOLATE(peer->types[i]) ? FRIBIDI_TYPE_WS : peer->types[i];
}

typedef struct placed_text {
    dot_placed characters[MOST];
    size_t first; /* of the page */
} placed_text;

static bool note_place(void *context, const dot_placed *placed) {
    placed_text *all = context;
    if (placed->size > 0)
        all->characters[all->first + placed->index] = *placed;
    return true;
}

static bool is_ligature(uint32_t code) {
    return code >= 0xFEF5 && code <= 0xFEFC;
}

/* The characters that advance must fill the line from its left, in FriBidi's order and forms. */
static void check_line(peer_text *peer, const placed_text *all, const dot_line *line, int seed) {
    const int first = (int)(all->first + line->first), count = (int)line->count;
    FriBidiStrIndex order[MOST];
    for (int i = 0; i < count; i++)
        order[i] = first + i;
    const FriBidiParType paragraph = peer->paragraphs[first];
    ck_assert(fribidi_reorder_line(0, peer->types + first, count, 0, paragraph,
                                   peer->levels + first, NULL, order));
    int32_t pen = line->advance.x;
    for (int i = 0; i < count; i++) {
        const dot_placed *placed = &all->characters[order[i]];
        if (placed->cell.w == 0)
            continue;
        /* FriBidi puts a ligature in the alef's place. */
        const uint32_t code = peer->shaped[order[i] + is_ligature(placed->code)];
        if (placed->cell.x != pen || placed->code != code ||
            placed->right_to_left != (peer->levels[order[i]] & 1))
            ck_abort_msg("seed %d, character %d: U+%04X at %d, not U+%04X at %d", seed, order[i],
                         placed->code, placed->cell.x, code, pen);
        pen += placed->cell.w;
    }
    const bool at_right = paragraph == FRIBIDI_PAR_RTL;
    if (pen != line->advance.x + line->advance.w || (at_right ? pen % 8 != 3 : pen % 8 != 0))
        ck_abort_msg("seed %d: the line at character %d ends at %d", seed, first, pen);
}

/* FriBidi neither sorts marks nor joins lam and alef across them, and it lets a joiner reach past a
 * direction mark. Version 1.0.8 is wrong about some isolates that follow another, which Unicode's
 * own tests cover. */
static bool suits_peer(const mixed_text *text) {
    size_t isolates = 0;
    for (size_t i = 0; i < text->count; i++) {
        const uint32_t before = i > 0 ? text->codes[i - 1] : 0, code = text->codes[i];
        if ((before == 0x644 || before == 0x651) && (code == 0x64E || code == 0x651))
            return false;
        if (before == 0x200D && code >= 0x200E)
            return false;
        isolates += code >= 0x2066 && code <= 0x2068;
    }
    return isolates < 2;
}

static void check_random_text(mixed_kind kind, int seed) {
    static mixed_text text;
    static peer_text peer;
    static placed_text all;
    static dot_line lines[MOST + 1];
    rng random = {(uint32_t)seed};
    do
        mixed_text_init(&text, &random, kind, one_in(&random, 4) ? MOST : 60);
    while (!suits_peer(&text));
    const noise_font font = noise_font_lacking(0, 0);
    const dot_style style = dot_style_default(&font.font);
    /* The right edge is 3 past a cell, which shows a line's alignment. */
    const int32_t width = 8 * random_in(&random, 4, one_in(&random, 5) ? 900 : 60) + 3;
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, width, 48}, text.text);
    block.direction = one_in(&random, 2) ? DOT_DIRECTION_AUTO : random_in(&random, 1, 2);
    /* Embeddings carry over to a page only from close by. */
    if (kind != MIXED_CONTROLS && one_in(&random, 2))
        block.overflow = DOT_OVERFLOW_PAGE;
    ask_peer(&peer, &text, block.direction);
    all.first = 0;
    do {
        ck_assert_int_eq(dot_block_each(&block, note_place, &all), DOT_OK);
        const size_t count = dot_block_lines(&block, lines, DOTI_COUNT(lines));
        for (size_t i = 0; i < count; i++)
            check_line(&peer, &all, &lines[i], seed);
        all.first += dot_measure_block(&block).characters;
    } while (dot_block_next_page(&block));
}

START_TEST(random_text_is_set_as_fribidi_sets_it) {
    for (int seed = 0; seed < 2500; seed++)
        check_random_text((mixed_kind)_i, seed);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_text_is_set_as_fribidi_sets_it, MIXED_PROSE,
                        MIXED_CONTROLS + 1);
    return "fribidi";
}
