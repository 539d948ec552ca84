"""Helpers that tests of several packages share."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import wngraph
from wngraph.readers.formats import FORMATS
from wngraph.readers.records import Document

ROOT = Path(__file__).parents[1]
# `python -m wngraph`, failing on the warnings that pytest does. -W cannot name a whole package.
STRICT_COMMAND = """
import runpy, warnings
warnings.filterwarnings("error", category=DeprecationWarning, module="wngraph")
warnings.filterwarnings("error", category=FutureWarning)
runpy.run_module("wngraph", run_name="__main__")
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="")
    return path


def read(path, format, **options):
    """A file's records, and how many rows were skipped for each reason."""
    document = Document(path, **options)
    records = list(FORMATS[format].read(document))
    return records, {reason: skipped.count for reason, skipped in document.skipped.items()}


def load(db, kind, path, **options):
    return wngraph.load_sources(db, wngraph.source_files(kind, path, **options))


def as_in_release(tab):
    """An exported tab file's text, without the comment that earlier releases did not write."""
    header, description, rest = tab.read_text(encoding="utf-8").split("\n", 2)
    assert "No precision was measured" in description
    return f"{header}\n{rest}"


def erase(db):
    db.query("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS")


def column(db, query, **parameters):
    return [row[0] for row in db.read(query, **parameters)]


def snapshot(db):
    """Every node and relationship with all its properties."""
    nodes = db.read("MATCH (n) RETURN labels(n), properties(n)")
    edges = db.read("MATCH (a)-[r]->(b) RETURN a.id, type(r), properties(r), b.id")
    return Counter(json.dumps(row, sort_keys=True) for row in nodes + edges)


def run(*arguments, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, "-c", STRICT_COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {name: str(value) for name, value in environment.items()},
        cwd=cwd,
        check=False,
    )


def succeeds(*arguments, **options):
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def fails(*arguments, **options):
    """The one-line message of a command that must fail."""
    result = run(*arguments, **options)
    assert result.returncode == 1, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    assert result.stderr.count("Error: ") == 1
    return result.stderr.splitlines()[-1]
