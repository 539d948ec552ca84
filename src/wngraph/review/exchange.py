"""Sending links out for review, and taking the decisions back."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from wngraph import files
from wngraph.errors import InputError, LanguageError, WngraphError
from wngraph.readers.synset_ids import parse_synset_id
from wngraph.review import sheets
from wngraph.store import decisions, runs, schema
from wngraph.store.database import Database
from wngraph.store.decisions import ACCEPT, ADD, REJECT, Decision
from wngraph.text.languages import language_tag
from wngraph.text.spelling import match_key, tidy, written_form

_UNDO = "undo"
_VERDICTS = (ACCEPT, REJECT, ADD, _UNDO)
_WIDTHS = {
    "word": 22, "decision": 10, "english": 28, "gloss": 60, "synset": 12, "name": 20,
    "confidence": 11, "now": 9, "evidence": 30, "definition": 40, "example": 40,
    "language": 9,
}  # fmt: skip
_TITLE_ROWS = 10
_LONGEST_WORD = 200
_LONGEST_NOTE = 5000


def export_review(
    db: Database, lang: str, path: Path | str, *, limit: int = 500, force: bool = False
) -> int:
    """Write the undecided links that are most doubtful and most used. Returns how many.

    A sheet that exists may hold someone's work, so only `force` replaces it.
    """
    lang, path = language_tag(lang), Path(path)
    files.check_writable(path)
    if path.suffix.lower() not in sheets.SUFFIXES:
        raise InputError(path, f"end its name in {', '.join(sheets.SUFFIXES)}")
    if path.exists() and not force:
        raise InputError(path, "it exists and may hold decisions; name another, or give --force")
    if limit < 1:
        raise WngraphError(f"--limit is {limit}; it must be 1 or more")
    with db.exclusive():
        run = runs.usable(runs.latest_mapping(db, lang), f"map {lang}")
        notes = {(each.synset, each.key): each for each in decisions.read(db, lang)}
        links = decisions.doubtful_links(db, run, limit)
    rows = []
    for word, synset, name, gloss, english, confidence, evidence in links:
        defined, shown = notes.get((synset, "")), notes.get((synset, match_key(word, lang)))
        now = "in" if confidence >= run.threshold else "out"
        texts = [(defined and defined.definition) or "", (shown and shown.example) or ""]
        about = [
            ", ".join(english),
            gloss,
            synset,
            name,
            f"{confidence:.0%}",
            now,
            ", ".join(evidence),
        ]
        rows.append([word, "", *about, *texts, lang])
    sheets.write(path, _WIDTHS, rows, ("decision", _VERDICTS))
    return len(rows)


def import_review(db: Database, path: Path | str, lang: str | None = None) -> Counter[str]:
    """Store a sheet's decisions, all or none, and count what its rows held."""
    path = Path(path)
    rows = list(_named_rows(path))
    named = {cells["language"] for _, cells in rows} - {""}
    try:
        languages = set(map(language_tag, named | ({lang} if lang else set())))
    except LanguageError as error:
        raise InputError(path, str(error)) from error
    if len(languages) != 1:
        found = f"it is for {' and '.join(sorted(languages))}" if languages else "give --lang"
        raise InputError(path, f"a sheet is for one language; {found}")
    with db.exclusive():
        sheet = _Sheet(db, path, languages.pop(), [cells for _, cells in rows])
        for number, cells in rows:
            sheet.take(number, cells)
        schema.prepare(db)
        decisions.save(db, list(sheet.changed.values()))
        for run in runs.all_runs(db):
            if run.lang == sheet.lang:
                decisions.apply(db, run)
    return sheet.counts


def _named_rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    rows = iter(sheets.read(path))
    for _, cells in islice(rows, _TITLE_ROWS):
        header = [tidy(cell).lower() for cell in cells]
        if {"word", "synset", "decision"} <= set(header):
            break
    else:
        raise InputError(path, "expected a header with the columns word, synset and decision")
    if twice := [name for name in _WIDTHS if header.count(name) > 1]:
        raise InputError(path, f"the header has the column {twice[0]} twice")
    for number, cells in rows:
        yield number, dict.fromkeys(_WIDTHS, "") | dict(zip(header, map(tidy, cells), strict=False))


def _synset_name(cells: dict[str, str]) -> str:
    return parse_synset_id(cells["synset"]) or (cells["synset"] or cells["name"]).lower()


class _Sheet:
    """The stored decisions, as a sheet's rows change them. An empty cell changes nothing."""

    def __init__(self, db: Database, path: Path, lang: str, rows: list[dict[str, str]]) -> None:
        self._path, self.lang = path, lang
        schema.check(db)
        self._stored = {(each.synset, each.key): each for each in decisions.read(db, lang)}
        self._synsets = decisions.find_synsets(db, list(set(map(_synset_name, rows))))
        self._known = decisions.known_keys(db, lang, [match_key(row["word"], lang) for row in rows])
        self._known |= {key for _, key in self._stored}
        self._said: dict[tuple[str, str, str], tuple[int, str]] = {}
        self.changed: dict[tuple[str, str], Decision] = {}
        self.counts: Counter[str] = Counter()

    def take(self, line: int, cells: dict[str, str]) -> None:
        verdict, word = cells["decision"].lower(), written_form(cells["word"], self.lang)
        if not (verdict or cells["definition"] or cells["example"]):
            self.counts["undecided"] += 1
            return
        key = match_key(word, self.lang)
        if cause := self._fault(cells, verdict, word, key):
            raise InputError(self._path, cause, line)
        synset, name = self._synsets[_synset_name(cells)]
        changes = {
            "verdict": verdict,
            "example": cells["example"],
            "definition": cells["definition"],
        }
        for field, text in changes.items():
            place = (synset, "" if field == "definition" else key)
            old = self._stored.get(place) or Decision(self.lang, synset, name, place[1])
            if not text or (field != "verdict" and text == getattr(old, field)):
                continue
            first, said = self._said.setdefault((*place, field), (line, text))
            if said != text:
                what = "decision" if field == "verdict" else field
                raise InputError(self._path, f"its {what} contradicts line {first}", line)
            new = self.changed.setdefault(place, Decision(**vars(old)))
            new.word = word if place[1] else ""
            setattr(new, field, None if text.lower() == _UNDO else text)
            self.counts[text if field == "verdict" else field] += first == line

    def _fault(self, cells: dict[str, str], verdict: str, word: str, key: str) -> str | None:
        if verdict and verdict not in _VERDICTS:
            return f"the decision {cells['decision']!r} is not one of {', '.join(_VERDICTS)}"
        if _synset_name(cells) not in self._synsets:
            return f"no synset is {_synset_name(cells)!r}; give an id or a name such as dog.n.01"
        if (verdict or cells["example"]) and not key:
            return "it has no word"
        if len(word) > _LONGEST_WORD or len(cells["definition"] + cells["example"]) > _LONGEST_NOTE:
            return f"a word has at most {_LONGEST_WORD} characters, and its notes {_LONGEST_NOTE:,}"
        if verdict in (ACCEPT, REJECT, _UNDO) and key not in self._known:
            return f"{word!r} is not loaded; a spreadsheet may have changed it. If new, write add"
        return None
