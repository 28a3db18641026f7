#!/usr/bin/env python3
"""Writes the API reference, from the public headers, to standard output.

usage: reference.py INCLUDE_FOLDER

A header's opening comment introduces its section. After that, each paragraph of the header is an
entry: its comment is the text, and its declarations are shown without bodies and private fields.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

INTRODUCTION = """\
# API reference

`make reference` writes this page from the headers in `include/dotblit`: change those, not this.
The [guide](guide.md) is the place to start.

- A function that **borrows** an argument keeps a pointer to it, so it must outlive the object and
  stay where it is. Nothing in the core allocates or frees.
- A `dot_status` is `DOT_OK`, which is 0, or [the cause of a failure](#statush).
- In dotblit-io, a function that fails returns false or NULL, and says why in its
  [`dot_error`](#ioerrorh).
- A **code** is a Unicode code point. The **pen** is where the next glyph goes, and a glyph's
  **advance** is how far it moves the pen. **Ink** is the pixels that glyphs paint.
- A **stand-in** is the glyph that is drawn for a character that the font lacks.
- The **target** is the surface that is drawn on. Its pixels differ from the font's if text is scaled.
- A **mark** is a combining character, such as an accent, and its **base** is the character before it.
- **Hanzi** are Chinese characters. They are full-width, or **wide**: twice as wide as Latin letters in a
  dot-matrix font.
"""

# A header that includes others, and the title of their part. The rest are ports and extras.
PARTS = {"dotblit.h": "The core", "io.h": "dotblit-io"}
OTHERS = "Headers that are included by themselves"

COMMENT = r"/\*(?:(?!\*/).)*\*/"
PLUMBING = re.compile(
    r'^#ifdef __cplusplus\n(?:extern "C" \{|\})\n#endif\n'
    r"|^#ifndef (DOTBLIT_\w+)\n#define \1\n|^#endif\n\Z"
    r"|^(?:#include|// clang-format|/\* NOLINT).*\n|^struct \w+;\n",
    re.M,
)
# What is left out of declarations, and what takes its place.
ELISIONS = (
    (r"^(static inline [^{;]*\)) \{\n.*?^\}", r"\1;"),
    (r"^(#define (?!DOT_STATUS_LIST)\w+\([^)]*\)) +\\\n(?:[^\n]*\\\n)*[^\n]*", r"\1 ..."),
    (r"^ +/\* (?:The rest is|All) private\. \*/\n.*?^(?=\})", "    /* private fields */\n"),
)
NAMED = re.compile(
    r"^#define (\w+)|^\} (\w+);|^struct (\w+) \{|^typedef [^\n{]*\(\*(\w+)\)"
    r"|^typedef enum (\w+)|^typedef [^\n(]* (\w+);|^(?:\w[\w *]*[ *])(\w+)\(|^extern [\w ]* (\w+)",
    re.M,
)


@dataclass
class Entry:
    comment: str
    code: str


def is_inline(entry: Entry) -> bool:
    return entry.code.startswith("static inline")


def paragraphs(source: str) -> Iterator[str]:
    """Splits at the blank lines that are outside braces."""
    pending = ""
    for piece in re.split(r"\n\n+", source.strip()):
        pending += piece + "\n\n"
        code = re.sub(rf'"[^"\n]*"|{COMMENT}', "", pending, flags=re.S)
        if code.count("{") == code.count("}"):
            yield pending.strip()
            pending = ""
    if pending:
        raise ValueError(f"the braces do not match, from: {pending[:80]}")


def entries(source: str) -> list[Entry]:
    found: list[Entry] = []
    for paragraph in paragraphs(source):
        comment = re.match(COMMENT, paragraph, re.S)
        entry = Entry(comment[0] if comment else "", paragraph[comment.end() if comment else 0 :])
        for pattern, replacement in ELISIONS:
            entry.code = re.sub(pattern, replacement, entry.code, flags=re.M | re.S)
        entry.code = entry.code.strip()
        if entry.comment.startswith("/* Private"):
            continue
        if not comment and found and is_inline(entry) and is_inline(found[-1]):
            found[-1].code += "\n" + entry.code  # one comment serves them all
        else:
            found.append(entry)
    return found


def mark_up(line: str) -> str:
    """Sets names as code, and keeps Markdown from reading anything into the rest."""
    pieces = re.split(r"(`[^`]*`|<[\w/.]+>|[*&]?\w+_\w+(?:(?:\.|->)\w+)*)", line)
    return "".join(
        f"`{piece.strip('`')}`" if index % 2 else re.sub(r"([*<\[|\\])", r"\\\1", piece)
        for index, piece in enumerate(pieces)
    )


def prose(comment: str) -> str:
    """A comment's indented lines are examples or tables."""
    lines = [re.sub(r"^(/\*| \*) ?", "", line).rstrip() for line in comment[:-2].split("\n")]
    blocks = []
    for indented, group in groupby(lines, lambda line: line.startswith("  ") if line else None):
        if indented:
            blocks.append("\n".join(re.sub(r"^ {2,4}", "    ", line) for line in group))
        elif indented is not None:
            blocks.append(mark_up("\n".join(group)))
    return "\n\n".join(blocks)


def title(code: str) -> str:
    """The first few names that are declared; macros count only where they are alone."""
    names = dict.fromkeys(match[match.lastindex or 0] for match in NAMED.finditer(code))
    chosen = [name for name in names if name.startswith("dot_")] or list(names)
    return ", ".join(f"`{name}`" for name in chosen[:3]) + (", ..." if len(chosen) > 3 else "")


def section(name: str, source: str) -> tuple[str, str]:
    """A header's row in the table of contents, and its text."""
    opening = re.match(COMMENT, source, re.S)
    if not opening:
        raise ValueError(f"{name} does not open with a comment")
    introduction = prose(opening[0])
    blocks = [f"## {name}", introduction]
    for entry in entries(PLUMBING.sub("", source[opening.end() :])):
        heading = title(entry.code)
        blocks += [heading and f"### {heading}", prose(entry.comment)]
        blocks.append(entry.code and f"```c\n{entry.code}\n```")
    summary = re.split(r"(?<=\.) |:? {5}", introduction.replace("\n", " "))[0]
    row = f"| [{name}](#{re.sub('[/.]', '', name)}) | {summary} |"
    return row, "\n\n".join(filter(None, blocks))


def main(folder: Path) -> None:
    sources = {
        path.relative_to(folder).as_posix(): path.read_text("ascii") for path in folder.rglob("*.h")
    }
    parts: dict[str, list[str]] = {}
    left = set(sources) - set(PARTS)
    for name, part in PARTS.items():
        included = left & set(re.findall(r'#include "(.*)"', sources[name]))
        parts[part] = [name, *sorted(included)]
        left -= included
    parts[OTHERS] = sorted(left)
    print(INTRODUCTION)
    sections = []
    for part, names in parts.items():
        rows, texts = zip(*(section(name, sources[name]) for name in names))
        print(f"| {part} | |", "|---|---|", *rows, sep="\n", end="\n\n")
        sections += texts
    print(*sections, sep="\n\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
