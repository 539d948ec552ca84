"""Scoring Senseval key files: over all instances (micro), and as the mean over words (macro)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean

from wngraph.errors import InputError
from wngraph.evaluation import measures
from wngraph.evaluation.measures import Scores
from wngraph.progress import log
from wngraph.readers.instances import lemma_and_pos
from wngraph.readers.lines import is_utf8, text_encoding
from wngraph.readers.senseval import Answer, read_key, unpadded
from wngraph.readers.synset_ids import parse_synset_id


@dataclass(frozen=True)
class Accuracy:
    """Percentages. An instance with no answer is wrong."""

    micro: float
    macro: float
    words: dict[str, float]


def accuracy_of(credits: Iterable[tuple[str, float]]) -> Accuracy:
    """From each instance's word, and how much of its answer is right."""
    by_word = defaultdict(list)
    for word, credit in credits:
        by_word[word].append(100 * credit)
    micro = fmean(credit for each in by_word.values() for credit in each)
    words = {word: round(fmean(each), 2) for word, each in by_word.items()}
    return Accuracy(round(micro, 2), round(fmean(map(fmean, by_word.values())), 2), words)


def encoding_of(path: Path, given: str | None) -> str | None:
    """The given encoding is for the files that are not UTF-8, since wngraph's own always are."""
    return text_encoding(given) if given and path.is_file() and not is_utf8(path) else None


def first_lines(path: Path, encoding: str | None) -> list[Answer]:
    """The first answers of a file that is laid out as a Senseval key. Of any other, none."""
    lines: list[Answer] = []
    try:
        lines.extend(islice(read_key(path, encoding), 50))
    except InputError:
        # A fault after lines of a key is for the scorer to name.
        if not all(line.id.startswith(line.word) for line in lines):
            return []
    foreign = (
        line.word[0] in "#<{[" or line.word.strip('":').isdecimal() or parse_synset_id(line.word)
        for line in lines
    )
    return [] if any(foreign) else lines


def pos_of(word: str) -> str:
    return lemma_and_pos(word)[1]


def score(path: Path, gold: Path, encoding: str | None = None) -> tuple[Scores, Accuracy]:
    """An answer earns the share of its weight that lies on right senses, as in Senseval."""
    given, wanted = (list(read_key(each, encoding_of(each, encoding))) for each in (path, gold))
    by_id_alone = len({unpadded(a.id) for a in wanted}) == len(_indexed(wanted, False))
    answers, right = _indexed(given, by_id_alone), _indexed(wanted, by_id_alone)
    if not answers.keys() & right.keys():
        raise InputError(path, f"none of its instances is in {gold}")
    if surplus := len(answers.keys() - right.keys()):
        log.warning("%s: skipped %s instances that the gold lacks", path.name, f"{surplus:,}")
    rows, credits = {}, []
    for place, answer in right.items():
        weights = answers[place].senses if place in answers else {}
        credit = _credit(weights, answer.senses)
        rows[pos_of(answer.word), " ".join(place)] = [credit, float(bool(weights)), 1.0]
        credits.append((answer.word, credit))
    return measures.of_instances(rows), accuracy_of(credits)


def _indexed(lines: Sequence[Answer], by_id_alone: bool) -> dict[tuple[str, str], Answer]:
    """Files spell a word's name differently, so it counts only where ids recur between words."""
    answers: dict[tuple[str, str], Answer] = {}
    for line in lines:
        place = ("" if by_id_alone else line.word, unpadded(line.id))
        earlier = answers[place].senses if place in answers else {}
        answers[place] = line._replace(senses=earlier | line.senses)
    return answers


def _credit(weights: Mapping[str, float], right: Mapping[str, float]) -> float:
    return sum(weights[sense] for sense in weights if sense in right) / (sum(weights.values()) or 1)
