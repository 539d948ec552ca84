import contextlib
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import write

from wngraph.errors import InputError
from wngraph.readers.records import Document
from wngraph.readers.senseval import read_instances, read_key, unpadded, write_key

ROOTLESS = """<lexelt item="bank.n">
<instance id="bank.n.bnc.01" docsrc="BNC">
<answer instance="bank.n.bnc.01" senseid="shore"/><answer senseid="U"/>
<context>
R & D , 4&frac12 miles  from the <head>banks</head> , or any <head>bank</head> .
</context>
</instance>
<!-- <instance id="old"><context><head>bank</head></context></instance> -->
<instance id="bank.n.bnc.02"><context>No mark here.</context></instance>
</lexelt>
"""
TASK5 = """<?xml version="1.0" encoding="GB2312" ?>
<corpus lang="Chinese"><lexelt item="中医"><instance id="中医.1">
<answer instance="中医.1" senseid=""/><context>
中医镕中国<head>中医</head>院
</context><postagging><word id="0" pos="n"><token>中医</token></word>
<word id="1" pos="v"><token>镕</token></word><word id="2" pos="nt"><token>
中国中医院
</token><subword id="0" pos="ns"><token>中国</token></subword>
<subword id="1" pos="n"><token>中医</token></subword><subword id="2" pos="Ng"><token>院</token>
</subword></word></postagging></instance></lexelt></corpus>"""


def sample(context, start=""):
    return f'{start}<lexelt item="w"><instance id="w.1"><context>{context}</context></instance></lexelt>'  # noqa: E501


def tagged(instance):
    return [(instance.text[t.start : t.end], t.tag) for t in instance.tokens]


def test_a_corpus_need_not_be_well_formed(tmp_path):
    document = Document(write(tmp_path / "train", ROOTLESS))
    (instance,) = read_instances(document)
    assert instance.text == "R & D , 4½ miles from the banks , or any bank ."
    assert (instance.word, instance.head, instance.senses) == ("bank.n", "banks", ("shore", "U"))
    assert (instance.line, document.skipped["instances with no <head>"].first_line) == (2, 9)


def test_task_5_is_gbk_and_its_head_is_found_by_offset(tmp_path):
    (tmp_path / "a.xml").write_bytes(TASK5.encode("gbk"))
    document = Document(tmp_path / "a.xml")
    (instance,) = read_instances(document)
    assert (document.lang, instance.start, instance.end, instance.senses) == ("zh", 5, 7, ())
    assert tagged(instance)[1:] == [("镕", "v"), ("中国", "ns"), ("中医", "n"), ("院", "Ng")]


@pytest.mark.parametrize(
    "context",
    [
        """<wf pos='D'>las</wf> <head> <wf pos="N">casas</wf></head>""",
        '<target><w frm="las" pos="D"/><w frm="casas" lem="casa" pos="N" head="yes"/></target>',
        'las <p="D"/> <head>casas</head> <p="N"/>',
    ],
)
def test_tags_inside_the_context(tmp_path, context):
    document = Document(write(tmp_path / "a.xml", sample(context, '<corpus lang="sp">')))
    (instance,) = read_instances(document)
    assert tagged(instance) == [("las", "D"), ("casas", "N")]
    assert (document.lang, instance.head) == ("es", "casas")


@pytest.mark.parametrize(
    ("word", "encoding"), [("中医", "gbk"), ("färg", "latin-1"), ("żółć", "iso-8859-2")]
)
def test_keys_as_published(tmp_path, word, encoding):
    text = f"{word} {word}.01 1\b3 \r\n\r\nBNC a.v.bnc.7 x/0.25 y !! unsure\n"
    (tmp_path / "key").write_bytes(text.encode(encoding))
    with pytest.raises(InputError, match="--encoding"):
        list(read_key(tmp_path / "key"))
    given = list(read_key(tmp_path / "key", encoding))
    (tmp_path / "train.xml").write_text(f'<?xml version="1.0" encoding="{encoding}"?>')
    first, second = read_key(tmp_path / "key")
    assert [first, second] == given
    (tmp_path / "ours").write_bytes(text.encode("utf-8-sig"))
    assert list(read_key(tmp_path / "ours")) == given
    assert (first.word, unpadded(first.id), first.senses) == (word, f"{word}.1", {"3": 1})
    assert (second.word, second.senses, second.line) == ("a.v", {"x": 0.25, "y": 1}, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROOTLESS[:200], "line 2: this <instance> is not closed"),
        (ROOTLESS[:-10], "line 1: this <lexelt> is not closed"),
        (ROOTLESS.replace(' id="bank.n.bnc.01"', ""), "line 2: an <instance> needs an id"),
        (sample("a " * 600_000), "within 1,000,000 characters"),
        ('<?xml version="1.0" encoding="rot13"?>', "unknown encoding"),
        ("word,sense\n", "no instance in it"),
    ],
    ids=["cut", "cut between", "no id", "long", "encoding", "other"],
)
def test_faults_are_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        list(read_instances(Document(write(tmp_path / "a", text))))


WORDS = st.text("aßж中&<>'", min_size=1, max_size=5)


@given(st.lists(WORDS), WORDS, st.lists(WORDS))
def test_the_head_keeps_its_place(tmp_path, before, head, after):
    context = "\n ".join(
        [*map(escape, before), f"<head>{escape(head)}</head>", *map(escape, after)]
    )
    (instance,) = read_instances(Document(write(tmp_path / "a", sample(context))))
    assert instance.text[: instance.start].split() == before
    assert (instance.head, instance.text[instance.end :].split()) == (head, after)


@given(st.lists(st.tuples(WORDS, WORDS, WORDS)))
def test_a_written_key_reads_back(tmp_path, answers):
    assert write_key(tmp_path / "key", answers) == len(answers)
    assert [(a.word, a.id, *a.senses) for a in read_key(tmp_path / "key")] == answers


@given(st.integers(0, 600), st.integers(0, 40), st.binary(max_size=6))
def test_damage_gives_instances_or_a_clear_error(tmp_path, at, length, noise):
    whole = TASK5.encode("gbk")
    (tmp_path / "a").write_bytes(whole[:at] + noise + whole[at + length :])
    with contextlib.suppress(InputError):
        assert all(each.head for each in read_instances(Document(tmp_path / "a")))
