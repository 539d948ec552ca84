"""What the page shows of a word, of a synset, and of a search."""

from collections.abc import Iterable
from dataclasses import dataclass

from wngraph.review.entries import QuotedEntry, quoted_variants
from wngraph.review.words import SenseView, WordView, current_cards, word_views
from wngraph.store import cards, decisions, lookup
from wngraph.store.cards import SynsetCard
from wngraph.store.database import Database
from wngraph.store.decisions import Decided
from wngraph.store.own_synsets import id_or_name
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key, spelt_as, written_form

_MOST_WORDS = 30
_MOST_HYPONYMS = 40
_MOST_SUGGESTED = 12
_MOST_GLOSSED = 6


@dataclass
class WordScreen:
    view: WordView
    open: int
    """Which of its senses is shown in full."""
    variants: list[QuotedEntry]
    synsets: dict[str, SynsetCard]


@dataclass
class SynsetScreen:
    id: str
    path: list[str]
    """Its ancestors, from the root down."""
    hyponyms: list[str]
    hyponym_count: int
    links: list[SenseView]
    """Each has one candidate."""
    synsets: dict[str, SynsetCard]


@dataclass
class SearchScreen:
    exact: list[str]
    words: list[str]
    """Others of the language, that start so or that a dictionary glosses so."""
    english: list[str]
    found: list[str]
    synsets: dict[str, SynsetCard]


class Screens:
    def __init__(self, db: Database, run: Run, decided: Decided) -> None:
        self._db, self._run, self._decided, self._lang = db, run, decided, str(run.lang)

    def word(
        self, word: str, sense: int | None, synset: str | None, gloss: str | None
    ) -> WordScreen:
        """It opens the `sense` at that place, or else the one with that `synset` or `gloss`."""
        view = word_views(self._db, self._run, self._decided, [word])[word]
        if sense is None:
            found = view.find(synset) if synset else None
            glosses = [each.gloss for each in view.senses]
            place = glosses.index(gloss) if gloss is not None and gloss in glosses else 0
            sense = view.senses.index(found[0]) if found else place
        sense = min(sense, len(view.senses) - 1)
        shown = self.cards([each.synset for each in view.senses[sense].candidates], in_full=True)
        linked = {c.synset for each in view.senses for c in each.candidates if c.is_in}
        shown |= self.cards(linked - shown.keys())
        is_bare = not any(each.entry or each.candidates for each in view.senses)
        variants = quoted_variants(self._db, self._run, word) if is_bare else []
        return WordScreen(view, sense, variants, shown)

    def synset(self, synset: str, start: int = 0) -> SynsetScreen | None:
        """With its hyponyms from `start` on."""
        shown = self.cards([synset], in_full=True)
        if synset not in shown:
            return None
        above = shown[synset].hypernym
        path = cards.path_down_to(self._db, above) if above else []
        decided = [each for each in self._decided.values() if each.verdict]
        made = [d.synset for d in self._decided.values() if d.hypernym == synset]
        accepted = {each.synset for each in decided if each.is_accepted}
        below = [*(s for s in made if s in accepted), *cards.hyponyms(self._db, self._run, synset)]
        below = list(dict.fromkeys(below))
        listed = below[start : start + _MOST_HYPONYMS]
        words = [each.word for each in decided if each.synset == synset]
        words += cards.words_of(self._db, self._run, synset)[:_MOST_WORDS]
        # Where the mapping found few words, those that are glossed by its English ones may do.
        if has_few := len(words) < _MOST_GLOSSED:
            words += cards.words_glossed(self._db, self._run, shown[synset].english, _MOST_GLOSSED)
        views = word_views(self._db, self._run, self._decided, words, rivals=has_few)
        pairs = filter(None, (view.find(synset) for view in views.values()))
        links = [SenseView(sense.gloss, sense.entry, [link]) for sense, link in pairs]
        links.sort(
            key=lambda each: (-(each.candidates[0].confidence or 0), each.candidates[0].word)
        )
        shown = self.cards([*path, *listed]) | shown
        return SynsetScreen(synset, path, listed, len(below), links, shown)

    def search(self, text: str) -> SearchScreen:
        """For a word of the language or of English, or a synset's id or name."""
        db, run, lang = self._db, self._run, self._lang
        word, key = written_form(text, lang), match_key(text, lang)
        known = set(decisions.spellings(db, lang, [key]).get(key, {}))
        known |= {d.word for (_, low), d in self._decided.items() if low == word.lower() and low}
        exact = spelt_as(word, sorted(known))
        english = written_form(text, ENGLISH)
        found = [row[1] for row in lookup.senses_of(db, match_key(text, ENGLISH), ENGLISH, [])]
        found.sort(key=lambda synset: "nvar".index(synset[-1]))
        found += [each.id for each in decisions.find_synsets(db, [id_or_name(text)]).values()]
        found += [row[1] for row in lookup.senses_of(db, key, lang, [run.id])]
        words = [*sorted(known), *cards.words_glossed(db, run, [english], _MOST_WORDS)]
        words += cards.words_starting(db, lang, word, _MOST_SUGGESTED)
        alike = cards.words_starting(db, ENGLISH, english, _MOST_SUGGESTED)
        return SearchScreen(
            exact,
            [each for each in dict.fromkeys(words) if each not in exact],
            [each for each in alike if each != english],
            list(dict.fromkeys(found)),
            self.cards(found),
        )

    def cards(self, synsets: Iterable[str], in_full: bool = False) -> dict[str, SynsetCard]:
        return current_cards(self._db, self._run, self._decided, synsets, all_languages=in_full)
