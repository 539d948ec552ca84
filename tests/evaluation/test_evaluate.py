"""Each measure on an example worked out on paper."""

import json

import pytest
import toy
from support import succeeds, write

import wngraph
from wngraph.errors import InputError


def tab(path, pairs, code="rus"):
    return write(path, "".join(f"{synset}\t{code}:lemma\t{word}\n" for word, synset in pairs))


def figures(score):
    return [figure.value for figure in (score.precision, score.recall, score.f1, score.f05)]


A, B, C, V = "00000100-n", "00000200-n", "00000300-n", "00000400-v"


def test_a_whole_wordnet_judges_only_its_own_words_and_synsets(tmp_path):
    gold = tab(tmp_path / "gold.tab", [("ёж", A), ("река", B), ("дом", B), ("течь", V)])
    ours = [("Еж", A), ("река\u0301", B), ("ёж", B), ("ёж", C), ("кот", A), ("течь", A)]
    core = write(tmp_path / "core.tab", f"{A}\n{V}\n")
    result = wngraph.evaluate(tab(tmp_path / "ours.tab", ours), gold, core=core)
    assert figures(result.scores["all"]) == [66.67, 50, 57.14, 62.5]
    assert figures(result.scores["n"])[:2] == [66.67, 66.67]
    assert result.scores["v"].recall.value == 0
    assert (result.coverage.synsets, result.coverage.words, result.coverage.core) == (3, 4, 50)


def test_judged_candidates_are_averaged_over_words_both_ways(loaded, tmp_path):
    gold = write(
        tmp_path / "matches.txt",
        "#\tn\n1:\tберег\t\t\n1\tbank.n.01\tx\n1\tslope.n.01\tx\n0\tbank.n.02\tx\n"
        "3:\tвода\n1\twater.n.01\tx\n",
    )
    ours = write(tmp_path / "peer.json", json.dumps({"берег": ["bank.n.01", "river.n.01"]}))
    result = wngraph.evaluate(ours, gold, db=loaded)
    assert figures(result.answered_only["all"]) == [100, 50, 66.67, 83.33]
    assert figures(result.scores["all"]) == [50, 25, 33.33, 41.67]
    assert (
        wngraph.evaluate(
            tab(tmp_path / "a.tab", [("берег", toy.ID["shore"])]), gold, db=loaded
        ).scores
        == result.scores
    )


def test_sense_keys_score_through_the_command_line(tmp_path):
    gold = write(tmp_path / "gold.key", "a x%1:03:00:: x%1:03:01::\nb y%2:30:00::\nc y%2:30:00::\n")
    ours = write(tmp_path / "ours.key", "a x%1:03:01::\nb y%2:30:00:: y%2:30:01::\n")
    scores = json.loads(succeeds("evaluate", ours, "--gold", gold, "--json"))["scores"]
    assert [scores["all"][name]["value"] for name in ("precision", "recall", "f1")] == [75, 50, 60]
    assert scores["n"]["f1"]["value"] == 100


def test_the_interval_is_that_of_a_proportion(tmp_path):
    gold = write(tmp_path / "gold.key", "".join(f"i{n} x%1:03:00::\n" for n in range(400)))
    ours = write(tmp_path / "ours.key", "".join(f"i{n} x%1:03:0{n % 2}::\n" for n in range(400)))
    f1 = wngraph.evaluate(ours, gold).scores["all"].f1
    assert [f1.low, f1.value, f1.high] == pytest.approx([45.1, 50, 54.9], abs=0.6)


def test_a_gold_of_another_language_is_refused(tmp_path):
    with pytest.raises(InputError, match="it is in ru, and the gold is in es"):
        wngraph.evaluate(
            tab(tmp_path / "a.tab", [("x", A)]), tab(tmp_path / "b.tab", [("x", A)], "spa")
        )


def test_senseval_keys_score_micro_and_macro(tmp_path):
    gold = tmp_path / "gold.key"
    gold.write_bytes("使 使.01 use\n使 使.02 make U\n使 使.03 use\n本 本.01 book\n".encode("gbk"))
    write(tmp_path / "test.xml", '<?xml version="1.0" encoding="GB2312"?>')
    ours = write(tmp_path / "ours.key", "使 使.1 use/3 make/1\n使 使.2 U\n本 本.1 book\n")
    result = json.loads(succeeds("evaluate", ours, "--gold", gold, "--json"))
    assert (result["measure"], result["micro"], result["macro"]) == ("senseval", 68.75, 79.17)
    assert result["scores"]["all"]["precision"]["value"] == 91.67
    assert "micro 68.8, macro 79.2 over 2 words" in succeeds("evaluate", ours, "--gold", gold)


def test_ids_may_recur_between_words(tmp_path):
    gold = write(tmp_path / "gold.key", "a.n 1 x\nb.v 1 y\n")
    result = wngraph.evaluate(write(tmp_path / "ours.key", "a.n 1 x\nb.v 1 x\n"), gold)
    assert result.words == {"a.n": 100, "b.v": 0}
    assert result.scores["v"].recall.value == 0
    with pytest.raises(InputError, match="line 2: expected a word, an instance id and its senses"):
        wngraph.evaluate(write(tmp_path / "ours.key", "a.n 1 x\nb.v 1\n"), gold)


@pytest.mark.parametrize(("first", "macro"), [("d00", None), ("x.n", 100)])
def test_sense_keys_with_ids_of_two_parts_keep_their_measure(tmp_path, first, macro):
    gold = write(tmp_path / "gold.key", f"{first} {first}.t1 x%1:03:00::\n")
    result = wngraph.evaluate(gold, gold)
    assert (result.measure, result.scores["n"].f1.value, result.macro) == ("keys", 100, macro)
