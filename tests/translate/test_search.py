import json
import logging
import threading
import time
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from support import write

from wngraph import http_session
from wngraph.errors import InputError
from wngraph.translate import Translator
from wngraph.translate.scorers import service as service_module

KEY = "s3cret-key"
SENTENCE = 'Un [banco] de "madera"'
HITS = {'"Un escaño de"': "1,200", '"Un caja de"': 3}


@pytest.fixture
def service(tmp_path, spanish, monkeypatch):
    """A search service on loopback. `script` holds answers to give before the true ones."""
    state = SimpleNamespace(asked=[], script=[], waits=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            query = parse_qs(urlsplit(self.path).query)
            state.asked.append((query["q"][0], query["key"][0], self.headers["X-Key"]))
            answer = json.dumps({"hits": [{"total": HITS.get(query["q"][0], 0)}]})
            status, body = state.script.pop(0) if state.script else (200, answer)
            self.send_response(status)
            self.send_header("Retry-After", "7")
            self.send_header("Location", "/elsewhere?q=moved&key=none")
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    def translator(more=""):
        settings = (
            f'url = "http://127.0.0.1:{server.server_port}/?q={{query}}&key={{key}}"\n'
            'count = "hits.0.total"\nkey_variable = "SEARCH_KEY"\nheader = "X-Key: {key}"\n'
        )
        return Translator("es", search=write(tmp_path / "s.toml", settings + more), **spanish)

    monkeypatch.setenv("SEARCH_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    clock = SimpleNamespace(monotonic=time.monotonic, sleep=state.waits.append)
    monkeypatch.setattr(service_module, "time", clock)
    monkeypatch.setattr(http_session, "time", clock)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        state.translator = translator
        yield state
        server.shutdown()


def test_hits_decide_and_are_asked_for_once_at_the_set_rate(service, own_cache, caplog):
    caplog.set_level(logging.DEBUG)
    for _ in range(2):
        best = service.translator("per_second = 0.01").sentence(SENTENCE).translations[0]
        assert (best.translation, best.synonyms) == ("bench", ["escaño"])
    assert len(service.asked) == len(set(service.asked)) == 4
    assert ('"Un escaño de"', KEY, KEY) in service.asked
    assert service.waits == pytest.approx([0, 100, 100, 100], abs=10)
    assert KEY not in caplog.text
    assert KEY.encode() not in (own_cache / "search-hits.sqlite").read_bytes()


def test_a_busy_service_is_waited_for(service, caplog):
    caplog.set_level(logging.DEBUG)
    service.script.append((429, ""))
    assert service.translator().sentence(SENTENCE).has_evidence
    assert service.waits[1] == 7
    assert KEY not in caplog.text


def test_a_run_that_spends_its_queries_goes_on_from_the_cache(service):
    with pytest.raises(InputError, match="stopped after 3 queries"):
        service.translator("most_queries = 3").sentence(SENTENCE)
    assert service.translator("most_queries = 3").sentence(SENTENCE).has_evidence
    assert len(service.asked) == 4


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (403, KEY, "status 403"),
        (302, "", "status 302"),
        (200, KEY, "JSON"),
        (200, "[" * 100_000, "JSON"),
        (200, json.dumps({"hits": [{"total": KEY}]}), "no hit count at hits.0.total"),
    ],
    ids=["refused", "redirected", "text", "nested", "no count"],
)
def test_a_failure_is_named_without_the_key(service, status, body, cause):
    service.script.append((status, body))
    with pytest.raises(InputError, match=cause) as caught:
        service.translator().sentence(SENTENCE)
    assert KEY not in "".join(traceback.format_exception(caught.value))
    assert len(service.asked) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [(f'key = "{KEY}"', "unknown setting 'key'"), ("per_second = 0", "number above 0")],
)
def test_bad_settings_are_named(service, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        service.translator(line)
    assert KEY not in str(caught.value)


def test_a_missing_key_asks_nothing(service, monkeypatch):
    monkeypatch.delenv("SEARCH_KEY")
    with pytest.raises(InputError, match="must hold the service's key"):
        service.translator().sentence(SENTENCE)
    assert not service.asked
