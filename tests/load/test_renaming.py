import pytest
from support import write

import wngraph
from wngraph.errors import InputError
from wngraph.load.plan import plan
from wngraph.store.sources import LOADED

LIST = "en,qu\ndog,alqu\nhouse,wasi\nwater,yaku\n"


def step(path, known=(), **options):
    [only] = plan(wngraph.source_files("translations", path, **options), list(known))
    only.source.state = LOADED
    return only


def test_a_list_that_is_renamed_and_corrected_replaces_itself(tmp_path):
    old = step(write(tmp_path / "draft.csv", LIST)).source
    corrected = write(tmp_path / "final.csv", LIST.replace("alqu", "allqu"))
    assert step(corrected, [old]).replaces is None
    (tmp_path / "draft.csv").unlink()
    assert step(corrected, [old]).replaces == old
    other = write(tmp_path / "other.csv", "en,qu\nsun,inti\nmoon,killa\nsalt,kachi\n")
    assert step(other, [old]).replaces is None


def test_another_list_under_the_name_of_one_that_is_gone_is_asked_about(tmp_path):
    old = step(write(tmp_path / "a" / "list.csv", LIST)).source
    (tmp_path / "a" / "list.csv").unlink()
    path = write(tmp_path / "b" / "list.csv", "en,qu\nsun,inti\n")
    with pytest.raises(InputError, match="--name list"):
        step(path, [old])
    assert step(path, [old], name="list").replaces == old
    assert step(path, [old], name="sky").replaces is None
