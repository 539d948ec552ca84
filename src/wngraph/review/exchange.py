"""Sending links out for review, and taking the decisions back."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from wngraph import overwriting
from wngraph.errors import InputError, LanguageError, WngraphError
from wngraph.readers.synset_ids import own_synset_id, parse_synset_id
from wngraph.review import sheets
from wngraph.store import decisions, runs, schema, scripts
from wngraph.store.database import Database
from wngraph.store.decisions import ACCEPT, ADD, REJECT, Decision, place_of
from wngraph.store.freshness import current_mapping
from wngraph.store.own_synsets import (
    NamedSynset,
    NewConcept,
    OwnSynset,
    is_own,
    own_synset,
    read_own_synsets,
)
from wngraph.store.runs import Run
from wngraph.store.sources import all_sources
from wngraph.text.spelling import match_key, spelt_as, tidy, written_form

_UNDO = "undo"
_VERDICTS = (ACCEPT, REJECT, ADD, _UNDO)
_WIDTHS = {
    "word": 22, "decision": 10, "english": 28, "gloss": 60, "synset": 12, "name": 20,
    "confidence": 11, "now": 9, "evidence": 30, "definition": 40, "example": 40,
    "language": 9, "hypernym": 20,
}  # fmt: skip
_SPARE_LINKS = 4
_LONGEST_WORD = 200
_LONGEST_NOTE = 5000


def export_review(
    db: Database, lang: str, path: Path | str, *, limit: int = 500, force: bool = False
) -> int:
    """Write the undecided links that are most doubtful and most used. Returns how many.

    A sheet that exists may hold someone's work, so only `force` replaces it.
    """
    code, lang, path = lang, scripts.mapped_language(db, lang), Path(path)
    if path.suffix.lower() not in sheets.SUFFIXES:
        raise InputError(path, f"end its name in {', '.join(sheets.SUFFIXES)}")
    overwriting.check_output(path, overwriting.SHEET, force)
    if limit < 1:
        raise WngraphError(f"--limit is {limit}; it must be 1 or more")
    with db.exclusive():
        overwriting.protect_inputs(path, (source.path for source in all_sources(db)))
        run = current_mapping(db, lang)
        notes = {each.place: each for each in decisions.read(db, lang)}
        links = _doubtful_links(db, scripts.as_asked(run, code), limit)
    rows = []
    for link in links:
        defined = notes.get(place_of(link.synset))
        shown = notes.get(place_of(link.synset, link.word))
        cells = {
            "word": link.word,
            "english": f"new concept under {link.hypernym}"
            if link.hypernym
            else ", ".join(link.english),
            "gloss": link.gloss,
            "synset": link.synset,
            "name": link.name,
            "confidence": f"{link.confidence:.0%}",
            "now": "in" if link.confidence >= run.threshold else "out",
            "evidence": ", ".join(link.evidence),
            "definition": defined and defined.definition,
            "example": shown and shown.example,
            "language": lang,
            "hypernym": link.hypernym,
        }
        rows.append([cells.get(column) or "" for column in _WIDTHS])
    sheets.write(path, _WIDTHS, rows, ("decision", _VERDICTS))
    return len(rows)


def _doubtful_links(db: Database, run: Run, limit: int) -> list[decisions.DoubtfulLink]:
    """In the script of the export."""
    asked = limit * _SPARE_LINKS
    while True:
        links = decisions.doubtful_links(db, run, asked)
        kept = [link for link in links if scripts.is_exported(run, link.word)]
        if len(kept) >= limit or len(links) < asked:
            return kept[:limit]
        asked *= _SPARE_LINKS


def import_review(
    db: Database, path: Path | str, lang: str | None = None, *, encoding: str | None = None
) -> Counter[str]:
    """Store a sheet's decisions, all or none, and count what its rows held."""
    path = Path(path)
    rows = list(_named_rows(path, encoding))
    named = {cells["language"] for _, cells in rows} - {""}
    try:
        languages = {scripts.mapped_language(db, x) for x in named | ({lang} if lang else set())}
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


def _named_rows(path: Path, encoding: str | None) -> Iterator[tuple[int, dict[str, str]]]:
    rows = iter(sheets.read(path, "decision", encoding))
    for _, cells in islice(rows, sheets.TITLE_ROWS):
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
    return _id_or_name(cells["synset"] or cells["name"])


def _id_or_name(text: str) -> str:
    return parse_synset_id(text) or own_synset_id(text.lower()) or text.lower()


class _Sheet:
    """The stored decisions, as a sheet's rows change them. An empty cell changes nothing."""

    def __init__(self, db: Database, path: Path, lang: str, rows: list[dict[str, str]]) -> None:
        self._path, self.lang = path, lang
        schema.check(db)
        self._stored = {each.place: each for each in decisions.read(db, lang)}
        run = runs.latest_mapping(db, lang)
        self._own = read_own_synsets(db, run) if run else {}
        accepted = (decisions.accepted_synset(d) for d in self._stored.values() if d.hypernym)
        self._own |= {own.id: own for own in accepted}
        names = {name for row in rows for name in (_synset_name(row), _id_or_name(row["hypernym"]))}
        names |= {own.hypernym for own in self._own.values()}
        self._synsets = decisions.find_synsets(db, sorted(names))
        self._name_of = {synset.id: synset.name for synset in self._synsets.values()}
        self._known = decisions.spellings(db, lang, (match_key(row["word"], lang) for row in rows))
        for each in self._stored.values():
            self._known.setdefault(each.key, {}).setdefault(each.word, False)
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
        if verdict not in (ACCEPT, ADD):
            word = self._known_spelling(word, key, line)
        if own := self._own_synset(cells, word, line):
            synset, name = own.id, own.name
            if verdict in (ACCEPT, ADD):
                self._keep(own, line)
        else:
            synset, name, _ = self._synsets[_synset_name(cells)]
        changes = {
            "verdict": verdict,
            "example": cells["example"],
            "definition": cells["definition"],
        }
        for field, text in changes.items():
            place = place_of(synset, "" if field == "definition" else word)
            old = self._stored.get(place) or Decision(self.lang, synset, name)
            if not text or (field != "verdict" and text == getattr(old, field)):
                continue
            first = self._say(place, "decision" if field == "verdict" else field, text, line)
            new = self.changed.setdefault(place, Decision(**vars(old)))
            new.word = word if place[1] else ""
            if field == "verdict":
                new.was_listed = decisions.is_listed(word, self._known.get(key, {}))
            setattr(new, field, None if text.lower() == _UNDO else text)
            self.counts[text if field == "verdict" else field] += first == line

    def _known_spelling(self, word: str, key: str, line: int) -> str:
        """The word that was meant by one typed without its points or accents."""
        meant = {each.lower(): each for each in spelt_as(word, self._known.get(key, [word]))}
        if len(meant) > 1:
            cause = f"{word!r} may be {' or '.join(sorted(meant.values()))}; write the one you mean"
            raise InputError(self._path, cause, line)
        return word if word.lower() in meant else meant.popitem()[1]

    def _say(self, place: tuple[str, str], what: str, text: str, line: int) -> int:
        """Returns the first line that said so."""
        first, said = self._said.setdefault((*place, what), (line, text))
        if said != text:
            raise InputError(self._path, f"its {what} contradicts line {first}", line)
        return first

    def _own_synset(self, cells: dict[str, str], word: str, line: int) -> OwnSynset | None:
        """The row's own synset under the row's hypernym. With no synset, the row makes one."""
        named = _synset_name(cells)
        if named and not is_own(named):
            return None
        known, above = self._own.get(named), self._hypernym(cells)
        if known and not above:
            return known
        if not above or (named and above.id[-1] != named[-1]):
            raise InputError(self._path, "give a hypernym of its own part of speech", line)
        if known:
            return known._replace(hypernym=above.id)
        if not (word and cells["gloss"]):
            raise InputError(self._path, "a new concept needs a word and a gloss", line)
        made = own_synset(self.lang, NewConcept(above.id, 1.0, word, cells["gloss"]))
        # A rebuild may have dropped it since the sheet went out.
        return made._replace(id=named, name=cells["name"] or made.name) if named else made

    def _hypernym(self, cells: dict[str, str]) -> NamedSynset | None:
        found = self._synsets.get(_id_or_name(cells["hypernym"]))
        return found if found and not is_own(found.id) else None

    def _keep(self, own: OwnSynset, line: int) -> None:
        place = place_of(own.id)
        self._say(place, "hypernym", own.hypernym, line)
        old = self._stored.get(place) or Decision(self.lang, own.id, own.name)
        new = self.changed.setdefault(place, Decision(**vars(old)))
        new.hypernym, new.hypernym_name = own.hypernym, self._name_of[own.hypernym]
        new.ili = None
        new.gloss, new.gloss_lang = own.definition, own.definition_lang
        new.is_instance = own.is_instance

    def _fault(self, cells: dict[str, str], verdict: str, word: str, key: str) -> str | None:
        if verdict and verdict not in _VERDICTS:
            return f"the decision {cells['decision']!r} is not one of {', '.join(_VERDICTS)}"
        named = _synset_name(cells)
        is_concept = is_own(named) or (not named and cells["hypernym"])
        if not is_concept and named not in self._synsets:
            return f"no synset is {named!r}; give an id or a name such as dog.n.01"
        if is_concept and cells["hypernym"] and not self._hypernym(cells):
            return f"no English synset is {cells['hypernym']!r}; give a hypernym such as dog.n.01"
        if (verdict or cells["example"]) and not key:
            return "it has no word"
        if len(word) > _LONGEST_WORD or len(cells["definition"] + cells["example"]) > _LONGEST_NOTE:
            return f"a word has at most {_LONGEST_WORD} characters, and its notes {_LONGEST_NOTE:,}"
        if verdict in (ACCEPT, REJECT, _UNDO) and key not in self._known:
            return f"{word!r} is not loaded; a spreadsheet may have changed it. If new, write add"
        return None
