"""The generators on the paper's own two sentences, and selection against scikit-learn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score

from wngraph.classifier import Instance, Token
from wngraph.classifier.arrays import one_hot, pair_information
from wngraph.classifier.contexts import ContextAnalyser
from wngraph.classifier.features import selection
from wngraph.classifier.features.paper import Keyword, StructuralTags, StructuralWords, Thematic
from wngraph.classifier.features.table import FeatureTable
from wngraph.classifier.features.tags import coarse_pos
from wngraph.classifier.fold import Fold
from wngraph.readers.instances import spaced


def context(text, word="bass", tagger=None):
    start = text.index(word)
    return ContextAnalyser("en", tagger).context(
        Instance("1", word, text, start, start + len(word))
    )


def test_thematic_and_structural_words():
    fish = context("Songs went past some sea bass.")
    assert set(Thematic(window=4).values(fish)) == {"go", "past", "some", "sea", "."}
    assert set(Thematic(lemmas=False, stop_words=False).values(fish)) == {
        "songs", "went", "past", "sea",
    }  # fmt: skip
    assert StructuralWords().values(fish) == {"some-2": 1, "sea-1": 1, ".+1": 1}
    assert Thematic(weighting="tf-idf").values(context("sea to sea bass")) == {"sea": 2, "to": 1}


def test_tags_come_from_the_corpus_or_a_tagger_or_are_shapes():
    words = [("Jego", "on", "ppron3:sg:gen"), ("Wysokość", "wysokość", "subst:sg:nom")]
    text, tokens = spaced([*words, ("spał", "spać", "praet:sg")])
    highness = ContextAnalyser("qu").context(Instance("1", "wysokość", text, 5, 13, (), tokens))
    assert set(StructuralTags().values(highness)) == {
        "other-1", "ppron3-1", "sg-1", "gen-1", "verb+1", "praet+1", "sg+1",
    }  # fmt: skip
    assert set(StructuralTags(tagset="coarse").values(highness)) == {"other-1", "verb+1"}
    assert set(StructuralWords().values(highness)) == {"on-1", "spać+1"}
    assert set(Keyword(form=False).values(highness)) == {
        "noun",
        "subst",
        "sg",
        "nom",
        "capitalised",
    }
    assert set(Keyword(morphology=False, capitalised=False).values(highness)) == {
        "noun",
        "=wysokość",
    }

    tagged = context(
        "The bass", tagger=lambda _: [Token(0, 3, None, "DT"), Token(4, 8, None, "NN")]
    )
    assert set(StructuralTags().values(tagged)) == {"other-1", "DT-1"}
    assert set(StructuralTags().values(context("The bass lines"))) == {"the-1", "-s+1"}


@pytest.mark.parametrize(
    ("pos", "tags"),
    [
        ("noun", "subst:sg NNS NOUN|Number=Sing NCFS000 nr"),
        ("verb", "fin:sg VBD VERB VMIP3S0 v"),
        ("adjective", "adj:pl JJR ADJ AQ0CS0 a"),
        ("adverb", "adv:pos RB ADV RG d"),
        ("other", "num:pl NUM ADP RP r interp :"),
    ],
)
def test_five_parts_of_speech_in_five_tagsets(pos, tags):
    assert set(map(coarse_pos, tags.split())) == {pos}


@given(st.integers(0, 1000))
def test_information_is_scikit_learns(seed):
    chance = np.random.default_rng(seed)
    present, labels = (chance.random((15, 2)) < 0.3).astype(float), chance.integers(0, 3, 15)
    senses = one_hot(labels)
    gain = selection.information_gain(present.T @ senses, senses.sum(axis=0))[0]
    assert gain == pytest.approx(mutual_info_score(present[:, 0], labels), abs=1e-9)
    pair = pair_information(present)[0, 1] / 15
    assert pair == pytest.approx(mutual_info_score(*present.T), abs=1e-9)


def test_the_subset_drops_copies_and_noise():
    labels = np.repeat([0, 1, 2], 8)
    columns = [labels == 0, labels == 0, np.arange(24) % 2, labels == 1]
    assert selection.best_subset(np.array(columns, float).T, labels).tolist() == [0, 3]


def test_selection_and_idf_see_only_the_training_rows():
    texts = ["sea bass", "sea sea cod bass", "song bass", "song bass", "leak sea bass"]
    table = FeatureTable.of([Thematic(weighting="tf-idf")], list(map(context, texts)))
    right = one_hot(np.array([0, 0, 1, 1, 1])) > 0
    fold = Fold(table, right, np.arange(4))
    assert "thematic:leak" not in [table.names[n] for n in fold.columns("none", 0).numbers]
    numbers, _, values = fold.columns("gain", 2)
    assert [table.names[n] for n in numbers] == ["thematic:sea", "thematic:song"]
    assert values[:, 0] == pytest.approx(np.array([1, 2, 0, 0, 1]) * (np.log(5 / 3) + 1))
