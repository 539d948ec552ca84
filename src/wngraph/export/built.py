"""A built wordnet, as the writers take it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wngraph.readers.relations import NAMES
from wngraph.sources.publication import Publication
from wngraph.store.account import AccountedSense
from wngraph.store.decisions import Decision, Place, place_of
from wngraph.store.links import Entry
from wngraph.store.matches import Match
from wngraph.store.own_synsets import NamedSynset, OwnSynset
from wngraph.store.precision import MeasuredPrecision
from wngraph.store.runs import Run
from wngraph.store.sources import Source
from wngraph.text.licences import short_licence

DEFAULT_BASE = "urn:wngraph:"
NO_LICENCE = "no licence stated"
# These hold between English words, and say nothing of their translations.
_BETWEEN_WORDS = ("DERIVATION", "PARTICIPLE", "PERTAINYM")
INHERITED = tuple(kind for kind in NAMES if kind not in _BETWEEN_WORDS)
HYPERNYMY = ("HYPERNYM", "INSTANCE_HYPERNYM")


class BuiltSynset(NamedTuple):
    id: str
    name: str
    gloss: str
    ili: str | None
    senses: list[Entry]
    """From the surest down. A hypernym that has no word has none."""
    definitions: list[tuple[str, str]]
    """The text and language of a reviewer's, and of an own synset's from the dictionary."""
    confidence: float | None
    """For an own synset: that no English one fits, and that its hypernym is the nearest."""
    relations: list[tuple[str, str]]
    """The Global WordNet name and the target of each."""
    matches: list[Match]


@dataclass
class BuiltWordnet:
    lang: str
    run: Run
    entries: list[Entry]
    """Each word's senses together, from the surest down."""
    notes: list[Decision]
    """Reviewers' definitions, and their examples of senses among the entries."""
    sources: list[Source]
    tag: str
    """The language as the user named it, which is what the file says."""
    other_scripts: str | None = None
    """What was left out for its script."""
    base: str = DEFAULT_BASE
    """What IRIs start with."""
    ilis: dict[str, str | None] = field(default_factory=dict)
    relations: list[list[str]] = field(default_factory=list)
    """The start, type and end of each of the English WordNet's."""
    matches: list[Match] = field(default_factory=list)
    own_synsets: dict[str, OwnSynset] = field(default_factory=dict)
    """Those among the entries."""
    hypernyms: dict[str, NamedSynset] = field(default_factory=dict)
    """Those that have no word, and are exported so that every hypernym path reaches a root."""
    dictionary_senses: list[AccountedSense] = field(default_factory=list)
    publication: Publication = field(default_factory=Publication)
    precision: str = ""
    """A sentence on how many of the links are right."""
    disputed: set[Place] = field(default_factory=set)
    """The links that reviewers disagree on."""
    measured: MeasuredPrecision | None = None

    @property
    def id(self) -> str:
        return self.publication.id or f"wngraph-{self.tag}"

    @property
    def title(self) -> str:
        return self.publication.label or self._origin

    @property
    def description(self) -> str:
        """By its start an export is known again, whatever its label."""
        return f"{self._origin}. {self.precision}".rstrip()

    @property
    def _origin(self) -> str:
        return f"Wordnet for {self.tag}, built by wngraph"

    @property
    def credits(self) -> list[str]:
        return [f"{source.name} ({source.licence or NO_LICENCE})" for source in self.sources]

    @property
    def licences(self) -> dict[str, list[str]]:
        """The names of the sources under each."""
        found = defaultdict(list)
        for source in self.sources:
            found[short_licence(source.licence or NO_LICENCE)].append(source.name)
        return dict(sorted(found.items()))

    @property
    def citations(self) -> list[str]:
        return sorted({source.citation for source in self.sources if source.citation})

    @cached_property
    def _examples(self) -> dict[tuple[str, str], str]:
        return {note.place: note.example for note in self.notes if note.example}

    def example(self, entry: Entry) -> str | None:
        return self._examples.get(place_of(entry.synset, entry.word))

    def words(self) -> Iterator[tuple[str, str, list[Entry]]]:
        """Each word in each of its parts of speech, and its senses."""
        found = defaultdict(list)
        for entry in self.entries:
            found[entry.word, entry.synset[-1]].append(entry)
        return ((word, pos, found[word, pos]) for word, pos in sorted(found))

    def synsets(self) -> Iterator[BuiltSynset]:
        """In order of id."""
        senses, matches = defaultdict(list), defaultdict(list)
        for entry in sorted(self.entries, key=lambda entry: -entry.confidence):
            senses[entry.synset].append(entry)
        for match in self.matches:
            matches[match.synset].append(match)
        relations, definitions = self._relations(set(senses)), self._definitions(senses)
        for synset in sorted(senses.keys() | self.hypernyms.keys()):
            members = senses.get(synset, [])
            named = self.hypernyms.get(synset)
            yield BuiltSynset(
                id=synset,
                name=named.name if named else members[0].synset_name,
                gloss=named.gloss if named else members[0].gloss,
                ili=self.ilis.get(synset),
                senses=members,
                definitions=definitions.get(synset, []),
                confidence=max(e.score for e in members) if synset in self.own_synsets else None,
                relations=sorted(relations.get(synset, ())),
                matches=matches.get(synset, []) if members else [],
            )

    def _relations(self, with_words: set[str]) -> dict[str, set[tuple[str, str]]]:
        """In both directions. A synset that has no word keeps only its place in the hierarchy."""
        placed = [
            [own.id, "INSTANCE_HYPERNYM" if own.is_instance else "HYPERNYM", own.hypernym]
            for own in self.own_synsets.values()
        ]
        present, found = with_words | self.hypernyms.keys(), defaultdict(set)
        for start, kind, end in [*self.relations, *placed]:
            ends = present if kind in HYPERNYMY else with_words
            if start in ends and end in ends and start != end:
                name, inverse = NAMES["SIMILAR_TO" if kind == "VERB_GROUP" else kind]
                found[start].add((name, end))
                found[end].update([(inverse, start)] if inverse else [])
        return found

    def _definitions(self, senses: dict[str, list[Entry]]) -> dict[str, list[tuple[str, str]]]:
        found = defaultdict(list)
        for note in self.notes:
            if note.definition:
                found[note.synset].append((note.definition, self.tag))
        # "kind of fish" defines many, and a wordnet's definitions must tell its synsets apart.
        uses = Counter(own.definition for own in self.own_synsets.values())
        for own in self.own_synsets.values():
            word = f" ({senses[own.id][0].word})" if uses[own.definition] > 1 else ""
            found[own.id] += [(own.definition + word, own.definition_lang)] * bool(own.definition)
        return found
