"""Loading into an empty home, beside `wn.add` and beside batched UNWIND and MERGE.

wngraph's time is the whole command: starting the server, reading, importing and indexing. `wn` gets
the same wordnets as WN-LMF, written beforehand. MERGE gets a running server, and rows already read.
"""

import json
import os
import tomllib
from collections import defaultdict
from contextlib import contextmanager
from xml.sax.saxutils import escape, quoteattr

import wn
from timing import command, report, timed

import wngraph
from wngraph.load.joining import join_pages
from wngraph.load.plan import plan
from wngraph.load.staging import Stager
from wngraph.readers.relations import NAMES
from wngraph.store import schema

NODES = "UNWIND $rows AS row MERGE (n:{0} {{id: row.id}}) SET n += row"
EDGES = """UNWIND $rows AS row MATCH (a:{1} {{id: row[0]}}), (b:{2} {{id: row[1]}})
MERGE (a)-[r:{0}]->(b) SET r += row[2]"""


@contextmanager
def home(folder):
    before, os.environ["WNGRAPH_HOME"] = os.environ.get("WNGRAPH_HOME", ""), str(folder)
    try:
        with wngraph.Database(home=folder) as db:
            yield db
    finally:
        wngraph.ManagedServer(folder).stop()
        os.environ["WNGRAPH_HOME"] = before


def compare_wordnets(manifest, folder):
    listed = tomllib.loads(manifest.read_text(encoding="utf-8"))["wordnet"]
    lines = [
        line
        for each in listed
        for line in (
            "[[wordnet]]",
            *(f"{k} = {json.dumps(str(manifest.parent / v))}" for k, v in each.items()),
        )
    ]
    (folder / "wordnets.toml").write_text("\n".join(lines), encoding="utf-8")
    with home(folder / "wordnets") as db:
        ours = timed(lambda: command("load", "manifest", folder / "wordnets.toml"))
        senses = wngraph.status(db).counts["SENSE"]
        files = [_as_lmf(db, s, folder) for s in wngraph.status(db).sources if s.languages]
    wn.config.data_directory = folder
    theirs = timed(lambda: [wn.add(path, progress_handler=None) for path in files])
    found = sum(len(wn.senses(lexicon=each.specifier())) for each in wn.lexicons())
    report(f"Loading {len(files)} wordnets", "`wn.add`", ours, theirs, f"{found / senses:.2%}", 2)


def _as_lmf(db, source, folder):
    entries, inner, name = defaultdict(list), defaultdict(str), source.name
    query = "MATCH (w)-[:SENSE {source: $name}]->(s) RETURN collect([w.name, s.id, s.ili])"
    ilis = {}
    for word, synset, ili in db.value(query, name=name):
        entries[word, synset[-1]].append(synset)
        ilis[synset] = ili
    texts = "MATCH (d:Definition {source: $name})-->(s) RETURN collect([s.id, d.name, []])"
    if source.is_english:
        texts = "MATCH (s:Synset) RETURN collect([s.id, s.gloss, coalesce(s.examples, [])])"
    examples = {}
    for synset, text, shown in db.value(texts, name=name):
        examples[synset] = shown
        inner[synset] += f"<Definition>{escape(text)}</Definition>"
    edges = "MATCH (a:Synset)-[r {source: $name}]->(b) RETURN collect([a.id, type(r), b.id])"
    for start, kind, end in db.value(edges, name=name) if source.is_english else ():
        inner[start] += f'<SynsetRelation relType="{NAMES[kind][0]}" target="{name}-{end}"/>'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">',
        f'<LexicalResource><Lexicon id="{name}" label="-" language="{source.languages[0]}" '
        'email="" license="" version="1">',
    ]
    for number, ((word, pos), synsets) in enumerate(entries.items()):
        senses = "".join(f'<Sense id="{name}-{number}-{s}" synset="{name}-{s}"/>' for s in synsets)
        lemma = f'<Lemma writtenForm={quoteattr(word)} partOfSpeech="{pos}"/>'
        lines.append(f'<LexicalEntry id="{name}-{number}">{lemma}{senses}</LexicalEntry>')
    for synset, ili in ilis.items():
        shown = "".join(f"<Example>{escape(text)}</Example>" for text in examples.get(synset, ()))
        start = f'<Synset id="{name}-{synset}" ili="{ili}" partOfSpeech="{synset[-1]}">'
        lines.append(f"{start}{inner[synset]}{shown}</Synset>")
    path = folder / f"{name}.xml"
    path.write_text("\n".join([*lines, "</Lexicon></LexicalResource>"]), encoding="utf-8")
    return path


def compare_everything(manifest, folder):
    with home(folder / "imported") as db:
        ours = timed(lambda: command("load", "manifest", manifest))
        counts = wngraph.status(db).counts
    with home(folder / "merged") as db:
        staged = Stager(db, [], folder).stage(plan(wngraph.read_manifest(manifest), []))
        pages = {step.source.name: x for step, x in staged if step.source.kind == "wikipages"}
        spools = [*(spool for _, spool in staged), join_pages(db, [], pages, folder / "j").spool]
        schema.prepare(db)
        theirs = timed(
            lambda: [_merge(db, *batch) for spool in spools for batch in spool.batches()]
        )
        merged = wngraph.status(db).counts
    agreement = min(merged[name] / count for name, count in counts.items() if count)
    report("Loading everything", "UNWIND and MERGE", ours, theirs, f"{agreement:.2%}", 4)


def _merge(db, table, rows):
    if table.ends:
        rows = [[*row[:2], dict(zip(table.columns, row[2:], strict=True))] for row in rows]
        db.write(EDGES.format(table.name, *table.ends), rows=rows)
    else:
        db.write(
            NODES.format(table.label), rows=[dict(zip(table.columns, r, strict=True)) for r in rows]
        )
