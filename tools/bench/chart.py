#!/usr/bin/env python3
"""usage: build/bench | tools/bench/chart.py > chart.svg

Draws the headline rows: how many times faster dotblit is than the fastest peer."""
import re
import sys

WORKLOADS = ["page16", "page24", "console", "labels", "scale2", "scale1.5", "aa", "rgba"]
FORMATS = {"rgb565": "#d9822b", "xrgb8888": "#3a6ea5"}
ROW = re.compile(r"(\S+) +(\S+) +ns/.* ([\d.]+)x faster")
LEFT, TOP, WIDTH, BAR = 90, 44, 500, 14


def text(x: float, y: float, words: str, more: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{more}>{words}</text>'


def bar(x: float, y: float, width: float, color: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{BAR - 2}" fill="{color}"/>'


def main() -> None:
    ratios = {(row[1], row[2]): float(row[3]) for row in map(ROW.match, sys.stdin) if row}
    step = WIDTH / max(ratios[name, kind] for name in WORKLOADS for kind in FORMATS)
    pitch = BAR * len(FORMATS) + 10
    height = TOP + pitch * len(WORKLOADS)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + WIDTH + 60}" height="{height}"'
          ' font-family="sans-serif" font-size="12">')
    print('<rect width="100%" height="100%" fill="white"/>')
    print(text(LEFT, 22, "Times faster than the fastest peer", ' font-weight="bold"'))
    for index, (kind, color) in enumerate(FORMATS.items()):
        print(bar(400 + 100 * index, 12, 12, color), text(416 + 100 * index, 22, kind.upper()))
    for line, name in enumerate(WORKLOADS):
        print(text(LEFT - 8, TOP + pitch * line + BAR + 3, name, ' text-anchor="end"'))
        for index, (kind, color) in enumerate(FORMATS.items()):
            y, width = TOP + pitch * line + BAR * index, ratios[name, kind] * step
            print(bar(LEFT, y, width, color), text(LEFT + width + 5, y + 10, f"{ratios[name, kind]}×"))
    print(f'<path d="M{LEFT + step:.0f} {TOP - 6}V{height - 4}" stroke="black" stroke-dasharray="3"/>')
    print("</svg>")


main()
