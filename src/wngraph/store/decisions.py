"""What reviewers decided. A decision hangs on no other node, so no load or run can remove it."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wngraph.batches import batches
from wngraph.store import journal, schema, statements
from wngraph.store.database import Database, cypher
from wngraph.store.own_synsets import (
    NamedSynset,
    OwnSynset,
    is_own,
    read_own_synsets,
    save_own_synsets,
)
from wngraph.store.runs import Run
from wngraph.store.sources import from_properties, synset_ilis
from wngraph.store.statements import ACCEPT, ADD, FIELDS, Change, Concept, Field, Statement
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key

type Place = tuple[str, str]
type Decided = Mapping[Place, Decision]

_BATCH = 5000


@dataclass
class Decision:
    """On a word's link to a synset or, with no word, on the synset's definition."""

    lang: str
    synset: str
    synset_name: str
    """Beside the id, so that a decision is never applied to another release's synset."""
    word: str = ""
    verdict: str | None = None
    definition: str | None = None
    example: str | None = None
    hypernym: str | None = None
    """With the next four, an own synset as it was accepted, so that no rebuild can lose it."""
    hypernym_name: str | None = None
    gloss: str | None = None
    gloss_lang: str | None = None
    is_instance: bool | None = None
    ili: str | None = None
    """That of its English synset, once that has been unloaded. By it the decision follows."""
    was_listed: bool | None = None
    """Whether a source had the word in this spelling when it was decided."""
    id: str = ""
    sampled: str | None = None
    """The verdict that was given when the link came up in the random sample."""
    statements: tuple[Statement, ...] = ()

    @property
    def key(self) -> str:
        return match_key(self.word, self.lang)

    @property
    def place(self) -> Place:
        return place_of(self.synset, self.word)

    @property
    def english_synset(self) -> str | None:
        """Its own or, for an own synset, its hypernym."""
        return self.hypernym if is_own(self.synset) else self.synset

    @property
    def is_accepted(self) -> bool:
        return self.verdict in (ACCEPT, ADD)

    @property
    def senses(self) -> set[str]:
        """The glosses of the dictionary senses that it was made for."""
        return {gloss for each in self.statements for gloss in each.senses}

    @property
    def disagreements(self) -> list[list[Statement]]:
        if len(self.statements) < 2:
            return []
        found = (statements.disagreeing(self.said(field)) for field in FIELDS if field != "sampled")
        return [each for each in found if each]

    def said(self, field: Field) -> list[Statement]:
        """From the oldest on. The last one stands."""
        found = [each for each in self.statements if each.field == field]
        if found or (value := getattr(self, field)) is None:
            return found
        own = accepted_synset(self) if field == "hypernym" else None
        return [Statement(field, value, concept=own and concept_of(own, str(self.hypernym_name)))]

    def said_by(self, field: Field, reviewer: str) -> Statement | None:
        return next((each for each in self.said(field) if each.is_by(reviewer)), None)

    def after(self, new: Statement) -> Decision:
        earlier = [each for field in FIELDS for each in self.said(field)]
        result = replace(self, statements=statements.with_statement(earlier, new))
        setattr(result, new.field, None)
        for standing in result.said(new.field)[-1:]:
            setattr(result, new.field, standing.value)
            if standing.concept:
                result = replace(result, ili=None, **standing.concept._asdict())
        return result


def place_of(synset: str, word: str = "") -> Place:
    """What a decision is about. Case is left out, since spreadsheets and titles add capitals."""
    return synset, word.lower()


def read(db: Database, lang: str) -> list[Decision]:
    """Those that apply, on the synsets of the English WordNet that is loaded now."""
    return read_all(db, lang)[0]


def by_place(db: Database, lang: str) -> dict[Place, Decision]:
    return {each.place: each for each in read(db, lang)}


def read_all(db: Database, lang: str) -> tuple[list[Decision], list[Decision]]:
    """Those that apply, and those whose synset this English WordNet lacks."""
    stored = _stored(db, f"{lang}|")
    applying = {each.place: each for each, is_here in stored if is_here}
    absent = [each for each, is_here in stored if not is_here]
    ilis = sorted({each.ili for each in absent if each.ili})
    rows = db.read(cypher("review/by_ili"), ilis=ilis) if ilis else []
    by_ili, lost = {ili: named for ili, *named in sorted(rows)}, []
    for each in absent:
        if each.ili not in by_ili:
            lost.append(each)
            continue
        synset, name = by_ili[each.ili]
        if is_own(each.synset):
            others = tuple(said for said in each.statements if said.field != "hypernym")
            moved = replace(each, hypernym=synset, hypernym_name=name, statements=others)
        else:
            moved = replace(each, synset=synset, synset_name=name)
        applying.setdefault(moved.place, moved)
    return [applying[place] for place in sorted(applying)], lost


def record_ilis(db: Database) -> None:
    """To be called before the English WordNet or its ILI map goes."""
    record_waiting(db)
    if here := [each for each, is_here in _stored(db, "") if is_here and each.english_synset]:
        ilis = synset_ilis(db)
        save(db, [replace(d, ili=ilis.get(str(d.english_synset)) or d.ili) for d in here])


def _stored(db: Database, prefix: str) -> list[tuple[Decision, bool]]:
    rows = db.read(cypher("review/list"), prefix=prefix)
    for row, _ in rows:
        row["statements"] = tuple(map(statements.from_json, row.get("statements", ())))
    return [(from_properties(Decision, row), is_here) for row, is_here in rows]


def save(db: Database, decisions: Sequence[Decision]) -> str:
    """All or none. Returns the new `stamp`."""
    rows, new_stamp = [], uuid.uuid4().hex
    for each in decisions:
        last = each.statements[-1] if each.statements else Statement("verdict", None)
        said = [statements.as_json(statement) for statement in each.statements]
        who = {"reviewer": last.reviewer or None, "time": last.time or None}
        rows.append(_row(each, id=each.id or _new_id(each), statements=said or None, **who))
    db.write(cypher("review/save"), rows=rows, stamp=new_stamp)
    return new_stamp


def changed_by(changes: Iterable[Change], stored: Decided) -> dict[Place, Decision]:
    """The decisions that the changes touch, as they leave them. Twice is the same as once."""
    changed: dict[Place, Decision] = {}
    for lang, synset, name, word, statement in changes:
        place = place_of(synset, word)
        old = changed.get(place) or stored.get(place) or Decision(lang, synset, name)
        changed[place] = replace(old.after(statement), word=word)
    return changed


def record(
    db: Database, stored: Decided, changes: Sequence[Change]
) -> tuple[dict[Place, Decision], str]:
    """Save changes to one language's `stored` decisions. Returns those changed, and the stamp."""
    changed = changed_by(changes, stored)
    places = {place_of(c.synset, c.word) for c in changes if c.statement.field == "verdict"}
    if judged := [changed[place] for place in places]:
        known = spellings(db, judged[0].lang, (each.key for each in judged))
        for each in judged:
            each.was_listed = is_listed(each.word, known.get(each.key, {}))
    return changed, save(db, list(changed.values()))


def record_waiting(db: Database) -> None:
    """Save what the page has left in the journal. The caller has the database's lock."""
    with journal.taking(db) as waiting:
        for lang, changes in waiting.items():
            schema.prepare(db)
            record(db, by_place(db, lang), changes)


def stamp(db: Database) -> str | None:
    """It changes whenever a decision does."""
    found: str | None = db.value(cypher("review/stamp"))
    return found


def _new_id(decision: Decision) -> str:
    # Ids of schema 2 end in a key, without the sign, and another word may be spelt as that key is.
    return f"{decision.lang}|{decision.synset}|{decision.synset_name}|={decision.word.lower()}"


def apply(db: Database, run: Run) -> None:
    """Make the run's links agree with its language's decisions. Doing so again changes nothing."""
    record_waiting(db)
    decided = read(db, str(run.lang))
    accepted = {each.synset for each in decided if each.is_accepted}
    apply_these(db, run, [each for each in decided if each.word or each.synset in accepted])


def apply_these(db: Database, run: Run, decided: Sequence[Decision]) -> None:
    save_own_synsets(db, run, [accepted_synset(each) for each in decided if each.hypernym])
    placed = read_own_synsets(db, run) if any(is_own(each.synset) for each in decided) else {}
    settings = {"run": run.id, "method": run.method, "threshold": run.threshold}
    # A reviewer who accepts a spelling that no source had is correcting the one that was shown.
    respelt = {each.id for each in _unlisted(db, decided, ACCEPT, ADD) if not each.was_listed}
    on_links = [_row(each, respells=each.id in respelt) for each in decided if each.word]
    for label, rows in {
        "Synset": [row for row in on_links if not is_own(row["synset"])],
        "OwnSynset": [row for row in on_links if row["synset"] in placed],
    }.items():
        for batch in batches(rows, _BATCH):
            db.write(cypher("review/apply", label=label), rows=batch, **settings)


def outdated_spellings(db: Database, run: Run, decided: Sequence[Decision]) -> list[Decision]:
    """The accepted words that the sources had then and lack now."""
    unlisted = _unlisted(db, decided, ACCEPT)
    rows = [_row(each) for each in unlisted if each.was_listed is None]
    unproposed = set(db.value(cypher("review/unproposed"), rows=rows, run=run.id) if rows else ())
    return [each for each in unlisted if each.was_listed or each.id in unproposed]


def _unlisted(db: Database, decided: Sequence[Decision], *verdicts: str) -> list[Decision]:
    asked = [each for each in decided if each.verdict in verdicts]
    known = spellings(db, asked[0].lang, (each.key for each in asked)) if asked else {}
    return [each for each in asked if not is_listed(each.word, known.get(each.key, {}))]


def _row(decision: Decision, **more: object) -> dict[str, Any]:
    return vars(decision) | {"key": decision.key, "statements": None, **more}


def concept_of(own: OwnSynset, hypernym_name: str) -> Concept:
    return Concept(hypernym_name, own.definition, own.definition_lang, own.is_instance)


def accepted_synset(decision: Decision) -> OwnSynset:
    return OwnSynset(
        id=decision.synset,
        name=decision.synset_name,
        definition=decision.gloss or "",
        definition_lang=decision.gloss_lang or ENGLISH,
        hypernym=str(decision.hypernym),
        confidence=1.0,
        is_instance=bool(decision.is_instance),
    )


def find_synsets(db: Database, names: Sequence[str]) -> dict[str, NamedSynset]:
    """Each synset that is named by its id or its name."""
    rows = db.read(cypher("review/find_synsets"), names=names)
    return {name: NamedSynset._make(rest) for name, *rest in rows}


def spellings(db: Database, lang: str, keys: Iterable[str]) -> dict[str, dict[str, bool]]:
    """By key, each word that the database has, and whether a wordnet or a dictionary lists it."""
    found: dict[str, dict[str, bool]] = defaultdict(dict)
    for key, word, listed in db.value(cypher("review/spellings"), lang=lang, keys=list(set(keys))):
        found[key][word] = listed or found[key].get(word, False)
    return dict(found)


def is_listed(word: str, spelt: dict[str, bool]) -> bool:
    return any(listed and each.lower() == word.lower() for each, listed in spelt.items())
