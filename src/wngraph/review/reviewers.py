"""What one reviewer says, as changes to the stored decisions, whether in a sheet or the page."""

import getpass

from wngraph.store import statements
from wngraph.store.decisions import Decided, place_of
from wngraph.store.statements import Change, Field, Statement

LONGEST_NAME = 100
LONGEST_WORD = 200
LONGEST_NOTE = 5000


def login_name() -> str:
    try:
        return getpass.getuser()
    except OSError:
        return "someone"


class Reviewer:
    def __init__(self, name: str, lang: str, decided: Decided) -> None:
        self._name, self._lang, self._decided = name, lang, decided

    def say(self, synset: str, synset_name: str, word: str, said: Statement) -> list[Change]:
        """No change, if it is what this reviewer said before and it still stands."""
        said = said._replace(reviewer=self._name, time=statements.now())
        old = self._decided.get(place_of(synset, word))
        own = old and old.said_by(said.field, self._name)
        if old and own and own.meaning == said.meaning:
            said = said._replace(senses=tuple(dict.fromkeys([*own.senses, *said.senses])))
            is_same = (own.senses, own.concept, old.word) == (said.senses, said.concept, word)
            if is_same and own == old.said(said.field)[-1] and not said.settles:
                return []
        return [Change(self._lang, synset, synset_name, word, said)]

    def withdraw(self, synset: str, synset_name: str, word: str, field: Field) -> list[Change]:
        """This reviewer's own word or, if there is none, everyone's."""
        old = self._decided.get(place_of(synset, word))
        said = old.said(field) if old else []
        if any(each.is_by(self._name) for each in said):
            said = [each for each in said if each.is_by(self._name) or not each.reviewer]
        gone = (Statement(field, None, each.reviewer) for each in said)
        return [Change(self._lang, synset, synset_name, word, each) for each in gone]
