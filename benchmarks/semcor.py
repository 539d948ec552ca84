"""All-words accuracy on SemCor, and with --fit the weights in `tagging/weights.py`.

    python benchmarks/semcor.py SEMCOR.tar.xz [--fit] [--xml FOLDER]

WordNet's sense counts and sense order come from SemCor, so each document's own uses are taken out
of both. Even documents are for fitting and odd ones for reporting. Named entities are left out.
The database must hold the English WordNet.
"""

import argparse
import random
from collections import Counter, defaultdict
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from scipy import optimize

import wngraph
from wngraph.evaluation.measures import against_keys
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.priors import sense_weight
from wngraph.readers.semcor import read_texts
from wngraph.store.sources import whole_sources
from wngraph.tagging.mentions import MentionDisambiguator
from wngraph.tagging.sentences import Mention, Sentence
from wngraph.wsd.engines import LocalEngine

GRAPH = ("other words", "related synsets", "other uses")
UNIVERSAL = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}


def read_semcor(path, senses):
    """Each document's sentences. A mention's `place` holds its id and right sense keys."""
    for name, text in sorted(read_texts(path), key=lambda pair: pair[0]):
        sentences = []
        for words in text:
            sentence = Sentence([], [])
            for token, named in words:
                keys = [
                    f"{named.get('lemma')}%{code}" for code in named.get("lexsn", "").split(";")
                ]
                if (keys := [key for key in keys if key in senses]) and "pn" not in named:
                    at, (lemma, pos) = len(sentence.tokens), senses[keys[0]]
                    place = (f"{name}.s{len(sentences)}.t{at}", tuple(keys))
                    sentence.mentions.append(Mention(at, at + 1, (lemma,), pos, place))
                sentence.tokens.append(token)
            sentences.append(sentence)
        yield sentences


def english_senses(lexicon):
    """By key, one for each synset."""
    found = defaultdict(dict)
    for sense in lexicon.senses_in("en"):
        found[sense.key].setdefault(sense.synset, sense)
    return {key: list(senses.values()) for key, senses in found.items()}


def shares_without(lexicon, english, document):
    """A sense that loses uses gets a random place among the senses that it now ties with."""
    own = Counter(key for s in document for m in s.mentions for key in m.place[1])
    rng, shares = random.Random(0), {}
    for lemma in sorted({m.keys[0] for s in document for m in s.mentions}):
        weights = {}
        for pos in "nvar":
            senses = [s for s in english[lemma] if lexicon.wordnet.ids[s.synset][-1] == pos]
            left = [
                (
                    -max(s.tag_count - own[s.sense_key], 0),
                    rng.uniform(0, len(senses) + 1) if own[s.sense_key] else s.rank,
                    s.synset,
                )
                for s in senses
            ]
            for rank, (count, _, synset) in enumerate(sorted(left), 1):
                weights[synset] = sense_weight(-count, rank, len(lexicon.lemmas[synset]))
        shares[lemma] = {synset: float(weight) for synset, weight in weights.items()}
    return shares


class Sample:
    def __init__(self, lexicon, english, tagger, documents):
        self.tagger, self.passages, self.keys, self.gold = tagger, [], [], {}
        for document in documents:
            tagger.shares = shares_without(lexicon, english, document).get
            passage, mentions, lemmas = tagger.prepare(document)
            self.passages.append(passage)
            self.gold |= {m.place[0]: set(m.place[1]) for m in mentions}
            for owner, synset, lemma in zip(
                *vars(passage.candidates).values(), lemmas, strict=True
            ):
                key = next(s.sense_key for s in english[lemma] if s.synset == synset)
                self.keys.append((mentions[owner].place[0], key))

    def likelihoods(self, weights):
        for passage in self.passages:
            for name in GRAPH:
                passage.evidence.pop(name, None)
        return self.tagger.disambiguator.likelihoods(self.passages, weights)

    def score(self, weights):
        """With no weights at all, every word takes its first sense."""
        answers, offset = {}, 0
        for passage, shares in zip(self.passages, self.likelihoods(weights), strict=True):
            chosen = (self.keys[offset + at] for at in passage.candidates.best(shares))
            answers |= {instance: {key} for instance, key in chosen}
            offset += len(shares)
        return against_keys(answers, self.gold)

    def fit(self, names):
        """Twice, since the graph's evidence depends on the other weights."""
        right = np.array([key in self.gold[instance] for instance, key in self.keys])
        owners = np.cumsum([n and self.keys[n - 1][0] != i for n, (i, _) in enumerate(self.keys)])
        weights = {"prior": 1.0}
        for _ in range(2):
            self.likelihoods(weights)
            table = np.array(
                [np.concatenate([p.evidence[n] for p in self.passages]) for n in names]
            )
            found = optimize.minimize(_loss, np.zeros(len(names)), (table, owners, right), jac=True)
            weights = dict(zip(names, found.x.round(2).tolist(), strict=True))
        return weights


def _loss(weights, table, owners, right):
    odds = np.exp(weights @ table)
    total, good = np.bincount(owners, odds), np.bincount(owners, odds * right)
    slope = table @ (odds / total[owners] - odds * right / good[owners]) / len(total)
    return np.log(total / good).mean() + 1e-5 * weights @ weights, slope + 2e-5 * weights


def write_xml(documents, folder):
    """Raganato XML and its keys, for timing `wngraph tag`."""
    corpus, keys = ElementTree.Element("corpus", lang="en"), []
    for document in documents:
        text = ElementTree.SubElement(corpus, "text")
        for tokens, mentions in document:
            sentence, at = ElementTree.SubElement(text, "sentence"), {m.first: m for m in mentions}
            for number, token in enumerate(tokens):
                if mention := at.get(number):
                    lemma, pos = mention.keys[0].replace(" ", "_"), UNIVERSAL[mention.pos]
                    word = ElementTree.SubElement(
                        sentence, "instance", id=mention.place[0], lemma=lemma, pos=pos
                    )
                    keys.append(" ".join([mention.place[0], *mention.place[1]]) + "\n")
                else:
                    word = ElementTree.SubElement(sentence, "wf", lemma=token.lower(), pos="X")
                word.text = token
    ElementTree.ElementTree(corpus).write(folder / "semcor.xml", encoding="utf-8")
    (folder / "semcor.key").write_text("".join(keys), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("semcor", type=Path)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--xml", type=Path, help="only write 8 documents as Raganato XML")
    options = parser.parse_args()
    with wngraph.Database() as db:
        lexicon = Lexicon(db, [source for source in whole_sources(db) if source.is_english])
        ids, english = lexicon.wordnet.ids, english_senses(lexicon)
        senses = {s.sense_key: (k, ids[s.synset][-1]) for k, each in english.items() for s in each}
        documents = list(read_semcor(options.semcor, senses))
        if options.xml:
            return write_xml(documents[1::24], options.xml)
        tagger = MentionDisambiguator(lexicon, "en", LocalEngine(), lexicon.wordnet_prior)
        sample = Sample(lexicon, english, tagger, documents[0 if options.fit else 1 :: 2])
    weights = tagger.weights
    if options.fit:
        sample.likelihoods(weights)
        names = sorted(sample.passages[0].evidence)
        print("ENGLISH_WEIGHTS =", weights := sample.fit(names))
        print("OTHER_WEIGHTS =", sample.fit(["prior", "topic", "sentence topic", *GRAPH]))
    rows = {
        "first sense": {},
        "without the graph": {
            name: weight for name, weight in weights.items() if name not in GRAPH
        },
        "wngraph tag": weights,
    }
    print(f"{len(sample.gold):,} instances\n| F1 | nouns | verbs | adjectives | adverbs | all |")
    for name, used in rows.items():
        scores = sample.score(used)
        cells = " | ".join(f"{score.f1.value:.1f}" for score in scores.values())
        print(f"| {name} | {cells} ({scores['all'].f1.low:.1f}-{scores['all'].f1.high:.1f}) |")


if __name__ == "__main__":
    main()
