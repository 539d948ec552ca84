"""How long each command takes, as a user runs it and as a call, on whatever the database holds.

    python benchmarks/commands.py LANG WORD [MANIFEST [CORPUS.xml]]

LANG must be built, from MANIFEST if one is given. `semcor.py --xml` writes a corpus to tag.
Each time is the better of two goes.
"""

import sys
import tempfile
from pathlib import Path

from timing import command, timed

import wngraph
from wngraph.server.browser_queries import browser_queries

SENTENCE = "The crane lifted steel beams near the river bank."


def seconds(work):
    return min(timed(work).seconds for _ in range(2))


def main(db, folder, lang, word, manifest=None, corpus=None):
    (text := folder / "in.txt").write_text(SENTENCE, encoding="utf-8")
    (longer := folder / "two.txt").write_text(f"It rained. {SENTENCE}", encoding="utf-8")
    tab, sources = folder / "a.tab", ["--sources", manifest] if manifest else []
    ways = {
        "--help": (["--help"], None),
        "status": (["status"], lambda: wngraph.status(db)),
        "explain": (["explain", lang, word], lambda: wngraph.explain(db, lang, word)),
        "browse": (["browse", word, "--no-open"], lambda: wngraph.browser_address(db, word)),
        "look_up": (None, lambda: wngraph.look_up(db, word, lang)),
        "neighbourhood": (None, lambda: wngraph.neighbourhood(db, word, lang, 2)),
        "build, nothing changed": (
            ["build", lang, "-o", tab, *sources],
            lambda: wngraph.build(db, lang, tab, manifest=manifest),
        ),
        "link, nothing changed": (["link", "-o", folder / "links.tsv"], None),
        "report": (["report", lang, "-o", folder / "a.html"], None),
        "review export": (["review", "export", lang, "-o", folder / "a.xlsx", "--force"], None),
        "tag, one sentence": (["tag", text], lambda: wngraph.tag_text(db, SENTENCE)),
    }
    ways["tag, two sentences"] = (["tag", longer], None)
    if corpus:
        ways[f"tag, {Path(corpus).read_bytes().count(b'<instance'):,} instances"] = (
            ["tag", corpus, "-o", folder / "a.key"],
            lambda: wngraph.tag_corpus(db, corpus),
        )
    for suffix in ("tab", "xml", "ttl", "nt", "jsonl", "csv", "graphml"):
        ways[f"export .{suffix}"] = (["export", lang, "-o", folder / f"a.{suffix}"], None)
    print(f"{len(wngraph.wordnet_rows(db, lang)):,} senses\n| Command | CLI, s | Python, s |")
    for name, (arguments, call) in ways.items():
        works = [arguments and (lambda arguments=arguments: command(*arguments)), call]
        cells = [f"{seconds(work):.2f}" if work else "" for work in works]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    for name, query in browser_queries().items():
        is_built = query.examples.get("lang") == "es"
        filled = query.filled({"lang": lang, "word": word} if is_built else {})
        first, again = (timed(lambda filled=filled: db.read(filled)).seconds for _ in range(2))
        print(f"Browser's {name}: {first:.2f} s, then {again:.2f} s")


if __name__ == "__main__":
    with wngraph.Database() as database, tempfile.TemporaryDirectory() as scratch:
        main(database, Path(scratch), *sys.argv[1:])
