"""One self-contained HTML page about a built wordnet."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

import langcodes

from wngraph import files
from wngraph.export.exporter import protect_sources, read_wordnet
from wngraph.store import lexical
from wngraph.store.database import Database
from wngraph.store.links import LEAST_STORED, Entry, read_entries
from wngraph.store.sources import all_sources
from wngraph.text.languages import language_tag

_PAGE = Path(__file__).with_name("report.html")
_POS_NAMES = {"n": "Nouns", "v": "Verbs", "a": "Adjectives", "r": "Adverbs"}
_SAMPLE = 2000


def write_report(db: Database, lang: str, path: Path | str | None = None) -> Path:
    lang = language_tag(lang)
    path = Path(path or f"{lang}-report.html")
    files.check_writable(path)
    with db.exclusive():
        protect_sources(path, (Path(source.path) for source in all_sources(db)))
        wordnet = read_wordnet(db, lang)
        run, entries = wordnet.run, wordnet.entries
        stored = read_entries(db, run, 0)
        synsets, core = lexical.synsets(db), set(lexical.core_synsets(db))
    covered = {entry.synset for entry in entries}
    sample = random.Random(0).sample(entries, min(_SAMPLE, len(entries)))
    missing = [
        [name, identifier, gloss]
        for identifier, name, gloss, *_ in synsets
        if identifier in core and identifier not in covered
    ]
    figures = {
        "synsets": len(covered),
        "words": len({e.word for e in entries}),
        "links": len(entries),
    }
    page = Template(_PAGE.read_text(encoding="utf-8")).substitute(
        language=escape(langcodes.Language.get(lang).display_name()),
        run=escape(run.id),
        threshold=run.threshold,
        figures="".join(f"<p><b>{number:,}</b>{name}</p>" for name, number in figures.items()),
        coverage=_coverage([row[0] for row in synsets], covered, core),
        confidence=_confidence(stored, run.threshold),
        evidence=_evidence(entries),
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
