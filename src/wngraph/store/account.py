"""What became of every sense of a dictionary: the run's choices, as its links now stand."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wngraph.readers.records import Variant
from wngraph.store import decisions, dictionary_senses, links
from wngraph.store.database import Database
from wngraph.store.decisions import Decision
from wngraph.store.links import Entry
from wngraph.store.own_synsets import is_own
from wngraph.store.runs import Run
from wngraph.store.scripts import is_exported, not_in_script, split_by_script
from wngraph.store.sense_choices import Outcome, StoredChoice, has_choices, read_choices
from wngraph.store.sources import all_sources

FURTHER_MEANING = "it is a further meaning that the entry can have"
"""A sense's stored reason is that of its best synset. This is said of its others."""

Pairs = Container[tuple[str, str]]
"""Synsets and words."""
Verdicts = Mapping[str, list[Decision]]
"""By word, in lower case."""


class AccountedSense(NamedTuple):
    """A sense, or a variant, where its dictionary has it."""

    source: str
    line: int
    id: str | None
    """Its id in the file, if the file has ids."""
    headword: str
    homonym: int | None
    number: str | None
    gloss: str
    outcome: Outcome
    reason: str
    synsets: list[str]
    """Those that it has in the wordnet, from the surest down."""
    words: list[str]

    @property
    def label(self) -> str:
        """As in `bal₂ 1.1`."""
        homonym = str(self.homonym or "").translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
        return f"{self.headword}{homonym} {self.number or ''}".rstrip()


@dataclass(frozen=True)
class Account:
    senses: list[AccountedSense]
    """Every sense and variant, each once, in the order of the files."""

    @property
    def counts(self) -> dict[Outcome, int]:
        found = Counter(sense.outcome for sense in self.senses)
        return {outcome: found[outcome] for outcome in Outcome}

    @property
    def causes(self) -> dict[str, int]:
        """Why senses were left out, with the commonest cause first."""
        left = (sense for sense in self.senses if sense.outcome == Outcome.LEFT_OUT)
        return dict(Counter(sense.reason.partition(":")[0] for sense in left).most_common())

    @property
    def sources(self) -> list[str]:
        return sorted({sense.source for sense in self.senses})


def read_account(
    db: Database,
    run: Run,
    min_confidence: float | None = None,
    *,
    entries: Sequence[Entry] | None = None,
) -> Account | None:
    """None if the run did not go sense by sense. `entries` are its links, if those are at hand."""
    if not has_choices(db, run):
        return None
    if entries is None:
        entries, _ = split_by_script(run, links.read_entries(db, run, min_confidence, own=True))
    senses = accounted_senses(db, run, entries)
    senses += [
        accounted_variant(source.name, variant)
        for source in all_sources(db)
        if source.name in run.sources and run.lang in source.headword_languages
        for variant in dictionary_senses.variants(db, source)
        if variant.lang == run.lang
    ]
    return Account(sorted(senses, key=lambda sense: (sense.source, sense.line)))


def accounted_senses(db: Database, run: Run, entries: Sequence[Entry]) -> list[AccountedSense]:
    accepted = {(entry.synset, entry.word) for entry in entries}
    verdicts = read_verdicts(db, run)
    return [accounted(run, choice, accepted, verdicts) for choice in read_choices(db, run)]


def read_verdicts(db: Database, run: Run) -> Verdicts:
    return verdicts_among(decisions.read(db, str(run.lang)))


def verdicts_among(decided: Iterable[Decision]) -> Verdicts:
    found: dict[str, list[Decision]] = {}
    for each in decided:
        if each.verdict:
            found.setdefault(each.word.lower(), []).append(each)
    return found


def accounted(
    run: Run, choice: StoredChoice, accepted: Pairs, verdicts: Verdicts
) -> AccountedSense:
    """The threshold and reviewers have the last word, so the account agrees with the export."""

    def among(synset: str, pairs: Pairs) -> bool:
        return any((synset, word) in pairs for word in choice.words)

    kept = [each.synset for each in choice.chosen if among(each.synset, accepted)]
    decided = {d.synset: d for word in choice.words for d in verdicts.get(word.lower(), ())}
    # A verdict from a sheet does not say which of the word's senses it is for.
    meant = [s for s, _ in choice.rivals if s in decided and not (kept or decided[s].senses)]
    meant += [s for s, decision in decided.items() if choice.gloss in decision.senses]
    reviewed = [synset for synset in meant if among(synset, accepted) and synset not in kept]
    outcome, reason = Outcome(choice.outcome or Outcome.LEFT_OUT), choice.reason or "not considered"
    if kept and kept[0] != choice.chosen[0].synset:
        reason = FURTHER_MEANING
    if kept or reviewed:
        reason, kept = reason if kept else "accepted in review", kept + reviewed
        outcome = Outcome.NEW_CONCEPT if is_own(kept[0]) else Outcome.LINKED
    elif choice.chosen:
        outcome, best = Outcome.LEFT_OUT, choice.chosen[0]
        if best.synset in decided:
            reason = f"rejected in review: {reason}"
        elif not any(is_exported(run, word) for word in choice.words):
            reason = f"{not_in_script(run)}: {reason}"
        else:
            reason = f"below the threshold: {reason}"
    return AccountedSense(
        choice.source,
        choice.line,
        choice.entry_id,
        choice.headword,
        choice.homonym,
        choice.number,
        choice.gloss,
        outcome,
        reason,
        kept,
        choice.words,
    )


def accounted_variant(source: str, variant: Variant) -> AccountedSense:
    return AccountedSense(
        source=source,
        line=variant.line,
        id=variant.id,
        headword=variant.form,
        homonym=None,
        number=None,
        gloss="",
        outcome=Outcome.VARIANT,
        reason=f"{variant.kind or 'variant'} of {variant.headword}",
        synsets=[],
        words=[],
    )
