"""What the owner of a wordnet says of it: the id, label, address, licence and version."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields

from wngraph.errors import WngraphError
from wngraph.sources.licence_terms import RESERVED, licence_address
from wngraph.text import iris

_LONGEST = 200
# `wn` names a lexicon as ID:VERSION, in lists that it splits at spaces and matches as globs.
_FORMS = {
    "id": (
        r"[A-Za-z][A-Za-z0-9._-]*",
        "start it with a letter, and use only a to z, digits, - _ and ., as in kalamang-wn",
    ),
    "version": (r"[A-Za-z0-9][A-Za-z0-9._+-]*", "use only a to z, digits, - _ + and ., as in 1.0"),
    "email": (r'[^@\s<>"(),:;?]+@[^@\s<>"(),:;?/.]+(\.[\w-]+)+', "write it as name@example.org"),
}


@dataclass(frozen=True)
class Publication:
    """Each is empty unless the owner gave it."""

    id: str = ""
    label: str = ""
    email: str = ""
    licence: str = ""
    """The address of its text, or `RESERVED`."""
    version: str = ""


FIELDS = tuple(field.name for field in fields(Publication))


def checked_fields(given: Mapping[str, str | None], prefix: str = "--") -> dict[str, str]:
    """Those that are not None, in their stored form. An empty one withdraws what was stored.

    Errors put `prefix` before a field's name.
    """
    return {
        name: _checked(name, str(value), prefix + name)
        for name, value in given.items()
        if value is not None
    }


def _checked(name: str, value: str, called: str) -> str:
    value = unicodedata.normalize("NFC", " ".join(value.split()))
    if len(value) > _LONGEST:
        raise WngraphError(f"{called} has {len(value):,} characters; the most is {_LONGEST}")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
        raise WngraphError(f"{called} holds a control character, or bytes that are not text")
    if value and name in _FORMS and not re.fullmatch(_FORMS[name][0], value):
        raise WngraphError(f"{called} cannot be {value!r}; {_FORMS[name][1]}")
    if not value or name != "licence" or is_web_address(value):
        return value
    if address := licence_address(value):
        return address
    raise WngraphError(
        f"{called} {value!r} is no licence that wngraph knows; give the web address of its text, "
        f"a name with its version, such as 'CC BY-SA 4.0', or {RESERVED!r}"
    )


def is_web_address(text: str) -> bool:
    return bool(re.match(r"https?://[^/@]+(/|$)", text)) and iris.is_iri(text)
