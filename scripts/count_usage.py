"""Regenerate the packaged table of how the world's wordnets and dictionaries use each synset.

    python scripts/count_usage.py DATA

DATA is the folder of public data that docs/results.md describes. Train the sense model again
afterwards, with train_sense_model.py.
"""

import gzip
import lzma
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import (
    marks,
    matrix,
    row_shares,
    row_sums,
    rows_of,
    scaled_rows,
    values_at,
    with_values,
)
from wngraph.lexicon.strings import Strings
from wngraph.mapping.senses.lookup import Lookup
from wngraph.mapping.senses.usage import USAGE_TABLE, UsageRow, WorldUsage
from wngraph.readers.entries import part_of_speech
from wngraph.readers.records import CONTENT_POS, DictionarySense, Document
from wngraph.readers.wiktionary import buchmeier
from wngraph.text.glosses import parse_gloss
from wngraph.text.languages import ENGLISH, language_tag

# Accuracy is reported on these, so their wordnets and dictionaries are never used.
GOLD_LANGUAGES = {"es", "fr", "de", "ru", "ro", "mn", "yue", "abz", "my"}
# Wiktionary's code for a language, where its wordnet has another.
WORDNET_CODES = {"cmn": "zh", "arb": "ar", "sh": "hr"}
# A gloss with a note is likely of a sense that the bare word would not suggest.
NOTED_WEIGHT = 0.4
# A table's gloss and the wordnets' votes for a synset weigh as in lexicon/alignment.py.
SIMILARITY_WEIGHT, VOTES_POWER = 10, 2
LEAST_LANGUAGES = 3
# The table holds whole numbers.
SCALE = 10
HEADER = """\
# How the world's wordnets and dictionaries use each synset of the English WordNet.
# Licence: CC BY-SA 4.0. Its sources and their licences are in docs/senses.md.
# ili\tpwn30\tpwn31\twordnets\tsenses
"""


def teaching_wordnets(data: Path) -> list[Path]:
    return [path for path in sorted(data.glob("wordnets/omw/*/wn-data-*")) if not _is_gold(path)]


def load_wordnets(db: wngraph.Database, data: Path) -> Lexicon:
    paths = [data / "wordnets/pwn30", *teaching_wordnets(data)]
    files = [file for path in paths for file in wngraph.source_files("wordnet", path)]
    return Lexicon(db, [each.source for each in wngraph.load_sources(db, files)])


def _is_gold(wordnet: Path) -> bool:
    return language_tag(wordnet.name.split(".")[0].removeprefix("wn-data-")) in GOLD_LANGUAGES


def read_entries(path: Path, lang: str) -> Iterator[DictionarySense]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for number, line in enumerate(lines, 1):
            word, label, gloss = line.rstrip("\n").split("\t")
            is_name = label == "name"
            if (pos := "n" if is_name else part_of_speech(label)) in CONTENT_POS:
                yield DictionarySense(
                    word, lang, pos, number, {ENGLISH: gloss}, {}, {}, is_name=is_name
                )


class Counts:
    """What each language adds, so that one can be left out while it teaches the model."""

    def __init__(self, lexicon: Lexicon, data: Path) -> None:
        self.lexicon, self.lookup = lexicon, Lookup(lexicon)
        self.languages = [lang for lang in lexicon.words.languages if lang != ENGLISH]
        self.entries = {
            lang: [
                sense for sense in read_entries(path, lang) if self.synsets(lang, sense.headword)
            ]
            for lang in self.languages
            if (path := data / f"translations/entries/{lang}.tsv.xz").exists()
        }
        self.tables = defaultdict(dict)
        """By English word, part of speech and gloss: each language's translations."""
        for path in sorted(data.glob("translations/buchmeier/en-*")):
            code = path.name.split("-")[1]
            if (lang := WORDNET_CODES.get(code, code)) not in GOLD_LANGUAGES:
                for table in buchmeier.read(Document(path)):
                    if (
                        table.pos in CONTENT_POS
                        and self.lookup.word(ENGLISH, table.head) is not None
                    ):
                        self.tables[table.head, table.pos, table.gloss or ""][lang] = table.words
        self.tables = {k: v for k, v in self.tables.items() if len(v) >= LEAST_LANGUAGES}
        self._similarity = self._compare_glosses()
        self._of_entries = {lang: self._count_entries(lang) for lang in self.entries}
        self._votes = {lang: self._count_votes(lang) for lang in self.languages}

    def synsets(self, lang: str, word: str) -> set[int]:
        number = self.lookup.word(lang, word)
        return set() if number is None else set(self.lookup.synsets(number))

    def votes(self, without: tuple[str, ...] = ()):
        """Tables x synsets: how many wordnets have one of the table's words in the synset."""
        return sum(votes for lang, votes in self._votes.items() if lang not in without)

    def alignment(self, without: tuple[str, ...] = ()):
        """Tables x synsets: the probability of each. Votes alone confuse senses that many
        languages have one word for, and glosses alone miss the usual sense."""
        similarity = self._similarity
        votes = values_at(self.votes(without), rows_of(similarity), similarity.indices)
        weights = np.exp(SIMILARITY_WEIGHT * similarity.data) * (1 + votes) ** VOTES_POWER
        return row_shares(with_values(similarity, weights))

    def usage(self, without: tuple[str, ...] = ()) -> WorldUsage:
        lexicon, kept = self.lexicon, [lang for lang in self.languages if lang not in without]
        spans = map(lexicon.words.span, kept)
        has = [np.unique(lexicon.senses[span.start : span.stop].indices) for span in spans]
        wordnets = np.bincount(np.concatenate(has), minlength=len(lexicon.wordnet))
        entries = sum(self._of_entries[lang] for lang in kept if lang in self.entries)
        # Many languages fill in the table of a word's chief sense.
        sizes = np.array([len(each) for each in self.tables.values()])
        heads = [self.lookup.word(ENGLISH, head) for head, _, _ in self.tables]
        of_head = matrix(heads, np.arange(len(heads)), (len(lexicon.words), len(heads)))
        tables = of_head @ scaled_rows(self.alignment(without), sizes**2 / sizes.max())
        return WorldUsage(wordnets, (entries * SCALE).rint(), (tables * SCALE).rint())

    def _shared(self, english: int, pos: str, synsets: set[int]) -> list[int]:
        ids = self.lexicon.wordnet.ids
        return [s for s in self.lookup.synsets(english) if s in synsets and ids[s][-1] == pos]

    def _compare_glosses(self):
        ids, keys = self.lexicon.wordnet.ids, list(self.tables)
        pairs = [
            (number, synset)
            for number, (head, pos, _) in enumerate(keys)
            for synset in self.lookup.synsets(self.lookup.word(ENGLISH, head))
            if ids[synset][-1] == pos
        ]
        tables, synsets = np.array(pairs).T
        is_open = np.bincount(tables)[tables] > 1
        texts = Strings.of([f"{head}: {gloss}" for head, _, gloss in keys])
        cosines = np.ones(len(pairs))
        cosines[is_open] = self.lexicon.vectors.similarity(texts, tables[is_open], synsets[is_open])
        return matrix(tables, synsets, (len(keys), len(ids)), cosines)

    def _count_entries(self, lang: str):
        rows = []
        for sense in self.entries[lang]:
            own = self.synsets(lang, sense.headword)
            parts = parse_gloss(sense.glosses[ENGLISH], ENGLISH).parts
            terms = [(term.text, bool(part.notes)) for part in parts for term in part.terms]
            for place, (text, has_note) in enumerate(terms, 1):
                if (word := self.lookup.word(ENGLISH, text)) is not None:
                    shared = self._shared(word, sense.pos, own)
                    weight = (NOTED_WEIGHT if has_note else 1) / place
                    rows += [(word, synset, weight / len(shared)) for synset in shared]
        words, synsets, weights = np.array(rows).reshape(-1, 3).T
        counts = matrix(words, synsets, self.lexicon.senses.shape, weights)
        # So that a language with many synonyms does not outvote the rest.
        return scaled_rows(counts, 1 / np.sqrt(np.maximum(row_sums(counts), 1)))

    def _count_votes(self, lang: str):
        rows = [
            (number, synset)
            for number, ((head, pos, _), table) in enumerate(self.tables.items())
            for word in table.get(lang, ())
            if (own := self.synsets(lang, word))
            for synset in self._shared(self.lookup.word(ENGLISH, head), pos, own)
        ]
        shape = (len(self.tables), len(self.lexicon.wordnet))
        return marks(matrix(*np.array(rows, int).reshape(-1, 2).T, shape))


def write_table(usage: WorldUsage, lexicon: Lexicon, data: Path) -> None:
    ili_of = {synset: ili for ili, synset in ili_map(data, "pwn30").items()}
    in_31 = ili_map(data, "pwn31")
    senses = defaultdict(list)
    counted = (usage.entries + usage.tables).tocoo()
    for word, synset in sorted(zip(*(axis.tolist() for axis in counted.coords), strict=True)):
        counts = (int(table[word, synset]) for table in (usage.entries, usage.tables))
        senses[synset].append(":".join([lexicon.words.keys[word], *map(str, counts)]))
    with lzma.open(USAGE_TABLE, "wt", encoding="utf-8", newline="\n") as out:
        out.write(HEADER)
        for synset, identifier in enumerate(lexicon.wordnet.ids):
            ili, count = ili_of.get(identifier, ""), str(usage.wordnets[synset])
            row = UsageRow(ili, identifier, in_31.get(ili, ""), count, "|".join(senses[synset]))
            out.write("\t".join(row) + "\n")


def ili_map(data: Path, release: str) -> dict[str, str]:
    with gzip.open(
        data / f"wordnets/cili/ili-map-{release}.tab.gz", "rt", encoding="utf-8"
    ) as lines:
        return {ili: synset.replace("-s", "-a") for ili, synset, *_ in map(str.split, lines)}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with wngraph.Database() as database:
        loaded = load_wordnets(database, folder)
        write_table(Counts(loaded, folder).usage(), loaded, folder)
    print(f"Wrote {USAGE_TABLE}")
