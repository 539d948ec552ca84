import numpy as np
import pytest
from scipy import sparse
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from wngraph.classifier import learners
from wngraph.classifier.arrays import one_hot
from wngraph.classifier.learners import bayes_net, decision_table, kstar, trees, vfi

LIBRARY = {
    "naive-bayes": BernoulliNB(),
    "decision-tree": DecisionTreeClassifier(random_state=0, **trees.PRUNED),
    "random-forest": RandomForestClassifier(trees.MEMBERS, random_state=0, **trees.RANDOMISED),
    "adaboost": AdaBoostClassifier(n_estimators=trees.MEMBERS, random_state=0),
    "svm": LinearSVC(C=0.3, random_state=0),
    "logistic": LogisticRegression(alpha=1 / 3, max_iter=200),
}


def predict(learner, matrix, labels, rows):
    senses, predictor = learners.fit(learner, matrix, one_hot(labels) > 0)
    shares = predictor.shares(rows)
    assert shares.sum(axis=1) == pytest.approx(1)
    return senses[shares.argmax(axis=1)].tolist()


@pytest.mark.parametrize("learner", [n for n in learners.LEARNERS if n != "most-frequent"])
@pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
def test_every_learner_finds_a_plain_rule(learner, kind):
    labels = np.repeat([0, 2, 3], 12)
    matrix = np.column_stack([one_hot(labels), np.arange(36) % 2]).astype(float)
    assert predict(learner, kind(matrix), labels, kind(matrix[::12])) == [0, 2, 3]


@pytest.mark.parametrize("learner", learners.LEARNERS)
def test_with_nothing_to_learn_it_takes_the_most_frequent_sense(learner):
    assert predict(learner, np.ones((1, 2)), np.array([1]), np.ones((1, 2))) == [1]
    assert predict(learner, np.ones((3, 0)), np.array([0, 1, 1]), np.ones((1, 0))) == [1]
    assert predict(learner, np.ones((2, 1)), np.array([0, 1]), np.zeros((1, 1))) in ([0], [1])


@pytest.mark.parametrize("learner", LIBRARY)
@pytest.mark.parametrize("senses", [2, 4])
def test_the_arrays_answer_as_the_library_does(learner, senses):
    chance = np.random.default_rng(senses)
    matrix = (chance.random((260, 20)) < 0.2) * chance.integers(1, 4, (260, 20)).astype(float)
    labels = chance.integers(0, senses, 60)
    theirs = LIBRARY[learner].fit(matrix[:60], labels).predict(matrix[60:])
    assert predict(learner, matrix[:60], labels, matrix[60:]) == theirs.tolist()


def test_vfi_votes_by_rate_and_not_by_count():
    matrix, labels = np.array([[1.0], [1], [0], [0], [1]]), np.array([0, 0, 0, 0, 1])
    assert vfi.fit(matrix, labels).shares(np.array([[1.0], [0]])).argmax(axis=1).tolist() == [1, 0]


def test_kstar_reaches_a_fifth_of_the_other_examples():
    same, other = np.array([1.0, 30, 99]), np.array([99.0, 70, 1])
    odds = kstar.change_odds(same, other)
    assert (same + odds * other) ** 2 / (same + odds**2 * other) == pytest.approx(same + other / 5)


def test_the_bayes_net_learns_what_naive_bayes_cannot():
    matrix = np.tile([[0.0, 0], [0, 1], [1, 0], [1, 1]], (10, 1))
    labels = (matrix[:, 0] != matrix[:, 1]).astype(int)
    assert bayes_net.fit(matrix, labels).parents.tolist() == [-1, 0]
    assert predict("bayes-net", matrix, labels, matrix[:4]) == [0, 1, 1, 0]


def test_the_decision_table_ignores_a_feature_that_only_memorises():
    labels = np.array([0, 0, 0, 0, 0, 1, 1, 1])
    matrix = np.column_stack([np.arange(8) == 7, np.isin(np.arange(8), [5, 6])]).astype(float)
    assert decision_table.fit(matrix, labels).features.tolist() == [1]
