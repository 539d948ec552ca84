"""Pointing out the decisions that a change of sources has left behind."""

from wngraph.progress import log
from wngraph.store import decisions
from wngraph.store.database import Database
from wngraph.store.decisions import Decision
from wngraph.store.runs import Run


def checked_decisions(db: Database, run: Run) -> list[Decision]:
    """Those that apply to the run's language, after a warning of each that needs a look."""
    applying, lost = decisions.read_all(db, str(run.lang))
    if lost := [d for d in lost if d.verdict or d.definition or d.example or d.hypernym]:
        log.warning(
            "Review decisions that do not apply, since this English WordNet has no synset with "
            "their ILI id: %d. They are kept for the WordNet that they were made on.%s",
            len(lost),
            _listed(lost),
        )
    if outdated := decisions.outdated_spellings(db, run, applying):
        log.warning(
            "Accepted words that no source has any more: %d. They are still exported. If you "
            "corrected a spelling, import a sheet with `undo` for the old one.%s",
            len(outdated),
            _listed(outdated),
        )
    return applying


def _listed(found: list[Decision]) -> str:
    rows = ([d.word, d.synset, d.synset_name, d.verdict or "note"] for d in found)
    return "".join("\n  " + "  ".join(filter(None, row)) for row in rows)
