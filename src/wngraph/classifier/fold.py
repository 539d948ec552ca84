"""Learning from some of a word's examples. Selection and IDF see only those."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from wngraph.classifier import learners
from wngraph.classifier.arrays import Bools, Floats, Ints, Matrix, one_hot, one_sense_each, presence
from wngraph.classifier.features import selection
from wngraph.classifier.features.table import FeatureTable
from wngraph.classifier.learners.predictors import Predictor
from wngraph.classifier.method import ClassifierMethod


class SelectedFeatures(NamedTuple):
    """The features that a selection keeps."""

    numbers: Ints
    scales: Floats
    values: Matrix
    """Scaled, and for all the table's examples."""


class Fold:
    """It keeps each step's result, so that methods which differ only later share it."""

    def __init__(self, table: FeatureTable, right: Bools, rows: Ints) -> None:
        self._table, self._right, self._rows = table, right[rows], rows
        self._labels = one_sense_each(self._right)
        self._senses = np.zeros(right.shape, np.float32)
        self._senses[rows] = one_hot(self._labels, right.shape[1])
        self._columns: dict[tuple[str, int], SelectedFeatures] = {}

    def fit(self, method: ClassifierMethod) -> tuple[SelectedFeatures, Ints, Predictor]:
        """The method's features, the senses that it can choose, and its predictor."""
        columns = self.columns(method.selection, method.keep)
        return columns, *learners.fit(method.learner, columns.values[self._rows], self._right)

    def predict(self, method: ClassifierMethod, rows: Ints) -> Ints:
        columns, senses, predictor = self.fit(method)
        return np.asarray(senses[predictor.shares(columns.values[rows]).argmax(axis=1)])

    def columns(self, kind: str, keep: int) -> SelectedFeatures:
        if (kind, keep) not in self._columns:
            self._columns[kind, keep] = self._select(kind, keep)
        return self._columns[kind, keep]

    def _select(self, kind: str, keep: int) -> SelectedFeatures:
        if kind == selection.GAIN_AND_SUBSET:
            numbers, scales, values = self.columns(selection.GAIN, keep)
            if not len(numbers):
                return SelectedFeatures(numbers, scales, values)
            kept = selection.best_subset(presence(values[self._rows]), self._labels)
            return SelectedFeatures(numbers[kept], scales[kept], values[:, kept])
        numbers = self._seen if kind == selection.NONE else np.sort(self._ranking[-keep:])
        found = self._counts[numbers].sum(axis=1, dtype=np.float64)
        idf = np.log((1 + len(self._rows)) / (1 + found)) + 1
        scales = np.where(self._table.uses_idf[numbers], idf, 1.0)
        chosen = self._table.by_feature[numbers].T
        if kind == selection.NONE:
            return SelectedFeatures(numbers, scales, scaled(chosen.tocsr(), scales))
        return SelectedFeatures(numbers, scales, chosen.toarray() * scales)

    @cached_property
    def _seen(self) -> Ints:
        return np.flatnonzero(self._table.given @ self._senses.sum(axis=1))

    @cached_property
    def _counts(self) -> Floats:
        return np.asarray(self._table.present @ self._senses)

    @cached_property
    def _ranking(self) -> Ints:
        """The features that these examples have, with the best last."""
        gains = selection.information_gain(self._counts[self._seen], self._senses.sum(axis=0))
        return self._seen[np.argsort(gains, kind="stable")]


def scaled(values: sparse.csr_array[np.float64], scales: Floats) -> sparse.csr_array[np.float64]:
    """Each column times its scale."""
    data = values.data * scales[values.indices]
    return sparse.csr_array((data, values.indices, values.indptr), values.shape)
