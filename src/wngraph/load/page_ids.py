"""Telling when two files mean the same Wikipage."""

import re
from collections.abc import Iterable
from typing import Any

from wngraph.readers.records import Wikipage
from wngraph.text.languages import ENGLISH


def wikidata_id(page: Wikipage) -> str | None:
    return page.id.upper() if re.fullmatch(r"[Qq][0-9]+", page.id) else None


class PageIds:
    """Pages are one if they share a Wikidata id, or else an English title."""

    def __init__(self, known: Iterable[list[Any]]) -> None:
        self._by_title: dict[str, str] = {}
        self._by_qid: dict[str, str] = {}
        self._titles: dict[str, str | None] = {}
        self._qids: dict[str, str] = {}
        for identifier, title, qid in known:
            self._note(identifier, title, qid)

    def id_of(self, page: Wikipage, source: str) -> str:
        title, qid = page.titles.get(ENGLISH), wikidata_id(page)
        identifier = self._by_qid.get(qid or "") or self._by_title.get(title or "")
        if identifier is None or (qid and self._qids.get(identifier, qid) != qid):
            lang = ENGLISH if title else next(iter(page.titles))
            identifier = qid or page.id or f"{lang}:{page.titles[lang]}"
            if title and self._titles.get(identifier) not in (None, title):
                # Two files each number their pages from 1.
                identifier = f"{source}#{identifier}"
        self._note(identifier, title, qid)
        return identifier

    def _note(self, identifier: str, title: str | None, qid: str | None) -> None:
        if title:
            self._by_title.setdefault(title, identifier)
            self._titles[identifier] = title
        if qid:
            self._by_qid[qid] = identifier
            self._qids[identifier] = qid
