"""Regenerate the packaged table of the synsets that wordnets have one word for.

    python scripts/count_polysemy.py DATA

It then prints the weights for mapping/senses/polysemy.py. They are fitted on Wiktionary's Spanish
entries against the Spanish wordnet, which the table does not count.
"""

import lzma
import random
import sys
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
from count_usage import ili_map, read_entries, teaching_wordnets
from sklearn.linear_model import LogisticRegression

import wngraph
from wngraph.evaluation.gold import comparable, read_wordnet
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.senses import polysemy, ranker
from wngraph.mapping.senses.candidates import find_candidates
from wngraph.mapping.senses.confidence import near_rivals
from wngraph.mapping.senses.lookup import Lookup
from wngraph.mapping.senses.queries import QueryMaker, parts_of
from wngraph.mapping.senses.ranking import SenseRanker
from wngraph.mapping.senses.style import GlossStyle

LEAST_WORDNETS = 2
# A word with more is a light verb, or a slip of an automatic wordnet.
MOST_SYNSETS_A_WORD = 40
WORDS = 1800
HEADER = """\
# Pairs of synsets that the world's wordnets have one word for.
# Licence: CC BY-SA 4.0. Its sources and their licences are in docs/senses.md.
# An ILI, then for each partner, with colons between: how much higher its ILI is, how many
# wordnets have one word for both, and how many have both synsets.
"""


def synsets_by_word(path: Path) -> dict[str, set[str]]:
    found = defaultdict(set)
    for word, synset in read_wordnet(path, None, lambda _: None).pairs:
        found[word].add(synset)
    return found


def write_table(data: Path) -> None:
    number = {synset: int(ili[1:]) for ili, synset in ili_map(data, "pwn30").items()}
    sharing, having = Counter(), defaultdict(set)
    for path in teaching_wordnets(data):
        pairs = set()
        for synsets in synsets_by_word(path).values():
            known = sorted((number[x], x[-1]) for x in synsets if x in number)
            if len(known) <= MOST_SYNSETS_A_WORD:
                pairs |= {(a, b) for (a, pos), (b, same) in combinations(known, 2) if pos == same}
                for ili, _ in known:
                    having[ili].add(path)
        sharing.update(pairs)
    partners = defaultdict(list)
    for (first, second), count in sorted(sharing.items()):
        if count >= LEAST_WORDNETS:
            both = len(having[first] & having[second])
            partners[first].append(f"{second - first}:{count}:{both}")
    with lzma.open(polysemy.POLYSEMY_TABLE, "wt", encoding="utf-8", newline="\n") as out:
        out.write(HEADER)
        out.writelines("\t".join([f"i{ili}", *each]) + "\n" for ili, each in partners.items())


def fit(lexicon: Lexicon, data: Path) -> LogisticRegression:
    """Words with more senses are drawn more often, as small dictionaries have those."""
    gold = synsets_by_word(next(data.glob("wordnets/omw/*/wn-data-spa*")))
    entries = read_entries(data / "translations/entries/es.tsv.xz", "es")
    senses = [sense for sense in entries if comparable(sense.headword) in gold]
    sizes, chance = Counter(sense.headword for sense in senses), random.Random(0)
    drawn = sorted(sizes, key=lambda word: chance.random() ** (1 / sizes[word]))[-WORDS:]
    numbers = {word: number for number, word in enumerate(drawn)}
    senses = [sense for sense in senses if sense.headword in numbers]

    lookup, ranking = Lookup(lexicon), SenseRanker(lexicon)
    maker = QueryMaker(lookup, GlossStyle())
    queries = [maker(sense, parts_of(sense, lookup)) for sense in senses]
    found = find_candidates(queries, lexicon, ranking.index)
    columns = ranking.features(queries, found, ranking.usage)
    log_odds = ranker.log_odds(columns)
    rivals = near_rivals(found, columns, log_odds, lexicon)
    words = np.array([numbers[sense.headword] for sense in senses])
    table = polysemy.evidence(found, rivals, log_odds, words, polysemy.WorldPolysemy.read(lexicon))
    pairs = zip(found.queries[rivals.rows], found.synsets[rivals.rows], strict=True)
    ids = lexicon.wordnet.ids
    is_right = [ids[synset] in gold[comparable(senses[at].headword)] for at, synset in pairs]
    return LogisticRegression().fit(table, is_right)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write_table(folder)
    with wngraph.Database() as database:
        files = wngraph.source_files("wordnet", folder / "wordnets/pwn30")
        sources = [each.source for each in wngraph.load_sources(database, files)]
        fitted = fit(Lexicon(database, sources), folder)
    print(tuple(fitted.coef_[0].round(2).tolist()), fitted.intercept_[0].round(2), sep=", ")
