"""The address that opens Neo4j Browser with a query filled in."""

from collections.abc import Mapping
from urllib.parse import quote, urlsplit

from wngraph.errors import StateError, WngraphError
from wngraph.server.browser_queries import browser_queries
from wngraph.settings import choose
from wngraph.store import lookup, runs, schema
from wngraph.store.database import Database
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.text.spelling import match_key

_USUAL_HTTP_PORT = 7474
_WORDS = {"word": "lang", "other": "otherLang"}
_OF_BUILT_WORDS = ("why", "candidates")


def browser_address(
    db: Database,
    word: str | None = None,
    lang: str | None = None,
    *,
    query: str | None = None,
    parameters: Mapping[str, str] | None = None,
) -> str:
    """It never holds a password. Without `lang`, the word's language is found."""
    chosen = choose("query", query or ("senses" if word else "sample"), browser_queries())
    values = dict(parameters or {})
    if unknown := sorted(values.keys() - chosen.examples.keys()):
        has = ", ".join(chosen.examples)
        raise WngraphError(f"the query {chosen.name} has no parameter {unknown[0]}; it has {has}")
    if not schema.check(db):
        raise StateError("nothing is loaded to browse; see `wngraph build --help`")
    values |= {next(iter(chosen.examples)): word} if word else {}
    values |= {"lang": lang} if lang else {}
    built = [run.lang for run in runs.all_runs(db) if run.lang]
    likely = [*built, ENGLISH] if chosen.name in _OF_BUILT_WORDS else [ENGLISH, *built]
    for name, language in _WORDS.items():
        if name in values:
            values[language] = _language_of(db, values[name], values.get(language), likely)
            values[name] = match_key(values[name], values[language])
    if values.get("lang"):
        values["lang"] = language_tag(values["lang"])
    return f"{_start(db)}&cmd=edit&arg={quote(chosen.filled(values), safe='')}"


def _language_of(db: Database, word: str, lang: str | None, likely: list[str]) -> str:
    """The first of the likely ones that has the word, or else any."""
    choices = [language_tag(lang)] if lang else likely
    found = lookup.languages_with(db, {match_key(word, each) for each in choices})
    for each in [*choices, *([] if lang else sorted(found))]:
        if match_key(word, each) in found.get(each, ()):
            return each
    where = f" in {choices[0]}" if lang else ""
    raise StateError(f"no source has the word {word!r}{where}; try its dictionary form")


def _start(db: Database) -> str:
    if db.server:
        return str(db.server.status().browser)
    bolt = urlsplit(db.address)
    host = f"[{bolt.hostname}]" if ":" in str(bolt.hostname) else bolt.hostname
    secure = "+s" in bolt.scheme
    site = (
        f"https://{host}:{_USUAL_HTTP_PORT - 1}" if secure else f"http://{host}:{_USUAL_HTTP_PORT}"
    )
    return f"{site}/browser/?dbms={quote(f'{bolt.scheme}://{db.username}@{bolt.netloc}', ':/@')}"
