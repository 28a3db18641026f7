/* A lake at dusk. */
#include "scenery.h"

#define SHORE 108

static uint32_t scatter(int32_t seed) {
    const uint32_t bits = (uint32_t)seed * 0x9E3779B1U;
    return (bits ^ bits >> 15) * 0x85EBCA6BU >> 12;
}

static dot_rect rows_of(const stage *on, int32_t y, int32_t height) {
    return (dot_rect){on->all.x, y, on->all.w, height};
}

/* Dithers two rows with one of CP437's shades, as DOS games did. */
static void shade(const stage *on, int32_t y, const char *shades, hue name) {
    dot_surface band = *on->surface;
    dot_surface_set_clip(&band, dot_rect_intersect(band.clip, stage_rect(on, rows_of(on, y, 2))));
    const dot_style style = stage_style(on, &dot_font_ascii16, name);
    for (int32_t x = on->all.x; x < on->all.x + on->all.w; x += 32) {
        const dot_rect place = stage_rect(on, (dot_rect){x, y, 0, 0});
        dot_draw(&band, &style, place.x, place.y, dot_utf8(shades));
    }
}

static void paint_sky(const stage *on) {
    static const int32_t tops[] = {24, 50, 68, 82, 94}; /* from INDIGO to EMBER */
    stage_fill(on, on->all, NIGHT);
    for (hue name = INDIGO; name <= EMBER; name++) {
        const int32_t top = tops[name - INDIGO];
        stage_fill(on, rows_of(on, top, SHORE - top), name);
        shade(on, top - 6, "░░░░", name);
        shade(on, top - 4, "▒▒▒▒", name);
        shade(on, top - 2, "▓▓▓▓", name);
    }
    for (int32_t x = on->all.x; x < on->all.x + on->all.w; x += 4) {
        const int32_t y = on->all.y + (int32_t)(scatter(x) % (uint32_t)(64 - on->all.y));
        stage_fill(on, (dot_rect){x, y, 1, 1}, x % 3 ? STEEL : PAPER);
    }
}

static void disc(const stage *on, int32_t x, int32_t y, int32_t radius, hue name) {
    for (int32_t dy = -radius; dy <= radius; dy++) {
        int32_t dx = radius;
        while (dx * dx + dy * dy > radius * radius + radius)
            dx--;
        stage_fill(on, (dot_rect){x - dx, y + dy, 2 * dx + 1, 1}, name);
    }
}

static void paint_moon(const stage *on) {
    disc(on, 186, 44, 19, SKIN);
    disc(on, 185, 43, 18, MOON);
    disc(on, 179, 37, 3, SKIN);
    disc(on, 192, 47, 4, SKIN);
    disc(on, 181, 52, 1, SKIN);
    stage_fill(on, (dot_rect){158, 54, 30, 2}, PLUM);
    stage_fill(on, (dot_rect){150, 56, 48, 2}, PLUM);
    stage_fill(on, (dot_rect){190, 60, 28, 1}, PLUM);
}

/* Rises from 0 to `height` and falls again, once in each period. */
static int32_t wave(int32_t x, int32_t period, int32_t height) {
    const int32_t phase = (x % period + period) % period;
    return 2 * height * (phase < period - phase ? phase : period - phase) / period;
}

static void paint_land(const stage *on) {
    stage_fill(on, rows_of(on, SHORE, STAGE_HEIGHT), LAKE);
    for (int32_t x = on->all.x; x < on->all.x + on->all.w; x++) {
        const int32_t distant = wave(x + 30, 118, 24) + wave(x, 43, 9) + wave(x, 13, 2);
        const int32_t close = wave(x + 95, 190, 12) + wave(x, 31, 5);
        stage_fill(on, (dot_rect){x, SHORE - distant, 1, distant}, FAR_HILLS);
        stage_fill(on, (dot_rect){x, SHORE - close, 1, close + close / 2}, NEAR_HILLS);
    }
    for (int32_t y = SHORE + 2; y < 134; y += 2) {
        const int32_t reach = 3 + (y - SHORE) / 3 + (int32_t)(scatter(y) % 7);
        const int32_t drift = (int32_t)(scatter(-y) % 7);
        stage_fill(on, (dot_rect){183 + drift - reach, y, 2 * reach, 1}, y % 4 ? EMBER : MOON);
        stage_fill(on, (dot_rect){(int32_t)(scatter(3 * y) % STAGE_WIDTH), y + 1, reach, 1}, PLUM);
    }
    for (int32_t x = on->all.x; x < on->all.x + on->all.w; x++) {
        const int32_t grass = (int32_t)(scatter(x) % 3);
        const int32_t bank = (x < 70 ? 118 : x < 130 ? 118 + (x - 70) / 3 : 138) - grass;
        stage_fill(on, (dot_rect){x, bank, 1, STAGE_HEIGHT - bank}, INK);
    }
}

static void paint_pagoda(const stage *on, int32_t x, int32_t ground) {
    int32_t y = ground;
    for (int32_t half = 13; half > 3; half -= 3) {
        y -= 12;
        stage_fill(on, (dot_rect){x - half, y, 2 * half + 1, 12}, INK);
        for (int32_t window = -(half / 7); window <= half / 7; window++)
            stage_fill(on, (dot_rect){x + window * 6 - 1, y + 6, 3, 4}, window ? AMBER : GOLD);
        for (int32_t row = 0; row < 4; row++) {
            const int32_t eave = half + row * row * 3 / 4;
            stage_fill(on, (dot_rect){x - eave, y + row, 2 * eave + 1, 1}, INK);
        }
        for (int32_t side = -1; side <= 1; side += 2) {
            stage_fill(on, (dot_rect){x + side * (half + 7), y + 1, 1, 2}, INK);
            stage_fill(on, (dot_rect){x + side * (half + 5), y + 5, 1, 2}, RED);
        }
    }
    stage_fill(on, (dot_rect){x - 1, y - 2, 3, 2}, INK);
    stage_fill(on, (dot_rect){x, y - 7, 1, 5}, INK);
}

// clang-format off
static const char *const ferry[] = {
    "            #       #          ",
    "          #####     #      ##  ",
    "        #########   #     # a  ",
    "           ###     #      #aga ",
    "          ##########      #aga ",
    "          ####     #      # a  ",
    "          ####    #       #    ",
    "##        #####   #       #  ##",
    " ###      ## ##   #       #### ",
    "  ###########################  ",
    "    #######################    ",
    NULL};

static const char *const ferryman[] = {
    "         ga         ",
    "       gggaaa       ",
    "     gggggaaaaa     ",
    "   gggggggaaaaauu   ",
    " gggggggaaaaaaauuuu ",
    "uuuuuuuuuuuuuuuuuuuu",
    "    c##########c    ",
    "    cttttttttttc    ",
    "    wwwwsssswwww    ",
    "   tsss#ssss#ssst   ",
    "   tsss#ssts#ssst   ",
    "    ssssssttssst    ",
    "    tsswwwwwwsst    ",
    "     swww##wwwt     ",
    "     wwwwwwwwwc     ",
    "    rrwwwwwwwcrr    ",
    "  rrrrrwwwwwcrrrru  ",
    " rrrrrgwwwwwcgrrruu ",
    " rrrrrrgwwwcgrrrruu ",
    "rrrurrrrgwcgrrrruuuu",
    "rrrurrrrrwgrrrrruuuu",
    "rrrurrrrrgrrrrrruuuu",
    NULL};
// clang-format on

void paint_scenery(const stage *on) {
    paint_sky(on);
    paint_moon(on);
    paint_land(on);
    paint_pagoda(on, 40, 119);
    stage_sprite(on, 140, 115, ferry);
}

void paint_portrait(const stage *on, int32_t x, int32_t y) {
    const dot_rect place = stage_rect(on, (dot_rect){x, y, 0, 0});
    const stage close_up = {on->surface, {place.x, place.y}, on->scale * 2, {0, 0, 22, 24}};
    stage_fill(&close_up, close_up.all, VIOLET);
    stage_sprite(&close_up, 1, 2, ferryman);
}
