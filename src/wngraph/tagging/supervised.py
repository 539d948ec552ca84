"""A classifier's answers for the mentions that it knows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wngraph.classifier.contexts import KeywordContext, joined
from wngraph.classifier.synsets import SynsetModel
from wngraph.tagging.mentions import TaggedMention
from wngraph.tagging.sentences import Sentence

_MENTIONS_A_BATCH = 2000


def overruled(
    model: SynsetModel, texts: Iterable[Sequence[Sentence]], choices: Iterable[TaggedMention]
) -> Iterator[TaggedMention]:
    """The choices for the texts' mentions, with the model's in place of the graph's."""
    pairs = zip(choices, _contexts(model, texts), strict=True)
    while batch := list(islice(pairs, _MENTIONS_A_BATCH)):
        asked = {}
        for place, (choice, context) in enumerate(batch):
            for key in [choice.key] if choice.key else choice.mention.keys:
                if word := model.word_for(key, choice.synset):
                    asked[place] = key, (word, [context])
        answers = dict(zip(asked, model.choose([g for _, g in asked.values()]), strict=True))
        for place, (choice, _) in enumerate(batch):
            answer = answers.get(place)
            yield TaggedMention(choice.mention, asked[place][0], *answer) if answer else choice


def _contexts(model: SynsetModel, texts: Iterable[Sequence[Sentence]]) -> Iterator[KeywordContext]:
    for text in texts:
        words = [model.analyst.word(token or "_") for each in text for token in each.tokens]
        offset = 0
        for sentence in text:
            for first, end, *_ in sentence.mentions:
                if end == first + 1:
                    yield KeywordContext(words, offset + first)
                else:
                    phrase = model.analyst.word(" ".join(sentence.tokens[first:end]))
                    yield joined(words, offset + first, offset + end, phrase)
            offset += len(sentence.tokens)
