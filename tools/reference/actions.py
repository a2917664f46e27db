"""What the judge can ask. judge/problem/reference.c writes the requests and reads the replies."""

from __future__ import annotations

from typing import Any, Callable

from reference.oracle import Oracle

Message = dict[str, Any]


def solve(oracle: Oracle, request: Message) -> Message:
    answers = []
    for case in request["cases"]:
        oracle.place = case["place"]
        answers.append(oracle.solve(case["input"]))
    return {"answers": answers}


def review(oracle: Oracle, request: Message) -> Message:
    has_check = hasattr(oracle.module, "check")
    reply: Message = {"has_check": has_check, "accepted": 0}
    for case in request["cases"]:
        oracle.place = case["place"]
        if not (has_check and oracle.accepts(case["input"], case["answer"])):
            if hasattr(oracle.module, "explain"):
                values = [*case["input"], case["answer"], case["expected"]]
                reply |= oracle.module.explain(*values) or {}
            break
        reply["accepted"] += 1
    return reply


ACTIONS: dict[str, Callable[[Oracle, Message], Message]] = {"solve": solve, "review": review}
