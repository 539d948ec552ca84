"""Methods' settings: frozen dataclasses whose fields state their own limits."""

from collections.abc import Callable, Mapping
from dataclasses import field, fields
from typing import Any

from wngraph.errors import WngraphError


def between[T](least: float, most: float, *, default: T) -> T:
    """A field with an allowed range."""
    return field(default=default, metadata={"range": (least, most)})


def converted(convert: Callable[[Any], str]) -> Any:
    """An optional field, kept in one spelling so that equal settings make the same run."""
    return field(default=None, metadata={"convert": convert})


def choose[T](what: str, name: str, options: Mapping[str, T]) -> T:
    if name not in options:
        raise WngraphError(f"unknown {what} {name!r}; choose from {', '.join(options)}")
    return options[name]


def given(stated: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in stated.items() if value is not None}


def make_settings(kind: type[Any], method: str, stated: Mapping[str, Any]) -> Any:
    """The method's settings, from the values that are not None."""
    known = {entry.name: entry for entry in fields(kind)}
    values = given(stated)
    for name, value in values.items():
        if name not in known:
            has = ", ".join(map(option, known)) or "none"
            raise WngraphError(f"{method} has no setting {option(name)}; it has {has}")
        if limits := known[name].metadata.get("range"):
            if not limits[0] <= value <= limits[1]:
                raise WngraphError(
                    f"{option(name)} is {value}, not from {limits[0]} to {limits[1]}"
                )
            values[name] = type(getattr(kind, name))(value)
        elif convert := known[name].metadata.get("convert"):
            values[name] = convert(value)
    return kind(**values)


def option(name: str) -> str:
    return "--" + name.replace("_", "-")
