#!/usr/bin/env python3
"""Writes the tables of src/unicode/vertical.c from the Unicode Character Database.

usage: vertical_tables.py DATABASE_FOLDER OUTPUT_FOLDER
"""

import sys
from pathlib import Path

from unicode_tables import GBK_CODES, Database, array, runs, trie, write

UPRIGHT, CORNERED, HAS_FORM = 1, 2, 4  # of doti_stance, and a flag beside it
STOPS = "、。，．：；！？﹐﹑﹒"  # Unicode turns the colon and the semicolon, but Chinese does not
GBK_LATE_FORMS = [*range(0xA6D9, 0xA6E0), 0xA6EC, 0xA6ED, 0xA6F3]  # private use in Python's codec


def gbk_symbols() -> dict[int, int]:
    """The pair of bytes of each character in GBK's rows of symbols."""
    pairs = [lead << 8 | trail for lead in range(0xA1, 0xAA) for trail in range(0xA1, 0xFF)]
    symbols = {ord(pair.to_bytes(2, "big").decode("gb18030")): pair for pair in pairs}
    return symbols | dict(zip(map(ord, "︐︒︑︓︔︕︖︗︘︙"), GBK_LATE_FORMS))


def vertical_forms(data: Database) -> dict[int, int]:
    """Unicode derives some forms from ASCII, but they are those of the full-width signs."""
    forms = {0x2015: 0xFE31}
    for codes, fields in data.rows("UnicodeData.txt"):
        tag, *parts = fields[4].split() or [""]
        if tag == "<vertical>" and len(parts) == 1:
            code = int(parts[0], 16)
            forms.setdefault(code + 0xFEE0 if code < 0x80 else code, codes.start)
    return forms


def vertical_tables(data: Database) -> list[str]:
    """What src/unicode/vertical.c reads: each code's stance, and whether it has a form."""
    stances = [int(value in ("U", "Tu")) for value in data.values("VerticalOrientation.txt", "R")]
    for stop in STOPS:
        stances[ord(stop)] = CORNERED
    forms, symbols = vertical_forms(data), gbk_symbols()
    gbk_forms = {symbols[c]: symbols[f] for c, f in forms.items() if c in symbols and f in symbols}
    stances[GBK_CODES:] = [UPRIGHT] * 0x10000
    for code, pair in symbols.items():
        stances[GBK_CODES + pair] = stances[code]
    for code in [*forms, *(GBK_CODES + pair for pair in gbk_forms)]:
        stances[code] |= HAS_FORM
    assert not forms.keys() & gbk_forms.keys()
    pairs = [code for pair in sorted((forms | gbk_forms).items()) for code in pair]
    return [
        *array("uint16_t vertical_forms", pairs, " DOT_FLASH"),
        "#if DOT_FULL_UNICODE",
        *trie("stance", stances),
        "#else",
        *array("uint8_t stance_runs", runs(stances, 3), " DOT_FLASH"),
        "static const doti_table stance_table = {stance_runs, 3};",
        "#endif",
    ]


def main() -> None:
    data = Database(Path(sys.argv[1]))
    path = Path(sys.argv[2]) / "stances.h"
    write(path, data.version, vertical_tables(data))
    path.write_text(path.read_text("ascii").replace("unicode_tables", "vertical_tables"), "ascii")


if __name__ == "__main__":
    main()
