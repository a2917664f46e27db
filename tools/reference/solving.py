"""Calls a reference, written as on LeetCode, on one input."""

from __future__ import annotations

from types import ModuleType
from typing import Any, Callable

from reference.forms import FORMS
from reference.interface import Input, Interface, Method
from reference.nodes import to_plain, to_python


def solver_class(module: ModuleType, interface: Interface) -> Any:
    """None if the reference has only hooks, such as `check`."""
    names = [interface.methods[0].name] if interface.is_class else ["Solution", "Codec"]
    return next((vars(module)[name] for name in names if name in vars(module)), None)


def find_method(solver: Any, name: str) -> Callable[..., Any]:
    public = [each for each in vars(solver) if each[0] != "_"]
    if name not in public and len(public) != 1:
        raise LookupError(f"class {solver.__name__} has no method {name}")
    method: Callable[..., Any] = getattr(solver(), name if name in public else public[0])
    return method


def built_arguments(method: Method, values: list[Any]) -> list[Any]:
    return [to_python(value, each.shape) for value, each in zip(values, method.parameters)]


def call(function: Callable[..., Any], method: Method, values: list[Any]) -> Any:
    arguments = built_arguments(method, values)
    answer = function(*arguments)
    if method.answer_form == "in-place":
        answer = arguments[method.answer_argument]
    elif method.answer_form == "prefix":
        answer = arguments[method.answer_argument][:answer]
    return to_plain(answer, method.answer)


def calls_allowed(
    solver: Any, interface: Interface, values: Input, forbids: Callable[[Exception], bool]
) -> Input | None:
    """The input of a class without the calls that its reference turns down."""
    methods = {method.name: method for method in interface.methods}
    first, *later = zip(*values)
    kept = [first]
    try:
        instance = solver(*built_arguments(interface.methods[0], first[1]))
        for name, given in later:
            try:
                call(getattr(instance, name), methods[name], given)
                kept.append((name, given))
            except Exception as error:
                if not forbids(error):
                    raise
    except Exception:
        return None
    return [list(part) for part in zip(*kept)]


def solve(module: ModuleType, interface: Interface, values: Input) -> Any:
    solver, first = solver_class(module, interface), interface.methods[0]
    if interface.is_class:
        names, arguments = values
        methods = {method.name: method for method in interface.methods}
        instance = solver(*built_arguments(first, arguments[0]))
        later = zip(names[1:], arguments[1:])
        return [None, *(call(getattr(instance, n), methods[n], given) for n, given in later)]
    function = find_method(solver, first.name)
    if interface.form:
        driver = FORMS[interface.form]
        return call(lambda *built: driver(module, function, *built), first, values)
    return call(function, first, values)
