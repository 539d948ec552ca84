import json

import pytest
import toy
from support import fails, snapshot, succeeds, write

pytestmark = pytest.mark.usefixtures("cli_environment")

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_each_step_by_hand_under_an_ascii_locale(db, manifest, tmp_path):
    def wngraph(*arguments):
        return succeeds(*arguments, cwd=manifest.parent, **ASCII_LOCALE)

    assert wngraph("load", "wordnet", "wordnet", "wn-data-fra.tab") == "2 sources loaded\n"
    wngraph("load", "translations", "en-es-enwiktionary.txt", "french.csv")
    wngraph("load", "wikipages", "pages.jsonl")
    assert wngraph("disambiguate").startswith("4 pages disambiguated")
    wngraph("map", "spa")
    assert wngraph("export", "es", "-o", tmp_path / "es.tab").startswith("Wrote ")
    assert f"{toy.ID['river']}\tspa:lemma\trío\n" in (tmp_path / "es.tab").read_text("utf-8")
    assert "Río" in wngraph("query", "MATCH (a:Article {lang: 'es'}) RETURN a.name")
    assert wngraph("unload", "french") == "Unloaded french\n"
    status = json.loads(wngraph("status", "--json"))
    assert len(status["sources"]) == 4
    assert [run["state"] for run in status["runs"]] == ["stale", "stale"]


def test_a_query_parameter_stays_text(db):
    text = "'}) DETACH DELETE n //"
    rows = succeeds("query", "RETURN $text AS text", "--param", f"text={text}", "--json")
    assert json.loads(rows) == [{"text": text}]


def test_mistakes_get_one_line_and_change_nothing(loaded, tmp_path):
    before = snapshot(loaded)
    cut = write(tmp_path / "cut.jsonl", '{"articles": {"en": {"tit')
    assert f"{cut}, line 1: not a whole JSON object" in fails("load", "wikipages", cut)
    assert "Did you mean 'es'" in fails("map", "Spanish")
    assert "refused the username or password" in fails("status", NEO4J_PASSWORD="wrong")
    assert "unknown engine" in fails("disambiguate", "--engine", "spark")
    assert "--damping is 2.0" in fails("disambiguate", "--damping", "2")
    assert snapshot(loaded) == before
