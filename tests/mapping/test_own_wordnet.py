"""Extending and auditing a language's own wordnet."""

import random

import numpy as np
import toy
from support import load, write

import wngraph
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.own_wordnet import reranked
from wngraph.store.audit import doubted_links


def test_a_word_on_the_wrong_sense_comes_first_with_the_right_one(loaded, tmp_path):
    senses = {"río": "river", "agua": "water", "primavera": "source", "banco": "lender"}
    rows = "".join(f"{toy.ID[name]}\tspa:lemma\t{word}\n" for word, name in senses.items())
    load(loaded, "wordnet", write(tmp_path / "own.tab", rows))
    first, *others = doubted_links(loaded, wngraph.map_language(loaded, "es"))
    assert (first.word, toy.NAME[first.synset]) == ("primavera", "source")
    assert toy.NAME[first.better] == "springtime"
    assert "tables" in first.reason
    assert not any(each.better for each in others)


def test_the_known_half_teaches_the_ways_of_the_rest(db, tmp_path):
    """This wordnet always takes the sense that the default model ranks second."""
    rng = random.Random(0)
    words = ["".join(rng.choices("bcdfglmnprst", k=8)) for _ in range(800)]
    synsets = {f"{word}{n}": ("n", word, "a thing", "") for word in words for n in (0, 1)}
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wn", synsets))
    ids = {name: f"{offset}-n" for name, offset in toy.offsets(synsets).items()}
    own = {word: "".join(rng.choices("aeiouwxyz", k=9)) for word in words}
    tables = "".join(f"{word} {{n}} :: {own[word]}\n" for word in words)
    load(db, "translations", write(tmp_path / "en-qu-enwiktionary.txt", tables))

    def leads():
        """For the unknown half, how far the last sense is ahead of the first."""
        wngraph.map_language(db, "qu")
        query = "MATCH (w)-[l:MAPPED_TO|CANDIDATE_FOR]->(s) RETURN w.name, s.id, l.confidence"
        sure = {(word, synset): confidence for word, synset, confidence in db.read(query)}
        return [
            sure.get((own[w], ids[f"{w}1"]), 0) - sure.get((own[w], ids[f"{w}0"]), 0)
            for w in words[400:]
        ]

    before = np.sign(leads())
    taken = int(before[0] < 0)
    known = [(ids[f"{w}{taken}"], own[w]) for w in words[:400]]
    known += [(ids[f"{w}{1 - taken}"], f"other {w}") for w in words[:400]]
    rows = "".join(f"{synset}\tqu:lemma\t{word}\n" for synset, word in known)
    load(db, "wordnet", write(tmp_path / "qu.tab", rows))
    assert set(before * np.sign(leads())) == {-1}


def test_a_wordnet_reorders_direct_links_and_adds_no_others():
    tables = np.array([1, 1, 0, 1])
    found = Features(np.zeros(4, int), np.arange(4), {}, {"tables": tables})
    shared, adapted = np.array([0.8, 0.3, 0.1, 0.2]), np.array([0.9, 0.95, 0.99, 0.99])
    is_known = np.array([False, False, False, True])
    assert reranked(found, shared, adapted, is_known).tolist() == [0.3, 0.8, 0.1, 0.2]
