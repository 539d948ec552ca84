"""Choosing the measure that suits a gold file, and scoring by it."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from wngraph.errors import InputError
from wngraph.evaluation import gold as files
from wngraph.evaluation import lexical_sample, measures
from wngraph.evaluation.measures import Pair, Scores
from wngraph.progress import log
from wngraph.readers import wndb
from wngraph.readers.lines import EncodingError
from wngraph.readers.records import Document, Synset
from wngraph.readers.synset_lists import read_core
from wngraph.sources.files import source_files
from wngraph.store import lexical, schema
from wngraph.store.database import Database
from wngraph.store.own_synsets import is_own
from wngraph.text.languages import base_language, language_tag


@dataclass(frozen=True)
class Coverage:
    synsets: int
    words: int
    links: int
    core: float | None
    """The percentage of Core WordNet's synsets, if that list is given or loaded."""
    own_synsets: int = 0
    """Those of the synsets that English lacks. No gold has them, so they are not scored."""


@dataclass(frozen=True)
class Evaluation:
    measure: str
    """`wordnet`, `judged`, `keys` or `senseval`, after the kind of gold."""
    scores: Scores
    answered_only: Scores | None = None
    """For judged candidates: without the words that have no answer, as published figures are."""
    coverage: Coverage | None = None
    micro: float | None = None
    """For a lexical sample: the percentage of the gold's instances that are answered rightly."""
    macro: float | None = None
    """The mean of `words`."""
    words: dict[str, float] | None = None
    """Each word's own percentage."""


class _SynsetNames:
    """Synset names and Core WordNet, from the database if there is one that has them."""

    def __init__(self, db: Database | None) -> None:
        self._db = db

    @cached_property
    def _loaded(self) -> Database | None:
        return self._db if self._db and self._db.exists and schema.check(self._db) else None

    @cached_property
    def _ids(self) -> dict[str, str]:
        if self._loaded and (rows := lexical.synsets(self._loaded)):
            return {synset.name: synset.id for synset in rows}
        records = wndb.read(Document(source_files("wordnet", "pwn30")[0].path))
        return {record.name: record.id for record in records if isinstance(record, Synset)}

    def synset_named(self, name: str) -> str | None:
        name = name.lower()
        return self._ids.get(name) or self._ids.get(name.replace(".a.", ".s."))

    def core(self, path: Path | str | None) -> set[str]:
        if path:
            return {label.synset for label in read_core(Document(Path(path)))}
        return set(lexical.core_synsets(self._loaded)) if self._loaded else set()


def evaluate(
    path: Path | str,
    gold: Path | str,
    *,
    db: Database | None = None,
    core: Path | str | None = None,
    lang: str | None = None,
    encoding: str | None = None,
) -> Evaluation:
    """Score a wordnet against a whole wordnet or judged candidates, or a key file against another.

    `lang` is for files that name no language, and `encoding` for those that are not UTF-8.
    """
    try:
        return _evaluate(Path(path), Path(gold), _SynsetNames(db), core, lang, encoding)
    except EncodingError as error:
        raise error.with_option() from None


def _evaluate(
    path: Path,
    gold: Path,
    english: _SynsetNames,
    core: Path | str | None,
    lang: str | None,
    encoding: str | None,
) -> Evaluation:
    kind = files.kind_of(gold, encoding)
    if kind == "keys":
        return _evaluate_keys(path, gold, encoding)
    if kind == "senseval":
        return _evaluate_sample(path, gold, encoding)

    def read(file: Path) -> files.WordnetFile:
        wordnet = files.read_wordnet(
            file, lang and language_tag(lang), english.synset_named, encoding
        )
        for reason, count in wordnet.skipped.items():
            log.warning("%s: skipped %s %s", file.name, f"{count:,}", reason)
        return wordnet

    built = read(path)
    coverage = coverage_of(built.pairs, english.core(core))
    built.pairs = _english(built.pairs)
    if kind == "judged":
        judged = files.read_judged(gold, english.synset_named, encoding)
        every, answered = (
            measures.against_judged(built.pairs, judged, only) for only in (False, True)
        )
        return Evaluation(kind, every, answered, coverage)
    right = read(gold)
    ours, theirs = (set(map(base_language, each.languages)) for each in (built, right))
    if ours and theirs and not ours & theirs:
        raise InputError(path, f"it is in {min(ours)}, and the gold is in {min(theirs)}")
    return Evaluation(
        kind, measures.against_wordnet(built.pairs, _english(right.pairs)), None, coverage
    )


def _english(pairs: set[Pair]) -> set[Pair]:
    return {(word, synset) for word, synset in pairs if not is_own(synset)}


def coverage_of(pairs: set[Pair], core: set[str]) -> Coverage:
    synsets = {synset for _, synset in pairs}
    own = sum(map(is_own, synsets))
    share = round(100 * len(synsets & core) / len(core), 2) if core else None
    return Coverage(len(synsets), len({word for word, _ in pairs}), len(pairs), share, own)


def _evaluate_keys(path: Path, gold: Path, encoding: str | None) -> Evaluation:
    answers, right = files.read_keys(path, encoding), files.read_keys(gold, encoding)
    if not answers.keys() & right.keys():
        raise InputError(path, f"none of its instances is in {gold}")
    if surplus := len(answers.keys() - right.keys()):
        log.warning("%s: skipped %s instances that the gold lacks", path.name, f"{surplus:,}")
    return Evaluation("keys", measures.against_keys(answers, right))


def _evaluate_sample(path: Path, gold: Path, encoding: str | None) -> Evaluation:
    scores, found = lexical_sample.score(path, gold, encoding)
    sample = Evaluation("senseval", scores, None, None, found.micro, found.macro, found.words)
    if all(files.has_only_sense_keys(each, encoding) for each in (gold, path)):
        keys = _evaluate_keys(path, gold, encoding)
        return replace(sample, measure=keys.measure, scores=keys.scores)
    return sample
