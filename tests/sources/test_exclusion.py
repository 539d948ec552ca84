from types import SimpleNamespace

import pytest
import toy
from support import load, write

import wngraph
from wngraph.sources.exclusion import is_excluded


@pytest.mark.parametrize(
    ("stated", "excluded", "matches"),
    [
        ("GPLv3", "GPL", True),
        ("GNU GPLv2+", "gpl", True),
        ("GNU General Public License, version 3", "GPLv3", True),
        ("GPL-2.0-or-later", "GPLv3", False),
        ("LGPLv3", "GPL", False),
        ("GNU Lesser General Public License", "LGPL", True),
        ("Unknown", "unstated", True),
    ],
)
def test_a_licence_matches_however_it_is_spelt(stated, excluded, matches):
    assert is_excluded(SimpleNamespace(name="a", licence=stated), [], [excluded]) == matches


def test_exports_hold_no_link_of_an_excluded_source(loaded, tmp_path, caplog):
    river = toy.ID["river"]
    load(loaded, "links", write(tmp_path / "barred.tsv", f"{river}\tQ777\n"))
    load(loaded, "links", write(tmp_path / "kept.tsv", f"{river}\tQ1\n{river}\tQ2\n{river}\tQ3\n"))
    assert [row.wikidata for row in wngraph.link_rows(loaded, "en")] == ["Q1", "Q2", "Q3", "Q777"]
    wngraph.link_synsets(loaded)
    wngraph.build(loaded, "es", tmp_path / "es.xml", exclude=["barred"], exclude_licences=["CC0"])
    assert "licence is unknown: french, kept" in caplog.text
    for path in (
        tmp_path / "es.xml",
        wngraph.export_wordnet(loaded, "es", tmp_path / "es.nt").path,
    ):
        text = path.read_text("utf-8")
        assert all(trace in text for trace in ("entity/Q1", "entity/Q2", "entity/Q3", "kept ("))
        assert not any(trace in text for trace in ("Q777", "barred", "dbpedia"))
    wngraph.build(loaded, "es", tmp_path / "es.xml")
    assert "Q777" in (tmp_path / "es.xml").read_text("utf-8")
