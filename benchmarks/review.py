"""What 200 review decisions, simulated from a gold wordnet, do to the F1 of the other words.

    python benchmarks/review.py DATA [LANG...] [--seeds 10] [--decisions 200]

The baseline is the same wordnet without learning. The settings were chosen on abz, eu and sl.
"""

import argparse
import random
from pathlib import Path
from statistics import mean

from dictionaries import Built, row

import wngraph
from wngraph.evaluation.gold import comparable, read_wordnet
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.relearning.ranking import relearned
from wngraph.mapping.runner import make_mapping
from wngraph.store import backlog
from wngraph.store.decisions import place_of
from wngraph.store.sources import all_sources

LANGUAGES = {
    "abz": ("dictionaries/lexirumah-abui.tsv.xz", "gold/small/wn-data-abz.tab.xz"),
    "eu": ("translations/entries/eu.tsv.xz", "wordnets/omw/mcr/wn-data-eus.tab.gz"),
    "sl": ("translations/entries/sl.tsv.xz", "wordnets/omw/slv/wn-data-slv.tab.gz"),
    "mn": ("dictionaries/mn.tsv.xz", "gold/small/wn-data-mon.tab.xz"),
}


class Simulation:
    def __init__(self, db, data, lang):
        dictionary, gold = (data / name for name in LANGUAGES[lang])
        built = Built(db, data, dictionary, lang)
        self.lang, self.threshold, self.english = lang, built.run.threshold, built.english
        lexicon = Lexicon(db, [each for each in all_sources(db) if each.name in built.run.sources])
        self.links = make_mapping(lexicon, lang, "learned", None, "local", {}).link(None)
        pairs = read_wordnet(gold, None, lambda _: None).pairs
        self.words = {comparable(x.sense.headword) for x in built.stored} & {w for w, _ in pairs}
        self.gold = {pair for pair in pairs if pair[0] in self.words}
        self.by_doubt = self.known(backlog.links_by_doubt(db, built.run))

    def known(self, links):
        return [x for x in links if comparable(x.word) in self.words and x.synset[0] != "x"]

    def reviewed(self, how, seed, size):
        chance = random.Random(seed)
        if how == "random":
            accepted = [
                link for link in self.known(self.links) if link.confidence >= self.threshold
            ]
            # Abui's gold shares few words with its list, and some must be left to score.
            return chance.sample(accepted, min(size, len(accepted) // 2))
        # The order is fixed, so each seed but the first is a reviewer who skips half of the words.
        skipped = set(chance.sample(sorted(self.words), len(self.words) // 2 * bool(seed)))
        known = [link for link in self.by_doubt if comparable(link.word) not in skipped]
        return known[: min(size, len(self.by_doubt) // 3)]

    def f1(self, links, words):
        found = {(comparable(x.word), x.synset) for x in links if x.confidence >= self.threshold}
        found, gold = ({pair for pair in each if pair[0] in words} for each in (found, self.gold))
        return 200 * len(found & gold) / (len(found) + len(gold))

    def before_and_after(self, how, seed, size):
        reviewed = self.reviewed(how, seed, size)
        taught = {
            place_of(x.synset, x.word): (comparable(x.word), x.synset) in self.gold
            for x in reviewed
        }
        others = self.words - {comparable(link.word) for link in reviewed}
        after = relearned(self.links, taught, self.english, self.lang, self.threshold)
        return len(reviewed), self.f1(self.links, others), self.f1(after, others)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("languages", nargs="*", default=list(LANGUAGES))
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--decisions", type=int, default=200)
    given = parser.parse_args()
    outcomes = ("mean change", "least change", "raised", "unchanged", "lowered")
    row("", "", "decisions", "F1 before", *outcomes)
    with wngraph.Database() as db:
        for lang in given.languages:
            simulation = Simulation(db, given.data, lang)
            for how in ("random", "doubtful first"):
                found = [
                    simulation.before_and_after(how, seed, given.decisions)
                    for seed in range(given.seeds)
                ]
                changes = [after - before for _, before, after in found]
                signs = [(change > 0) - (change < 0) for change in changes]
                sizes, baselines, _ = zip(*found, strict=True)
                moved = (f"{each(changes):+.2f}" for each in (mean, min))
                row(lang, how, min(sizes), mean(baselines), *moved, *map(signs.count, (1, 0, -1)))


if __name__ == "__main__":
    main()
