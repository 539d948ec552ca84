import pytest
import toy

import wngraph
from wngraph.errors import InputError, StateError


def test_an_export_loads_back_as_the_same_wordnet(loaded, tmp_path):
    exported = wngraph.build(loaded, "es", tmp_path / "es.tab")
    wngraph.load_sources(loaded, wngraph.source_files("wordnet", exported.path))
    senses = loaded.read("MATCH (w {lang: 'es'})-[:SENSE]->(s) RETURN s.id, w.name")
    assert sorted(map(tuple, senses)) == sorted(entry[:2] for entry in exported.entries)
    assert [toy.ID["river"], "río"] in senses


def test_a_failed_export_keeps_the_old_file(loaded, tmp_path):
    path = tmp_path / "es.tab"
    path.write_text("kept")
    with pytest.raises(StateError, match="run `wngraph map es` first"):
        wngraph.export_wordnet(loaded, "es", path, force=True)
    assert path.read_text() == "kept"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("es.docx", "names no format"),
        ("no/es.tab", "does not exist"),
        ("wn-data-fra.tab", "sources"),
    ],
)
def test_a_bad_output_fails_before_any_work(db, manifest, name, cause):
    with pytest.raises(InputError, match=cause):
        wngraph.build(db, "es", manifest.parent / name, manifest=manifest)
    assert wngraph.status(db).sources == []
