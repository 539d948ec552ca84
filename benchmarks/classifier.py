"""The default classifier's accuracy on four published lexical samples.

    python benchmarks/classifier.py WSD_FOLDER [NAME...] [--no-encoder]

Each test part is tagged by a model of its training part. line, hard, serve and interest have no
test part, so every fifth instance of each word is held out. Times are CPU time.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import wngraph
from wngraph import classifier
from wngraph.classifier.corpora import SenseCorpus
from wngraph.readers.senseval import write_key

SAMPLES = {
    "senseval3-english": ("EnglishLS.train.xz", "EnglishLS.test.xz", "EnglishLS.test.key.xz"),
    "senseval2-spanish": ("training.xml.xz", "test.xml.xz", "key.xz"),
    "semeval2007-task5": (
        "Chinese_train_pos.xml.xz",
        "Chinese_test_pos.xml.xz",
        "ChineseLS.test.key.xz",
    ),
}
UNSPLIT = "line-hard-serve-interest"


def write_split(corpora, scratch):
    """A key for the training part, and one for the rest."""
    answers = [(i.word, i.id, i.senses[0]) for path in corpora for i in SenseCorpus(path)]
    write_key(scratch / "train.key", (a for n, a in enumerate(answers) if n % 5))
    write_key(scratch / "test.key", answers[::5])
    return scratch / "train.key", scratch / "test.key"


def measure(training, tested, gold, scratch, **options):
    start = time.process_time()
    classifier.train(training, scratch / "model", **options)
    middle = time.process_time()
    tagged = classifier.classify(classifier.Model(scratch / "model"), tested)
    write_key(scratch / "ours.key", ((t.instance.word, t.instance.id, t.sense) for t in tagged))
    return (
        wngraph.evaluate(scratch / "ours.key", gold),
        middle - start,
        time.process_time() - middle,
    )


def baseline(training, tested, gold, scratch, key):
    grid = scratch / "baseline.toml"
    grid.write_text('learner = "most-frequent"\nfinalists = 0\nheld_out = 0\n')
    classifier.experiment(training, scratch / "baseline", grid=grid, key=key)
    return measure(training, tested, gold, scratch, key=key, experiment=scratch / "baseline")[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=[*SAMPLES, UNSPLIT])
    parser.add_argument("--no-encoder", action="store_true")
    options = parser.parse_args()
    print("| sample | instances | most frequent | micro (95%) | macro | training, s | tagging, s |")
    for name in options.names:
        with tempfile.TemporaryDirectory() as made:
            folder, scratch, key = options.folder / name, Path(made), None
            if name == UNSPLIT:
                training = sorted(folder.glob("*.pos*"))
                key, gold = write_split(training, scratch)
                tested = [each for path in training for each in SenseCorpus(path)][::5]
            else:
                training, test, gold = (folder / each for each in SAMPLES[name])
                tested = list(SenseCorpus(test))
            found, *seconds = measure(
                training, tested, gold, scratch, key=key, encoder=not options.no_encoder
            )
            usual, score = baseline(training, tested, gold, scratch, key), found.scores["all"]
        print(
            f"| {name} | {score.items:,} | {usual.micro:.1f} | {found.micro:.1f} "
            f"({score.recall.low:.1f}-{score.recall.high:.1f}) | {found.macro:.1f} "
            f"| {seconds[0]:.0f} | {seconds[1]:.0f} |",
            *([json.dumps(found.words)] if name == UNSPLIT else []),
            flush=True,
        )


if __name__ == "__main__":
    main()
