"""Training, model files, and tagging into each format."""

import io
import json
import pickle
import re
import shlex
import shutil
import zipfile
from contextlib import suppress
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, fails, write
from typer.testing import CliRunner

from wngraph import classifier
from wngraph.classifier.corpora import SenseCorpus
from wngraph.classifier.learners import LEARNERS
from wngraph.classifier.method import ClassifierMethod
from wngraph.classifier.model import write_model
from wngraph.classifier.samples import read_samples
from wngraph.classifier.training import fit_word
from wngraph.cli.main import app
from wngraph.errors import InputError, WngraphError

SENSES, NEW = ROOT / "examples/senses.csv", ROOT / "examples/new_uses.csv"
KEY = """\
bank a bank.n.01
bank b depository_financial_institution.n.01
crane c crane.n.05
crane d crane.n.04
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "a.model"
    classifier.train(SENSES, path, encoder=False)
    return path


def repacked(model, path, name, change):
    with zipfile.ZipFile(model) as old, zipfile.ZipFile(path, "w") as new:
        for member in old.namelist():
            new.writestr(member, (change if member == name else bytes)(old.read(member)))
    return path


def test_the_manuals_examples_run(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("logging.Logger.setLevel", lambda *_: None)
    monkeypatch.setattr(classifier.training.log, "handlers", [])
    manual = (ROOT / "docs/classifier.md").read_text("utf-8")
    for line in re.search(r"```sh\n(.*?)```", manual, re.S)[1].splitlines():
        result = CliRunner().invoke(app, shlex.split(line, comments=True)[1:])
        assert result.exit_code == 0, result.output
    assert (tmp_path / "new.key").read_text() == KEY
    dots = ElementTree.parse(tmp_path / "search/accuracy.svg").findall("{*}circle/{*}title")
    assert "crane" in [dot.text for dot in dots]
    assert (
        re.search(r"```toml\n(.*?)```", manual, re.S)[1]
        == (ROOT / "examples/grid.toml").read_text()
    )
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], {})
    assert "crane.n.05" in capsys.readouterr().out


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_model_file_answers_as_its_classifier_did(tmp_path, learner):
    sample = read_samples(SENSES, "en").words[0]
    settings = {"learner": learner, "selection": "gain", "thematic": {"weighting": "tf-idf"}}
    fitted = fit_word(sample, ClassifierMethod.of(settings))
    write_model(tmp_path / "m", "en", False, [fitted])
    loaded = classifier.Model(tmp_path / "m").shares([("bank", each) for each in sample.contexts])
    assert np.array_equal(loaded, fitted.shares(sample.contexts))


def test_one_sense_one_example_and_an_unseen_word(tmp_path, caplog):
    rows = "word,sense,text\nx,a,x y\nx,a,y x\nz,b c,z\n"
    trained = classifier.train(write(tmp_path / "a.csv", rows), tmp_path / "m", lang="qu")
    assert (trained.words, trained.trivial) == (2, 2)
    corpus = write(tmp_path / "b.csv", "word,text\nX.n,x\nq,q\nz,z z\n")
    counts = classifier.tag(tmp_path / "m", corpus, tmp_path / "out.jsonl")
    lines = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(each["sense"], each["score"]) for each in lines] == [("a", 1), (None, 0), ("b c", 1)]
    assert (counts.tagged, counts.unknown) == (2, {"q": 1})
    assert "skipped 1 instances of words that the model lacks (first: q)" in caplog.text


def test_a_key_gives_the_senses(tmp_path):
    classifier.train(NEW, tmp_path / "m", key=write(tmp_path / "key", KEY), encoder=False)
    classifier.tag(tmp_path / "m", NEW, tmp_path / "out")
    assert (tmp_path / "out").read_text() == KEY


def test_a_failure_leaves_the_old_output(model, tmp_path):
    out = write(tmp_path / "out.key", "old")
    unknown = write(tmp_path / "b.csv", "word,text\nq,q\n")
    assert "no use of the model's words" in fails(
        "classifier", "tag", model, unknown, "-o", out, "--force"
    )
    with pytest.raises(InputError, match="no example with a sense"):
        classifier.train(NEW, out, force=True)
    with pytest.raises(InputError, match="one of the inputs"):
        classifier.tag(model, NEW, model)
    spanish = '<corpus lang="es"><lexelt item="a"><instance id="1"><context><head>a</head>'
    with pytest.raises(InputError, match="it is in es, and the model is for en"):
        classifier.tag(
            model, write(tmp_path / "es", spanish + "</context></instance>"), out, force=True
        )
    assert out.read_text() == "old"


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_loading_runs_no_code_and_checks_the_version(model, tmp_path):
    trap, buffer = Trap(tmp_path / "ran"), io.BytesIO()
    np.save(buffer, np.array([trap]), allow_pickle=True)
    (tmp_path / "a").write_bytes(pickle.dumps(trap))
    repacked(model, tmp_path / "b", "0.weights.npy", lambda _: buffer.getvalue())
    for name in "ab":
        with pytest.raises(InputError, match="not a whole model"):
            classifier.tag(tmp_path / name, NEW, tmp_path / "out")
    assert not trap.path.exists()
    repacked(model, tmp_path / "c", "model.json", lambda t: t.replace(b'on":1', b'on":9'))
    with pytest.raises(InputError, match="a model of version 9"):
        classifier.Model(tmp_path / "c")


@given(st.floats(0, 1), st.binary(min_size=1, max_size=4))
def test_a_damaged_model_answers_the_same_or_is_refused(model, tmp_path, share, noise):
    data = model.read_bytes()
    at = int(share * len(data))
    (tmp_path / "m").write_bytes(data[:at] + noise + data[at + len(noise) :])
    with suppress(InputError):
        classifier.tag(tmp_path / "m", NEW, tmp_path / "out")
        assert (tmp_path / "out").read_text() == KEY


def nkjp_text(folder, sentences):
    """Each sentence is a word, the lemma `zamek`, and that one's sense."""
    segments, senses = "", ""
    for number, (word, sense) in enumerate(sentences):
        segments += f'<s xml:id="s{number}">'
        for place, (form, lemma) in enumerate([(word, word), ("zamku", "zamek")]):
            segments += (
                f'<seg xml:id="m{number}.{place}"><f name="orth"><string>{form}</string></f>'
                f'<f name="interpretation"><string>{lemma}:subst:sg</string></f></seg>'
            )
        segments += "</s></p><p>"
        senses += (
            f'<seg corresp="ann_morphosyntax.xml#m{number}.1"><fs type="sense">'
            f'<f name="sense" fVal="NKJP_WSI.xml#{sense}"/></fs></seg>'
        )
    write(folder / "ann_morphosyntax.xml", f"<teiCorpus><p>{segments}</p></teiCorpus>")
    write(folder / "ann_senses.xml", f"<teiCorpus>{senses}</teiCorpus>")


def test_nkjp_layers_round_trip_and_never_replace_the_corpuss_own(tmp_path):
    corpus, model = tmp_path / "corpus", tmp_path / "m"
    nkjp_text(corpus / "a", [("król", "zamek.1"), ("klucz", "a&amp;&lt;b&quot;")] * 2)
    nkjp_text(corpus / "b/c", [("klucz", "a&amp;&lt;b&quot;")])
    gold = [(each.id, each.senses) for each in SenseCorpus(corpus)]
    classifier.train(corpus, model, encoder=False)
    for output in (corpus, corpus / "b/c/ann_senses.xml"):
        with pytest.raises(InputError, match=r"already has this layer|several texts"):
            classifier.tag(model, corpus, output)
    classifier.tag(model, corpus / "b/c", tmp_path / "one.xml")
    (field,) = ElementTree.parse(tmp_path / "one.xml").iterfind(".//{*}f")
    assert field.get("fVal") == 'NKJP_WSI.xml#a&<b"'
    for layer in corpus.rglob("ann_senses.xml"):
        layer.unlink()
    with pytest.raises(InputError, match=r"no ann_senses\.xml"):
        classifier.train(corpus, model)
    assert classifier.tag(model, corpus, corpus).tagged == 5
    assert [(each.id, each.senses) for each in SenseCorpus(corpus)] == gold


def test_a_spacy_pipeline_gives_lemmas_and_tags(tmp_path):
    pipeline = pytest.importorskip("spacy").blank("en")
    attributes = {"POS": "NOUN", "LEMMA": "goose", "MORPH": "Number=Plur"}
    pipeline.add_pipe("attribute_ruler").add([[{"LOWER": "geese"}]], attributes)
    pipeline.to_disk(tmp_path / "pipeline")
    tokens = classifier.spacy_tagger(str(tmp_path / "pipeline"))("Two  geese")
    assert tokens == [(0, 3, None, None), (5, 10, "goose", "NOUN|Number=Plur")]


def test_a_missing_tagger_is_named(tmp_path):
    with pytest.raises(WngraphError, match="spaCy"):
        classifier.spacy_tagger(str(tmp_path / "none"))
