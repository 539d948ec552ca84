"""Everyday work, beside an earlier release.

    python benchmarks/release.py DATA FOLDER [OTHER_PYTHON...]

Each Python has one release installed, and this one comes last. Each side gets an empty home and
empty caches in FOLDER, with only its downloads made beforehand.
"""

import lzma
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

SENTENCE = "The crane lifted steel beams near the river bank."
PAGE = "Berlin"
GOES = 3
# A release without `Tagger` has only `tag_text`.
WARM_TAGGING = f"""
import functools, time, wngraph
db = wngraph.Database()
has_tagger = hasattr(wngraph, "Tagger")
tag = wngraph.Tagger(db, "en") if has_tagger else functools.partial(wngraph.tag_text, db)
tag("A judge sat on the bench.")
start = time.perf_counter()
texts = [{SENTENCE!r}, "She sowed wheat in spring.", "The bat flew out of its cave at dusk."]
for text in texts:
    tag(text)
print((time.perf_counter() - start) / len(texts))
"""


class Side:
    def __init__(self, python, folder):
        self.python, self.folder, self.figures = python, folder, {}
        folder.mkdir(parents=True)

    def run(self, home, *arguments):
        """Homes with the same name before a `/` share their caches."""
        cache = self.folder / home.partition("/")[0] / "cache"
        places = {"WNGRAPH_HOME": self.folder / home, "WNGRAPH_CACHE": cache}
        places["NUMBA_CACHE_DIR"] = cache / "numba"
        line = [self.python, *map(str, arguments)]
        return subprocess.run(
            line, env=os.environ | places, cwd=self.folder, check=True, stdout=subprocess.PIPE
        ).stdout

    def wngraph(self, home, *arguments):
        start = time.perf_counter()
        self.run(home, "-m", "wngraph", *arguments)
        return time.perf_counter() - start

    def download(self, name):
        self.wngraph(f"{name}/downloads", "server", "start")
        self.wngraph(f"{name}/downloads", "server", "stop")
        self.run(name, "-c", "from wngraph.encoder.model import default_encoder as d; d()")

    def note(self, work, figure):
        self.figures[work] = figure
        print(f"{self.python}: {work}: {figure:.3f}", file=sys.stderr, flush=True)

    def gigabytes(self, home):
        """Of wngraph, its workers and its server, with pages that they share counted once."""
        total, mark = 0, str(self.folder / home)
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("WNGRAPH_HOME") == mark:
                    total += process.memory_full_info().pss
        return total / 1e9

    def large(self, data):
        self.download("large")
        home, sources = "large/home", ["--sources", data / "sources.toml"]
        peaks, done = [], threading.Event()

        def watch():
            while not done.wait(2):
                peaks.append(self.gigabytes(home))

        threading.Thread(target=watch, daemon=True).start()
        self.note(
            "first `build ru`, s", self.wngraph(home, "build", "ru", *sources, "-o", "ru.tab")
        )
        done.set()
        self.note("its peak memory, GB", max(peaks))
        self.note("then `build fr`, s", self.wngraph(home, "build", "fr", *sources, "-o", "fr.tab"))
        (self.folder / "in.txt").write_text(SENTENCE, encoding="utf-8")
        tagging = [self.wngraph(home, "tag", "in.txt") for _ in range(GOES)]
        self.note("`tag`, one sentence, s", min(tagging))
        self.note("the same from Python, warm, s", float(self.run(home, "-c", WARM_TAGGING)))
        self.note("`browse --page`, s", self.wngraph(home, "browse", "--page", PAGE, "--no-open"))
        self.wngraph(home, "server", "stop")

    def small(self, data):
        self.download("small")
        home, listed = "small/home", self.folder / "mn.tsv"
        lines = lzma.decompress((data / "dictionaries/mn.tsv.xz").read_bytes()).splitlines(True)
        listed.write_bytes(b"".join(lines))
        (self.folder / "mn.toml").write_text(
            f'[[wordnet]]\npath = "{(data / "wordnets/pwn30").as_posix()}"\n'
            '[[translations]]\npath = "mn.tsv"\nlang = "mn"\n',
            encoding="utf-8",
        )
        build = ["build", "mn", "--sources", "mn.toml", "-o", "mn.tab"]
        self.note("first `build mn`, s", self.wngraph(home, *build))
        lines[len(lines) // 2] = lines[len(lines) // 2].rstrip(b"\r\n") + b", meadow\n"
        listed.write_bytes(b"".join(lines))
        self.note("`build mn` after one line changed, s", self.wngraph(home, *build))
        self.wngraph(home, "server", "stop")


if __name__ == "__main__":
    data, folder = (Path(name).resolve() for name in sys.argv[1:3])
    sides = [Side(x, folder / str(n)) for n, x in enumerate([*sys.argv[3:], sys.executable])]
    for part in (Side.large, Side.small):
        for side in sides:
            part(side, data)
    for work, ours in sides[-1].figures.items():
        others = [f"{x.figures[work]:.3f} | {x.figures[work] / ours:.1f}x" for x in sides[:-1]]
        print("|", " | ".join([work, f"{ours:.3f}", *others]), "|")
