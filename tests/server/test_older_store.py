"""`tests/data/release-0.2.0.tar.xz` is the toy corpus as that release built it on Neo4j 5.26.

It holds a backup, the home after one more write and a kill, each one's graph, and the export.
"""

import errno
import json
import os
import shutil
import stat
import subprocess
import sys
from collections import Counter

import pytest
from support import ROOT, as_in_release, column, snapshot, write

import wngraph
from wngraph.errors import ServerError
from wngraph.server import older_store


@pytest.fixture
def release(tmp_path, own_home):
    folder = tmp_path / "release"
    shutil.unpack_archive(ROOT / "tests" / "data" / "release-0.2.0.tar.xz", folder)
    (folder / "home").rename(own_home)
    return folder


@pytest.fixture
def older_home(own_home):
    """Enough for the tests in which no server opens it."""
    write(own_home / "password", "secret")
    write(own_home / "neo4j" / "data" / "databases" / "neo4j" / "neostore", "rows")
    return own_home


def contents(home):
    kept = [home / "password", *(home / "neo4j" / "data").rglob("*")]
    return {path.relative_to(home): path.read_bytes() for path in kept if path.is_file()}


def graph(path):
    return Counter(json.loads(path.read_text(encoding="utf-8")))


def copies(home):
    return sorted(path.name for path in home.glob("before-*"))


def test_its_store_and_backup_open_whole_and_a_copy_is_kept(release, own_home, caplog, tmp_path):
    before, folder = contents(own_home), own_home / "neo4j"
    # All that wngraph knows of a running server is its recorded number and its arguments.
    older = subprocess.Popen([sys.executable, "-c", "input()", f"--home-dir={folder}"], stdin=-1)
    write(folder / "server.json", json.dumps({"pid": older.pid, "bolt": 0, "http": 0}))
    with older, wngraph.Database(home=own_home) as db:
        assert snapshot(db) == graph(release / "store.json")
        assert older.poll() is not None
        assert contents(own_home / "before-0.3.0") == before
        assert stat.S_IMODE((own_home / "before-0.3.0").stat().st_mode) == 0o700
        assert f"kept in {own_home / 'before-0.3.0'}. To go back" in caplog.text

        wngraph.restore(db, release / "backup.dump", replace=True)
        assert snapshot(db) == graph(release / "backup.json") != graph(release / "store.json")
        assert set(column(db, "SHOW INDEXES YIELD state")) == {"ONLINE"}
        wngraph.export_wordnet(db, "es", tmp_path / "es.tab")
    assert as_in_release(tmp_path / "es.tab") == (release / "es.tab").read_text(encoding="utf-8")
    assert copies(own_home) == ["before-0.3.0"]


def test_a_copy_that_fails_or_is_killed_is_made_again(older_home, monkeypatch):
    before, server = contents(older_home), wngraph.ManagedServer(older_home)

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(older_store.shutil, "copy", full)
        with pytest.raises(ServerError, match=r"Nothing was changed\. Free \d+ MB"):
            server.start()
    assert (contents(older_home), copies(older_home)) == (before, [])

    write(older_home / "before-0.3.0.part" / "neo4j" / "data" / "cut short", "")
    server.keep_older_store()
    server.keep_older_store()
    assert copies(older_home) == ["before-0.3.0"]
    assert contents(older_home / "before-0.3.0") == before


def test_work_that_the_older_release_did_since_gets_a_copy_of_its_own(older_home):
    server = wngraph.ManagedServer(older_home)
    server.keep_older_store()
    write(server.folder / "server.json", json.dumps({"pid": 1, "bolt": 0, "http": 0}))
    write(server.folder / "ready", "1.0")
    server.keep_older_store()
    assert copies(older_home) == ["before-0.3.0", "before-0.3.0-2"]
