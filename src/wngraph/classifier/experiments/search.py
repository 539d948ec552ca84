"""The paper's search: cross-validate every method, then leave one out for each word's best."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wngraph.classifier.arrays import Bools
from wngraph.classifier.experiments.grid import OUTER_FOLDS, Grid
from wngraph.classifier.experiments.trials import ALWAYS_TRAINING, ScoreCache, Trial, deal
from wngraph.classifier.method import BASELINE, ClassifierMethod
from wngraph.classifier.samples import Sample


@dataclass(frozen=True)
class WordSearch:
    """Counts of one word's examples that were answered rightly."""

    crossed: dict[ClassifierMethod, int]
    """For every method of the grid, and the baseline."""
    final: dict[ClassifierMethod, int]
    best: ClassifierMethod


@dataclass
class HeldOut:
    """Counts of one word's examples that took no part in the search that was tested on them."""

    tested: int = 0
    by_own_best: int = 0
    by_overall_best: int = 0
    by_baseline: int = 0


def search(
    cache: ScoreCache, grid: Grid, parts: Sequence[tuple[Sample, Bools]], label: str = ""
) -> list[WordSearch]:
    """Search on some examples of each word. A tie goes to the method that the grid lists first."""
    rules, every = grid.protocol, list(dict.fromkeys([*grid.methods, BASELINE]))

    def trial(sample: Sample, used: Bools, folds: int, methods: list[ClassifierMethod]) -> Trial:
        tried = [BASELINE][: len(methods)] if sample.is_trivial else methods
        return Trial(sample, deal(sample.right, used, folds, rules.seed), tried)

    found = cache.run(f"Cross-validating{label}", [trial(*p, rules.folds, every) for p in parts])
    crossed = [{method: own.get(method, own[BASELINE]) for method in every} for own in found]
    ranked = [
        [BASELINE] if sample.is_trivial else sorted(grid.methods, key=lambda method: -own[method])
        for (sample, _), own in zip(parts, crossed, strict=True)
    ]
    finals = [
        trial(*part, rules.final_folds, methods[: rules.finalists])
        for part, methods in zip(parts, ranked, strict=True)
    ]
    return [
        WordSearch(own, final, max(final, key=final.__getitem__, default=methods[0]))
        for own, final, methods in zip(
            crossed, cache.run(f"Leaving one out{label}", finals), ranked, strict=True
        )
    ]


def best_overall(grid: Grid, searches: Sequence[WordSearch]) -> ClassifierMethod:
    totals: Counter[ClassifierMethod] = Counter()
    for each in searches:
        totals.update(each.crossed)
    return max(grid.methods, key=totals.__getitem__)


def hold_out(cache: ScoreCache, grid: Grid, samples: Sequence[Sample]) -> list[HeldOut]:
    """Search again without a fifth of each word's examples, and test the winners on that fifth."""
    counts = [HeldOut() for _ in samples]
    seed = grid.protocol.seed + 1
    fifths = [deal(s.right, np.ones(len(s.right), bool), OUTER_FOLDS, seed) for s in samples]
    for fifth in range(grid.protocol.held_out):
        label = f" without fifth {fifth + 1}"
        parts = [(s, folds != fifth) for s, folds in zip(samples, fifths, strict=True)]
        searches = search(cache, grid, parts, label)
        overall = best_overall(grid, searches)
        trials = [
            Trial(sample, np.where(used, ALWAYS_TRAINING, 0), [found.best, overall, BASELINE])
            for (sample, used), found in zip(parts, searches, strict=True)
        ]
        scores = cache.run(f"Testing on fifth {fifth + 1}", trials)
        for own, trial, right in zip(counts, trials, scores, strict=True):
            own.tested += int((trial.folds == 0).sum())
            own.by_own_best += right[trial.methods[0]]
            own.by_overall_best += right[overall]
            own.by_baseline += right[BASELINE]
    return counts
