import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, write

from wngraph import classifier
from wngraph.classifier.experiments import trials
from wngraph.classifier.experiments.grid import read_grid
from wngraph.classifier.method import ClassifierMethod
from wngraph.errors import InputError

SENSES, GRID = ROOT / "examples/senses.csv", ROOT / "examples/grid.toml"


def test_the_presets_cover_the_papers_ranges():
    methods = read_grid("paper").methods
    assert len(methods) == 217
    assert len({method.learner for method in methods}) == 9
    assert all(ClassifierMethod.of(m.settings) == m for m in methods + read_grid("linear").methods)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('learner = "j48"\nkeyword = true', "unknown learner 'j48'; choose from naive-bayes"),
        ("thematic = {window = 0}", "window is 0, not from 1 to 100"),
        ('thematic = {window = "5"}', "window is '5', not a whole number"),
        ("thematic = {widow = 5}", "unknown setting of thematic 'widow'"),
        ("topic = true", "unknown setting 'topic'"),
        ("folds = 3", "naive-bayes has no features"),
        ("learner = []", "describes no method"),
        ("keyword = ", "line 1"),
        (f"keep = {[*range(1, 200)]}\nthematic.window = {[*range(1, 99)]}", "more than 10,000"),
        ("keep = " + "[" * 5000, "nest too deeply"),
    ],
    ids=range(10),
)
def test_a_bad_grid_is_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_grid(write(tmp_path / "grid.toml", text))


@given(st.integers(0, 220), st.integers(0, 9), st.text('[]{}=",.1e\n', max_size=3))
def test_a_damaged_grid_gives_methods_or_a_clear_error(tmp_path, at, length, noise):
    text = GRID.read_text()
    with suppress(InputError):
        assert read_grid(write(tmp_path / "g", text[:at] + noise + text[at + length :])).methods


def test_the_held_out_estimate_is_not_flattered_by_noise(tmp_path):
    chance = random.Random(0)
    rows = [
        f"w{n % 8},{n // 8 % 2},[[w]] {' '.join(chance.choices('abcdefghijklmnop', k=12))}\n"
        for n in range(160)
    ]
    corpus = write(tmp_path / "noise.csv", "word,sense,text\n" + "".join(rows))
    grid = "folds = 3\nfinalists = 0\nheld_out = 5\nlearner = 'vfi'\nselection = 'gain'\n"
    grid += "keep = [1, 3, 9]\nthematic.window = [2, 6, 12]"
    report = classifier.experiment(corpus, tmp_path, grid=write(tmp_path / "g", grid), lang="qu")
    assert report.overall.held_out_examples == 160
    assert report.overall.cross_validation > 60
    assert report.overall.held_out == pytest.approx(50, abs=8)


def test_a_stopped_run_goes_on_and_all_cores_give_the_same(tmp_path, monkeypatch):
    real, calls = trials.count_right, []

    def stopping(trial):
        calls.append(trial)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return real(trial)

    with monkeypatch.context() as patch:
        patch.setattr(trials, "count_right", stopping)
        with pytest.raises(KeyboardInterrupt):
            classifier.experiment(SENSES, tmp_path / "a", grid=GRID)
        with closing(sqlite3.connect(tmp_path / "a/scores.sqlite")) as store:
            kept = store.execute("SELECT count(*) FROM scores").fetchone()[0]
        assert kept == sum(len(trial.methods) for trial in calls[:3])
        resumed = classifier.experiment(SENSES, tmp_path / "a", grid=GRID)
        assert calls[4].methods == calls[3].methods
        done = len(calls)
        assert classifier.experiment(SENSES, tmp_path / "a", grid=GRID) == resumed
        assert len(calls) == done
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "2")
    quick = write(tmp_path / "g", "held_out = 0\nfinalists = 0\n" + GRID.read_text())
    spread = classifier.experiment(SENSES, tmp_path / "b", grid=quick)
    assert [word.scores for word in spread.words] == [word.scores for word in resumed.words]


def test_changed_labels_and_tiny_words(tmp_path, caplog):
    grid = write(tmp_path / "g", "learner = ['kstar', 'vfi']\nthematic = true")
    rows = "word,sense,text\n" + "x,a,x sea\nx,b,x song\n" * 3 + "y,a,y\ny,a,y\nz,a,z\n"
    report = classifier.experiment(write(tmp_path / "a.csv", rows), tmp_path, grid=grid, lang="qu")
    assert [(w.word, w.method, w.estimates.leave_one_out) for w in report.words] == [
        ("x", "kstar, thematic", 100),
        ("y", "most-frequent", 100),
    ]
    assert "skipped 1 words with one example (first: z)" in caplog.text
    assert json.loads((tmp_path / "report.json").read_text())["overall"]["leave_one_out"] == 100
    changed = write(tmp_path / "a.csv", rows.replace("x,a,x sea", "x,b,x sea", 1))
    assert (
        classifier.experiment(changed, tmp_path, grid=grid, lang="qu").overall.leave_one_out < 100
    )
