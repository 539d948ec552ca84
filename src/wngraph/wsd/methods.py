"""The disambiguation methods by name."""

from wngraph.wsd.bilingual import Bilingual
from wngraph.wsd.context.pages import ContextGraph
from wngraph.wsd.method import Method
from wngraph.wsd.monolingual_graph import MonolingualGraph
from wngraph.wsd.multilingual_graph import MultilingualGraph
from wngraph.wsd.rules import AllLanguages, Monosemous

METHODS: dict[str, type[Method]] = {
    "context-graph": ContextGraph,
    "multilingual-graph": MultilingualGraph,
    "monolingual-graph": MonolingualGraph,
    "all-languages": AllLanguages,
    "monosemous": Monosemous,
    "bilingual": Bilingual,
}
DEFAULT_METHOD = "context-graph"
