"""What readers yield, and what they are told and tell about a file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

CONTENT_POS = ("n", "v", "a", "r")
FUNCTION_WORD = "x"
UNKNOWN_POS = "u"


class Synset(NamedTuple):
    id: str
    name: str
    pos: str
    satellite: bool
    gloss: str
    examples: list[str]
    lexfile: int | None
    ili: str | None = None


class Relation(NamedTuple):
    start: str
    type: str
    end: str


class Sense(NamedTuple):
    word: str
    lang: str
    synset: str
    line: int
    rank: int | None = None
    key: str | None = None
    tag_count: int | None = None
    position: str | None = None
    confidence: float | None = None


class Definition(NamedTuple):
    """A synset's definition in a language other than English."""

    synset: str
    lang: str
    text: str
    line: int


class Example(NamedTuple):
    """A sentence that uses a synset, in a language other than English."""

    synset: str
    lang: str
    text: str
    line: int


class Gap(NamedTuple):
    """A synset that a language is known to have no word for."""

    synset: str
    lang: str
    line: int


class SynsetLabel(NamedTuple):
    """A synset's interlingual index id or, without one, its place in Core WordNet."""

    synset: str
    ili: str | None
    line: int


class TranslationSet(NamedTuple):
    """One meaning of a headword, and its translations into one language."""

    head: str
    head_lang: str
    pos: str
    gloss: str | None
    words: list[str]
    lang: str
    line: int


class SenseExample(NamedTuple):
    text: str
    translations: dict[str, str]
    """By language."""


class DictionarySense(NamedTuple):
    """One sense of a headword, as its dictionary writes it. Texts go by their language."""

    headword: str
    lang: str
    pos: str
    """What `category` stands for. The gloss has no say in it."""
    line: int
    glosses: dict[str, str]
    definitions: dict[str, str]
    reversals: dict[str, str]
    """The words that the dictionary's index lists it under."""
    examples: tuple[SenseExample, ...] = ()
    domains: tuple[str, ...] = ()
    scientific_name: str | None = None
    category: str | None = None
    """The part of speech as written."""
    is_name: bool = False
    homonym: int | None = None
    number: str | None = None
    """Its number among the headword's senses."""
    id: str | None = None
    """What the file identifies it by."""


class Variant(NamedTuple):
    """Another spelling or an inflected form of a headword. It is no sense."""

    form: str
    lang: str
    headword: str
    kind: str
    line: int
    id: str | None = None


class Article(NamedTuple):
    lang: str
    text: str
    links: list[str]
    categories: list[str]
    aliases: list[str]
    """Its redirects, and the anchor texts of links to it."""


class Wikipage(NamedTuple):
    id: str
    titles: dict[str, str]
    articles: list[Article]
    line: int
    number: str = ""
    """The language and page id that one Wikipedia's tables know it by, as in `de#182`."""


class ExternalLink(NamedTuple):
    """A synset's match in another knowledge graph."""

    synset: str
    predicate: str
    target: str
    """An IRI."""
    confidence: float | None
    line: int


class WordForm(NamedTuple):
    """A row of the user's lemma table or, without a lemma, of the stop list."""

    lang: str
    form: str
    lemma: str | None


Record = (
    Synset
    | Relation
    | Sense
    | Definition
    | Example
    | Gap
    | SynsetLabel
    | TranslationSet
    | DictionarySense
    | Variant
    | Wikipage
    | ExternalLink
    | WordForm
)


@dataclass
class Skipped:
    count: int
    first_line: int


@dataclass
class Document:
    """A file being read. `lang` and `release` start as the user gave them, if at all."""

    path: Path
    lang: str | None = None
    release: str | None = None
    title: str | None = None
    url: str | None = None
    licence: str | None = None
    citation: str | None = None
    encoding: str | None = None
    """Of its text, if the user gave one."""
    markers: str | None = None
    """What the user says that a Toolbox file's own markers stand for, as in `eng=de,z3=sc`."""
    skipped: dict[str, Skipped] = field(default_factory=dict)
    parts: tuple[Path, ...] = ()
    """The files of a source that has several."""
    is_english_wordnet: bool = False
    """Whether its synsets become the database's own."""
    ilis: dict[str, str] = field(default_factory=dict)
    """The ILI id that it gives each of its synsets."""
    scratch: Path | None = None
    """A folder for temporary files."""
    advance: Callable[[int], object] = int
    """Reports rows that are read but not yet given as records."""

    @property
    def files(self) -> tuple[Path, ...]:
        return self.parts or (self.path,)

    @property
    def languages(self) -> set[str]:
        """Those that the user named."""
        return set(self.lang.split(",")) if self.lang else set()

    def skip(self, reason: str, line: int, count: int = 1) -> None:
        self.skipped.setdefault(reason, Skipped(0, line)).count += count

    def skip_as(self, other: Document) -> None:
        """Count what another reading of a part of the file skipped."""
        for reason, skipped in other.skipped.items():
            self.skip(reason, skipped.first_line, skipped.count)
