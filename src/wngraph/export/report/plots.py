"""The report's bar charts, as HTML."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from wngraph.store.account import Account
from wngraph.store.links import LEAST_STORED, Entry
from wngraph.store.precision import MeasuredPrecision, Precision
from wngraph.store.sense_choices import Outcome

_POS_NAMES = {"n": "Nouns", "v": "Verbs", "a": "Adjectives", "r": "Adverbs"}


class _Bar(NamedTuple):
    label: str
    part: int
    whole: int
    is_kept: bool = True
    figure: str = ""
    """In place of the part and its share."""


def coverage(every: Sequence[str], covered: set[str], core: set[str]) -> str:
    groups = {name: {s for s in every if s[-1] == pos} for pos, name in _POS_NAMES.items()}
    groups["Core"] = core
    bars = (_Bar(name, len(each & covered), len(each)) for name, each in groups.items() if each)
    return _plot("Synsets", "The English synsets that have a word.", bars)


def confidence(stored: Sequence[Entry], least: float) -> str:
    tenths = Counter(min(int(entry.confidence * 10 + 1e-9), 9) for entry in stored)
    bars = (
        _Bar(f"{n / 10:.1f} to {(n + 1) / 10:.1f}", tenths[n], len(stored), n + 1 > 10 * least)
        for n in reversed(range(int(10 * min(least, LEAST_STORED)), 10))
    )
    note = f"The program's own score, not a measurement. Links below {least:g} are left out."
    return _plot("Confidence", note, bars)


def evidence(entries: Sequence[Entry]) -> str:
    kinds = Counter(kind for e in entries for kind in e.evidence or ["dictionary and pages"])
    bars = (_Bar(kind, count, len(entries)) for kind, count in kinds.most_common())
    return _plot("Evidence", "The links that each kind speaks for.", bars)


def precision(measured: MeasuredPrecision) -> str:
    def plot(title: str, by: str, parts: Mapping[str, Precision]) -> str:
        figure = "{} of {} ({:.0%} to {:.0%})".format
        bars = (
            _Bar(label, x.right, x.judged, figure=figure(x.right, x.judged, *x.interval))
            for label, x in parts.items()
        )
        return _plot(
            title, f"The sample's links that were right, by {by}, with 95% intervals.", bars
        )

    steps = {f"from {each.min_confidence:g}": each for each in reversed(measured.by_threshold)}
    grounds = plot("Precision by evidence", "what they rest on", measured.by_ground)
    return plot("Measured precision", "confidence", steps) + grounds * (len(measured.by_ground) > 1)


def outcomes(account: Account) -> str:
    total, kept = len(account.senses), (Outcome.LINKED, Outcome.NEW_CONCEPT)
    note = f"The {total:,} senses and variants of {', '.join(account.sources)}."
    counts = (_Bar(name, n, total, name in kept) for name, n in account.counts.items())
    causes = [_Bar(cause, n, total, False) for cause, n in account.causes.items()]
    left_out = _plot("Left out", "Why senses have no synset.", causes) if causes else ""
    return _plot("Dictionary senses", note, counts) + left_out


def _plot(title: str, note: str, bars: Iterable[_Bar]) -> str:
    rows = "".join(
        f'<span>{escape(label)}</span><svg height="16" width="100%" aria-hidden="true">'
        f'<rect class="track" width="100%" height="16"/>'
        f'<rect class="{"in" if is_kept else "out"}" width="{part / whole:.2%}" height="16"/>'
        f"</svg><span>{figure or f'{part:,} ({part / whole:.1%})'}</span>"
        for label, part, whole, is_kept, figure in bars
    )
    return (
        f'<section><h3>{title}</h3><p class="note">{escape(note)}</p>'
        f'<div class="bars">{rows}</div></section>\n'
    )
