"""A small corpus from the MediaWiki API: some titles or a category, in chosen languages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import orjson

from wngraph import files, overwriting
from wngraph.batches import batches
from wngraph.errors import DownloadError, WngraphError
from wngraph.http_session import ATTEMPTS, pause
from wngraph.progress import log, task
from wngraph.readers.json_objects import Json
from wngraph.readers.records import Document, Wikipage
from wngraph.readers.wikipedia.api_pages import merged_pages, page_of
from wngraph.readers.wikipedia.articles import clean_title
from wngraph.sources.download import fetch
from wngraph.sources.web import WebClient
from wngraph.text.languages import language_tag, wikipedia_edition, wikipedia_language

WIKIPEDIA = "https://{lang}.wikipedia.org/w/api.php"

_TITLES_A_REQUEST = 50
# Escaped, they must fit in an address of 8 kB.
_BYTES_A_REQUEST = 2200
_DEEPEST_CATEGORY = 5
_ALWAYS = {"action": "query", "format": "json", "formatversion": "2", "maxlag": "5"}
_ARTICLE = {
    "prop": "revisions|pageprops|redirects|langlinks",
    "rvprop": "content",
    "rvslots": "main",
    "ppprop": "wikibase_item",
    "rdnamespace": "0",
    "rdlimit": "max",
    "lllimit": "max",
    "redirects": "1",
}


def fetch_pages(
    output: Path | str,
    languages: Sequence[str],
    *,
    titles: Iterable[str] = (),
    category: str | None = None,
    depth: int = 0,
    limit: int | None = None,
    contact: str | None = None,
    api: str | None = None,
    force: bool = False,
) -> int:
    """Write Wikipages as JSON Lines, and return how many.

    The titles and the category are the first language's. `depth` levels of subcategories are read.
    """
    asked, output = list(map(language_tag, languages)), Path(output)
    tags = list(dict.fromkeys(asked if api else (wikipedia_language(x) or x for x in asked)))
    if not tags or not 0 <= depth <= _DEEPEST_CATEGORY:
        raise WngraphError(f"name a language, and a depth from 0 to {_DEEPEST_CATEGORY}")
    overwriting.check_output(output, overwriting.PAGES, force)
    client = WebClient(contact)
    first, *others = (_Wiki(client, api or WIKIPEDIA, lang) for lang in tags)
    named = [
        *map(clean_title, titles),
        *(first.members(category, depth, limit) if category else ()),
    ]
    wanted, written = list(dict.fromkeys(filter(None, named)))[:limit], set[str]()
    with files.writing_text(output) as stream, task("Fetching", len(wanted), "pages") as advance:
        for batch in batches(wanted, _TITLES_A_REQUEST):
            pages = {page.number: page for page in first.pages(batch).values()}
            fresh = [page for number, page in pages.items() if number not in written]
            written.update(pages)
            for line in _lines(fresh, others):
                stream.write(orjson.dumps(line).decode() + "\n")
            advance(len(batch))
        for reason, skipped in first.document.skipped.items():
            log.warning("Skipped %s %s", f"{skipped.count:,}", reason)
        if not written:
            raise DownloadError(f"the {tags[0]} Wikipedia has no article among those asked for")
    return len(written)


def _lines(pages: list[Wikipage], others: list[_Wiki]) -> Iterator[Json]:
    versions = [
        wiki.pages([page.titles[wiki.lang] for page in pages if wiki.lang in page.titles])
        for wiki in others
    ]
    for page in pages:
        articles: dict[str, Json] = {lang: {"title": title} for lang, title in page.titles.items()}
        asked = (page.titles.get(wiki.lang, "") for wiki in others)
        for each in [page, *filter(None, map(dict.get, versions, asked, strict=True))]:
            # A link that leads through a redirect may end at a page about something else.
            for lang, text, links, categories, aliases in each.articles * (each.id == page.id):
                articles[lang] = {"title": each.titles[lang], "text": text, "links": links}
                articles[lang] |= {"categories": categories, "redirects": aliases}
        yield {"id": page.id, "articles": articles}


class _Wiki:
    def __init__(self, client: WebClient, api: str, lang: str) -> None:
        self._client, self.lang = client, lang
        self._url = api.replace("{lang}", wikipedia_edition(lang))
        self.document = Document(Path(self._url), lang)

    def pages(self, titles: Sequence[str]) -> dict[str, Wikipage]:
        """By the title that was asked for."""
        titles = [title for title in titles if "|" not in title]
        if len(titles) > 1 and len("|".join(titles).encode()) > _BYTES_A_REQUEST:
            return self.pages(titles[: len(titles) // 2]) | self.pages(titles[len(titles) // 2 :])
        responses = list(self._query(_ARTICLE | {"titles": "|".join(titles)})) if titles else []
        try:
            found = {e.get("title"): page_of(self.document, e, 0) for e in merged_pages(responses)}
            ends = {title: title for title in titles}
            for step in ("normalized", "redirects"):
                moves = {m["from"]: m["to"] for r in responses for m in r["query"].get(step, ())}
                ends = {title: moves.get(end, end) for title, end in ends.items()}
        except (LookupError, TypeError, AttributeError) as error:
            raise DownloadError(f"{self._url} does not answer as MediaWiki does") from error
        return {title: page for title, end in ends.items() if (page := found.get(end))}

    def members(self, category: str, depth: int, limit: int | None) -> list[str]:
        """Projects list an article by its talk page, so that stands for the article."""
        level = ["Category:" + re.sub(r"(?i)^category:", "", clean_title(category))]
        seen, found = set(level), dict[str, None]()
        asked = {"list": "categorymembers", "cmnamespace": "0|1|14", "cmlimit": "max"}
        for _ in range(depth + 1):
            names, level = level, []
            for response in (r for name in names for r in self._query(asked | {"cmtitle": name})):
                for member in response.get("query", {}).get("categorymembers", ()):
                    title = member["title"]
                    if member["ns"] != 14:
                        found[title.partition(":")[2] if member["ns"] else title] = None
                    elif title not in seen:
                        seen.add(title)
                        level.append(title)
                if limit and len(found) >= limit:
                    return list(found)
        return list(found)

    def _query(self, parameters: dict[str, str]) -> Iterator[Json]:
        """Each response, until none asks to `continue`."""
        going_on: Json = {}
        while True:
            yield (response := self._ask(_ALWAYS | parameters | going_on))
            if "continue" not in response:
                return
            if response["continue"] == going_on:
                raise DownloadError(f"{self._url} keeps sending the same part of its answer")
            going_on = response["continue"]

    def _ask(self, parameters: dict[str, str]) -> Json:
        # MediaWiki reports lag in the body of a success, where the session does not look.
        for attempt in range(1, 2 * ATTEMPTS):
            response = fetch(self._client, self._url, parameters)
            try:
                answer: Json = response.json()
                error: Json = dict(answer.get("error") or {})
            except (ValueError, TypeError, AttributeError) as cause:
                raise DownloadError(f"{self._url} sent no JSON, perhaps an error page") from cause
            if not error:
                return answer
            if error.get("code") not in ("maxlag", "ratelimited"):
                break
            pause(min(attempt, ATTEMPTS), response.headers.get("Retry-After"))
        raise DownloadError(f"{self._url} refused: {error.get('info', error)}")
