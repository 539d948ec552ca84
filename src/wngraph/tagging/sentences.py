"""Text as the tagger takes it."""

from typing import NamedTuple

# Longer sentences are cut, so that the encoder sees every word.
MOST_TOKENS = 120


class Mention(NamedTuple):
    """Tokens `first` to before `end`, to be given a sense."""

    first: int
    end: int
    keys: tuple[str, ...]
    """The lemmas that it may be."""
    pos: str | None
    """The parts of speech that it should have, as letters."""
    place: object
    """Whatever its reader knows it by."""


class Sentence(NamedTuple):
    tokens: list[str]
    mentions: list[Mention]
