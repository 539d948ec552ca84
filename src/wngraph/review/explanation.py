"""Why a word has the synsets that it has, and not the others."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from wngraph.errors import StateError
from wngraph.store import decisions, reasons, runs
from wngraph.store.database import Database
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.text.sounds import skeletons
from wngraph.text.spelling import match_key, split_title

_MOST_COGNATES = 3
# Only words whose sounds start alike are compared, which is quick.
_SHARED_SOUNDS = 3


@dataclass
class Reason:
    synset: str
    name: str
    gloss: str
    accepted: bool = False
    confidence: float | None = None
    """None for a sense of one of the word's translations that scored too low to be stored."""
    review: str | None = None
    evidence: dict[str, float] = field(default_factory=dict)
    """Each kind of evidence for it, and its strength."""
    tables: list[str] = field(default_factory=list)
    votes: list[str] = field(default_factory=list)
    """Translations of the word that other languages' wordnets have in this synset."""
    titles: list[str] = field(default_factory=list)
    """Wikipages that the word names."""
    pages: list[str] = field(default_factory=list)
    """Some Wikipages that use both the word and the synset."""
    cognates: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Explanation:
    lang: str
    word: str
    run: str
    threshold: float
    synsets: list[Reason]
    """The accepted ones first, from the surest down."""


def explain(db: Database, lang: str, word: str) -> Explanation:
    """From the language's latest mapping."""
    lang = language_tag(lang)
    run, key = runs.usable(runs.latest_mapping(db, lang), f"map {lang}"), match_key(word, lang)
    found: dict[str, Reason] = {}
    for row in reasons.ask(db, "links", run, key):
        evidence = dict(zip(row.pop("kinds"), row.pop("strengths"), strict=True))
        found.setdefault(row["synset"], Reason(**row, evidence=evidence))
    for row in reasons.ask(db, "translations", run, key):
        if row["lang"] == ENGLISH or row["synset"] in found:
            reason = found.setdefault(
                row["synset"], Reason(row["synset"], row["name"], row["gloss"])
            )
            if row["lang"] == ENGLISH:
                reason.tables += row["tables"]
            else:
                reason.votes.append(f"{row['lang']}:{row['word']}")
    if not found:
        known = decisions.known_keys(db, lang, [key])
        cause = (
            "no source ties it to a synset"
            if known
            else "no source has it; try its dictionary form"
        )
        raise StateError(f"{word!r} has no candidates in {lang}: {cause}")
    with ThreadPoolExecutor(1) as beside:
        paging = beside.submit(_add_pages, db, run, key, found)
        _add_names(db, run, key, word, found)
        paging.result()
    ranked = sorted(found.values(), key=lambda r: (not r.accepted, -(r.confidence or 0), r.name))
    return Explanation(lang, word, run.id, run.threshold, ranked)


def _add_pages(db: Database, run: Run, key: str, found: dict[str, Reason]) -> None:
    for row in reasons.ask(db, "pages", run, key, synsets=list(found)) if run.wsd else ():
        found[row["synset"]].pages = row["pages"]


def _pages_named(
    db: Database, run: Run, word: str, among: list[str] | None
) -> list[dict[str, Any]]:
    key = partial(match_key, lang=str(run.lang))
    rows = reasons.titles(db, run, list({key(word), word.lower()}), among)
    return [row for row in rows if key(word) in (key(split_title(n)[0]) for n in row["names"])]


def _add_names(db: Database, run: Run, key: str, word: str, found: dict[str, Reason]) -> None:
    """Titles and cognates, which are told by the synset's words in other languages."""
    wanted = [s for s, reason in found.items() if reason.evidence.keys() & {"titles", "cognates"}]
    words: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for row in reasons.ask(db, "synset_words", run, key, synsets=wanted):
        words[row["synset"]].append(row)
    named = []
    if any("titles" in reason.evidence for reason in found.values()):
        english = (row["word"] for rows in words.values() for row in rows if row["lang"] == ENGLISH)
        names = sorted({name[0].upper() + name[1:] for name in english})
        named = _pages_named(db, run, word, names) or _pages_named(db, run, word, None)
    [own] = skeletons([key])
    for synset in wanted:
        reason, keys = found[synset], {row["key"] for row in words[synset]}
        if "titles" in reason.evidence:
            about = [
                r for r in named if any(split_title(t)[0].casefold() in keys for t in r["titles"])
            ]
            reason.titles = sorted({row["page"] for row in about or named})
        if "cognates" in reason.evidence:
            spelt = zip(
                skeletons([row["key"] for row in words[synset]]), words[synset], strict=True
            )
            alike = [
                (SequenceMatcher(None, own, s).ratio(), row)
                for s, row in spelt
                if s[:_SHARED_SOUNDS] == own[:_SHARED_SOUNDS]
            ]
            alike.sort(key=lambda pair: -pair[0])
            reason.cognates = [f"{row['lang']}:{row['word']}" for _, row in alike[:_MOST_COGNATES]]
