"""Language codes as BCP 47 tags."""

from collections.abc import Sequence
from functools import cache

import langcodes
from langcodes.data_dicts import MACROLANGUAGES

from wngraph.errors import LanguageError
from wngraph.text.wikimedia_codes import WIKIPEDIA_EDITIONS, WIKTIONARY_CODES

ENGLISH = "en"

# The standard written language that a macrolanguage's two-letter code is used for. Published
# sources give it either code. Any other member, such as Fante of Akan, is a language of its own.
STANDARD_VARIETIES = {
    **{"als": "sq", "arb": "ar", "azj": "az", "cmn": "zh", "ekk": "et", "gug": "gn", "khk": "mn"},
    **{"kmr": "ku", "kpv": "kv", "lvs": "lv", "nb": "no", "npi": "ne", "ory": "or", "pes": "fa"},
    **{"plt": "mg", "swh": "sw", "uzn": "uz", "ydd": "yi", "zsm": "ms", "fil": "tl"},
}
# The Unicode locales make these a script or a region of another language.
_OWN_CODES = {"sh": "sh", "hbs": "sh", "prs": "prs", "swc": "swc", "cnr": "cnr"}
# Wiktionary's own codes for what has a tag.
_WIKTIONARY_TAGS = {"fa-ira": "fa", "nan-hbl": "nan", "roa-tar": "nap-x-tara", "bh": "bho"}
# Wikipedia editions whose name is no tag, or the tag of another language.
_WIKIPEDIA_EDITIONS = {
    "als": "gsw",
    "bat-smg": "sgs",
    "be-x-old": "be-tarask",
    "bh": "bho",
    "cbk-zam": "cbk",
    "fiu-vro": "vro",
    "map-bms": "jv-x-bms",
    "nrm": "nrf",
    "roa-rup": "rup",
    "roa-tara": "nap-x-tara",
    "simple": "en-simple",
    "zh-classical": "lzh",
    "zh-min-nan": "nan",
    "zh-yue": "yue",
}


@cache
def language_tag(code: str) -> str:
    """The tag for an ISO 639 code or a BCP 47 tag: `deu` is `de` and `cmn` `zh`; `fat` stays."""
    base, hyphen, rest = named_tag(code).partition("-")
    return STANDARD_VARIETIES.get(base, base) + hyphen + rest


@cache
def named_tag(code: str) -> str:
    """The same, but `cmn` stays too. An export says the language as its user did."""
    code = code.strip().replace("_", "-")
    first, hyphen, rest = code.lower().partition("-")
    if tag := _WIKTIONARY_TAGS.get(code.lower()):
        return tag
    # It makes codes up for the languages that ISO 639 lacks.
    if f"{first}-{rest.removeprefix('x-')}" in WIKTIONARY_CODES:
        return f"{first}-x-{rest.removeprefix('x-')}"
    # Wikimedia also has codes that are newer than the registry of langcodes.
    is_listed = first in WIKTIONARY_CODES or (first in WIKIPEDIA_EDITIONS and len(first) <= 3)
    is_new = is_listed and not langcodes.tag_is_valid(first)
    own = _OWN_CODES.get(first) or (first if is_new else "")
    tag = f"qaa{hyphen}{rest}" if own else code
    if not code or not langcodes.tag_is_valid(tag) or code.lower() == "und":
        named = language_named(code)
        advice = f"Did you mean {named!r}?" if named else "Use a code such as es, tr or quz."
        raise LanguageError(f"unknown language {code!r}. {advice}")
    tag = langcodes.standardize_tag(tag)
    return own + tag.removeprefix("qaa") if own else tag


def stated_script(code: str) -> str | None:
    """`Hant` for `zh-Hant-TW`."""
    second = "".join(code.strip().replace("_", "-").split("-")[1:2])
    return second.title() if len(second) == 4 and second.isalpha() else None


def without_script(tag: str) -> str:
    script = stated_script(tag)
    return tag.replace(f"-{script}", "", 1) if script else tag


def wider_languages(tag: str) -> list[str]:
    """The language, and then those that a source which lacks it may file its words under."""
    if "-x-" in tag:
        return [tag]
    base = base_language(tag)
    macrolanguage = MACROLANGUAGES.get(base)
    # `ar` stands for Standard Arabic, and so holds no other Arabic. Dari is written as Persian is.
    is_narrow = macrolanguage in STANDARD_VARIETIES.values() and base not in _OWN_CODES
    is_apart = is_narrow or base in WIKTIONARY_CODES
    wider = [tag, without_script(tag), base, None if is_apart else macrolanguage]
    return list(dict.fromkeys(filter(None, wider)))


def wikipedia_tag(edition: str) -> str:
    """The tag for a Wikipedia edition, given as `de` or `dewiki`."""
    edition = edition.strip().lower().removesuffix("wiki").replace("_", "-")
    return _WIKIPEDIA_EDITIONS.get(edition) or language_tag(edition)


def wikipedia_edition(tag: str) -> str:
    """The name of the language's Wikipedia, as in its address."""
    return _editions().get(wikipedia_language(tag) or "", base_language(tag))


def wikipedia_database(tag: str) -> str:
    """What its dumps' names have before `wiki`. One edition was renamed, and its database not."""
    return wikipedia_edition(tag).replace("be-tarask", "be-x-old").replace("-", "_")


def wikipedia_language(tag: str) -> str | None:
    """That of the Wikipedia which can hold the language, if one can."""
    return next((each for each in wider_languages(tag) if each in _editions()), None)


@cache
def _editions() -> dict[str, str]:
    return {wikipedia_tag(edition): edition for edition in sorted(WIKIPEDIA_EDITIONS)}


def language_named(name: str) -> str | None:
    """The tag for a name such as `Spanish` or `español`, if it is one."""
    name = name.partition("(")[0].strip().casefold()
    found = _find(name)
    if found is None:
        return None
    # langcodes also matches a name's start, and would take `remarks` for the language Rema.
    whole = _find(name[:-1]) != found or " " in name
    usual = name in (found.display_name().casefold(), found.autonym().casefold())
    return language_tag(str(found)) if whole or usual else None


def _find(name: str) -> langcodes.Language | None:
    try:
        return langcodes.find(name)
    except LookupError:
        return None


def base_language(tag: str) -> str:
    """`pt` for `pt-BR`: the part that spelling rules and lemmatisers go by."""
    return tag.partition("-")[0]


def is_variety_of(tag: str, wider: str) -> bool:
    """Whether it is a language of that macrolanguage, or that language in a script or region."""
    base = base_language(tag)
    return tag != wider and wider in (base, MACROLANGUAGES.get(base))


def smallest_language(tags: Sequence[str]) -> str:
    """The one that the fewest people speak. A dictionary glosses that one in the others."""
    return min(tags, key=lambda tag: langcodes.get(base_language(tag)).speaking_population())


def three_letter_code(tag: str) -> str:
    """The ISO 639-3 code, which Open Multilingual Wordnet files use."""
    base = base_language(tag)
    return {"sh": "hbs", "tl": "tgl"}.get(base) or (
        base if len(base) == 3 else langcodes.Language.get(base).to_alpha3()
    )
