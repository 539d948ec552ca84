"""`wngraph translate`."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import wngraph
from wngraph import overwriting
from wngraph.cli.options import AsJson, Encoding, Overwrite
from wngraph.cli.output import counted, plain, print_json, print_table
from wngraph.errors import InputError, LanguageError, WngraphError
from wngraph.progress import log

if TYPE_CHECKING:
    from wngraph.translate import Ranking, TableRow

_NAMED_AT_MOST = 8


def translate(
    corpus: Annotated[
        str, Argument(metavar="CORPUS", help="A Senseval file, or a sentence with one [word].")
    ],
    output: Annotated[Path | None, Option("--output", "-o", help="The key file to write.")] = None,
    lang: Annotated[str | None, Option(help="The text's language, if no corpus says.")] = None,
    choices: Annotated[
        Path | None, Option(help="Rows of a word and a translation. By default, the graph's.")
    ] = None,
    synonyms: Annotated[
        list[Path] | None, Option(help="HowNet or Cilin; repeat for both. By default, the graph.")
    ] = None,
    dictionary: Annotated[
        Path | None, Option(help="CC-CEDICT, or any dictionary that `load translations` reads.")
    ] = None,
    ngrams: Annotated[
        Path | None, Option(help="An ARPA model or a table of counts. By default, the Wikipages.")
    ] = None,
    text: Annotated[Path | None, Option(help="Count the n-grams of this text instead.")] = None,
    search: Annotated[Path | None, Option(help="Ask the search service in this TOML file.")] = None,
    masked_lm: Annotated[
        str | None, Option(help="A model's name or folder, such as FacebookAI/xlm-roberta-base.")
    ] = None,
    window: Annotated[
        str | None, Option(help="One of -1,0  0,1  -2,-1,0  -1,0,1  0,1,2  wide  sentence.")
    ] = None,
    sets: Annotated[str, Option(help="Which synonyms: all, monosemous or polysemous.")] = "all",
    decision: Annotated[str | None, Option(help="ngram, p-ngram, lift or log-lift.")] = None,
    abstain: Annotated[
        bool, Option("--abstain", help="Leave instances with no evidence out of the key.")
    ] = False,
    table: Annotated[
        bool, Option("--table", help="Score every window, kind of set and decision of the paper.")
    ] = False,
    gold: Annotated[
        Path | None, Option(help="The key for --table, if the corpus lacks it.")
    ] = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    force: Overwrite = False,
) -> None:
    """Choose a word's English translation in context, without labelled data."""
    from wngraph.translate import Translator, paper_table, read_corpus, write_key
    from wngraph.translate.contexts import MARK

    # Unlike Path's, this test takes a text that is too long for a file's name.
    is_sentence = not os.path.exists(corpus) and bool(MARK.search(corpus))  # noqa: PTH110
    if not (is_sentence or os.path.exists(corpus)):  # noqa: PTH110
        raise WngraphError(f"{plain(corpus)[:200]!r} is no file, nor a sentence with one [word]")
    if is_sentence and (output or table):
        raise WngraphError("-o and --table go with a Senseval file, not a sentence")
    if (gold and not table) or (table and (output or window or decision or sets != "all")):
        raise WngraphError("--gold goes with --table, which tries each setting and writes no key")
    if output:
        inputs = [Path(corpus), choices, *(synonyms or ()), dictionary, ngrams, text, search]
        overwriting.check_output(output, overwriting.KEY, force, inputs)
    sample = None if is_sentence else read_corpus(corpus, encoding)
    lang = lang or (sample.lang if sample else None) or ("zh" if synonyms else None)
    if lang is None:
        raise LanguageError("give the text's language with --lang")
    with wngraph.Database() as db:
        translator = Translator(
            lang,
            db=db,
            choices=choices,
            synonyms=synonyms or (),
            dictionary=dictionary,
            ngrams=ngrams,
            text=text,
            search=search,
            masked_lm=masked_lm,
        )
        if sample is None:
            ranking = translator.sentence(corpus, window=window, sets=sets, decision=decision)
            _print_ranking(ranking, as_json)
            return
        if table:
            _print_paper_table(paper_table(translator, sample, gold), as_json)
            return
        rankings = translator.instances(
            sample.instances, window=window, sets=sets, decision=decision
        )
    if not any(ranking.translations for ranking in rankings):
        where = choices or f"the {lang} wordnet"
        raise InputError(sample.path, f"none of its words is in {where}")
    _warn_of_gaps(rankings, abstain)
    written = write_key(output, rankings, abstain=abstain) if output else None
    if as_json:
        print_json(list(map(_as_dict, rankings)))
    elif written is None:
        best = ((r.id, t) for r in rankings for t in r.translations[:1])
        rows = [[name, t.translation, t.status, ", ".join(t.synonyms)] for name, t in best]
        print_table(["instance", "translation", "status", "synonyms"], rows)
    else:
        print(f"Wrote {counted(written, 'answer')} to {output}")


def _as_dict(ranking: Ranking) -> dict[str, object]:
    return asdict(ranking) | {"has_evidence": ranking.has_evidence}


def _print_ranking(ranking: Ranking, as_json: bool) -> None:
    if as_json:
        print_json(_as_dict(ranking))
        return
    rows = [
        [t.translation, f"{t.share:.2f}", ", ".join(t.synonyms) or f"({t.status})"]
        for t in ranking.translations
    ]
    print_table(["translation", "share", "synonyms"], rows)
    if not ranking.has_evidence:
        print("No evidence at all: this order is a guess.")


def _print_paper_table(rows: Sequence[TableRow], as_json: bool) -> None:
    if as_json:
        print_json(list(map(asdict, rows)))
        return
    cells = [
        [r.window, r.sets, r.decision, *(f"{x:.1f}" for x in (r.micro, r.macro, r.with_evidence))]
        for r in rows
    ]
    print_table(["window", "sets", "decision", "micro", "macro", "with evidence"], cells)


def _warn_of_gaps(rankings: Sequence[Ranking], abstain: bool) -> None:
    from wngraph.translate.ranking import NO_SYNONYMS

    bare = (
        f"{r.word} {t.translation}"
        for r in rankings
        for t in r.translations
        if t.status == NO_SYNONYMS
    )
    unsure = [r.id for r in rankings if r.translations and not r.has_evidence]
    gaps = [
        ("word", "no choices, left out", [r.word for r in rankings if not r.translations]),
        ("translation", "no synonyms", list(bare)),
        ("instance", f"no evidence, {'left out' if abstain else 'guessed'}", unsure),
    ]
    for noun, lack, listed in gaps:
        if names := list(dict.fromkeys(listed)):
            shown = ", ".join(names[:_NAMED_AT_MOST]) + (", …" if names[_NAMED_AT_MOST:] else "")
            log.warning("%s with %s: %s", counted(len(names), noun), lack, plain(shown))
