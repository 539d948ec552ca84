"""Extending and auditing a loaded wordnet.

    python benchmarks/own_wordnet.py MANIFEST LANG [audit] [extension]

The wordnet is changed in memory. LANG should not be one that teaches the ranker.
"""

import argparse
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

import wngraph
from wngraph.evaluation.measures import against_wordnet
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import marks, matrix
from wngraph.mapping.learned.method import Learned, LearnedSettings
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.memory import collect_seldom
from wngraph.store.links import KNOWN
from wngraph.text.spelling import match_key

MOVED, ROWS_READ = 500, 1000


class Trial:
    def __init__(self, lexicon, lang):
        self.lexicon, self.lang = lexicon, lang
        self.learned = Learned(lexicon, lang, LearnedSettings())
        self.model, self.whole = self.learned.model(), self.learned.target(None)
        table = lexicon.sense_table
        self.own = np.arange(len(table.words))[table.rows(lexicon.words.span(lang))]

    def target(self, table):
        """As if the wordnets had just these senses."""
        whole = self.lexicon
        senses = marks(matrix(table.words, table.synsets, whole.senses.shape))
        changed = whole.restricted(senses, whole.tables, whole.titles)
        changed.sense_table = table
        target = TargetLanguage(changed, self.lang, None, self.whole.senses)
        target.forms = self.whole.forms
        return target

    def without(self, rows):
        table = self.lexicon.sense_table
        columns = [field.name for field in fields(table) if field.name != "sense_keys"]
        return replace(table, **{name: np.delete(getattr(table, name), rows) for name in columns})


def audit(trial):
    lexicon, rng = trial.lexicon, np.random.default_rng(0)
    table, prior, ids = lexicon.sense_table, lexicon.english_prior, lexicon.wordnet.ids
    words_of, synsets, moved = prior.T.tocsr(), table.synsets.copy(), set()
    for row in rng.permutation(trial.own):
        has = lexicon.senses[[table.words[row]]].indices
        english = rng.choice(words_of[[synsets[row]]].indices)
        pos = ids[synsets[row]][-1]
        others = [x for x in prior[[english]].indices if x not in has and ids[x][-1] == pos]
        if others and len(moved) < MOVED:
            synsets[row] = rng.choice(others)
            moved.add((lexicon.words.spellings[table.spellings[row]], ids[synsets[row]]))
    trial.learned.link_with(trial.model, trial.target(replace(table, synsets=synsets)))
    orders = {"wngraph": lambda x: -x.doubt, "least support first": lambda x: x.support}
    for name, order in orders.items():
        first = sorted(trial.learned.doubts, key=order)[:ROWS_READ]
        found = sum((each.word, each.synset) in moved for each in first)
        print(f"| {name} | {found} of {len(moved)} in {ROWS_READ} rows |", flush=True)


def extension(trial):
    """Half of the synsets are hidden, and scored on their own."""
    lexicon, ids = trial.lexicon, trial.lexicon.wordnet.ids
    table, is_hidden = lexicon.sense_table, np.random.default_rng(0).random(len(ids)) < 0.5
    hidden = trial.own[is_hidden[table.synsets[trial.own]]]
    synsets = [ids[synset] for synset in table.synsets[hidden]]
    gold = set(zip(lexicon.words.keys.take(table.words[hidden]), synsets, strict=True))

    def show(name, pairs):
        score = against_wordnet(pairs, gold)["all"]
        figures = (f"{x.value:.1f}" for x in (score.precision, score.recall, score.f1))
        print(f"| {name} | {' | '.join(figures)} |", flush=True)

    for name, rows in (("the known half", hidden), ("no wordnet", trial.own)):
        links = trial.learned.link_with(trial.model, target := trial.target(trial.without(rows)))
        new = (x for x in links if x.confidence >= Learned.threshold and KNOWN not in x.evidence)
        show(name, {(match_key(link.word, trial.lang), link.synset) for link in new})
    firsts = target.english_translations @ (lexicon.english_ranks == 1)
    show("first senses", {(target.keys[w], ids[s]) for w, s in zip(*firsts.nonzero(), strict=True)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("lang")
    parser.add_argument("parts", nargs="*", default=["audit", "extension"])
    manifest, lang, parts = vars(parser.parse_args()).values()
    collect_seldom()
    with wngraph.Database() as db:
        sources = [x.source for x in wngraph.load_sources(db, wngraph.read_manifest(manifest))]
        trial = Trial(Lexicon(db, sources), lang)
        for part in parts:
            {"audit": audit, "extension": extension}[part](trial)
