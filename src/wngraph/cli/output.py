"""Printing results."""

import json
import math
import os
import re
import sys
from collections.abc import Sequence

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_WIDEST_PADDING = 60


def print_json(value: object) -> None:
    print(json.dumps(_finite(value), ensure_ascii=False, indent=2, default=str))


def _finite(value: object) -> object:
    """JSON has no NaN or infinity, and Cypher has."""
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    return [_finite(item) for item in value] if isinstance(value, list | tuple) else value


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    lines = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths, strict=True)).rstrip())


def _cell(value: object) -> str:
    if isinstance(value, list | dict | tuple):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return plain("" if value is None else str(value))


def plain(text: str) -> str:
    """Loaded text must not be able to steer the terminal."""
    return _CONTROL.sub(" ", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def open_in_browser(address: str) -> None:
    import webbrowser

    # Without a desktop it would start a text browser in this terminal.
    has_desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_desktop or sys.platform in ("darwin", "win32"):
        webbrowser.open(address)
