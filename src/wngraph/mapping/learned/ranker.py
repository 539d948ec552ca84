"""Gradient-boosted trees over the features, kept as LightGBM's text."""

import re
from collections.abc import Sequence
from pathlib import Path

import lightgbm
import numpy as np
from scipy.special import expit

from wngraph.lexicon.matrices import Array
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.training_sets import TrainingSet
from wngraph.progress import task

DEFAULT_MODEL = Path(__file__).with_name("default_model.txt")

# Chosen on the development words of docs/results.md.
_TREES = 250
# Most candidates are plainly wrong after a few trees, and are spared the rest: at each of these
# counts of trees, those under that confidence.
_SIFTS = ((40, 0.03), (100, 0.04))
# Nor does training need them all. A rough model finds them, and one in a few stands for the rest.
_ROUGH_TREES, _ROUGH_RATE, _PLAINLY_WRONG, _ONE_IN = 25, 0.3, 0.06, 5
_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.11,
    "num_leaves": 56,
    "min_data_in_leaf": 100,
    "feature_fraction": 0.3,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
_ADAPTING = _PARAMETERS | {"learning_rate": 0.05, "num_leaves": 16}
_ADAPTING_TREES, _LEAST_TO_ADAPT = 60, 300
_ROWS_WORTH_THINNING = 200_000
_ROWS_A_BLOCK = 100_000
# What training alone needs: two thirds of the text.
_TRAINING_LINES = re.compile(
    r"^(tree_sizes|split_gain|leaf_weight|leaf_count|internal_\w+)=.*\n", re.M
)


def train(training_sets: Sequence[TrainingSet]) -> str:
    names = sorted({name for each in training_sets for name in each.features.columns})
    right, weights = _labels(training_sets)
    if len(right) >= _ROWS_WORTH_THINNING:
        weights = _thinned(training_sets, names, right, weights)
    kept, spelt = weights > 0, [name.replace(" ", "_") for name in names]
    table = _table(training_sets, names, kept)
    data = lightgbm.Dataset(table, right[kept], weight=weights[kept], feature_name=spelt)
    return _as_text(lightgbm.train(_PARAMETERS, data, _TREES))


def adapted(model: str, training_sets: Sequence[TrainingSet]) -> str:
    """With a few more trees, for the ways of one wordnet."""
    right, weights = _labels(training_sets)
    if min(right.sum(), (~right).sum()) < _LEAST_TO_ADAPT:
        return model
    booster = lightgbm.Booster(model_str=model)
    chances = np.concatenate([confidences(model, each.features) for each in training_sets])
    kept = chances >= _SIFTS[-1][1]
    table = _table(training_sets, _names(booster), kept)
    data = lightgbm.Dataset(table, right[kept], weight=weights[kept], free_raw_data=False)
    data.set_feature_name(booster.feature_name())
    return _as_text(lightgbm.train(_ADAPTING, data, _ADAPTING_TREES, init_model=booster))


def _labels(training_sets: Sequence[TrainingSet]) -> tuple[Array, Array]:
    """Whether each row is right, and its weight."""
    weights = [np.where(each.right, 1, each.missing_pair_weight) for each in training_sets]
    return np.concatenate([each.right for each in training_sets]), np.concatenate(weights)


def _names(booster: lightgbm.Booster) -> list[str]:
    return [name.replace("_", " ") for name in booster.feature_name()]


def _as_text(booster: lightgbm.Booster) -> str:
    text = booster.model_to_string()
    return _TRAINING_LINES.sub("", text[: text.index("end of trees")]) + "end of trees\n"


def _table(training_sets: Sequence[TrainingSet], names: list[str], kept: Array) -> Array:
    """The rows that `kept` marks. All of them at once would double the memory."""
    table, end = np.empty((kept.sum(), len(names)), np.float32), 0
    ends = np.cumsum([len(each.right) for each in training_sets])
    for each, marks in zip(training_sets, np.split(kept, ends[:-1]), strict=True):
        start, end = end, end + marks.sum()
        table[start:end] = each.features.table(names, np.flatnonzero(marks))
    return table


def _thinned(
    training_sets: Sequence[TrainingSet], names: list[str], right: Array, weights: Array
) -> Array:
    """The weights, with 0 for most of the plainly wrong rows and their weight given to the rest."""
    is_drawn = np.random.default_rng(0).integers(_ONE_IN, size=len(right)) == 0
    some = np.arange(len(right)) % _ONE_IN == 0
    data = lightgbm.Dataset(_table(training_sets, names, some), right[some], weight=weights[some])
    rough = lightgbm.train(_PARAMETERS | {"learning_rate": _ROUGH_RATE}, data, _ROUGH_TREES)
    tables = (each.features.table(names, slice(None)) for each in training_sets if len(each.right))
    chances = np.concatenate([np.asarray(rough.predict(table)) for table in tables])
    is_plain = ~right & (chances < _PLAINLY_WRONG)
    return np.asarray(weights * np.where(is_plain, _ONE_IN * is_drawn, 1))


def confidences(model: str, features: Features) -> Array:
    booster = lightgbm.Booster(model_str=model)
    names, found = _names(booster), np.zeros(len(features.words))
    with task("Ranking", len(found), "pairs") as advance:
        for start in range(0, len(found), _ROWS_A_BLOCK):
            block = slice(start, start + _ROWS_A_BLOCK)
            found[block] = _sifted(booster, features.table(names, block))
            advance(len(found[block]))
    return found


def _sifted(booster: lightgbm.Booster, table: Array) -> Array:
    odds, rows, done = np.zeros(len(table)), np.arange(len(table)), 0
    for trees, least in (*_SIFTS, (booster.num_trees(), 0)):
        if len(rows) and done < booster.num_trees():
            odds[rows] += np.asarray(
                booster.predict(
                    table[rows], start_iteration=done, num_iteration=trees - done, raw_score=True
                )
            )
        rows, done = rows[expit(odds[rows]) >= least], trees
    return np.asarray(expit(odds))
