/* Plays the scene in both modes, and saves video memory. Exits with 0 if all went well. */
#include "../keys.h"

#include <dotblit/dos.h>

static bool call_dos(dot_dos_registers *registers, const void *data) {
    registers->ds = dot_dos_segment(data);
    registers->dx = dot_dos_offset(data);
    dot_dos_interrupt(0x21, registers);
    return !(registers->flags & DOT_DOS_CARRY);
}

static bool save(const dot_mapping *view, const char *name) {
    dot_dos_registers created = {.ax = 0x3C00};
    bool saved = call_dos(&created, name);
    /* DOS cannot reach a linear framebuffer. */
    uint8_t row[640 * 2];
    const uint16_t size = (uint16_t)dot_format_pitch(view->format, view->width);
    for (int32_t y = 0; saved && y < view->height; y++) {
        __builtin_memcpy(row, (const uint8_t *)view->pixels + y * view->pitch, size);
        saved = call_dos(&(dot_dos_registers){.ax = 0x4000, .bx = created.ax, .cx = size}, row);
    }
    return saved && call_dos(&(dot_dos_registers){.ax = 0x3E00, .bx = created.ax}, name);
}

int main(void) {
    dot_dos screen;
    scene game;
    const bool passed =
        dot_dos_open_vesa(&screen, 641, 480) == DOT_NO_DEVICE &&
        play_keys(&game, &screen.target) == DOT_NO_DEVICE && dot_dos_open_vga(&screen) == DOT_OK &&
        play_keys(&game, &screen.target) == DOT_OK && save(&screen.view, "VGA.RAW") &&
        dot_dos_open_vesa(&screen, 640, 480) == DOT_OK &&
        play_keys(&game, &screen.target) == DOT_OK && save(&screen.view, "VESA.RAW");
    dot_dos_close();
    return !passed;
}
