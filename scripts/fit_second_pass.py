"""Fit the second pass's weights to labelled_links.tsv, and print them.

    python scripts/fit_second_pass.py MANIFEST [--draw LANG N]

With `--draw`, it prints that many of the ranker's candidates instead, to be labelled.
"""

import argparse
import csv
from pathlib import Path
from pprint import pprint

import numpy as np

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping import logistic
from wngraph.mapping.learned import features, ranker, second_pass
from wngraph.mapping.learned.lemmas import Lemmas
from wngraph.mapping.learned.method import Learned, LearnedSettings

LABELS = Path(__file__).with_name("labelled_links.tsv")
LEAST_DRAWN = 0.15
PRIOR_SPREAD = 2


def candidates(lexicon, wsd, lang):
    learned = Learned(lexicon, lang, LearnedSettings())
    target = learned.target(wsd)
    found = features.gather(target)
    return target, found, ranker.confidences(learned.model(), found)


def draw(lexicon, target, found, chances, count):
    lemmas, wordnet = Lemmas(target), lexicon.wordnet
    for row in np.random.default_rng(0).permutation(np.flatnonzero(chances >= LEAST_DRAWN)):
        key, synset = target.keys[found.words[row]], found.synsets[row]
        if count and lemmas.is_lemma(key) and not lemmas.base_of(key):
            about = (", ".join(lexicon.lemmas[synset]), wordnet.glosses[synset])
            print(target.lang, key, wordnet.ids[synset], *about, sep="\t")
            count -= 1


def examples(lexicon, target, found, chances, labels):
    """The signs of each labelled pair that is weighed, and whether it is right."""
    rows, signs = second_pass.signs(lexicon, found, chances)
    pairs = zip(found.words[rows].tolist(), found.synsets[rows].tolist(), strict=True)
    for place, (word, synset) in enumerate(pairs):
        if label := labels.get((target.lang, target.keys[word], lexicon.wordnet.ids[synset])):
            yield {name: values[place] for name, values in signs.items()}, label == "right"


def read_labels():
    with LABELS.open(encoding="utf-8", newline="") as lines:
        rows = csv.reader((x for x in lines if x[0] != "#"), delimiter="\t", quoting=csv.QUOTE_NONE)
        return {(lang, key, synset): label for lang, key, synset, label in rows}


def fitted(found):
    names = [name for name in found[0][0] if name not in second_pass.SET_WEIGHTS]
    table = PRIOR_SPREAD * np.array([[signs[name] for name in names] for signs, _ in found])
    odds = [sum(w * signs[x] for x, w in second_pass.SET_WEIGHTS.items()) for signs, _ in found]
    weights = logistic.fit(table, np.array(odds), np.array([right for _, right in found]))
    return dict(zip(names, (PRIOR_SPREAD * weights).round(2).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--draw", nargs=2, metavar=("LANG", "N"))
    manifest, drawn = vars(parser.parse_args()).values()
    with wngraph.Database() as db:
        sources = [x.source for x in wngraph.load_sources(db, wngraph.read_manifest(manifest))]
        lexicon, wsd = Lexicon(db, sources), wngraph.disambiguate(db, sources=sources)
        if drawn:
            draw(lexicon, *candidates(lexicon, wsd, drawn[0]), int(drawn[1]))
            return
        labels, found = read_labels(), []
        for lang in sorted({lang for lang, _, _ in labels}):
            found += examples(lexicon, *candidates(lexicon, wsd, lang), labels)
        print(f"From {len(found):,} of {len(labels):,} labels:")
        pprint(fitted(found), sort_dicts=False)


if __name__ == "__main__":
    main()
