"""New concepts and the account of senses. The choices are made here, so no model can move them."""

import csv

import networkx
import openpyxl
import pyoxigraph
import pytest
import wn
import wn.lmf
import wn.validate
from support import column, load, succeeds, write
from toy import ID, write_wordnet

import wngraph
from wngraph.code_versions import MAPPING
from wngraph.errors import InputError
from wngraph.server.browser_queries import browser_queries
from wngraph.store import decisions, dictionary_senses, runs
from wngraph.store.account import read_account
from wngraph.store.links import Link, save_links
from wngraph.store.sense_choices import NewConcept, Outcome, ScoredSynset, SenseChoice, save_choices
from wngraph.store.sources import all_sources

DICTIONARY = r"""\lx wara
\ps n
\ge water

\lx tepa
\ps n
\ge k.o. bank

\lx tepi
\ps n
\ge k.o. bank

\lx sowir
\ps n
\ge Sowir river

\lx ke
\ps prep
\ge to

\lx blo
\ps n
\ge <blorp>

\lx duit
\ps n
\ge coins

\lx waraa
\mn wara
"""
WN = "https://globalwordnet.github.io/schemas/wn#"


def judge(db, name="first", bank_is_under="shore"):
    [source] = [source for source in all_sources(db) if source.senses]
    node = {each.sense.headword: each.node for each in dictionary_senses.senses(db, source)}

    def concept(word, hypernym, gloss, **more):
        made = NewConcept(ID[hypernym], 0.8, word, gloss, **more)
        return SenseChoice(node[word], Outcome.NEW_CONCEPT, "narrower", concept=made)

    def scored(word, outcome, reason, synset, confidence):
        return SenseChoice(node[word], outcome, reason, [ScoredSynset(ID[synset], confidence)])

    run = runs.describe(runs.MAP, "learned", "", {}, all_sources(db), MAPPING, name)
    run.lang, run.threshold = "kgv", 0.5
    run = runs.begin(db, run)
    found = [Link("wara", "n", ID["water"], 0.9, []), Link("duit", "n", ID["money"], 0.3, [])]
    save_links(db, run, found)
    choices = [
        scored("wara", Outcome.LINKED, "its only sense", "water", 0.9),
        concept("tepa", bank_is_under, "k.o. bank"),
        concept("tepi", bank_is_under, "k.o. bank"),
        concept("sowir", "river", "Sowir river", is_instance=True),
        SenseChoice(node["ke"], Outcome.FUNCTION_WORD, "a preposition"),
        scored("blo", Outcome.LEFT_OUT, "unknown gloss: blorp", "thing", 0.1),
        scored("duit", Outcome.LINKED, "near in meaning", "money", 0.3),
    ]
    save_choices(db, run, choices)
    decisions.apply(db, run)
    runs.finish(db, run)
    return run


@pytest.fixture
def run(db, tmp_path):
    load(db, "wordnet", write_wordnet(tmp_path / "wordnet"))
    load(db, "translations", write(tmp_path / "words.sfm", DICTIONARY), lang="kgv")
    return judge(db)


def export(db, path):
    return wngraph.export_wordnet(db, "kgv", path).path


def rows_by_word(db):
    return {row["word"]: row for row in wngraph.wordnet_rows(db, "kgv")}


def decide(db, tmp_path, rows):
    sheet = write(tmp_path / "sheet.csv", "word,synset,decision,hypernym,gloss\n" + rows)
    wngraph.import_review(db, sheet, "kgv")


def test_each_format_holds_new_concepts_under_their_hypernyms_or_counts_them(db, run, tmp_path):
    xml = export(db, tmp_path / "kgv.xml")
    [lexicon] = wn.lmf.load(xml, progress_handler=None)["lexicons"]
    found = wn.validate.validate(lexicon, progress_handler=None)
    assert {code for code, check in found.items() if check["items"]} == {"W301"}
    wn.config.data_directory = tmp_path
    wn.add(xml, progress_handler=None)
    [tepa], [sowir] = (wn.Wordnet("wngraph-kgv").synsets(word) for word in ("tepa", "sowir"))
    path = [ID[name] for name in ("shore", "slope", "land", "thing")]
    assert [[synset.id[-10:] for synset in each] for each in tepa.hypernym_paths()] == [path]
    assert not tepa.hypernyms()[0].lexicalized()
    assert (tepa.definition(), tepa.ili) == ("k.o. bank (tepa)", None)
    assert float(tepa.metadata()["confidenceScore"]) == 0.8
    assert sowir.definition() == "Sowir river"
    assert [river.id[-10:] for river in sowir.get_related("instance_hypernym")] == [ID["river"]]

    graph = networkx.read_graphml(export(db, tmp_path / "kgv.graphml"))
    assert networkx.has_path(graph, tepa.id, f"wngraph-kgv-{ID['thing']}")
    triples = pyoxigraph.parse(path=export(db, tmp_path / "kgv.ttl"))
    about = {
        t.predicate.value: t.object.value for t in triples if t.subject.value.endswith(tepa.id)
    }
    assert about[WN + "hypernym"].endswith(ID["shore"])
    assert WN + "definition" in about
    tab = wngraph.export_wordnet(db, "kgv", tmp_path / "kgv.tab")
    assert ([entry.word for entry in tab.entries], tab.own_synsets_left_out) == (["wara"], 3)


def test_an_export_with_new_concepts_is_compared_scored_and_loaded(db, run, tmp_path):
    old = export(db, tmp_path / "old.xml")
    tepa = rows_by_word(db)["tepa"]["synset"]
    decide(db, tmp_path, f"tepa,{tepa},reject\n")
    assert (tepa, "lemma", "tepa") in wngraph.diff(old, export(db, tmp_path / "new.xml")).removed
    scored = wngraph.evaluate(old, export(db, tmp_path / "kgv.tab"), db=db)
    assert (scored.scores["all"].precision.value, scored.coverage.own_synsets) == (100, 3)
    assert [sense.gloss for sense in wngraph.look_up(db, "tepi", "kgv")] == ["k.o. bank"]
    assert ID["shore"] in wngraph.neighbourhood(db, "tepi", "kgv")
    load(db, "wordnet", old)
    assert column(db, "MATCH (word {lang: 'kgv'})-[:SENSE]->() RETURN word.name") == ["wara"]
    assert column(db, "MATCH (gap:Gap) RETURN gap") == []


def test_the_account_adds_up_and_follows_the_threshold_and_reviewers(db, run, tmp_path):
    account = read_account(db, run)
    assert list(account.counts.values()) == [1, 3, 1, 1, 2]
    assert account.causes == {"unknown gloss": 1, "below the threshold": 1}
    assert read_account(db, run, 0.25).counts[Outcome.LINKED] == 2
    decide(db, tmp_path, "wara,water.n.01,reject\nblo,thing.n.01,accept\n")
    senses = {sense.headword: sense for sense in read_account(db, run).senses}
    assert senses["wara"].reason == "rejected in review: its only sense"
    assert (senses["blo"].outcome, senses["blo"].synsets) == (Outcome.LINKED, [ID["thing"]])
    page = wngraph.write_report(db, "kgv", tmp_path / "report.html").read_text("utf-8")
    assert all(text in page for text in ("The 8 senses", r"\u003cblorp>", "rejected in review"))


def test_explanations_and_rows_name_the_entry(db, run, tmp_path, cli_environment):
    printed = succeeds("explain", "kgv", "blo")
    assert all(text in printed for text in ("line 21", '"<blorp>"', "unknown gloss", "thing.n.01"))
    for word, outcome in [("ke", "function word"), ("Waraa", "variant"), ("tepa", "new concept")]:
        assert [entry.outcome for entry in wngraph.explain(db, "kgv", word).entries] == [outcome]
    with export(db, tmp_path / "kgv.csv").open(encoding="utf-8-sig") as stream:
        [tepa] = [row for row in csv.DictReader(stream) if row["word"] == "tepa"]
    assert (tepa["hypernym"], tepa["ili"]) == (ID["shore"], "")
    assert (tepa["dictionary_source"], tepa["dictionary_line"]) == ("words", "5")
    assert rows_by_word(db)["wara"]["dictionary_senses"][0]["gloss"] == "water"


def test_browser_draws_the_sense_that_was_linked_or_says_why_none_was(db, run):
    def why(word):
        [row] = db.read(browser_queries()["why"].filled({"word": word}))
        return row

    reason, *_, [path], _ = why("tepa")
    assert "words, line 5: narrower" in reason
    assert [each.type for each in path.relationships] == ["MEMBER_OF", "MEANS"]
    assert why("ke")[0] == "“ke” has no accepted link. words, line 17: a preposition"
    assert why("duit")[0].endswith("money.n.01 is below the threshold, at 0.3")


def test_a_reviewers_concepts_outlast_a_rebuild_that_disagrees(db, run, tmp_path):
    sheet = tmp_path / "sheet.xlsx"
    wngraph.export_review(db, "kgv", sheet)
    book = openpyxl.load_workbook(sheet)
    [row] = [row for row in book.active.iter_rows() if row[0].value == "tepa"]
    assert row[12].value == "bank.n.01"
    row[1].value = "accept"
    book.save(sheet)
    wngraph.import_review(db, sheet)
    before = rows_by_word(db)
    with pytest.raises(InputError, match="line 2: give a hypernym of its own part of speech"):
        decide(db, tmp_path, f"sowir,{before['sowir']['synset']},accept,lend.v.01\n")
    decide(db, tmp_path, f"sowir,{before['sowir']['synset']},accept,slope.n.01\n")
    decide(db, tmp_path, "utang,,add,loan.n.01,a loan between cousins\n")
    judge(db, "second", bank_is_under="lender")
    after = rows_by_word(db)
    assert all(after[word]["synset"] == before[word]["synset"] for word in before)
    hypernyms = {"tepa": "shore", "tepi": "lender", "sowir": "slope", "utang": "loan"}
    assert {w: after[w]["hypernym"] for w in hypernyms} == {w: ID[n] for w, n in hypernyms.items()}
    assert (after["utang"]["gloss"], after["utang"]["confidence"]) == ("a loan between cousins", 1)
