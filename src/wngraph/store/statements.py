"""Who said what of a link or a synset, and when. The latest word stands; the others are kept."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

ACCEPT, REJECT, ADD = "accept", "reject", "add"

type Field = Literal["verdict", "definition", "example", "hypernym", "sampled"]
FIELDS: tuple[Field, ...] = ("verdict", "definition", "example", "hypernym", "sampled")
"""Each is also a property of a decision, which holds the value that stands."""


class Concept(NamedTuple):
    """With its hypernym's id, all that is needed to make an own synset again."""

    hypernym_name: str
    gloss: str
    gloss_lang: str
    is_instance: bool


class Statement(NamedTuple):
    field: Field
    value: str | None
    """None withdraws the reviewer's earlier one."""
    reviewer: str = ""
    """Empty for what was stored before reviewers were."""
    time: str = ""
    settles: bool = False
    """Whether it ends a disagreement with all earlier ones."""
    senses: tuple[str, ...] = ()
    """The glosses of the dictionary senses that a verdict was given for."""
    concept: Concept | None = None

    @property
    def meaning(self) -> str | None:
        return ACCEPT if (self.field, self.value) == ("verdict", ADD) else self.value

    def is_by(self, reviewer: str) -> bool:
        return self.reviewer.casefold() == reviewer.casefold()


class Change(NamedTuple):
    lang: str
    synset: str
    synset_name: str
    word: str
    """Empty for a definition or a hypernym."""
    statement: Statement


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def with_statement(said: Sequence[Statement], new: Statement) -> tuple[Statement, ...]:
    """Each reviewer's last word on each field, from the oldest on."""
    kept = [each for each in said if not (each.field == new.field and each.is_by(new.reviewer))]
    return tuple(sorted(kept + [new] * (new.value is not None), key=lambda each: each.time))


def disagreeing(said: Sequence[Statement]) -> list[Statement]:
    """Of the statements on one field, those since it was last settled, if they differ."""
    start = max((place for place, each in enumerate(said) if each.settles), default=0)
    named = [each for each in said[start:] if each.reviewer]
    return named if len({each.meaning for each in named}) > 1 else []


def as_json(statement: Statement) -> str:
    given = {name: value for name, value in statement._asdict().items() if value}
    return json.dumps(given, ensure_ascii=False)


def from_json(text: str) -> Statement:
    given = {"value": None} | json.loads(text)
    given["senses"] = tuple(given.get("senses", ()))
    given["concept"] = Concept(*given["concept"]) if "concept" in given else None
    return Statement(**given)
