"""The loaded part of the graph as tables, which both the importer and Bolt are fed from."""

from dataclasses import dataclass, field

from wngraph.readers.relations import RELATION_TYPES


@dataclass(frozen=True)
class Table:
    """Nodes of one label, whose rows start with `id`; or, with `ends`, relationships of one type,
    whose rows start with the ids of their two ends."""

    name: str
    columns: dict[str, str] = field(default_factory=dict, compare=False)
    """Each property, and its type as the importer spells it."""
    ends: tuple[str, str] | None = None
    action: str = "create"
    """Or `merge` if several sources may give the same node, or `update` if it changes in place."""
    shared_label: str | None = None
    """For nodes that have another table's label, and more columns."""

    @property
    def label(self) -> str:
        return self.shared_label or self.name

    @property
    def is_in_graph(self) -> bool:
        """False for the rows that a load only keeps for itself."""
        return bool(self.columns or self.ends)


def _columns(text: str) -> dict[str, str]:
    pairs = (column.partition(":") for column in text.split())
    return {name: kind or "string" for name, _, kind in pairs}


SYNSET = Table(
    "Synset",
    _columns("id name pos satellite:boolean gloss examples:string[] lexfile:long source ili"),
    action="update",
)
WORD = Table("Word", _columns("id name lang pos key"), action="merge")
WIKIPAGE = Table("Wikipage", _columns("id name"), action="update")
TRANSLATION_SET = Table("TranslationSet", _columns("id name pos gloss source"))
DICTIONARY_SENSE = Table(
    "DictionarySense",
    _columns(
        "id name pos gloss lang line:long entry_id homonym:long number category is_name:boolean "
        "gloss_langs:string[] glosses:string[] definition_langs:string[] definitions:string[] "
        "reversal_langs:string[] reversals:string[] example_langs:string[] examples:string[] "
        "domains:string[] scientific_name source"
    ),
    shared_label=TRANSLATION_SET.name,
)
TITLES = Table("Titles", _columns("id name key qid number langs:string[] titles:string[] source"))
ARTICLE = Table(
    "Article",
    _columns("id name lang text links:string[] categories:string[] aliases:string[] source"),
)
DEFINITION = Table("Definition", _columns("id name lang source"))
EXAMPLE = Table("Example", _columns("id name lang source"))
EXTERNAL = Table("External", _columns("id name iri predicate confidence:double source"))
GAP = Table("Gap", _columns("id lang source"))
WORD_FORM = Table("WordForm", _columns("id name lang lemma source"))
VARIANT = Table(
    "Variant",
    _columns("id name lang lemma kind line:long entry_id source"),
    shared_label=WORD_FORM.name,
)

SENSE = Table(
    "SENSE",
    _columns("source rank:long key count:long position confidence:double"),
    ("Word", "Synset"),
)
MEMBER_OF = Table("MEMBER_OF", _columns("head:boolean"), ("Word", "TranslationSet"))
TITLES_OF = Table("TITLES_OF", ends=("Titles", "Wikipage"))
VERSION_OF = Table("VERSION_OF", ends=("Article", "Wikipage"))
DEFINES = Table("DEFINES", ends=("Definition", "Synset"))
ILLUSTRATES = Table("ILLUSTRATES", ends=("Example", "Synset"))
MATCHES = Table("MATCHES", ends=("External", "Synset"))
GAP_IN = Table("GAP_IN", ends=("Gap", "Synset"))
RELATIONS = {kind: Table(kind, _columns("source"), ("Synset", "Synset")) for kind in RELATION_TYPES}

# Only the importer writes these two from a table: an imported database must be wngraph's, and
# must say which sources are unfinished, from its first moment.
SCHEMA = Table("WngraphSchema", _columns("id version:long"))
SOURCE = Table("Source", _columns("id name kind format path state defines_synsets:boolean"))

OWNED = (TRANSLATION_SET, TITLES, ARTICLE, DEFINITION, EXAMPLE, EXTERNAL, GAP, WORD_FORM)
"""The nodes that belong to one source, whose name their ids start with."""
NODE_LABELS = (
    *(t.name for t in (SYNSET, WORD, WIKIPAGE, *OWNED, SOURCE)),
    "Run",
    "Reading",
    "Decision",
    "OwnSynset",
    "WngraphVertex",
    "WngraphPublication",
)
RELATIONSHIP_TYPES = (
    *(
        t.name
        for t in (SENSE, MEMBER_OF, TITLES_OF, VERSION_OF, DEFINES, ILLUSTRATES, GAP_IN, MATCHES)
    ),
    *RELATIONS,
    *("READING_OF", "MENTIONS", "ABOUT", "MAPPED_TO", "CANDIDATE_FOR", "NEAR", "MAY_MEAN"),
    *("JUDGED", "MEANS"),
)


def owned_id(owner: str, number: int) -> str:
    """Padded, so that the ids of one owner sort by number and can be read in ranges."""
    return f"{owner}#{number:09d}"
