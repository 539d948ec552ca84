"""A built wordnet, as the writers take it."""

from dataclasses import dataclass

from wngraph.store.decisions import Decision
from wngraph.store.links import Entry
from wngraph.store.runs import Run
from wngraph.store.sources import Source


@dataclass(frozen=True)
class BuiltWordnet:
    lang: str
    run: Run
    entries: list[Entry]
    """Each word's senses together, from the surest down."""
    notes: list[Decision]
    """Reviewers' definitions and examples, for synsets and senses among the entries."""
    sources: list[Source]
