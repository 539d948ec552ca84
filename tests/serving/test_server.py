import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest
import requests
from support import STRICT_COMMAND, column, fails
from toy import ID, NAME

import wngraph
from wngraph.errors import ServerError
from wngraph.store import backlog, journal, runs

REJECTION = {"field": "verdict", "value": "reject", "synset": ID["water"], "word": "wara"}


def ask(served, path, body=None, **headers):
    headers = {"Authorization": f"Bearer {served.token}"} | headers
    method = "POST" if body else "GET"
    return requests.request(method, served.origin + path, json=body, headers=headers, timeout=60)


def decide(served, *actions, **headers):
    body = {"reviewer": "A", "actions": actions}
    return ask(served, "/api/review/kgv/decisions", body, **headers)


def standing(served, word):
    senses = ask(served, f"/api/review/kgv/word?word={word}").json()["view"]["senses"]
    return {NAME[link["synset"]] for link in senses[0]["candidates"] if link["is_in"]}


def stored(db):
    deadline = time.monotonic() + 60
    while journal.waiting(db) and time.monotonic() < deadline:
        time.sleep(0.05)
    return column(db, "MATCH (d:Decision) RETURN [d.word, d.verdict, d.reviewer]")


def test_only_this_site_with_the_token_may_read_or_write(built, served):
    for headers, status in [
        ({"Authorization": None}, 401),
        ({"Authorization": "Bearer é"}, 401),
        ({"Host": "example.org"}, 403),
        ({"Host": "127.0.0.1.example.org"}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        assert ask(served, "/api/lookup?word=bank", **headers).status_code == status
        assert decide(served, REJECTION, **headers).status_code == status
    assert stored(built) == []
    page = ask(served, "/", Authorization=None)
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert served.token not in page.text
    assert ask(served, "/docs").status_code == 404


def test_programs_look_up_and_tag_as_decisions_stand(built, served):
    assert {"/api/lookup", "/api/tag"} < set(ask(served, "/openapi.json").json()["paths"])
    [sense] = ask(served, "/api/lookup?word=Wara&lang=kgv").json()
    assert (sense["name"], sense["confidence"]) == ("water.n.01", 0.95)
    text = {"text": "wara", "lang": "kgv"}
    assert [tag["name"] for tag in ask(served, "/api/tag", text).json()] == ["water.n.01"]
    decide(served, REJECTION)
    assert stored(built) == [["wara", "reject", "A"]]
    assert ask(served, "/api/lookup?word=wara&lang=kgv").json() == []
    assert not any(tag["name"] for tag in ask(served, "/api/tag", text).json())
    assert "unknown language" in ask(served, "/api/lookup?word=a&lang=zzzz").json()["detail"]


def test_a_toolbox_pattern_is_not_queued_as_a_sense_left_out(built):
    rename = "MATCH (word:Word {lang: 'kgv', key: 'sewa'}) SET word.name = '%s'"
    built.query(rename % "[...]-")
    queued = backlog.senses_left_out(built, runs.latest_mapping(built, "kgv"))
    built.query(rename % "sewa")
    assert {sense.word for sense in queued} == {"wara", "pinjam"}


def test_one_bad_action_stores_nothing(built, served):
    for change, cause in [
        ({"value": "maybe"}, "the decision 'maybe'"),
        ({"synset": "dog"}, "no synset is 'dog'"),
        ({"word": " "}, "write a word"),
        ({"word": "w" * 201}, "at most 200"),
        ({"word": "\ud800"}, "nicode"),
        ({"field": "colour"}, "field: Input should be"),
        ({"field": "hypernym", "value": ID["thing"]}, "keeps its own hypernym"),
        ({"field": "hypernym", "value": ID["thing"], "synset": None}, "needs a gloss"),
    ]:
        refused = decide(served, REJECTION, REJECTION | change)
        assert (refused.status_code // 100, cause in refused.json()["detail"]) == (4, True), cause
    assert stored(built) == []


def test_a_build_holds_up_no_decision_and_is_noticed(built, served, rebuild):
    with built.exclusive():
        assert decide(served, REJECTION).ok
        assert (standing(served, "wara"), standing(served, "tepa")) == (set(), {"lender"})
        assert ask(served, "/api/review/kgv/status").json()["waiting"] == 1
        rebuild(0.4)
        assert "wara" not in {row["word"] for row in wngraph.wordnet_rows(built, "kgv")}
    assert (standing(served, "wara"), standing(served, "tepa")) == (set(), set())


def test_a_decision_outlasts_a_database_that_is_gone_and_a_restart(built, server, monkeypatch):
    with wngraph.Database(server.status().uri, password=server.password()) as db:
        with wngraph.serve(db, port=0) as served, closing(socket.socket()) as nothing:
            assert standing(served, "wara") == {"water"}
            nothing.bind(("127.0.0.1", 0))
            gone = wngraph.Database(f"bolt://127.0.0.1:{nothing.getsockname()[1]}")
            monkeypatch.setattr(db, "_session", gone._session)
            with pytest.raises(ServerError):
                db.query("RETURN 1")
            assert decide(served, REJECTION).ok
            assert ask(served, "/api/review/kgv/word?word=wara").status_code == 503
        assert column(built, "MATCH (d:Decision) RETURN d.id") == []
    with wngraph.serve(built, port=0):
        assert stored(built) == [["wara", "reject", "A"]]


def test_the_command_prints_its_address_and_stops_cleanly(built, cli_environment):
    command = [sys.executable, "-c", STRICT_COMMAND, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            found = requests.get(address.replace("/?", "/api/lookup?word=bank&"), timeout=60)
            assert [sense["name"] for sense in found.json()] == ["bank.n.01", "bank.n.02"]
            port = address.split(":")[2].partition("/")[0]
            assert "give another --port" in fails("serve", "--port", port)
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0
