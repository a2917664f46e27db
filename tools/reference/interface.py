"""What the judge calls, as it read it from the C prototypes.

An input is the list of values that the page shows after "Input:", as plain JSON values. For a class
those are two: the names of the calls, the class's own first, and a list of arguments for each.
"""

from __future__ import annotations

import json
from typing import Any, NamedTuple

Input = list[Any]
compact = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


class Shape(NamedTuple):
    """`depth` levels of arrays around an element.

    The elements are void, int, unsigned, long, double, bool, char, string, and the keys of
    nodes.KINDS.
    """

    element: str
    depth: int = 0


class Parameter(NamedTuple):
    name: str
    shape: Shape


class Method(NamedTuple):
    name: str
    parameters: list[Parameter]
    answer: Shape
    answer_form: str = "returned"  # or "in-place" or "prefix", of the argument below
    answer_argument: int = 0


class Interface(NamedTuple):
    """One function, or a class: its constructor, named as the class, and then its methods."""

    methods: list[Method]
    is_class: bool = False
    form: str | None = None  # a key of forms.FORMS, where the input is not the argument list


def method_from_json(data: dict[str, Any]) -> Method:
    parameters = [Parameter(name, Shape(*shape)) for name, shape in data["parameters"]]
    answer = Shape(*data["answer"])
    return Method(data["name"], parameters, answer, data["answer_form"], data["answer_argument"])


def interface_from_json(data: dict[str, Any]) -> Interface:
    methods = [method_from_json(each) for each in data["methods"]]
    return Interface(methods, data["is_class"], data.get("form"))
