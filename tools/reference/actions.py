"""The requests about answers. judge/problem/reference.c writes them."""

from __future__ import annotations

import json
from typing import Any

from reference.budget import Budget, replies

from reference.oracle import Message, Oracle


# For the examples whose Output is known, which are solved only to see that the two agree.
SECOND_OPINION = Budget(each_s=0.2, total_s=0.5)
LARGEST_INTEGER = 2**63 - 1


def checked(answer: Any) -> Any:
    if isinstance(answer, int) and abs(answer) > LARGEST_INTEGER:
        raise OverflowError(f"its answer of {answer.bit_length()} bits fits no C type")
    return answer


def second_opinion(oracle: Oracle, case: Message) -> str:
    oracle.place = case["place"]
    try:
        if oracle.check and not oracle.accepts(case["input"], case["expected"]):
            raise ValueError("check contradicts the page: it rejects the example's own Output")
        answer = [checked(oracle.solve(case["input"]))] if oracle.can_solve else []
        return json.dumps({"answer": answer}, allow_nan=False)
    except (Exception, SystemExit) as error:
        return json.dumps({"error": oracle.describe(error)})


def solve(oracle: Oracle, request: Message) -> Message:
    """Each answer is alone in a list, which is empty if there is none."""
    has_check = oracle.check is not None
    known = [case for case in request["cases"] if "expected" in case]
    opinions = replies(lambda case: second_opinion(oracle, case), known, SECOND_OPINION)
    answers = []
    for case in request["cases"]:
        oracle.place = case["place"]
        if "expected" not in case:
            answers.append([checked(oracle.solve(case["input"]))] if oracle.can_solve else [])
        elif "error" in (opinion := json.loads(next(opinions) or "{}")):
            return {"error": opinion["error"]}
        else:
            answers.append(opinion.get("answer", []))
    return {"answers": answers, "has_check": has_check}


def review(oracle: Oracle, request: Message) -> Message:
    reply: Message = {"has_check": oracle.check is not None, "accepted": 0}
    for case in request["cases"]:
        oracle.place = case["place"]
        if not oracle.accepts(case["input"], case["answer"]):
            explain = oracle.hook("explain", oracle.value_count + 2)
            if explain and case["expected"] is not None:
                reply |= explain(*case["input"], case["answer"], case["expected"]) or {}
            break
        reply["accepted"] += 1
    return reply
