#!/usr/bin/env python3
"""Writes src/unicode's tables from the Unicode Character Database.

usage: unicode_tables.py DATABASE_FOLDER OUTPUT_FOLDER

src/unicode/table.h describes the forms, and docs/unicode.md where the classes differ from Unicode's.
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

GBK_CODES = 0x120000  # DOT_CODE_GBK(0)
CODE_LIMIT = GBK_CODES + 0x10000
ROOT_SHIFT = 10
IS_SECOND_PART, HAS_PARTS = 64, 128

# In the order of doti_kind, and of doti_break_class.
KINDS = "ordinary wide space invisible mark spacing_mark".split()
BREAK_CLASSES = (
    "AL NU ID OP CL CP QU NS EX SY IS PR PO IN HY BA BB B2 GL CB QF QI RI SP ZW WJ ZWJ CM".split()
)
# In the order of doti_bidi_class, and the flags that go with it.
BIDI_CLASSES = "L R AL EN AN ES CS WS ON ET NSM BN S o c LRE RLE LRO RLO PDF LRI RLI FSI PDI".split()
JOINING_FLAGS = {"U": 0, "R": 32, "L": 64, "D": 96, "C": 96, "T": 128}
FIRST_TRAITS = 0x700  # those up to the end of Arabic are in a plain array
FORMS = ["<isolated>", "<final>", "<initial>", "<medial>"]

MERGED_CLASSES = {
    **dict.fromkeys("AI SA SG XX HL H2 H3 JL JV JT CM BK CR LF NL".split(), "AL"),
    **{"CJ": "NS", "EB": "ID", "EM": "ID"},
}
TAILORED_CLASSES = {
    0x00B7: "IS",  # the middle dot of Chinese names
    0x2015: "B2",  # the other spellings of the dash and the wave dash
    0xFF5E: "NS",
    **dict.fromkeys(range(0xFF10, 0xFF1A), "NU"),  # full-width digits
}

# What the small tables class exactly, besides all spaces and invisible characters.
COMMON_BLOCKS = [
    range(0x0000, 0x0700),
    range(0x0E00, 0x0F00),
    range(0x1E00, 0x2150),
    range(0x2E80, 0xA000),
    range(0xAC00, 0xD7A4),
    range(0xF900, 0xFB00),
    range(0xFE00, 0xFFF0),
    range(0xFFFC, 0xFFFE),
    range(0x20000, 0x40000),
    range(GBK_CODES, CODE_LIMIT),
]
EMOJI_BLOCKS = range(0x1F300, 0x1FB00)
RIGHT_TO_LEFT_BLOCKS = [
    range(0x0590, 0x0900),
    range(0xFB1D, 0xFE00),
    range(0xFE70, 0xFEFF),
    range(0x10800, 0x11000),
    range(0x1E800, 0x1F000),
]


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.version = (folder / "LineBreak.txt").read_text("utf-8").split("-")[1].split(".txt")[0]
        self.category = self.values("extracted/DerivedGeneralCategory.txt", "Cn")

    def rows(self, name: str) -> Iterator[tuple[range, list[str]]]:
        for line in (self.folder / name).read_text("utf-8").splitlines():
            codes, *fields = (field.strip() for field in line.partition("#")[0].split(";"))
            if codes:
                ends = [int(end, 16) for end in codes.split("..")]
                yield range(ends[0], ends[-1] + 1), fields

    def values(self, name: str, default: str) -> list[str]:
        values = [default] * CODE_LIMIT
        for codes, fields in self.rows(name):
            values[codes.start : codes.stop] = [fields[0]] * len(codes)
        return values

    def having(self, name: str, *values: str) -> set[int]:
        return {code for codes, fields in self.rows(name) if fields[0] in values for code in codes}

    def in_categories(self, *categories: str) -> set[int]:
        return self.having("extracted/DerivedGeneralCategory.txt", *categories)


def kinds_of(data: Database) -> list[str]:
    members = {  # where they overlap, the later kind wins
        "wide": data.having("EastAsianWidth.txt", "W", "F") | {*range(GBK_CODES, CODE_LIMIT)},
        "space": data.in_categories("Zs", "Zl", "Zp") | {ord("\t")},
        "spacing_mark": data.in_categories("Mc")
        | data.having("auxiliary/GraphemeBreakProperty.txt", "Extend", "SpacingMark", "V", "T"),
        "mark": data.in_categories("Mn", "Me"),
        "invisible": data.having("DerivedCoreProperties.txt", "Default_Ignorable_Code_Point"),
    }
    kinds = ["ordinary"] * CODE_LIMIT
    for kind, codes in members.items():
        for code in codes:
            kinds[code] = kind
    return kinds


def break_classes_of(data: Database, kinds: Sequence[str]) -> list[str | None]:
    """None for the marks, which the line breaker knows by their kind."""

    def tailor(code: int, name: str) -> str | None:
        if kinds[code].endswith("mark"):
            return None
        if kinds[code] == "space" and name != "GL":
            return "SP"
        if kinds[code] == "invisible" and name not in ("BA", "GL", "ZW", "WJ", "ZWJ"):
            return "CM"
        if name == "QU":
            return {"Pi": "QI", "Pf": "QF"}.get(data.category[code], name)
        return TAILORED_CLASSES.get(code) or MERGED_CLASSES.get(name, name)

    classes = [tailor(code, name) for code, name in enumerate(data.values("LineBreak.txt", "XX"))]
    classes[GBK_CODES:] = ["ID"] * 0x10000
    for pair in range(0xA1A1, 0xA600):  # GB2312's rows of punctuation and kana
        if 0xA1 <= pair & 0xFF <= 0xFE:
            name = classes[ord(pair.to_bytes(2, "big").decode("gb18030"))]
            classes[GBK_CODES + pair] = "ID" if name == "AL" else name
    return classes


def for_common_blocks(
    data: Database, kinds: Sequence[str], values: Sequence[str | None], usual: str, wide: str
) -> list[str | None]:
    """The values for a small table. None stands for any: those codes are not characters."""
    small: list[str | None] = [usual] * CODE_LIMIT
    small[EMOJI_BLOCKS.start : EMOJI_BLOCKS.stop] = [wide] * len(EMOJI_BLOCKS)
    for block in COMMON_BLOCKS:
        for code in block:
            small[code] = None if code < GBK_CODES and data.category[code] == "Cn" else values[code]
    for code, kind in enumerate(kinds):
        if kind in ("space", "invisible"):
            small[code] = values[code]
    return small


def numbered(values: Sequence[str | None], names: Sequence[str]) -> list[int]:
    """Each value's place among the names. None repeats the one before, which packs best."""
    places = {name: place for place, name in enumerate(names)}
    number = 0
    return [number := places[value] if value else number for value in values]


def runs(values: Sequence[int], value_bits: int) -> list[int]:
    data = []
    for value, run in groupby(values):
        number = (len(list(run)) - 1) << value_bits | value
        for shift in range((number.bit_length() - 1) // 7 * 7, 0, -7):
            data.append(0x80 | number >> shift & 0x7F)
        data.append(number & 0x7F)
    return data


def share_blocks(values: Sequence[int], bits: int) -> tuple[list[int], list[int]]:
    """Cuts values into blocks. Returns each block's number, and the distinct blocks end to end."""
    numbers: dict[tuple[int, ...], int] = {}
    blocks = (tuple(values[at : at + (1 << bits)]) for at in range(0, len(values), 1 << bits))
    index = [numbers.setdefault(block, len(numbers)) for block in blocks]
    return index, [value for block in numbers for value in block]


def array(declaration: str, values: Sequence[int], attribute: str = "") -> list[str]:
    rows = ("".join(f"{v}," for v in values[at : at + 16]) for at in range(0, len(values), 16))
    return [f"static const {declaration}[{len(values)}]{attribute} = {{", *rows, "};"]


def trie(name: str, values: Sequence[int]) -> list[str]:
    """The smallest trie whose block numbers fit in bytes."""
    shapes = []
    for leaf_bits in range(3, 7):
        index, leaves = share_blocks(values, leaf_bits)
        root, branches = share_blocks(index, ROOT_SHIFT - leaf_bits)
        if max(root + branches) < 256:
            shapes.append((len(branches + leaves), leaf_bits, root, branches, leaves))
    _, leaf_bits, root, branches, leaves = min(shapes)
    parts = {f"{name}_root": root, f"{name}_branches": branches, f"{name}_leaves": leaves}
    lines = [line for key, part in parts.items() for line in array(f"uint8_t {key}", part)]
    return [*lines, f"static const doti_table {name}_table = {{{', '.join(parts)}, {leaf_bits}}};"]


def both_tables(
    name: str, names: Sequence[str], full: Sequence[str | None], small: Sequence[str | None]
) -> list[str]:
    bits = (len(names) - 1).bit_length()
    return [
        "#if DOT_FULL_UNICODE",
        *trie(name, numbered(full, names)),
        "#else",
        *array(f"uint8_t {name}_runs", runs(numbered(small, names), bits), " DOT_FLASH"),
        f"static const doti_table {name}_table = {{{name}_runs, {bits}}};",
        "#endif",
    ]


def decompositions(data: Database) -> list[str]:
    """The form that src/unicode/spell.c describes and reads."""
    parts = {
        codes.start: [int(part, 16) for part in fields[4].split()]
        for codes, fields in data.rows("UnicodeData.txt")
        if fields[4] and not fields[4].startswith("<")
    }
    seconds = [0, *sorted({pair[1] for pair in parts.values() if len(pair) == 2})]
    assert len(seconds) <= 128 and max(parts) < 1 << 18
    entries = [
        whole << 25 | pair[0] << 7 | seconds.index(pair[1] if len(pair) == 2 else 0)
        for whole, pair in sorted(parts.items())
    ]
    pairs = [place for place, entry in enumerate(entries) if entry & 0x7F]
    by_parts = sorted(pairs, key=lambda place: entries[place] & 0x1FFFFFF)
    classes = [int(value) for value in data.values("extracted/DerivedCombiningClass.txt", "0")]
    ranks = {value: rank for rank, value in enumerate(sorted(set(classes)))}
    assert len(ranks) <= IS_SECOND_PART
    roles = [ranks[value] for value in classes]
    for code in [*parts, *data.having("HangulSyllableType.txt", "LV", "LVT")]:
        roles[code] |= HAS_PARTS
    for code in [*seconds[1:], *data.having("HangulSyllableType.txt", "V", "T")]:
        roles[code] |= IS_SECOND_PART
    return [
        "#if DOT_FULL_UNICODE",
        *array("uint16_t decomposition_tops", [entry >> 32 for entry in entries]),
        *array("uint32_t decomposition_bottoms", [entry & 0xFFFFFFFF for entry in entries]),
        *array("uint32_t second_parts", seconds),
        *array("uint16_t pairs_by_parts", by_parts),
        *trie("combining", roles),
        "#endif",
    ]


def traits_of(data: Database) -> list[int]:
    classes = data.values("extracted/DerivedBidiClass.txt", "")
    for block in RIGHT_TO_LEFT_BLOCKS:  # letters that are yet to come follow their block
        classes[block.start : block.stop] = [classes[code] or "R" for code in block]
    for codes, fields in data.rows("BidiBrackets.txt"):
        classes[codes.start] = fields[1]
    numbers = {name: number for number, name in enumerate(BIDI_CLASSES)}
    numbers |= {"B": numbers["S"], "": numbers["L"]}
    joining = data.values("extracted/DerivedJoiningType.txt", "U")
    for code in 0x200E, *range(0x202A, 0x202F):  # the letters around these may not lie side by side
        joining[code] = "U"
    traits = [numbers[name] | JOINING_FLAGS[kind] for name, kind in zip(classes, joining)]
    traits[0x110000:0x110010] = [numbers["ON"]] * 16  # bad bytes are neutral, as U+FFFD is
    return traits


def small_traits(traits: Sequence[int]) -> list[int]:
    """Outside the common blocks, only whole blocks are told apart."""
    small = [BIDI_CLASSES.index("L")] * CODE_LIMIT
    for name, blocks in ("R", RIGHT_TO_LEFT_BLOCKS), ("ON", [range(0x2150, 0x2C00), EMOJI_BLOCKS]):
        for block in blocks:
            small[block.start : block.stop] = [BIDI_CLASSES.index(name)] * len(block)
    for block in [*COMMON_BLOCKS, range(0xFB00, 0xFE00), range(0x110000, 0x110010)]:
        small[block.start : block.stop] = traits[block.start : block.stop]
    return small


def joined_forms(data: Database) -> list[int]:
    """The four forms of each letter from U+0622 on. A letter stands for those that it lacks."""
    forms = {}
    for codes, fields in data.rows("UnicodeData.txt"):
        tag, *parts = fields[4].split() or [""]
        if tag in FORMS and len(parts) == 1:
            forms[int(parts[0], 16), tag] = codes.start
    letters = range(0x622, max(forms)[0] + 1)
    return [forms.get((letter, tag), letter) for letter in letters for tag in FORMS]


def directions(data: Database, kinds: Sequence[str]) -> list[str]:
    """The forms that src/unicode/direction.c describes and reads."""
    traits, trait = traits_of(data), 0
    # Marks are known by their kind. Repeating the value before them packs best.
    packed = [trait := trait if kind == "mark" else own for own, kind in zip(traits, kinds)]
    mirrors = [
        codes.start << 16 | int(fields[0], 16) for codes, fields in data.rows("BidiMirroring.txt")
    ]
    assert max(mirrors) < 1 << 32
    common = [pair for pair in mirrors if any(pair >> 16 in block for block in COMMON_BLOCKS)]
    return [
        "#if DOT_BIDI",
        *array("uint16_t joined_forms", joined_forms(data), " DOT_FLASH"),
        "#if DOT_FULL_UNICODE",
        *array("uint32_t mirror_images", mirrors, " DOT_FLASH"),
        *array("uint8_t first_traits", traits[:FIRST_TRAITS]),
        *trie("trait", packed),
        "#else",
        *array("uint32_t mirror_images", common, " DOT_FLASH"),
        *array("uint8_t trait_runs", runs(small_traits(packed), 8), " DOT_FLASH"),
        "static const doti_table trait_table = {trait_runs, 8};",
        "#endif",
        "#endif",
    ]


def write(path: Path, version: str, lines: Sequence[str]) -> None:
    guard = f"DOTI_UNICODE_GENERATED_{path.stem.upper()}_H"
    head = [
        "/* Written by `make tables`: change tools/unicode_tables.py instead.",
        f" * Derived, with changes, from the Unicode Character Database {version}.",
        " * Copyright Unicode, Inc. Its terms are in LICENSE-UNICODE. */",
        f"#ifndef {guard}\n#define {guard}\n",
        '#include "unicode/table.h"\n',
        "/* clang-format off */",
    ]
    path.write_text("\n".join([*head, *lines, "/* clang-format on */\n\n#endif\n"]), "ascii")


def main() -> None:
    data, folder = Database(Path(sys.argv[1])), Path(sys.argv[2])
    kinds = kinds_of(data)
    classes = break_classes_of(data, kinds)
    small_kinds = for_common_blocks(data, kinds, kinds, "ordinary", "wide")
    small_classes = for_common_blocks(data, kinds, classes, "AL", "ID")
    files = {
        "kinds.h": both_tables("kind", KINDS, kinds, small_kinds),
        "break_classes.h": both_tables("break", BREAK_CLASSES, classes, small_classes),
        "decompositions.h": decompositions(data),
        "directions.h": directions(data, kinds),
    }
    for name, lines in files.items():
        write(folder / name, data.version, lines)


if __name__ == "__main__":
    main()
