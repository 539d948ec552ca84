"""Tagging a text or a corpus with the database's wordnets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

from wngraph.errors import LanguageError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.vocabulary import sense_analyser, vocabulary_sources
from wngraph.progress import log, task
from wngraph.store import runs
from wngraph.store.database import Database
from wngraph.store.freshness import current_mapping
from wngraph.store.sources import whole_sources
from wngraph.tagging.mentions import MentionDisambiguator, TaggedMention
from wngraph.tagging.plain_text import Span, sentences_of
from wngraph.tagging.raganato import read_texts
from wngraph.tagging.sentences import Sentence
from wngraph.text.languages import ENGLISH, base_language, language_tag
from wngraph.wsd.engines import engine_named


@dataclass(frozen=True)
class Tag:
    token: str
    span: tuple[int, int]
    """Its first character, from 0, and the one after its last."""
    lemma: str
    synset: str | None
    """None for a word that has no candidates."""
    name: str | None
    gloss: str | None
    score: float


class Tagger:
    """Made once, and called for each text. It keeps to the wordnets as they were when it was made.

    A classifier's `model` answers for the words that it knows.
    """

    def __init__(
        self,
        db: Database,
        lang: str = ENGLISH,
        *,
        engine: str = "gds",
        model: Path | str | None = None,
    ) -> None:
        self.lang = lang = language_tag(lang)
        self._lexicon = lexicon = _lexicon_for(db, lang)
        prior = lexicon.wordnet_prior if lang == ENGLISH else lexicon.built_prior(lang)
        self._mentions = MentionDisambiguator(lexicon, lang, engine_named(engine, db), prior)
        self._analyser, self._model = sense_analyser(lexicon, lang), None
        if model:
            # It brings in the libraries that classifiers need.
            from wngraph.classifier.synsets import SynsetModel

            self._model = SynsetModel(Path(model), lexicon)
            if base_language(self._model.lang) != base_language(lang):
                raise LanguageError(f"the model is for {self._model.lang}, and --lang is {lang}")

    def __call__(self, text: str) -> list[Tag]:
        """A tag for each content word, in order."""
        wordnet, tags = self._lexicon.wordnet, []
        sentences = list(sentences_of(text, self.lang, self._analyser))
        for mention, key, synset, score in self._tagged([sentences]):
            start, end, token = cast(Span, mention.place)
            sense: tuple[str | None, str | None, str | None] = (None, None, None)
            lemma = mention.keys[0]
            if key and synset is not None:
                lemma = self._mentions.lemma(key, synset)
                sense = (wordnet.stored_ids[synset], wordnet.names[synset], wordnet.glosses[synset])
            tags.append(Tag(token, (start, end), lemma, *sense, round(score, 4)))
        return tags

    def _instances(self, texts: Sequence[Sequence[Sentence]]) -> dict[str, str]:
        @cache
        def answer(key: str, synset: int) -> str:
            senses = self._lexicon.senses_of(self.lang, key)
            keys = (sense.sense_key for sense in senses if sense.synset == synset)
            return next(keys, "") or self._lexicon.wordnet.ids[synset]

        answers, unknown = {}, []
        for mention, key, synset, _score in self._tagged(texts):
            if key is None or synset is None:
                unknown.append(mention.place)
            else:
                answers[str(mention.place)] = answer(key, synset)
        if unknown:
            cause = "skipped %d instances with no candidates (first: %s)"
            log.warning(cause, len(unknown), unknown[0])
        return answers

    def _tagged(self, texts: Sequence[Sequence[Sentence]]) -> Iterator[TaggedMention]:
        tagged = self._mentions.choose(texts)
        if self._model:
            from wngraph.tagging.supervised import overruled

            tagged = overruled(self._model, texts, tagged)
        total = sum(len(sentence.mentions) for text in texts for sentence in text)
        with task("Tagging", total, "words") as advance:
            for each in tagged:
                yield each
                advance(1)


def tag_text(
    db: Database,
    text: str,
    lang: str = ENGLISH,
    *,
    engine: str = "gds",
    model: Path | str | None = None,
) -> list[Tag]:
    """One call of a new `Tagger`."""
    return Tagger(db, lang, engine=engine, model=model)(text)


def tag_corpus(
    db: Database,
    path: Path | str,
    lang: str = ENGLISH,
    *,
    engine: str = "gds",
    model: Path | str | None = None,
) -> dict[str, str]:
    """The sense key of each instance of a Raganato XML file or, outside English, its synset id."""
    texts = read_texts(Path(path), language_tag(lang))
    return Tagger(db, lang, engine=engine, model=model)._instances(texts)


def _lexicon_for(db: Database, lang: str) -> Lexicon:
    """Of just the sources that tagging reads, so that loading another changes nothing."""
    loaded = Lexicon(db, whole_sources(db))
    loaded.require_english()
    own = vocabulary_sources(loaded, lang)
    if lang == ENGLISH:
        return Lexicon(db, [source for source in own if source.kind != "translations"])
    run = runs.latest_mapping(db, lang)
    if not (run or loaded.sources_of("wordnet", lang=lang)):
        raise LanguageError(f"{lang} has no wordnet; load one, or run `wngraph build {lang}`")
    used = [s for s in loaded.sources if s in own or s in loaded.english_sources]
    return Lexicon(db, used, run and current_mapping(db, lang))
