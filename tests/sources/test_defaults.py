"""`build LANG` finds public sources for every language that they have."""

import gzip
import hashlib
import io
import json
import tarfile

import dumps
import pytest
import toy
from publishers import KAIKKI, publish_dump, publish_nltk
from support import load, read, write

import wngraph
from wngraph.errors import DownloadError, LanguageError
from wngraph.readers.wikipedia.articles import language_of_database, language_of_url
from wngraph.readers.wiktionary.tables import languages_under
from wngraph.sources.coverage import coverage_of
from wngraph.sources.defaults import default_sources
from wngraph.sources.public import plan_download
from wngraph.sources.web import WebClient
from wngraph.store.sources import all_sources
from wngraph.text.languages import language_tag, wikipedia_edition, wikipedia_tag
from wngraph.text.wikimedia_codes import WIKIPEDIA_EDITIONS, WIKTIONARY_CODES

CONTACT = "me@example.org"
MONEY = {
    **{"sh": "novac, новац", "fa-ira": "پول", "prs": "پیسه", "fa": "زر", "fa-cls": "درم"},
    **{"nan-hbl": "錢", "nan-tws": "鐳", "cmn": "金錢 /金钱", "pt": "dinheiro", "pt-BR": "grana"},
    **{"ak": "sika", "ar": "مال", "gmw-cfr": "Jeld", "tok": "mani", "fr": "argent"},
}


def table(word, translations):
    listed = [{"lang_code": code, "word": text} for code, text in translations.items()]
    return {"word": word, "pos": "noun", "lang_code": "en", "translations": listed}


def entry(word, code, gloss, pos="noun"):
    return {"word": word, "pos": pos, "lang_code": code, "senses": [{"glosses": [gloss]}]}


RAW = [
    table("money", MONEY),
    {"title": "moneys", "redirect": "money", "pos": "hard-redirect"},
    entry("voda", "sh", "water"),
    entry("вода", "sh", "water"),
    entry("eau", "fr", "water"),
    entry("shuǐ", "cmn", "Hanyu Pinyin reading of 水", "romanization"),
]
LINES = "".join(json.dumps(each) + "\n" for each in RAW)


def test_each_of_wiktionarys_codes_is_a_language_that_reads_its_own_rows():
    assert len(WIKTIONARY_CODES) > 8000
    for code in WIKTIONARY_CODES - {"en"}:
        lang = language_tag(code)
        assert language_tag(lang) == lang
        assert coverage_of(lang).wiktionary == lang
        assert languages_under(code, f"en,{lang}") == (lang,)


def test_each_wikipedia_is_found_under_its_own_names(publishers):
    client, languages = WebClient(CONTACT), set()
    for edition in sorted(WIKIPEDIA_EDITIONS - {"en"}):
        wiki = {"be-tarask": "be_x_old"}.get(edition, edition.replace("-", "_")) + "wiki"
        publish_dump(publishers, wiki, {"pages-articles-multistream.xml.bz2": b"BZh"})
        languages.add(lang := language_tag(wikipedia_tag(edition)))
        [dump] = plan_download(f"wikipedia:{coverage_of(lang).wikipedia}", client).remote
        assert dump.name.startswith(f"{wiki}-")
        assert language_of_database(dump.name) == lang
        assert wikipedia_edition(lang) == edition
        assert language_of_url(f"https://{edition}.wikipedia.org/wiki/A") == lang
    assert len(languages) == len(WIKIPEDIA_EDITIONS) - 1 > 350


@pytest.mark.parametrize(
    ("code", "wikipedia", "words"),
    [
        ("sr", "sr", "novac новац voda вода"),
        ("bos", "bs", "novac новац voda вода"),
        ("cnr", "sh", "novac новац voda вода"),
        ("fa", "fa", "پول زر"),
        ("prs", "fa", "پیسه زر"),
        ("nan", "zh-min-nan", "錢"),
        ("nan-tws", None, "鐳"),
        ("zh-TW", "zh", "金錢 金钱"),
        ("pt", "pt", "dinheiro grana"),
        ("pt-BR", "pt", "dinheiro grana"),
        ("pt-PT", "pt", "dinheiro"),
        ("tw", "tw", "sika"),
        ("bho", "bh", ""),
        ("quz", "qu", ""),
        ("apc", None, ""),
        ("gmw-cfr", None, "Jeld"),
        ("tok", "tok", "mani"),
    ],
)
def test_a_language_is_read_from_the_codes_that_hold_it(tmp_path, code, wikipedia, words):
    lang = language_tag(code)
    assert (coverage_of(lang).wikipedia and wikipedia_edition(lang)) == wikipedia
    records, _ = read(write(tmp_path / "raw.jsonl", LINES), "kaikki", lang=lang)
    assert {each.lang for each in records} <= {lang}
    found = [getattr(each, "words", None) or [each.headword] for each in records]
    assert [word for each in found for word in each] == words.split()


@pytest.mark.parametrize(
    ("lang", "advice"), [("qaa", "Load a dict"), ("aao", "Load a dict"), ("bnc", "varieties ebk")]
)
def test_a_language_that_no_source_has_asks_no_server(publishers, lang, advice):
    with pytest.raises(LanguageError, match=f"nothing was downloaded.*{advice}"):
        default_sources(lang, has_english=False, full_dumps=False, confirm=bool, contact=CONTACT)
    assert not publishers.requests


def publish_freedict(site, dictionaries):
    index = [{"software": {"tools": {}}}]
    for name, text in dictionaries.items():
        title = "00-database-short\n  A FreeDict Dictionary ver. 0.1\n".ljust(63) + "\n"
        files = {
            "dict.dz": gzip.compress((title + text.ljust(63) + "\n").encode()),
            "index": b"00databaseshort\tA\tBA\nword\tBA\tBA\n",
        }
        with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:xz") as archive:
            for suffix, body in files.items():
                member = tarfile.TarInfo(f"{name}/{name}.{suffix}")
                member.size = len(body)
                archive.addfile(member, io.BytesIO(body))
        address = f"download.freedict.org/freedict-{name}-0.1.dictd.tar.xz"
        site.files[address] = body = packed.getvalue()
        release = {"platform": "dictd", "URL": f"https://{address}", "size": str(len(body))}
        release["checksum"] = hashlib.sha512(body).hexdigest()
        index.append({"name": name, "releases": [release]})
    site.files["freedict.org/freedict-database.json"] = json.dumps(index).encode()


@pytest.fixture
def site(publishers, manifest, tmp_path):
    publish_nltk(
        publishers, "omw-2.0", {"omw/fra/wn-data-fra.tab": manifest.parent / "wn-data-fra.tab"}
    )
    publishers.files[KAIKKI] = gzip.compress(LINES.encode())
    names = {"eng-swh": "river\nmto", "swh-eng": "maji\nwater", "eng-rom": "river\nrau"}
    publish_freedict(publishers, names | {"eng-por": "winter\ninverno"})
    tables = {"langlinks": [(1, "en", "River")], "page": [(1, 0, "Rio", 0)]}
    written = {f"{t}.sql.gz": dumps.sql(tmp_path / t, t, rows) for t, rows in tables.items()}
    publish_dump(
        publishers, "ptwiki", {k: gzip.compress(v.read_bytes()) for k, v in written.items()}
    )
    return publishers


@pytest.mark.parametrize(
    ("lang", "names"), [("sw", "eng-swh swh-eng"), ("ro", "eng-rom"), ("rom", "")]
)
def test_freedict_is_found_under_its_own_names(site, lang, names):
    files = default_sources(lang, has_english=True, full_dumps=False, confirm=bool, contact=None)
    assert [f.path.name[:7] for f in files if f.format.name == "dictd"] == names.split()


def test_freedict_says_its_own_name_for_a_pair(site):
    with pytest.raises(DownloadError, match="did you mean eng-swh"):
        wngraph.download_sources(["freedict:eng-swa"])


def built(db, lang, tmp_path):
    exported = wngraph.build(db, lang, tmp_path / "out.xml", contact=CONTACT, min_confidence=0.2)
    return {entry.word.lower() for entry in exported.entries}


def test_languages_that_are_filed_under_others_are_built(db, site, manifest, tmp_path):
    load(db, "wordnet", manifest.parent / "wordnet")
    assert built(db, "sr", tmp_path) == {"новац", "вода"}
    assert built(db, "sr-Latn", tmp_path) == {"novac", "voda"}
    assert built(db, "zh-Hant", tmp_path) == {"金錢"}
    assert built(db, "pt-BR", tmp_path) == {"dinheiro", "grana", "inverno", "rio"}
    sources = {source.name: source for source in all_sources(db)}
    assert sources["public-freedict-eng-por-pt-BR"].citation == "The FreeDict project."
    assert not sources["public-kaikki"].senses
    with pytest.raises(LanguageError, match="no dictionary or Wikipage in kgv"):
        built(db, "kgv", tmp_path)


def test_omw_joins_open_english_wordnet_by_ili(db, site, tmp_path):
    synsets = [("oewn-00000007-n", "i1", ["money"], ""), ("oewn-00000008-n", "i2", ["water"], "")]
    load(db, "wordnet", dumps.lmf(tmp_path / "oewn.xml", dumps.lexicon("oewn", "en", synsets)))
    ili_map = f"i1\t{toy.ID['money']}\ni2\t{toy.ID['water']}\n"
    site.files["raw.githubusercontent.com/globalwordnet/cili/master/ili-map-pwn30.tab"] = (
        ili_map.encode()
    )
    assert built(db, "tok", tmp_path) == {"mani"}
    french = "MATCH (w:Word {lang: 'fr'})-[:SENSE]->(s) RETURN w.name, s.id ORDER BY s.id"
    assert db.read(french) == [["argent", "00000007-n"], ["eau", "00000008-n"]]
