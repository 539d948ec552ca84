import random

import pytest
import toy
from support import column, load, write

import wngraph
from wngraph.store.database import cypher

METHOD = "multilingual-graph"
READING = """
MATCH (r:Reading {run: $run})-[:READING_OF]->(:Wikipage {name: $page})
UNWIND range(0, size(r.words) - 1) AS i
RETURN r.words[i] AS word, r.synsets[i], r.scores[i] ORDER BY word
"""


def test_context_picks_the_sense(loaded):
    run = wngraph.disambiguate(loaded, METHOD)

    def sense(page, word):
        rows = loaded.read(READING, run=run.id, page=page)
        return next(toy.NAME[synset] for found, synset, _ in rows if found == word)

    assert [sense("Bank", "bank"), sense("River", "bank")] == ["lender", "shore"]
    assert [sense("Season", "spring"), sense("River", "spring")] == ["springtime", "source"]


def load_random_corpus(db, folder):
    """Long paths, words of two parts of speech, a cycle, and dictionaries in both directions."""
    rng = random.Random(1)
    english, spanish, german = ([f"{lang}{n}" for n in range(40)] for lang in ("en", "es", "de"))
    synsets = {
        f"s{n}": (rng.choice("nv"), " ".join(rng.sample(english, 2)), "gloss", pointers)
        for n in range(60)
        for pointers in [f"{rng.choice('@+~!')} s{rng.randrange(60)}"]
    }
    synsets |= {"a": ("v", "en0", "gloss", "@ b"), "b": ("v", "en1", "gloss", "@ a")}
    load(db, "wordnet", toy.write_wordnet(folder / "wn", synsets))
    ids = [f"{offset}-{synsets[name][0]}" for name, offset in toy.offsets(synsets).items()]
    senses = "".join(f"{rng.choice(ids)}\tdeu:lemma\t{word}\n" for word in german)
    load(db, "wordnet", write(folder / "de.tab", senses))
    for heads, words in ((english, spanish), (english, german), (german, spanish)):
        rows = [
            f"{rng.choice(heads)}\t{', '.join(rng.sample(words, 2))}\t{rng.choice('nv')}\n"
            for _ in range(25)
        ]
        header = f"{heads[0][:2]}\t{words[0][:2]}\tpos\n"
        load(
            db, "translations", write(folder / f"{heads[0]}{words[0]}.tsv", header + "".join(rows))
        )
    pages = [
        {w[0][:2]: (f"Page{n}", " ".join(rng.sample(w, 15))) for w in (english, spanish, german)}
        for n in range(5)
    ]
    load(db, "wikipages", toy.write_pages(folder / "pages.jsonl", pages))


@pytest.mark.parametrize("engine", ["gds", "local"])
def test_the_bulk_path_gives_the_one_page_querys_answers(db, tmp_path, engine):
    load_random_corpus(db, tmp_path)
    run = wngraph.disambiguate(db, METHOD, engine=engine)
    for page in (f"Page{n}" for n in range(5)):
        alone = db.query(cypher("wsd/multilingual_graph"), {"page": page})
        bulk = db.read(READING, run=run.id, page=page)
        assert len(bulk) > 3
        assert [row[:2] for row in bulk] == [[row["word"], row["synset"]] for row in alone]
        assert [row[2] for row in bulk] == pytest.approx([row["score"] for row in alone], rel=1e-5)
    assert column(db, "CALL gds.graph.list() YIELD graphName") == []


@pytest.mark.parametrize("page", ["Zzz", "No such page"])
def test_the_one_page_query_has_no_rows_for_a_page_without_words(loaded, page):
    wngraph.disambiguate(loaded, METHOD)
    assert loaded.query(cypher("wsd/multilingual_graph"), {"page": page}) == []
    assert column(loaded, "CALL gds.graph.list() YIELD graphName") == []
