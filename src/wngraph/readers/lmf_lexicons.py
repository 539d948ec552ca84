"""The lexicons of WN-LMF files (1.0 to 1.4), as they are written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wngraph.errors import LanguageError
from wngraph.readers.xml_elements import XmlWalk
from wngraph.text.languages import language_tag
from wngraph.text.spelling import tidy

_LEXICONS = ("Lexicon", "LexiconExtension")
_TEXTS = ("Definition", "Example", "Count")
_OFFSET = re.compile(r"(?<![0-9])([0-9]{8})-([nvasr])$")
# The lexicons whose synset ids hold Princeton's offsets.
_PRINCETON = {"omw-en": "3.0", "omw-en30": "3.0", "pwn30": "3.0", "omw-en31": "3.1", "pwn31": "3.1"}


@dataclass(slots=True)
class LmfSense:
    id: str
    entry: str
    lemma: str
    index: str
    """The spelling that it is ranked under."""
    attributes: dict[str, str]
    line: int
    count: int | None = None


@dataclass(slots=True)
class LmfSynset:
    attributes: dict[str, str]
    line: int


class LmfText(NamedTuple):
    kind: str
    synset: str
    lang: str | None
    text: str
    line: int


@dataclass
class LmfLexicon:
    attributes: dict[str, str]
    lang: str
    extends: bool
    keyed_to: str | None
    """The English release whose offsets its synset ids hold, if it says."""
    senses: list[LmfSense] = field(default_factory=list)
    synsets: dict[str, LmfSynset] = field(default_factory=dict)
    texts: list[LmfText] = field(default_factory=list)
    relations: list[tuple[str, str, str, int]] = field(default_factory=list)
    """The start, name, end and line of each, between synsets or between senses."""

    @property
    def name(self) -> str:
        return f"{self.attributes.get('id', '')}:{self.attributes.get('version', '')}"


def offset_id(synset: str) -> str | None:
    """`02084071-n` for `oewn-02084071-n`."""
    found = _OFFSET.search(synset)
    return f"{found[1]}-{found[2].replace('s', 'a')}" if found else None


def first_lexicon(path: Path) -> LmfLexicon | None:
    """With little or none of its contents."""
    walk = _LexiconWalk(path, {})
    return next((each for _ in walk.steps() for each in walk.lexicons.values()), None)


def read_lexicons(paths: Iterable[Path], lang: str | None = None) -> list[LmfLexicon]:
    """Files that each hold a part of one lexicon make one."""
    lexicons: dict[str, LmfLexicon] = {}
    for path in paths:
        for _ in _LexiconWalk(path, lexicons, lang).steps():
            pass
    return list(lexicons.values())


class _LexiconWalk(XmlWalk):
    def __init__(
        self, path: Path, lexicons: dict[str, LmfLexicon], lang: str | None = None
    ) -> None:
        super().__init__(path)
        self.lexicons, self._lang = lexicons, lang
        self._lexicon: LmfLexicon | None = None
        self._entry = self._lemma = self._index = self._owner = self._synset = ""
        self._text: list[str] | None = None
        self._text_lang: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        try:
            if tag in _LEXICONS:
                self._start_lexicon(tag, attributes)
            elif self._lexicon:
                self._start_part(self._lexicon, tag, attributes)
        except KeyError as error:
            raise self.fault(f"this {tag} has no {error.args[0]}") from error
        except LanguageError as error:
            raise self.fault(str(error)) from error

    def _start_lexicon(self, tag: str, attributes: dict[str, str]) -> None:
        stated = attributes.get("dc:relation", "")
        keyed_to = stated.removeprefix("WordNet ") if stated.startswith("WordNet ") else None
        keyed_to = keyed_to or _PRINCETON.get(attributes.get("id", ""))
        lang = self._lang or language_tag(attributes["language"])
        lexicon = LmfLexicon(attributes, lang, tag != "Lexicon", keyed_to)
        self._lexicon = self.lexicons.setdefault(lexicon.name, lexicon)

    def _start_part(self, lexicon: LmfLexicon, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("SynsetRelation", "SenseRelation"):
            name, target = attributes["relType"], attributes["target"]
            lexicon.relations.append((self._owner, name, target, self.line))
        elif tag == "Sense":
            self._owner, self._synset = attributes["id"], attributes["synset"]
            index = self._index or self._lemma.lower()
            sense = LmfSense(self._owner, self._entry, self._lemma, index, attributes, self.line)
            lexicon.senses.append(sense)
        elif tag in ("LexicalEntry", "ExternalLexicalEntry"):
            self._entry, self._lemma, self._index = (
                attributes["id"],
                "",
                attributes.get("index", ""),
            )
            self.settle()
        elif tag == "Lemma":
            self._lemma = attributes["writtenForm"]
        elif tag in ("Synset", "ExternalSynset", "ExternalSense"):
            self._owner = self._synset = attributes["id"]
            if tag == "Synset":
                lexicon.synsets[self._owner] = LmfSynset(attributes, self.line)
            self.settle()
        elif tag in _TEXTS:
            stated = attributes.get("language")
            self._text, self._text_lang = [], language_tag(stated) if stated else None
        elif tag in ("Requires", "Extends"):
            required = attributes.get("ref") or attributes.get("id", "")
            lexicon.keyed_to = lexicon.keyed_to or _PRINCETON.get(required)

    def characters(self, text: str) -> None:
        if self._text is not None:
            self._text.append(text)

    def end(self, tag: str) -> None:
        if self._text is None or self._lexicon is None or tag not in _TEXTS:
            return
        text, self._text, senses = tidy("".join(self._text)), None, self._lexicon.senses
        if tag != "Count" and text:
            self._lexicon.texts.append(LmfText(tag, self._synset, self._text_lang, text, self.line))
        elif senses and re.fullmatch("[0-9]{1,9}", text):
            senses[-1].count = int(text)
