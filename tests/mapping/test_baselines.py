import pytest
import toy

import wngraph


@pytest.mark.parametrize(
    "options", [{"method": "direct"}, {"method": "translation", "wsd": "multilingual-graph"}]
)
def test_a_word_takes_the_sense_that_its_translation_has_on_the_page(
    db, manifest, tmp_path, options
):
    entries = wngraph.build(db, "es", tmp_path / "es.tab", manifest=manifest, **options).entries
    found = {(entry.word, toy.NAME[entry.synset]) for entry in entries}
    wanted = {
        "banco": "lender",
        "orilla": "shore",
        "primavera": "springtime",
        "manantial": "source",
    }
    assert {pair for pair in found if pair[0] in wanted} == set(wanted.items())
    assert {entry.confidence for entry in entries} == {1}
