"""The requests about answers. judge/answers/script.c writes them."""

from __future__ import annotations

import json
import os
from functools import partial
from pathlib import Path
from typing import Any, Callable
from urllib.parse import quote

from reference.budget import STOPPED, Budget, replies
from reference.interface import compact
from reference.oracle import Message, Oracle

FORBIDDEN, FAILED = "#", "!"  # each starts a line, and the error follows
CROWDED = 1.3  # elapsed time against CPU time, on a machine that is busy
LARGEST_INTEGER = 2**63 - 1


def inspect(oracle: Oracle, _: Message) -> Message:
    """The imports are named even if it does not load, so that watch mode follows them."""
    reply: Message = {"imports": [quote(os.fsencode(path)) for path in oracle.own_imports()]}
    try:
        return reply | {
            "can_solve": oracle.can_solve,
            "has_check": oracle.check is not None,
            "has_explain": oracle.hook("explain", oracle.value_count + 2) is not None,
            "has_inputs": bool(oracle.hook("cases", 1) or oracle.hook("draw", 2)),
        }
    except (Exception, SystemExit) as error:
        return reply | {"error": oracle.describe(error)}


def line_from(oracle: Oracle, ask: Callable[[Any], Any], question: str) -> str:
    try:
        answer = ask(json.loads(question))
        if isinstance(answer, int) and abs(answer) > LARGEST_INTEGER:
            return f"{FORBIDDEN}its answer of {answer.bit_length()} bits fits no C type"
        return compact(answer)
    except (MemoryError, RecursionError):
        raise
    except (Exception, SystemExit) as error:
        mark = FORBIDDEN if oracle.is_deliberate(error) else FAILED
        return mark + " ".join(oracle.describe(error).split())


def reply_in_lines(oracle: Oracle, ask: Callable[[Any], Any], request: Message) -> Message:
    """The questions are a file of JSON lines, and so are the replies."""
    questions = Path(request["questions"]).read_text("utf-8").split("\n")[:-1]
    meter, start_s = oracle.meter, os.times().elapsed
    lines = replies(partial(line_from, oracle, ask), questions, meter, Budget(*request["steps"]))
    busy_s, spent = os.times().elapsed - start_s, os.times()
    was_crowded = busy_s > CROWDED * (spent.children_user + spent.children_system)
    return {"lines": lines, "was_hurried": was_crowded and STOPPED in lines}


def solve(oracle: Oracle, request: Message) -> Message:
    return reply_in_lines(oracle, oracle.solve, request)


def check(oracle: Oracle, request: Message) -> Message:
    """Each question is an input and an answer."""
    return reply_in_lines(oracle, lambda pair: oracle.accepts(*pair), request)


def explain(oracle: Oracle, request: Message) -> Message:
    hook = oracle.hook("explain", oracle.value_count + 2)
    return hook and hook(*request["input"], request["answer"], request["expected"]) or {}
