"""OntoLex-Lemon in the Global WordNet vocabulary, as Turtle or N-Triples. No node is blank."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from typing import TextIO

from wngraph.export.built import BuiltSynset, BuiltWordnet
from wngraph.export.ids import Ids, version_of
from wngraph.sources.publication import is_web_address
from wngraph.text import iris

_PREFIXES = {name: iris.PREFIXES[name] for name in ("ili", "owl", "rdf", "rdfs", "skos")} | {
    "cc": "http://creativecommons.org/ns#",
    "dc": "http://purl.org/dc/elements/1.1/",
    "lime": "http://www.w3.org/ns/lemon/lime#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "schema": "http://schema.org/",
    "wn": "https://globalwordnet.github.io/schemas/wn#",
}
_DECIMAL = "<http://www.w3.org/2001/XMLSchema#decimal>"
_POS = {"n": "wn:noun", "v": "wn:verb", "a": "wn:adjective", "r": "wn:adverb"}
_SPECIAL = re.compile('["\\\\\x00-\x1f\x7f\x85\u2028\u2029]')

Pairs = list[tuple[str, str]]
"""Predicates and objects: each a prefixed name, or a term that both syntaxes write alike."""


def write_turtle(stream: TextIO, wordnet: BuiltWordnet) -> None:
    stream.writelines(f"@prefix {name}: <{iri}> .\n" for name, iri in sorted(_PREFIXES.items()))
    for subject, pairs in _Describer(wordnet).everything():
        stream.write(f"\n{subject} " + " ;\n  ".join(map(" ".join, pairs)) + " .\n")


def write_ntriples(stream: TextIO, wordnet: BuiltWordnet) -> None:
    @cache
    def in_full(name: str) -> str:
        prefix, _, rest = name.partition(":")
        return name if name[0] == "<" else f"<{_PREFIXES[prefix]}{rest}>"

    for subject, pairs in _Describer(wordnet).everything():
        terms = [(in_full(p), o if o[0] in '<"' else in_full(o)) for p, o in pairs]
        stream.write("".join([f"{subject} {p} {o} .\n" for p, o in terms]))


def _literal(text: str, lang: str = "") -> str:
    quoted = '"' + _SPECIAL.sub(lambda special: f"\\u{ord(special[0]):04X}", text) + '"'
    return f"{quoted}@{lang}" if lang else quoted


def _score(confidence: float) -> tuple[str, str]:
    return "wn:confidenceScore", f'"{confidence:.4f}"^^{_DECIMAL}'


class _Describer:
    def __init__(self, wordnet: BuiltWordnet) -> None:
        self._wordnet, self._ids, self._base = wordnet, Ids(wordnet.id), wordnet.base
        self._lexicon = f"<{self._base}{self._ids.lexicon}>"

    def everything(self) -> Iterator[tuple[str, Pairs]]:
        yield self._lexicon, self._about()
        yield from self._words()
        for synset in self._wordnet.synsets():
            yield from self._synset(synset)

    def _about(self) -> Pairs:
        wordnet, own = self._wordnet, self._wordnet.publication
        licence = f"<{own.licence}>" if is_web_address(own.licence) else _literal(own.licence)
        return [
            ("rdf:type", "lime:Lexicon"),
            ("rdfs:label", _literal(wordnet.title, "" if own.label else "en")),
            ("dc:description", _literal(wordnet.description, "en")),
            ("dc:language", _literal(wordnet.tag)),
            ("owl:versionInfo", _literal(version_of(wordnet))),
            *([("schema:email", _literal(own.email))] if own.email else []),
            *([("cc:license", licence)] if own.licence else []),
            *(("dc:rights", _literal(stated)) for stated in wordnet.licences),
            *(("dc:source", _literal(source)) for source in wordnet.credits),
            *(("schema:citation", _literal(citation)) for citation in wordnet.citations),
        ]

    def _words(self) -> Iterator[tuple[str, Pairs]]:
        ids, base, lang = self._ids, self._base, self._wordnet.tag
        for word, pos, entries in self._wordnet.words():
            own = base + ids.word(word, pos)
            senses = [base + ids.sense(word, entry.synset) for entry in entries]
            yield self._lexicon, [("lime:entry", f"<{own}>")]
            pairs = [("rdf:type", "ontolex:LexicalEntry"), ("wn:partOfSpeech", _POS[pos])]
            pairs.append(("ontolex:canonicalForm", form := f"<{own}-form>"))
            yield f"<{own}>", pairs + [("ontolex:sense", f"<{sense}>") for sense in senses]
            yield form, [("rdf:type", "ontolex:Form"), ("ontolex:writtenRep", _literal(word, lang))]
            for sense, entry in zip(senses, entries, strict=True):
                concept = f"<{base}{ids.synset(entry.synset)}>"
                pairs = [("rdf:type", "ontolex:LexicalSense"), _score(entry.score)]
                # The association's examples use the first, and its wordnets the second.
                pairs += [("ontolex:reference", concept), ("ontolex:isLexicalizedSenseOf", concept)]
                if example := self._wordnet.example(entry):
                    pairs.append(("wn:example", f"<{sense}-example>"))
                    yield f"<{sense}-example>", [("rdf:value", _literal(example, lang))]
                yield f"<{sense}>", pairs

    def _synset(self, synset: BuiltSynset) -> Iterator[tuple[str, Pairs]]:
        ids, base = self._ids, self._base
        own = base + ids.synset(synset.id)
        pairs = [("rdf:type", "ontolex:LexicalConcept"), ("wn:partOfSpeech", _POS[synset.id[-1]])]
        pairs += [("skos:inScheme", self._lexicon)]
        pairs += [("wn:ili", f"<{iris.ILI}{synset.ili}>")] if synset.ili else []
        pairs += [(f"wn:{name}", f"<{base}{ids.synset(to)}>") for name, to in synset.relations]
        pairs += [(f"<{match.predicate}>", f"<{match.target}>") for match in synset.matches]
        pairs += [] if synset.confidence is None else [_score(synset.confidence)]
        for number, (text, lang) in enumerate(synset.definitions, 1):
            definition = f"<{own}-definition{f'-{number}' if number > 1 else ''}>"
            pairs.append(("wn:definition", definition))
            yield definition, [("rdf:value", _literal(text, lang))]
        yield f"<{own}>", pairs
        for match in synset.matches:
            predicate, target, confidence = match.predicate, match.target, match.confidence
            if confidence is not None:
                name = hashlib.sha256(f"{predicate} {target}".encode()).hexdigest()[:12]
                pairs = [("rdf:type", "rdf:Statement"), ("rdf:subject", f"<{own}>")]
                pairs += [("rdf:predicate", f"<{predicate}>"), ("rdf:object", f"<{target}>")]
                yield f"<{own}-link-{name}>", [*pairs, _score(confidence)]
