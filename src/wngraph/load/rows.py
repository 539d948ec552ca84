"""Turning one source's records into rows of the graph's tables."""

from collections import Counter
from collections.abc import Callable

from wngraph.load.page_ids import PageIds, wikidata_id
from wngraph.load.spool import Spool
from wngraph.readers import records
from wngraph.readers.records import Document, Record
from wngraph.store import tables
from wngraph.store.tables import Table
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key

# Neo4j indexes values of up to about 8 kB, and folding case can triple a word's length.
LONGEST_KEY_BYTES = 1000
LABELS = Table("labels")
NO_SUCH_SYNSET = "rows that name no synset of the English WordNet"


class RowMaker:
    """`find_synset` gives the database's id for a file's, or None if it has no such synset."""

    def __init__(
        self,
        source: str,
        document: Document,
        spool: Spool,
        find_synset: Callable[[str], str | None],
        page_ids: PageIds,
    ) -> None:
        self._source, self._document, self._spool = source, document, spool
        self._find_synset, self._page_ids = find_synset, page_ids
        self._seen: set[object] = set()
        self._numbers: Counter[str] = Counter()
        self.kept = 0
        self.synsets: dict[str, str | None] = {}
        """The synsets that it defines or labels, and the ILI id it gives each."""
        self.languages: set[str] = set()
        self.text_languages: set[str] = set()

    def add(self, record: Record) -> None:
        match record:
            case records.TranslationSet():
                self._translation_set(record)
            case records.Sense() | records.Definition() | records.Gap() | records.SynsetLabel():
                if synset := self._find_synset(record.synset):
                    self._about_synset(record, synset)
                else:
                    self._document.skip(NO_SUCH_SYNSET, record.line)
            case records.Relation(start, kind, end):
                self._spool.add(tables.RELATIONS[kind], start, end, self._source)
            case records.Synset(identifier, name, pos, satellite, gloss, examples, lexfile):
                self.synsets[identifier] = None
                row = (identifier, name[:LONGEST_KEY_BYTES], pos, satellite, gloss or None)
                self._spool.add(tables.SYNSET, *row, examples or None, lexfile, self._source)
            case records.Wikipage():
                self._wikipage(record)
            case records.WordForm(lang, form, lemma):
                self._owned(tables.WORD_FORM, form, lang, lemma)
                self.languages.add(lang)
                self.kept += 1

    def _about_synset(
        self,
        record: records.Sense | records.Definition | records.Gap | records.SynsetLabel,
        synset: str,
    ) -> None:
        match record:
            case records.Sense(word, lang, _, line, rank, key, count, position):
                if not (self._fits(line, word) and self._is_new(line, (word, lang, synset))):
                    return
                start = self._word(word, lang, synset[-1])
                self._spool.add(
                    tables.SENSE, start, synset, self._source, rank, key, count, position
                )
            case records.Definition(_, lang, text, line):
                if lang == ENGLISH:
                    self._document.skip("English definitions", line)
                    return
                self._spool.add(tables.DEFINES, self._owned(tables.DEFINITION, text, lang), synset)
            case records.Gap(_, lang, line):
                if not self._is_new(line, (lang, synset)):
                    return
                self._spool.add(tables.GAP_IN, self._owned(tables.GAP, lang), synset)
            case records.SynsetLabel(_, ili, line):
                if not self._is_new(line, synset):
                    return
                self.synsets[synset] = ili
                self._spool.add(LABELS, synset, ili or True)
        self.kept += 1

    def _translation_set(self, record: records.TranslationSet) -> None:
        head, head_lang, pos, gloss, words, lang, line = record
        if self._fits(line, head, *words) and self._is_new(line, (head, pos, gloss, *words)):
            table = self._owned(tables.TRANSLATION_SET, head, pos, gloss)
            self._spool.add(tables.MEMBER_OF, self._word(head, head_lang, pos), table, True)
            for word in words:
                self._spool.add(tables.MEMBER_OF, self._word(word, lang, pos), table, False)
            self.kept += 1

    def _wikipage(self, page: records.Wikipage) -> None:
        if not self._fits(page.line, page.id, *page.titles.values()):
            return
        identifier = self._page_ids.id_of(page, self._source)
        langs = sorted(page.titles, key=lambda lang: (lang != ENGLISH, lang))
        titles = [page.titles[lang] for lang in langs]
        # A file may give a page a language at a time, but no language twice.
        if not self._is_new(page.line, (identifier, *langs, *(a.lang for a in page.articles))):
            return
        if identifier not in self._seen:
            self._seen.add(identifier)
            self._spool.add(tables.WIKIPAGE, identifier, titles[0])
        owned = self._owned(tables.TITLES, titles[0], wikidata_id(page), langs, titles)
        self._spool.add(tables.TITLES_OF, owned, identifier)
        self.languages.update(langs)
        for lang, text, *lists in page.articles:
            row = (page.titles[lang], lang, text or None, *(each or None for each in lists))
            size = len(text) + sum(len(name) for each in lists for name in each)
            self._spool.add(
                tables.VERSION_OF, self._owned(tables.ARTICLE, *row, size=size), identifier
            )
            if text:
                self.text_languages.add(lang)
        self.kept += 1

    def _word(self, name: str, lang: str, pos: str) -> str:
        identifier = f"{lang}|{pos}|{name}"
        if identifier not in self._seen:
            self._seen.add(identifier)
            self._spool.add(tables.WORD, identifier, name, lang, pos, match_key(name, lang) or name)
            self.languages.add(lang)
        return identifier

    def _owned(self, table: Table, *values: object, size: int = 0) -> str:
        identifier = tables.owned_id(self._source, self._numbers[table.name])
        self._numbers[table.name] += 1
        self._spool.add(table, identifier, *values, self._source, characters=size)
        return identifier

    def _fits(self, line: int, *names: str) -> bool:
        if any(len(name.encode()) > LONGEST_KEY_BYTES for name in names):
            self._document.skip(f"rows with a word or title over {LONGEST_KEY_BYTES} bytes", line)
            return False
        return True

    def _is_new(self, line: int, row: object) -> bool:
        if row in self._seen:
            self._document.skip("repeated rows", line)
            return False
        self._seen.add(row)
        return True
