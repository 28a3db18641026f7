/* usage: DEMO [13H]
 * The demo at 640x480 in 16-bit colour, or in mode 13h on request or without VESA. Up, Down and
 * Enter work the menu, and Escape leaves. */
#include "demo/scene.h"

#include <dotblit/dos.h>

enum { KEYBOARD = 0x16, SYSTEM = 0x15 };
enum { KEY_NONE, KEY_ESCAPE = 0x01, KEY_ENTER = 0x1C, KEY_UP = 0x48, KEY_DOWN = 0x50 };

static int take_key(void) {
    dot_dos_registers peek = {.ax = 0x0100}, take = {.ax = 0x0000};
    dot_dos_interrupt(KEYBOARD, &peek);
    if (peek.flags & DOT_DOS_ZERO)
        return KEY_NONE;
    dot_dos_interrupt(KEYBOARD, &take);
    return take.ax >> 8;
}

static void wait_a_tick(void) {
    dot_dos_interrupt(SYSTEM, &(dot_dos_registers){.ax = 0x8600, .dx = SCENE_TICK_MS * 1000});
}

static bool asked_for_vga(void) {
    uint32_t code = ' ';
    for (dot_text rest = dot_dos_arguments(); code == ' ' || code == '/';)
        if (!dot_text_next(&rest, &code))
            return false;
    return code == '1';
}

int main(void) {
    dot_dos screen;
    if (asked_for_vga() || dot_dos_open_vesa(&screen, 640, 480) != DOT_OK) {
        if (dot_dos_open_vga(&screen) != DOT_OK)
            return 1;
        dot_dos_set_palette(stage_palette, HUE_COUNT);
    }
    screen.target.write_only = true;

    scene game;
    scene_start(&game);
    for (int key; (key = take_key()) != KEY_ESCAPE; wait_a_tick()) {
        if (key == KEY_UP || key == KEY_DOWN)
            scene_press(&game, key == KEY_UP ? SCENE_UP : SCENE_DOWN);
        if (key == KEY_ENTER)
            scene_press(&game, SCENE_CHOOSE);
        scene_tick(&game);
        dot_repaint(&screen.target, scene_paint, &game);
    }
    dot_dos_close();
    return 0;
}
