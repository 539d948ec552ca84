"""A TOML file of methods to try, in which any value may be a list of alternatives."""

import math
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import product
from pathlib import Path
from typing import Any

from wngraph.classifier.method import ClassifierMethod, checked
from wngraph.errors import InputError, WngraphError
from wngraph.readers.lines import read_lines
from wngraph.settings import between

PRESETS = {path.stem: path for path in sorted(Path(__file__).with_name("presets").glob("*.toml"))}
OUTER_FOLDS = 5
MOST_METHODS = 10_000

_MOST_CHARACTERS = 100_000


@dataclass(frozen=True)
class Validation:
    folds: int = between(2, 100, default=10)
    finalists: int = between(0, 100, default=5)
    """How many of a word's best methods go on to leave-one-out."""
    final_folds: int = between(2, 1_000_000, default=1000)
    """A word with more examples than this leaves several out at a time."""
    held_out: int = between(0, OUTER_FOLDS, default=1)
    """How many fifths are in turn held out of a whole search. All five is nested validation."""
    seed: int = between(0, 2**32, default=0)


@dataclass(frozen=True)
class Grid:
    protocol: Validation
    methods: list[ClassifierMethod]


def read_grid(name: Path | str) -> Grid:
    """A preset by its name, or a file."""
    path = PRESETS.get(str(name), Path(name))
    if not path.exists():
        raise InputError(path, f"no such file, and the presets are {', '.join(PRESETS)}")
    text = ""
    for number, line in read_lines(path, _MOST_CHARACTERS):
        if len(text := f"{text}{line}\n") > _MOST_CHARACTERS:
            raise InputError(path, f"a grid has at most {_MOST_CHARACTERS:,} characters", number)
    try:
        return _grid(_lowered(tomllib.loads(text)))
    except RecursionError as error:
        raise InputError(path, "not a grid: its values nest too deeply") from error
    except ValueError as error:
        raise InputError(path, f"not a TOML grid: {error}") from error
    except WngraphError as error:
        raise InputError(path, str(error)) from error


def _grid(top: dict[str, Any]) -> Grid:
    own = {entry.name: top.pop(entry.name) for entry in fields(Validation) if entry.name in top}
    tables = top.pop("grid", [{}])
    tables = tables if isinstance(tables, list) else [tables]
    if not all(isinstance(table, dict) for table in tables):
        raise WngraphError("grid must be a [[grid]] table")
    tables = [top | table for table in tables]
    if _size(tables) > MOST_METHODS:
        raise WngraphError(f"it describes more than {MOST_METHODS:,} methods")
    methods = dict.fromkeys(map(_method, _alternatives(tables)))
    if not methods:
        raise WngraphError("it describes no method, since a list in it is empty")
    return Grid(checked(Validation, own, "a grid"), list(methods))


def _method(settings: dict[str, Any]) -> ClassifierMethod:
    """A selection may be a table that brings its own `keep`."""
    paired = settings.get("selection")
    return ClassifierMethod.of(settings | paired if isinstance(paired, dict) else settings)


def _lowered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower().replace("-", "_"): _lowered(each) for key, each in value.items()}
    return list(map(_lowered, value)) if isinstance(value, list) else value


def _size(value: object) -> int:
    if isinstance(value, dict):
        return math.prod(max(_size(each), 1) for each in value.values())
    return sum(map(_size, value)) if isinstance(value, list) else 1


def _alternatives(value: object) -> Iterator[Any]:
    if isinstance(value, dict):
        for chosen in product(*map(_alternatives, value.values())):
            yield dict(zip(value, chosen, strict=True))
    elif isinstance(value, list):
        for each in value:
            yield from _alternatives(each)
    else:
        yield value
