"""The disambiguation methods by name."""

from wngraph.wsd.method import Method
from wngraph.wsd.multilingual_graph import MultilingualGraph

METHODS: dict[str, type[Method]] = {"multilingual-graph": MultilingualGraph}
DEFAULT_METHOD = "multilingual-graph"
