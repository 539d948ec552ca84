"""One self-contained HTML page about a built wordnet."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

import langcodes

from wngraph import files, overwriting
from wngraph.export.exporter import read_wordnet
from wngraph.store import lexical
from wngraph.store.account import Account, read_account
from wngraph.store.database import Database
from wngraph.store.links import LEAST_STORED, Entry, read_entries
from wngraph.store.own_synsets import named_synsets
from wngraph.store.scripts import split_by_script
from wngraph.store.sense_choices import Outcome
from wngraph.store.sources import all_sources
from wngraph.text.languages import language_tag

_PAGE = Path(__file__).with_name("report.html")
_ACCOUNT = Path(__file__).with_name("report_account.html")
_POS_NAMES = {"n": "Nouns", "v": "Verbs", "a": "Adjectives", "r": "Adverbs"}
_SAMPLE = 2000
# A page with more rows opens slowly. Senses that were left out are listed first.
_MOST_SENSES = 20_000


def write_report(
    db: Database,
    lang: str,
    path: Path | str | None = None,
    *,
    all_scripts: bool = False,
    force: bool = False,
) -> Path:
    path = Path(path or f"{language_tag(lang)}-report.html")
    overwriting.check_output(path, overwriting.REPORT, force)
    with db.exclusive():
        overwriting.protect_inputs(path, (source.path for source in all_sources(db)))
        wordnet = read_wordnet(db, lang, all_scripts=all_scripts)
        run, entries = wordnet.run, wordnet.entries
        stored, _ = split_by_script(run, read_entries(db, run, 0, own=True))
        account = read_account(db, run)
        above = named_synsets(db, (own.hypernym for own in wordnet.own_synsets.values()))
        synsets, core = lexical.synsets(db), set(lexical.core_synsets(db))
    covered = {entry.synset for entry in entries}
    sample = random.Random(0).sample(entries, min(_SAMPLE, len(entries)))
    missing = [[s.name, s.id, s.gloss] for s in synsets if s.id in core and s.id not in covered]
    names = {entry.synset: entry.synset_name for entry in entries}
    names |= {key: f"under {above[own.hypernym].name}" for key, own in wordnet.own_synsets.items()}
    figures = {
        "synsets": len(covered),
        "words": len({e.word for e in entries}),
        "links": len(entries),
    }
    page = Template(_PAGE.read_text(encoding="utf-8")).substitute(
        language=escape(langcodes.Language.get(wordnet.tag, normalize=False).display_name()),
        run=escape(run.id),
        threshold=run.threshold,
        other_scripts=escape(wordnet.other_scripts or ""),
        figures="".join(f"<p><b>{number:,}</b>{name}</p>" for name, number in figures.items()),
        coverage=_coverage([synset.id for synset in synsets], covered, core),
        confidence=_confidence(stored, run.threshold),
        evidence=_evidence(entries),
        account=_account(account, names) if account else "",
        core_note=f"{len(missing):,} of {len(core):,} have no word."
        if core
        else "No Core list is loaded.",
        missing=_rows(missing),
        sample_size=f"{len(sample):,}",
        sample=_rows(
            [e.word, e.synset_name, f"{e.confidence:.2f}", e.gloss, ", ".join(e.evidence)]
            for e in sample
        ),
        sources=_rows([s.name, s.title or "", s.licence or "none stated"] for s in wordnet.sources),
    )
    with files.writing_text(path) as stream:
        stream.write(page)
    return path


def _account(account: Account, names: dict[str, str]) -> str:
    total, listed = len(account.senses), account.senses
    kept = (Outcome.LINKED, Outcome.NEW_CONCEPT)
    if total > _MOST_SENSES:
        listed = sorted(listed, key=lambda sense: sense.outcome != Outcome.LEFT_OUT)[:_MOST_SENSES]
    return Template(_ACCOUNT.read_text(encoding="utf-8")).substitute(
        total=f"{total:,}",
        sources=escape(", ".join(account.sources)),
        outcomes=_bars((name, n, total, name in kept) for name, n in account.counts.items()),
        causes=_bars((cause, n, total, False) for cause, n in account.causes.items()),
        listed=f"The first {len(listed):,} are listed." if len(listed) < total else "",
        senses=_rows(
            [
                sense.label,
                sense.gloss,
                sense.outcome,
                ", ".join(names[synset] for synset in sense.synsets),
                sense.reason,
                f"{sense.source}, line {sense.line}",
            ]
            for sense in listed
        ),
    )


def _coverage(every: list[str], covered: set[str], core: set[str]) -> str:
    groups = {name: {s for s in every if s[-1] == pos} for pos, name in _POS_NAMES.items()}
    groups["Core"] = core
    return _bars(
        (name, len(group & covered), len(group), True) for name, group in groups.items() if group
    )


def _confidence(entries: Sequence[Entry], threshold: float) -> str:
    tenths = Counter(min(int(entry.confidence * 10 + 1e-9), 9) for entry in entries)
    lowest = round(10 * min(threshold, LEAST_STORED))
    return _bars(
        (f"{n / 10:.1f} to {(n + 1) / 10:.1f}", tenths[n], len(entries), n >= 10 * threshold)
        for n in reversed(range(lowest, 10))
    )


def _evidence(entries: Sequence[Entry]) -> str:
    kinds = Counter(
        kind for entry in entries for kind in entry.evidence or ["dictionary and pages"]
    )
    return _bars((kind, count, len(entries), True) for kind, count in kinds.most_common())


def _bars(bars: Iterable[tuple[str, int, int, bool]]) -> str:
    """From each bar's label, part and whole, and whether it is of accepted links."""
    return "".join(
        f'<span>{escape(label)}</span><svg height="16" width="100%" aria-hidden="true">'
        f'<rect class="track" width="100%" height="16"/>'
        f'<rect class="{"in" if accepted else "out"}" width="{part / whole:.2%}" height="16"/>'
        f"</svg><span>{part:,} ({part / whole:.1%})</span>"
        for label, part, whole, accepted in bars
    )


def _rows(rows: Iterable[Sequence[str]]) -> str:
    cells = ("".join(f'<td dir="auto">{escape(cell)}</td>' for cell in row) for row in rows)
    return "\n".join(f"<tr>{row}</tr>" for row in cells)
