import numpy as np
import pytest
from scipy import sparse
from support import load, write
from toy import ID, NAME, write_wordnet

import wngraph
from wngraph.mapping import runner
from wngraph.mapping.method import Mapping
from wngraph.mapping.relearning import ranking
from wngraph.store.links import Link

WORDS = [f"w{first}{second}" for first in "abcdef" for second in "abcdefghij"]


class Unsure(Mapping):
    uses_readings, threshold = False, 0.5

    def check(self):
        pass

    def link(self, wsd):
        senses = {"lender": 0.55, "shore": 0.45}
        return [
            Link(w, "n", ID[name], sure, ["bank"]) for w in WORDS for name, sure in senses.items()
        ]


@pytest.fixture
def review(db, tmp_path, monkeypatch):
    """Accept one sense of each word and reject the other, then map again."""
    monkeypatch.setitem(runner.MAPPINGS, "unsure", Unsure)
    load(db, "wordnet", write_wordnet(tmp_path / "wordnet"))
    listed = "kgv,en\n" + "".join(f"{word},bank\n" for word in WORDS)
    load(db, "translations", write(tmp_path / "words.csv", listed))
    wngraph.map_language(db, "kgv", "unsure")

    def decide(right):
        rows = "".join(
            f"{word},{ID[name]},{'accept' if name == meant else 'reject'}\n"
            for word, meant in zip(WORDS, right, strict=False)
            for name in ("lender", "shore")
        )
        wngraph.import_review(db, write(tmp_path / "s.csv", "word,synset,decision\n" + rows), "kgv")
        assert len(wngraph.wordnet_rows(db, "kgv")) == len(WORDS)  # It is not refused as stale.
        return wngraph.map_language(db, "kgv", "unsure")

    return decide


def undecided(db):
    rows = (row for row in wngraph.wordnet_rows(db, "kgv") if "review" not in row["evidence"])
    return {(NAME[row["synset"]], *row["evidence"]) for row in rows}


def test_decisions_move_other_words_only_if_they_show_a_pattern(db, review):
    review(["shore", "lender"] * 15)
    assert undecided(db) == {("lender",)}
    run = review(["shore"] * 30)
    assert undecided(db) == {("shore", "raised by decisions")}
    assert wngraph.map_language(db, "kgv", "unsure").id == run.id


def test_no_link_is_moved_by_its_own_verdict_so_the_sample_stays_honest():
    kinds, numbers = np.arange(100) % 2, np.arange(100)
    rows = sparse.csr_array(np.column_stack([kinds, np.eye(100)]))
    verdicts = [bool(kind) for kind in kinds]
    first, second = (
        ranking._changes(rows, np.zeros(100), [own, *verdicts[1:]], numbers // 10)
        for own in (True, False)
    )
    assert (first[0] == second[0], first[-1] == second[-1]) == (True, False)
