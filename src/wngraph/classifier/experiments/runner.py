"""Running an experiment into a folder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from wngraph import overwriting
from wngraph.classifier.contexts import TokenTagger
from wngraph.classifier.experiments.grid import read_grid
from wngraph.classifier.experiments.plot import write_plot
from wngraph.classifier.experiments.report import REPORT, Report, make_report, write_report
from wngraph.classifier.experiments.search import hold_out, search
from wngraph.classifier.experiments.trials import ScoreCache
from wngraph.classifier.features.paper import StructuralTags
from wngraph.classifier.samples import Paths, read_samples
from wngraph.errors import InputError, WngraphError
from wngraph.progress import log

_SCORES = "scores.sqlite"


def experiment(
    corpora: Paths,
    output: Path | str,
    *,
    grid: Path | str = "paper",
    lang: str | None = None,
    key: Path | str | None = None,
    words: Sequence[str] = (),
    tagger: TokenTagger | None = None,
    encoding: str | None = None,
    force: bool = False,
) -> Report:
    """Find each word's best method, and write a report and a plot into the folder `output`.

    Scores that the folder already has are not computed again.
    """
    folder, chosen = Path(output), read_grid(grid)
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "this is a file; name a folder for the results")
    if folder.exists():
        overwriting.check_output(folder / REPORT, overwriting.EXPERIMENT, force)
    found = read_samples(corpora, lang, key, words, tagger, encoding)
    samples = [sample for sample in found.words if len(sample.contexts) > 1]
    if not samples:
        raise WngraphError("no word has two labelled examples, so none can be cross-validated")
    if lone := [sample.word for sample in found.words if len(sample.contexts) == 1]:
        log.warning("skipped %s words with one example (first: %s)", f"{len(lone):,}", lone[0])
    generators = (each for method in chosen.methods for each in method.generators)
    if not found.has_tags and any(isinstance(each, StructuralTags) for each in generators):
        log.info("The corpus has no tags, so words' shapes stand in for them; see --tagger")
    log.info("Trying %s methods on %s words", f"{len(chosen.methods):,}", f"{len(samples):,}")
    folder.mkdir(parents=True, exist_ok=True)
    cache = ScoreCache(folder / _SCORES)
    searches = search(cache, chosen, [(s, np.ones(len(s.right), bool)) for s in samples])
    report = make_report(chosen, samples, searches, hold_out(cache, chosen, samples))
    write_report(folder, report)
    write_plot(folder, report)
    return report
