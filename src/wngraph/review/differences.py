"""What changed between two wordnet files."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers.formats import format_of
from wngraph.readers.records import Definition, Document, Sense


class SynsetLine(NamedTuple):
    synset: str
    kind: str
    """`lemma` or `def`."""
    text: str


@dataclass(frozen=True)
class Differences:
    added: list[SynsetLine]
    removed: list[SynsetLine]
    unchanged: int


def diff(old: Path | str, new: Path | str) -> Differences:
    """Words and definitions, as they are written. Their order does not count."""
    (before, old_languages), (after, new_languages) = _read(Path(old)), _read(Path(new))
    if old_languages.isdisjoint(new_languages):
        raise InputError(
            Path(new), f"it is in {min(new_languages)}, and {old} in {min(old_languages)}"
        )
    return Differences(sorted(after - before), sorted(before - after), len(before & after))


def _read(path: Path) -> tuple[set[SynsetLine], set[str]]:
    document, lines, languages = Document(path), set(), set()
    for record in format_of(path, "wordnet").read(document):
        if isinstance(record, Sense):
            lines.add(SynsetLine(record.synset, "lemma", record.word))
            languages.add(record.lang)
        elif isinstance(record, Definition):
            lines.add(SynsetLine(record.synset, "def", record.text))
    if not languages:
        raise InputError(path, "it links no word to a synset")
    for reason, skipped in document.skipped.items():
        log.warning("%s: skipped %s %s", path.name, f"{skipped.count:,}", reason)
    return lines, languages
