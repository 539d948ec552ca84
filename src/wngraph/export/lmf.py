"""WN-LMF 1.1, the Global WordNet Association's XML."""

from typing import TextIO

from wngraph.export.built import BuiltSynset, BuiltWordnet
from wngraph.export.ids import Ids, version_of
from wngraph.export.markup import escape
from wngraph.readers.synset_ids import NO_WORD_YET
from wngraph.store.links import Entry

_HEAD = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
"""


def write(stream: TextIO, wordnet: BuiltWordnet) -> None:
    ids = Ids(wordnet.id)
    stream.write(f"{_HEAD}  <Lexicon{_about(wordnet, ids)}>\n")
    for word, pos, senses in wordnet.words():
        stream.write(
            f'    <LexicalEntry id="{ids.word(word, pos)}">\n'
            f'      <Lemma writtenForm="{escape(word)}" partOfSpeech="{pos}"/>\n'
            + "".join(_sense(ids, entry, wordnet.example(entry)) for entry in senses)
            + "    </LexicalEntry>\n"
        )
    stream.writelines(_synset(ids, synset, wordnet.tag) for synset in wordnet.synsets())
    stream.write("  </Lexicon>\n</LexicalResource>\n")


def _about(wordnet: BuiltWordnet, ids: Ids) -> str:
    release = next((source.release for source in wordnet.sources if source.is_english), None)
    own = wordnet.publication
    attributes = {
        "id": ids.lexicon,
        "label": wordnet.title,
        "language": wordnet.tag,
        "email": own.email,
        "dc:description": wordnet.description,
        "license": own.licence or "As its sources allow: " + "; ".join(wordnet.licences),
        "version": version_of(wordnet),
        "citation": " ".join(wordnet.citations),
        "dc:source": "; ".join(wordnet.credits),
        # It lets a database without ILI ids take the file back by its offsets.
        "dc:relation": f"WordNet {release or '3.0'}",
    }
    return "\n          ".join(f' {name}="{escape(value)}"' for name, value in attributes.items())


def _sense(ids: Ids, entry: Entry, example: str | None) -> str:
    why = f' dc:source="{escape(", ".join(entry.evidence))}"' if entry.evidence else ""
    end = f"><Example>{escape(example)}</Example></Sense>" if example else "/>"
    return (
        f'      <Sense id="{ids.sense(entry.word, entry.synset)}" '
        f'synset="{ids.synset(entry.synset)}" confidenceScore="{entry.score}"{why}{end}\n'
    )


def _synset(ids: Ids, synset: BuiltSynset, lang: str) -> str:
    members = " ".join(ids.sense(entry.word, synset.id) for entry in synset.senses)
    start = f'id="{ids.synset(synset.id)}" ili="{synset.ili or ""}" partOfSpeech="{synset.id[-1]}"'
    if same := [match for match in synset.matches if match.is_identity]:
        least = min(1 if match.confidence is None else match.confidence for match in same)
        start += f' dc:relation="{escape(" ".join(match.target for match in same))}"'
        start += f' note="link confidence {least}"'
    if synset.confidence is not None:
        start += f' confidenceScore="{synset.confidence}"'
    start += f' members="{members}"' if members else f' lexicalized="false" note="{NO_WORD_YET}"'
    lines = [f"    <Synset {start}>\n"]
    for text, language in synset.definitions:
        stated = f' language="{escape(language)}"' if language != lang else ""
        lines.append(f"      <Definition{stated}>{escape(text)}</Definition>\n")
    lines += [
        f'      <SynsetRelation relType="{name}" target="{ids.synset(target)}"/>\n'
        for name, target in synset.relations
    ]
    return "".join(lines) + "    </Synset>\n"
