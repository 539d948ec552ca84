"""A wordnet under its owner's name: the exports and the report."""

import csv
import json

import networkx
import pyoxigraph
import pytest
import wn
from chromium import chromium_page, needs_chromium
from playwright.sync_api import expect
from support import column, erase, load, succeeds, write
from toy import ID, SYNSETS, write_wordnet

import wngraph
from wngraph.errors import StateError
from wngraph.export.report import contents

LABEL = 'Our "words", <b>&</b> more'
BY = "https://creativecommons.org/licenses/by/4.0/"
OWN = {"id": "ours", "label": LABEL, "email": "wn@example.org", "licence": BY, "version": "2.1"}
MANIFEST = """\
[export]
id = "from-manifest"
version = "0.1"
[[wordnet]]
path = "wordnet"
[[wordnet]]
path = "wn-data-fra.tab"
[[translations]]
path = "list.csv"
lang = "kgv"
"""
HOSTILE = "</script><img src=x>"
LIST = "word,gloss,pos\ntépa,shore,n\nsowir,river,n\nuti,loan,n\nke,to,prep\n"
REVIEW = f"""\
word,synset,decision,definition,example
sowir,river.n.01,accept,"wara
kabor",sowir {HOSTILE}
نهر,river.n.01,add,,
"""


@pytest.fixture(scope="module")
def folder(connection, tmp_path_factory):
    """None of its words' hypernyms has a word."""
    erase(connection)
    folder = tmp_path_factory.mktemp("published")
    write_wordnet(folder / "wordnet")
    write(folder / "list.csv", LIST)
    french = f"# Toy\tfra\tfile:///home/someone\tCC BY-SA 3.0\n{ID['money']}\tfra:lemma\targent\n"
    write(folder / "wn-data-fra.tab", french)
    manifest = write(folder / "sources.toml", MANIFEST)
    built = wngraph.build(connection, "kgv", folder / "kgv.tab", manifest=manifest, version="0.2")
    assert (built.publication.id, built.publication.version) == ("from-manifest", "0.2")
    with pytest.raises(StateError, match="no reviewer has accepted a link"):
        wngraph.export_wordnet(connection, "kgv", folder / "kgv.tab", only_reviewed=True)
    ilis = "".join(f"i{number}\t{synset}\n" for number, synset in enumerate(ID.values(), 1))
    load(connection, "wordnet", write(folder / "ili.tab", ilis))
    wngraph.import_review(connection, write(folder / "review.csv", REVIEW), "kgv")
    return folder


@pytest.fixture
def export(connection, folder):
    def write_to(name, **options):
        return wngraph.export_wordnet(connection, "kgv", folder / name, **options)

    write_to("kgv.tab", **OWN)
    return write_to


def test_wn_finds_the_owner_and_a_whole_hierarchy(export, tmp_path):
    wn.config.data_directory = tmp_path
    wn.add(export("kgv.xml").path, progress_handler=None)
    ours = wn.Wordnet("ours:2.1")
    [about] = ours.lexicons()
    assert (about.label, about.email, about.license) == (LABEL, OWN["email"], BY)
    assert "No precision was measured" in about.metadata()["description"]
    [shore] = ours.synsets("tépa")
    [path] = shore.hypernym_paths()
    assert [synset.id for synset in path] == [f"ours-{ID[x]}" for x in ("slope", "land", "thing")]
    assert [synset.ili for synset in path] == ["i3", "i2", "i1"]
    assert not any(synset.lexicalized() for synset in path)


def test_every_format_carries_what_it_can_and_is_known_again(export):
    for suffix in ["tab", "xml", "ttl", "nt", "jsonl", "csv", "graphml"] * 2:
        path = export(f"kgv.{suffix}").path
        assert str(path.parent) not in path.read_text("utf-8")
    tab = path.with_suffix(".tab").read_text("utf-8")
    assert all(value in tab for value in [*OWN.values(), "\twara kabor\n"])
    triples = pyoxigraph.parse(path=path.with_suffix(".ttl"))
    said = {t.object.value for t in triples if t.subject.value == "urn:wngraph:ours"}
    assert said > set(OWN.values()) - {"ours"}
    graph = networkx.read_graphml(path)
    assert set(map(str, graph.graph.values())) > set(OWN.values())
    assert graph.nodes[f"ours-{ID['river']}"]["definition"] == "wara kabor"
    with path.with_suffix(".csv").open(encoding="utf-8-sig") as stream:
        rows = [next(csv.DictReader(stream))]
    rows.append(json.loads(path.with_suffix(".jsonl").read_text("utf-8").splitlines()[0]))
    assert {(x["lexicon"], x["version"], x["licence"]) for x in rows} == {("ours", "2.1", BY)}


def test_warnings_name_a_barred_licence_and_a_reused_version(export, caplog):
    export("kgv.xml")
    assert "do not allow the licence CC BY 4.0" in caplog.text
    assert "CC BY-SA 3.0: wn-data-fra" in caplog.text
    export("kgv.xml", licence="CC BY-SA 4.0", version="3")
    caplog.clear()
    export("kgv.xml")
    assert not caplog.text
    reviewed = export("kgv.xml", only_reviewed=True)
    assert {entry.word for entry in reviewed.entries} == {"sowir", "نهر"}
    assert "ours:3 was last exported with other contents" in caplog.text


def test_commands_remember_and_withdraw(export, folder, connection, cli_environment):
    succeeds("load", "manifest", folder / "sources.toml")
    wngraph.map_language(connection, "kgv", force=True)
    printed = succeeds("export", "kgv", "-o", folder / "kgv.nt", "--label", "", "--license", "MIT")
    assert "id from-manifest; email wn@example.org; licence https://opensource.org" in printed
    assert export("kgv.tab").publication.label == ""


@needs_chromium
def test_the_report_searches_every_word_and_says_why(export, folder, connection, monkeypatch):
    report = wngraph.write_report(connection, "kgv", folder / "index.html")
    assert not any(path in report.read_text("utf-8") for path in (str(folder), "/home/someone"))
    with chromium_page(viewport={"width": 340, "height": 700}) as page:
        faults = []
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.goto(report.as_uri())
        expect(page.get_by_role("heading", level=1)).to_have_text(LABEL)
        box, cards = page.get_by_label("Look up a word"), page.get_by_role("article")
        box.fill("TEPA")
        expect(cards).to_contain_text("The entry tépa, “shore”")
        expect(cards).to_contain_text("Unchecked")
        cards.get_by_role("link", name="slope").click()
        expect(cards).to_contain_text("No word has been found for it")
        expect(page.get_by_label("Broader meanings")).to_have_text("thing › land")
        page.go_back()
        expect(box).to_have_value("TEPA")
        for word in ("river", "نَهْر", "large stream"):
            box.fill(word)
            expect(cards.first).to_contain_text(SYNSETS["river"][2])
        for text in ("Checked by a reviewer", "wara kabor", HOSTILE):
            expect(cards.first).to_contain_text(text)
        box.fill("ke")
        expect(page.get_by_text("is not in the wordnet (function word)")).to_be_visible()
        page.get_by_text("Every dictionary sense").click()
        expect(page.get_by_role("cell", name="list, line 5")).to_be_visible()
        expect(page.locator("#sources")).to_contain_text("Toy (wn-data-fra): CC BY-SA 3.0")
        assert page.evaluate("document.documentElement.scrollWidth") <= 340

        monkeypatch.setattr(contents, "_MOST_PLAIN_BYTES", 0)
        packed = wngraph.write_report(connection, "kgv", folder / "packed.html", only_reviewed=True)
        page.goto(f"{packed.as_uri()}#q=sowir")
        expect(cards).to_contain_text("Checked by a reviewer")
        box.fill("tépa")
        expect(page.get_by_role("status")).to_contain_text("Try its dictionary form")
        assert not faults


def test_a_sample_and_a_dispute_are_stated_without_the_reviewers(export, folder, connection):
    wngraph.export_review(connection, "kgv", folder / "sample.csv", sample=2)
    with (folder / "sample.csv").open(encoding="utf-8-sig") as stream:
        rows = [row | {"decision": "accept"} for row in csv.DictReader(stream)]
    with (folder / "sample.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([rows[0], *(row.values() for row in rows)])
    against = write(folder / "no.csv", f"word,synset,decision\ntépa,{ID['shore']},reject\n")
    wngraph.import_review(connection, against, "kgv", reviewer="First Reviewer")
    wngraph.import_review(connection, folder / "sample.csv", reviewer="Second Reviewer")
    report = wngraph.write_report(connection, "kgv", folder / "index.html")
    for path in (report, *(export(f"kgv.{x}").path for x in ("tab", "xml", "nt", "graphml"))):
        assert "2 of 2 links were judged right" in path.read_text("utf-8")
        assert " Reviewer" not in path.read_text("utf-8")
    assert "Reviewers disagree" in report.read_text("utf-8")
    reviewed = export("kgv.xml", only_reviewed=True)
    assert {entry.word for entry in reviewed.entries} == {"sowir", "نهر", "uti"}


@pytest.mark.parametrize("suffix", ["tab", "xml"])
def test_it_loads_back_with_its_name_and_no_gaps(export, connection, suffix):
    exported = export(f"back.{suffix}")
    [loaded] = load(connection, "wordnet", exported.path)
    senses = connection.read("MATCH (w {lang: 'kgv'})-[:SENSE]->(s) RETURN s.id, w.name")
    gaps = column(connection, "MATCH (gap:Gap) RETURN gap")
    wngraph.unload(connection, loaded.source.name)
    assert (loaded.source.title, loaded.source.licence) == (LABEL, BY)
    assert sorted(map(tuple, senses)) == sorted(entry[:2] for entry in exported.entries)
    assert not gaps
