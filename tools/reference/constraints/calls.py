"""Sees a class's calls as plain arrays, so that one set of rules serves classes and functions.

`put(key, value)` gives the arrays "put.key" and "put.value", with an item for each call of put.
The constructor's arguments keep their names, and the array CALLS has the method of each call.
"""

from __future__ import annotations

from reference.builders import calls
from reference.constraints.terms import Named
from reference.interface import Input, Interface, Shape

CALLS = "allCalls"


def variables(interface: Interface) -> dict[str, Shape]:
    shapes = dict(interface.methods[0].parameters)
    if interface.is_class:
        for method in interface.methods[1:]:
            for name, shape in method.parameters:
                shapes[f"{method.name}.{name}"] = shape._replace(depth=shape.depth + 1)
        shapes[CALLS] = Shape("string", 1)
    return shapes


def to_named(interface: Interface, values: Input) -> Named:
    names = [parameter.name for parameter in interface.methods[0].parameters]
    if not interface.is_class:
        return dict(zip(names, values, strict=True))
    called, arguments = values
    named = dict(zip(names, arguments[0], strict=True)) | {CALLS: called[1:]}
    for method in interface.methods[1:]:
        rows = [row for name, row in zip(called[1:], arguments[1:]) if name == method.name]
        for index, parameter in enumerate(method.parameters):
            named[f"{method.name}.{parameter.name}"] = [row[index] for row in rows]
    return named


def to_input(interface: Interface, named: Named) -> Input:
    """An array of arguments may be longer than its method needs."""
    first = [named[parameter.name] for parameter in interface.methods[0].parameters]
    if not interface.is_class:
        return first
    unused = {
        method.name: [iter(named[f"{method.name}.{name}"]) for name, _ in method.parameters]
        for method in interface.methods[1:]
    }
    later = [(name, *map(next, unused[name])) for name in named[CALLS]]
    return calls([(interface.methods[0].name, *first), *later])
