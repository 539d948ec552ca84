"""The learned mapping's accuracy.

    python benchmarks/learned.py DATA [languages] [levels] [evidence] [small] [spanish]

DATA holds the manifests, golds and peers. `spanish` uses thesis.toml and the rest full.toml.
"""

import argparse
import random
import tempfile
from pathlib import Path

from scoring import SPANISH_GOLD, held_out_scorer, is_held_out, pairs_of

import wngraph
from wngraph.evaluation import gold, measures
from wngraph.evaluation.scorer import coverage_of
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned.features import KINDS
from wngraph.mapping.learned.method import Learned, LearnedSettings
from wngraph.memory import collect_seldom
from wngraph.readers.records import Document
from wngraph.readers.wiktionary import buchmeier
from wngraph.store.lexical import core_synsets

JUDGED = {lang: f"gold/khodak/{lang}_matches.txt.gz" for lang in ("ru", "fr")}
WORDNETS = {"ro": "gold/rowordnet/wn-data-ron.tab.gz", "de": "gold/tufs/tufs-vocab-de.tsv.gz"}
PEERS = {
    "ru": ["pawn/ru_data.json.gz", "extended-omw/wn-wikt-rus.tab.gz"],
    "fr": ["pawn/fr_data.json.gz", "wolf/wn-data-fra.tab.gz", "extended-omw/wn-wikt-fra.tab.gz"],
    "ro": ["extended-omw/wn-wikt-ron.tab.gz"],
    "de": ["extended-omw/wn-wikt-deu.tab.gz"],
}
LEVELS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
PARTS = ["languages", "levels", "evidence", "small", "spanish"]


class TrainedMapping:
    def __init__(self, db, data, files):
        self.data, self.core = data, set(core_synsets(db))
        sources = [each.source for each in wngraph.load_sources(db, files)]
        self.lexicon = lexicon = Lexicon(db, sources)
        self.wsd = (
            wngraph.disambiguate(db, sources=sources, engine="local")
            if lexicon.text_languages
            else None
        )
        self.named = dict(zip(lexicon.wordnet.names, lexicon.wordnet.ids, strict=True)).get

    def links(self, lang, without=None):
        return Learned(self.lexicon, lang, LearnedSettings(without)).link(self.wsd)

    def first_senses(self, lang):
        """The baseline: the first sense of each English translation."""
        ids, pairs = self.lexicon.wordnet.ids, set()
        for each in self.lexicon.translations(lang):
            senses = (ids[x.synset] for x in self.lexicon.senses_of("en", each.english_key))
            first = [synset for synset in senses if each.pos in (synset[-1], "u")][:1]
            pairs.update((gold.comparable(each.written), synset) for synset in first)
        return pairs

    def score(self, lang, pairs, kept=lambda word: True):
        if lang in JUDGED:
            judged = gold.read_judged(self.data / JUDGED[lang], self.named)
            return measures.against_judged(
                pairs, {k: v for k, v in judged.items() if kept(k[1])}, False
            )["all"]
        right = gold.read_wordnet(self.data / WORDNETS[lang], None, self.named).pairs
        return measures.against_wordnet(
            pairs, {p for p in right if kept(p[0])}, {s for _, s in right}
        )["all"]

    def row(self, lang, label, pairs):
        """P, R, F1 and F0.5 on the held-out half and then on all words; synsets; Core."""
        scores = (self.score(lang, pairs, is_held_out), self.score(lang, pairs))
        cells = [
            " / ".join(f"{f.value:.1f}" for f in (s.precision, s.recall, s.f1, s.f05))
            for s in scores
        ]
        found = coverage_of(pairs, self.core)
        print(
            f"| {lang} | {label} | {' | '.join(cells)} | {found.synsets:,} | {found.core} |",
            flush=True,
        )


def small_lists(data, folder):
    """3,000 English-Romanian entries, and every Romanian-Spanish pair that shares a table."""
    tables = {
        lang: {
            t[:4]: t.words
            for t in buchmeier.read(
                Document(data / f"translations/buchmeier/en-{lang}-enwiktionary.txt.gz")
            )
        }
        for lang in ("ro", "es")
    }
    content = [table for table in tables["ro"] if table[2] in "nvar"]
    lists = {
        "en": [(t[0], t) for t in random.Random(0).sample(content, 3000)],
        "es": [(", ".join(tables["es"][t]), t) for t in content if t[3] and t in tables["es"]],
    }
    for lang, rows in lists.items():
        lines = [
            f"{lang}\tro\tpos",
            *(f"{words}\t{', '.join(tables['ro'][t])}\t{t[2]}" for words, t in rows),
        ]
        (folder / f"{lang}-ro.tsv").write_text("\n".join(lines), encoding="utf-8")
        yield lang, len(rows), folder / f"{lang}-ro.tsv"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS)
    data, parts = vars(parser.parse_args()).values()
    collect_seldom()
    with wngraph.Database() as db:
        if {"languages", "levels", "evidence"} & set(parts):
            full(TrainedMapping(db, data, wngraph.read_manifest(data / "full.toml")), parts)
        if "small" in parts:
            small(db, data)
        if "spanish" in parts:
            trained = TrainedMapping(db, data, wngraph.read_manifest(data / "thesis.toml"))
            score = held_out_scorer(db, data / SPANISH_GOLD)
            for without in (None, "pages", "pages,titles"):
                cells = score(trained.links("es", without), Learned.threshold)
                print(f"| es | without {without} | {cells} |", flush=True)


def full(trained, parts):
    for lang in (*JUDGED, *WORDNETS):
        links = trained.links(lang)
        trained.row(lang, "wngraph", pairs_of(links, Learned.threshold))
        trained.row(lang, "first senses", trained.first_senses(lang))
        for peer in PEERS[lang] if "languages" in parts else ():
            trained.row(
                lang,
                peer,
                gold.read_wordnet(trained.data / "peers" / peer, None, trained.named).pairs,
            )
        for level in LEVELS if "levels" in parts else ():
            trained.row(lang, f"from {level}", pairs_of(links, level))
    for kind in KINDS if "evidence" in parts else ():
        for lang in ("ru", "ro"):
            trained.row(
                lang, f"without {kind}", pairs_of(trained.links(lang, kind), Learned.threshold)
            )


def small(db, data):
    english = wngraph.source_files("wordnet", data / "wordnets/pwn30")
    with tempfile.TemporaryDirectory() as folder:
        for lang, entries, path in small_lists(data, Path(folder)):
            wordnets = english + (
                wngraph.source_files("wordnet", data / SPANISH_GOLD) if lang == "es" else []
            )
            trained = TrainedMapping(
                db, data, wordnets + wngraph.source_files("translations", path, lang="ro")
            )
            label = f"{entries:,} entries into {lang}"
            trained.row("ro", label, pairs_of(trained.links("ro"), Learned.threshold))
            trained.row("ro", f"{label}, first senses", trained.first_senses("ro"))
            by_word = pairs_of(trained.links("ro", "senses"), Learned.threshold)
            trained.row("ro", f"{label}, without senses", by_word)
            wngraph.unload(db, str(path))


if __name__ == "__main__":
    main()
