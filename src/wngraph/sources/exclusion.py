"""Leaving sources out of a build, by name or by licence."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Protocol

from wngraph.errors import WngraphError
from wngraph.progress import log
from wngraph.text.licences import licence_words, short_licence

_UNSTATED = "unstated"
_NO_STATEMENT = ("", "unknown", "unspecified", "none", "n a", "tbd")


class Licensed(Protocol):
    name: str
    licence: str | None


def is_excluded(source: Licensed, names: Sequence[str], licences: Sequence[str]) -> bool:
    """`names` may hold wildcards. A licence matches wherever its words stand in a source's."""
    stated = licence_words(_licence(source))
    return any(fnmatchcase(source.name.lower(), name.lower()) for name in names) or any(
        licence_words(licence) in stated for licence in licences
    )


def without[S: Licensed](
    sources: Sequence[S], names: Sequence[str], licences: Sequence[str]
) -> list[S]:
    """An exclusion that matches nothing is taken for a slip."""
    for name in names:
        if not any(is_excluded(source, [name], []) for source in sources):
            raise WngraphError(f"--exclude {name} names no source; `wngraph status` lists them")
    for licence in licences:
        if not any(is_excluded(source, [], [licence]) for source in sources):
            stated = "; ".join(sorted({short_licence(_licence(source)) for source in sources}))
            raise WngraphError(f"no source is under {licence!r}. Their licences are: {stated}")
    return [source for source in sources if not is_excluded(source, names, licences)]


def warn_of_unknown_licences(sources: Sequence[Licensed]) -> None:
    if unknown := [source.name for source in sources if _licence(source) == _UNSTATED]:
        log.warning(
            "These are kept, though their licence is unknown: %s. `--exclude-licence %s` leaves "
            "them out.",
            ", ".join(unknown),
            _UNSTATED,
        )


def _licence(source: Licensed) -> str:
    stated = source.licence or ""
    return _UNSTATED if licence_words(stated).strip() in _NO_STATEMENT else stated
