import csv
import json
import re
import subprocess
import sys

import networkx
import pyoxigraph
import pytest
import toy
import wn
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from support import erase, load, succeeds, write

import wngraph
from wngraph.errors import WngraphError
from wngraph.export import exporter
from wngraph.export.ids import Ids

SUFFIXES = ["tab", "xml", "ttl", "nt", "jsonl", "csv", "graphml"]
AWKWARD = ["a:b", "a b", "a.20.b", "3D", '50% "off"', "<b>&'x'\\", "=1+1", "नदी", "00000400-n"]
BASE = "https://example.org/wn/"
WN = "https://globalwordnet.github.io/schemas/wn#"
PREFIXES = {"wn": WN, "ontolex": "http://www.w3.org/ns/lemon/ontolex#"}
ILI = {name: f"i{number}" for number, name in enumerate(toy.ID, 1)}
RIVER = "http://www.wikidata.org/entity/Q4022"


@pytest.fixture(scope="module")
def built(connection, tmp_path_factory):
    """The folder of the toy's Spanish wordnet in every format, with awkward words reviewed in."""
    erase(connection)
    folder = tmp_path_factory.mktemp("built")
    wngraph.load_sources(connection, wngraph.read_manifest(toy.write(folder / "toy")))
    ilis = "".join(f"{ILI[name]}\t{synset}\n" for name, synset in toy.ID.items())
    load(connection, "wordnet", write(folder / "ili.tab", ilis))
    load(connection, "links", write(folder / "own.tsv", f"{toy.ID['river']}\tQ4022\n"))
    wngraph.map_language(connection, "es")
    with (folder / "review.csv").open("w", encoding="utf-8", newline="") as stream:
        rows = [["es", word, toy.ID["shore"], "add", "", ""] for word in AWKWARD]
        rows.append(["es", "río", toy.ID["river"], "", "agua <que> corre", 'un "río" & un mar'])
        header = ["language", "word", "synset", "decision", "definition", "example"]
        csv.writer(stream).writerows([header, *rows])
    wngraph.import_review(connection, folder / "review.csv")
    for suffix in SUFFIXES:
        wngraph.export_wordnet(connection, "es", folder / f"es.{suffix}", base=BASE)
    return folder


@pytest.fixture(scope="module")
def senses(built, connection):
    found = {
        (r["word"], r["synset"], r["confidence"]) for r in wngraph.wordnet_rows(connection, "es")
    }
    assert {word for word, _, _ in found} > {*AWKWARD, "río", "agua"}
    return found


def test_wn_validates_the_xml_and_translates_through_it(built, senses, tmp_path):
    command = [sys.executable, "-m", "wn", "--dir", tmp_path, "validate", built / "es.xml"]
    command += ["--select", "E,W2,W302,W303,W304,W305,W306,W307,W4,W5"]
    assert "passed" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    french = built.joinpath("es.xml").read_text(encoding="utf-8").replace("wngraph-es", "other")
    wn.config.data_directory = tmp_path
    for path in (built / "es.xml", write(tmp_path / "fr.xml", french.replace('"río"', '"fleuve"'))):
        wn.add(path, progress_handler=None)
    spanish = wn.Wordnet("wngraph-es")
    [river] = spanish.synsets("río")
    assert river.translate("other")[0].lemmas() == ["fleuve"]
    assert [water.lemmas() for water in river.hypernyms()] == [["agua"]]
    assert (river.definition(), river.senses()[0].examples()) == (
        "agua <que> corre",
        ['un "río" & un mar'],
    )
    assert river.metadata()["relation"] == RIVER
    assert "CC0" in spanish.lexicons()[0].license
    found = {
        (s.word().lemma(), s.synset().id[-10:], float(s.metadata()["confidenceScore"]))
        for s in spanish.senses()
    }
    assert found == senses


def test_ids_are_valid_xml_ids_and_references(built):
    """The DTD states no licence, so it is not copied here. These are its rules that `wn` skips."""
    root = etree.parse(built / "es.xml", etree.XMLParser(load_dtd=False)).getroot()
    ids = root.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert all(etree.QName(each).localname == each for each in ids)
    assert set(" ".join(root.xpath("//@synset | //@target | //@members")).split()) < set(ids)


@given(st.lists(st.text("a _.-:5f%é×\u2028", max_size=6), unique=True))
def test_no_two_words_share_an_id(words):
    ids = [Ids("wngraph-es").word(word, "n") for word in words]
    assert len(set(ids)) == len(words)
    assert all(etree.QName(each) and pyoxigraph.NamedNode(BASE + each) for each in ids)


def test_turtle_and_ntriples_hold_one_graph_that_sparql_can_ask(built, senses):
    turtle, triples = (set(pyoxigraph.parse(path=built / name)) for name in ("es.ttl", "es.nt"))
    assert turtle == triples
    assert all(triple.subject.value.startswith(BASE) for triple in triples)
    store = pyoxigraph.Store()
    store.extend(triples)

    def ask(pattern):
        rows = store.query(f"SELECT {pattern}", prefixes=PREFIXES)
        return {tuple(term.value for term in row) for row in rows}

    written = "ontolex:canonicalForm/ontolex:writtenRep"
    sense = "ontolex:sense [ontolex:reference ?c; wn:confidenceScore ?p]"
    found = ask(f"?w ?c ?p {{ [] {written} ?w; {sense} }}")
    assert {(word, concept[-10:], float(score)) for word, concept, score in found} == senses
    river = f'[] {written} "río"@es; ontolex:sense/ontolex:reference'
    same = "<http://www.w3.org/2004/02/skos/core#exactMatch>"
    assert ask(f"?up ?same {{ {river} [wn:hypernym/wn:ili ?up; {same} ?same] }}") == {
        (f"http://ili.globalwordnet.org/ili/{ILI['water']}", RIVER)
    }


def test_rows_and_graphml_hold_the_same_senses(built, senses):
    lines = map(json.loads, built.joinpath("es.jsonl").read_text(encoding="utf-8").splitlines())
    assert {(row["word"], row["synset"], row["confidence"]) for row in lines} == senses
    with (built / "es.csv").open(encoding="utf-8-sig", newline="") as stream:
        words = {row["word"] for row in csv.DictReader(stream)}
    assert words == {word for word, _, _ in senses} ^ {"=1+1", "'=1+1"}
    graph = networkx.read_graphml(built / "es.graphml")
    edges = graph.edges(data=True)
    found = {
        (graph.nodes[a]["label"], b[-10:], d["confidence"])
        for a, b, d in edges
        if "confidence" in d
    }
    assert found == senses
    assert {data["relation"] for _, _, data in edges} >= {"sense", "hypernym"}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_same_data_gives_the_same_bytes_and_a_failure_no_file(
    built, connection, suffix, monkeypatch
):
    path, before = built / f"es.{suffix}", built.joinpath(f"es.{suffix}").read_bytes()
    wngraph.export_wordnet(connection, "es", path, base=BASE.rstrip("/"))
    assert path.read_bytes() == before

    def half(stream, _):
        stream.write("half")
        raise OSError("No space left on device")

    monkeypatch.setitem(exporter._WRITERS, suffix, exporter.ExportFormat(half))
    with pytest.raises(OSError, match="No space"):
        wngraph.export_wordnet(connection, "es", path)
    assert path.read_bytes() == before
    assert not list(built.glob(".*"))


def test_another_process_writes_the_same_and_shows_licences(built, cli_environment):
    assert re.search(
        r"CC0: wn-data-fra\n", succeeds("export", "es", "-o", built / "b.ttl", "--base", BASE)
    )
    assert built.joinpath("b.ttl").read_bytes() == built.joinpath("es.ttl").read_bytes()


def test_its_own_xml_loads_back_unchanged(built, senses, db):
    """Without ILI ids too. It empties the database, so it comes after the others."""
    load(db, "wordnet", built / "toy" / "wordnet")
    [loaded] = load(db, "wordnet", built / "es.xml")
    assert not loaded.source.skipped
    rows = db.read("MATCH (w {lang: 'es'})-[s:SENSE]->(x) RETURN w.name, x.id, s.confidence")
    assert set(map(tuple, rows)) == senses
    texts = db.read("MATCH (t:Definition|Example) RETURN t.name ORDER BY t.name")
    assert texts == [["agua <que> corre"], ['un "río" & un mar']]
    assert not wngraph.diff(built / "es.tab", built / "es.xml").added


def test_a_build_leaves_sources_out_by_name_or_licence(loaded, tmp_path):
    def used(**options):
        licences = wngraph.build(loaded, "es", tmp_path / "es.nt", **options).licences
        return sorted(name for names in licences.values() for name in names)

    assert used(exclude=["PAGE*"], exclude_licences=["cc-0"]) == ["french", "spanish", "wordnet"]
    with pytest.raises(WngraphError, match="no source is under 'GPL'"):
        used(exclude_licences=["GPL"])
    with pytest.raises(WngraphError, match="is no IRI"):
        used(base="my wordnet")
