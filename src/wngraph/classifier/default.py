"""The method that `train` uses unless an experiment has chosen others."""

import regex

from wngraph.classifier.learners import RIDGE
from wngraph.classifier.method import ClassifierMethod
from wngraph.classifier.samples import Samples
from wngraph.text.languages import ENGLISH, base_language

_LATIN = regex.compile(r"\p{Latin}")

# The lengths weigh the generators against each other and against ridge's penalty. They were chosen
# by cross-validation on the training parts of Senseval-3 English, Senseval-2 Spanish and Task 5.
_WORDS = {
    "thematic": {"window": 50, "stop_words": False, "length": 1.0},
    "nearby": {"length": 1.0},
    "letters": {"length": 1.8},
    "structural1": {"window": 3, "fading": True, "length": 1.0},
    "shapes": {"length": 0.6},
    "collocations": {"length": 0.4},
    "keyword": {"length": 0.8},
}
_TAGS = {"structural2": {"window": 3, "fading": True, "length": 1.0}}
_ENGLISH_ENCODER = {"length": 2.6, "sides": 0.7, "sentence": 0.5}
# The encoder knows only English, but its word pieces and cognates help other Latin scripts too.
_OTHER_ENCODER = {"length": 1.5, "sides": 0.6, "sentence": 1.0}


def default_method(samples: Samples, encoder: bool = True) -> ClassifierMethod:
    settings = {"learner": RIDGE} | _WORDS | (_TAGS if samples.has_tags else {})
    latin = sum(bool(_LATIN.search(sample.contexts[0].keyword.form)) for sample in samples.words)
    if encoder and 2 * latin > len(samples.words):
        is_english = base_language(samples.lang) == ENGLISH
        settings["encoder"] = _ENGLISH_ENCODER if is_english else _OTHER_ENCODER
    return ClassifierMethod.of(settings)
