"""Translation sets: one sense of a headword with its translations, or the titles of one page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from itertools import chain
from typing import Any, Self

import numpy as np

from wngraph.lexicon.matrices import Array, joined
from wngraph.lexicon.strings import Strings, numbered
from wngraph.lexicon.wordnet import POS_NUMBERS
from wngraph.lexicon.words import Words
from wngraph.store.lexical import SEPARATOR, SetColumns
from wngraph.text.languages import ENGLISH

FUNCTION_POS = -1
NO_TEXT = 0


@dataclass(frozen=True, eq=False)
class SourceSets:
    """One source's, in its order, with its own lists of spellings and of texts."""

    spelt: Strings
    texts: Strings
    heads: Array
    capitals: Array
    pos: Array
    glosses: Array
    definitions: Array
    member_sets: Array
    """The head is a member only if it is listed here."""
    member_spellings: Array
    member_weights: Array

    @classmethod
    def of_dictionary(cls, stored: SetColumns) -> Self:
        spelt, [heads, members] = numbered(stored.heads, chain.from_iterable(stored.members))
        texts, [_, glosses] = numbered([""], stored.glosses)
        is_english = np.array([head.startswith(ENGLISH + SEPARATOR) for head in stored.heads], bool)
        is_english |= np.array(stored.are_senses, bool)
        sets = np.repeat(np.arange(len(heads), dtype=np.int32), list(map(len, stored.members)))
        return cls(
            Strings.of(spelt),
            Strings.of(texts),
            heads,
            np.array([x.rpartition(SEPARATOR)[2][:1].isupper() for x in stored.heads], np.float32),
            np.array([POS_NUMBERS.get(pos, FUNCTION_POS) for pos in stored.pos], np.int8),
            glosses * is_english,
            glosses * ~is_english,
            sets,
            members[np.lexsort((members, sets))],
            np.ones(len(members), np.float32),
        )


@dataclass(frozen=True, eq=False)
class TranslationSets:
    heads: Array
    capitals: Array
    """Whether the head is written with one; a half for a title, where that says nothing."""
    pos: Array
    glosses: Array
    """Places in `texts`: in English."""
    definitions: Array
    """Places in `texts`: in the language of a head that is not English."""
    member_sets: Array
    member_words: Array
    member_spellings: Array
    member_weights: Array
    member_rows: Array
    """Which of the sources' own sets names it, counted through the sources."""
    texts: Strings

    def __len__(self) -> int:
        return len(self.heads)

    def with_members(self, kept: Array) -> Self:
        """The same sets, with only those members."""
        return replace(self, **{name: getattr(self, name)[kept] for name in _MEMBER_COLUMNS})

    def chosen(self, sets: Array) -> Self:
        """Only those sets, which are in rising order."""
        kept = self.with_members(np.isin(self.member_sets, sets, kind="table"))
        return replace(
            kept,
            member_sets=np.searchsorted(sets, kept.member_sets).astype(np.int32),
            **{name: getattr(self, name)[sets] for name in _SET_COLUMNS},
        )

    def followed_by(self, other: Self) -> Self:
        """Both must have the same `texts`."""
        other = replace(other, member_sets=other.member_sets + len(self))
        columns = (*_SET_COLUMNS, *_MEMBER_COLUMNS)
        both: dict[str, Any] = {x: joined([getattr(self, x), getattr(other, x)]) for x in columns}
        return replace(self, **both)


_MEMBER_COLUMNS = [f.name for f in fields(TranslationSets) if f.name.startswith("member_")]
_SET_COLUMNS = ("heads", "capitals", "pos", "glosses", "definitions")


def gathered(
    sources: Sequence[SourceSets], renumbered: Sequence[Array], words: Words, *, tables: bool
) -> TranslationSets:
    """The sources' sets as one. `renumbered` gives their spellings the numbers of `words`.

    With `tables`, heads become members, and sets of one head and heading are one: a table of
    Wiktionary comes in a file for each language.
    """

    def column(name: str, lookups: Iterable[Array] | None = None) -> Array:
        columns = [getattr(source, name) for source in sources]
        return joined(
            [new[old] for new, old in zip(lookups, columns, strict=True)] if lookups else columns
        )

    texts, [_, *retexted] = numbered([""], *(source.texts for source in sources))
    heads, pos = column("heads", renumbered), column("pos")
    glosses, definitions = column("glosses", retexted), column("definitions", retexted)
    offsets = np.cumsum([0, *(len(source.heads) for source in sources)]).tolist()
    sets = joined([s.member_sets + offset for s, offset in zip(sources, offsets, strict=False)])
    spellings, weights = column("member_spellings", renumbered), column("member_weights")
    firsts, rows = np.arange(len(heads), dtype=np.int32), sets
    if tables:
        # Tables without a heading are never pooled: they may be of different senses.
        heading = np.where(
            glosses + definitions == NO_TEXT, len(texts) + firsts, glosses + definitions
        )
        identity = (heads.astype(np.int64) << 32 | heading) * (len(POS_NUMBERS) + 1) + pos
        _, first_of, same = np.unique(identity, return_index=True, return_inverse=True)
        firsts = np.sort(first_of)
        sets = joined([np.arange(len(firsts)), np.searchsorted(firsts, first_of)[same][sets]])
        spellings, rows = joined([heads[firsts], spellings]), joined([firsts, rows])
        weights = joined([np.ones(len(firsts), np.float32), weights])
    order = np.argsort(sets, kind="stable")
    return TranslationSets(
        words.word_of[heads[firsts]],
        column("capitals")[firsts],
        pos[firsts],
        glosses[firsts],
        definitions[firsts],
        sets[order].astype(np.int32),
        words.word_of[spellings[order]],
        spellings[order],
        weights[order],
        rows[order].astype(np.int32),
        Strings.of(texts),
    )
