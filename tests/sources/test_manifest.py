import pytest
from support import write

import wngraph
from wngraph.errors import InputError


def test_paths_and_globs_are_relative_to_the_manifest(tmp_path):
    for name in ("b", "a"):
        write(tmp_path / "lists" / f"{name}.csv", "en,es\ndog,perro\n")
    manifest = write(tmp_path / "m.toml", '\ufeff[[Translations]]\nPath = "lists/*.csv"\n')
    files = wngraph.read_manifest(manifest)
    assert [(file.path.name, file.format.name) for file in files] == [
        ("a.csv", "bilingual"),
        ("b.csv", "bilingual"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lists no source"),
        ("[[translations]\n", "not a TOML manifest"),
        ('[[dictionary]]\npath = "m.toml"', "unknown section"),
        ('[[translations]]\nfile = "m.toml"', "unknown key 'file'"),
        ('[[translations]]\npath = "gone.csv"', "gone.csv: no such file"),
        ('[[translations]]\npath = "m.toml"\nlang = "Klingonish"', "unknown language"),
    ],
)
def test_a_bad_manifest_says_why(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        wngraph.read_manifest(write(tmp_path / "m.toml", text))
