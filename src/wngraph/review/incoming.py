"""Taking a sheet's decisions back."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from wngraph.errors import InputError, LanguageError
from wngraph.progress import log
from wngraph.review import sheets
from wngraph.review.columns import IN_SAMPLE, ONLY_SHOWN, REPLACE, UNDO, VERDICTS, WIDTHS
from wngraph.review.reviewers import LONGEST_NAME, LONGEST_NOTE, LONGEST_WORD, Reviewer, login_name
from wngraph.store import decisions, runs, schema, scripts
from wngraph.store.database import Database
from wngraph.store.decisions import Decision, Place, place_of
from wngraph.store.own_synsets import (
    NamedSynset,
    NewConcept,
    OwnSynset,
    id_or_name,
    is_own,
    own_synset,
    read_own_synsets,
)
from wngraph.store.statements import ACCEPT, ADD, REJECT, Change, Field, Statement
from wngraph.text.spelling import match_key, spelt_as, tidy, written_form


def import_review(
    db: Database,
    path: Path | str,
    lang: str | None = None,
    *,
    encoding: str | None = None,
    reviewer: str | None = None,
) -> Counter[str]:
    """Store a sheet's decisions, all or none, and count what its rows held.

    A row that names no reviewer is `reviewer`'s; or that of the sheet's only one; or the user's.
    """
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
    names = {cells["reviewer"] for _, cells in rows} - {""}
    reviewer = tidy(reviewer or "") or (names.pop() if len(names) == 1 else login_name())
    with db.exclusive():
        sheet = _Sheet(db, path, languages.pop(), [cells for _, cells in rows])
        for number, cells in rows:
            sheet.take(number, cells | {"reviewer": cells["reviewer"] or reviewer})
        schema.prepare(db)
        changed, _ = decisions.record(db, sheet.stored, sheet.changes)
        for run in runs.all_runs(db):
            if run.lang == sheet.lang:
                decisions.apply(db, run)
    _warn_of_disagreements([each for each in changed.values() if each.disagreements])
    return sheet.counts


def _warn_of_disagreements(disputed: list[Decision]) -> None:
    lines = [
        f"\n  {each.word}  {each.synset_name}  "
        + "; ".join(f"{said.reviewer}: {said.value}" for said in sides)
        for each in disputed
        for sides in each.disagreements
    ]
    if lines:
        advice = "The later word stands until one writes `undo`, or settles it in `wngraph serve`."
        log.warning("Reviewers disagree on %d. %s%s", len(lines), advice, "".join(lines))


def _named_rows(path: Path, encoding: str | None) -> Iterator[tuple[int, dict[str, str]]]:
    rows = iter(sheets.read(path, "decision", encoding))
    for _, cells in islice(rows, sheets.TITLE_ROWS):
        header = [tidy(cell).lower() for cell in cells]
        if {"word", "synset", "decision"} <= set(header):
            break
    else:
        raise InputError(path, "expected a header with the columns word, synset and decision")
    if twice := [name for name in WIDTHS if header.count(name) > 1 and name not in ONLY_SHOWN]:
        raise InputError(path, f"the header has the column {twice[0]} twice")
    for number, cells in rows:
        yield number, dict.fromkeys(WIDTHS, "") | dict(zip(header, map(tidy, cells), strict=False))


def _synset_name(cells: dict[str, str]) -> str:
    return id_or_name(cells["synset"] or cells["name"])


class _Sheet:
    """The stored decisions, as a sheet's rows change them. An empty cell changes nothing."""

    def __init__(self, db: Database, path: Path, lang: str, rows: list[dict[str, str]]) -> None:
        self._path, self.lang = path, lang
        schema.check(db)
        decisions.record_waiting(db)
        self.stored = decisions.by_place(db, lang)
        run = runs.latest_mapping(db, lang)
        self._own = read_own_synsets(db, run) if run else {}
        accepted = (decisions.accepted_synset(d) for d in self.stored.values() if d.hypernym)
        self._own |= {own.id: own for own in accepted}
        names = {name for row in rows for name in (_synset_name(row), id_or_name(row["hypernym"]))}
        names |= {id_or_name(row["better"]) for row in rows}
        names |= {own.hypernym for own in self._own.values()}
        self._synsets = decisions.find_synsets(db, sorted(names))
        self._name_of = {synset.id: synset.name for synset in self._synsets.values()}
        self._known = decisions.spellings(db, lang, (match_key(row["word"], lang) for row in rows))
        for each in self.stored.values():
            self._known.setdefault(each.key, {}).setdefault(each.word, False)
        self._said: dict[tuple[Place, str, str], tuple[int, str | None]] = {}
        self.changes: list[Change] = []
        self.counts: Counter[str] = Counter()

    def take(self, line: int, cells: dict[str, str]) -> None:
        verdict, word = cells["decision"].lower(), written_form(cells["word"], self.lang)
        if not (verdict or cells["definition"] or cells["example"]):
            self.counts["undecided"] += 1
            return
        key, who = match_key(word, self.lang), cells["reviewer"]
        if cause := self._fault(cells, verdict, word, key):
            raise InputError(self._path, cause, line)
        if verdict not in (ACCEPT, ADD):
            word = self._known_spelling(word, key, line)
        if own := self._own_synset(cells, word, line):
            synset = NamedSynset(own.id, own.name, own.definition)
            if verdict in (ACCEPT, ADD):
                concept = decisions.concept_of(own, self._name_of[own.hypernym])
                self._say(
                    line, who, synset, "", Statement("hypernym", own.hypernym, concept=concept)
                )
        else:
            synset = self._synsets[_synset_name(cells)]
        if verdict:
            said = REJECT if verdict == REPLACE else verdict
            self.counts[verdict] += self._say(line, who, synset, word, Statement("verdict", said))
            if verdict == UNDO or cells["sample"].lower() == IN_SAMPLE:
                self._say(line, who, synset, word, Statement("sampled", said))
        if verdict == REPLACE:
            synset = self._synsets[id_or_name(cells["better"])]
            self._say(line, who, synset, word, Statement("verdict", ACCEPT))
        notes: dict[Field, str] = {"example": word, "definition": ""}
        for field, about in notes.items():
            old = self.stored.get(place_of(synset.id, about))
            if cells[field] and cells[field] != getattr(old, field, None):
                note = Statement(field, cells[field])
                self.counts[field] += self._say(line, who, synset, about, note)

    def _known_spelling(self, word: str, key: str, line: int) -> str:
        """The word that was meant by one typed without its points or accents."""
        meant = {each.lower(): each for each in spelt_as(word, self._known.get(key, [word]))}
        if len(meant) > 1:
            cause = f"{word!r} may be {' or '.join(sorted(meant.values()))}; write the one you mean"
            raise InputError(self._path, cause, line)
        return word if word.lower() in meant else meant.popitem()[1]

    def _say(self, line: int, who: str, synset: NamedSynset, word: str, said: Statement) -> bool:
        """Whether this is the first line that says so."""
        about = (place_of(synset.id, word), said.field, who.casefold())
        first, meant = self._said.setdefault(about, (line, said.meaning))
        if meant != said.meaning:
            what = "decision" if said.field == "verdict" else said.field
            raise InputError(self._path, f"its {what} contradicts line {first}", line)
        reviewer = Reviewer(who, self.lang, self.stored)
        if str(said.value).lower() == UNDO:
            self.changes += reviewer.withdraw(synset.id, synset.name, word, said.field)
        else:
            self.changes += reviewer.say(synset.id, synset.name, word, said)
        return first == line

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
        found = self._synsets.get(id_or_name(cells["hypernym"]))
        return found if found and not is_own(found.id) else None

    def _fault(self, cells: dict[str, str], verdict: str, word: str, key: str) -> str | None:
        if verdict and verdict not in VERDICTS:
            return f"the decision {cells['decision']!r} is not one of {', '.join(VERDICTS)}"
        named = _synset_name(cells)
        is_concept = is_own(named) or (not named and cells["hypernym"])
        if not is_concept and named not in self._synsets:
            return f"no synset is {named!r}; give an id or a name such as dog.n.01"
        if is_concept and cells["hypernym"] and not self._hypernym(cells):
            return f"no English synset is {cells['hypernym']!r}; give a hypernym such as dog.n.01"
        if verdict == REPLACE and id_or_name(cells["better"]) not in self._synsets:
            return f"no synset is {cells['better']!r}; under `better`, name the one to replace it"
        if len(cells["reviewer"]) > LONGEST_NAME:
            return f"a reviewer's name has at most {LONGEST_NAME} characters"
        if (verdict or cells["example"]) and not key:
            return "it has no word"
        if len(word) > LONGEST_WORD or len(cells["definition"] + cells["example"]) > LONGEST_NOTE:
            return f"a word has at most {LONGEST_WORD} characters, and its notes {LONGEST_NOTE:,}"
        if verdict in (ACCEPT, REJECT, REPLACE, UNDO) and key not in self._known:
            return f"{word!r} is not loaded; a spreadsheet may have changed it. If new, write add"
        return None
