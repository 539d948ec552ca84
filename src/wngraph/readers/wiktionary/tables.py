"""What the readers of Wiktionary's own data share."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from wngraph.errors import LanguageError
from wngraph.readers.entries import split_words
from wngraph.readers.records import Document, TranslationSet
from wngraph.text.languages import base_language, language_tag, wider_languages
from wngraph.text.spelling import tidy, written_form
from wngraph.text.wikimedia_codes import WIKTIONARY_CODES

SUBPAGE = "/translations"
_MADE_UP = re.compile(r"(?!zh-)[a-z]{2,3}(-[a-z]{3})+")


@lru_cache(maxsize=20_000)
def wiktionary_tag(code: str) -> str | None:
    """None for a period or dialect that only etymologies name, such as `fa-cls`."""
    if _MADE_UP.fullmatch(code) and code not in WIKTIONARY_CODES and code != "fa-ira":
        return None
    try:
        return language_tag(code)
    except LanguageError:
        return None


@lru_cache(maxsize=20_000)
def languages_under(code: str, wanted: str | None) -> tuple[str, ...]:
    """Those of `--lang` whose words are filed under the code, as Serbian's are under `sh`."""
    tag = wiktionary_tag(code)
    if tag is None or not wanted:
        return (tag,) if tag else ()

    def holds(lang: str) -> bool:
        if "-" not in code:
            return tag in wider_languages(lang)
        # Brazil's words are Portuguese, but are no words of Portugal, nor Iran's of Dari.
        is_same = base_language(tag) == base_language(lang)
        return is_same and (tag in wider_languages(lang) or lang in wider_languages(tag))

    return tuple(filter(holds, wanted.split(",")))


def translation_sets(
    document: Document, table: TranslationSet, translations: Iterable[tuple[str, str]]
) -> Iterator[TranslationSet]:
    """`table` for each language, from its language codes and words. `--lang` picks among them."""
    found: dict[str, dict[str, None]] = {}
    for code, text in translations:
        if wiktionary_tag(code) is None:
            document.skip("translations without a standard language code", table.line)
        for lang in languages_under(code, document.lang):
            if lang == table.head_lang:
                continue
            # Chinese is given in both scripts, as `帶來 /带来`.
            if words := split_words(text.replace(" /", ",").replace("／", ","), lang):
                found.setdefault(lang, {}).update(dict.fromkeys(words))
            else:
                document.skip("translations without a word", table.line)
    head = written_form(table.head.removesuffix(SUBPAGE), table.head_lang)
    table = table._replace(head=head, gloss=tidy(table.gloss or "") or None)
    for lang, words_found in found.items() if head else ():
        yield table._replace(words=list(words_found), lang=lang)
