"""The requests about generated inputs. judge/problem/hidden.c writes them."""

from __future__ import annotations

import json
from functools import lru_cache

from reference.constraints import Rules, read_rules
from reference.constraints.page import page_from_json
from reference.hidden import HiddenTests
from reference.interface import interface_from_json
from reference.oracle import Message, Oracle


@lru_cache(maxsize=1)
def rules_from(problem: str) -> Rules:
    page, interface, examples = json.loads(problem)
    return read_rules(page_from_json(page), interface_from_json(interface), examples)


def rules_of(request: Message) -> Rules:
    return rules_from(json.dumps([request["page"], request["interface"], request["examples"]]))


def hidden_tests(oracle: Oracle, request: Message) -> HiddenTests:
    return HiddenTests(oracle, rules_of(request), request["is_built_in"])


def generate(oracle: Oracle, request: Message) -> Message:
    tests = hidden_tests(oracle, request)
    cases = tests.all_cases()
    reason = tests.obstacle()
    unread = [f"not honoured: {line}" for line in tests.rules.unread]
    if not cases and not reason and tests.dropped:
        reason = "the reference raised an error on every generated input"
    return {
        "cases": cases,
        "reason": None if cases else reason or "no other input was found that keeps the rules",
        "dropped": tests.dropped,
        "capped": "; ".join(tests.rules.capped) if not reason else "",
        "rules": "\n".join([*tests.rules.describe(), *unread]),
        "is_self_contained": not oracle.has_own_imports(),
    }


def shrink(oracle: Oracle, request: Message) -> Message:
    cases, taken = hidden_tests(oracle, request).smaller_cases(request["input"], request["skipped"])
    return {"cases": cases, "taken": taken}


def scale(oracle: Oracle, request: Message) -> Message:
    return {"cases": hidden_tests(oracle, request).scaled_cases(request["input"])}
