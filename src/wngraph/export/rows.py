"""A row for each sense: as JSON Lines, as CSV, or for a program."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any, TextIO, TypedDict

import orjson

from wngraph.export.built import BuiltWordnet
from wngraph.text.cells import guarded


class DictionaryPlace(TypedDict):
    """Where a dictionary has a sense, so that a link can be taken back to it."""

    source: str
    line: int
    id: str | None
    homonym: int | None
    number: str | None
    gloss: str


class SenseRow(TypedDict):
    synset: str
    ili: str | None
    lang: str
    word: str
    pos: str
    confidence: float
    synset_name: str
    gloss: str
    evidence: list[str]
    definition: str | None
    example: str | None
    hypernym: str | None
    """For the language's own synset, the English one that it is under."""
    dictionary_senses: list[DictionaryPlace]
    lexicon: str | None
    """With the next two, what the owner gave as the wordnet's id, version and licence."""
    version: str | None
    licence: str | None


_PLACE_COLUMNS = {f"dictionary_{name}": name for name in DictionaryPlace.__annotations__}
COLUMNS = [
    column
    for name in SenseRow.__annotations__
    for column in (_PLACE_COLUMNS if name == "dictionary_senses" else [name])
]


def rows(wordnet: BuiltWordnet) -> Iterator[SenseRow]:
    definitions = {note.synset: note.definition for note in wordnet.notes if note.definition}
    places, published = _places(wordnet), wordnet.publication
    for entry in wordnet.entries:
        own = wordnet.own_synsets.get(entry.synset)
        yield {
            "synset": entry.synset,
            "ili": wordnet.ilis.get(entry.synset),
            "lang": wordnet.tag,
            "word": entry.word,
            "pos": entry.synset[-1],
            "confidence": entry.score,
            "synset_name": entry.synset_name,
            "gloss": entry.gloss,
            "evidence": entry.evidence,
            "definition": definitions.get(entry.synset),
            "example": wordnet.example(entry),
            "hypernym": own.hypernym if own else None,
            "dictionary_senses": places.get((entry.synset, entry.word), []),
            "lexicon": published.id or None,
            "version": published.version or None,
            "licence": published.licence or None,
        }


def _places(wordnet: BuiltWordnet) -> dict[tuple[str, str], list[DictionaryPlace]]:
    found = defaultdict(list)
    for sense in wordnet.dictionary_senses:
        place: DictionaryPlace = {
            "source": sense.source,
            "line": sense.line,
            "id": sense.id,
            "homonym": sense.homonym,
            "number": sense.number,
            "gloss": sense.gloss,
        }
        for link in product(sense.synsets, sense.words):
            found[link].append(place)
    return found


def write_jsonl(stream: TextIO, wordnet: BuiltWordnet) -> None:
    stream.writelines(orjson.dumps(row).decode() + "\n" for row in rows(wordnet))


def write_csv(stream: TextIO, wordnet: BuiltWordnet) -> None:
    stream.write("\ufeff")  # Without it, Excel does not read UTF-8.
    writer = csv.writer(stream)
    writer.writerow(COLUMNS)
    for row in rows(wordnet):
        cells: dict[str, Any] = {**row, "evidence": ", ".join(row["evidence"])}
        places = cells.pop("dictionary_senses")
        for column, name in _PLACE_COLUMNS.items():
            values = [str(place[name] or "") for place in places]
            cells[column] = " | ".join(values) if any(values) else ""
        ordered = map(cells.get, COLUMNS)
        writer.writerow([guarded(cell) if isinstance(cell, str) else cell for cell in ordered])
