#!/usr/bin/env python3
"""Writes the encodings' tables and the raw font orders' maps into the folder given.

The facts come from Python's own codecs, with the corrections listed here.
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

NOTICE = "/* Written by `make tables`: change tools/encoding_tables.py instead. */\n"
GBK_TRAILS = [*range(0x40, 0x7F), *range(0x80, 0xFF)]
BIG5_TRAILS = [*range(0x40, 0x7F), *range(0xA1, 0xFF)]
EUC_BYTES = range(0xA1, 0xFF)
CP949_TRAILS = [*range(0x41, 0x5B), *range(0x61, 0x7B), *range(0x81, 0xFF)]
SHIFT_JIS_LEADS = [*range(0x81, 0xA0), *range(0xE0, 0xFD)]
SHIFT_JIS_TRAILS = [*range(0x40, 0x7F), *range(0x80, 0xFD)]
DOS_PICTURES = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"

# Where the WHATWG Encoding Standard has moved on from Python's GB18030-2000.
GBK_CORRECTIONS = {
    0xA3A0: 0x3000,
    0xA8BC: 0x1E3F,
    **dict(zip(range(0xA6D9, 0xA6E0), map(ord, "︐︒︑︓︔︕︖"))),
    **dict(zip((0xA6EC, 0xA6ED, 0xA6F3), range(0xFE17, 0xFE1A))),
    **dict(zip((0xFE59, 0xFE61, 0xFE66, 0xFE67), range(0x9FB4, 0x9FB8))),
    **dict(zip((0xFE6D, 0xFE7E, 0xFE90, 0xFEA0), range(0x9FB8, 0x9FBC))),
}
GB18030_CORRECTIONS = {7457: 0xE7C7}

# ETen's characters that Big5-HKSCS leaves out, because it has them elsewhere.
ETEN_DUPLICATES = dict(
    zip((0xC6CF, 0xC6D3, 0xC6D5, 0xC6D7, 0xC6DE, 0xC6DF), map(ord, "廴无癶隶〃仝"))
)


def pairs(leads: Iterable[int], trails: Sequence[int]) -> list[int]:
    return [lead << 8 | trail for lead in leads for trail in trails]


def decode(pair: int, codec: str) -> int:
    """The one character that two bytes mean, or 0 if they mean no single one below U+10000."""
    text = pair.to_bytes(2, "big").decode(codec, "replace")
    return ord(text) if len(text) == 1 and text <= "\uffff" and text != "\ufffd" else 0


def gbk(pair: int) -> int:
    return GBK_CORRECTIONS.get(pair) or decode(pair, "gb18030")


def big5(pair: int) -> int:
    codec = "big5hkscs" if 0xC6A1 <= pair <= 0xC8FE else "cp950"
    return ETEN_DUPLICATES.get(pair) or decode(pair, codec)


def gb18030_ranges() -> list[int]:
    """The first pointer and first code of each run of consecutive four-byte codes."""
    ranges = [0, 0x80]
    for p in range(39420):
        data = (0x81 + p // 12600, 0x30 + p // 1260 % 10, 0x81 + p // 10 % 126, 0x30 + p % 10)
        code = GB18030_CORRECTIONS.get(p) or ord(bytes(data).decode("gb18030"))
        if code - ranges[-1] != p - ranges[-2]:
            ranges += [p, code]
    return ranges


def places_of(codes: Sequence[int]) -> dict[int, int]:
    """Each code's first place in the sequence."""
    return {code: place for place, code in reversed(list(enumerate(codes))) if code}


def gb2312_places() -> dict[int, int]:
    places = places_of([gbk(pair) for pair in pairs(range(0xA1, 0xF8), EUC_BYTES)])
    # GB2312's own spellings of the middle dot and the dash.
    places[0x30FB], places[0x2015] = places[0xB7], places[0x2014]
    # The euro sign is younger than the files, whose blank slot would hide it.
    del places[0x20AC]
    return {code: place for code, place in places.items() if not 0xE000 <= code < 0xF900}


def gbk_places(codes: Sequence[int]) -> dict[int, int]:
    places = places_of(codes)
    places[0x30FB] = places[0xB7]
    return places


def jisx0208_places() -> dict[int, int]:
    """Both spellings of each character: the standard's own, and that of Windows."""
    codes = [decode(pair, "euc_jp") for pair in pairs(EUC_BYTES, EUC_BYTES)]
    windows = [decode(pair, "cp932") for pair in pairs(SHIFT_JIS_LEADS, SHIFT_JIS_TRAILS)]
    places = places_of([other if code else 0 for code, other in zip(codes, windows)])
    places |= places_of(codes)
    places[0x2014] = places[0x2015]
    return places


def ksx1001_places(codes: Sequence[int]) -> dict[int, int]:
    # The euro and registered signs are younger than the files, whose blank slots would hide them.
    return {code: place for code, place in places_of(codes).items() if code not in (0x20AC, 0xAE)}


def cp949_added_syllables() -> list[int]:
    """In the order of their bytes, which leave no gap but that of KS X 1001."""
    outside = [p for p in pairs(range(0x81, 0xC7), CP949_TRAILS) if min(divmod(p, 256)) < 0xA1]
    return [decode(pair, "cp949") for pair in outside if pair <= 0xC652]


def single_byte_codes(codec: str) -> list[int]:
    return [ord(bytes([byte]).decode(codec, "ignore") or "\0") for byte in range(256)]


def lowest_clear_bit(bits: int) -> int:
    return (~bits & (bits + 1)).bit_length() - 1


def interleave(rows: dict[int, list[int]]) -> dict[int, int]:
    """Gives each row of columns an offset of its own, at which it fits between the others."""
    offsets: dict[int, int] = {}
    filled = starts = 0
    for row in sorted(rows, key=lambda row: (-len(rows[row]), row)):
        blocked = starts
        for column in rows[row]:
            blocked |= filled >> column
        offsets[row] = lowest_clear_bit(blocked)
        starts |= 1 << offsets[row]
        filled |= sum(1 << column for column in rows[row]) << offsets[row]
    return offsets


class Output:
    """One C file for each table, and a header that declares them all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.header: list[str] = []

    def arrays(self, stem: str, arrays: dict[str, tuple[int, Sequence[int]]]) -> None:
        lines = [NOTICE + '#include "encoding/generated/tables.h"', "", "/* clang-format off */"]
        for name, (bits, values) in arrays.items():
            declaration = f"const uint{bits}_t doti_{name}[{len(values)}]"
            body = [f"{declaration} DOT_FLASH = {{"]
            for start in range(0, len(values), 16):
                body.append("".join(f"{value}," for value in values[start : start + 16]))
            body.append("};")
            if len(values) * bits // 8 > 32767:
                # Too large an object for a 16-bit machine, which can still compile the rest.
                body = ["#if PTRDIFF_MAX > 32767", *body, "#endif"]
                declaration = f"const uint{bits}_t doti_{name}[]"
            self.header.append(f"extern {declaration};")
            lines += body
        lines.append("/* clang-format on */\n")
        (self.folder / f"{stem}.c").write_text("\n".join(lines), "ascii")

    def codes(self, name: str, values: Sequence[int]) -> None:
        self.arrays(name, {name: (16, values)})

    def place_map(self, name: str, places: dict[int, int]) -> None:
        """The form that src/font/raw/order.h describes and reads."""
        bits = min(3, 16 - (max(places.values()) + 1).bit_length())
        mask, no_row = (1 << bits) - 1, -1
        rows: dict[int, list[int]] = {no_row: []}
        for code in sorted(places):
            rows.setdefault(code >> bits, []).append(code & mask)
        offsets = interleave(rows)
        entries = [0xFFFF] * (max(offsets.values()) + mask + 1)
        for code, place in places.items():
            entries[offsets[code >> bits] + (code & mask)] = (code & mask) << (16 - bits) | place
        used = [no_row, *sorted({code >> 8 for code in places})]
        buckets = [used.index(bucket) if bucket in used else 0 for bucket in range(256)]
        starts = [
            offsets.get((bucket << 8 | low) >> bits, offsets[no_row])
            for bucket in used
            for low in range(0, 256, 1 << bits)
        ]
        parts = {"buckets": (8, buckets), "rows": (16, starts), "entries": (16, entries)}
        self.arrays(f"{name}_map", {f"{name}_{part}": array for part, array in parts.items()})
        arrays = "".join(f"doti_{name}_{part}, " for part in parts)
        self.header.append(f"#define DOTI_{name.upper()}_MAP {arrays}{bits}")

    def finish(self) -> None:
        guard = "DOTI_ENCODING_GENERATED_TABLES_H"
        lines = [f"#ifndef {guard}", f"#define {guard}", "", "#include <dotblit/config.h>", ""]
        lines += ["/* clang-format off */", *self.header, "/* clang-format on */"]
        text = NOTICE + "\n".join([*lines, "", "#endif\n"])
        (self.folder / "tables.h").write_text(text, "ascii")


def main() -> None:
    gbk_codes = [gbk(pair) for pair in pairs(range(0x81, 0xFF), GBK_TRAILS)]
    big5_pairs = pairs(range(0xA1, 0xFA), BIG5_TRAILS)
    hanzi = [pair for pair in big5_pairs if 0xA440 <= pair <= 0xC67E or pair >= 0xC940]
    shift_jis = pairs(SHIFT_JIS_LEADS, SHIFT_JIS_TRAILS)
    ksx1001 = [decode(pair, "cp949") for pair in pairs(EUC_BYTES, EUC_BYTES)]
    dos = DOS_PICTURES + bytes(range(0x20, 0x100)).decode("cp437").replace("\x7f", "⌂")
    cp437 = [ord(character) for character in dos]

    output = Output(Path(sys.argv[1]))
    output.codes("gbk_codes", gbk_codes)
    output.codes("gb18030_ranges", gb18030_ranges())
    columns = [BIG5_TRAILS.index(byte) if byte in BIG5_TRAILS else 0xFF for byte in range(256)]
    output.arrays("big5_columns", {"big5_columns": (8, columns)})
    output.codes("big5_codes", [big5(pair) for pair in big5_pairs])
    output.codes("shift_jis_codes", [decode(pair, "cp932") for pair in shift_jis])
    output.codes("ksx1001_codes", ksx1001)
    output.codes("cp949_codes", cp949_added_syllables())
    output.codes("cp437_codes", cp437)
    for page in ("cp866", "cp1251", "cp1252"):
        output.codes(f"{page}_codes", single_byte_codes(page))
    output.place_map("gb2312", gb2312_places())
    output.place_map("gbk", gbk_places(gbk_codes))
    output.place_map("big5", places_of([big5(pair) for pair in hanzi]))
    output.place_map("big5_symbols", places_of([big5(pair) for pair in big5_pairs[:408]]))
    output.place_map("jisx0208", jisx0208_places())
    output.place_map("ksx1001", ksx1001_places(ksx1001))
    output.place_map("cp437", {c: place for c, place in places_of(cp437).items() if c >= 0x80})
    output.finish()


if __name__ == "__main__":
    main()
