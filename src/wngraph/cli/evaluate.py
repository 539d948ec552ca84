"""`wngraph evaluate`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import wngraph
from wngraph.cli.options import AsJson, Encoding
from wngraph.cli.output import counted, print_json, print_table

if TYPE_CHECKING:
    from wngraph.evaluation.measures import Scores

_TITLES = {
    "wordnet": "Against a whole wordnet",
    "judged": "Judged candidates, where a word with no answer scores 0",
    "keys": "Sense keys",
    "senseval": "Senseval keys",
}


def evaluate(
    file: Annotated[Path, Argument(metavar="FILE", help="A wordnet, or a key file.")],
    gold: Annotated[Path, Option(help="A wordnet, judged candidates, or a key file.")],
    core: Annotated[Path | None, Option(help="Core WordNet. By default, the loaded list.")] = None,
    lang: Annotated[str | None, Option(help="The language, if a file does not say.")] = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Score a wordnet or a key file, by part of speech, with 95% bootstrap intervals."""
    with wngraph.Database() as db:
        result = wngraph.evaluate(file, gold, db=db, core=core, lang=lang, encoding=encoding)
    if as_json:
        print_json(asdict(result))
        return
    items = "instances" if result.measure in ("keys", "senseval") else "words"
    _print_scores(_TITLES[result.measure], items, result.scores)
    if result.answered_only:
        _print_scores(
            "\nAnswered words only, as published figures are", items, result.answered_only
        )
    if result.words:
        words = counted(len(result.words), "word")
        print(f"\nAccuracy: micro {result.micro:.1f}, macro {result.macro:.1f} over {words}")
    if found := result.coverage:
        share = "give --core for Core WordNet" if found.core is None else f"{found.core}% of Core"
        print(f"\n{found.synsets:,} synsets, {found.words:,} words, {found.links:,} links; {share}")
        if found.own_synsets:
            print(f"No gold can score its {counted(found.own_synsets, 'new concept')}")


def _print_scores(title: str, items: str, scores: Scores) -> None:
    print(title)
    rows = []
    for pos, score in scores.items():
        figures = (score.precision, score.recall, score.f1, score.f05)
        cells = [f"{f.value:.1f} ({f.low:.1f}-{f.high:.1f})" for f in figures]
        rows.append([pos, f"{score.items:,}", *cells])
    print_table(["pos", items, "precision", "recall", "F1", "F0.5"], rows)
