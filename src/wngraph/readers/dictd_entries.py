"""The text of one FreeDict entry. Its layout depends on the tool that the dictionary came from."""

import re
from dataclasses import dataclass, field
from functools import cache

from wngraph.readers.dictionaries.categories import category_of
from wngraph.readers.entries import part_of_speech, without_notes
from wngraph.readers.records import CONTENT_POS, UNKNOWN_POS

_LABEL = re.compile(r"<([^<>]*)>")
_NUMBERED = re.compile(r"(\d{1,3})\.(?: +(.*)|$)")
_NEXT_DEFINITION = re.compile(r" \d{1,3}\.$")
_CROSS_REFERENCE = re.compile(r'(?:see|synonyms?|antonyms?|note|see also):|"', re.IGNORECASE)
_INFLECTED = re.compile(r"[\w ]{3,30} of \{")
# A part of an entry, maybe with a phrase of its own: `III.  <V Phras>mix up /pron/   words`.
_PART = re.compile(r"[IVX]{1,6}\.(?: +|$)(?:<([^<>]*)>(\S.*?(?=  | /|$))?(?: /[^/]*/)?)?(.*)")
_OUTLINE = re.compile(r"I\.(?:  |$)| 1\.  |  \S|   See")
_LETTER = re.compile(r"^[a-h]\.(?: +|$)")
# JMdict's notes run into the translations with no space between.
_JMDICT_NOTE = re.compile(
    r"Note: (?:word usually written using (?:kana|kanji) alone|abbreviation|archaism|colloquialism"
    r"|onomatopoeic or mimetic word|honorific or respectful \(sonkeigo\) language|yojijukugo"
    r"|(?:polite \(teineigo\)|humble \(kenjougo\)|familiar|children's|(?:fe)?male term or) language"
    r"|(?:obscure|obsolete|poetical|jocular, humorous) term|vulgar expression or word|derogatory"
    r"|idiomatic expression|(?:manga |male )?slang|sensitive|proverb|rare(?=[a-z(]))"
)


@dataclass(slots=True)
class EntrySense:
    heads: list[str]
    pos: str
    translations: str = ""
    definitions: list[str] = field(default_factory=list)
    left_out: str = "senses without a translation"
    """Why, if it has no translations."""
    is_open: bool = True
    """Whether its line of translations is still to come."""
    has_pos_line: bool = False


def senses_of(entry: str) -> list[EntrySense]:
    first, *body = [line for line in entry.splitlines() if line.strip()] or [""]
    label = found[1] if (found := _LABEL.search(first)) else ""
    # An outline has parts, indented senses and idioms. A spaced entry has numbers on their own.
    is_outline = bool(body and _OUTLINE.match(body[0]))
    is_spaced = "\n\n" in entry.rstrip() or ("2." in body and body[0][0] == "1")
    heads = _heads(first, is_outline)
    senses, number = [EntrySense(heads, _pos(label))], 0
    for line in body:
        if is_outline and (part := _PART.match(line)):
            _begin(senses, _heads(part[2], True) if part[2] else heads, _pos(part[1] or label))
            line, number = part[3], 0
        if not (number or is_outline or senses[-1].is_open):
            number = 1
        numbered = _NUMBERED.match(line.lstrip() if is_outline or not number else line)
        if numbered and int(numbered[1]) > number and (numbered[2] or is_outline or is_spaced):
            _begin(senses, senses[-1].heads, senses[-1].pos)
            line, number = numbered[2] or "", number + 1
            if line.startswith('"') and not is_outline:
                senses[-1].translations, senses[-1].is_open = line, False
        if is_outline:
            _add_outline_line(senses[-1], line.strip())
        elif is_spaced and line.startswith("; "):
            senses[-1].translations += line
        else:
            _add_line(senses[-1], line, has_label=bool(label))
    return senses


def _begin(senses: list[EntrySense], heads: list[str], pos: str) -> None:
    if senses[-1].is_open:
        senses.pop()
    senses.append(EntrySense(heads, pos))


def _add_outline_line(sense: EntrySense, text: str) -> None:
    if text.startswith("- "):
        # It translates an idiom, which is what the line above was.
        sense.translations, sense.left_out = "", "idioms"
    elif sense.is_open:
        _add_line(sense, _LETTER.sub("", text), has_label=False)


def _add_line(sense: EntrySense, line: str, *, has_label: bool) -> None:
    text = line.strip()
    if sense.is_open and (note := _JMDICT_NOTE.match(text)):
        text = text[note.end() :]
    elif not text or _CROSS_REFERENCE.match(text) or _NEXT_DEFINITION.fullmatch(line):
        return
    if not sense.is_open:
        sense.definitions.append(text)
    elif _INFLECTED.match(text):
        sense.is_open, sense.left_out = False, "inflected forms"
    elif has_label or text[:1] not in "([{" or without_notes(text).strip(" ,"):
        sense.translations, sense.is_open = _NEXT_DEFINITION.sub("", text), False
    elif not sense.has_pos_line and (pos := _described_pos(text)) != UNKNOWN_POS:
        sense.pos, sense.has_pos_line = pos, True


def _heads(line: str, is_outline: bool) -> list[str]:
    """`mitre, miter` is two. What follows a pronunciation are readings, which are left out."""
    head = without_notes(line.partition(" /")[0])
    return head.split(", ") if is_outline else [head]


@cache
def _pos(label: str) -> str:
    if (pos := part_of_speech(label)) != UNKNOWN_POS:
        return pos
    category = category_of(re.sub("^Phr(?=V)", "", label))
    return category.pos if category and category.pos in CONTENT_POS else UNKNOWN_POS


def _described_pos(line: str) -> str:
    """From a line such as `(Godan verb with 'ku' ending)`."""
    words = re.findall(r"[a-z-]{4,}", line)[:2]
    category = category_of("adjective" if "adjectival" in words else " ".join(words))
    return category.pos if category and line.startswith("(") else UNKNOWN_POS
