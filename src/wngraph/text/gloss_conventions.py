"""The wording that lexicographers use around a gloss's words, in each gloss language."""

import re
from dataclasses import dataclass
from functools import cache
from re import Pattern

from wngraph.text.languages import base_language

_MARKS = {
    "n": "n noun subst s.m s.f the",
    "v": "v vb verb to vt vi v.t v.i v.tr v.intr tr intr itr trans intr iv tv transitive "
    "intransitive ditransitive ambitransitive reflexive ergative verbo",
    "a": "adj adjective be",
    "r": "adv adverb",
}
POS_MARKS = {mark: pos for pos, marks in _MARKS.items() for mark in marks.split()} | {"to be": "a"}

USAGE_LABEL = re.compile(
    r"(?:(?:also|often|usually|chiefly|now|sometimes|mostly|very|or|and) )*"
    r"(?:colloquial(?:ly)?|coll|informal|formal|slang|vulgar|archaic|obsolete|dated|rare|literary"
    r"|poetic|dialect(?:al)?|regional|figurative(?:ly)?|fig|literal(?:ly)?|lit|idiom(?:atic)?"
    r"|euphemistic|derogatory|pejorative|offensive|humorous|honorific|polite|historical|familiar"
    r"|(?:un)?countable|(?:in the )?plural(?: only)?|singular(?: only)?|pl|sg|by extension|phrase"
    r"|impersonal|pronominal|invariable|relational|loanword|generic|gen|general(?: term)?"
    r"|in general|spoken|written|cantonese|auxiliary .*|s\.?o|s\.?th|sb|sth|someone|something|it"
    r"|my|his|her|its|your|a|an)"
)

# The Leipzig Glossing Rules' labels and a few more, less those that are also English words.
_LABELS = (
    "ABL ABS ACC AGR ANTIP APPL ASP AUX BEN CAUS CLF COMP COMPL COND CVB DAT DECL DEF DEM DET DIST"
    " DISTR DU DUR EMPH ERG EXCL FOC FUT GEN HAB IMPF INCL IND INDF INF INS INSTR INTR IPFV IRR LOC"
    " NEG NFUT NMLZ NOM NPST OBJ OBL PFV PL POSS PRED PRF PROG PROH PROX PRS PST PTCP PURP QUOT"
    " RECP REDUP REFL REL SBJ SBJV SG VOC"
)
GRAMMATICAL_LABEL = re.compile(
    rf"[-=]?(?:[123] ?(?i:sg|pl|du|[sp])|{'|'.join(_LABELS.split())})(?:$|[.:=-])"
)
LATIN_NAME = re.compile(r"\b[A-Z][a-z]{2,} [a-z]{2,}(?:[aeiox]|[aeinou]s|um|[eo]r|on)\b")


@dataclass(frozen=True)
class Conventions:
    abbreviations: tuple[tuple[Pattern[str], str], ...]
    markers: tuple[tuple[Pattern[str], str], ...]
    """Words before a term, each with the part of speech that it implies."""
    infinitive: Pattern[str]
    kind: Pattern[str]
    kind_alone: Pattern[str]
    """`kind` where it stands apart from its term: `fish (sp.)`."""
    preamble: Pattern[str]
    placeholder: Pattern[str]
    aside: Pattern[str]
    """What starts a note that has no brackets."""
    function: Pattern[str]
    """The start of a gloss that describes a grammatical function."""

    def spell_out(self, gloss: str) -> str:
        """Without the abbreviations whose dots would pass for those of `climb.down`."""
        for abbreviation, words in self.abbreviations if "." in gloss else ():
            gloss = abbreviation.sub(words, gloss)
        return gloss


_NEVER = r"(?!)"
_SPECIES = r" spp?$"
_WORDING: dict[str, dict[str, str]] = {
    "en": {
        "a": r"(?:to )?be (?:the (?=same))?(?!an? |the )",
        "v": r"to (?!and )",
        "n": r"(?:the|an?|any|one's|his|her|my|its) (?!lot\b|little$|few$|bit$)",
        "infinitive": r"^to ",
        "kind": r"^(?:an? |any |one )?(?:particular |certain |specific )?"
        r"(?P<modifiers>(?:small|large|big|edible|wild) )?"
        r"(?:kinds?|types?|sorts?|species|variety|breed|spp?) of (?:an? )?|^(?:ko|sp) "
        r"|(?<!\bto)(?<!\ba)(?<!the)(?<!two)(?<!three)(?<!several)(?<!many)"
        r" (?:species|variety|types?|kinds)$",
        "kind_alone": r"(?:a )?(?:kind|type|species|variety|sort) of|species",
        "preamble": r"^(?:(?:an? |the )?(?:general|generic|common|collective) (?:name|term|word) "
        r"(?:for|of) |(?:an? )?(?:term|word) for |any of (?:various|several|many) |all kinds of )",
        "placeholder": r"(?<=\w) (?:someone|somebody|something|sb|sth|smth|oneself|it|him|etc)"
        r"(?= |$)",
        "aside": r":(?!\d)|(?:^|,? )(?:for example|that is to say|especially|such as|literally"
        r"|also called|also known as|usually|typically)\b[ ,]|, (?:like|as in|used|which|of) |^= ?",
        "function": r"(?:an? |the )?(?:[\w-]+ ){0,3}(?:(?:suffix|prefix|clitic|classifier"
        r"|interjection|particle|marker|pronoun|demonstrative) (?:for|used|that|indicating"
        r"|expressing|marking|denoting|forming|on)\b|form of [^\x00-\x7f])|used (?:to (?:form"
        r"|express|indicate|mark)|after|before)\b|(?:\w+ )?(?:plural|case|tense|aspect|question"
        r"|topic|focus|object|subject|possessive|negative) (?:marker|particle|suffix|prefix)\b",
    },
    "es": {
        "a": r"(?:ser|estar) (?!una? )",
        "n": r"(?:el|la|los|las|una?|su) ",
        "kind": r"^(?:una? )?(?:tipo|clase|especie|variedad|esp) de ",
        "kind_alone": r"(?:una? )?(?:tipo|clase|especie|variedad) de|esp",
        "placeholder": r"(?<=\w) (?:algo|a alguien|alguien|etc)$",
        "aside": r":(?!\d)|,? (?:por ejemplo|especialmente)\b[ ,]",
    },
    "pt": {
        "a": r"(?:ser|estar) (?!uma? )",
        "n": r"(?:os?|as|uma?) ",
        "kind": r"^(?:uma? )?(?:tipo|esp[eé]cie|variedade|esp) de ",
        "kind_alone": r"(?:uma? )?(?:tipo|esp[eé]cie|variedade) de|esp",
        "placeholder": r"(?<=\w) (?:algo|alguém|etc)$",
        "aside": r":(?!\d)|,? (?:por exemplo|especialmente)\b[ ,]",
    },
    "fr": {
        "a": r"être (?!une? )",
        "n": r"(?:les?|la|une?) |l['’]",
        "kind": r"^(?:une? )?(?:type|sorte|espèce|variété|esp) d(?:e |['’])",
        "kind_alone": r"(?:une? )?(?:type|sorte|espèce|variété) de|esp",
        "placeholder": r"(?<=\w) (?:quelqu['’]un|quelque chose|qn|qch|etc)$",
        "aside": r":(?!\d)|,? (?:par exemple|surtout)\b[ ,]",
    },
    "id": {
        "kind": r"^(?:nama )?(?:sejenis|jenis|semacam|sj) (?!kelamin)",
        "kind_alone": r"sejenis|sj",
        "placeholder": r"(?<=\w) (?:sesuatu|seseorang|dsb|dll)$",
        "aside": r":(?!\d)|,? (?:misalnya|terutama)\b[ ,]",
    },
}
_WORDING["ms"] = _WORDING["id"]
_ABBREVIATIONS = {
    "en": {
        r"\bk\. ?o\b\.?(?=\))": "kind of",
        r"\bk\. ?o\b\.? ?": "kind of ",
        r"\bs\.o\b\.?": "someone",
        r"\bs\.th?\b\.?": "something",
        r"\be\.g\b\.?": "for example",
        r"\bi\.e\b\.?": "that is to say",
        r"\besp\.": "especially",
        r"\blit\.": "literally",
        r"\b(spp?)\. ?(?=of )": r"\1 ",
    },
    **{lang: {r"\besp\. ?": "esp "} for lang in ("es", "pt", "fr")},
}


@cache
def conventions_of(lang: str) -> Conventions:
    base = base_language(lang)
    wording = _WORDING.get(base, {})

    def pattern(name: str, also: str = _NEVER) -> Pattern[str]:
        return re.compile(f"{wording.get(name, _NEVER)}|{also}", re.I)

    return Conventions(
        tuple((re.compile(k, re.I), v) for k, v in _ABBREVIATIONS.get(base, {}).items()),
        tuple((pattern(pos), pos) for pos in "avn" if pos in wording),
        pattern("infinitive"),
        pattern("kind", _SPECIES),
        pattern("kind_alone", "spp?"),
        pattern("preamble"),
        pattern("placeholder"),
        pattern("aside"),
        pattern("function"),
    )
