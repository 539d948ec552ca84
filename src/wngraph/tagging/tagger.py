"""Giving each mention of a text its synset."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from wngraph.corpus.candidates import Candidates
from wngraph.corpus.lexicon import Lexicon
from wngraph.tagging.context import context_evidence
from wngraph.tagging.sentences import Mention, Sentence
from wngraph.tagging.weights import ENGLISH_WEIGHTS, OTHER_WEIGHTS
from wngraph.text.languages import ENGLISH
from wngraph.wsd.context.disambiguator import Disambiguator, Passage
from wngraph.wsd.context.inventory import Shares, scaled, wordnet_shares
from wngraph.wsd.engines import Engine

_SENTENCES_A_PASSAGE = 150
_PASSAGES_A_BATCH = 8


class Choice(NamedTuple):
    mention: Mention
    key: str | None
    synset: int | None
    """None for a mention with no candidate."""
    score: float


class Prepared(NamedTuple):
    passage: Passage
    mentions: list[Mention]
    """Those that have candidates."""
    keys: list[str]
    """Each candidate's lemma."""


class Tagger:
    """`shares` gives the senses of the language's words. English has its own by default."""

    def __init__(
        self, lexicon: Lexicon, lang: str, engine: Engine, shares: Shares | None = None
    ) -> None:
        self._lexicon, self._lang = lexicon, lang
        english = wordnet_shares(lexicon, ENGLISH)
        self.shares = english if shares is None else shares
        self.weights = ENGLISH_WEIGHTS if lang == ENGLISH else OTHER_WEIGHTS
        self.disambiguator = Disambiguator(lexicon, english, engine)

    def choose(self, texts: Iterable[Sequence[Sentence]]) -> Iterator[Choice]:
        """A choice for every mention, in order."""
        passages = (passage for text in texts for passage in _passages(text))
        while batch := list(islice(passages, _PASSAGES_A_BATCH)):
            prepared = [each for each in map(self.prepare, batch) if each.mentions]
            likelihoods = self.disambiguator.likelihoods(
                [p.passage for p in prepared], self.weights
            )
            chosen = {}
            for (passage, mentions, keys), shares in zip(prepared, likelihoods, strict=True):
                for mention, at in zip(
                    mentions, passage.candidates.best(shares).tolist(), strict=True
                ):
                    synset = int(passage.candidates.synsets[at])
                    chosen[id(mention)] = Choice(mention, keys[at], synset, float(shares[at]))
            for mention in (
                m for passage in batch for sentence in passage for m in sentence.mentions
            ):
                yield chosen.get(id(mention)) or Choice(mention, None, None, 0.0)

    def prepare(self, sentences: Sequence[Sentence]) -> Prepared:
        """The passage, with the evidence that needs the order of its words."""
        by_lemma = {each[2:4]: each for s in sentences for each in s.mentions}
        options = {lemma: self._options(each) for lemma, each in by_lemma.items()}
        kept = [s._replace(mentions=[m for m in s.mentions if options[m[2:4]]]) for s in sentences]
        mentions = [mention for sentence in kept for mention in sentence.mentions]
        listed = [options[mention[2:4]] for mention in mentions]
        candidates = Candidates.of([[synset for _, synset, _ in each] for each in listed])
        numbers = {lemma: n for n, lemma in enumerate(dict.fromkeys(m[2:4] for m in mentions))}
        lemmas = np.array([numbers[mention[2:4]] for mention in mentions], np.int64)
        passage = Passage(candidates, np.array([o[2] for each in listed for o in each]), lemmas)
        keys = [key for each in listed for key, _, _ in each]
        if mentions:
            sentence_of = np.repeat(np.arange(len(kept)), [len(s.mentions) for s in kept])
            passage.evidence["sentence topic"] = self.disambiguator.likeness(passage, sentence_of)
            if self._lang == ENGLISH:
                meanings = self._lexicon.meanings
                passage.evidence |= context_evidence(meanings, kept, sentence_of, candidates)
                passage.evidence["wrong case"] = np.array(
                    list(self._wrong_case(kept, listed)), float
                )
        return Prepared(passage, mentions, keys)

    def _options(self, mention: Mention) -> list[tuple[str, int, float]]:
        """Each candidate's lemma, synset and prior share."""
        ids, lemma_of, weights = self._lexicon.wordnet.ids, {}, {}
        for key in mention.keys:
            # Of two lemmas that a form may be, the one with more recorded uses is likelier.
            uses = 1 + sum(
                sense.tag_count for sense in self._lexicon.senses(self._lang).get(key, ())
            )
            for synset, share in self.shares.get(key, {}).items():
                if synset not in weights:
                    lemma_of[synset], weights[synset] = key, share * uses
        fitting = {s: weight for s, weight in weights.items() if ids[s][-1] in (mention.pos or "")}
        weights = fitting or weights
        return [
            (lemma_of[s], s, share) for s, share in (scaled(weights) if weights else {}).items()
        ]

    def _wrong_case(
        self, sentences: Sequence[Sentence], listed: list[list[tuple[str, int, float]]]
    ) -> Iterator[bool]:
        """`turkey` is not Turkey. A capital that starts a sentence says nothing."""
        placed = ((s.tokens[m.first], m.first) for s in sentences for m in s.mentions)
        for (token, position), options in zip(placed, listed, strict=True):
            for key, synset, _ in options:
                forms = [w for w in self._lexicon.english_lemmas[synset] if w.lower() == key]
                capital = token[:1].isupper()
                yield all(w[0].isupper() != capital for w in forms) and not (
                    capital and position == 0
                )


def _passages(sentences: Sequence[Sentence]) -> Iterator[Sequence[Sentence]]:
    parts = -(-len(sentences) // _SENTENCES_A_PASSAGE)
    for part in range(parts):
        yield sentences[part * len(sentences) // parts : (part + 1) * len(sentences) // parts]
