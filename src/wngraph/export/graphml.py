"""GraphML, for Gephi, Cytoscape and NetworkX. Words point to their synsets."""

from typing import TextIO

from wngraph.export.built import BuiltWordnet
from wngraph.export.ids import Ids
from wngraph.export.markup import escape
from wngraph.readers.relations import NAMES

_KEYS = {
    "graph": ["name", "description", "lexicon", "email", "licence", "version", "licences"],
    "node": ["label", "kind", "pos", "ili", "gloss", "definition"],
    "edge": ["relation", "confidence", "example"],
}
_ONE_WAY = {name for name, _ in NAMES.values()}
_SYMMETRIC = {name for name, inverse in NAMES.values() if name == inverse}


def write(stream: TextIO, wordnet: BuiltWordnet) -> None:
    ids = Ids(wordnet.id)
    stream.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    stream.write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    for owner, key in ((owner, key) for owner, keys in _KEYS.items() for key in keys):
        kind = "double" if key == "confidence" else "string"
        stream.write(f'<key id="{key}" for="{owner}" attr.name="{key}" attr.type="{kind}"/>\n')
    own = wordnet.publication
    about = _data(name=wordnet.title, description=wordnet.description, lexicon=wordnet.id)
    about += _data(email=own.email, licence=own.licence, version=own.version)
    about += _data(licences="; ".join(wordnet.licences))
    stream.write(f'<graph edgedefault="directed">{about}\n')
    words, synsets = list(wordnet.words()), list(wordnet.synsets())
    for word, pos, _ in words:
        data = _data(label=word, kind="word", pos=pos)
        stream.write(f'<node id="{ids.word(word, pos)}">{data}</node>\n')
    for synset in synsets:
        facts = {"pos": synset.id[-1], "ili": synset.ili, "gloss": synset.gloss}
        facts["definition"] = next((text for text, _ in synset.definitions), None)
        data = _data(label=synset.name, kind="synset", **facts)
        stream.write(f'<node id="{ids.synset(synset.id)}">{data}</node>\n')
    for word, pos, senses in words:
        for entry in senses:
            example = wordnet.example(entry)
            data = _data(relation="sense", confidence=str(entry.score), example=example)
            stream.write(_edge(ids.word(word, pos), ids.synset(entry.synset), data))
    for synset in synsets:
        for name, target in synset.relations:
            if name in _ONE_WAY and not (name in _SYMMETRIC and target < synset.id):
                stream.write(_edge(ids.synset(synset.id), ids.synset(target), _data(relation=name)))
    stream.write("</graph>\n</graphml>\n")


def _edge(source: str, target: str, data: str) -> str:
    return f'<edge source="{source}" target="{target}">{data}</edge>\n'


def _data(**values: str | None) -> str:
    return "".join([f'<data key="{key}">{escape(v)}</data>' for key, v in values.items() if v])
