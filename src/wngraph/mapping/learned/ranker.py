"""Gradient-boosted trees over the features, kept as LightGBM's text."""

import re
from collections.abc import Sequence
from pathlib import Path

import lightgbm
import numpy as np

from wngraph.lexicon.matrices import Array
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.training_sets import TrainingSet
from wngraph.progress import task

DEFAULT_MODEL = Path(__file__).with_name("default_model.txt")

# Chosen on the development words of docs/results.md.
_TREES = 400
# Most candidates are plainly wrong after a few trees, and are spared the rest.
_SIFTING_TREES, _WORTH_FINISHING = 60, 0.09
_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "num_leaves": 56,
    "min_data_in_leaf": 100,
    "feature_fraction": 0.3,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
_ROWS_A_BLOCK = 100_000
# What training alone needs: two thirds of the text.
_TRAINING_LINES = re.compile(
    r"^(tree_sizes|split_gain|leaf_weight|leaf_count|internal_\w+)=.*\n", re.M
)


def train(training_sets: Sequence[TrainingSet], missing_pair_weight: float) -> str:
    names = sorted({name for each in training_sets for name in each.features.columns})
    right = np.concatenate([each.right for each in training_sets])
    table, end = np.empty((len(right), len(names)), np.float32), 0
    for each in training_sets:
        start, end = end, end + len(each.right)
        table[start:end] = each.features.table(names, slice(None))
    weights = np.where(right, 1, missing_pair_weight)
    data = lightgbm.Dataset(
        table, right, weight=weights, feature_name=[n.replace(" ", "_") for n in names]
    )
    text = lightgbm.train(_PARAMETERS, data, _TREES).model_to_string()
    return _TRAINING_LINES.sub("", text[: text.index("end of trees")]) + "end of trees\n"


def confidences(model: str, features: Features) -> Array:
    booster = lightgbm.Booster(model_str=model)
    names = [name.replace("_", " ") for name in booster.feature_name()]
    found = np.zeros(len(features.words))
    with task("Ranking", len(found), "pairs") as advance:
        for start in range(0, len(found), _ROWS_A_BLOCK):
            block = slice(start, start + _ROWS_A_BLOCK)
            table = features.table(names, block)
            chances = np.asarray(booster.predict(table, num_iteration=_SIFTING_TREES))
            if (open_ := chances >= _WORTH_FINISHING).any():
                chances[open_] = np.asarray(booster.predict(table[open_]))
            found[block] = chances
            advance(len(found[block]))
    return found
