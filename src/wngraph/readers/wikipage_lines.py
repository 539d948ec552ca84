"""Wikipages as JSON Lines.

{"id": "Q64", "articles": {"en": {"title": "Berlin", "text": "...", "links": [...]}, ...}}
"""

import re
from collections.abc import Iterator

import orjson

from wngraph.errors import InputError, LanguageError
from wngraph.readers.lines import read_lines
from wngraph.readers.records import Article, Document, Wikipage
from wngraph.text.languages import wikipedia_tag
from wngraph.text.spelling import tidy

LONGEST_PAGE = 64_000_000
LONGEST_TEXT = 2_000_000

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f]")


def read(document: Document) -> Iterator[Wikipage]:
    for number, line in read_lines(document.path, LONGEST_PAGE):
        if not line.strip():
            continue
        try:
            page = _page(orjson.loads(line), number)
        except orjson.JSONDecodeError as error:
            cause = f"not a whole JSON object ({error.msg} at character {error.pos + 1})"
            raise InputError(document.path, cause, number) from error
        except (ValueError, LanguageError) as error:
            raise InputError(document.path, str(error), number) from error
        if page.titles:
            yield page
        else:
            document.skip("pages without an article", number)


def _page(value: object, number: int) -> Wikipage:
    if not isinstance(value, dict) or not isinstance(value.get("articles"), dict):
        raise ValueError('expected an object with "articles", by language')
    identifier = value.get("id") or ""
    if not isinstance(identifier, str | int):
        raise ValueError('"id" must be a string')
    titles, articles = {}, []
    for edition, article in value["articles"].items():
        lang = wikipedia_tag(edition)
        if lang in titles:
            raise ValueError(f"two articles are in {lang}")
        title = article.get("title") if isinstance(article, dict) else None
        if not isinstance(title, str) or not tidy(title.replace("_", " ")):
            raise ValueError(f'the {edition} article has no "title"')
        titles[lang] = tidy(title.replace("_", " "))
        text = article.get("text") or ""
        if not isinstance(text, str) or len(text) > LONGEST_TEXT:
            raise ValueError(f'"text" must be a string of at most {LONGEST_TEXT:,} characters')
        text = _CONTROL.sub(" ", text).strip()
        links, categories = _strings(article, "links"), _strings(article, "categories")
        aliases = list(dict.fromkeys(_strings(article, "redirects") + _strings(article, "anchors")))
        if text or links or categories or aliases:
            articles.append(Article(lang, text, links, categories, aliases))
    return Wikipage(tidy(str(identifier)), titles, articles, number)


def _strings(article: dict[str, object], name: str) -> list[str]:
    values = article.get(name) or []
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise ValueError(f'"{name}" must be a list of strings')
    if sum(map(len, values)) + len(values) > LONGEST_TEXT:
        raise ValueError(f'"{name}" must hold at most {LONGEST_TEXT:,} characters')
    return list(filter(None, map(tidy, values)))
