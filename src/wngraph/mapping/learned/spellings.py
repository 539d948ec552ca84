"""Which words a link is for, since the ranker knows only their key."""

from collections import Counter, defaultdict
from collections.abc import Set

import numpy as np

from wngraph.batches import batches
from wngraph.lexicon.alignment import Alignment
from wngraph.lexicon.translation_sets import TranslationSets
from wngraph.lexicon.wordnet import POS_LETTERS
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.readers.records import UNKNOWN_POS
from wngraph.store import pages
from wngraph.text.languages import base_language
from wngraph.text.spelling import match_key
from wngraph.text.tokens import tokenise

_ARTICLES_A_BATCH = 500
_CAPITAL_NOUNS = ("de", "lb")
# A second spelling gets a synset too if its own entries speak this much as the first's do for it.
_LEAST_SUPPORT = 0.5

Form = tuple[str, str]
"""A spelling, and its part of speech as its node has it."""
_Support = dict[tuple[str, int], dict[str, float]]
"""By key and synset, how much each spelling's own sets speak for it."""


class Spellings:
    """A synset goes to the spellings whose own entries or titles lead to it.

    A dictionary's spelling comes first. A title's capital is dropped from a common noun.
    """

    def __init__(self, target: TargetLanguage, keys: Set[str]) -> None:
        self._target = target
        self._listed = self._forms(target.lexicon.tables, keys)
        for sense in target.lexicon.senses_in(target.lang):
            self._listed[sense.key][
                sense.written, POS_LETTERS[target.lexicon.wordnet.pos[sense.synset]]
            ] += 1
        self._titled = self._forms(target.lexicon.titles, keys)
        self._support = self._supports(keys)
        self._in_text = self._from_text(
            keys - self._listed.keys() - self._titled.keys() - target.lemmas.keys()
        )

    def written(self, key: str, synset: int) -> list[Form]:
        listed, titled = self._listed.get(key, Counter()), self._titled.get(key, Counter())
        if not (support := self._support.get((key, synset))):
            return [self._likeliest(key, synset, listed, titled)]
        least = _LEAST_SUPPORT * max(support.values())
        meant = {spelling for spelling, strength in support.items() if strength >= least}

        def only(word: str, forms: Counter[Form]) -> Counter[Form]:
            own = Counter({form: n for form, n in forms.items() if form[0].lower() == word})
            return Counter({form: n for form, n in own.items() if form[0] in meant}) or own

        words = sorted({spelling.lower() for spelling in meant})
        return [self._likeliest(key, synset, only(x, listed), only(x, titled)) for x in words]

    def _supports(self, keys: Set[str]) -> _Support:
        """For the keys that have several spellings."""
        lexicon = self._target.lexicon
        words = lexicon.words
        is_shared = self._target.own & (np.bincount(words.word_of, minlength=len(words)) > 1)

        def supports(sets: TranslationSets, aligned: Alignment) -> _Support:
            found: _Support = defaultdict(lambda: defaultdict(float))
            at = np.flatnonzero(is_shared[sets.member_words])
            chances = aligned.probability[sets.member_sets[at]].tocoo()
            members = at[chances.row]
            for key, synset, spelling, chance in zip(
                words.keys.take(sets.member_words[members]),
                chances.col.tolist(),
                words.spellings.take(sets.member_spellings[members]),
                chances.data.tolist(),
                strict=True,
            ):
                if key in keys:
                    found[key, synset][spelling] += chance
            return found

        titled = supports(lexicon.titles, lexicon.title_alignment)
        return titled | supports(lexicon.tables, lexicon.table_alignment)

    def _likeliest(
        self, key: str, synset: int, listed: Counter[Form], titled: Counter[Form]
    ) -> Form:
        lexicon = self._target.lexicon
        pos, is_name = POS_LETTERS[lexicon.wordnet.pos[synset]], lexicon.lemmas.is_name(synset)
        if agreeing := [each for each in listed if each[1] in (pos, UNKNOWN_POS)]:
            return max(
                agreeing, key=lambda f: (f[0][0].isupper() == is_name, f[1] == pos, listed[f], f)
            )
        known, lemma = listed or titled, self._target.lemmas.get(key)
        if lemma and known and all(each.lower() != lemma.lower() for each, _ in known):
            lemma = None  # It is another word.
        form = (is_name and titled and _usual(titled)) or lemma
        form = form or (_usual(known) if known else self._in_text.get(key, key))
        if pos == "n" and base_language(self._target.lang) in _CAPITAL_NOUNS:
            return form[0].upper() + form[1:], pos
        if (is_name and pos == "n") or not form[1:].islower():
            return form, pos
        # The key knows that Turkish `I` is not `i`.
        return (key[0] if form[0] in "Iİ" else form[0].lower()) + form[1:], pos

    def _forms(self, sets: TranslationSets, keys: Set[str]) -> dict[str, Counter[Form]]:
        forms: dict[str, Counter[Form]] = defaultdict(Counter)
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
            for article in pages.article_texts(lexicon.db, batch):
                tokens.update(tokenise(article.text, lang))
        rarest_first = (token for token, _ in reversed(tokens.most_common()))
        return {key: token for token in rarest_first if (key := match_key(token, lang)) in keys}


def _usual(forms: Counter[Form]) -> str:
    return max(forms, key=lambda form: (forms[form], form))[0]
