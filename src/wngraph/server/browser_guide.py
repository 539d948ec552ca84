"""The guide that Neo4j Browser shows: a box for the word, and a button for each query."""

from html import escape

from wngraph.server.browser_queries import PARAMETER, BrowserQuery, browser_queries

# By the first parameter of its queries: each section's title, and the labels of its boxes.
_SECTIONS = {
    "word": (
        "A word",
        {"word": "Word", "lang": "Language code, if needed", "other": "For path, to"},
    ),
    "lang": ("The wordnet last built", {}),
    "synset": ("A synset", {"synset": "Its name"}),
    "page": ("A Wikipage", {"page": "Its title"}),
}
_FIRST = ("senses", "why", "candidates", "path")
# Browser runs a `pre.runnable` when the icon that it adds is clicked, so the icon is the button.
_STYLE = """
.wngraph { padding: 0 16px; }
.wngraph h4 { margin: 18px 0 6px; }
.wngraph label { display: inline-block; margin: 0 16px 8px 0; }
.wngraph input { display: block; width: 200px; padding: 4px 8px; border: 0; border-radius: 4px;
  font-size: 16px; color: #1b2430; background: #fff; }
.wngraph .query { display: flex; gap: 12px; align-items: start;
  margin-bottom: 8px; font-size: 13px; }
.wngraph .query pre.runnable { flex: none; margin: 0; padding: 0; border: 0; background: none; }
.wngraph .query pre i { display: block; width: 136px; padding: 7px 10px !important;
  border-radius: 4px; background: #2f6db5; color: #fff; font-size: 14px; cursor: pointer; }
.wngraph .query pre i::after { content: " " var(--query); font-family: sans-serif; }
.wngraph .query pre code { display: none; }
"""
_INTRODUCTION = """
<p>Type a word, in any language, and press a button. Click what is drawn to see its gloss,
confidence or evidence, in a panel that &rsaquo; folds away. A <b>Word</b> points to a
<b>Synset</b> by SENSE if a loaded wordnet says so, and by an orange MAPPED_TO if wngraph built it.
</p>
"""


def guide() -> str:
    order = {name: place for place, name in enumerate(_FIRST)}
    queries = sorted(browser_queries().values(), key=lambda q: order.get(q.name, len(order)))
    examples = {name: value for query in queries for name, value in query.examples.items()}
    parts = [_INTRODUCTION]
    for first, (title, boxes) in _SECTIONS.items():
        parts.append(f"<h4>{title}</h4>")
        parts += [
            f'<label>{label}<input value-for="{name}" value="{examples[name]}" dir="auto"></label>'
            for name, label in boxes.items()
        ]
        parts += [_button(query) for query in queries if next(iter(query.examples)) == first]
    body = "\n".join(parts)
    return f'<title>wngraph</title><div class="wngraph"><style>{_STYLE}</style>{body}</div>'


def _button(query: BrowserQuery) -> str:
    # Browser copies a box into these spans. The quotes are double, since words hold apostrophes.
    text = PARAMETER.sub(
        lambda name: f'"<span value-key="{name[1]}">{query.examples[name[1]]}</span>"',
        escape(query.text, quote=False),
    )
    return (
        f"""<div class="query" id="wngraph-{query.name}" style="--query: '{query.name}'">"""
        f'<pre class="runnable"><code>{text}</code></pre><span>{escape(query.about)}</span></div>'
    )
