"""Regenerate the model that ranks a dictionary sense's synsets.

    python scripts/train_sense_model.py DATA

It learns from Wiktionary's entries and translation tables, in languages that have a wordnet: a
candidate is right if that wordnet has it for the headword.
"""

import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import lightgbm
import numpy as np
from count_usage import Counts, load_wordnets
from onnx import TensorProto, helper

import wngraph
from wngraph.encoder.model_files import onnx_session
from wngraph.mapping.senses.candidates import find_candidates
from wngraph.mapping.senses.genus import content_words
from wngraph.mapping.senses.lookup import Lookup
from wngraph.mapping.senses.queries import QueryMaker, parts_of
from wngraph.mapping.senses.ranker import SENSE_MODEL
from wngraph.mapping.senses.ranking import SenseRanker
from wngraph.mapping.senses.style import GlossStyle
from wngraph.mapping.senses.usage import WorldUsage
from wngraph.readers.records import UNKNOWN_POS, DictionarySense
from wngraph.text.languages import ENGLISH

ENTRIES_A_LANGUAGE = 3000
TABLES_A_LANGUAGE = 1200
TABLE_LANGUAGES = ("it", "pt", "el", "bg", "ca", "nl", "pl", "zh", "hr", "ja")
PIVOTS = ("pt", "id", "ca")
NOTED_TABLES = 12_000
# A table teaches if its synset is this probable, and a synset that is this near is right too.
SURE, NEAR = 0.6, 0.4
# Word lists often give no part of speech, and have a larger share of verbs than Wiktionary.
WITHOUT_POS = {"n": 0.25, "v": 0.6, "a": 0.5, "r": 0.5}
# So that it can also rank the synsets of a wordnet that the table of usage does not know.
WITHOUT_USAGE = 0.04
USAGE_FEATURES = re.compile("wordnets|synset_entries|entries|tables")
TREES = 220
PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.08,
    "num_leaves": 40,
    "min_data_in_leaf": 150,
    "feature_fraction": 0.4,
    "max_bin": 63,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
ML = "ai.onnx.ml"


class TrainingSet(NamedTuple):
    columns: dict[str, np.ndarray]
    is_right: np.ndarray
    queries: np.ndarray


def sample_entries(counts: Counts, lang: str, chance: random.Random) -> list[DictionarySense]:
    """Common words are drawn more often, as small dictionaries have those."""
    senses = counts.entries.get(lang, [])
    uses = counts.lexicon.lemmas.tag_counts
    weights = [1 + np.log1p(max(uses[s] for s in counts.synsets(lang, x.headword))) for x in senses]
    keys = [chance.random() ** (1 / weight) for weight in weights]
    return [senses[place] for place in np.argsort(keys)[-ENTRIES_A_LANGUAGE:]]


def sample_tables(counts: Counts, lang: str, chance: random.Random) -> Iterator[DictionarySense]:
    """A table makes a sense that is glossed in any of the ways that dictionaries have."""
    tables = [
        (key, words)
        for key, words in counts.tables.items()
        if lang in words and counts.synsets(lang, words[lang][0])
    ]
    weights = [len(words) ** 2 for _, words in tables]
    for (head, pos, gloss), words in chance.choices(tables, weights, k=TABLES_A_LANGUAGE):
        pivot = chance.choice([each for each in PIVOTS if each != lang])
        other = {pivot: ", ".join(words[pivot])} if pivot in words else {}
        glosses, definitions = chance.choice(
            [
                ({ENGLISH: head}, {}),
                ({ENGLISH: f"{head} ({gloss})"}, {}),
                ({ENGLISH: head}, {ENGLISH: gloss}),
                ({}, {ENGLISH: gloss}),
                ({ENGLISH: head} | other, {}),
                (other, {}),
            ]
        )
        yield DictionarySense(words[lang][0], lang, pos, 0, glosses, definitions, {})


def sample_notes(
    counts: Counts, chance: random.Random
) -> Iterator[tuple[DictionarySense, set[int]]]:
    """Tables that tell a word's senses apart, with the synset that each is aligned with.

    One wordnet has all of a word's senses, so only these show that a note rules the others out.
    """
    aligned, sizes = counts.alignment(), Counter(key[:2] for key in counts.tables)
    most = aligned.max(axis=1).toarray()
    tables = [
        (number, key)
        for number, key in enumerate(counts.tables)
        if key[2] and sizes[key[:2]] > 1 and most[number] >= SURE
    ]
    tables.sort(key=lambda table: -len(counts.tables[table[1]]))
    for number, (head, pos, gloss) in tables[:NOTED_TABLES]:
        row = aligned[[number]]
        words = [word for word in content_words(re.findall(r"[a-z]+", gloss)) if word != head]
        note = " ".join(words[: chance.choice([1, 2, 3, len(words)])])
        sense = DictionarySense("", "", pos, 0, {ENGLISH: f"{head} ({note})"}, {}, {})
        yield sense, set(row.indices[row.data >= NEAR * row.max()].tolist())


def training_sets(counts: Counts, ranker: SenseRanker) -> Iterator[TrainingSet]:
    """Each language is left out of the table of usage, as a user's own would be."""
    for lang in sorted({*counts.entries, *TABLE_LANGUAGES}):
        chance = random.Random(lang)
        senses = sample_entries(counts, lang, chance)
        senses += sample_tables(counts, lang, chance) if lang in TABLE_LANGUAGES else ()
        labelled = [(sense, counts.synsets(lang, sense.headword)) for sense in senses]
        yield training_set(labelled, counts.lookup, counts.usage(without=(lang,)), ranker)
    labelled = list(sample_notes(counts, random.Random(0)))
    yield training_set(labelled, counts.lookup, counts.usage(), ranker)


def training_set(labelled, lookup: Lookup, usage: WorldUsage, ranker: SenseRanker) -> TrainingSet:
    chance, maker = random.Random(0), QueryMaker(lookup, GlossStyle())
    senses, right = zip(*labelled, strict=True)
    senses = [
        sense._replace(pos=UNKNOWN_POS) if chance.random() < WITHOUT_POS[sense.pos] else sense
        for sense in senses
    ]
    queries = [maker(sense, parts_of(sense, lookup)) for sense in senses]
    found = find_candidates(queries, ranker.lexicon, ranker.index)
    columns = ranker.features(queries, found, usage)
    pairs = zip(found.queries.tolist(), found.synsets.tolist(), strict=True)
    is_right = np.array([synset in right[query] for query, synset in pairs])
    is_blind = np.array([chance.random() < WITHOUT_USAGE for _ in queries])[found.queries]
    for name in filter(USAGE_FEATURES.match, columns):
        columns[name] = np.where(is_blind, np.nan, columns[name])
    # Where the wordnet has none of a term's synsets for the word, it most likely lacks the sense.
    has_right = np.bincount(found.queries, is_right, len(queries)) > 0
    kept = (has_right | [not query.is_named for query in queries])[found.queries]
    columns = {name: np.asarray(values, np.float32)[kept] for name, values in columns.items()}
    return TrainingSet(columns, is_right[kept], found.queries[kept])


def train(sets: list[TrainingSet]) -> bytes:
    names = sorted(sets[0].columns)
    table = np.concatenate([np.stack([each.columns[name] for name in names], 1) for each in sets])
    labels = np.concatenate([each.is_right for each in sets])
    booster = lightgbm.train(PARAMETERS, lightgbm.Dataset(table, labels), TREES)
    model, sample = as_onnx(booster, names), table[::50]
    found = onnx_session(model).run(None, {"features": sample})[0][:, 0]
    np.testing.assert_allclose(found, booster.predict(sample, raw_score=True), atol=1e-3)
    return model


def as_onnx(booster: lightgbm.Booster, names: list[str]) -> bytes:
    columns = defaultdict(list)

    def add(prefix: str, **values) -> None:
        for name, value in values.items():
            columns[f"{prefix}_{name}"].append(value)

    for tree, each in enumerate(booster.dump_model()["tree_info"]):
        nodes = [each["tree_structure"]]
        for number, node in enumerate(nodes):
            add("nodes", treeids=tree, nodeids=number, featureids=node.get("split_feature", 0))
            if "leaf_value" in node:
                add("target", treeids=tree, nodeids=number, ids=0, weights=node["leaf_value"])
                add("nodes", modes="LEAF", values=0.0, missing_value_tracks_true=0)
                add("nodes", truenodeids=0, falsenodeids=0)
                continue
            # The highest single-precision number that still goes left.
            limit = np.float32(min(node["threshold"], np.finfo(np.float32).max.item()))
            limit = np.nextafter(limit, -np.inf) if float(limit) > node["threshold"] else limit
            # Where LightGBM saw no missing value, it takes one for 0.
            goes_left = node["default_left"] if node["missing_type"] == "NaN" else limit >= 0
            add("nodes", modes="BRANCH_LEQ", values=float(limit))
            add("nodes", missing_value_tracks_true=int(goes_left))
            add("nodes", truenodeids=len(nodes), falsenodeids=len(nodes) + 1)
            nodes += [node["left_child"], node["right_child"]]
    trees = helper.make_node(
        "TreeEnsembleRegressor", ["features"], ["log_odds"], domain=ML, n_targets=1, **columns
    )
    inputs = [helper.make_tensor_value_info("features", TensorProto.FLOAT, [None, len(names)])]
    outputs = [helper.make_tensor_value_info("log_odds", TensorProto.FLOAT, [None, 1])]
    model = helper.make_model_gen_version(
        helper.make_graph([trees], "senses", inputs, outputs),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(ML, 3)],
    )
    helper.set_model_props(model, {"features": " ".join(names)})
    return model.SerializeToString()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with wngraph.Database() as database:
        loaded = load_wordnets(database, folder)
        model = train(list(training_sets(Counts(loaded, folder), SenseRanker(loaded))))
    SENSE_MODEL.write_bytes(model)
    print(f"Wrote {SENSE_MODEL}")
