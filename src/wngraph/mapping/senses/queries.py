"""What is asked of the ranker: the terms of one dictionary sense, and their context."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wngraph.mapping.senses.genus import content_words, find_genus
from wngraph.mapping.senses.kinship import with_kin_terms
from wngraph.mapping.senses.lookup import Lookup, Route, TermMatch
from wngraph.mapping.senses.style import GlossStyle
from wngraph.readers.records import CONTENT_POS, UNKNOWN_POS, DictionarySense
from wngraph.text.glosses import GlossPart, Term, latin_names, parse_gloss
from wngraph.text.languages import ENGLISH

# Wiktionary's longest lists of synonyms have about this many. It bounds the work on one sense.
_MOST_TERMS = 24
_MOST_NOTE_WORDS = 12
_MOST_WORDS_A_PHRASE = 3
_DOMAIN_NUMBER = re.compile(r"^[\d. ]+")
_NO_DOMAIN = frozenset(["", "unclassified", "unknown", "other", "miscellaneous"])


class Part(NamedTuple):
    """A part of a gloss, definition or reversal."""

    lang: str
    gloss: GlossPart


class QueryTerm(NamedTuple):
    text: str
    lang: str
    part: int
    """Which of the sense's meanings it is a synonym in."""
    pos: str
    """The parts of speech that its synset may have, as letters."""
    is_capitalised: bool
    matches: tuple[TermMatch, ...]


class Query(NamedTuple):
    terms: tuple[QueryTerm, ...]
    pos: str
    """As the dictionary gives it or its gloss implies."""
    is_name: bool
    text: str
    """All that is said of the sense, in English."""
    context: str
    """That, without the terms that a wordnet has: notes, descriptions and domains."""
    notes: tuple[str, ...] = ()
    """As written, to be quoted."""
    place: int = 0
    """How many senses its headword has before it."""
    word: int = -1
    """In a dictionary that translates, a number that the senses of one headword share."""

    @property
    def is_named(self) -> bool:
        """Whether a wordnet has one of its terms."""
        return any(m.route < Route.HEAD for term in self.terms for m in term.matches)


def parts_of(sense: DictionarySense, lookup: Lookup) -> list[Part]:
    """In the languages that have a wordnet, English first. Reversals serve if nothing else does."""
    parts = _parts(lookup, sense.glosses, sense.definitions)
    terms = [(lang, term) for lang, gloss in parts if not gloss.is_kind for term in gloss.terms]
    if not any(lookup.matches(lang, term) for lang, term in terms if lang == ENGLISH):
        parts += _parts(lookup, sense.reversals)
    return sorted(dict.fromkeys(parts), key=lambda part: part.lang != ENGLISH)


def _parts(lookup: Lookup, *fields: dict[str, str]) -> list[Part]:
    return [
        Part(known, part)
        for field in fields
        for lang, text in field.items()
        if (known := lookup.wordnet_language(lang))
        for part in with_kin_terms(parse_gloss(text, lang).parts)
    ]


class QueryMaker:
    def __init__(self, lookup: Lookup, style: GlossStyle) -> None:
        self.lookup, self._style = lookup, style

    def __call__(self, sense: DictionarySense, parts: Sequence[Part]) -> Query:
        """The term of a part such as `k.o. fish` is context, and no synonym."""
        terms: dict[tuple[str, str], QueryTerm] = {}
        said: list[str] = []
        context: list[str] = []
        is_name = sense.is_name or self._is_name(sense, parts)
        # `sharp` is an adjective if its definition is `to be sharp`.
        implied = {t.text.lower(): p.pos for _, p in parts for t in p.terms if p.pos != UNKNOWN_POS}
        first_pos = next(iter(implied.values()), UNKNOWN_POS)
        for number, (lang, part) in enumerate(parts):
            for term in part.terms:
                marked = implied.get(term.text.lower(), first_pos)
                pos = self._style.parts_of_speech(sense, term.text, marked)
                made = self.term(term, lang, number, pos)
                if part.is_kind:
                    whole = tuple(m for m in made.matches if m.route == Route.FULLER_FORM)
                    made = made._replace(matches=whole)
                elif is_name and terms and not made.is_capitalised:
                    made = made._replace(matches=())  # `Faor, village`
                said.append(self._english(term.text, lang, made.matches))
                context += [] if made.matches else said[-1:]
                if made.matches or not part.is_kind:
                    terms.setdefault((lang, term.text.lower()), made)
            context += [self._english(note, lang) for note in part.notes]
        listed = list(terms.values())
        if any(term.matches for term in listed if term.lang == ENGLISH):
            listed += self._note_terms(parts, listed)
        elif not is_name:
            listed = [self._by_its_words(term) for term in listed]
        # The domain `Year` does not tell which `year` is meant.
        context += [name for name in domains_of(sense) if (ENGLISH, name) not in terms]
        pos = listed[0].pos if listed else sense.pos
        return Query(
            (*self._latin_terms(sense), *listed)[:_MOST_TERMS],
            pos if pos in CONTENT_POS else sense.pos if sense.pos in CONTENT_POS else UNKNOWN_POS,
            is_name,
            _joined([*said, *context]),
            _joined(context),
            tuple(dict.fromkeys(note for _, part in parts for note in part.notes)),
        )

    def term(self, term: Term, lang: str, part: int, pos: str) -> QueryTerm:
        is_capitalised = self._style.capitals_count and term.text[0].isupper()
        text = term.text if self._style.capitals_count else term.text.lower()
        matches = self.lookup.matches(lang, term)
        # Another class is a coincidence: `bow head` is no whale, and `ritual` is no action.
        if " " in text or (pos == "v" and lang == ENGLISH):
            matches = tuple(
                match
                for match in matches
                if match.route == Route.FULLER_FORM
                or not self.lookup.parts_of_speech(match.word).isdisjoint(pos)
            )
        if pos == "va" and any(self.lookup.usual_pos(match.word) == "v" for match in matches[:1]):
            pos = "v"
        return QueryTerm(text, lang, part, pos, is_capitalised, matches)

    def _note_terms(self, parts: Sequence[Part], terms: list[QueryTerm]) -> list[QueryTerm]:
        """A note may be a synonym, as in `worm (earthworm)`."""
        known = {term.text.lower() for term in terms}
        return [
            QueryTerm(note, lang, number, terms[0].pos, False, (TermMatch(word, Route.NOTE),))
            for number, (lang, part) in enumerate(parts)
            for note in part.notes
            if lang == ENGLISH and note.lower() not in known
            if (word := self.lookup.word(lang, note)) is not None
        ]

    def _by_its_words(self, term: QueryTerm) -> QueryTerm:
        """A phrase may say no more than one of its words does: `nape of neck`, `molar tooth`."""
        if term.lang != ENGLISH or " " not in term.text:
            return term
        pos = term.pos if term.pos in CONTENT_POS else "v" if term.pos == "va" else UNKNOWN_POS
        genus = find_genus(term.text, ENGLISH, pos, self.lookup)
        heads = self.lookup.matches(ENGLISH, genus.term) if genus else ()
        found = {x.word: x._replace(route=Route.HEAD, pos=genus.pos) for x in heads if genus}
        words = term.text.lower().split()
        for word in content_words(words) if len(words) <= _MOST_WORDS_A_PHRASE else ():
            for match in self.lookup.matches(ENGLISH, Term(word))[:1]:
                found.setdefault(
                    match.word, TermMatch(match.word, Route.MODIFIER, genus.pos if genus else pos)
                )
        return term._replace(matches=tuple(found.values()))

    def is_whole(self, lang: str, term: Term) -> bool:
        """Whether what looks like `a kind of` something is a lemma, as `blood type` is."""
        return any(match.route == Route.FULLER_FORM for match in self.lookup.matches(lang, term))

    def _is_name(self, sense: DictionarySense, parts: Sequence[Part]) -> bool:
        """A name is glossed by itself, or by capitalised words that English lacks."""
        if not (parts and self._style.capitals_count):
            return False
        first = parts[0].gloss.terms[0]
        if first.text.lower() == sense.headword.lower():
            return first.text[0].isupper()
        return first.text.istitle() and not self.lookup.matches(parts[0].lang, first)

    def _latin_terms(self, sense: DictionarySense) -> list[QueryTerm]:
        texts = (sense.scientific_name or "", *sense.glosses.values(), *sense.definitions.values())
        return [
            QueryTerm(name, ENGLISH, 0, "n", True, (TermMatch(word, Route.LATIN_NAME),))
            for name in latin_names("; ".join(texts))
            if (word := self.lookup.binomial(name)) is not None
        ]

    def _english(self, text: str, lang: str, matches: Sequence[TermMatch] = ()) -> str:
        """The encoder knows English alone, so another language's notes go word for word."""
        if lang == ENGLISH:
            return text if self._style.capitals_count else text.lower()
        words = [] if matches else text.split()[:_MOST_NOTE_WORDS]
        return " ".join(filter(None, (self.lookup.in_english(lang, word) for word in words)))


def domains_of(sense: DictionarySense) -> list[str]:
    names = (_DOMAIN_NUMBER.sub("", domain).lower() for domain in sense.domains)
    return [name for name in names if name not in _NO_DOMAIN]


def _joined(texts: Sequence[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, texts)))
