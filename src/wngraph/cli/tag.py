"""`wngraph tag`."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import wngraph
from wngraph import files, overwriting
from wngraph.cli import options
from wngraph.cli.output import counted, print_table
from wngraph.errors import InputError
from wngraph.settings import choose

_FORMATS = dict.fromkeys(["table", "jsonl", "raganato"])
_STANDARD_INPUT = Path("standard input")
_MOST_PIPED_BYTES = 100_000_000


def tag(
    file: Annotated[
        Path, Argument(metavar="FILE", help="Plain text or Raganato XML; - for standard input.")
    ],
    output: Annotated[Path | None, Option("--output", "-o", help="By default, it prints.")] = None,
    format: Annotated[
        str | None, Option(help="table, jsonl or raganato. By default, from the suffixes.")
    ] = None,
    lang: Annotated[str, Option(help="Any language with a loaded or built wordnet.")] = "en",
    engine: options.Engine = "gds",
    model: Annotated[Path | None, Option(help="A classifier, for the words that it knows.")] = None,
    force: options.Overwrite = False,
) -> None:
    """Give every content word of a text its synset."""
    is_xml, is_json = (
        ".xml" in map(str.lower, file.suffixes),
        output and "json" in output.suffix.lower(),
    )
    format = (format or ("raganato" if is_xml else "jsonl" if is_json else "table")).lower()
    choose("format", format, _FORMATS)
    if output:
        kind = overwriting.KEY if format == "raganato" else overwriting.TAGS
        overwriting.check_output(output, kind, force, [file, model])
    with _as_file(file) as file, wngraph.Database() as db, _printing_to(output):
        if format == "raganato":
            answers = wngraph.tag_corpus(db, file, lang, engine=engine, model=model)
            sys.stdout.writelines(f"{instance} {key}\n" for instance, key in answers.items())
            tagged = len(answers)
        else:
            from wngraph.tagging.plain_text import read_text

            tags = wngraph.tag_text(db, read_text(file), lang, engine=engine, model=model)
            tagged = sum(each.synset is not None for each in tags)
            if format == "jsonl":
                sys.stdout.writelines(
                    json.dumps(asdict(t), ensure_ascii=False) + "\n" for t in tags
                )
            else:
                rows = [
                    [t.token, "{}-{}".format(*t.span), t.lemma, t.name, f"{t.score:.2f}", t.gloss]
                    if t.synset
                    else [t.token, "{}-{}".format(*t.span), t.lemma, "-", "", "no candidates"]
                    for t in tags
                ]
                print_table(["token", "span", "lemma", "synset", "score", "gloss"], rows)
    if output:
        if format == "raganato":
            overwriting.remember(output)
        print(f"Wrote {counted(tagged, 'sense')} to {output}")


@contextmanager
def _as_file(file: Path) -> Iterator[Path]:
    """Standard input is read as any file is, from a copy."""
    if str(file) != "-":
        yield file
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "input")
        if copy.write_bytes(sys.stdin.buffer.read(_MOST_PIPED_BYTES + 1)) > _MOST_PIPED_BYTES:
            raise InputError(_STANDARD_INPUT, f"it is over {_MOST_PIPED_BYTES:,} bytes; split it")
        try:
            yield copy
        except InputError as error:
            if error.path != copy:
                raise
            raise InputError(_STANDARD_INPUT, error.cause, error.line) from error


@contextmanager
def _printing_to(output: Path | None) -> Iterator[None]:
    if output is None:
        yield
        return
    with files.writing_text(output) as stream, redirect_stdout(stream):
        yield
