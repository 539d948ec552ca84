import json

import pytest
from support import fails, read, succeeds, write

import wngraph
from wngraph.errors import DownloadError

ENGLISH, GERMAN = (f"{lang}.wikipedia.org/w/api.php" for lang in ("en", "de"))
WIKIS = {
    ENGLISH: {"Dog": ("Q1", "A [[pet]].", "Hund"), "Pup": ("Q2", "A young dog.", "Welpe")},
    GERMAN: {"Hund": ("Q1", "Ein [[Tier]].", None)},
}
REDIRECTS = {"Hound": "Dog", "Welpe": "Hund"}
MEMBERS = {
    "Category:Pets": [(1, "Talk:Dog"), (14, "Category:Young")],
    "Category:Young": [(0, "Pup")],
}


def answer(wiki, query):
    """As MediaWiki does, it sends a page's language links in a later response than its text."""
    if "cmtitle" in query:
        members, start = MEMBERS[query["cmtitle"]], int(query.get("cmcontinue", 0))
        found = {
            "query": {"categorymembers": [dict(zip(("ns", "title"), members[start], strict=True))]}
        }
        return found | ({"continue": {"cmcontinue": start + 1}} if members[start + 1 :] else {})
    asked = query["titles"].split("|")
    moves = [{"from": title, "to": REDIRECTS[title]} for title in asked if title in REDIRECTS]
    pages = []
    for title in dict.fromkeys(REDIRECTS.get(title, title) for title in asked):
        pages.append(page := {"ns": 0, "title": title})
        if title not in wiki:
            page["missing"] = True
            continue
        qid, text, german = wiki[title]
        page |= {"pageid": int(qid[1:]), "pageprops": {"wikibase_item": qid}}
        if "llcontinue" not in query:
            page["revisions"] = [{"slots": {"main": {"content": text}}}]
        elif german:
            page["langlinks"] = [{"lang": "de", "title": german}]
    more = {} if "llcontinue" in query else {"continue": {"llcontinue": "1", "continue": "||"}}
    return {"query": {"redirects": moves, "pages": pages}} | more


@pytest.fixture
def site(publishers, monkeypatch):
    for path, wiki in WIKIS.items():
        publishers.files[path] = lambda query, wiki=wiki: json.dumps(answer(wiki, query)).encode()
    monkeypatch.setenv("WNGRAPH_CONTACT", "https://example.org/me")
    return publishers


def texts(path):
    return [{a.lang: a.text for a in page.articles} for page in read(path, "jsonl")[0]]


def test_titles_give_aligned_pages_once_each(site, tmp_path):
    titles = write(
        tmp_path / "titles.txt", "\ufeffhttps://en.wikipedia.org/wiki/Hound\r\n\r\nNope\r\n"
    )
    succeeds("fetch", "Dog", "--titles", titles, "--lang", "en,de", "-o", tmp_path / "a.jsonl")
    assert texts(tmp_path / "a.jsonl") == [{"en": "A pet.", "de": "Ein Tier."}]
    for _, _, headers, query in site.requests:
        assert headers["User-Agent"].startswith("wngraph-bot/")
        assert "(https://example.org/me)" in headers["User-Agent"]
        assert query["maxlag"] == "5"


def test_a_category_is_read_through_lag_and_limits(site, tmp_path):
    lagged = json.dumps({"error": {"code": "maxlag"}}).encode()
    site.faults[ENGLISH] = [(200, {"Retry-After": 0}, lagged), (429, {"Retry-After": 0}, b"")]
    assert wngraph.fetch_pages(tmp_path / "a.jsonl", ["en", "de"], category="Pets", depth=1) == 2
    # The German link of Pup is a redirect to the article on dogs.
    assert texts(tmp_path / "a.jsonl")[1] == {"en": "A young dog."}


def test_a_failure_leaves_the_old_file(site, tmp_path, monkeypatch):
    path = write(tmp_path / "a.jsonl", "old")
    site.faults[GERMAN] = [(200, {}, b"<html>Error</html>")]
    assert "give --force" in fails("fetch", "Dog", "--lang", "en", "-o", path)
    with pytest.raises(DownloadError, match="sent no JSON"):
        wngraph.fetch_pages(path, ["en", "de"], titles=["Dog"], force=True)
    assert path.read_text(encoding="utf-8") == "old"
    monkeypatch.delenv("WNGRAPH_CONTACT")
    assert "--contact" in fails("fetch", "Dog", "--lang", "en", "-o", path, "--force")
