"""An experiment at a glance, in SVG: the learners side by side, and each word by its baseline."""

import math
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from wngraph import files
from wngraph.classifier.experiments.report import Report

PLOT = "accuracy.svg"

_BLUE, _ORANGE, _GREY = "#0072b2", "#d55e00", "#666666"
_WIDTH, _HEIGHT = 1100, 520
_TOP, _BOTTOM, _LEGEND = 40, 420, 495
_LEARNERS_LEFT, _LEARNERS_RIGHT = 120, 620
_WORDS_LEFT, _WORDS_RIGHT = 700, 1080
_TICK = 10


class _Axis(NamedTuple):
    """Percentages from `low` to `high`, drawn from `start` to `end`."""

    low: int
    high: int
    start: int
    end: int

    def at(self, score: float) -> float:
        share = (score - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    @property
    def ticks(self) -> range:
        return range(self.low, self.high + 1, _TICK)


def write_plot(folder: Path, report: Report) -> None:
    with files.writing_text(folder / PLOT) as stream:
        stream.write(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
            'font-family="sans-serif" font-size="14">\n'
            '<rect width="100%" height="100%" fill="white"/>\n'
        )
        stream.writelines(f"{part}\n" for part in (*_learners(report), *_words(report), "</svg>"))


def _learners(report: Report) -> Iterator[str]:
    overall = report.overall
    chosen = overall.leave_one_out or overall.cross_validation
    marks = [
        ("most frequent sense", overall.baseline, _GREY, "none"),
        ("each word's best, as chosen", chosen, _ORANGE, "2 3"),
    ]
    if overall.held_out is not None:
        marks.append(("each word's best, held out", overall.held_out, _ORANGE, "none"))
    scores = [each.cross_validation for each in report.methods] + [mark[1] for mark in marks]
    low = min(math.floor(min(scores) / _TICK) * _TICK, 100 - _TICK)
    high = max(math.ceil(max(scores) / _TICK) * _TICK, low + _TICK)
    axis = _Axis(low, high, _LEARNERS_LEFT, _LEARNERS_RIGHT)
    yield from _frame(axis, "A dot for each method", "accuracy on all words, cross-validated (%)")

    methods = defaultdict(list)
    for each in sorted(report.methods, key=lambda each: -each.cross_validation):
        methods[each.settings["learner"]].append(each)
    height = (_BOTTOM - _TOP) / len(methods)
    for row, (learner, own) in enumerate(methods.items()):
        middle = _TOP + (row + 0.5) * height
        yield _text(axis.start - 8, middle, learner, "end")
        for number, each in enumerate(own, 1):
            spread = (number / (len(own) + 1) - 0.5) * height / 2
            yield _dot(axis.at(each.cross_validation), middle + spread, each.method)
    for number, (name, score, colour, dashes) in enumerate(marks):
        yield _line(axis.at(score), _TOP, axis.at(score), _BOTTOM, colour, dashes)
        left = _LEARNERS_LEFT + number * _WIDTH * 0.28
        yield _line(left, _LEGEND, left + 24, _LEGEND, colour, dashes)
        yield _text(left + 30, _LEGEND, f"{name}: {score:.1f}", "start")


def _words(report: Report) -> Iterator[str]:
    across, up = _Axis(0, 100, _WORDS_LEFT, _WORDS_RIGHT), _Axis(0, 100, _BOTTOM, _TOP)
    yield from _frame(across, "A dot for each word", "most frequent sense (%)")
    yield from (_text(across.start - 8, up.at(tick), str(tick), "end") for tick in up.ticks)
    label = _text(0, 0, "its best method, cross-validated (%)")
    yield f'<g transform="translate({across.start - 48} {up.at(50)}) rotate(-90)">{label}</g>'
    yield _line(across.start, up.start, across.end, up.end, _GREY)
    for word in report.words:
        found = word.estimates
        yield _dot(across.at(found.baseline), up.at(found.cross_validation), word.word)


def _frame(axis: _Axis, title: str, label: str) -> Iterator[str]:
    middle = (axis.start + axis.end) / 2
    yield _text(middle, _TOP - 20, title)
    yield _line(axis.start, _TOP, axis.start, _BOTTOM, "black")
    yield _line(axis.start, _BOTTOM, axis.end, _BOTTOM, "black")
    yield from (_text(axis.at(tick), _BOTTOM + 16, str(tick)) for tick in axis.ticks)
    yield _text(middle, _BOTTOM + 40, label)


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" dy=".35em" text-anchor="{anchor}">{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, dashes: str = "none") -> str:
    path = f"M{x1:g} {y1:g}L{x2:g} {y2:g}"
    return f'<path d="{path}" stroke="{colour}" stroke-dasharray="{dashes}"/>'


def _dot(x: float, y: float, name: str) -> str:
    """Its name shows under the pointer."""
    shown = escape("".join(filter(str.isprintable, name)))
    circle = f'<circle cx="{x:g}" cy="{y:g}" r="3" fill="{_BLUE}" opacity=".7">'
    return f"{circle}<title>{shown}</title></circle>"
