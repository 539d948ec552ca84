"""An n-gram language model in ARPA format, as SRILM and KenLM write it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.progress import task
from wngraph.readers.lines import read_lines

MOST_NGRAMS = 30_000_000

_LINES_OF_PREAMBLE = 100
_DECLARED = re.compile(r"ngram\s+(\d{1,3})\s*=\s*(\d{1,18})", re.I)
_SECTION = re.compile(r"\\(\d{1,3})-grams:", re.I)
_PROGRESS_STEP = 100_000


class ArpaModel(NamedTuple):
    """Base-10 logarithms, by the n-gram's words with one space between."""

    order: int
    probabilities: dict[str, float]
    backoffs: dict[str, float]


def is_arpa(path: Path) -> bool:
    return _find_data(read_lines(path))


def read(path: Path, highest_order: int) -> ArpaModel:
    """The model, without its longer n-grams."""
    lines = read_lines(path)
    if not _find_data(lines):
        raise InputError(path, "not an ARPA model, which starts with \\data\\")
    declared = _declared_sizes(path, lines)
    model = ArpaModel(min(max(declared), highest_order), {}, {})
    total = sum(size for order, size in declared.items() if order <= model.order)
    if total > MOST_NGRAMS:
        raise InputError(path, f"it has {total:,} n-grams, over {MOST_NGRAMS:,}; prune it")
    with task(f"Reading {path.name}", total, "n-grams") as advance:
        for order in range(1, model.order + 1):
            size = 0
            for size in _section(path, lines, order, model):
                if size % _PROGRESS_STEP == 0:
                    advance(_PROGRESS_STEP)
                if size > declared.get(order, 0):
                    break
            if size != declared.get(order, 0):
                cause = f"its {order}-grams are not the {declared.get(order, 0):,} that it declares"
                raise InputError(path, cause)
    return model


def _find_data(lines: Iterator[tuple[int, str]]) -> bool:
    for number, line in lines:
        if line.strip().lower() == "\\data\\":
            return True
        if number == _LINES_OF_PREAMBLE:
            break
    return False


def _declared_sizes(path: Path, lines: Iterator[tuple[int, str]]) -> dict[int, int]:
    sizes = {}
    for number, line in lines:
        if size := _DECLARED.fullmatch(line.strip()):
            sizes[int(size[1])] = int(size[2])
        elif sizes.get(1) and _SECTION.fullmatch(line.strip()):
            return sizes
        elif line.strip():
            raise InputError(path, "expected `ngram 1=COUNT`, and then \\1-grams:", number)
    raise InputError(path, "the file is truncated; download or copy it again")


def _section(
    path: Path, lines: Iterator[tuple[int, str]], order: int, model: ArpaModel
) -> Iterator[int]:
    """Store each n-gram up to the next heading, and yield how many there have been."""
    probabilities, backoffs, size = model.probabilities, model.backoffs, 0
    for number, line in lines:
        # Not split(): a no-break or ideographic space may be a word.
        fields = line.replace("\t", " ").strip(" ").split(" ")
        if "" in fields:
            fields = [field for field in fields if field]
            if not fields:
                continue
        if fields[0][0] == "\\":
            return
        try:
            probability = float(fields[0])
            backoff = float(fields[-1]) if len(fields) == order + 2 else 0.0
            if not (order < len(fields) <= order + 2 and probability < 1 and backoff < 1000):
                raise ValueError(line)
        except ValueError:
            cause = f"expected a log probability, a {order}-gram and perhaps a back-off weight"
            raise InputError(path, cause, number) from None
        ngram = " ".join(fields[1 : order + 1])
        probabilities[ngram] = probability
        if backoff:
            backoffs[ngram] = backoff
        size += 1
        yield size
    raise InputError(path, "the file is truncated; download or copy it again")
