"""Leaving sources out of a build, by name or by licence."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Protocol

from wngraph.errors import WngraphError
from wngraph.text.licences import licence_words, short_licence


class Licensed(Protocol):
    name: str
    licence: str | None


def without[S: Licensed](
    sources: Sequence[S], names: Sequence[str], licences: Sequence[str]
) -> list[S]:
    """`names` may hold wildcards. A licence matches wherever its words stand in a source's."""
    dropped: set[str] = set()
    for name in names:
        if not (found := {s.name for s in sources if fnmatchcase(s.name.lower(), name.lower())}):
            raise WngraphError(f"--exclude {name} names no source; `wngraph status` lists them")
        dropped |= found
    for licence in licences:
        found = {
            s.name
            for s in sources
            if licence_words(licence) in licence_words(s.licence or "unstated")
        }
        if not found:
            stated = "; ".join(sorted({short_licence(s.licence or "unstated") for s in sources}))
            raise WngraphError(f"no source is under {licence!r}. Their licences are: {stated}")
        dropped |= found
    return [source for source in sources if source.name not in dropped]
