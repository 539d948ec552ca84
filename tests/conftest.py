"""One real Neo4j with GDS serves every test. Each test gets it empty, or holding the toy corpus."""

import os
from functools import cache, partial

import publishers as stand_in
import pytest
import toy
from hypothesis import HealthCheck, settings
from simplemma.strategies import DefaultDictionaryFactory
from support import erase

import wngraph
from wngraph import folders
from wngraph.text import morphology

# The workers share the cores, so LightGBM's idle threads must not spin.
os.environ["OMP_WAIT_POLICY"] = "passive"

# wngraph keeps one language's lemmas at a time, and the tests change language every second.
morphology._tables = cache(partial(DefaultDictionaryFactory, cache_max_size=8))
morphology.known_lemmas = cache(morphology.known_lemmas)

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """No test can reach the developer's own database."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("WNGRAPH_HOME", str(folder))
        # These servers live too briefly to repay Java's optimising compiler.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
        patch.delenv("WNGRAPH_CONTACT", raising=False)
        with stand_in.serving() as nothing:  # Nor any publisher.
            patch.setenv("WNGRAPH_MIRROR", nothing.address)
            yield folder
    wngraph.ManagedServer(folder).stop()


@pytest.fixture(scope="session")
def server(home):
    managed = wngraph.ManagedServer(home)
    managed.start()
    return managed


@pytest.fixture(scope="session")
def connection(server):
    """By address, as a user's own server is reached, so that loads go over Bolt."""
    with wngraph.Database(server.status().uri, password=server.password()) as db:
        yield db


@pytest.fixture
def db(connection):
    erase(connection)
    return connection


@pytest.fixture
def manifest(tmp_path):
    return toy.write(tmp_path / "toy")


@pytest.fixture
def loaded(db, manifest):
    wngraph.load_sources(db, wngraph.read_manifest(manifest))
    return db


@pytest.fixture
def own_home(tmp_path):
    """A home for a test that needs a server to itself."""
    folder = tmp_path / "own home"
    yield folder
    wngraph.ManagedServer(folder).stop()


@pytest.fixture
def cli_environment(server, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", server.status().uri)
    monkeypatch.setenv("NEO4J_PASSWORD", server.password())


@pytest.fixture
def publishers(tmp_path, monkeypatch):
    """Downloads go to this server, and into a cache that has only Neo4j."""
    cache = tmp_path / "cache"
    cache.mkdir()
    for kept in folders.cache().glob("neo4j-*"):
        (cache / kept.name).symlink_to(kept)
    monkeypatch.setenv("WNGRAPH_CACHE", str(cache))
    with stand_in.serving() as server:
        monkeypatch.setenv("WNGRAPH_MIRROR", server.address)
        yield server
