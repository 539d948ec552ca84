import pytest
from support import write

from wngraph.errors import InputError, WngraphError
from wngraph.export.publishing import barring_licences
from wngraph.sources.manifest import read_manifest, read_publications
from wngraph.sources.publication import checked_fields
from wngraph.store.sources import Source

BY_SA = "https://creativecommons.org/licenses/by-sa/4.0/"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("id", "my wordnet"),
        ("id", "3d"),
        ("id", "kgv:1"),
        ("version", "1 beta"),
        ("version", "*"),
        ("email", "someone at example.org"),
        ("email", "someone@example"),
        ("licence", "CC BY-SA"),
        ("licence", "CC BY-SAA 4.0"),
        ("licence", "LICENSE.txt"),
        ("licence", "javascript:alert(1)"),
        ("label", "x" * 201),
        ("label", "\x1b[2J"),
    ],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(WngraphError, match=f"^--{name} "):
        checked_fields({name: value})


@pytest.mark.parametrize(
    "name",
    [BY_SA, "CC-BY-SA-4.0", " cc by-sa 4.0", "Creative Commons Attribution-ShareAlike 4.0 License"],
)
def test_a_licence_is_stored_as_its_address(name):
    assert checked_fields({"licence": name, "id": None}) == {"licence": BY_SA}


@pytest.mark.parametrize(
    ("stated", "allowed", "barred"),
    [
        ("WordNet 3.0 licence", "CC BY-NC 4.0", "CC0"),
        ("CC BY 3.0", "All rights reserved", "CC0"),
        ("CC BY-SA 3.0 and GFDL", "CC BY-SA 4.0", "CC BY 4.0"),
        ("CC BY SA 4.0", "GPL-3.0", "CC BY-SA 3.0"),
        ("CC BY-SA", "CC BY-SA 4.0", "CC BY-NC-SA 4.0"),
        ("https://creativecommons.org/licenses/by-nc/4.0/", "CC BY-NC-SA 4.0", "MIT"),
        ("GNU General Public License ver. 2.0 or later", "GPL-3.0", "CC BY-SA 4.0"),
        ("ODbL", "ODbL-1.0", "https://example.org/our-terms"),
    ],
)
def test_a_source_allows_some_licences_and_bars_others(stated, allowed, barred):
    licences = [stated, "CC0 1.0", None, "Ask the author"]
    sources = [Source(f"s{n}", "", "", "", licence=each) for n, each in enumerate(licences)]
    allowed, barred = (checked_fields({"licence": x})["licence"] for x in (allowed, barred))
    assert not barring_licences(allowed, sources)
    assert list(barring_licences(barred, sources).values()) == [["s0"]]


def test_a_manifest_has_a_table_for_each_language(tmp_path):
    text = '[[Export]]\nLicense = "CC BY-SA 4.0"\n[[Export]]\nlang = "spa"\nid = "es-wn"\n'
    found = read_publications(write(tmp_path / "m.toml", text))
    assert found == {"": {"licence": BY_SA}, "es": {"id": "es-wn"}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[export]\nversion = 1.10", r"\[export\]: version must be a string in quotes"),
        ('[export]\nname = "Mine"', "unknown key 'name'"),
        ('[export]\nid = "my wordnet"', r"\[export\]: id cannot be 'my wordnet'"),
        ('id = "mine"', r"belongs under a line that says \[export\]"),
        ("[[export]]\n[[export]]", "number 2: an earlier one is for the same language"),
    ],
)
def test_a_bad_table_says_why(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_manifest(write(tmp_path / "m.toml", text))
