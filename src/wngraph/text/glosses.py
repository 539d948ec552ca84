"""What a lexicographer's gloss says: its senses, their synonyms, notes and part of speech."""

import re
from functools import lru_cache
from typing import NamedTuple

from wngraph.text.gloss_conventions import (
    GRAMMATICAL_LABEL,
    LATIN_NAME,
    POS_MARKS,
    USAGE_LABEL,
    Conventions,
    conventions_of,
)

UNKNOWN = "u"
MOST_CHARACTERS = 1000
"""The rest of a longer gloss is not read. The encoder stops at about this length too."""
# All but 0.2% of WordNet's lemmas have at most this many words.
MOST_WORDS_A_LEMMA = 4

_OPENING, _CLOSING = "([{（［【", ")]}）］】"
_BRACKET = re.compile(f"([{re.escape(_OPENING + _CLOSING)}])")
# Stands where a note stood, and carries the note's number in a private-use character.
_FIRST_SLOT = 0xF0000
_SLOT = re.compile("[\U000f0000-\U000fffff]")
_SENSE_BREAK = re.compile(r"[;；؛፤|]|(?<=[^\W\d_]{4})\. +(?=[A-Z])|(?:^|\s)\d\d?[.)] +(?=\w)")
_SYNONYM_BREAK = re.compile(r"(?<!\d),|,(?!\d)|[，、،፣~]|(?<!\d)/| [-–—]+ ")
_JOINING_DOT = re.compile(r"(?<=[^\W\d_]{2})\.(?=[^\W\d_])|(?<=[^\W\d_])\.(?=[^\W\d_]{2})|_")
_HOMONYM_NUMBER = re.compile(r"(?<=[^\W\d_]{3})\d$")
_TRAILING_MARK = re.compile(r" (n|v|vb|vt|vi|adj|adv)\.?$", re.I)
_ABBREVIATED_MARKS = frozenset(["n", "v", "vb", "vt", "vi", "adj", "adv"])
_ITEM_BREAK = re.compile(r" ?(?:[,;—]|/(?=\w{1,3}$)) ?")
# In `a long, thin pole` the comma joins adjectives, not synonyms.
_LISTED_ADJECTIVE = re.compile(r"^( ?[Aa]n? [\w-]+),(?= (?!an? |the )[\w-]+ \w)")
_LABEL_COLON = re.compile(f"^((?: ?{_SLOT.pattern})+) ?:")
# `wash or rinse` and `to sink or be sunk`, but not `throat or stomach cancer`.
_ALTERNATIVE = re.compile(r"^ ?((?:to |an? )?[\w-]+) or (?=[\w-]+ ?$|(?:to|be) \w+ ?$)")
# `bull/reef shark`, but not `dull/not sharp`.
_SHARED_HEAD = re.compile(r"^( ?[a-z]+)/(?!(?:not|be|go|to|get) )([a-z]+)( [a-z]{4,})(?= ?$)")
_PLACE = re.compile(r"\b[a-z]+ (?:in|of|on|near) (?:the |[a-z]+ern )?(\w)")
_EDGES = ' *$#?!¿¡.…:="“”‘«»†+'
_WORD = re.compile(r"[^\W_]+")


class Term(NamedTuple):
    """One of a gloss's synonyms, or a description."""

    text: str
    """Without `to`, `the`, `be`, `kind of`, notes and placeholders such as `s.o.`."""
    variants: tuple[str, ...] = ()
    """Fuller readings, which a wordnet may have as they are: `market place`, `be born`."""

    @property
    def is_description(self) -> bool:
        return self.text.count(" ") >= MOST_WORDS_A_LEMMA


class GlossPart(NamedTuple):
    """What stands between semicolons: one meaning."""

    terms: tuple[Term, ...]
    notes: tuple[str, ...] = ()
    """What tells the meaning from the terms' others: `of a river`, `anatomy`."""
    pos: str = UNKNOWN
    """As the wording implies it. `to be bitter` names an adjective."""
    is_kind: bool = False
    """The meaning is narrower than its term, as in `k.o. fish`."""


class Gloss(NamedTuple):
    parts: tuple[GlossPart, ...]
    latin_names: tuple[str, ...] = ()
    """What is shaped like a binomial. Only a wordnet can tell `Sekar people` from one."""
    is_grammatical: bool = False
    """It describes a function, as `1PL.EXCL` and `plural marker` do."""


@lru_cache(maxsize=50_000)
def parse_gloss(gloss: str, lang: str) -> Gloss:
    """Any text parses. Languages without conventions here are read by punctuation alone."""
    conventions = conventions_of(lang)
    gloss = " ".join(_SLOT.sub("", gloss[:MOST_CHARACTERS]).split())
    outside, notes = _take_notes(conventions.spell_out(gloss))
    parts: list[GlossPart] = []
    pos = UNKNOWN
    waiting: tuple[str, ...] = ()
    for piece in _SENSE_BREAK.split(outside):
        part = _parse_part(piece, notes, conventions)
        # `to run; flee`: a part of speech holds until another is given.
        pos = part.pos if part.pos != UNKNOWN else pos
        if part.terms:
            parts.append(part._replace(pos=pos, notes=waiting + part.notes))
            waiting = ()
        elif parts:
            parts[-1] = parts[-1]._replace(notes=parts[-1].notes + part.notes)
        else:
            waiting += part.notes
    is_grammatical = bool(
        GRAMMATICAL_LABEL.match(gloss) or conventions.function.match(gloss.lstrip(_OPENING))
    )
    if not parts and waiting and not is_grammatical:
        return parse_gloss("; ".join(waiting), lang) if notes else Gloss(())
    return Gloss(tuple(parts), latin_names(gloss), is_grammatical)


def bare_words(gloss: str, lang: str) -> list[str]:
    """The words and short phrases that the gloss gives as translations."""
    if gloss.isalpha() and gloss.islower():
        return [gloss]
    parsed = parse_gloss(gloss, lang)
    terms = [term for part in parsed.parts if not part.is_kind for term in part.terms]
    words = [term.text for term in terms if not term.is_description]
    return [] if parsed.is_grammatical else list(dict.fromkeys(words))


def implied_pos(gloss: str, lang: str) -> str:
    """`n`, `v`, `a` or `r` if the wording tells, and otherwise `u`."""
    parts = parse_gloss(gloss, lang).parts
    return parts[0].pos if parts else UNKNOWN


def latin_names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(LATIN_NAME.findall(text)))


def _take_notes(gloss: str) -> tuple[str, list[str]]:
    """The gloss with a slot for each outermost bracket, and what the brackets held."""
    outside: list[str] = []
    notes: list[str] = []
    depth = 0
    for piece in _BRACKET.split(gloss):
        if piece and piece in _OPENING:
            if not depth:
                outside.append(chr(_FIRST_SLOT + len(notes)))
                notes.append("")
            depth += 1
        elif piece and piece in _CLOSING:
            depth = max(depth - 1, 0)
        elif depth:
            notes[-1] += piece
        else:
            outside.append(piece)
    return "".join(outside), [" ".join(note.split()) for note in notes]


def _parse_part(piece: str, brackets: list[str], conventions: Conventions) -> GlossPart:
    read = {
        slot: _read_bracket(brackets[ord(slot) - _FIRST_SLOT], conventions)
        for slot in _SLOT.findall(piece)
    }
    notes = [bracket.note for bracket in read.values()]
    marks = [bracket.pos for bracket in read.values()]
    is_kind = any(bracket.is_kind for bracket in read.values())
    piece = _LABEL_COLON.sub(r"\1", piece)
    if aside := conventions.aside.search(piece):
        notes.append(_clean(piece[aside.end() :]))
        piece = piece[: aside.start()]
    if piece.strip(" .") in POS_MARKS.keys() & _ABBREVIATED_MARKS:  # `adj; ready`
        return GlossPart((), (), POS_MARKS[piece.strip(" .")])

    terms: list[Term] = []
    piece = _SHARED_HEAD.sub(r"\1\3,\2\3", piece)
    synonyms = _SYNONYM_BREAK.split(_ALTERNATIVE.sub(r"\1,", _LISTED_ADJECTIVE.sub(r"\1", piece)))
    for place, synonym in enumerate(synonyms):
        text = _clean(synonym)
        if terms and text.lower() in {*_ABBREVIATED_MARKS, "to", "be", "to be"}:  # `drink, to`
            marks.append(POS_MARKS[text.lower()])
            continue
        if terms and text != "species" and conventions.kind_alone.fullmatch(text):
            is_kind = True
            continue
        if mark := _TRAILING_MARK.search(text):
            marks.append(POS_MARKS[mark[1].lower()])
            text = text[: mark.start()]
        bare, pos, narrower = _strip_markers(text, conventions)
        if terms and narrower:  # `flycatcher, a kind of bird`
            notes.append(bare)
        elif _WORD.search(bare):
            marks += [pos] if not terms or pos != "a" else []
            is_kind |= narrower
            joined = _clean(_SLOT.sub(lambda slot: read[slot[0]].note, synonym))
            variants = [conventions.infinitive.sub("", text)] if pos in "va" else []
            variants += [_strip_markers(joined, conventions)[0]] if read else []
            variants += [text] if narrower and text.startswith(bare) else []
            fuller = (v for v in variants if v != bare and v.count(" ") < MOST_WORDS_A_LEMMA)
            terms.append(Term(bare, tuple(dict.fromkeys(fuller))))
            is_description = not place and terms[0].is_description and pos != "v"
            if narrower or is_description or _is_address(bare, synonyms[place + 1 : place + 2]):
                # The commas of a description part its clauses.
                notes.append(_clean(",".join(synonyms[place + 1 :])))
                break
    pos = next((pos for pos in "avnr" if pos in marks), UNKNOWN)
    return GlossPart(tuple(dict.fromkeys(terms)), tuple(filter(None, notes)), pos, is_kind)


def _is_address(term: str, following: list[str]) -> bool:
    """In `village in Arad, Romania` the country is no synonym."""
    place = _PLACE.search(term)
    return bool(place and following and place[1].isupper() and following[0].lstrip()[:1].isupper())


class _Bracket(NamedTuple):
    note: str
    pos: str
    is_kind: bool


def _read_bracket(text: str, conventions: Conventions) -> _Bracket:
    """Labels of usage and numbers of homonyms say nothing of meaning, and are dropped."""
    kept, pos, is_kind = [], UNKNOWN, False
    for item in _ITEM_BREAK.split(text):
        mark = item.strip(". ").lower()
        if mark in POS_MARKS:
            pos = POS_MARKS[mark] if pos == UNKNOWN else pos
        elif conventions.kind_alone.fullmatch(mark):
            is_kind = True
        elif any(map(str.isalpha, mark)) and not USAGE_LABEL.fullmatch(mark):
            kept.append(_clean(item))
    return _Bracket(", ".join(kept), pos, is_kind)


def _clean(text: str) -> str:
    text = " ".join(_JOINING_DOT.sub(" ", _SLOT.sub(" ", text)).split()).strip(_EDGES)
    return _HOMONYM_NUMBER.sub("", text)


def _strip_markers(text: str, conventions: Conventions) -> tuple[str, str, bool]:
    """The term, the part of speech that its markers imply, and whether it is `a kind of` it."""
    pos = UNKNOWN
    text = conventions.preamble.sub("", text)
    if kind := conventions.kind.search(text):
        modifiers = kind.groupdict().get("modifiers") or ""
        text, pos = modifiers + text[: kind.start()] + text[kind.end() :], "n"
    for marker, implied in conventions.markers:
        if found := marker.match(text):
            text, pos = text[found.end() :], implied
            break
    text = conventions.placeholder.sub("", text).strip(_EDGES)
    return text, pos, kind is not None
