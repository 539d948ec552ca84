"""The commands that look over a built wordnet."""

import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import wngraph
from wngraph.cli import options
from wngraph.cli.output import counted, plain, print_json, print_table

if TYPE_CHECKING:
    from wngraph.review.entries import QuotedEntry
    from wngraph.review.explanation import ExplainedSynset
    from wngraph.store.precision import Precision

app = options.group("Send links out as a sheet, take the decisions back, and measure precision.")

_REJECTED_SHOWN = 8
_ITEMS_SHOWN = 8
_WIDTH = 100


@app.command("export")
def export_sheet(
    lang: options.Lang,
    output: Annotated[
        Path | None,
        Option("--output", "-o", help="An .xlsx, .csv or .tsv file. By default, LANG-review.xlsx."),
    ] = None,
    limit: Annotated[int, Option(help="How many links.")] = 500,
    word: Annotated[str | None, Option(help="Every candidate of this word instead.")] = None,
    loaded: Annotated[
        bool, Option("--loaded", help="Instead, a loaded wordnet's links that seem wrong.")
    ] = False,
    sample: Annotated[
        int | None, Option(metavar="N", help="Instead, N random links, to measure precision.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the most doubtful and most used links that no one has decided."""
    output = output or Path(f"{lang}-review.xlsx")
    with wngraph.Database() as db:
        rows = wngraph.export_review(
            db, lang, output, limit=limit, word=word, loaded=loaded, sample=sample, force=force
        )
    print(f"Wrote {counted(rows, 'link')} to {output}")
    if sample:
        print("Under `decision`, write accept or reject on every row, from the top down.")
    elif loaded:
        print("Under `decision`, write accept, reject, or replace to take the `better` synset.")
    else:
        print(
            "Under `decision`, write accept or reject; on a new row with a word and a synset, add."
        )


@app.command("import")
def import_sheet(
    file: Path,
    lang: Annotated[str | None, Option(help="The language, if the sheet does not say.")] = None,
    reviewer: Annotated[
        str | None, Option(help="Whose they are, if the sheet does not say. By default, yours.")
    ] = None,
    encoding: options.Encoding = None,
) -> None:
    """Store a sheet's decisions, definitions and examples. They win over every mapping."""
    with wngraph.Database() as db:
        counts = wngraph.import_review(db, file, lang, encoding=encoding, reviewer=reviewer)
    print(", ".join(f"{name}: {number:,}" for name, number in sorted(counts.items())) or "No rows")


@app.command()
def precision(
    lang: options.Lang,
    min_confidence: options.MinConfidence = None,
    as_json: options.AsJson = False,
) -> None:
    """Show how many links are right, by the random sample that has been judged."""
    from wngraph.store.precision import precision_sentence

    with wngraph.Database() as db:
        measured = wngraph.measure_precision(db, lang, min_confidence=min_confidence)
    if as_json:
        print_json(measured and measured.as_dict())
        return
    print(precision_sentence(measured))
    if measured is None:
        print(f"Judge one in `wngraph serve`, or with `wngraph review export {lang} --sample 100`.")
        return
    _print_precision("confidence from", {x.min_confidence: x for x in measured.by_threshold})
    if len(measured.by_ground) > 1:
        print()
        _print_precision("resting on", measured.by_ground)


def _print_precision[T](heading: str, parts: dict[T, Precision]) -> None:
    rows = [
        [label, x.judged, x.right, f"{x.value:.0%}", "{:.0%} to {:.0%}".format(*x.interval)]
        for label, x in parts.items()
    ]
    print_table([heading, "judged", "right", "precision", "95% interval"], rows)


def explain(
    lang: options.Lang,
    word: Annotated[str, Argument(metavar="WORD")],
    every: Annotated[bool, Option("--all", help="Show every rejected synset and item.")] = False,
    all_scripts: options.AllScripts = False,
    as_json: options.AsJson = False,
) -> None:
    """Show a word's entries, its accepted and rejected synsets, and the reasons."""
    with wngraph.Database() as db:
        found = wngraph.explain(db, lang, word, all_scripts=all_scripts)
    if as_json:
        print_json(asdict(found))
        return
    accepted = [reason for reason in found.synsets if reason.accepted]
    rejected = found.synsets[len(accepted) :]
    print(f"{plain(word)} ({found.lang}), from {found.run}, accepting from {found.threshold}")
    if found.left_out:
        print(f"The export lacks it. {found.left_out}")
    names = {reason.synset: reason.name for reason in found.synsets}
    names |= {r.synset: f"{r.name}, under {r.hypernym}" for r in found.synsets if r.hypernym}
    for entry in found.entries:
        _print_entry(entry, names)
    for reason in accepted + rejected[: None if every else _REJECTED_SHOWN]:
        _print_reason(reason, None if every else _ITEMS_SHOWN)
    if len(rejected) > _REJECTED_SHOWN and not every:
        print(f"\n{len(rejected) - _REJECTED_SHOWN} more were rejected; --all shows them.")


def _print_entry(entry: QuotedEntry, names: dict[str, str]) -> None:
    place = f"{entry.source}, line {entry.line}" + (f", id {entry.id}" if entry.id else "")
    print("\n" + plain("  ".join(filter(None, ["entry", entry.headword, entry.category, place]))))
    for label, texts in (("gloss", entry.glosses), ("meaning", entry.definitions)):
        for lang, text in texts.items():
            _print_field(label, f'"{text}" ({lang})')
    _print_field("Latin", entry.scientific_name or "")
    _print_field("domain", "; ".join(entry.domains))
    _print_field("example", "".join(entry.examples[:1]))
    synsets = "; ".join(names[synset] for synset in entry.synsets)
    _print_field("outcome", f"{entry.outcome}: {synsets}" if synsets else entry.outcome)
    _print_field("reason", entry.reason)


def _print_field(label: str, text: str) -> None:
    if text:
        first = f"  {label:10}"
        print(textwrap.fill(plain(text), _WIDTH, initial_indent=first, subsequent_indent=" " * 12))


def _print_reason(reason: ExplainedSynset, most: int | None) -> None:
    confidence = "too low to keep" if reason.confidence is None else f"{reason.confidence:.2f}"
    verdict = "accepted" if reason.accepted else "rejected"
    basis = "by review" if reason.review else confidence
    print(f"\n{verdict}  {plain(reason.name)}  {reason.synset}  {basis}")
    lists = {
        "gloss": [reason.gloss],
        "hypernym": [reason.hypernym or ""],
        "review": reason.reviewers,
        "evidence": [f"{kind} {strength:g}" for kind, strength in reason.evidence.items()],
        "tables": reason.tables,
        "votes": reason.votes,
        "titles": reason.titles,
        "pages": reason.pages,
        "cognates": reason.cognates,
    }
    for label, items in lists.items():
        shown = items if label == "evidence" else items[:most]
        more = f"; and {len(items) - len(shown)} more" if len(items) > len(shown) else ""
        _print_field(label, "; ".join(shown) + more)


def diff(old: Path, new: Path, as_json: options.AsJson = False) -> None:
    """Show the words and definitions that two exports do not share."""
    found = wngraph.diff(old, new)
    if as_json:
        lines = {
            name: [line._asdict() for line in getattr(found, name)] for name in ("added", "removed")
        }
        print_json(lines | {"unchanged": found.unchanged})
        return
    changes = [(line, "-") for line in found.removed] + [(line, "+") for line in found.added]
    for line, sign in sorted(changes, key=lambda change: change[0].synset):
        print(sign, *map(plain, line), sep="\t")
    print(
        f"{len(found.added):,} added, {len(found.removed):,} removed, {found.unchanged:,} unchanged"
    )
