import zipfile

from support import read, write

import wngraph
from wngraph.readers.formats import format_of
from wngraph.readers.records import SenseExample, Variant

LIFT = """<?xml version="1.0" encoding="UTF-8"?>
<lift version="0.13">
<entry id="puliy_0" guid="0">
  <lexical-unit><form lang="qaa-x-school"><text>puliy</text></form></lexical-unit>
  <relation type="_component-lexeme" ref="1">
    <trait name="variant-type" value="Dialectal"/></relation>
</entry>
<entry id="1" order="2">
  <lexical-unit>
    <form lang="qaa-x-ipa"><text>puɾi</text></form>
    <form lang="qaa-x-school"><text>puri-</text></form>
  </lexical-unit>
  <citation><form lang="qaa-x-school"><text>puriy</text></form></citation>
  <sense id="s1">
    <grammatical-info value="Verbo intransitivo"/>
    <gloss lang="en"><text>to walk</text></gloss><gloss lang="en"><text>go.on.foot</text></gloss>
    <gloss lang="es-PE"><text>caminar</text></gloss>
    <definition><form lang="en"><text>move by <span>steps</span></text></form></definition>
    <example><form lang="qaa-x-school"><text>purini</text></form>
      <translation><form lang="en"><text>I walk</text></form></translation></example>
    <trait name="semantic-domain-ddp4" value="7.2.1.1 Walk"/>
    <subsense><definition><form lang="en"><text>travel</text></form></definition></subsense>
  </sense>
</entry>
<entry id="2">
  <lexical-unit><form lang="qaa-x-school"><text>kuna</text></form></lexical-unit>
  <trait name="morph-type" value="suffix"/>
  <sense><grammatical-info value="Noun"/><gloss lang="en"><text>PL</text></gloss></sense>
</entry>
<entry id="3"><lexical-unit><form lang="qaa-x-ipa"><text>ʃuma</text></form></lexical-unit></entry>
<entry id="4" dateDeleted="2020-01-01"/>
</lift>
"""


def test_senses_are_kept_whole_in_one_spelling(tmp_path):
    path = write(tmp_path / "export.xml", LIFT)
    (walk, travel, plural, variant), skipped = read(path, format_of(path, "translations").name)
    assert walk[:4] == ("puriy", "qaa-x-school", "v", 14)
    assert walk.glosses == {"en": "to walk; go.on.foot", "es": "caminar"}
    assert walk.definitions == {"en": "move by steps"}
    assert walk.examples == (SenseExample("purini", {"en": "I walk"}),)
    assert (walk.domains, walk.homonym, walk.id) == (("7.2.1.1 Walk",), 2, "s1")
    assert (travel.pos, travel.number, travel.definitions) == ("v", "1.1", {"en": "travel"})
    assert (plural.headword, plural.pos) == ("kuna", "x")
    assert variant == Variant("puliy", "qaa-x-school", "puriy", "Dialectal", 3, "0")
    assert skipped == {"entries without a form in qaa-x-school": 1, "deleted entries": 1}


def test_the_user_names_the_language_or_picks_a_writing_system(tmp_path):
    path = write(tmp_path / "export.lift", LIFT)
    assert read(path, "lift", lang="quz")[0][0][:2] == ("puriy", "quz")
    assert read(path, "lift", lang="qaa-x-ipa")[0][1][:2] == ("puɾi", "qaa-x-ipa")


def test_a_zipped_export_stands_for_its_lexicon(tmp_path, monkeypatch):
    monkeypatch.setenv("WNGRAPH_CACHE", str(tmp_path / "cache"))
    with zipfile.ZipFile(path := tmp_path / "export.zip", "w") as archive:
        for name in ("a/Runa.lift", "a/Runa.lift-ranges", "__MACOSX/a/._Runa.lift"):
            archive.writestr(name, LIFT)
    assert [file.path.name for file in wngraph.source_files("translations", path)] == ["Runa.lift"]
