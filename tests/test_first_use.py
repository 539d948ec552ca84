"""The README's command, from an empty home and over the whole Princeton WordNet."""

import re
import shutil
import subprocess
import sys
import zipfile

import nltk
import pytest
from nltk.corpus.reader import WordNetCorpusReader
from support import ROOT, succeeds

import wngraph


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-use")
    shutil.copytree(ROOT / "examples", folder / "examples")
    command = re.search(
        r"^wngraph (build .*?)( +#.*)?$", (ROOT / "README.md").read_text("utf-8"), re.M
    )
    try:
        yield folder, succeeds(*command[1].split(), cwd=folder, WNGRAPH_HOME=folder / "home")
    finally:
        wngraph.ManagedServer(folder / "home").stop()


def test_it_ends_with_entries_the_file_and_the_browser_address(example):
    _, printed = example
    assert re.search(r"\w\.n\.\d\d ", printed)
    assert re.search(r"Wrote \d+ synsets and \d+ words to es\.tab", printed)
    assert "Browser: http://127.0.0.1:" in printed


def test_nltk_loads_the_export(example, tmp_path, monkeypatch):
    folder = shutil.copytree(
        wngraph.download_sources(["pwn30"])[0], tmp_path / "corpora" / "wordnet"
    )
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    with pytest.warns(UserWarning, match="multilingual"):
        wordnet = WordNetCorpusReader(str(folder), None)
    with (example[0] / "es.tab").open(encoding="utf-8") as tab:
        wordnet.custom_lemmas(tab, "spa")
    assert "river.n.01" in [synset.name() for synset in wordnet.synsets("río", lang="spa")]
    assert wordnet.synset("washer.n.03").lemma_names("spa") == ["lavadora"]
    assert [synset.name() for synset in wordnet.synsets("grulla", lang="spa")] == ["crane.n.05"]


def test_the_manuals_python_runs_for_a_second_language(example, monkeypatch, capsys):
    monkeypatch.chdir(example[0])
    monkeypatch.setenv("WNGRAPH_HOME", str(example[0] / "home"))
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    exec("".join(re.findall(r"```python\n(.*?)```", manual, re.S)), {})
    printed = capsys.readouterr().out.splitlines()
    assert printed[1].startswith("crane.n.05 0.")
    assert "crane crane.n.04" in printed
    assert re.fullmatch(r".+ i\d+", printed[-3])
    assert printed[-2].replace("neo4j", "py2neo") == printed[-1]
    assert "river.n.01" in printed[-1]


def test_the_wheel_carries_queries_and_loaders(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    names = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    wanted = [*ROOT.glob("cypher/*/*"), *ROOT.glob("loaders/*")]
    assert {f"wngraph/{path.relative_to(ROOT).as_posix()}" for path in wanted} <= names
    data = ["server/jars.lock", "export/report/script.js", "mapping/learned/default_model.txt"]
    data += ["text/wiktionary_codes.txt", "text/wikipedia_editions.txt"]
    data += [f"mapping/senses/{name}" for name in ("model.onnx", "usage.tsv.xz", "polysemy.tsv.xz")]
    assert {f"wngraph/{name}" for name in data} <= names
