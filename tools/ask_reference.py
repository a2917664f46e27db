"""The judge's way into Python: ask_reference.py REFERENCE.py REQUEST.json REPLY.json."""

from __future__ import annotations

import copy
import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from reference import OutOfReach, Shape, Signature, load, solve

RECURSION_LIMIT = 1_000_000


class Asker:
    def __init__(self, path: Path, request: dict[str, Any]) -> None:
        self.path = path
        self.request = request
        self.place = ""

    def solve_all(self, module: ModuleType) -> dict[str, Any]:
        signature = Signature(
            self.request["function"],
            [Shape(**shape) for shape in self.request["arguments"]],
            Shape(**self.request["answer"]),
            self.request["form"],
            self.request["answer_argument"],
        )
        answers = []
        for case in self.request["cases"]:
            self.place = case["place"]
            answers.append(solve(module, signature, case["input"]))
        return {"answers": answers}

    def review_all(self, module: ModuleType) -> dict[str, Any]:
        check = getattr(module, "check", None)
        reply: dict[str, Any] = {"has_check": check is not None, "accepted": 0}
        for case in self.request["cases"]:
            self.place = case["place"]
            verdict = check(*copy.deepcopy([*case["input"], case["answer"]])) if check else False
            if not isinstance(verdict, bool):
                raise TypeError(f"check must return True or False, not {verdict!r}")
            if not verdict:
                if hasattr(module, "explain"):
                    reply |= module.explain(*case["input"], case["answer"], case["expected"]) or {}
                break
            reply["accepted"] += 1
        return reply

    def describe(self, error: BaseException) -> str:
        if isinstance(error, OutOfReach):
            return str(error)
        line = None
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path.name:
                line = trace.tb_lineno
            trace = trace.tb_next
        details = [f"line {line}"] if line else []
        details += [f"on {self.place}"] if self.place and self.place != "--input" else []
        where = f" ({', '.join(details)})" if details else ""
        return f"{type(error).__name__}: {error}{where}"

    def reply(self) -> str:
        act = self.solve_all if self.request["action"] == "solve" else self.review_all
        try:
            return json.dumps(act(load(self.path)), allow_nan=False)
        except (Exception, SystemExit) as error:
            return json.dumps({"error": self.describe(error)})


def main() -> None:
    reference, request, reply = map(Path, sys.argv[1:])
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.path.append(str(reference.parent))
    reply.write_text(Asker(reference, json.loads(request.read_bytes())).reply())


if __name__ == "__main__":
    main()
