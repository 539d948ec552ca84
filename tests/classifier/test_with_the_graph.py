"""The models here are taught the wrong senses, so that their answers can be told apart."""

import json

import pytest
import toy
from support import write

import wngraph
from wngraph import classifier
from wngraph.errors import InputError
from wngraph.store import pages

ROWS = f"""word,sense,text
bank.n,{toy.ID["shore"]},The company lends money. A loan comes from banks.
bank.n,bank%1:03:01::,Its water comes from a spring. The bank is a slope.
spring,unclear,The spring follows winter.
loan.v,money.n.01,They loan it.
"""


def trained(folder, rows=ROWS):
    classifier.train(write(folder / "a.csv", rows), folder / "m", lang="en", encoder=False)
    return folder / "m"


def test_tag_takes_the_models_answer_where_it_is_a_synset(loaded, tmp_path):
    model, text = trained(tmp_path), "A loan comes from banks. The spring follows winter."
    before, after = (
        {t.token: toy.NAME.get(t.synset) for t in wngraph.tag_text(loaded, text, **options)}
        for options in ({"engine": "local"}, {"engine": "local", "model": model})
    )
    assert before["banks"] == "lender"
    assert after == before | {"banks": "shore"}

    classifier.tag(model, tmp_path / "a.csv", tmp_path / "out.jsonl", db=loaded)
    lines = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [toy.NAME.get(line["synset"]) for line in lines] == ["shore", "lender", None, "money"]
    with pytest.raises(InputError, match="none of its senses is a synset"):
        wngraph.tag_text(loaded, text, model=trained(tmp_path, "word,sense,text\na,b,a\n"))


def test_disambiguate_does_too_in_a_run_of_its_own(loaded, tmp_path):
    def banks(run):
        readings = pages.read_readings(loaded, run, sorted(pages.pages_read(loaded, run)))
        rows = (row for r in readings for row in zip(r.words, r.synsets, strict=True))
        return [toy.NAME[synset] for word, synset in rows if word == "bank"]

    plain = wngraph.disambiguate(loaded, engine="local")
    assert json.loads(plain.settings)["model"] is None
    usual = banks(plain)
    taught = wngraph.disambiguate(loaded, engine="local", model=trained(tmp_path))
    assert banks(taught) == usual[::-1] != usual
    again = trained(tmp_path, ROWS + "river,river.n.01,A river.\n")
    assert (
        len({plain.id, taught.id, wngraph.disambiguate(loaded, engine="local", model=again).id})
        == 3
    )
