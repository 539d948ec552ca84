from support import read, write

from wngraph.readers.formats import format_of

LIFT = """<?xml version="1.0" encoding="UTF-8"?>
<lift version="0.13">
<entry id="1">
  <lexical-unit>
    <form lang="qu-fonipa"><text>puri</text></form><form lang="qu"><text>puri-</text></form>
  </lexical-unit>
  <citation><form lang="qu"><text>puriy</text></form></citation>
  <sense>
    <grammatical-info value="Intransitive verb"/>
    <gloss lang="en"><text>to walk; go.on.foot</text></gloss>
    <gloss lang="es"><text>caminar</text></gloss>
    <definition><form lang="en"><text>move by <span>steps</span></text></form></definition>
    <example><form lang="qu"><text>purini</text></form></example>
    <subsense><definition><form lang="en"><text>travel</text></form></definition></subsense>
  </sense>
</entry>
<entry id="2">
  <lexical-unit><form lang="qu"><text>kuna</text></form></lexical-unit>
  <trait name="morph-type" value="suffix"/>
  <sense><gloss lang="en"><text>PL</text></gloss></sense>
</entry>
<entry id="3"><lexical-unit><form lang="qu"><text>wasi</text></form></lexical-unit></entry>
</lift>
"""


def test_each_sense_gives_a_set_for_each_gloss(tmp_path):
    path = write(tmp_path / "export.xml", LIFT)
    records, skipped = read(path, format_of(path, "translations").name)
    assert {(tuple(record.words), record.lang) for record in records} == {(("puriy",), "qu")}
    assert [record[:4] for record in records] == [
        ("walk", "en", "v", "move by steps"),
        ("go on foot", "en", "v", "move by steps"),
        ("caminar", "es", "v", None),
        ("travel", "en", "v", "travel"),
    ]
    assert list(skipped.values()) == [1, 1]
