"""The preset grid, against a scikit-learn Pipeline with cross_val_score for each experiment.

    python benchmarks/classifier_speed.py CORPUS [WORD...]

Both sides start from the same lemmatised contexts and folds, use one core, and are timed by CPU
time, a word in turn. The Pipeline uses scikit-learn's own estimator wherever there is one, and
wngraph's code for information gain (mutual_info_classif is far slower), subset selection and the
other four learners. It exits with an error unless every score is the same.
"""

import argparse
import os
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import BernoulliNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

from wngraph.classifier import learners
from wngraph.classifier.arrays import dense, one_hot, one_sense_each, presence
from wngraph.classifier.experiments.grid import read_grid
from wngraph.classifier.experiments.trials import ScoreCache, Trial, deal, splits
from wngraph.classifier.features import selection
from wngraph.classifier.learners import trees
from wngraph.classifier.method import BASELINE
from wngraph.classifier.samples import read_samples

ESTIMATORS = {
    "naive-bayes": BernoulliNB,
    "decision-tree": lambda: DecisionTreeClassifier(random_state=0, **trees.PRUNED),
    "random-forest": lambda: RandomForestClassifier(
        trees.MEMBERS, random_state=0, **trees.RANDOMISED
    ),
    "adaboost": lambda: AdaBoostClassifier(n_estimators=trees.MEMBERS, random_state=0),
    "most-frequent": DummyClassifier,
}


class Features(TransformerMixin, BaseEstimator):
    """Contexts as dictionaries, with IDF from those that it was fitted on."""

    def __init__(self, generators):
        self.generators = generators

    def _rows(self, contexts):
        return [
            {f"{g.name}:{k}": v for g in self.generators for k, v in g.scaled_values(c).items()}
            for c in contexts
        ]

    def fit_transform(self, contexts, _=None):
        self.vectoriser_ = DictVectorizer()
        matrix = self.vectoriser_.fit_transform(self._rows(contexts))
        weighted = tuple(f"{each.name}:" for each in self.generators if each.uses_idf)
        idf = np.log((1 + len(contexts)) / (1 + np.bincount(matrix.indices))) + 1
        names = self.vectoriser_.feature_names_
        self.scales_ = np.where([name.startswith(weighted) for name in names], idf, 1)
        return self._scaled(matrix)

    def transform(self, contexts):
        return self._scaled(self.vectoriser_.transform(self._rows(contexts)))

    def _scaled(self, matrix):
        matrix.data *= self.scales_[matrix.indices]
        return matrix


def gain(matrix, right):
    senses = one_hot(one_sense_each(right), right.shape[1])
    return selection.information_gain((matrix > 0).T @ senses, senses.sum(axis=0))


class Subset(TransformerMixin, BaseEstimator):
    def fit(self, matrix, right):
        self.kept_ = selection.best_subset(presence(matrix), one_sense_each(right))
        return self

    def transform(self, matrix):
        return matrix[:, self.kept_]


class Learner(BaseEstimator):
    def __init__(self, name):
        self.name = name

    def fit(self, matrix, right):
        if self.name in ESTIMATORS:
            self.predict_ = ESTIMATORS[self.name]().fit(matrix, one_sense_each(right)).predict
        else:
            senses, predictor = learners.fit(self.name, matrix, right)
            self.predict_ = lambda rows: senses[predictor.shares(rows).argmax(axis=1)]
        return self

    def predict(self, matrix):
        return self.predict_(matrix)


def pipeline_of(method):
    if method == BASELINE:
        return make_pipeline(Learner(method.learner))
    steps = [Features(method.generators), SelectKBest(gain, k=method.keep)]
    subset = [Subset()] * (method.selection == selection.GAIN_AND_SUBSET)
    return make_pipeline(*steps, FunctionTransformer(dense), *subset, Learner(method.learner))


def count_right(pipeline, contexts, right):
    return right[np.arange(len(right)), pipeline.predict(contexts)].sum()


def by_pipelines(trial):
    sample, folds = trial.sample, list(splits(trial.folds))
    settings = {"cv": folds, "scoring": count_right, "error_score": "raise"}
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return {
            method: cross_val_score(
                pipeline_of(method), sample.contexts, sample.right, **settings
            ).sum()
            for method in trial.methods
        }


def by_wngraph(trial):
    with tempfile.TemporaryDirectory() as folder:
        return ScoreCache(Path(folder, "scores.sqlite")).run("", [trial])[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("words", nargs="*")
    options = parser.parse_args()
    os.environ["LOKY_MAX_CPU_COUNT"] = "1"
    grid, totals, differing = read_grid("paper"), np.zeros(2), 0
    print("| word | examples | wngraph, s | Pipeline, s | ratio | same scores |")
    for sample in read_samples(options.corpus, words=options.words).words:
        folds = deal(sample.right, np.ones(len(sample.right), bool), grid.protocol.folds, 0)
        trial, seconds, scores = Trial(sample, folds, grid.methods), [], []
        for side in (by_wngraph, by_pipelines):
            with threadpool_limits(1):
                start = time.process_time()
                scores.append(side(trial))
                seconds.append(time.process_time() - start)
        others = [method for method in grid.methods if scores[0][method] != scores[1][method]]
        totals, differing = totals + seconds, differing + len(others)
        print(
            f"| {sample.word} | {len(folds)} | {seconds[0]:.1f} | {seconds[1]:.1f} "
            f"| {seconds[1] / seconds[0]:.1f} | {len(grid.methods) - len(others)} |",
            *others,
            sep="\n",
            flush=True,
        )
    print(f"| all | | {totals[0]:.1f} | {totals[1]:.1f} | {totals[1] / totals[0]:.1f} | |")
    sys.exit(f"{differing} scores differ" if differing else 0)


if __name__ == "__main__":
    main()
