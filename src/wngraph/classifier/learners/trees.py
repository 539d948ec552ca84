"""scikit-learn's decision tree: alone, in a forest, and boosted.

Its own ensembles spend most of a small fit on checking and cloning each tree. So the two loops are
written out here, seeded as its are, and tested to give its answers.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from wngraph.classifier.arrays import Floats, Ints, Matrix, dense, one_hot
from wngraph.classifier.learners.predictors import Predictor, Trees, most_frequent

# Ten trees and ten stumps are the defaults of Weka 3.6, which is of the paper's time.
MEMBERS = 10
PRUNED = {"criterion": "entropy", "min_samples_leaf": 2, "ccp_alpha": 0.01}
RANDOMISED = {"criterion": "entropy", "max_features": "log2"}

_SEEDS = np.random.RandomState(0).randint(2**31 - 1, size=MEMBERS).tolist()


def decision_tree(matrix: Matrix, labels: Ints) -> Predictor:
    tree = _grow(_single(matrix), labels, None, random_state=0, **PRUNED)
    return _joined([tree], [tree.value[:, 0]])


def random_forest(matrix: Matrix, labels: Ints) -> Predictor:
    values = _single(matrix)
    trees = [
        _grow(values, labels, _bootstrap(seed, len(labels)), random_state=chance, **RANDOMISED)
        for seed, chance in _seeded()
    ]
    return _joined(trees, [tree.value[:, 0] for tree in trees])


def adaboost(matrix: Matrix, labels: Ints) -> Predictor:
    """SAMME (Zhu et al., 2009), which is AdaBoost.M1 where there are two senses."""
    values, senses = _single(matrix), int(labels.max()) + 1
    weights, stumps, votes = np.full(len(labels), 1 / len(labels)), [], []
    for _, chance in _seeded():
        stump = _grow(values, labels, weights, random_state=chance, max_depth=1)
        answers = stump.value[:, 0].argmax(axis=1)
        wrong = answers[stump.apply(values)] != labels
        error = np.average(wrong, weights=weights)
        if error >= 1 - 1 / senses:
            break
        say = np.log((1 - error) / error) + np.log(senses - 1) if error else 1.0
        stumps.append(stump)
        votes.append(say * one_hot(answers, senses).astype(np.float64))
        if not error:
            break
        weights = np.exp(np.log(weights) + say * wrong)
        weights = np.maximum(weights / weights.sum(), np.finfo(np.float64).eps)
    return _joined(stumps, votes) if stumps else most_frequent(matrix, labels)


def _seeded() -> Iterator[tuple[int, np.random.RandomState]]:
    """Seeding one generator again is far quicker than making another."""
    chance = np.random.RandomState(0)
    for seed in _SEEDS:
        chance.seed(seed)
        yield seed, chance


def _single(matrix: Matrix) -> Floats:
    return np.ascontiguousarray(dense(matrix), np.float32)


@lru_cache(maxsize=10 * MEMBERS)
def _bootstrap(seed: int, size: int) -> Floats:
    """How often each example is drawn."""
    drawn = np.random.RandomState(seed).randint(0, size, size)
    return np.bincount(drawn, minlength=size).astype(np.float64)


def _grow(values: Floats, labels: Ints, weights: Floats | None, **settings: object) -> Any:
    from sklearn.tree import DecisionTreeClassifier

    return DecisionTreeClassifier(**settings).fit(values, labels, weights, check_input=False).tree_


def _joined(trees: Sequence[Any], votes: Sequence[Floats]) -> Trees:
    def every(field: str) -> Any:
        return np.concatenate([getattr(tree, field) for tree in trees])

    sizes = [tree.node_count for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    children = np.stack([every("children_left"), every("children_right")], axis=1)
    own = np.arange(len(children))[:, None]
    children = np.where(children < 0, own, children + np.repeat(roots, sizes)[:, None])
    features = np.maximum(every("feature"), 0)
    return Trees(roots, features, every("threshold"), children, np.concatenate(votes))
