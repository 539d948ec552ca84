import gzip
import json
import random

import dumps
import pytest
import toy
from publishers import CUT, KAIKKI, publish_dump, publish_nltk
from support import fails, load, succeeds

import wngraph
from wngraph import http_session
from wngraph.errors import DownloadError

BODY = gzip.compress(random.Random(0).randbytes(600_000))
HTML = b"<!DOCTYPE html><html>Sign in to this network</html>"


@pytest.fixture
def site(publishers):
    publishers.files[KAIKKI] = BODY
    return publishers


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(http_session.time, "sleep", (slept := []).append)
    return slept


def kaikki():
    return wngraph.download_sources(["kaikki"])[0].read_bytes()


def ranges(site):
    return [headers.get("Range") for method, _, headers, _ in site.requests if method == "GET"]


def test_a_cut_download_goes_on_and_is_then_cached(site, pauses):
    site.faults[KAIKKI] = [CUT, CUT]
    assert kaikki() == BODY
    first, *later = ranges(site)
    assert first is None
    assert 0 < int(later[0][6:-1]) < int(later[1][6:-1])
    site.requests.clear()
    assert kaikki() == BODY
    assert not site.requests


@pytest.mark.parametrize("change", ["no ranges", "a new file"])
def test_a_later_command_never_splices_two_files(site, pauses, change):
    site.faults[KAIKKI] = [CUT, (403, {}, b"")]
    with pytest.raises(DownloadError, match="403"):
        kaikki()
    if change == "no ranges":
        site.ranges = False
    else:
        site.files[KAIKKI] = BODY[:10] + BODY[::-1]
    assert kaikki() == site.files[KAIKKI]
    assert ranges(site)[-1]


def test_busy_servers_are_waited_for_and_redirects_followed(site, pauses):
    site.files["elsewhere"] = BODY
    site.faults[KAIKKI] = [(429, {"Retry-After": 7}, b""), (503, {}, b""), (500, {}, b"")]
    site.faults[KAIKKI].append((302, {"Location": "/elsewhere"}, b""))
    assert kaikki() == BODY
    assert pauses == [7, 2, 4]


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ([(200, {"Content-Type": "text/html"}, HTML)], "a web page instead"),
        ([(200, {}, HTML)], "perhaps an error page"),
        ([(502, {}, HTML)] * 6, "502"),
        ([(429, {"Retry-After": 86400}, b"")], "try later"),
    ],
)
def test_what_is_not_the_file_is_never_cached(site, pauses, faults, cause):
    site.faults[KAIKKI] = list(faults)
    with pytest.raises(DownloadError, match=cause):
        kaikki()
    assert kaikki() == BODY


def test_published_checksums_are_checked_and_only_wikimedia_learns_the_contact(site):
    publish_dump(site, "trwiki", {"pages-articles-multistream.xml.bz2": b"BZh right"})
    with pytest.raises(DownloadError, match="--contact"):
        wngraph.download_sources(["wikipedia:tr"])
    site.faults[next(path for path in site.files if path.endswith(".bz2"))] = [
        (200, {}, b"BZh wrong")
    ]
    with pytest.raises(DownloadError, match="published checksum"):
        wngraph.download_sources(["wikipedia:tur"], contact="me@example.org")
    found = wngraph.download_sources(["wikipedia:tr", "kaikki"], contact="me@example.org")
    assert found[0].read_bytes() == b"BZh right"
    for _, path, headers, _ in site.requests:
        assert ("(me@example.org)" in headers["User-Agent"]) == ("wikimedia" in path)


def test_a_language_code_is_enough(db, site, manifest, tmp_path, cli_environment):
    load(db, "wordnet", manifest.parent / "wordnet")
    french = {"omw-2.0/fra/wn-data-fra.tab": manifest.parent / "wn-data-fra.tab"}
    publish_nltk(site, "omw-2.0", french, size=300_000_000)
    translations = [
        {"lang_code": code, "word": word} for code, word in [("tr", "para"), ("fr", "argent")]
    ]
    entry = {"word": "money", "pos": "noun", "lang_code": "en", "translations": translations}
    site.files[KAIKKI] = gzip.compress(json.dumps(entry).encode())
    tables = {"langlinks": [(1, "en", "River"), (1, "fr", "Rivière")], "page": [(1, 0, "Nehir", 0)]}
    written = {f"{t}.sql.gz": dumps.sql(tmp_path / t, t, rows) for t, rows in tables.items()}
    publish_dump(site, "trwiki", {k: gzip.compress(v.read_bytes()) for k, v in written.items()})
    command = ("build", "tr", "-o", tmp_path / "tr.tab", "--contact", "me@example.org")

    assert "360 MB needs your consent" in fails(*command)
    assert ("GET", KAIKKI) not in [request[:2] for request in site.requests]
    publish_nltk(site, "omw-2.0", french)
    assert "CC BY-SA" in succeeds(*command, "--yes", "--min-confidence", "0.2")
    lines = (tmp_path / "tr.tab").read_text(encoding="utf-8").lower().splitlines()
    assert f"{toy.ID['money']}\ttur:lemma\tpara" in lines
    assert f"{toy.ID['river']}\ttur:lemma\tnehir" in lines
    db.query("MATCH (source:Source {name: 'public-omw'}) SET source.state = 'unfinished'")
    succeeds(*command, "--yes", "--min-confidence", "0.2")
    assert (tmp_path / "tr.tab").read_text(encoding="utf-8").lower().splitlines() == lines
    assert "wikipedia:LANG" in succeeds("sources")


def test_a_dump_that_is_under_way_gives_way_to_the_one_before(site):
    whole = {"langlinks.sql.gz": gzip.compress(b"old"), "page.sql.gz": gzip.compress(b"pages")}
    publish_dump(site, "be_x_oldwiki", whole, "20251201")
    publish_dump(site, "be_x_oldwiki", whole, "20251220")
    publish_dump(site, "be_x_oldwiki", {"langlinks.sql.gz": gzip.compress(b"new")}, "20260101")
    [folder] = wngraph.download_sources(["wikipedia-titles:be-tarask"], contact="me@example.org")
    assert sorted(path.name for path in folder.iterdir()) == [
        f"be_x_oldwiki-20251220-{ending}" for ending in whole
    ]
    with pytest.raises(DownloadError, match="no recent dump"):
        wngraph.download_sources(["wikipedia:be-tarask"], contact="me@example.org")
