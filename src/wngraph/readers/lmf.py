"""WN-LMF: as the database's English WordNet, or as words for its synsets, joined by ILI."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from wngraph.errors import InputError
from wngraph.readers.entries import confidence_of
from wngraph.readers.lmf_lexicons import LmfLexicon, LmfSense, offset_id, read_lexicons
from wngraph.readers.records import (
    CONTENT_POS,
    Definition,
    Document,
    Example,
    Gap,
    Record,
    Relation,
    Sense,
    Synset,
)
from wngraph.readers.relations import relation_named
from wngraph.readers.synset_ids import NO_WORD_YET, own_synset_id, refuse_renumbered
from wngraph.readers.synset_lists import ILI_ID
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import tidy, written_form

NO_ILI = "rows of synsets without an ILI id"
_KEY_IN_ID = re.compile(r"__([1-5]\.[0-9]{2}\.[0-9]{2}\.[^.]*\.[0-9]*)$")


def read(document: Document) -> Iterator[Record]:
    """Unless it is the English WordNet, a synset goes by its offset, or else by its ILI id."""
    lexicons = read_lexicons(document.files, document.lang)
    if not lexicons:
        raise InputError(document.path, "it has no Lexicon element")
    first = lexicons[0]
    document.title, document.url, document.licence, document.citation = (
        tidy(first.attributes.get(name, "")) or None
        for name in ("label", "url", "license", "citation")
    )
    document.release = document.release or first.keyed_to
    names = {key: each for lexicon in lexicons for key, each in _names(document, lexicon).items()}
    if document.is_english_wordnet:
        own = _own_ids(document, first)
        ilis = {key: document.ilis.get(name) for key, name in names.items()}
        yield from _english(document, lexicons.pop(0), own, ilis)
        by_ili = {ilis[key]: synset for key, synset in own.items() if ilis[key]}
        names = {key: by_ili.get(ili, "") for key, ili in ilis.items()} | own
    lemmas = {s.entry: s.lemma for lexicon in [first, *lexicons] for s in lexicon.senses if s.lemma}
    for lexicon in lexicons:
        yield from _joined(document, lexicon, names, lemmas)


def _names(document: Document, lexicon: LmfLexicon) -> dict[str, str]:
    """Placeholders are no ILI ids, and two synsets with one id are not merged."""
    names, seen = {}, set()
    for key, synset in lexicon.synsets.items():
        ili = synset.attributes.get("ili", "")
        if ili in seen:
            document.skip("repeated ILI ids", synset.line)
        ili = ili if ILI_ID.fullmatch(ili) and ili not in seen else ""
        seen.update([ili] if ili else [])
        offset = offset_id(key) if ili or document.release else None
        names[key] = offset if offset and document.ilis.setdefault(offset, ili) == ili else ili
        document.ilis[ili] = ili
    return names


def _joined(
    document: Document, lexicon: LmfLexicon, names: Mapping[str, str], lemmas: Mapping[str, str]
) -> Iterator[Record]:
    def named(key: str, line: int) -> str | None:
        if name := names.get(key) or own_synset_id(key):
            return name
        document.skip(NO_ILI, line)
        return None

    for sense in lexicon.senses:
        word = written_form(sense.lemma or lemmas.get(sense.entry, ""), lexicon.lang)
        if not word or sense.attributes.get("lexicalized") == "false":
            document.skip("senses without a word", sense.line)
        elif synset := named(sense.attributes["synset"], sense.line):
            confidence = confidence_of(sense.attributes.get("confidenceScore", ""))
            yield Sense(word, lexicon.lang, synset, sense.line, confidence=confidence)
    for kind, key, lang, text, line in lexicon.texts:
        if (lang or lexicon.lang) != ENGLISH and (synset := named(key, line)):
            yield (Example if kind == "Example" else Definition)(
                synset, lang or lexicon.lang, text, line
            )
    for key, each in lexicon.synsets.items():
        is_gap = each.attributes.get("lexicalized") == "false"
        is_gap &= each.attributes.get("note") != NO_WORD_YET
        if is_gap and (synset := named(key, each.line)):
            yield Gap(synset, lexicon.lang, each.line)


def _own_ids(document: Document, lexicon: LmfLexicon) -> dict[str, str]:
    """Its offsets if every synset has its own, and else numbers in the file's order."""
    parts = {}
    for key, synset in lexicon.synsets.items():
        pos = synset.attributes.get("partOfSpeech", key[-1:]).replace("s", "a")
        if pos in CONTENT_POS:
            parts[key] = pos
        else:
            document.skip("synsets of other parts of speech", synset.line)
    offsets = {key: offset_id(key) or "" for key in parts}
    if "" in offsets.values() or len(set(offsets.values())) < len(offsets):
        document.release = lexicon.name
        return {key: f"{number:08d}-{pos}" for number, (key, pos) in enumerate(parts.items(), 1)}
    document.release = document.release or lexicon.name
    refuse_renumbered(document, offsets.values())
    return offsets


def _english(
    document: Document, lexicon: LmfLexicon, ids: Mapping[str, str], ilis: Mapping[str, str | None]
) -> Iterator[Record]:
    members = _ranked_senses(document, lexicon, ids)
    texts = defaultdict(list)
    for kind, key, _, text, _ in lexicon.texts:
        texts[kind, key].append(text.strip('"') if kind == "Example" else text)
    for key, synset in ids.items():
        attributes = lexicon.synsets[key].attributes
        first = attributes.get("members", "").partition(" ")[0]
        senses = sorted(members[key], key=lambda pair: first not in (pair[0].id, pair[0].entry))
        is_satellite = attributes.get("partOfSpeech") == "s"
        name = synset
        if senses:
            lemma, pos = senses[0][1].word.lower().replace(" ", "_"), synset[-1]
            name = f"{lemma}.{'s' if is_satellite else pos}.{senses[0][1].rank:02d}"
        gloss, ili = "; ".join(texts["Definition", key]), ilis[key] or None
        yield Synset(
            synset, name, synset[-1], is_satellite, gloss, texts["Example", key], None, ili
        )
        yield from (sense for _, sense in senses)
    ends = {sense.id: ids.get(sense.attributes["synset"]) for sense in lexicon.senses} | dict(ids)
    relations: dict[Relation, None] = {}
    for start, name, end, line in lexicon.relations:
        if not (ends.get(start) and ends.get(end)):
            document.skip("pointers to no synset", line)
        elif relation := relation_named(str(ends[start]), name, str(ends[end])):
            relations[relation] = None
        else:
            document.skip("relations of kinds that Princeton's WordNet lacks", line)
    yield from relations


def _ranked_senses(
    document: Document, lexicon: LmfLexicon, ids: Mapping[str, str]
) -> dict[str, list[tuple[LmfSense, Sense]]]:
    members, ranks = defaultdict(list), Counter[tuple[str, str]]()
    for sense in sorted(lexicon.senses, key=lambda sense: sense.attributes.get("n", "").zfill(9)):
        key, word = sense.attributes["synset"], written_form(sense.lemma, ENGLISH)
        if key not in ids or not word:
            document.skip("senses without a word or a synset", sense.line)
            continue
        ranks[place := (sense.index, ids[key][-1])] += 1
        rest = (ranks[place], _sense_key(sense), sense.count, sense.attributes.get("adjposition"))
        members[key].append((sense, Sense(word, ENGLISH, ids[key], sense.line, *rest)))
    return members


def _sense_key(sense: LmfSense) -> str | None:
    """Open English WordNet spells it inside the sense's id."""
    if "%" in (stated := sense.attributes.get("dc:identifier", "")):
        return stated
    found = _KEY_IN_ID.search(sense.id)
    rest = found and found[1].replace(".", ":").replace("-sp-", "_")
    return f"{sense.lemma.lower().replace(' ', '_')}%{rest}" if rest else None
