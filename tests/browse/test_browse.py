from urllib.parse import unquote

import neo4j.graph
import pytest
import toy
from chromium import chromium_page, needs_chromium
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from support import erase, fails, load, snapshot, succeeds, write

import wngraph
from wngraph.server.browser_queries import BrowserQuery, browser_queries

VALUES = {"word": "bank", "other": "money", "synset": "water.n.01", "page": "River"}
SPECIAL = {
    "why": {"word": "banco"},
    "candidates": {"word": "banco"},
    "path": {"word": "bank", "other": "lend"},
    "links": {"word": "river"},
}


@pytest.fixture(scope="module")
def graph(connection, tmp_path_factory):
    erase(connection)
    folder = tmp_path_factory.mktemp("toy")
    wngraph.build(connection, "es", folder / "es.tab", manifest=toy.write(folder))
    load(connection, "wordnet", write(folder / "core.tab", f"{toy.ID['wall']}\n"))
    wngraph.link_synsets(connection)
    wngraph.draw_page(connection, "río")
    return connection


def nodes_in(value):
    if isinstance(value, neo4j.graph.Path):
        return set(value.nodes)
    if isinstance(value, list):
        return set().union(*map(nodes_in, value))
    return {value} if isinstance(value, neo4j.graph.Node) else set()


@pytest.mark.parametrize("name", browser_queries())
def test_every_query_draws_a_small_picture_with_names(graph, name):
    query = browser_queries()[name]
    values = query.examples | VALUES | SPECIAL.get(name, {})
    for rows in (graph.read(query.filled(values)), graph.read(query.text, **values)):
        assert 2 <= len(nodes_in(rows)) <= 45
        assert all(node["name"] for node in nodes_in(rows))


def ask(db, name, **values):
    return db.read(browser_queries()[name].filled(values))


def entries_in(rows):
    return {node["gloss"] for node in nodes_in(rows) if "TranslationSet" in node.labels}


def test_why_draws_only_the_entries_that_a_link_rests_on(graph):
    """`banco` is put in both tables of `bank`, and its link rests on one."""
    graph.query(
        "MATCH (word:Word {name: 'banco'})-[link:MAPPED_TO]->({name: 'bank.n.02'}), "
        "(word)-[:MEMBER_OF]->(money), (edge:TranslationSet {gloss: 'edge of a river'}) "
        "CREATE (word)-[:MEMBER_OF {extra: true}]->(edge) SET link.sets = [money.id]"
    )
    rows = ask(graph, "why", word="Banco")
    graph.query("MATCH ()-[member:MEMBER_OF {extra: true}]->() DELETE member")
    assert entries_in(rows) == {"institution that lends money"}
    assert "spanish: bank (institution that lends money)" in rows[0][0]
    graph.query("MATCH (:Word {name: 'banco'})-[link:MAPPED_TO]->() REMOVE link.sets")
    [[reason, *drawn]] = ask(graph, "why", word="banco")
    assert not entries_in(drawn)
    assert "Evidence: tables" in reason


@pytest.mark.parametrize(
    ("name", "values", "explanation"),
    [
        ("why", {"word": "zzyzx"}, "No built language has the word “zzyzx”"),
        ("why", {"word": "rive", "lang": "fr"}, "No wordnet is built for fr"),
        ("why", {"word": "sea wall"}, "No built word is linked to a synset of the English word"),
        ("path", {"word": "río", "other": "zzyzx"}, "No source has the word “zzyzx”"),
        ("path", {"word": "río", "other": "winter"}, "No path of 12 relations or fewer"),
        ("links", {"word": "zzyzx"}, "No sense of “zzyzx” is tied to anything"),
        ("page", {"page": "Zzyzx"}, "No loaded Wikipage has the title"),
        ("page-graph", {"page": "Zzyzx"}, "The graph of “Zzyzx” is not written"),
    ],
)
def test_an_empty_picture_is_explained(graph, name, values, explanation):
    [[said, *drawn]] = ask(graph, name, **values)
    assert said.startswith(explanation)
    assert not nodes_in(drawn)


@given(st.lists(st.sampled_from([*"'\"\\&#%+=?;$u\n ü", "u0027", "$word"])).map("".join))
def test_any_word_reaches_the_query_as_text(connection, word):
    filled = BrowserQuery("", "", {}, "RETURN $word").filled({"word": word})
    assert connection.value(filled) == word
    assert not set(filled) & set("&#%+")


def test_the_command_gives_an_address_and_no_password(graph, server):
    output = succeeds("browse", "Río", "--query", "why", "--no-open")
    assert "arg=WITH trim('río') AS asked, trim('es') AS lang\n" in unquote(output)
    assert str(server.password_file) in output
    assert server.password() not in output
    assert "no source has the word 'zzyzx'" in fails("browse", "zzyzx")


def test_a_drawn_page_has_the_real_scores_and_leaves_nothing(graph):
    wngraph.erase_page(graph)
    wngraph.disambiguate(graph, "multilingual-graph")
    before = snapshot(graph)
    wngraph.draw_page(graph, "Bank", "multilingual-graph")
    [[synsets, scores]] = graph.read(
        "MATCH (r:Reading {method: 'multilingual-graph'})-->({name: 'Bank'}) "
        "RETURN r.synsets, r.scores"
    )
    drawn = dict(graph.read("MATCH (s:ChosenSense) RETURN s.synset, s.score"))
    assert drawn == pytest.approx(dict(zip(synsets, scores, strict=True)), abs=1e-4)
    wngraph.erase_page(graph)
    assert snapshot(graph) == before


def test_a_program_looks_up_words_and_neighbours(graph):
    assert [(s.name, s.confidence) for s in wngraph.look_up(graph, "Bank")] == [
        ("bank.n.01", None),
        ("bank.n.02", None),
    ]
    assert wngraph.look_up(graph, "RÍO", "es")[0].confidence > 0.5
    assert wngraph.look_up(graph, "zzyzx") == []
    near = wngraph.neighbourhood(graph, "río", "es")
    assert near.has_edge(toy.ID["river"], toy.ID["water"], "HYPERNYM")
    assert {name for _, name in near.nodes("name")} >= {"agua", "bank.n.01"}
    assert toy.ID["source"] in set(wngraph.neighbourhood(graph, "river.n.01", radius=2)) - set(near)


@needs_chromium
def test_the_real_browser_draws_words_in_the_style_and_runs_the_guide(graph, server):
    with wngraph.Database() as managed:
        address = wngraph.browser_address(managed, "bank")
    with chromium_page() as page:
        page.goto(address)
        page.get_by_test_id("password").fill(server.password())
        page.get_by_test_id("connect").click()
        expect(page.get_by_text("Type a word, in any language")).to_be_visible(timeout=60_000)
        page.get_by_test_id("editor-Run").first.click()
        lender = page.locator("g.node", has_text="bank.n.02")
        expect(lender.locator("circle.b-outline")).to_have_attribute(
            "fill", "#2f6db5", timeout=60_000
        )
        captions = set(map(str.strip, page.locator("g.node").all_text_contents()))
        assert {"bank", "banco", "orilla", "rive"} < captions
        box = page.get_by_label("Word", exact=True)
        box.clear()
        box.press_sequentially("l'eau")
        page.locator("#wngraph-why i").click()
        expect(page.get_by_text("the word “l'eau”. Try")).to_be_visible(timeout=60_000)
