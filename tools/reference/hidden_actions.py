"""The requests about generated inputs. judge/hidden/hidden.c writes them."""

from __future__ import annotations

import json
from functools import lru_cache

from reference.constraints import Rules, read_rules
from reference.constraints.page import page_from_json
from reference.hidden import SEED, HiddenTests
from reference.inputs import large, small, special
from reference.interface import interface_from_json
from reference.oracle import Message, Oracle


@lru_cache(maxsize=1)
def rules_from(problem: str) -> Rules:
    page, interface, examples = json.loads(problem)
    return read_rules(page_from_json(page), interface_from_json(interface), examples)


def rules_of(request: Message) -> Rules:
    return rules_from(json.dumps([request["page"], request["interface"], request["examples"]]))


def hidden_tests(oracle: Oracle, request: Message) -> HiddenTests:
    return HiddenTests(oracle, rules_of(request), request["has_answers"], request["c_asserts"])


def follows_description(rules: Rules, request: Message) -> bool:
    """Whether the Constraints alone would give other rules."""
    bare = page_from_json(request["page"] | {"description": "", "ruling": ""})
    return read_rules(bare, rules.interface, rules.examples).understood() != rules.understood()


def first(oracle: Oracle, request: Message) -> Message:
    tests = hidden_tests(oracle, request)
    rules, lines, reason = tests.rules, tests.first(), tests.obstacle()
    unread = [f"not honoured: {line}" for line in rules.unread]
    return {
        "lines": lines,
        "reason": reason or "no other input was found that keeps the rules",
        "capped": None if reason else "; ".join(rules.capped) or None,
        "rules": "\n".join([*rules.describe(), *unread]),
        "follows_description": follows_description(rules, request),
        "needs_answer": rules.needs_answer and not tests.valid,
        "needs_vetting": tests.needs_vetting and not reason,
        "answer_limit": min(rules.answer_limit or special.LARGEST, special.LARGEST),
    }


def dense(oracle: Oracle, request: Message) -> Message:
    return {"lines": hidden_tests(oracle, request).dense()}


def varied(oracle: Oracle, request: Message) -> Message:
    source = hidden_tests(oracle, request).source
    return {"lines": small.varied(source, SEED + request["round"], request["rare"])}


def limits(oracle: Oracle, request: Message) -> Message:
    page = request["page"]
    numbers = special.numbers_in([page["description"], page["constraints"] or ""])
    return {"lines": hidden_tests(oracle, request).around([*special.ALWAYS, *numbers], False)}


def constants(oracle: Oracle, request: Message) -> Message:
    return {"lines": hidden_tests(oracle, request).around(request["numbers"], True)}


def ladder(oracle: Oracle, request: Message) -> Message:
    lines, shapes = large.ladder(hidden_tests(oracle, request).source, SEED)
    return {"lines": lines, "tags": shapes}


def largest(oracle: Oracle, request: Message) -> Message:
    tests = hidden_tests(oracle, request)
    lines = tests.largest()
    lengths = [
        high for slot, (_, high) in tests.rules.box.items()
        if slot.kind == "length" and slot.place not in tests.rules.choices
    ]
    longest, allowed = max(map(len, lines), default=0), max(lengths, default=0)
    return {"lines": lines, "lacks_large": allowed > max(10 * longest, large.RUNGS[0])}


def shaped(oracle: Oracle, request: Message) -> Message:
    return {"lines": large.largest(hidden_tests(oracle, request).source, SEED, [request["shape"]])}


def shrink(oracle: Oracle, request: Message) -> Message:
    return {"lines": hidden_tests(oracle, request).smaller(request["input"], request["skipped"])}


def scale(oracle: Oracle, request: Message) -> Message:
    by_size = hidden_tests(oracle, request).scaled(request["input"])
    return {"lines": by_size.values(), "tags": list(by_size)}
