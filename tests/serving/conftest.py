"""A small dictionary's wordnet. Its links are made here, so that no model can move them."""

import pytest
from support import erase, load, write
from toy import ID, write_wordnet

import wngraph
from wngraph.code_versions import MAPPING
from wngraph.store import audit, decisions, dictionary_senses, runs
from wngraph.store.links import KNOWN, Link, save_links
from wngraph.store.sense_choices import Outcome, ScoredSynset, SenseChoice, save_choices
from wngraph.store.sources import all_sources

MARKUP = "<img src=x onerror=alert(1)>"
WORDS = f"""\
kgv,en,pos
tepa,bank (of a river),n
wara,water,n
wara,{MARKUP} juice,n
מים,water,n
duit,money,n
sewa,loan,v
pinjam,spring,n
"""
LINKS = [
    Link("tepa", "n", ID["lender"], 0.55, ["bank"], ["senses"], [0.55]),
    Link("tepa", "n", ID["shore"], 0.3, ["bank"], ["senses"], [0.3]),
    Link("wara", "n", ID["water"], 0.95, ["water"], ["senses"], [0.95]),
    Link("מים", "n", ID["water"], 0.9, ["water"], ["senses"], [0.9]),
    Link("duit", "n", ID["loan"], 1.0, [], [KNOWN], [1.0]),
]


def map_by_hand(db, links=LINKS):
    [source] = [source for source in all_sources(db) if source.senses]
    nodes = [each.node for each in dictionary_senses.senses(db, source)]
    run = runs.describe(runs.MAP, "learned", "", {}, all_sources(db), MAPPING, links)
    run.lang, run.threshold = "kgv", 0.5
    run = runs.begin(db, run, afresh=True)
    save_links(db, run, links)
    choices = [
        SenseChoice(node, Outcome.LINKED, "it is the usual sense", [ScoredSynset(*link[2:4])])
        for node, link in ((nodes[0], links[0]), (nodes[1], links[2]))
    ]
    choices += [SenseChoice(nodes[n], Outcome.LEFT_OUT, "no synset") for n in (2, 5, 6)]
    save_choices(db, run, choices)
    audit.save_doubts(db, run, [audit.Doubt("duit", ID["loan"], 0.9, 0.1, ID["money"], 0.9)])
    decisions.apply(db, run)
    runs.finish(db, run)


@pytest.fixture(scope="module")
def dictionary(connection, tmp_path_factory):
    erase(connection)
    folder = tmp_path_factory.mktemp("served")
    load(connection, "wordnet", write_wordnet(folder / "wordnet"))
    load(connection, "wordnet", write(folder / "core.tab", f"{ID['winter']}\n{ID['water']}\n"))
    load(connection, "translations", write(folder / "words.csv", WORDS), lang="kgv")
    return connection


@pytest.fixture
def rebuild(dictionary):
    """With the first link at another confidence."""
    return lambda sure: map_by_hand(dictionary, [LINKS[0]._replace(confidence=sure), *LINKS[1:]])


@pytest.fixture
def built(dictionary):
    decisions.record_waiting(dictionary)
    dictionary.query("MATCH (decision:Decision) DELETE decision")
    map_by_hand(dictionary)
    return dictionary


@pytest.fixture
def served(built):
    with wngraph.serve(built, port=0, reviewer="A") as served:
        yield served
