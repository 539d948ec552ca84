import csv
import json

import pytest
import toy
from scipy.stats import binomtest
from support import column, load, succeeds, write

import wngraph
from wngraph.store import audit, runs
from wngraph.store.decisions import Decision
from wngraph.store.precision import ProposedLink, measure, precision_sentence
from wngraph.store.statements import Statement

ORDER = [ProposedLink(f"w{n}", "s", 0.55 + 0.4 * (n % 2)) for n in range(100)]


def judged(verdicts, field="sampled"):
    made = (Decision("es", "s", "s", f"w{n}", **{"verdict": v, field: v}) for n, v in verdicts)
    return {each.place: each for each in made}


def test_the_interval_is_wilsons_overall_and_at_each_threshold():
    found = measure(ORDER, judged((n, "accept" if n % 4 else "reject") for n in range(40)), 0.5)
    wilson = binomtest(30, 40).proportion_ci(method="wilson")
    assert (found.overall.value, found.overall.interval) == (0.75, pytest.approx(tuple(wilson)))
    assert [(x.min_confidence, x.right, x.judged) for x in found.by_threshold] == [
        (0.5, 30, 40),
        *((least, 20, 20) for least in (0.6, 0.7, 0.8, 0.9)),
    ]


def test_the_sample_is_also_told_by_what_its_links_rest_on():
    kinds = [["votes"], ["votes", "tables"], ["tables"], ["titles"]]
    order = [link._replace(evidence=kinds[n % 4]) for n, link in enumerate(ORDER)]
    decided = judged((n, "accept" if n % 4 else "reject") for n in range(40))

    def counts(least):
        found = measure(order, decided, 0.5, least).by_ground
        return {ground: (each.right, each.judged) for ground, each in found.items()}

    assert counts(None) == {"a table": (20, 20), "other languages": (0, 10), "a title": (10, 10)}
    assert counts(0.9) == {"a table": (10, 10), "a title": (10, 10)}


def test_links_that_a_rebuild_brings_widen_the_interval_and_then_void_the_measure():
    decided = judged((n, "accept") for n in range(20))
    new = [ProposedLink(f"new{n}", "s", 0.9) for n in range(50)]
    before, after = (measure([*new[:n], *ORDER], decided, 0.5) for n in (0, 5))
    assert (after.overall.judged, after.overall.unjudged) == (20, 5)
    assert after.overall.interval[0] < 0.65 < before.overall.interval[0]
    assert "5 more of the sample" in precision_sentence(after)
    assert measure([*new, *ORDER], decided, 0.5) is None


def test_other_decisions_never_count():
    others = judged(((n, "reject") for n in range(0, 100, 2)), "verdict")
    assert measure(ORDER, others, 0.5) is None
    found = measure(ORDER, others | judged((n, "accept") for n in (1, 3, 5)), 0.5)
    assert found.overall[1:] == (3, 3, 0)


def test_a_decision_that_names_no_reviewer_is_disputed_by_none_and_comes_back():
    old = Decision("es", "s", "s", "w", "reject", example="Así.")
    changed = old.after(Statement("verdict", "accept", "A", "2027"))
    assert (changed.verdict, changed.example, changed.disagreements) == ("accept", "Así.", [])
    assert changed.after(Statement("verdict", None, "A")).verdict == "reject"


def sheet(db, path, lang="es", **options):
    wngraph.export_review(db, lang, path, force=True, **options)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def send_back(db, path, rows, verdicts, **options):
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"decision": v} for row, v in zip(rows, verdicts, strict=False))
    return wngraph.import_review(db, path, **options)


def test_a_sample_sheet_measures_and_a_doubtful_one_does_not(loaded, cli_environment, tmp_path):
    wngraph.map_language(loaded, "es")
    path = tmp_path / "sheet.csv"
    send_back(loaded, path, sheet(loaded, path, limit=2), ["reject", "reject"])
    assert wngraph.measure_precision(loaded, "es") is None
    rows = sheet(loaded, path, sample=5)
    assert {(row["now"], row["confidence"], row["reason"]) for row in rows} == {("in", "", "")}
    send_back(loaded, path, rows, ["accept", "reject", "accept", "accept", "accept"])
    assert not {row["word"] for row in rows} & {x["word"] for x in sheet(loaded, path, sample=50)}
    send_back(loaded, path, [row | {"sample": ""} for row in rows], ["reject"])
    wngraph.map_language(loaded, "es", force=True)
    found = json.loads(succeeds("review", "precision", "es", "--json"))
    assert (found["precision"], found["judged"], found["unjudged"]) == (0.8, 5, 0)
    assert {ground: each["right"] for ground, each in found["by_ground"].items()} == {"a table": 4}
    send_back(loaded, path, rows, ["undo"] * 5)
    assert wngraph.measure_precision(loaded, "es") is None


def test_sheets_of_a_word_an_audit_and_two_reviewers(loaded, tmp_path, caplog):
    load(loaded, "wordnet", write(tmp_path / "es.tab", f"{toy.ID['lender']}\tspa:lemma\torilla\n"))
    wngraph.map_language(loaded, "es")
    path = tmp_path / "sheet.csv"
    rows = sheet(loaded, path, word="Primavera")
    assert {row["name"]: row["now"] for row in rows} == {"spring.n.02": "in", "spring.n.01": "out"}
    assert rows[0]["rivals"].startswith("spring.n.01 (out): water that flows")
    assert rows[0]["entry"] == "spring (season after winter), in spanish"

    who = "MATCH (d:Decision {word: 'primavera'}) RETURN [d.verdict, d.reviewer, d.time > '2026']"
    send_back(loaded, path, rows, ["accept"], reviewer="A")
    assert "disagree" not in caplog.text
    send_back(loaded, path, [rows[0] | {"reviewer": "B"}], ["reject"])
    assert "A: accept; B: reject" in caplog.text
    assert column(loaded, who) == [["reject", "B", True]]
    explained = wngraph.explain(loaded, "es", "primavera").synsets
    assert [said[:9] for each in explained for said in each.reviewers] == ["A: accept", "B: reject"]
    send_back(loaded, path, rows, ["undo"], reviewer="b")
    assert column(loaded, who) == [["accept", "A", True]]

    doubt = audit.Doubt("orilla", toy.ID["lender"], 0.9, 0.01, toy.ID["slope"], 0.9)
    audit.save_doubts(loaded, runs.latest_mapping(loaded, "es"), [doubt])
    [row] = sheet(loaded, path, loaded=True)
    assert (row["word"], row["reason"].split()[-2], row["better"]) == (
        "orilla",
        "slope.n.01",
        toy.ID["slope"],
    )
    send_back(loaded, path, [row], ["replace"])
    kept = {x["synset"] for x in wngraph.wordnet_rows(loaded, "es") if x["word"] == "orilla"}
    assert (toy.ID["slope"] in kept, toy.ID["lender"] in kept) == (True, False)
    assert sheet(loaded, path, loaded=True) == []
