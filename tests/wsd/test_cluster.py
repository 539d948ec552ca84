import os
import signal

import psutil
import pytest
import toy
from distributed import LocalCluster
from support import load

import wngraph
from wngraph import workers
from wngraph.errors import WngraphError
from wngraph.store import pages

READINGS = (
    "MATCH (r:Reading)-->(p) RETURN p.id, r.langs, r.words, r.synsets, r.scores ORDER BY p.id"
)


def test_a_cluster_that_loses_a_worker_gives_the_same_readings(loaded, tmp_path, monkeypatch):
    more = [
        {lang: (f"{title} {n}", text) for lang, (title, text) in toy.PAGES[n % 3].items()}
        for n in range(300)
    ]
    load(loaded, "wikipages", toy.write_pages(tmp_path / "more.jsonl", more))
    save, saved = pages.save_readings, []
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with LocalCluster(n_workers=2, **options) as cluster, monkeypatch.context() as patch:

        def save_and_kill(*arguments):
            saved.append(save(*arguments))
            if len(saved) == 2:
                os.kill(victim, signal.SIGKILL)

        victim = cluster.workers[0].pid
        patch.setattr(pages, "save_readings", save_and_kill)
        run = wngraph.disambiguate(loaded, scheduler=cluster.scheduler_address)
        assert len(saved) > 10
        assert not psutil.pid_exists(victim) or psutil.Process(victim).status() == "zombie"
    on_cluster = loaded.read(READINGS)
    assert run.pages == len(on_cluster) == 304
    loaded.query("MATCH (a:Article) REMOVE a.analysis, a.lemmas")
    wngraph.disambiguate(loaded, engine="local", force=True)
    assert loaded.read(READINGS) == on_cluster


def test_worker_processes_keep_order_and_their_death_is_an_error():
    assert list(workers.spread(abs, range(0, -40, -1), few=1)) == list(range(40))
    if workers.cores() > 1:
        with pytest.raises(WngraphError, match="was killed"):
            list(workers.spread(os._exit, [1, 1, 1], few=1))
