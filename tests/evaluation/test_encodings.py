import pytest
from support import write

import wngraph
from wngraph import classifier
from wngraph.errors import InputError

KEY = "żuraw żuraw.1 ptak\nżuraw żuraw.2 dźwig\n"
CORPUS = """<corpus lang="pl"><lexelt item="żuraw">
<instance id="żuraw.1"><context>Leci <head>żuraw</head></context></instance>
<instance id="żuraw.2"><context>Stalowy <head>żuraw</head></context></instance>
</lexelt></corpus>"""


def test_a_key_and_its_corpus_are_read_in_the_encoding_that_is_named(tmp_path):
    gold, corpus, model = tmp_path / "gold.key", tmp_path / "train.xml", tmp_path / "a.model"
    gold.write_text(KEY, encoding="iso-8859-2")
    corpus.write_text(CORPUS, encoding="iso-8859-2")
    with pytest.raises(InputError, match="--encoding"):
        wngraph.evaluate(write(tmp_path / "own.key", KEY), gold)
    classifier.train(corpus, model, key=gold, encoder=False, encoding="latin2")
    classifier.tag(model, corpus, answers := tmp_path / "new.key", encoding="latin2")
    assert answers.read_text("utf-8") == KEY
    assert wngraph.evaluate(answers, gold, encoding="latin2").micro == 100
