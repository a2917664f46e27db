"""What the judge can ask. judge/problem/reference.c writes the requests and reads the replies."""

from __future__ import annotations

from typing import Any, Callable

from reference.budget import OutOfTime, cpu_limit
from reference.oracle import Oracle

Message = dict[str, Any]


# For each example whose Output is known, and that is solved only to see that the two agree.
SECOND_OPINION_S = 0.2
LARGEST_INTEGER = 2**63 - 1


def checked(answer: Any) -> Any:
    if isinstance(answer, int) and abs(answer) > LARGEST_INTEGER:
        raise OverflowError(f"its answer of {answer.bit_length()} bits fits no C type")
    return answer


def solve_example(oracle: Oracle, case: Message) -> list[Any]:
    """The answer alone in a list, or an empty list."""
    oracle.place = case["place"]
    if "expected" not in case:
        return [checked(oracle.solve(case["input"]))] if oracle.can_solve else []
    if oracle.check and not oracle.accepts(case["input"], case["expected"]):
        raise ValueError("check contradicts the page: it rejects the example's own Output")
    try:
        with cpu_limit(SECOND_OPINION_S):
            return [checked(oracle.solve(case["input"]))] if oracle.can_solve else []
    except OutOfTime:
        return []


def solve(oracle: Oracle, request: Message) -> Message:
    answers = [solve_example(oracle, case) for case in request["cases"]]
    return {"answers": answers, "has_check": oracle.check is not None}


def review(oracle: Oracle, request: Message) -> Message:
    reply: Message = {"has_check": oracle.check is not None, "accepted": 0}
    for case in request["cases"]:
        oracle.place = case["place"]
        if not oracle.accepts(case["input"], case["answer"]):
            if explain := oracle.hook("explain", oracle.value_count + 2):
                reply |= explain(*case["input"], case["answer"], case["expected"]) or {}
            break
        reply["accepted"] += 1
    return reply


ACTIONS: dict[str, Callable[[Oracle, Message], Message]] = {"solve": solve, "review": review}
