"""Tables 4.4 to 4.7 of Haziyev (2019), and the mapping on the toy corpus."""

import numpy as np
import pytest
import toy
from scipy import sparse

import wngraph
from wngraph.mapping import cosine

SYNSETS = ["iron.n.03", "iron.n.04", "iron.v.01", "cast-iron.s.01", "iron.n.01", "iron.n.02"]
PAGE_SYNSETS = sparse.csr_array([[1.0, 0, 1, 0, 0, 0], [0, 0, 0, 0, 1, 1], [1, 1, 0, 0, 0, 0]])
# The rows are demir, kapı, anahtar and taş.
COUNTS = sparse.csr_array([[0.0, 4, 1], [3, 0, 0], [0, 0, 2], [5, 1, 0]])
TF_IDF = np.array([[0, 0.12, 0.05], [0.29, 0, 0], [0, 0, 0.23], [0.14, 0.05, 0]])
COSINES = np.array(
    [
        [0.27, 0.38, 0, 0, 0.92, 0.92],
        [0.71, 0, 1, 0, 0, 0],
        [0.71, 1, 0, 0, 0, 0],
        [0.67, 0, 0.94, 0, 0.34, 0.34],
    ]
)


def test_tf_idf_is_table_4_6():
    assert cosine.tf_idf(COUNTS).toarray().round(2) == pytest.approx(TF_IDF)


@pytest.mark.parametrize("cells_a_block", [6, 1000])
def test_cosines_are_table_4_7(monkeypatch, cells_a_block):
    monkeypatch.setattr(cosine, "_CELLS_A_BLOCK", cells_a_block)
    found = np.zeros((4, 6))
    # The thesis goes on from its rounded table.
    for row, (synsets, values) in enumerate(
        cosine.top_synsets(sparse.csr_array(TF_IDF), PAGE_SYNSETS, 6)
    ):
        found[row, synsets] = values
    assert found.round(2) == pytest.approx(COSINES)


def test_the_top_three_for_demir():
    synsets, _ = next(cosine.top_synsets(cosine.tf_idf(COUNTS), PAGE_SYNSETS, 3))
    assert {SYNSETS[synset] for synset in synsets} == {"iron.n.01", "iron.n.02", "iron.n.04"}


def test_pages_choose_among_the_dictionarys_synsets(loaded):
    wngraph.disambiguate(loaded, "multilingual-graph")
    wngraph.map_language(loaded, "es", "cosine", wsd="multilingual-graph")
    links = loaded.read("MATCH (w)-[:MAPPED_TO {via: ['bank']}]->(s) RETURN w.name, s.id")
    assert sorted((word, toy.NAME[synset]) for word, synset in links) == [
        ("banco", "lender"),
        ("orilla", "shore"),
    ]
