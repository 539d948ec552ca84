"""Training a classifier for each word of a corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wngraph import overwriting
from wngraph.classifier.contexts import TokenTagger
from wngraph.classifier.default import default_method
from wngraph.classifier.experiments.report import read_best_methods
from wngraph.classifier.features.encoded import encode
from wngraph.classifier.features.table import FeatureTable
from wngraph.classifier.fold import Fold
from wngraph.classifier.method import BASELINE, ClassifierMethod
from wngraph.classifier.model import WordClassifier, write_model
from wngraph.classifier.samples import Paths, Sample, as_paths, read_samples
from wngraph.progress import log, task


@dataclass(frozen=True)
class Trained:
    lang: str
    words: int
    examples: int
    trivial: int
    """The words with one sense or one example, which always get that sense."""


def train(
    corpora: Paths,
    output: Path | str,
    *,
    experiment: Path | str | None = None,
    lang: str | None = None,
    key: Path | str | None = None,
    words: Sequence[str] = (),
    tagger: TokenTagger | None = None,
    encoder: bool = True,
    encoding: str | None = None,
    force: bool = False,
) -> Trained:
    """Write a model. A word gets its best method in the `experiment` folder, or the default."""
    output = Path(output)
    overwriting.check_output(output, overwriting.MODEL, force, [*as_paths(corpora), key])
    best = read_best_methods(Path(experiment)) if experiment else {}
    samples = read_samples(corpora, lang, key, words, tagger, encoding)
    usual = default_method(samples, encoder)
    plan = [(s, BASELINE if s.is_trivial else best.get(s.word, usual)) for s in samples.words]
    if experiment and (lacking := sum(sample.word not in best for sample in samples.words)):
        log.warning("The experiment lacks %d of the words, which get the default method", lacking)
    encode(context for s, method in plan if method.uses_encoder for context in s.contexts)

    def classifiers() -> Iterator[WordClassifier]:
        with task("Training", len(plan), "words") as advance:
            for sample, method in plan:
                yield fit_word(sample, method)
                advance(1)

    write_model(output, samples.lang, samples.has_tags, classifiers())
    examples = sum(len(sample.contexts) for sample in samples.words)
    return Trained(samples.lang, len(plan), examples, sum(s.is_trivial for s in samples.words))


def fit_word(sample: Sample, method: ClassifierMethod) -> WordClassifier:
    table, size = FeatureTable.of(method.generators, sample.contexts), len(sample.contexts)
    columns, senses, predictor = Fold(table, sample.right, np.arange(size)).fit(method)
    features = {table.names[column]: n for n, column in enumerate(columns.numbers.tolist())}
    names = [sample.senses[sense] for sense in senses.tolist()]
    return WordClassifier(sample.word, names, size, method, features, columns.scales, predictor)
