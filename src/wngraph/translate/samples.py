"""Senseval corpora: reading one, writing its key, and scoring the paper's settings on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from wngraph import overwriting
from wngraph.errors import InputError
from wngraph.evaluation.lexical_sample import accuracy_of
from wngraph.readers import senseval
from wngraph.readers.instances import Instance
from wngraph.translate.contexts import PAPER_WINDOWS
from wngraph.translate.decisions import PAPER_DECISIONS
from wngraph.translate.ranking import Ranking
from wngraph.translate.reading import existing, reading
from wngraph.translate.synonyms.sets import FILTERS
from wngraph.translate.translator import File, Setting, Translator


class Corpus(NamedTuple):
    path: Path
    lang: str | None
    instances: list[Instance]
    encoding: str | None = None
    """The one that it was read in, if one was given. Its key is read in the same."""


@dataclass(frozen=True)
class TableRow:
    window: str
    sets: str
    decision: str
    micro: float
    macro: float
    with_evidence: float
    """Like the other two, a percentage of the instances."""


def read_corpus(path: File, encoding: str | None = None) -> Corpus:
    with reading(existing(path), encoding=encoding) as document:
        instances = list(senseval.read_instances(document))
    return Corpus(document.path, document.lang, instances, encoding)


def write_key(path: File, rankings: Sequence[Ranking], *, abstain: bool = False) -> int:
    """Write each best translation, and count them. `abstain` leaves out those with no evidence."""
    kept = (r for r in rankings if r.translations and (r.has_evidence or not abstain))
    answers = ((r.word, r.id, r.translations[0].translation) for r in kept)
    written = senseval.write_key(Path(path), answers)
    overwriting.remember(Path(path))
    return written


def paper_table(translator: Translator, corpus: Corpus, gold: File | None = None) -> list[TableRow]:
    """Every window, kind of set and decision of the paper, and then the scorer's defaults.

    Without `gold`, the corpus's own answers are the gold.
    """
    right = _right_answers(corpus, gold)
    instances = [corpus.instances[place] for place in right]
    translator.load()
    names = list(product(PAPER_WINDOWS, FILTERS, PAPER_DECISIONS))
    names.append((translator.scorer.window, "all", translator.scorer.decision))
    results = translator.compare(instances, [Setting(*each) for each in names])
    rows = []
    for setting, rankings in zip(names, results, strict=True):
        found = accuracy_of(
            (r.word, any(senseval.key_field(t.translation) in senses for t in r.translations[:1]))
            for r, senses in zip(rankings, right.values(), strict=True)
        )
        evidence = 100 * sum(r.has_evidence for r in rankings) / len(rankings)
        rows.append(TableRow(*setting, found.micro, found.macro, round(evidence, 2)))
    return rows


def _right_answers(corpus: Corpus, gold: File | None) -> dict[int, set[str]]:
    """By the instance's place in the corpus."""
    if gold is None:
        senses = [set(instance.senses) for instance in corpus.instances]
    else:
        key: dict[tuple[str, str], set[str]] = {}
        for answer in senseval.read_key(existing(gold), corpus.encoding, corpus.path):
            key.setdefault((answer.word, senseval.unpadded(answer.id)), set()).update(answer.senses)
        senses = [key.get((i.word, senseval.unpadded(i.id)), set()) for i in corpus.instances]
    if not any(senses):
        cause = f"none of its instances is in {gold}" if gold else "it has no answers; give --gold"
        raise InputError(corpus.path, cause)
    return {place: each for place, each in enumerate(senses) if each}
