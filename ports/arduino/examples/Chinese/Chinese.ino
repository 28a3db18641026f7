/* Wrapped Chinese on a 128x64 SSD1306 on I2C, from any board down to an Uno.
 *
 * ui_font.c holds just the characters of this sketch. After changing the text, bake it again:
 *     dotblit bake --strings-from Chinese.ino --compress -o ui_font.c  */
#include <dotblit.h>

extern "C" const dot_font ui_font;

enum { ADDRESS = 0x3C, COMMANDS = 0x00, PIXELS = 0x40, WIDTH = 128, HEIGHT = 64 };
const long BUS_HERTZ = 400000;

#if defined(TWCR) && !defined(USE_WIRE)
/* An AVR's I2C registers, as Wire would take 2 KB of its flash and 200 bytes of its RAM. Define
 * USE_WIRE above if the sketch has other devices that need it. */
static void begin_bus() {
    TWBR = (F_CPU / BUS_HERTZ - 16) / 2;
}

static void step_bus(uint8_t action) {
    TWCR = _BV(TWINT) | _BV(TWEN) | action;
    loop_until_bit_is_set(TWCR, TWINT);
}

static void put(uint8_t byte) {
    TWDR = byte;
    step_bus(0);
}

static void send(uint8_t kind, const uint8_t *bytes, size_t size) {
    step_bus(_BV(TWSTA));
    put(ADDRESS << 1);
    put(kind);
    while (size--)
        put(*bytes++);
    TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
    loop_until_bit_is_clear(TWCR, TWSTO);
}
#else
#include <Wire.h>

static void begin_bus() {
    Wire.begin();
    Wire.setClock(BUS_HERTZ);
}

/* In pieces that fit the buffer of Wire. */
static void send(uint8_t kind, const uint8_t *bytes, size_t size) {
    for (size_t sent = 0; sent < size; sent += 16) {
        Wire.beginTransmission(ADDRESS);
        Wire.write(kind);
        Wire.write(bytes + sent, size - sent < 16 ? size - sent : 16);
        Wire.endTransmission();
    }
}
#endif

/* The panel is drawn eight rows at a time, so its picture never has to fit in RAM. */
static void show(const char *text) {
    static uint8_t band[WIDTH];
    const dot_style style = dot_style_default(&ui_font);
    dot_surface panel;
    dot_surface_init(&panel, band, WIDTH, 8, sizeof band, DOT_MONO_PAGES);
    for (uint8_t page = 0; page < HEIGHT / 8; page++) {
        memset(band, 0, sizeof band);
        dot_surface_set_origin(&panel, {0, page * 8});
        dot_draw_wrapped(&panel, &style, {0, 0, WIDTH, HEIGHT}, DOT_ALIGN_LEFT, dot_utf8(text));
        const uint8_t start_of_page[] = {(uint8_t)(0xB0 + page), 0x00, 0x10};
        send(COMMANDS, start_of_page, sizeof start_of_page);
        send(PIXELS, band, sizeof band);
    }
}

void setup() {
    /* The charge pump on; rows and columns in the usual module's order; the display on. */
    const uint8_t start_up[] = {0x8D, 0x14, 0xA1, 0xC8, 0xAF};
    begin_bus();
    send(COMMANDS, start_up, sizeof start_up);
    show("温度正常\n电量充足\n请按「确定」继续，或长按返回。");
}

void loop() {
}
