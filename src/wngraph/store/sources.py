"""The record of what is loaded."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from wngraph.code_versions import ROWS
from wngraph.errors import StateError
from wngraph.readers.synset_ids import princeton_ilis
from wngraph.store import schema, tables
from wngraph.store.database import Database, cypher

LOADED, UNFINISHED = "loaded", "unfinished"
ABOUT_SYNSETS = ("wordnet", "links")
"""The kinds of source whose rows name synsets."""
LABEL_FORMATS = ("ili", "core", "links")
"""ILI ids, Core marks and links to other graphs change no wordnet that is built."""


@dataclass
class Source:
    name: str
    kind: str
    format: str
    path: str
    state: str = UNFINISHED
    fingerprint: str | None = None
    languages: list[str] = field(default_factory=list)
    text_languages: list[str] = field(default_factory=list)
    """The languages that it has article text in."""
    rows: int = 0
    skipped: list[str] = field(default_factory=list)
    """A line for each reason that rows were left out."""
    release: str | None = None
    title: str | None = None
    url: str | None = None
    licence: str | None = None
    citation: str | None = None
    defines_synsets: bool = False
    """Set for WN-LMF that was loaded as the English WordNet."""
    senses: int = 0
    """How many of its rows are dictionary senses."""
    variants: int = 0
    headword_languages: list[str] = field(default_factory=list)
    """The languages that it has dictionary senses of."""
    reader_revision: int | None = None
    """That of the reader that read it. With the next six, it lets a newer one read it again."""
    lang: str | None = None
    encoding: str | None = None
    markers: str | None = None
    given_release: str | None = None
    ili_map: str | None = None
    parts: list[str] = field(default_factory=list)
    line_sample: str = ""
    """Checksums by which its file is known again if it is moved and edited."""
    code: str | None = None
    """The version of the code that last read it."""
    rows_digest: str | None = None
    """Of what that reading gave. If newer code gives the same, nothing is written again."""

    @property
    def content(self) -> list[str | None]:
        """What a result that is made from it depends on."""
        return [self.name, self.fingerprint, self.rows_digest]

    @property
    def needs_reading(self) -> bool:
        """Whether other code read it. For 0.2.0, which did not say, `reader_revision` decides."""
        return self.code not in (None, ROWS.version)

    @property
    def is_english(self) -> bool:
        """Whether the database's synsets are this source's."""
        return self.format == "wndb" or self.defines_synsets


def from_properties(kind: type[Any], properties: dict[str, Any]) -> Any:
    """A dataclass from a node's properties, of which Neo4j drops the null ones."""
    return kind(**{f.name: properties[f.name] for f in fields(kind) if f.name in properties})


def all_sources(db: Database) -> list[Source]:
    if not schema.check(db):
        return []
    return [from_properties(Source, found) for [found] in db.read(cypher("sources/list"))]


def whole_sources(db: Database) -> list[Source]:
    """Every source, provided that none is half loaded."""
    return require_whole(all_sources(db))


def require_whole(sources: list[Source]) -> list[Source]:
    for source in sources:
        if source.state != LOADED:
            raise StateError(
                f"loading or unloading {source.name} was stopped midway. Load {source.path} "
                f"again, or run `wngraph unload {source.name}`."
            )
    return sources


def save(db: Database, source: Source) -> None:
    db.write(cypher("sources/save"), source=asdict(source))


def mark_loaded(db: Database, source: Source, blocks: list[str]) -> None:
    """With the digests of its blocks of rows, if it has any."""
    source.state = LOADED
    digests = {"blocks": blocks or None, "blocks_of": source.fingerprint if blocks else None}
    db.write(cypher("sources/save"), source=asdict(source) | digests)


def block_digests(db: Database, source: Source) -> list[str]:
    return db.value(cypher("sources/blocks"), name=source.name) if source.state == LOADED else []


def forget(db: Database, source: Source) -> None:
    db.write(cypher("sources/forget"), name=source.name)


def synset_ilis(db: Database) -> dict[str, str | None]:
    """Every synset's id, and its interlingual index id."""
    stored = dict(db.value(cypher("sources/synset_ilis")))
    return stored if any(stored.values()) else stored | princeton_ilis(stored)


def synsets_used_by_others(db: Database, synsets: list[str], name: str) -> list[str]:
    """The other sources that would lose rows with these synsets."""
    query = cypher("sources/users_of_synsets")
    return sorted(db.value(query, synsets=synsets, name=name)) if synsets else []


def protect_others(db: Database, names: list[str], synsets: list[str]) -> None:
    """Fail if removing these sources' rows and synsets would cut a relationship of the user's."""
    asked = {"sources": names, "synsets": synsets, "owned": [table.name for table in tables.OWNED]}
    types = db.value(cypher("sources/other_types"), own=tables.RELATIONSHIP_TYPES) if names else ()
    for kind in types:
        if db.value(cypher("sources/foreign_relationships"), type=kind, **asked):
            raise StateError(
                f"your own {kind} relationships hang on nodes of {', '.join(names)}, and would be "
                "deleted with them. Nothing was changed; remove those relationships first."
            )
