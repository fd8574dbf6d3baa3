"""Lists what a program can reach in the installed package: modules, names and signatures.

`surface.json` is this script's output for commit 37227f0. Never regenerate it from later code.
"""

import ast
import inspect
import json
import pkgutil
from enum import Enum
from importlib import import_module
from typing import is_typeddict

import oraksil


def is_public(name):
    return not name.startswith("_")


def is_ours(value):
    home = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
    return str(home).partition(".")[0] == "oraksil"


def parameters(function):
    """Such as `["text", "depth=3", "*strict=False"]`; a star marks what is passed by name only."""
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    listed = []
    for parameter in inspect.signature(function).parameters.values():
        default = parameter.default
        is_plain = isinstance(default, str | int | float | None) and not isinstance(default, Enum)
        ending = "" if default is parameter.empty else f"={default!r}" if is_plain else "=?"
        listed.append(marks.get(parameter.kind.name, "") + parameter.name + ending)
    return listed


def instance_attributes(kind):
    """Those that the methods of a class, or of its bases, assign to `self`."""
    return {
        node.attr
        for base in filter(is_ours, kind.__mro__)
        for node in ast.walk(ast.parse(inspect.getsource(base)))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if isinstance(node.value, ast.Name) and node.value.id == "self"
    }


def members(kind):
    if is_typeddict(kind):
        return dict.fromkeys(kind.__annotations__)
    names = {name for base in filter(is_ours, kind.__mro__) for name in vars(base)}
    found = dict.fromkeys(sorted(filter(is_public, names | instance_attributes(kind))))
    for name in found:
        if inspect.isroutine(member := getattr(kind, name, None)) and callable(member):
            found[name] = parameters(member)
    if hasattr(kind, "_fields") or inspect.isfunction(kind.__init__):
        found["()"] = parameters(kind)
    return found


def describe(value):
    if isinstance(value, type) and is_ours(value):
        return members(value)
    return parameters(value) if inspect.isroutine(value) and is_ours(value) else None


def surface_of(module):
    """Its own names in full, and by name alone those that it imports from our other modules."""
    found = {}
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = describe(getattr(module, node.name))
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (n for n in ast.walk(node) if isinstance(n, ast.Name))
            found |= {n.id: None for n in stored if isinstance(n.ctx, ast.Store)}
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("oraksil"):
            found |= {alias.asname or alias.name: None for alias in node.names}
    return {name: found[name] for name in found if is_public(name) and hasattr(module, name)}


if __name__ == "__main__":
    names = ["oraksil", *(m.name for m in pkgutil.walk_packages(oraksil.__path__, "oraksil."))]
    lines = (f'"{name}": {json.dumps(surface_of(import_module(name)))}' for name in sorted(names))
    print("{", ",\n".join(lines), "}", sep="\n")
