"""Tagging a corpus with a model, a batch at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from wngraph import overwriting
from wngraph.classifier.contexts import ContextAnalyser, TokenTagger
from wngraph.classifier.corpora import UNKNOWN_LANGUAGE, SenseCorpus
from wngraph.classifier.model import Model
from wngraph.classifier.outputs import WRITERS, TaggedInstance, is_one_layer
from wngraph.classifier.synsets import synsets_of
from wngraph.errors import InputError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.progress import log, task
from wngraph.readers import nkjp
from wngraph.readers.instances import Instance, lemma_and_pos
from wngraph.readers.lines import find_file
from wngraph.settings import choose
from wngraph.store.database import Database
from wngraph.store.sources import whole_sources
from wngraph.text.languages import base_language

_INSTANCES_A_BATCH = 2000


@dataclass
class Counts:
    tagged: int = 0
    unknown: Counter[str] = field(default_factory=Counter)
    """The instances of each word that the model lacks. Running text's are not counted."""


def tag(
    model: Model | Path | str,
    corpus: Path | str,
    output: Path | str,
    *,
    format: str | None = None,
    tagger: TokenTagger | None = None,
    db: Database | None = None,
    encoding: str | None = None,
    force: bool = False,
) -> Counts:
    """Write the sense of each instance. With `db`, JSON Lines also give its synset."""
    model = model if isinstance(model, Model) else Model(model)
    source, output = SenseCorpus(corpus, model.lang, encoding), Path(output)
    format = (format or _format_of(output, source)).lower()
    write = choose("format", format, WRITERS)
    if format == "nkjp":
        _check_layers(output, source, force)
    if format != "nkjp" or is_one_layer(output):
        kind = overwriting.TAGGED_INSTANCES if format == "jsonl" else overwriting.KEY
        overwriting.check_output(output, kind, force, [source.path, model.path])
    stated = source.stated_language()
    if stated and base_language(model.lang) not in (base_language(stated), UNKNOWN_LANGUAGE):
        raise InputError(source.path, f"it is in {stated}, and the model is for {model.lang}")
    synsets: dict[str, str] = {}
    if db:
        lexicon = Lexicon(db, [s for s in whole_sources(db) if s.kind == "wordnet"])
        synsets = {sense: lexicon.wordnet.ids[n] for sense, n in synsets_of(model, lexicon).items()}
    counts = Counts()

    def counted() -> Iterator[TaggedInstance]:
        known = (i for i in source if not source.is_running_text or _word_of(model, i))
        with task("Tagging", None, "instances") as advance:
            for each in classify(model, known, tagger):
                counts.tagged += each.sense is not None
                counts.unknown.update([] if each.sense else [each.instance.word])
                yield each._replace(synset=synsets.get(each.sense or ""))
                advance(1)
        if not counts.tagged:
            some = ", ".join(islice(model.words, 3))
            raise InputError(source.path, f"it has no use of the model's words, such as {some}")

    write(output, counted())
    if counts.unknown:
        total, first = f"{counts.unknown.total():,}", next(iter(counts.unknown))
        log.warning("skipped %s instances of words that the model lacks (first: %s)", total, first)
    return counts


def classify(
    model: Model, instances: Iterable[Instance], tagger: TokenTagger | None = None
) -> Iterator[TaggedInstance]:
    """An answer for each instance, in order."""
    analyst, instances, warned = ContextAnalyser(model.lang, tagger), iter(instances), False
    while batch := [
        (each, _word_of(model, each)) for each in islice(instances, _INSTANCES_A_BATCH)
    ]:
        uses = [(word, analyst.context(each)) for each, word in batch if word]
        if uses and model.has_tags and not warned and not any(c.keyword.tag for _, c in uses):
            log.warning("The model learned from tagged words, and these have no tags; see --tagger")
            warned = True
        answers = iter(model.shares(uses))
        for instance, word in batch:
            if word:
                shares = next(answers)
                yield TaggedInstance(
                    instance, model.words[word].senses[shares.argmax()], shares.max().item()
                )
            else:
                yield TaggedInstance(instance, None, 0.0)


def _word_of(model: Model, instance: Instance) -> str | None:
    known = instance.word in model.words
    return instance.word if known else model.word_for(*lemma_and_pos(instance.word))


def _format_of(output: Path, source: SenseCorpus) -> str:
    if "json" in output.suffix.lower():
        return "jsonl"
    is_layers = is_one_layer(output) or (source.is_stand_off and not output.suffix)
    return "nkjp" if is_layers else "key"


def _check_layers(output: Path, source: SenseCorpus, force: bool) -> None:
    if not source.is_stand_off:
        raise InputError(output, f"only NKJP texts can have an {nkjp.SENSES}; write .key or .jsonl")
    if output.is_file() and not is_one_layer(output):
        raise InputError(output, "this is a file; name a folder for the texts' sense layers")
    root = source.path if source.path.is_dir() else source.path.parent
    for number, folder in enumerate(nkjp.text_folders(source.path)):
        if number and is_one_layer(output):
            raise InputError(output, "the corpus has several texts; name a folder to write")
        layer = output if is_one_layer(output) else output / folder.relative_to(root) / nkjp.SENSES
        # A layer beside the text may be people's work, and a new one would hide a compressed one.
        if layer.parent.resolve() == folder.resolve() and find_file(folder, layer.name):
            raise InputError(layer, "the text already has this layer; write to another folder")
        if layer.exists() and not is_one_layer(output):
            overwriting.check_output(layer, overwriting.KEY, force)
