"""A method: which features, how they are selected, and which learner gets them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from wngraph.classifier.features import selection
from wngraph.classifier.features.encoded import Encoded
from wngraph.classifier.features.extra import Collocations, Letters, Nearby, Shapes
from wngraph.classifier.features.generator import FeatureGenerator, one_of
from wngraph.classifier.features.paper import Keyword, StructuralTags, StructuralWords, Thematic
from wngraph.classifier.learners import LEARNERS, MOST_FREQUENT
from wngraph.errors import WngraphError
from wngraph.settings import between, choose

_PAPER = (Thematic, StructuralWords, StructuralTags, Keyword)
GENERATORS: dict[str, type[FeatureGenerator]] = {
    kind.name: kind for kind in (*_PAPER, Nearby, Letters, Collocations, Shapes, Encoded)
}


@dataclass(frozen=True)
class ClassifierMethod:
    learner: str = one_of(*LEARNERS)
    selection: str = one_of(selection.NONE, selection.GAIN, selection.GAIN_AND_SUBSET)
    keep: int = between(1, 2000, default=200)
    """How many features information gain keeps."""
    generators: tuple[FeatureGenerator, ...] = ()
    """In the order of their names."""

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> ClassifierMethod:
        """From the learner, the selection, and a table of settings for each generator."""
        own = {key: value for key, value in settings.items() if key not in GENERATORS}
        for key in own:
            choose("setting", key, dict.fromkeys(["learner", "selection", "keep", *GENERATORS]))
        generators = tuple(
            checked(kind, {} if settings[name] is True else settings[name], name)
            for name, kind in sorted(GENERATORS.items())
            if settings.get(name, False) is not False
        )
        given = checked(cls, own, "a method")
        if given.learner == MOST_FREQUENT:
            return BASELINE
        if not generators:
            raise WngraphError(f"{given.learner} has no features; add one such as thematic = true")
        keep = cls.keep if given.selection == selection.NONE else given.keep
        return cls(given.learner, given.selection, keep, generators)

    @property
    def settings(self) -> dict[str, Any]:
        """What `of` takes."""
        own = {"learner": self.learner, "selection": self.selection, "keep": self.keep}
        return own | {each.name: asdict(each) for each in self.generators}

    @property
    def uses_encoder(self) -> bool:
        return any(isinstance(each, Encoded) for each in self.generators)

    def __str__(self) -> str:
        chosen = [f"{self.selection} {self.keep}"] * (self.selection != selection.NONE)
        return ", ".join([self.learner, *chosen, *map(_described, self.generators)])


BASELINE = ClassifierMethod(MOST_FREQUENT)


def checked[T](kind: type[T], given: object, name: str) -> T:
    """The dataclass with these values, each of its default's type and within its limits."""
    if not isinstance(given, dict):
        raise WngraphError(f"{name} must be true, false or a table such as {{window = 2}}")
    known, values = {entry.name: entry for entry in fields(kind)}, {}  # type: ignore[arg-type]
    for key, value in given.items():
        entry = choose(f"setting of {name}", key, known)
        wanted: type[Any] = type(entry.default)
        if type(value) is not wanted and (type(value), wanted) != (int, float):
            kinds = {bool: "true or false", int: "a whole number", float: "a number"}
            raise WngraphError(f"{key} is {value!r}, not {kinds.get(wanted, 'a name in quotes')}")
        if choices := entry.metadata.get("choices"):
            choose(key, value := value.strip().lower(), dict.fromkeys(choices))
        if (limits := entry.metadata.get("range")) and not limits[0] <= value <= limits[1]:
            raise WngraphError(f"{key} is {value}, not from {limits[0]} to {limits[1]}")
        values[key] = wanted(value)
    return kind(**values)


def _described(generator: FeatureGenerator) -> str:
    """Its name, and the settings that are not its defaults."""
    usual = asdict(type(generator)())
    own = [f"{k}={str(v).lower()}" for k, v in asdict(generator).items() if v != usual[k]]
    return generator.name + (f"({' '.join(own)})" if own else "")
