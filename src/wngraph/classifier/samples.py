"""Each word's labelled examples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wngraph.classifier.arrays import Bools
from wngraph.classifier.contexts import ContextAnalyser, KeywordContext, TokenTagger
from wngraph.classifier.corpora import SenseCorpus, language_of
from wngraph.errors import InputError, WngraphError
from wngraph.progress import log, task
from wngraph.readers.instances import Instance, lemma_and_pos
from wngraph.readers.senseval import key_field, read_key, unpadded

Paths = Path | str | Sequence[Path | str]


@dataclass(frozen=True)
class Sample:
    word: str
    contexts: list[KeywordContext]
    senses: list[str]
    right: Bools
    """For each example and sense, whether the sense is right."""

    @classmethod
    def of(cls, word: str, examples: Sequence[tuple[KeywordContext, Sequence[str]]]) -> Sample:
        senses = sorted({sense for _, given in examples for sense in given})
        right = np.array([[sense in given for sense in senses] for _, given in examples])
        return cls(word, [context for context, _ in examples], senses, right)

    @property
    def is_trivial(self) -> bool:
        """With one sense or one example there is nothing to learn."""
        return len(self.senses) == 1 or len(self.contexts) == 1


@dataclass(frozen=True)
class Samples:
    lang: str
    words: list[Sample]

    @property
    def has_tags(self) -> bool:
        return any(sample.contexts[0].keyword.tag for sample in self.words)


def read_samples(
    corpora: Paths,
    lang: str | None = None,
    key: Path | str | None = None,
    words: Sequence[str] = (),
    tagger: TokenTagger | None = None,
    encoding: str | None = None,
) -> Samples:
    """`key` gives the senses in place of the corpora's own. `words` keeps only those."""
    paths = as_paths(corpora)
    lang = language_of(paths, lang, encoding)
    analyst, examples = ContextAnalyser(lang, tagger), defaultdict(list)
    wanted = {word.casefold() for word in words}
    met = set()
    with task("Reading", None, "examples") as advance:
        for path in paths:
            for instance in _labelled(SenseCorpus(path, lang, encoding), key):
                names = {instance.word.casefold(), lemma_and_pos(instance.word)[0].casefold()}
                if names & wanted or not wanted:
                    met |= names & wanted
                    examples[instance.word].append((analyst.context(instance), instance.senses))
                advance(1)
    if lacking := sorted(wanted - met):
        raise WngraphError(f"the corpus has no labelled example of {lacking[0]!r}")
    return Samples(lang, [Sample.of(word, each) for word, each in examples.items()])


def as_paths(corpora: Paths) -> list[Path]:
    return [Path(corpora)] if isinstance(corpora, Path | str) else list(map(Path, corpora))


def _labelled(corpus: SenseCorpus, key: Path | str | None) -> Iterator[Instance]:
    kept = unlabelled = 0
    for instance in _answered(corpus, Path(key)) if key else corpus:
        if instance.senses:
            kept += 1
            yield instance
        else:
            unlabelled += 1
    if not kept:
        lack = "ann_senses.xml with a sense" if corpus.is_stand_off else "example with a sense"
        raise InputError(corpus.path, f"it has no {lack}; label some, or give their --key")
    if unlabelled and not corpus.is_running_text:
        log.warning("%s: skipped %s examples with no sense", corpus.path.name, f"{unlabelled:,}")


def _answered(corpus: SenseCorpus, key: Path) -> Iterator[Instance]:
    answers: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for answer in read_key(key, corpus.encoding, corpus.path):
        answers[unpadded(answer.id)][answer.word] = tuple(answer.senses)
    for instance in corpus:
        by_word = answers.get(unpadded(key_field(instance.id)), {})
        # Keys spell words differently from corpora, so the word counts only where ids recur.
        only = next(iter(by_word.values())) if len(by_word) == 1 else ()
        yield instance._replace(senses=by_word.get(key_field(instance.word), only))
