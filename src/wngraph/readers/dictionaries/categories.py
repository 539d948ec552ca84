"""The part of speech that a dictionary's own label stands for."""

import re
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from wngraph.readers.records import FUNCTION_WORD, UNKNOWN_POS


class Category(NamedTuple):
    pos: str
    is_name: bool = False


# Words of labels, in ASCII: English, the Romance languages, German, Dutch, Indonesian, Russian and
# Chinese, which are those that field dictionaries are glossed in.
_NAMES = "name|prop|propn|proper|pn|np?rop|npr|propri[oa]?|propio|propre|eigenname|nama|toponym"
_AFFIXES = (
    r"(pre|suf|in|af|circum|inter)f?i(x[eo]?|jo|ks)|sfx|pfx|suff?|pref|aff|(en|pro)?clitic[oa]?"
    r"|aux(iliar[ye]?)?|marker|classifier|clf|particle|particul[ae]|partikel"
)
_FUNCTION_WORDS = (
    r"(pre|post|ad|circum)p(os(i[ctsz]+[ia]o?n?e?)?)?|pro|pron(ouns?|om(e|en|bre|ina)?)?|r?prn"
    r"|conj\w*|cnj|[cs]conj|konj\w*|conn\w*|art(icle|icul?o|igo|ikel)?|det(ermin\w+)?"
    r"|dem(on?str\w+)?|part|prt|ptcl|contraction|int(er)?j\w*|excl\w*|poss?es\w*|poss|interrog\w*"
    r"|question|neg(ative|ator|ation)?|rel(ativi[sz]er)?|complementi[sz]er|associativ[eo]|cop(ula)?"
    r"|character|letter|symbol|punct\w*|diacrit\w*|ganti|depan|sambung|seru|sandang|predl\w*|soyuz"
    r"|mest(oimenie)?|mezhd\w*|chast(its?a)?|(dai|jie|lian|zhu|tan|liang)ci"
)
_CONTENT_WORDS = {
    "n": r"nn?|nouns?|nom(e|en|bre|inal?)?|su[bs]+t(anti[vf][oe]?)?|sb|benda|kb|n[mf]|s[mf]|gerund"
    r"|zn|znw|naamwoord|sushch\w*|ming(ci)?",
    "v": r"v|vb|verb[soea]?|verbum|v(t|i|r|tr|it|ti|in|intr|st|d|dt|a|n)|kerja|kk|ww|werkwoord"
    r"|gl|glag(ol)?|dong(ci)?",
    "a": r"adjs?|adje[ck]?ti(ves?|f|v[oa]?)|agg(ettivo)?|sifat|bijvoeglijk|pril\w*|xing(rongci)?",
    "r": r"adv|adverb(s|io|e|ia|ium)?|avv(erbio)?|keterangan|bijwoord|nar(ech\w*)?|fu(ci)?",
}
# These count only where the label has no plainer word: a verbal noun is a noun.
_HINTS = {
    "n": r"s|m|f|nt|masc\w*|fem\w*|neut\w*|pl|things?",
    "v": r"verbal|(in|di)?tr(ans(itiv[eo])?)?|stative|actions?",
    "a": r"a|adjectival|property",
    "r": r"r|adverbial",
    FUNCTION_WORD: "x",
    # WordNet has some of these, under more than one part of speech.
    UNKNOWN_POS: r"u|num\w*|ordinal|cardinal|quant\w*|bilangan|phr(ase)?|frase|idiom|proverb|clause"
    r"|expr\w*|ideo\w*|abbr\w*|root|pred\w*|other",
}
_MOST_WORDS = 6
_PHRASE = re.compile("phr|frase|proverb|idiom|clause|expr|sentence", re.IGNORECASE)


@lru_cache(maxsize=4096)
def category_of(label: str) -> Category | None:
    """None for a label that is not understood. `Transitive verb`, `v.t.` and `Verbo` are verbs."""
    words = re.findall("[a-z]+", anyascii(label).lower().replace("'", ""))
    outside = re.findall("[a-z]+", anyascii(label.partition("(")[0]).lower().replace("'", ""))
    if len(words) > _MOST_WORDS:
        return None
    return _category(outside) or _category(words)


def _category(words: list[str]) -> Category | None:
    def has(pattern: str, among: list[str] = words) -> bool:
        return any(re.fullmatch(pattern, word) for word in among)

    content = [pos for pos, pattern in _CONTENT_WORDS.items() if has(pattern)]
    if has(_AFFIXES):
        return Category(FUNCTION_WORD)
    if has(_NAMES):
        return Category("n", is_name=True)
    if len(content) > 1:
        return Category(UNKNOWN_POS)
    if content:
        return Category(content[0])
    if has(_FUNCTION_WORDS) and not has("phrase"):
        return Category(FUNCTION_WORD)
    return next(
        (Category(pos) for pos, x in _HINTS.items() if has(x, words[:1] + words[-1:])), None
    )


def is_phrase(label: str) -> bool:
    return bool(_PHRASE.search(label))
