"""Every format that wngraph reads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wngraph.errors import InputError, WngraphError
from wngraph.readers import (
    cedict,
    dictd,
    external_links,
    lmf,
    omw,
    synset_lists,
    wndb,
    word_lists,
)
from wngraph.readers.detection import detected_format
from wngraph.readers.dictionaries import cldf, cldf_tables, lift, table, toolbox
from wngraph.readers.lines import EncodingError
from wngraph.readers.records import Document, Record
from wngraph.readers.wikipedia import (
    api_pages,
    comparable,
    enterprise,
    extracts,
    sitelinks,
    sql_tables,
    wikidata,
    wikipage_lines,
)
from wngraph.readers.wikipedia import xml_dump as wikipedia_dump
from wngraph.readers.wiktionary import buchmeier, kaikki
from wngraph.readers.wiktionary import xml_dump as wiktionary_dump


@dataclass(frozen=True)
class Format:
    name: str
    kind: str
    read: Callable[[Document], Iterator[Record]]
    languages: int | None = 1
    """How many `--lang` may name. With None it picks any number from the file's."""
    companions: Callable[[Path], list[Path]] | None = None
    spreads: bool = False
    """Whether it reads one file on all cores."""
    takes_encoding: bool = False
    """Whether people type it, in whatever encoding their editor saves."""
    revision: int = 0
    """Raised whenever the reader gives something else for a file, so that it is read again."""
    named_languages: Callable[[Document], set[str]] | None = None
    """For a file that may hold several languages, each of which is then a source."""

    def files_of(self, path: Path) -> list[Path]:
        return self.companions(path) if self.companions else [path]


_MOST_LANGUAGES = 8
"""Of a dictionary: its own, and those of its glosses."""

FORMATS = {
    entry.name: entry
    for entry in (
        Format("wndb", "wordnet", wndb.read, companions=wndb.files_of),
        Format("ili", "wordnet", synset_lists.read_ili),
        Format("core", "wordnet", synset_lists.read_core),
        Format("omw", "wordnet", omw.read, takes_encoding=True),
        Format("lmf", "wordnet", lmf.read),
        Format("buchmeier", "translations", buchmeier.read, 2),
        Format("dictd", "translations", dictd.read, 2, dictd.files_of, revision=1),
        Format("lift", "translations", lift.read, _MOST_LANGUAGES, revision=1),
        Format("toolbox", "translations", toolbox.read, _MOST_LANGUAGES, takes_encoding=True),
        Format(
            "cldf",
            "translations",
            cldf.read,
            _MOST_LANGUAGES,
            cldf_tables.files_of,
            named_languages=cldf.named_languages,
        ),
        Format("cedict", "translations", cedict.read_senses, 2, takes_encoding=True),
        Format(
            "bilingual",
            "translations",
            table.read,
            _MOST_LANGUAGES,
            takes_encoding=True,
            revision=1,
            named_languages=table.named_languages,
        ),
        Format("kaikki", "translations", kaikki.read, None, spreads=True, revision=2),
        Format("kaikki-tables", "translations", kaikki.read_tables, None, spreads=True),
        Format("kaikki-entries", "translations", kaikki.read_entries, None, spreads=True),
        Format("wiktionary", "translations", wiktionary_dump.read, None, spreads=True, revision=1),
        Format("jsonl", "wikipages", wikipage_lines.read, 0),
        Format("sitelinks", "wikipages", sitelinks.read, 0),
        Format("mediawiki", "wikipages", wikipedia_dump.read, spreads=True),
        Format("wikiextractor", "wikipages", extracts.read_wikiextractor),
        Format("parquet", "wikipages", extracts.read_parquet),
        Format("enterprise", "wikipages", enterprise.read, spreads=True),
        Format("comparable", "wikipages", comparable.read, 0),
        Format("api", "wikipages", api_pages.read),
        Format("sql", "wikipages", sql_tables.read, None),
        Format("wikidata", "wikipages", wikidata.read, None),
        Format("links", "links", external_links.read, 0, takes_encoding=True),
        Format("lemmas", "lemmas", word_lists.read_lemmas, takes_encoding=True, revision=1),
        Format(
            "stopwords", "stopwords", word_lists.read_stop_words, takes_encoding=True, revision=1
        ),
    )
}
KINDS = tuple(dict.fromkeys(entry.kind for entry in FORMATS.values()))

_PLAIN_TABLES = {"translations": "bilingual", "wikipages": "sitelinks"}


def format_of(
    path: Path, kind: str, named: str | None = None, encoding: str | None = None
) -> Format:
    """The format that the user named or, failing that, the one that the file looks like."""
    choices = [name for name, entry in FORMATS.items() if entry.kind == kind]
    if named:
        name = named.lower()
        name = "toolbox" if name in ("mdf", "sfm") else name
        name = _PLAIN_TABLES.get(kind, name) if name in ("tsv", "csv", "xlsx") else name
        if name not in choices:
            raise WngraphError(f"unknown {kind} format {named!r}; choose from {', '.join(choices)}")
        return FORMATS[name]
    if path.is_dir() and kind != "wordnet":
        raise InputError(path, "this is a folder; name the files in it")
    try:
        found = choices[0] if len(choices) == 1 else detected_format(path, kind, encoding)
    except EncodingError as error:
        raise error if kind == "wikipages" else error.with_option() from None
    found = found or _PLAIN_TABLES.get(kind)
    if found is None:
        cause = "not a WNDB folder, WN-LMF, an OMW tab file, an ILI map or a Core list"
        raise InputError(path, cause)
    if found not in choices:
        right = FORMATS[found].kind
        raise InputError(path, f"this holds {right} ({found}), not {kind}; load it as {right}")
    return FORMATS[found]
