"""What an experiment found. Accuracies are percentages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from wngraph import files
from wngraph.classifier.experiments.grid import Grid, Validation
from wngraph.classifier.experiments.search import HeldOut, WordSearch, best_overall
from wngraph.classifier.method import BASELINE, ClassifierMethod
from wngraph.classifier.samples import Sample
from wngraph.errors import InputError, WngraphError

REPORT = "report.json"


@dataclass(frozen=True)
class Estimates:
    baseline: float
    """The most frequent sense, by cross-validation."""
    cross_validation: float
    """The highest of all the methods' scores, which flatters."""
    leave_one_out: float | None
    """The highest of the finalists' scores: the paper's figure, which flatters too."""
    held_out: float | None
    """What the search's winners score on examples that it never saw."""
    held_out_baseline: float | None
    held_out_examples: int


@dataclass(frozen=True)
class WordResult:
    word: str
    examples: int
    senses: int
    estimates: Estimates
    method: str
    settings: dict[str, Any]
    scores: list[float]
    """By cross-validation, for each of the report's `methods`."""


@dataclass(frozen=True)
class MethodResult:
    """One method used for every word."""

    method: str
    settings: dict[str, Any]
    cross_validation: float
    held_out: float | None = None


@dataclass(frozen=True)
class Report:
    protocol: Validation
    examples: int
    overall: Estimates
    """With each word's own best method."""
    best_method: MethodResult
    best_learners: dict[str, int]
    """For how many words each is best."""
    best_selections: dict[str, int]
    words: list[WordResult]
    methods: list[MethodResult]


def make_report(
    grid: Grid, samples: Sequence[Sample], searches: Sequence[WordSearch], held: Sequence[HeldOut]
) -> Report:
    rows = list(zip(samples, searches, held, strict=True))
    examples = sum(len(sample.right) for sample in samples)

    def result(method: ClassifierMethod, held_out: float | None = None) -> MethodResult:
        score = _percent((each.crossed[method] for each in searches), examples)
        return MethodResult(str(method), method.settings, score, held_out)

    words = [
        WordResult(
            sample.word,
            len(sample.contexts),
            len(sample.senses),
            _estimates(grid, [(sample, found, own)]),
            str(found.best),
            found.best.settings,
            [_percent([found.crossed[method]], len(sample.right)) for method in grid.methods],
        )
        for sample, found, own in rows
    ]
    tested = sum(own.tested for own in held)
    by_one = _percent((own.by_overall_best for own in held), tested) if tested else None
    winners = [found.best for found in searches]
    return Report(
        grid.protocol,
        examples,
        _estimates(grid, rows),
        result(best_overall(grid, searches), by_one),
        dict(Counter(method.learner for method in winners).most_common()),
        dict(Counter(m.selection for m in winners if m != BASELINE).most_common()),
        words,
        list(map(result, grid.methods)),
    )


def write_report(folder: Path, report: Report) -> None:
    with files.replacing(folder / REPORT) as draft:
        draft.write_bytes(orjson.dumps(report, option=orjson.OPT_INDENT_2))


def read_best_methods(path: Path) -> dict[str, ClassifierMethod]:
    """From an experiment's folder, or the report in it."""
    path = path / REPORT if path.is_dir() else path
    try:
        words = orjson.loads(path.read_bytes())["words"]
        return {word["word"]: ClassifierMethod.of(word["settings"]) for word in words}
    except FileNotFoundError as error:
        raise InputError(path, "no such report; run the experiment to its end first") from error
    except (ValueError, LookupError, TypeError, AttributeError, WngraphError) as error:
        raise InputError(path, f"not an experiment's report ({error})") from error


def _estimates(grid: Grid, rows: Sequence[tuple[Sample, WordSearch, HeldOut]]) -> Estimates:
    samples, searches, held = zip(*rows, strict=True)
    size, tested = sum(len(sample.right) for sample in samples), sum(own.tested for own in held)
    final = grid.protocol.finalists
    return Estimates(
        _percent((each.crossed[BASELINE] for each in searches), size),
        _percent((max(map(each.crossed.get, grid.methods)) for each in searches), size),
        _percent((each.final[each.best] for each in searches), size) if final else None,
        _percent((own.by_own_best for own in held), tested) if tested else None,
        _percent((own.by_baseline for own in held), tested) if tested else None,
        tested,
    )


def _percent(counts: Iterable[int], total: int) -> float:
    return round(100 * sum(counts) / total, 2)
