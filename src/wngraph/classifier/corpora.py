"""Opening a corpus of any format, and finding out its language."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import stopwordsiso

from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers import labelled, nkjp, semcor, senseval
from wngraph.readers.instances import Instance
from wngraph.readers.lines import open_bytes
from wngraph.readers.records import Document
from wngraph.text.languages import language_tag
from wngraph.text.tokens import is_word, tokenise

Reader = Callable[[Document], Iterator[Instance]]

UNKNOWN_LANGUAGE = "und"
# A corpus is in a language if a fifth of its words are that language's stop words: a round
# figure, about half of their share in English prose.
_SAMPLED_INSTANCES = 300
_LEAST_STOP_WORDS = 0.2


class SenseCorpus:
    """Its instances stream from the file each time that it is iterated."""

    def __init__(
        self, path: Path | str, lang: str | None = None, encoding: str | None = None
    ) -> None:
        self.path, self._lang, self.encoding = Path(path), lang, encoding
        self._read = _reader_of(self.path)
        self.is_stand_off = self._read is nkjp.read_instances
        self.is_running_text = self._read in (nkjp.read_instances, semcor.read_instances)
        """Whether all its words are instances, rather than chosen ones."""

    def __iter__(self) -> Iterator[Instance]:
        document = Document(self.path, self._lang, encoding=self.encoding)
        yield from self._read(document)
        for reason, skipped in document.skipped.items():
            where = f" (first on line {skipped.first_line})" if skipped.first_line else ""
            log.warning("%s: skipped %s %s%s", self.path.name, f"{skipped.count:,}", reason, where)

    def stated_language(self) -> str | None:
        document = Document(self.path, encoding=self.encoding)
        next(self._read(document), None)
        return document.lang

    def guessed_language(self) -> str:
        """The language whose stop words make up most of the first texts."""
        sample = islice(self._read(Document(self.path, encoding=self.encoding)), _SAMPLED_INSTANCES)
        tokens = (token for each in sample for token in tokenise(each.text, UNKNOWN_LANGUAGE))
        counts = Counter(filter(is_word, map(str.lower, tokens)))
        found = {
            code: sum(counts[word] for word in stopwordsiso.stopwords(code))
            for code in sorted(stopwordsiso.langs())
        }
        best = max(found, key=found.__getitem__)
        if found[best] > _LEAST_STOP_WORDS * counts.total():
            log.info("%s seems to be in %s; if it is not, give --lang", self.path.name, best)
            return language_tag(best)
        log.warning("%s is in no language that is known by sight; give --lang", self.path.name)
        return UNKNOWN_LANGUAGE


def language_of(paths: Sequence[Path], given: str | None, encoding: str | None = None) -> str:
    if given:
        return language_tag(given)
    corpora = [SenseCorpus(path, None, encoding) for path in paths]
    stated = {lang for corpus in corpora if (lang := corpus.stated_language())}
    if len(stated) > 1:
        raise InputError(paths[-1], f"the corpora are in {' and '.join(sorted(stated))}")
    return stated.pop() if stated else corpora[0].guessed_language()


def _reader_of(path: Path) -> Reader:
    if path.is_dir():
        return nkjp.read_instances if any(nkjp.text_folders(path)) else semcor.read_instances
    if semcor.is_archive(path):
        return semcor.read_instances
    with open_bytes(path) as stream:
        start = stream.read(4000).removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if start.startswith(b"pk\x03\x04"):
        raise InputError(path, "this is a workbook or a zip file; save it as CSV, or unpack it")
    if start.startswith((b"{", b"[")) or ".json" in path.name.lower():
        return labelled.read_json_lines
    if not start.startswith(b"<"):
        return labelled.read_table
    if b"<contextfile" in start:
        return semcor.read_instances
    return nkjp.read_instances if b"<teicorpus" in start else senseval.read_instances
