"""A dictionary's senses and variants, as its file has them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from wngraph.readers.records import UNKNOWN_POS, DictionarySense, SenseExample, Variant
from wngraph.store import tables
from wngraph.store.database import Database, cypher
from wngraph.store.sources import Source
from wngraph.threads import ahead

_CHUNK = 20_000


class StoredSense(NamedTuple):
    node: str
    """The id of its TranslationSet."""
    sense: DictionarySense


def senses(db: Database, source: Source, first: int | None = None) -> Iterator[StoredSense]:
    """In the file's order: all of them, or those among the source's `first` rows."""
    rows = min(source.rows, first or source.rows) if source.senses else 0
    for node in _nodes(db, "dictionary/senses", source, rows):
        yield StoredSense(node["id"], _sense(node))


def variants(db: Database, source: Source) -> Iterator[Variant]:
    """In the file's order."""
    for node in _nodes(db, "dictionary/variants", source, source.variants):
        facts = (node["name"], node["lang"], node["lemma"], node["kind"], node["line"])
        yield Variant(*facts, node.get("entry_id"))


def sense_at(db: Database, nodes: Iterable[str]) -> dict[str, DictionarySense]:
    """By the ids of their TranslationSets. Plain translation sets are left out."""
    found = db.value(cypher("dictionary/senses_at"), ids=sorted(set(nodes)))
    return {node["id"]: _sense(node) for node in found}


def sense_columns(sense: DictionarySense) -> tuple[object, ...]:
    """What `tables.DICTIONARY_SENSE` has beyond a translation set's columns."""
    # A property holds only a flat list, so each example is followed by its translations.
    examples = [
        pair
        for example in sense.examples
        for pair in ((sense.lang, example.text), *example.translations.items())
    ]
    texts = (sense.glosses.items(), sense.definitions.items(), sense.reversals.items(), examples)
    return (
        *(sense.lang, sense.line, sense.id, sense.homonym, sense.number, sense.category),
        sense.is_name or None,
        *([pair[side] for pair in pairs] or None for pairs in texts for side in (0, 1)),
        list(sense.domains) or None,
        sense.scientific_name,
    )


def _sense(node: Mapping[str, Any]) -> DictionarySense:
    def texts(name: str) -> Iterator[tuple[str, str]]:
        plural = "glosses" if name == "gloss" else f"{name}s"
        return zip(node.get(f"{name}_langs", ()), node.get(plural, ()), strict=True)

    examples: list[SenseExample] = []
    for lang, text in texts("example"):
        if lang == node["lang"]:
            examples.append(SenseExample(text, {}))
        else:
            examples[-1].translations[lang] = text
    return DictionarySense(
        node["name"],
        node["lang"],
        # Where the file gives none, the node has the one that the gloss implies.
        node["pos"] if "category" in node else UNKNOWN_POS,
        node["line"],
        dict(texts("gloss")),
        dict(texts("definition")),
        dict(texts("reversal")),
        tuple(examples),
        tuple(node.get("domains", ())),
        node.get("scientific_name"),
        node.get("category"),
        node.get("is_name", False),
        node.get("homonym"),
        node.get("number"),
        node.get("entry_id"),
    )


def _nodes(db: Database, query: str, source: Source, count: int) -> Iterator[dict[str, Any]]:
    def chunk(start: int) -> list[dict[str, Any]]:
        first, end = (tables.owned_id(source.name, n) for n in (start, min(start + _CHUNK, count)))
        return sorted(db.value(cypher(query), first=first, end=end), key=lambda node: node["id"])

    return (node for nodes in ahead(chunk, range(0, count, _CHUNK)) for node in nodes)
