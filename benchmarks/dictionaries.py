"""Accuracy with English WordNet and one dictionary, beside the most used sense of each gloss.

    python benchmarks/dictionaries.py DATA [glosses] [wordnets] [account]
    python benchmarks/dictionaries.py DATA --sample 200 --seed 1 --of kalamang.sfm.xz

A sample lists random noun and verb senses that were linked or placed, to be judged by reading.
"""

import argparse
import csv
import lzma
import random
import re
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

import wngraph
from wngraph.evaluation.gold import comparable, read_wordnet
from wngraph.lexicon.lexicon import Lexicon
from wngraph.readers.synset_ids import parse_synset_id
from wngraph.store import dictionary_senses, links
from wngraph.store.account import read_account
from wngraph.store.sense_choices import Outcome

LISTS = ("Snider-2004-1700", "Haspelmath-2009-1460", "Key-2016-1310", "Hale-1973-1798")
DICTIONARIES = {
    "kalamang.sfm.xz": "kgv",
    "kalamang-cldf.tar.xz": None,
    "Natqgu.lift.xz": None,
    "Sena.lift.xz": None,
    "ende-cldf.tar.xz": None,
    "lexirumah-abui.tsv.xz": "abz",
    "cccanto-webdist.txt.xz": None,
    "mn.tsv.xz": "mn",
    "my.tsv.xz": "my",
}
GOLDS = {"mn.tsv.xz": "mon", "cccanto-webdist.txt.xz": "yue", "lexirumah-abui.tsv.xz": "abz"}
PARTS = ["glosses", "wordnets", "account"]
PLACED = (Outcome.LINKED, Outcome.NEW_CONCEPT)
QUOTED = 50
HYPERNYMS = "MATCH (own:OwnSynset)-[{run: $run}]->(above:Synset) RETURN own.id, above.id"
MARKERS = {
    r"^to be |^\(?be\)? ": "a",
    r"^to |\((v|vb|verb)\.?\)": "v",
    r"^the |\((n|noun)\.?\)": "n",
}


class Built:
    """A dictionary's wordnet, made as `build` makes it."""

    def __init__(self, db, data, path, lang):
        english = wngraph.source_files("wordnet", data / "wordnets/pwn30")
        files = english + wngraph.source_files("translations", path, lang=lang, name="dictionary")
        sources = [each.source for each in wngraph.load_sources(db, files)]
        self.db, self.english = db, Lexicon(db, sources[:1])
        self.run = wngraph.map_language(db, sources[1].headword_languages[0], sources=sources)
        self.stored = list(dictionary_senses.senses(db, sources[1]))
        self.synsets = defaultdict(list)
        """Each word's English synsets, from the surest down."""
        for entry in links.read_entries(db, self.run):
            self.synsets[comparable(entry.word)].append(entry.synset)

    def baseline(self):
        """Strip `to`, `the` and `be`, read `(v)`, and take the first word's most used sense."""
        synsets, ids = defaultdict(list), self.english.wordnet.ids
        for _, sense in self.stored:
            gloss, pos = (sense.glosses.get("en") or "").lower(), sense.pos
            for marker, implied in MARKERS.items():
                if re.search(marker, gloss):
                    gloss, pos = re.sub(marker, "", gloss), implied
                    break
            for word in re.split("[,;/]", re.sub(r"\(.*?\)", "", gloss)):
                found = self.english.senses_of("en", word.strip().removeprefix("to "))
                if found := [each for each in found if pos in ("u", ids[each.synset][-1])]:
                    best = max(found, key=lambda each: (each.tag_count, -each.rank))
                    synsets[comparable(sense.headword)].append(ids[best.synset])
                    break
        return synsets

    def accounted(self):
        """Each sense, and what became of it."""
        found = [x for x in read_account(self.db, self.run).senses if x.outcome != Outcome.VARIANT]
        return zip((each.sense for each in self.stored), found, strict=True)

    def both(self):
        return {"wngraph": self.synsets, "most used sense": self.baseline()}


def row(*cells):
    print(
        "|",
        " | ".join(f"{x:.1f}" if isinstance(x, float) else str(x) for x in cells),
        "|",
        flush=True,
    )


def glosses(db, data, folder):
    """Each row of an elicitation list gets a made-up word."""
    with lzma.open(data / "gold/concepticon/glosses.tsv.xz", "rt", encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    scores = defaultdict(list)
    for name in LISTS:
        letters = str.maketrans("0123456789", "abdegikmou")
        listed = {f"zu{n}".translate(letters): x for n, x in enumerate(rows) if x["list"] == name}
        gold = {word: set(map(parse_synset_id, x["synsets"].split())) for word, x in listed.items()}
        with (path := folder / "glosses.csv").open("w", encoding="utf-8", newline="") as out:
            csv.writer(out).writerows(
                [("en", "qaa"), *((x["gloss"], w) for w, x in listed.items())]
            )
        for label, found in Built(db, data, path, "qaa").both().items():
            first = [bool(found[word]) and found[word][0] in right for word, right in gold.items()]
            accepted = [synset in right for word, right in gold.items() for synset in found[word]]
            scores["first synset right", label].append(100 * mean(map(float, first)))
            scores["links that are the gold's", label].append(100 * mean(map(float, accepted)))
    row("", "", *LISTS, "mean")
    for labels, values in sorted(scores.items()):
        row(*labels, *values, mean(values))


def wordnets(db, data):
    """Over the pairs of the words that both the dictionary and the gold have."""
    row("", "", "words", "P", "R", "F1")
    for name, code in GOLDS.items():
        built = Built(db, data, data / "dictionaries" / name, DICTIONARIES[name])
        gold = read_wordnet(data / f"gold/small/wn-data-{code}.tab.xz", None, lambda _: None).pairs
        words = {comparable(each.sense.headword) for each in built.stored} & {w for w, _ in gold}
        gold = {pair for pair in gold if pair[0] in words}
        for label, found in built.both().items():
            pairs = {(word, synset) for word in words for synset in found[word]}
            right = 100.0 * len(pairs & gold)
            f1 = 2 * right / (len(pairs) + len(gold))
            row(name, label, len(words), right / len(pairs), right / len(gold), f1)


def account(db, data):
    row("", *Outcome, "nouns and verbs linked or placed")
    for name, lang in DICTIONARIES.items():
        built = Built(db, data, data / "dictionaries" / name, lang)
        placed = [x.outcome in PLACED for sense, x in built.accounted() if sense.pos in "nv"]
        share = 100 * mean(map(float, placed)) if placed else ""
        row(name, *read_account(db, built.run).counts.values(), share)


def sample(db, data, name, size, seed):
    built = Built(db, data, data / "dictionaries" / name, DICTIONARIES[name])
    entries = links.read_entries(db, built.run, own=True)
    described = {each.synset: f"{each.synset_name}: {each.gloss[:QUOTED]}" for each in entries}
    wordnet, hypernyms = built.english.wordnet, dict(db.read(HYPERNYMS, run=built.run.id))
    for own, hypernym in hypernyms.items():
        number = wordnet.number[hypernym]
        described[own] = f"NEW under {wordnet.names[number]}: {wordnet.glosses[number][:QUOTED]}"
    placed = [(sense, found) for sense, found in built.accounted() if found.outcome in PLACED]
    placed = [(sense, found) for sense, found in placed if sense.pos in "nv"] or placed
    for number, (sense, found) in enumerate(random.Random(seed).sample(placed, size), 1):
        texts = dict.fromkeys([*sense.glosses.values(), sense.definitions.get("en", "")])
        said = " = ".join(text[: 2 * QUOTED] for text in texts if text)
        print(number, sense.pos, said, "=>", " | ".join(map(described.get, found.synsets)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--of", choices=DICTIONARIES, nargs="+", default=["kalamang.sfm.xz"])
    given = parser.parse_args()
    with wngraph.Database() as db, tempfile.TemporaryDirectory() as folder:
        if given.sample:
            for name in given.of:
                sample(db, given.data, name, given.sample, given.seed)
            return
        if "glosses" in given.parts:
            glosses(db, given.data, Path(folder))
        if "wordnets" in given.parts:
            wordnets(db, given.data)
        if "account" in given.parts:
            account(db, given.data)


if __name__ == "__main__":
    main()
