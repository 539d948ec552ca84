"""CC-CEDICT and CC-Canto: `traditional simplified [pinyin] /gloss/gloss; gloss/`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

import langcodes

from wngraph.readers.dictionaries.drafts import SenseDraft, SenseOrVariant
from wngraph.readers.entries import without_notes
from wngraph.readers.lines import read_lines
from wngraph.readers.records import UNKNOWN_POS, Document, TranslationSet, Variant
from wngraph.text.languages import ENGLISH

_LONGEST_LINE = 20_000
_SAMPLE_LINES = 12
# CC-Canto adds a reading in braces, and comments.
_ENTRY = re.compile(
    r"\s*(?P<traditional>\S+)\s+(?P<simplified>\S+)\s+\[+(?P<pinyin>[^\]]*)\]\]?\s+"
    r"(?P<jyutping>\{[^}]*\}\s*)?/(?P<glosses>.+)/\s*(?:#.*)?"
)
# A slash within brackets or between spaces is part of a gloss. CC-Canto numbers senses too.
_BETWEEN_SENSES = re.compile(
    r"(?:(?<! )/|/(?! ))(?![^()/]{0,80}\))|;\s*(?=(?:\([a-z /]{3,30}\)\s*)?\d\d?\. ?\D)"
)
_LEAD = re.compile(r"\s*(?:\((?P<label>[a-z /]{3,30})\))?\s*(?P<number>\d\d?\.(?!\d))?\s*")
_PARTS_OF_SPEECH = re.compile(
    "noun|verb|adjective|adverb|pronoun|conjunction|preposition|particle|interjection|phrase"
)
_NOTE = re.compile(r"CL:|M: ?[^ -~]|(\w+ ){0,2}pr\. |also written |see also ")
_FORM = re.compile(
    r"(?:\([^()]*\) )?(?P<kind>(?:\w+ )?variant of|abbr\. (?:for|of)|see|same as) "
    r"(?P<traditional>[^ -~]+)(?:\|(?P<simplified>[^ -~]+))?"
)
_LICENCE = re.compile(r"#!\s*license=(\S+)|#.*?(https?://creativecommons\.org/licenses/[\w./-]+)")
_POINTER = re.compile(r"surname [A-Z]|CL:|(\w+ )?pr\.$|classifier for ")


def is_cedict(path: Path) -> bool:
    lines = (line for _, line in read_lines(path) if line.strip() and line[0] != "#")
    return any(map(_ENTRY.fullmatch, islice(lines, _SAMPLE_LINES)))


def read(document: Document) -> Iterator[TranslationSet]:
    """Simplified headwords, unless the document's language is one such as zh-Hant or zh-TW."""
    script = _script(document.lang or "zh")
    for number, entry in _entries(document):
        senses = entry["glosses"].split("/")
        parts = (part for sense in senses for part in without_notes(sense).split(";"))
        if glosses := [x for part in parts if _is_translation(x := " ".join(part.split()))]:
            yield TranslationSet(entry[script], "zh", UNKNOWN_POS, None, glosses, ENGLISH, number)


def read_senses(document: Document) -> Iterator[SenseOrVariant]:
    """A sense for each gloss between slashes. Entries with a Cantonese reading are Cantonese."""
    lang = next((each for each in sorted(document.languages) if each != ENGLISH), None)
    for number, entry in _entries(document):
        lang = lang or ("yue" if entry["jyutping"] else "zh")
        script = _script(lang)
        category = "proper name" if entry["pinyin"][:1].isupper() and entry[1] > "z" else ""
        glosses = [x for x in _BETWEEN_SENSES.split(entry["glosses"]) if x.strip()]
        for place, gloss in enumerate(glosses, 1):
            lead = _LEAD.match(gloss)
            assert lead
            if _PARTS_OF_SPEECH.match(lead["label"] or ""):
                category, gloss = lead["label"], gloss[lead.end() :]
            elif lead["number"]:
                gloss = gloss[: lead.start("number")] + gloss[lead.end() :]
            if form := _FORM.match(gloss):
                main = form[script] or form["traditional"]
                kind = "variant" if form["kind"] in ("see", "same as") else form["kind"]
                yield Variant(entry[script], lang, main, re.sub(" (of|for)$", "", kind), number)
            elif _NOTE.match(gloss):
                document.skip("notes on classifiers, readings and spellings", number)
            else:
                draft = SenseDraft(number, category, str(place) if len(glosses) > 1 else "")
                draft.glosses.add(ENGLISH, gloss)
                yield draft.entry(document, entry[script], lang)


@cache
def _script(lang: str) -> str:
    return "traditional" if langcodes.get(lang).maximize().script == "Hant" else "simplified"


def _entries(document: Document) -> Iterator[tuple[int, re.Match[str]]]:
    for number, line in read_lines(document.path, _LONGEST_LINE, document.encoding):
        if line.startswith("#"):
            if number == 1:
                document.title = line.strip("# ")
            if licence := _LICENCE.match(line):
                document.licence = licence[1] or licence[2]
        elif entry := _ENTRY.fullmatch(line):
            yield number, entry
        elif line.strip():
            document.skip("lines that are not entries", number)


def _is_translation(gloss: str) -> bool:
    """A gloss that holds Chinese points to another entry."""
    return bool(gloss) and max(gloss) < "\u2e80" and not _POINTER.match(gloss)
