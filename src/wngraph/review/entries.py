"""A word's dictionary entries as written, each with what became of it and the stored reason."""

from collections.abc import Collection
from dataclasses import dataclass, field

from wngraph.readers.records import DictionarySense
from wngraph.store import account, dictionary_senses, reasons
from wngraph.store.account import AccountedSense
from wngraph.store.database import Database
from wngraph.store.runs import Run
from wngraph.store.sense_choices import StoredChoice


@dataclass(frozen=True)
class QuotedEntry:
    source: str
    line: int
    id: str | None
    headword: str
    """With its homonym and sense numbers."""
    outcome: str
    reason: str
    synsets: list[str]
    category: str | None = None
    glosses: dict[str, str] = field(default_factory=dict)
    """By language, as are the definitions."""
    definitions: dict[str, str] = field(default_factory=dict)
    scientific_name: str | None = None
    domains: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)


def quoted_senses(
    db: Database, run: Run, choices: list[StoredChoice], accepted: Collection[str]
) -> list[QuotedEntry]:
    """`accepted` has the word's synsets."""
    written = dictionary_senses.sense_at(db, (choice.sense for choice in choices))
    pairs = {(synset, word) for synset in accepted for each in choices for word in each.words}
    verdicts = account.read_verdicts(db, run)
    return [quoted(account.accounted(run, c, pairs, verdicts), written[c.sense]) for c in choices]


def quoted_variants(db: Database, run: Run, word: str) -> list[QuotedEntry]:
    return [quoted(account.accounted_variant(*each)) for each in reasons.variants(db, run, word)]


def quoted(sense: AccountedSense, written: DictionarySense | None = None) -> QuotedEntry:
    place = (sense.source, sense.line, sense.id, sense.label)
    if written is None:
        return QuotedEntry(*place, sense.outcome.value, sense.reason, sense.synsets)
    return QuotedEntry(
        *place,
        sense.outcome.value,
        sense.reason,
        sense.synsets,
        written.category,
        written.glosses or written.reversals,
        written.definitions,
        written.scientific_name,
        list(written.domains),
        [" = ".join([each.text, *each.translations.values()]) for each in written.examples],
    )
