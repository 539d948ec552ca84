"""How to write a word that the ranker knows only by its key."""

from collections import Counter, defaultdict
from collections.abc import Set
from functools import cache

from wngraph.batches import batches
from wngraph.lexicon.translation_sets import TranslationSets
from wngraph.lexicon.wordnet import POS_LETTERS
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.readers.records import UNKNOWN_POS
from wngraph.store import pages
from wngraph.text import morphology
from wngraph.text.languages import base_language
from wngraph.text.spelling import match_key
from wngraph.text.tokens import tokenise

_ARTICLES_A_BATCH = 500
_CAPITAL_NOUNS = ("de", "lb")


class Spellings:
    """A dictionary's spelling comes first. A title's capital is dropped from a common noun."""

    def __init__(self, target: TargetLanguage, keys: Set[str]) -> None:
        self._target, self._lemma_of = target, morphology.lemmatiser(target.lang)
        self.base_of = cache(self._base_of)
        self._listed = self._forms(target.lexicon.tables, keys)
        for sense in target.lexicon.senses_in(target.lang):
            self._listed[sense.key][
                sense.written, POS_LETTERS[target.lexicon.wordnet.pos[sense.synset]]
            ] += 1
        self._titled = self._forms(target.lexicon.titles, keys)
        self._in_text = self._from_text(
            keys - self._listed.keys() - self._titled.keys() - target.lemmas.keys()
        )

    def _base_of(self, key: str) -> str | None:
        """The lemma of a word that is only an inflected title, such as a plural."""
        if key in self._listed or key in self._target.lemmas or not self._lemma_of:
            return None
        base = match_key(self._lemma_of(key) or key, self._target.lang)
        return base if base != key else None

    def written(self, key: str, synset: int) -> tuple[str, str]:
        """The word's written form, and its part of speech as its node has it."""
        lexicon = self._target.lexicon
        pos, is_name = POS_LETTERS[lexicon.wordnet.pos[synset]], lexicon.lemmas.is_name(synset)
        listed = self._listed.get(key, Counter())
        if agreeing := [each for each in listed if each[1] in (pos, UNKNOWN_POS)]:
            return max(
                agreeing, key=lambda f: (f[0][0].isupper() == is_name, f[1] == pos, listed[f], f)
            )
        titled = self._titled.get(key)
        form = (is_name and titled and _usual(titled)) or self._target.lemmas.get(key)
        form = form or (
            _usual(known) if (known := listed or titled) else self._in_text.get(key, key)
        )
        if pos == "n" and base_language(self._target.lang) in _CAPITAL_NOUNS:
            return form[0].upper() + form[1:], pos
        if (is_name and pos == "n") or not form[1:].islower():
            return form, pos
        # The key knows that Turkish `I` is not `i`.
        return (key[0] if form[0] in "Iİ" else form[0].lower()) + form[1:], pos

    def _forms(self, sets: TranslationSets, keys: Set[str]) -> dict[str, Counter[tuple[str, str]]]:
        forms: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        words, at = self._target.lexicon.words, self._target.own[sets.member_words]
        members = zip(
            words.keys.take(sets.member_words[at]),
            words.spellings.take(sets.member_spellings[at]),
            sets.pos[sets.member_sets[at]].tolist(),
            strict=True,
        )
        for key, written, pos in members:
            if key in keys:
                forms[key][written, POS_LETTERS[pos]] += 1
        return forms

    def _from_text(self, keys: Set[str]) -> dict[str, str]:
        lexicon, lang = self._target.lexicon, self._target.lang
        tokens: Counter[str] = Counter()
        for batch in batches(
            pages.articles_in(lexicon.db, lexicon.page_sources, lang) if keys else [],
            _ARTICLES_A_BATCH,
        ):
            for _, _, text in pages.article_texts(lexicon.db, batch):
                tokens.update(tokenise(text, lang))
        rarest_first = (token for token, _ in reversed(tokens.most_common()))
        return {key: token for token in rarest_first if (key := match_key(token, lang)) in keys}


def _usual(forms: Counter[tuple[str, str]]) -> str:
    return max(forms, key=lambda form: (forms[form], form))[0]
