"""How long the review page waits for the server at each action, on a wordnet that is built.

    python benchmarks/serve.py LANG [--rounds 40]

An action's time is that of all its requests. Every decision is undone, but use a copy of your home.
"""

import argparse
import random
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median, quantiles

import requests

QUEUES = ("doubtful", "left-out", "core", "sample")


class Page:
    def __init__(self, address, lang):
        self.origin, _, token = address.partition("/?token=")
        self.lang, self.session, self.times = lang, requests.Session(), defaultdict(list)
        self.session.headers["Authorization"] = f"Bearer {token}"

    def ask(self, what, body=None, **query):
        path = what if what[0] == "/" else f"/api/review/{self.lang}/{what}"
        method = "POST" if body else "GET"
        answer = self.session.request(method, self.origin + path, params=query, json=body)
        answer.raise_for_status()
        return answer.json()

    @contextmanager
    def timing(self, action):
        start = time.perf_counter()
        yield
        self.times[action].append(1000 * (time.perf_counter() - start))

    def show(self, task):
        if task["word"]:
            return self.ask("word", **{name: task[name] for name in ("word", "synset", "gloss")})
        return self.ask("synset", id=task["synset"])

    def review(self, queue, start):
        version = self.ask("status")["version"]
        with self.timing(f"next task: {queue}"):
            task = self.ask(f"queues/{queue}", start=start, version=version)["task"]
            screen = task and self.show(task)
        if not (task and task["word"] and task["synset"]):
            return
        action = {"field": "verdict", "value": "reject"} | {x: task[x] for x in ("word", "synset")}
        with self.timing("decide"):
            receipt = self.ask("decisions", {"reviewer": "benchmark", "actions": [action]})
            self.show(task)
        with self.timing("undo"):
            self.ask("undo", receipt)
            self.show(task)
        card = screen["synsets"][task["synset"]]
        for text in (task["word"], *card["english"][:1]):
            with self.timing("look up"):
                self.ask("search", text=text)
        with self.timing("walk the hierarchy"):
            self.ask("synset", id=card["hypernym"] or card["id"])
        with self.timing("/api/lookup"):
            self.ask("/api/lookup", word=task["word"], lang=self.lang)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("--rounds", type=int, default=40)
    given, start = parser.parse_args(), time.perf_counter()
    command = [sys.executable, "-m", "wngraph", "serve", given.lang, "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = Page(server.stdout.readline().strip(), given.lang)
            sizes = {queue: page.ask(f"queues/{queue}")["progress"]["total"] for queue in QUEUES}
            print(f"Every queue was ready after {time.perf_counter() - start:.1f} s: {sizes}")
            # The first tasks are the commonest words, whose screens are the largest.
            for place in random.Random(1).sample(range(10 * given.rounds), given.rounds):
                for queue in QUEUES:
                    page.review(queue, place)
        finally:
            server.terminate()
    print("| Action | Times | Median, ms | 95th percentile | Slowest |\n" + "|---" * 5 + "|")
    for action, times in page.times.items():
        figures = (
            len(times),
            median(times),
            quantiles(times, n=20, method="inclusive")[-1],
            max(times),
        )
        print(f"| {action} |", " | ".join(f"{figure:.0f}" for figure in figures), "|")


if __name__ == "__main__":
    main()
