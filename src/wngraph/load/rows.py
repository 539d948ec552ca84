"""Turning one source's records into rows of the graph's tables."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from wngraph.load.spool import Spool
from wngraph.readers import records
from wngraph.readers.dictionaries.equivalents import gloss_words, likely_pos
from wngraph.readers.records import Document, Record
from wngraph.readers.synset_ids import princeton_ilis
from wngraph.store import tables
from wngraph.store.dictionary_senses import sense_columns
from wngraph.store.tables import Table
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key

# Neo4j indexes values of up to about 8 kB, and folding case can triple a word's length.
LONGEST_KEY_BYTES = 1000
LABELS = Table("labels")
NO_SUCH_SYNSET = "rows that name no synset of the English WordNet"
REPEATED = "repeated rows"

_AboutSynset = (
    records.Sense
    | records.Definition
    | records.Example
    | records.Gap
    | records.SynsetLabel
    | records.ExternalLink
)


@dataclass
class Tally:
    kept: int = 0
    synsets: dict[str, str | None] = field(default_factory=dict)
    """The synsets that the source defines or labels, and the ILI id it gives each."""
    languages: set[str] = field(default_factory=set)
    text_languages: set[str] = field(default_factory=set)
    senses: int = 0
    glossed: bool = False
    """Whether any sense says what it means."""
    variants: int = 0
    headword_languages: set[str] = field(default_factory=set)


class RowMaker:
    """`find_synset` gives the database's id for a file's, or None if it has no such synset."""

    def __init__(
        self,
        source: str,
        document: Document,
        spool: Spool,
        find_synset: Callable[[str], str | None],
    ) -> None:
        self._source, self.document, self.spool = source, document, spool
        self._find_synset = find_synset
        self._seen: set[int] = set()
        self._words: set[str] = set()
        self._synsets: list[records.Synset] = []
        self.numbers: Counter[str] = Counter()
        self.tally = Tally()

    def add(self, record: Record) -> None:
        if isinstance(record, records.TranslationSet):
            self._translation_set(record)
        elif isinstance(record, records.DictionarySense):
            self._dictionary_sense(record)
        elif isinstance(record, records.Variant):
            self._variant(record)
        elif isinstance(record, _AboutSynset):
            if synset := self._find_synset(record.synset):
                self.tally.kept += self._about_synset(record, synset)
            else:
                self.document.skip(NO_SUCH_SYNSET, record.line)
        elif isinstance(record, records.Relation):
            self.spool.add(tables.RELATIONS[record.type], record.start, record.end, self._source)
        elif isinstance(record, records.Synset):
            self._synsets.append(record)
        elif isinstance(record, records.WordForm):
            self.owned(tables.WORD_FORM, record.form, record.lang, record.lemma)
            self.tally.languages.add(record.lang)
            self.tally.kept += 1

    def finish(self) -> None:
        known = princeton_ilis([synset.id for synset in self._synsets])
        for identifier, name, pos, satellite, gloss, examples, lexfile, ili in self._synsets:
            self.tally.synsets[identifier] = ili = ili or known.get(identifier)
            row = (identifier, name[:LONGEST_KEY_BYTES], pos, satellite, gloss or None)
            self.spool.add(tables.SYNSET, *row, examples or None, lexfile, self._source, ili)
        self.spool.close()

    def _about_synset(self, record: _AboutSynset, synset: str) -> bool:
        """Says whether the record is kept."""
        match record:
            case records.Sense(word, lang, _, line):
                if not (self.fits(line, word) and self._is_new(line, (word, lang, synset))):
                    return False
                start = self._word(word, lang, synset[-1])
                self.spool.add(tables.SENSE, start, synset, self._source, *record[4:])
            case records.Definition(_, lang, text, line):
                if lang == ENGLISH:
                    self.document.skip("English definitions", line)
                    return False
                self.spool.add(tables.DEFINES, self.owned(tables.DEFINITION, text, lang), synset)
            case records.Example(_, lang, text, _):
                self.spool.add(tables.ILLUSTRATES, self.owned(tables.EXAMPLE, text, lang), synset)
            case records.Gap(_, lang, line):
                if not self._is_new(line, (lang, synset)):
                    return False
                self.spool.add(tables.GAP_IN, self.owned(tables.GAP, lang), synset)
            case records.SynsetLabel(_, ili, line):
                if not self._is_new(line, synset):
                    return False
                self.tally.synsets[synset] = ili
                self.spool.add(LABELS, synset, ili or True)
            case records.ExternalLink(_, predicate, target, confidence, line):
                if not self._is_new(line, (synset, predicate, target)):
                    return False
                name = target.rstrip("/").rpartition("/")[2]
                external = self.owned(tables.EXTERNAL, name, target, predicate, confidence)
                self.spool.add(tables.MATCHES, external, synset)
        return True

    def _translation_set(self, record: records.TranslationSet) -> None:
        head, head_lang, pos, gloss, words, lang, line = record
        if self.fits(line, head, *words) and self._is_new(line, (head, pos, gloss, lang, *words)):
            table = self.owned(tables.TRANSLATION_SET, head, pos, gloss)
            self.spool.add(tables.MEMBER_OF, self._word(head, head_lang, pos), table, True)
            for word in words:
                self.spool.add(tables.MEMBER_OF, self._word(word, lang, pos), table, False)
            self.tally.kept += 1

    def _dictionary_sense(self, sense: records.DictionarySense) -> None:
        """It is also a translation set, of its headword and the bare words of its glosses."""
        if not self.fits(sense.line, sense.headword):
            return
        pos = likely_pos(sense)
        gloss, facts = sense.definitions.get(ENGLISH), sense_columns(sense)
        node = self.owned(tables.DICTIONARY_SENSE, sense.headword, pos, gloss, *facts)
        self.spool.add(tables.MEMBER_OF, self._word(sense.headword, sense.lang, pos), node, True)
        for lang, words in gloss_words(sense).items():
            self.tally.languages.add(lang)
            self.tally.glossed = True
            for word in words:
                if len(word.encode()) <= LONGEST_KEY_BYTES:
                    self.spool.add(tables.MEMBER_OF, self._word(word, lang, pos), node, False)
        self.tally.headword_languages.add(sense.lang)
        self.tally.senses += 1
        self.tally.kept += 1

    def _variant(self, variant: records.Variant) -> None:
        form, lang, headword, kind, line, identifier = variant
        if form and headword and self.fits(line, form, headword):
            self.owned(tables.VARIANT, form, lang, headword, kind or "variant", line, identifier)
            self.tally.variants += 1
            self.tally.kept += 1

    def _word(self, name: str, lang: str, pos: str) -> str:
        identifier = f"{lang}|{pos}|{name}"
        if identifier not in self._words:
            self._words.add(identifier)
            self.spool.add(tables.WORD, identifier, name, lang, pos, match_key(name, lang) or name)
            self.tally.languages.add(lang)
        return identifier

    def owned(self, table: Table, *values: object, size: int = 0) -> str:
        """Add a node that is this source's alone, and return its id."""
        identifier = tables.owned_id(self._source, self.numbers[table.label])
        self.numbers[table.label] += 1
        self.spool.add(table, identifier, *values, self._source, characters=size)
        return identifier

    def fits(self, line: int, *names: str) -> bool:
        # No character takes more than four bytes.
        if 4 * max(map(len, names)) > LONGEST_KEY_BYTES and any(
            len(name.encode()) > LONGEST_KEY_BYTES for name in names
        ):
            self.document.skip(f"rows with a word or title over {LONGEST_KEY_BYTES} bytes", line)
            return False
        return True

    def _is_new(self, line: int, row: object) -> bool:
        size = len(self._seen)
        self._seen.add(hash(row))
        if len(self._seen) == size:
            self.document.skip(REPEATED, line)
        return len(self._seen) > size
