"""The contract that every method keeps, and a worked example of each of the thesis's."""

import json

import networkx
import numpy as np
import pytest
import toy
from support import column, load, write

import wngraph
from wngraph.errors import InputError, LanguageError, WngraphError
from wngraph.lexicon.candidates import Candidates
from wngraph.lexicon.lexicon import Lexicon
from wngraph.store.sources import whole_sources
from wngraph.wsd import bilingual, monolingual_graph
from wngraph.wsd.engines import LocalEngine
from wngraph.wsd.methods import METHODS

READINGS = """
MATCH (r:Reading {run: $run})-[:READING_OF]->(page)
RETURN page.name, r.langs, r.words, r.synsets, r.scores
"""


def senses(db, method, **options):
    """By page and `lang:word`, the synset's toy name and its score."""
    run = wngraph.disambiguate(db, method, **options)
    return {
        page: {
            f"{lang}:{word}": (toy.NAME[s], score)
            for lang, word, s, score in zip(*row, strict=True)
        }
        for page, *row in db.read(READINGS, run=run.id)
    }


def names(found):
    return {word: name for word, (name, _) in found.items()}


@pytest.mark.parametrize("method", METHODS)
def test_the_contract(loaded, method):
    found = senses(loaded, method)
    assert found.keys() == {"Bank", "River", "Season", "Zzz"}
    assert found["Zzz"] == {}
    assert found["River"]["en:river"][0] == "river"
    for word, (name, score) in (pair for page in found.values() for pair in page.items()):
        assert np.isfinite(score)
        assert word[:3] != "en:" or word[3:] in toy.SYNSETS[name][1].split()
    again = senses(loaded, method, engine="local", force=True)
    assert {page: names(each) for page, each in again.items()} == {
        p: names(e) for p, e in found.items()
    }
    assert column(loaded, "CALL gds.graph.list() YIELD graphName") == []
    wngraph.map_language(loaded, "es", "cosine", wsd=method)
    assert column(loaded, "MATCH (:Word {name: 'río'})-[:MAPPED_TO]->(s) RETURN s.name") == [
        "river.n.01"
    ]


def test_results_stand_side_by_side(loaded):
    for method in ("monosemous", "all-languages"):
        wngraph.disambiguate(loaded, method)
        wngraph.map_language(loaded, "es", "cosine", wsd=method)
    assert [run.state for run in wngraph.status(loaded).runs] == ["finished"] * 4
    assert column(loaded, "MATCH ()-[link:MAPPED_TO]->() RETURN count(DISTINCT link.run)") == [2]


def test_monosemous_gains_from_each_language(loaded):
    english = {"en:river": "river", "en:water": "water", "en:slope": "slope"}
    assert names(senses(loaded, "monosemous", languages="en")["River"]) == english
    french = {"fr:rivière": "river", "fr:eau": "water", "fr:source": "source", "fr:rive": "shore"}
    assert names(senses(loaded, "monosemous")["River"]) == english | french


def test_all_languages_takes_the_one_synset_that_all_allow(loaded, tmp_path):
    rows = [("shore", "bord"), ("wall", "bord"), ("source", "jet"), ("springtime", "jet")]
    more = "".join(f"{toy.ID[name]}\tfra:lemma\t{word}\n" for name, word in rows)
    load(loaded, "wordnet", write(tmp_path / "more.tab", more))
    page = {"en": ("Both", "bank spring"), "fr": ("Deux", "bord jet")}
    load(loaded, "wikipages", toy.write_pages(tmp_path / "both.jsonl", [page]))
    # Both synsets of `spring` are possible in both languages, so it is left out.
    assert names(senses(loaded, "all-languages")["Both"]) == {
        "en:bank": "shore",
        "fr:bord": "shore",
    }


def test_monolingual_weights_are_equation_19(loaded):
    lexicon = Lexicon(loaded, whole_sources(loaded))
    method = monolingual_graph.MonolingualGraph(
        lexicon, LocalEngine(), monolingual_graph.MonolingualGraphSettings()
    )
    names = ("springtime", "springtime", "winter", "season")
    [scores] = method.rank([Candidates.of([[lexicon.wordnet.number[toy.ID[x]]] for x in names])])
    # Spring and winter are each 1 from `season` and 2 from the other, and near nothing else.
    apart, beside = (1 / 2) / (1.5 * 1.5), 1 / (1.5 * 2)
    graph = networkx.Graph()
    graph.add_weighted_edges_from(
        [(0, 2, apart), (1, 2, apart), *((v, 3, beside) for v in (0, 1, 2))]
    )
    expected = networkx.pagerank(graph, tol=1e-12)
    assert scores / 4 == pytest.approx([expected[vertex] for vertex in range(4)])


def test_monolingual_votes_add_up_over_languages(loaded):
    assert senses(loaded, "monolingual-graph")["Season"]["en:spring"] == ("springtime", 2)
    assert senses(loaded, "monolingual-graph", languages="en")["Season"]["en:spring"] == (
        "springtime",
        1,
    )


@pytest.fixture
def outlined(loaded, tmp_path):
    def page(title, links, spanish, spanish_links):
        english = {"title": title, "text": "Zzz.", "links": links}
        return {
            "articles": {
                "en": english,
                "es": {"title": spanish, "text": "Zzz.", "categories": spanish_links},
            }
        }

    pages = [
        page("Bank (company)", ["Money"], "Caja (empresa)", ["Dinero"]),
        page("Great spring", ["Water", "River"], "Gran manantial", []),
    ]
    load(loaded, "wikipages", write(tmp_path / "linked.jsonl", "\n".join(map(json.dumps, pages))))
    return loaded


VECTORS = "5 2\ncompany 1 0\nMoney 1 0\nwater 0 1\nslope 0 1\nseason -1 0\n"


def test_bilingual_compares_mean_word_vectors(outlined, tmp_path):
    found = senses(outlined, "bilingual", vectors=write(tmp_path / "wiki.vec", VECTORS))
    assert found["Bank (company)"]["en:bank"] == ("lender", pytest.approx(1))
    assert names(found["Great spring"]) == {
        "en:spring": "source",
        "en:water": "water",
        "en:river": "river",
    }


def test_bilingual_uses_the_encoder_and_passes_titles_straight_across(outlined):
    wngraph.disambiguate(outlined, "bilingual")
    wngraph.map_language(outlined, "es", "translation", wsd="bilingual")
    links = {
        (word, toy.NAME[s])
        for word, s in outlined.read("MATCH (w)-[:MAPPED_TO]->(s) RETURN w.name, s.id")
    }
    assert {("Caja", "lender"), ("dinero", "money"), ("manantial", "source")} <= links
    assert "agua" not in dict(links), "no Spanish link or category has it"


def test_a_synsets_context_has_its_hypernyms_sisters_and_meronyms(loaded, tmp_path):
    lexicon = Lexicon(loaded, whole_sources(loaded))
    settings = bilingual.BilingualSettings(str(write(tmp_path / "wiki.vec", VECTORS)))
    method = bilingual.Bilingual(lexicon, LocalEngine(), settings)
    row = method.synset_contexts(np.array([lexicon.wordnet.number[toy.ID["river"]]]))
    words = list(method._number)
    assert {words[n] for n in row.indices} == {
        "river",
        "water",
        "spring",
        "source",
        "bank",
        "shore",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [("9 2\nwater 0 1\n", "truncated"), ("water 0 1\nriver 1\n", "line 2: expected a word and 2")],
)
def test_bad_vectors_are_named(loaded, tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        wngraph.disambiguate(loaded, "bilingual", vectors=write(tmp_path / "wiki.vec", text))
    assert wngraph.status(loaded).runs == []


def test_context_graph_reads_every_language_and_overrules_the_first_sense(loaded):
    found = senses(loaded, "context-graph")
    assert names(found["Bank"]).items() >= {"en:bank": "lender", "es:banco": "lender"}.items()
    assert names(found["River"]).items() >= {"en:bank": "shore", "es:manantial": "source"}.items()
    assert found["Season"]["en:spring"][0] == "springtime"


def test_settings_are_checked(loaded):
    with pytest.raises(WngraphError, match="monosemous has no setting --damping"):
        wngraph.disambiguate(loaded, "monosemous", damping=0.5)
    with pytest.raises(LanguageError, match="es needs both Wikipage text and a wordnet"):
        wngraph.disambiguate(loaded, "monosemous", languages="es")
