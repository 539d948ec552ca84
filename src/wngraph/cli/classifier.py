"""The `classifier` commands."""

from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import wngraph
from wngraph.cli.options import AsJson, Encoding, Output, Overwrite, group
from wngraph.cli.output import counted, print_json, print_table

if TYPE_CHECKING:
    from wngraph.classifier import Report
    from wngraph.classifier.contexts import TokenTagger
    from wngraph.classifier.experiments.report import Estimates

app = group("Train and compare supervised classifiers of word senses.")

_FORMATS = "Senseval, NKJP, SemCor, CSV or JSON Lines."
Corpora = Annotated[list[Path], Argument(metavar="TRAIN...", help=_FORMATS)]
Lang = Annotated[str | None, Option(help="By default, what the corpus says or seems to be.")]
Key = Annotated[Path | None, Option(help="A Senseval key with the corpus's senses.")]
Words = Annotated[list[str] | None, Option("--word", help="Only this word. It can be repeated.")]
TaggerName = Annotated[
    str | None, Option("--tagger", help="A spaCy pipeline, for a corpus that has no tags.")
]


@app.command()
def experiment(
    corpora: Corpora,
    output: Annotated[
        Path, Option("--output", "-o", help="The folder for the report, the plot and the scores.")
    ] = Path("experiment"),
    grid: Annotated[str, Option(help="A TOML file, or the preset paper or linear.")] = "paper",
    lang: Lang = None,
    key: Key = None,
    words: Words = None,
    tagger: TaggerName = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    force: Overwrite = False,
) -> None:
    """Find the best method for each word. A stopped run goes on where it stopped."""
    from wngraph import classifier

    report = classifier.experiment(
        corpora,
        output,
        grid=grid,
        lang=lang,
        key=key,
        words=words or (),
        tagger=_tagger(tagger),
        encoding=encoding,
        force=force,
    )
    if as_json:
        print_json(asdict(report))
    else:
        _print_report(report)
        print(f"Wrote report.json and accuracy.svg to {output}")


@app.command()
def train(
    corpora: Corpora,
    output: Output,
    experiment: Annotated[
        Path | None, Option(help="An experiment's folder: use each word's best method in it.")
    ] = None,
    lang: Lang = None,
    key: Key = None,
    words: Words = None,
    tagger: TaggerName = None,
    encoder: Annotated[bool, Option(help="Whether the default method may use it.")] = True,
    encoding: Encoding = None,
    force: Overwrite = False,
) -> None:
    """Train a classifier for each word, and write them as one model."""
    from wngraph import classifier

    trained = classifier.train(
        corpora,
        output,
        experiment=experiment,
        lang=lang,
        key=key,
        words=words or (),
        tagger=_tagger(tagger),
        encoder=encoder,
        encoding=encoding,
        force=force,
    )
    learned = f"{counted(trained.words, 'word')} from {counted(trained.examples, 'example')}"
    print(f"Wrote a model of {learned} to {output}")
    if trained.trivial:
        print(f"With one sense or example, and so one answer: {counted(trained.trivial, 'word')}")


@app.command()
def tag(
    model: Annotated[Path, Argument(metavar="MODEL", help="A file that `train` wrote.")],
    corpus: Annotated[Path, Argument(metavar="CORPUS", help=_FORMATS)],
    output: Output,
    format: Annotated[
        str | None, Option(help="key, jsonl or nkjp. By default, from the suffix.")
    ] = None,
    tagger: TaggerName = None,
    synsets: Annotated[
        bool, Option("--synsets", help="jsonl: look each sense's synset up in the database.")
    ] = False,
    encoding: Encoding = None,
    force: Overwrite = False,
) -> None:
    """Give each instance of the model's words its sense."""
    from wngraph import classifier

    with wngraph.Database() if synsets else nullcontext() as db:
        counts = classifier.tag(
            model,
            corpus,
            output,
            format=format,
            tagger=_tagger(tagger),
            db=db,
            encoding=encoding,
            force=force,
        )
    print(f"Wrote {counted(counts.tagged, 'sense')} to {output}")


def _tagger(name: str | None) -> TokenTagger | None:
    from wngraph.classifier import spacy_tagger

    return spacy_tagger(name) if name else None


def _print_report(report: Report) -> None:
    def cells(found: Estimates) -> list[str]:
        scores = (found.baseline, found.cross_validation, found.leave_one_out, found.held_out)
        return ["-" if score is None else f"{score:.1f}" for score in scores]

    stages = ["baseline", f"{report.protocol.folds}-fold", "leave-one-out", "held-out"]
    rows = [[w.word, w.examples, w.senses, *cells(w.estimates), w.method] for w in report.words]
    rows.append(["all", report.examples, "", *cells(report.overall), "each word's own"])
    print_table(["word", "examples", "senses", *stages, "best method"], rows)
    overall, best = report.overall, report.best_method
    held = "" if best.held_out is None else f", held-out {best.held_out:.1f}"
    print(f"\nBest for all words ({stages[1]} {best.cross_validation:.1f}{held}): {best.method}")
    for name, wins in (("learners", report.best_learners), ("selections", report.best_selections)):
        print(f"Best {name}: " + (", ".join(f"{each} {n}" for each, n in wins.items()) or "none"))
    print("The best of many scores flatters its method.", end=" ")
    if overall.held_out is None:
        print("Set held_out in the grid for a fair estimate.")
    else:
        examples = counted(overall.held_out_examples, "example")
        print(
            f"Expect the held-out figure: {overall.held_out:.1f} on {examples}, "
            f"where the baseline has {overall.held_out_baseline:.1f}."
        )
