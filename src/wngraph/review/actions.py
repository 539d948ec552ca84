"""What a reviewer does in the page, as changes to the decisions, and as those that undo it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from wngraph.errors import WngraphError
from wngraph.review.reviewers import LONGEST_NOTE, LONGEST_WORD, Reviewer
from wngraph.store.cards import SynsetCard
from wngraph.store.decisions import Decided, concept_of, place_of
from wngraph.store.own_synsets import NewConcept, is_own, own_synset
from wngraph.store.statements import ACCEPT, ADD, REJECT, Change, Statement
from wngraph.text.spelling import match_key, tidy, written_form


@dataclass(frozen=True)
class Action:
    """No `value` withdraws what was said. A `hypernym` with no `synset` makes a concept."""

    field: Literal["verdict", "definition", "example", "hypernym"]
    value: str | None = None
    synset: str | None = None
    word: str = ""
    gloss: str = ""
    """Of a new concept, in English."""
    sense: str | None = None
    """The gloss of the dictionary sense that a verdict is for."""
    sampled: bool = False
    settles: bool = False

    @property
    def synsets(self) -> set[str]:
        """Those that it names."""
        return set(filter(None, [self.synset, self.value if self.field == "hypernym" else None]))


class Acting:
    """`cards` has the synsets that the actions name."""

    def __init__(
        self, reviewer: str, lang: str, decided: Decided, cards: Mapping[str, SynsetCard]
    ) -> None:
        self._reviewer = Reviewer(reviewer, lang, decided)
        self._lang, self._decided, self._cards = lang, decided, cards

    def changes(self, action: Action) -> list[Change]:
        word, value = written_form(action.word, self._lang), tidy(action.value or "") or None
        if len(word) > LONGEST_WORD or len(f"{value}{action.gloss}") > LONGEST_NOTE:
            raise WngraphError(
                f"a word has at most {LONGEST_WORD} characters, and its notes {LONGEST_NOTE:,}"
            )
        needs_word = action.field in ("verdict", "example") or not action.synset
        if needs_word and not match_key(word, self._lang):
            raise WngraphError("write a word")
        if action.field == "hypernym":
            return self._placed(action, word, self._card(value))
        card = self._card(action.synset)
        if action.field == "verdict":
            return self._judged(action, card, word, value)
        about = (card.id, card.name, word if action.field == "example" else "")
        if value is None:
            return self._reviewer.withdraw(*about, action.field)
        return self._reviewer.say(*about, Statement(action.field, value, settles=action.settles))

    def undoing(self, changes: Sequence[Change]) -> list[Change]:
        found = []
        for change in reversed(changes):
            said, old = change.statement, self._decided.get(place_of(change.synset, change.word))
            before = old and old.said_by(said.field, said.reviewer)
            card = self._cards.get(change.synset)
            if said.concept and card and card.hypernym != said.value and not (old and old.hypernym):
                # Only the mapping had placed it, and the link that said where is now replaced.
                before = said._replace(value=card.hypernym, concept=card.concept)
            undone = before or Statement(said.field, None, said.reviewer)
            found.append(change._replace(word=old.word if old else change.word, statement=undone))
        return found

    def _judged(
        self, action: Action, card: SynsetCard, word: str, verdict: str | None
    ) -> list[Change]:
        about, reviewer = (card.id, card.name, word), self._reviewer
        if verdict is None:
            return reviewer.withdraw(*about, "verdict") + reviewer.withdraw(*about, "sampled")
        if verdict not in (ACCEPT, REJECT, ADD):
            raise WngraphError(f"the decision {verdict!r} is not {ACCEPT}, {REJECT} or {ADD}")
        senses = () if action.sense is None else (action.sense,)
        said = Statement("verdict", verdict, settles=action.settles, senses=senses)
        changes = reviewer.say(*about, said)
        old = self._decided.get(place_of(card.id, word))
        if action.sampled or (action.settles and old and old.sampled):
            changes += reviewer.say(*about, Statement("sampled", verdict))
        kept = self._decided.get(place_of(card.id))
        if card.concept and verdict != REJECT and not (kept and kept.hypernym):
            placed = Statement("hypernym", card.hypernym, concept=card.concept)
            changes = reviewer.say(card.id, card.name, "", placed) + changes
        return changes

    def _placed(self, action: Action, word: str, above: SynsetCard) -> list[Change]:
        """To make or move a concept is also to accept its word."""
        if is_own(above.id) or (action.synset and above.id[-1] != action.synset[-1]):
            raise WngraphError("choose an English hypernym of the concept's own part of speech")
        if action.synset:
            card = self._card(action.synset)
            if not card.concept:
                raise WngraphError(f"{card.name} is English, and keeps its own hypernym")
            concept = card.concept._replace(hypernym_name=above.name)
        elif gloss := tidy(action.gloss):
            own = own_synset(self._lang, NewConcept(above.id, 1.0, word, gloss))
            card, concept = SynsetCard(own.id, own.name, gloss), concept_of(own, above.name)
        else:
            raise WngraphError("a new concept needs a gloss")
        placed = Statement("hypernym", above.id, settles=action.settles, concept=concept)
        changes = self._reviewer.say(card.id, card.name, "", placed)
        verdict = ACCEPT if action.synset else ADD
        if word and not action.settles:
            changes += self._judged(action, SynsetCard(card.id, card.name, ""), word, verdict)
        return changes

    def _card(self, synset: str | None) -> SynsetCard:
        if not synset or synset not in self._cards:
            raise WngraphError(f"no synset is {synset!r}")
        return self._cards[synset]
