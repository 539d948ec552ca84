"""Giving each mention of a text its synset."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from wngraph.lexicon.candidates import Candidates
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.priors import SensePrior
from wngraph.lexicon.wordnet import POS_LETTERS
from wngraph.tagging.context import context_evidence
from wngraph.tagging.sentences import Mention, Sentence
from wngraph.tagging.weights import ENGLISH_WEIGHTS, OTHER_WEIGHTS
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import closest_spellings
from wngraph.wsd.context.disambiguator import Disambiguator, Passage
from wngraph.wsd.engines import Engine

_SENTENCES_A_PASSAGE = 150
_PASSAGES_A_BATCH = 8
_MOST_REMEMBERED = 100_000


class TaggedMention(NamedTuple):
    mention: Mention
    key: str | None
    synset: int | None
    """None for a mention with no candidate."""
    score: float


class MentionPassage(NamedTuple):
    passage: Passage
    mentions: list[Mention]
    """Those that have candidates."""
    keys: list[str]
    """Each candidate's lemma."""


class _Lemma(NamedTuple):
    """The same for all mentions that have the same candidates."""

    keys: tuple[str, ...]
    pos: str | None
    other_words: frozenset[tuple[str, int]]
    """The senses that those keys find for words which the text does not spell."""


class _Option(NamedTuple):
    key: str
    synset: int
    share: float


class MentionDisambiguator:
    def __init__(self, lexicon: Lexicon, lang: str, engine: Engine, prior: SensePrior) -> None:
        self._lexicon, self._lang, self._prior = lexicon, lang, prior
        self.weights = ENGLISH_WEIGHTS if lang == ENGLISH else OTHER_WEIGHTS
        self.disambiguator = Disambiguator(lexicon, engine)
        self._spelt = lru_cache(_MOST_REMEMBERED)(self._spellings)

    def lemma(self, key: str, synset: int) -> str:
        """In lower case, as the wordnet spells it in that synset."""
        return key if self._lang == ENGLISH else self._spelt(key).get(synset, [key])[0].lower()

    def shares(self, key: str) -> dict[int, float]:
        """Each synset's share of the word's uses."""
        return self._prior.of_word(self._lexicon.words.find(self._lang, key))

    def choose(self, texts: Iterable[Sequence[Sentence]]) -> Iterator[TaggedMention]:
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
                    chosen[id(mention)] = TaggedMention(
                        mention, keys[at], synset, float(shares[at])
                    )
            for mention in (
                m for passage in batch for sentence in passage for m in sentence.mentions
            ):
                yield chosen.get(id(mention)) or TaggedMention(mention, None, None, 0.0)

    def prepare(self, sentences: Sequence[Sentence]) -> MentionPassage:
        """The passage, with the evidence that needs the order of its words."""
        lemma_of = {id(m): self._lemma_of(m, s.tokens) for s in sentences for m in s.mentions}
        options = {lemma: self._options(lemma) for lemma in set(lemma_of.values())}
        kept = [
            s._replace(mentions=[m for m in s.mentions if options[lemma_of[id(m)]]])
            for s in sentences
        ]
        mentions = [mention for sentence in kept for mention in sentence.mentions]
        found = [lemma_of[id(mention)] for mention in mentions]
        listed = [options[lemma] for lemma in found]
        candidates = Candidates.of([[synset for _, synset, _ in each] for each in listed])
        numbers = {lemma: n for n, lemma in enumerate(dict.fromkeys(found))}
        lemmas = np.array([numbers[lemma] for lemma in found], np.int64)
        passage = Passage(candidates, np.array([o.share for each in listed for o in each]), lemmas)
        keys = [key for each in listed for key, _, _ in each]
        if mentions:
            sentence_of = np.repeat(np.arange(len(kept)), [len(s.mentions) for s in kept])
            passage.evidence["sentence topic"] = self.disambiguator.similarity(passage, sentence_of)
            if self._lang == ENGLISH:
                vectors = self._lexicon.vectors
                passage.evidence |= context_evidence(vectors, kept, sentence_of, candidates)
                passage.evidence["wrong case"] = np.array(
                    list(self._wrong_case(kept, listed)), float
                )
        return MentionPassage(passage, mentions, keys)

    def _spellings(self, key: str) -> dict[int, list[str]]:
        return self._lexicon.spellings_in_synsets(self._lexicon.words.find(self._lang, key))

    def _lemma_of(self, mention: Mention, tokens: list[str]) -> _Lemma:
        unlike: list[tuple[str, int]] = []
        for key in mention.keys if self._lang != ENGLISH else ():
            spelt = self._spelt(key)
            if len(every := {each for own in spelt.values() for each in own}) > 1:
                form = " ".join(tokens[mention.first : mention.end])
                closest = set(closest_spellings(form, every, self._lang))
                # Spellings that share a sense are one word, with and without its marks.
                closest = closest.union(*(own for own in spelt.values() if closest & set(own)))
                unlike += [(key, s) for s, own in spelt.items() if closest.isdisjoint(own)]
        return _Lemma(mention.keys, mention.pos, frozenset(unlike))

    def _options(self, mention: _Lemma) -> list[_Option]:
        pos, options = self._lexicon.wordnet.pos, dict[int, _Option]()
        for key in mention.keys:
            # Of two lemmas that a form may be, the one with more recorded uses is likelier.
            uses = 1 + self._uses(key) if len(mention.keys) > 1 else 1
            for synset, share in self.shares(key).items():
                if (key, synset) not in mention.other_words:
                    options.setdefault(synset, _Option(key, synset, share * uses))
        fitting = [o for o in options.values() if POS_LETTERS[pos[o.synset]] in (mention.pos or "")]
        kept = fitting or list(options.values())
        total = sum(option.share for option in kept)
        return [option._replace(share=option.share / total) for option in kept]

    def _uses(self, key: str) -> int:
        senses = reversed(self._lexicon.senses_of(self._lang, key))
        return sum({sense.synset: sense.tag_count for sense in senses}.values())

    def _wrong_case(
        self, sentences: Sequence[Sentence], listed: list[list[_Option]]
    ) -> Iterator[bool]:
        """`turkey` is not Turkey. A capital that starts a sentence says nothing."""
        placed = ((s.tokens[m.first], m.first) for s in sentences for m in s.mentions)
        for (token, position), options in zip(placed, listed, strict=True):
            for key, synset, _ in options:
                forms = [w for w in self._lexicon.lemmas[synset] if w.lower() == key]
                capital = token[:1].isupper()
                yield all(w[0].isupper() != capital for w in forms) and not (
                    capital and position == 0
                )


def _passages(sentences: Sequence[Sentence]) -> Iterator[Sequence[Sentence]]:
    parts = -(-len(sentences) // _SENTENCES_A_PASSAGE)
    for part in range(parts):
        yield sentences[part * len(sentences) // parts : (part + 1) * len(sentences) // parts]
