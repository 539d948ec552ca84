"""A corpus small enough to check by eye: a wordnet, dictionaries and pages, all model-written."""

import json
from collections import defaultdict

from support import write as write_file

# Name: part of speech, words, gloss and pointers. A word's senses rank in this order.
SYNSETS = {
    "thing": ("n", "thing", "anything that exists", ""),
    "land": ("n", "land", "solid ground", "@ thing"),
    "slope": ("n", "slope", "ground that rises", "@ land"),
    "shore": ("n", "bank shore", 'land beside a river; "we fished from the bank"', "@ slope"),
    "water": ("n", "water", "a clear liquid", ""),
    "river": ("n", "river", "a large stream of water", "@ water %p shore"),
    "source": ("n", "spring source", "water that flows out of the ground", "@ water"),
    "company": ("n", "company firm", "a business", ""),
    "lender": ("n", "bank", "a company that keeps and lends money", "@ company + lend"),
    "money": ("n", "money", "what people pay with", ""),
    "loan": ("n", "loan", "money that is lent", "@ money + lend"),
    "season": ("n", "season", "a part of the year", ""),
    "springtime": ("n", "spring springtime", "the season after winter", "@ season"),
    "winter": ("n", "winter", "the coldest season", "@ season"),
    "wall": ("n", "sea_wall", "a wall that keeps the sea out", ""),
    "lend": ("v", "lend loan", "give money for a time", "+ loan + lender"),
    "cold": ("a", "cold", "low in temperature", "& icy"),
    "icy": ("s", "icy(p)", "very cold", "& cold"),
}
FILES = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}


def offsets(synsets):
    return {name: f"{100 * number:08d}" for number, name in enumerate(synsets, 1)}


ID = {
    name: f"{offset}-{SYNSETS[name][0].replace('s', 'a')}"
    for name, offset in offsets(SYNSETS).items()
}
NAME = {identifier: name for name, identifier in ID.items()}

FRENCH = {
    "shore": "rive", "lender": "banque", "river": "rivière", "water": "eau", "money": "argent",
    "loan": "prêt", "springtime": "printemps", "source": "source", "winter": "hiver",
    "season": "saison",
}  # fmt: skip

SPANISH_TABLES = """\
# English :: Spanish dictionary
bank {n} /bæŋk/ (edge of a river) :: orilla {f}
bank {n} (institution that lends money) :: banco {m}
cold {adj} (not warm) :: frío
company {n} (business) :: empresa {f}
lend {v} (give for a time) :: prestar
loan {n} (borrowed money) :: préstamo {m}
money {n} (means of payment) :: dinero {m}
river {n} (large stream) :: río {m}
season {n} (quarter of a year) :: estación {f}
slope {n} (rising ground) :: pendiente {f}
spring {n} (season after winter) :: primavera {f}
spring {n} (water from the ground) :: manantial {m}
water {n} (clear liquid) :: agua {f}
winter {n} (cold season) :: invierno {m}
"""
FRENCH_LIST = """\
en,fr,pos
bank,rive,n
bank,banque,n
river,rivière,n
water,eau,n
money,argent,n
loan,prêt,n
spring,printemps,n
spring,source,n
winter,hiver,n
season,saison,n
"""
PAGES = [
    {
        "en": ("Bank", "The company lends money. A loan comes from banks."),
        "es": ("Banco", "La empresa presta dinero. Un préstamo viene de los bancos."),
        "fr": ("Banque", "Un prêt est de l'argent."),
    },
    {
        "en": ("River", "Its water comes from a spring. The bank is a slope."),
        "es": ("Río", "Su agua viene de un manantial. La orilla es una pendiente."),
        "fr": ("Rivière", "Son eau vient d'une source et touche la rive."),
    },
    {
        "en": ("Season", "Spring follows the cold winter."),
        "es": ("Estación", "La primavera sigue al frío invierno."),
        "fr": ("Saison", "Le printemps suit l'hiver."),
    },
    {"en": ("Zzz", "Qwerty."), "es": ("Zzz", "Qwerty.")},
]
MANIFEST = """\
[[wordnet]]
path = "wordnet"
[[wordnet]]
path = "wn-data-fra.tab"
[[translations]]
path = "en-es-enwiktionary.txt"
name = "spanish"
[[translations]]
path = "french.csv"
[[wikipages]]
path = "pages.jsonl"
"""


def write_wordnet(folder, synsets=SYNSETS, release="3.0"):
    offset = offsets(synsets)
    files = defaultdict(lambda: [f"  1 WordNet {release} Copyright of a toy"])
    senses = defaultdict(list)
    for name, (pos, words, gloss, pointers) in synsets.items():
        words, pointers = words.split(), pointers.split()
        pairs = list(zip(pointers[::2], pointers[1::2], strict=True))
        fields = [offset[name], "03", pos, f"{len(words):02x}", *(f"{w} 0" for w in words)]
        fields += [f"{len(pairs):03d}"]
        fields += [f"{symbol} {offset[to]} {synsets[to][0]} 0000" for symbol, to in pairs]
        files[f"data.{FILES[pos]}"].append(f"{' '.join(fields)} | {gloss}")
        for word in words:
            senses[word.partition("(")[0].lower(), pos].append(offset[name])
    keys = []
    for (word, pos), found in senses.items():
        line = f"{word} {pos} {len(found)} 0 {len(found)} 0 {' '.join(found)}"
        files[f"index.{FILES[pos]}"].append(line)
        for rank, each in enumerate(found, 1):
            key = f"{word}%{'nvars'.index(pos) + 1}:03:{rank - 1:02d}::"
            keys.append(f"{key} {each} {rank} {len(found) - rank}")
    for name, lines in [*files.items(), ("index.sense", keys)]:
        write_file(folder / name, "\n".join(lines) + "\n")
    return folder


def write_pages(path, pages):
    lines = (
        {"articles": {lang: {"title": title, "text": text} for lang, (title, text) in page.items()}}
        for page in pages
    )
    return write_file(path, "".join(json.dumps(line) + "\n" for line in lines))


def write(folder):
    """Write every file, and return the manifest's path."""
    write_wordnet(folder / "wordnet")
    french = "".join(f"{ID[name]}\tfra:lemma\t{word}\n" for name, word in FRENCH.items())
    write_file(folder / "wn-data-fra.tab", "# Toy\tfra\t-\tCC0\n" + french)
    write_file(folder / "en-es-enwiktionary.txt", SPANISH_TABLES)
    write_file(folder / "french.csv", FRENCH_LIST)
    write_pages(folder / "pages.jsonl", PAGES)
    return write_file(folder / "sources.toml", MANIFEST)
