"""Describes public Python names as plain data, so that two releases can be compared."""

import dis
import enum
import inspect
from importlib import import_module
from itertools import pairwise
from pathlib import Path

_PACKAGES = ("coach", "display", "firmware", "games", "table", "tableside", "vision")


def arguments(function):
    """Each as NAME, NAME=DEFAULT or *NAME. After a lone * they are given by name only."""
    words = []
    for each in inspect.signature(function).parameters.values():
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        default = "" if each.default is each.empty else f"={_plain(each.default)}"
        slash = "/" * (each.kind is each.POSITIONAL_ONLY)
        words.append(f"{stars}{slash}{each.name}{default}")
    return words


def accepts(now, released):
    """Whether every call that fitted `released` still fits `now`, and means the same."""
    (ordered, named), (old_ordered, old_named) = _split(now), _split(released)

    def kept(new, old):
        same_name = old[0] == "/" or new.partition("=")[0] == old.partition("=")[0]
        return same_name and old.partition("=")[2] in ("", new.partition("=")[2])

    by_name = {word.partition("=")[0]: word for word in ordered[len(old_ordered) :] + named}
    if len(ordered) < len(old_ordered) or not all(map(kept, ordered, old_ordered)):
        return False
    if not all(kept(by_name.pop(old.partition("=")[0], "?"), old) for old in old_named):
        return False
    return all("=" in word or word[0] == "*" for word in by_name.values())


def describe(path):
    """A function's arguments, a class's members, or None for a value. `path` is MODULE:NAME."""
    module, name = path.split(":")
    thing = getattr(import_module(module), name)
    if inspect.isclass(thing):
        return _members(thing)
    return arguments(thing) if inspect.isfunction(inspect.unwrap(thing)) else None


def _split(words):
    star = next((n for n, word in enumerate(words) if word[0] == "*"), len(words))
    return words[:star], [word for word in words[star:] if word != "*"]


def _plain(value):
    if isinstance(value, enum.Enum):
        return value.name
    simple = value is None or isinstance(value, int | float | str) or value == ()
    is_file = isinstance(value, str) and Path(value).is_absolute()
    return repr(value) if simple and not is_file else "..."


def _members(kind):
    if issubclass(kind, enum.Enum):
        # Numbers come from auto(), and mean nothing.
        members = kind.__members__.items()
        return {
            f"{n}={each.value}" if isinstance(each.value, str) else n: None for n, each in members
        }
    if hasattr(kind, "model_rebuild"):
        kind.model_rebuild()  # Until it is first used, a model has no signature.
    ours = [base for base in kind.__mro__ if base.__module__.split(".")[0] in _PACKAGES]
    names = {name for base in ours for name in (*vars(base), *_attributes(base))}
    found = {}
    for name in sorted(name for name in names if not name.startswith(("_", "model_"))):
        member = inspect.getattr_static(kind, name, None)
        member = getattr(member, "__func__", member)
        found[name] = arguments(member) if inspect.isfunction(member) else None
    made_by_us = any({"__init__", "_fields", "model_config"} & vars(base).keys() for base in ours)
    if made_by_us and not getattr(kind, "_is_protocol", False):
        found["()"] = arguments(kind)
    elif kind.__init__ is object.__init__:
        found["()"] = []
    return found


def _attributes(kind):
    """Those that are declared, and those that a method sets on `self`."""
    yield from vars(kind).get("__annotations__", ())
    for member in vars(kind).values():
        if inspect.isfunction(member):
            for load, store in pairwise(dis.get_instructions(member)):
                owner = load.argval[-1:] if isinstance(load.argval, tuple) else (load.argval,)
                if store.opname == "STORE_ATTR" and owner == ("self",):
                    yield store.argval
