"""Writes testdata/problems.json and testdata/cases/ from the files in tools/problems/."""

from __future__ import annotations

import inspect
import json
import re
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from reference.interface import Interface, Method, Parameter, Shape
from reference.loader import load
from reference.solving import find_method, solve

ROOT = Path(__file__).resolve().parent.parent
# A longer answer is left out, and the judge asks the reference for it.
MAX_STORED_ANSWER = 40_000

CONTRACT_BY_DEPTH = [
    "",
    "Return an array from malloc, and set *returnSize to its length on every path.",
    "Return an array of rows from malloc, and set *returnSize to the number of rows on\n"
    "every path. Set *returnColumnSizes to a malloced array with the length of each row.",
]
SEPARATE_BLOCKS = "Each row or string is a malloc block of its own. The caller frees them all."
FREE_THE_REST = "Free whatever else you allocate. All cases run in one process: reset any globals."


class Prototype:
    def __init__(self, text: str) -> None:
        head, _, parameters = text.rstrip(")").partition("(")
        self.returned, self.function = head.rsplit(" ", 1)
        pairs = [parameter.rsplit(" ", 1) for parameter in parameters.split(", ")]
        self.types = {name: type_name for type_name, name in pairs}
        self.depth = ("returnSize" in self.types) + ("returnColumnSizes" in self.types)

    def shape_of(self, name: str) -> Shape:
        depth = (f"{name}Size" in self.types) + (f"{name}ColSize" in self.types)
        return Shape(nodes_in(self.types[name]), depth)

    def signature(self, names: list[str]) -> Interface:
        given = [Parameter(name, self.shape_of(name)) for name in names]
        if self.returned == "void":
            return Interface([Method(self.function, given, given[0].shape, "in-place")])
        return Interface([Method(self.function, given, Shape(nodes_in(self.returned), self.depth))])

    def contract(self) -> str:
        has_inner_blocks = self.returned.count("*") > 1
        lines = [CONTRACT_BY_DEPTH[self.depth], SEPARATE_BLOCKS * has_inner_blocks, FREE_THE_REST]
        return "\n".join(line for line in lines if line)


def nodes_in(type_name: str) -> str:
    match = re.search(r"(List|Tree)Node", type_name)
    return match[1].lower() if match else "int"


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def cases_text(name: str, problem: ModuleType) -> str:
    prototype = Prototype(problem.PROTOTYPE)
    names = list(inspect.signature(find_method(problem.Solution, prototype.function)).parameters)
    lines = [f"Generated from tools/problems/{name}.py by `make testdata`."]
    lines += [f"Compare: {problem.ORDER}"]
    for values in problem.cases(Random(problem.NUMBER)):
        pairs = (f"{argument} = {compact(value)}" for argument, value in zip(names, values))
        answer = compact(solve(problem, prototype.signature(names), values))
        lines += ["", f"Input: {', '.join(pairs)}"]
        lines += [f"Output: {answer}"] if len(answer) <= MAX_STORED_ANSWER else []
    return "\n".join(lines) + "\n"


def catalogue_entry(name: str, problem: ModuleType) -> dict[str, Any]:
    prototype = Prototype(problem.PROTOTYPE)
    return {
        "number": problem.NUMBER,
        "name": name,
        "title": problem.TITLE,
        "task": inspect.getdoc(problem),
        "function": prototype.function,
        "prototype": problem.PROTOTYPE,
        "types": f"{prototype.returned}({','.join(prototype.types.values())})",
        "contract": prototype.contract(),
    }


def generate() -> dict[Path, str]:
    problems = {path.stem: load(path) for path in sorted(ROOT.glob("tools/problems/*.py"))}
    entries = [catalogue_entry(name, problem) for name, problem in problems.items()]
    entries.sort(key=lambda entry: int(entry["number"]))
    files = {ROOT / "testdata/problems.json": json.dumps(entries, indent=2) + "\n"}
    for name, problem in problems.items():
        files[ROOT / f"testdata/cases/{name}.txt"] = cases_text(name, problem)
    return files


def main() -> None:
    for path, text in generate().items():
        path.write_text(text)


if __name__ == "__main__":
    main()
