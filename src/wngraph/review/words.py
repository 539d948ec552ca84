"""A word as a reviewer sees it: each dictionary sense, with its candidate synsets side by side."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wngraph.review.entries import QuotedEntry, quoted
from wngraph.store import account, cards, dictionary_senses
from wngraph.store.cards import StoredLink, SynsetCard, Translation
from wngraph.store.database import Database
from wngraph.store.decisions import Decided, Decision, place_of
from wngraph.store.evidence import IN_PLAIN_WORDS, LOWERED, RAISED
from wngraph.store.links import KNOWN
from wngraph.store.runs import Run
from wngraph.store.sense_choices import StoredChoice, read_choices
from wngraph.store.statements import Statement

_RIVALS = 8
_BY_SENSES = {"senses", "new concept"}


@dataclass
class Candidate:
    word: str
    synset: str
    confidence: float | None
    """The mapping's own. None if it stored none."""
    reasons: list[str]
    """Sentences, with the entry's own first."""
    is_in: bool = False
    """Whether the wordnet has it, as decisions stand."""
    is_loaded: bool = False
    """Whether a loaded wordnet of the language has it."""
    evidence: list[str] = field(default_factory=list)
    verdict: Statement | None = None
    example: str | None = None
    disagreements: list[list[Statement]] = field(default_factory=list)


@dataclass
class SenseView:
    gloss: str | None
    entry: QuotedEntry | None
    """None for the links that no dictionary sense accounts for."""
    candidates: list[Candidate]
    pos: str | None = None


@dataclass
class WordView:
    word: str
    senses: list[SenseView]
    tables: list[str]
    """The translation tables that have it."""

    def find(self, synset: str) -> tuple[SenseView, Candidate] | None:
        """Under the sense that it was chosen for, if one was."""
        found = [(s, each) for s in self.senses for each in s.candidates if each.synset == synset]
        chosen = [pair for pair in found if pair[0].entry and synset in pair[0].entry.synsets]
        return next(iter(chosen or found), None)


def word_views(
    db: Database,
    run: Run,
    decided: Decided,
    words: Sequence[str],
    *,
    rivals: bool = True,
) -> dict[str, WordView]:
    """With `rivals`, the other senses of each gloss are candidates too, though none was scored."""
    wanted = {word.lower() for word in words}
    links = _by_word(cards.links_of(db, run, words))
    translations = _by_word(cards.translations_of(db, run, words, rivals))
    notes = _by_word(each for (_, word), each in decided.items() if word in wanted)
    choices: dict[str, list[StoredChoice]] = defaultdict(list)
    for choice in read_choices(db, run, words):
        for word in choice.words:
            choices[word].append(choice)
    written = dictionary_senses.sense_at(db, (c.sense for each in choices.values() for c in each))
    views = {}
    for word in words:
        mine = [each for each in translations[word.lower()] if each.word == word]
        # Busch and busch may be two words, and a reviewer may have changed the case of one.
        stored = sorted(links[word.lower()], key=lambda link: link.word == word)
        stored = [x for x in stored if x.word == word or place_of(x.synset, word) in decided]
        made = _Word(run, word, stored, mine, notes[word.lower()])
        verdicts, senses = account.verdicts_among(notes[word.lower()]), []
        for choice in choices[word]:
            sense = written[choice.sense]
            entry = quoted(account.accounted(run, choice, made.accepted, verdicts), sense)
            senses.append(SenseView(choice.gloss, entry, made.of_sense(choice), sense.pos))
        if (rest := made.the_rest(senses)) or not senses:
            senses.append(SenseView(None, None, rest))
        tables = [_table(each) for each in mine if not each.is_sense]
        views[word] = WordView(word, senses, list(dict.fromkeys(tables)))
    return views


def current_cards(
    db: Database,
    run: Run,
    decided: Decided,
    synsets: Iterable[str],
    *,
    all_languages: bool = False,
) -> dict[str, SynsetCard]:
    """As the decisions leave them, even those that the database has yet to take."""
    synsets = set(synsets)
    found = cards.synset_cards(db, run, synsets, all_languages=all_languages)
    about = [each for (synset, _), each in decided.items() if synset in synsets]
    for each in about:
        for placed in each.said("hypernym")[-1:]:
            card = found.setdefault(each.synset, SynsetCard(each.synset, each.synset_name, ""))
            card.hypernym, card.hypernym_name = each.hypernym, each.hypernym_name
            card.gloss, card.concept = each.gloss or "", placed.concept
    for each in (each for each in about if each.synset in found):
        if not each.word:
            card = found[each.synset]
            card.definition, card.disagreements = each.definition, each.disagreements
        elif each.verdict:
            others = [x for x in found[each.synset].words if x.lower() != each.word.lower()]
            found[each.synset].words = [each.word] * each.is_accepted + others
    if concepts := [card for card in found.values() if card.concept]:
        above = cards.synset_cards(db, run, (str(card.hypernym) for card in concepts))
        for card in (card for card in concepts if card.hypernym in above):
            card.hypernym_gloss = above[str(card.hypernym)].gloss
    return found


class _Word:
    def __init__(
        self,
        run: Run,
        word: str,
        links: list[StoredLink],
        translations: list[Translation],
        decided: list[Decision],
    ) -> None:
        self._run, self._word, self._translations = run, word, translations
        self._links = {link.synset: link for link in links if link.confidence is not None}
        self._decided = {each.synset: each for each in decided if each.verdict or each.example}
        self.accepted = {(s, word) for s in {*self._links, *self._decided} if self._is_in(s)}

    def of_sense(self, choice: StoredChoice) -> list[Candidate]:
        named = self._named(each for each in self._translations if each.id == choice.sense)
        own = [each.synset for each in (*choice.chosen, *choice.rivals)]
        own += [s for s, each in self._decided.items() if choice.gloss in each.senses]
        if sum(each.is_sense for each in self._translations) == 1:
            named |= {s: "" for s, link in self._links.items() if _BY_SENSES & {*link.evidence}}
        found = self._candidates(own, named)
        scores = dict([*choice.chosen, *choice.rivals])
        for candidate in found:
            if candidate.confidence is None and candidate.synset in scores:
                candidate.confidence = scores[candidate.synset]
                candidate.reasons = ["It was considered for this entry, and turned down."]
            elif choice.chosen and candidate.synset != choice.chosen[0].synset:
                if _BY_SENSES.intersection(candidate.evidence):
                    candidate.reasons.insert(1, "Another synset seemed to fit this entry better.")
            elif choice.chosen and choice.reason:
                candidate.reasons = _sentences([choice.reason, *_evidence(candidate.evidence)])
        return found

    def the_rest(self, senses: list[SenseView]) -> list[Candidate]:
        shown = {each.synset for sense in senses for each in sense.candidates}
        named = self._named(each for each in self._translations if not each.is_sense)
        own = sorted({*self._links, *self._decided}, key=self._order)
        return [each for each in self._candidates(own, named) if each.synset not in shown]

    def _candidates(self, own: list[str], named: dict[str, str]) -> list[Candidate]:
        known = sorted(
            (s for s in named if s in self._links or s in self._decided), key=self._order
        )
        # Deciding on one of these must not bring in another.
        unscored = [synset for synset in named if synset not in self._links][:_RIVALS]
        found = dict.fromkeys([*own, *known, *unscored])
        return [self._candidate(synset, named.get(synset)) for synset in found]

    def _candidate(self, synset: str, through: str | None) -> Candidate:
        if link := self._links.get(synset):
            shared = [f'the synset has "{", ".join(link.via)}"'] if link.via else []
            if not shared and _BY_SENSES.intersection(link.evidence):
                shared = ["it was found from a dictionary's entry for the word"]
            tables = (each for each in self._translations if each.id in link.sets)
            shared += [f"it translates {_table(each)}" for each in tables if not each.is_sense][:1]
            reasons = _sentences([*shared, *_evidence(link.evidence)])
            found = Candidate(self._word, synset, link.confidence, reasons, evidence=link.evidence)
        else:
            reason = f'Another sense of "{through}", which wngraph did not choose.'
            found = Candidate(self._word, synset, None, [reason if through else "Added in review."])
        found.is_in, found.is_loaded = self._is_in(synset), KNOWN in found.evidence
        if decision := self._decided.get(synset):
            found.verdict = next(reversed(decision.said("verdict")), None)
            found.example, found.disagreements = decision.example, decision.disagreements
        return found

    def _is_in(self, synset: str) -> bool:
        if (decision := self._decided.get(synset)) and decision.verdict:
            return decision.is_accepted
        return synset in self._links and self._confidence(synset) >= self._run.threshold

    def _confidence(self, synset: str) -> float:
        return (self._links[synset].confidence or 0) if synset in self._links else 0

    def _order(self, synset: str) -> tuple[float, str]:
        return -self._confidence(synset), synset

    @staticmethod
    def _named(translations: Iterable[Translation]) -> dict[str, str]:
        """Each synset that they name, and by which word. The first senses of all come first."""
        ranked = sorted(pair for each in translations for pair in enumerate(each.synsets))
        found: dict[str, str] = {}
        for _, (synset, word) in ranked:
            found.setdefault(synset, word)
        return found


def _by_word[T: (StoredLink, Translation, Decision)](rows: Iterable[T]) -> dict[str, list[T]]:
    found = defaultdict(list)
    for row in rows:
        found[row.word.lower()].append(row)
    return found


def _evidence(kinds: list[str]) -> list[str]:
    """But for the entry, which is told more exactly."""
    kinds = sorted(kinds, key=lambda kind: kind not in (RAISED, LOWERED))
    return [IN_PLAIN_WORDS.get(kind, kind) for kind in kinds if kind not in _BY_SENSES]


def _sentences(clauses: list[str]) -> list[str]:
    return [f"{clause[0].upper()}{clause[1:]}." for clause in clauses if clause]


def _table(table: Translation) -> str:
    return table.head + f" ({table.gloss})" * bool(table.gloss) + f", in {table.source}"
