"""The wording by which a description promises something, in English and in Chinese."""

from __future__ import annotations

from collections import Counter
from typing import Any, Callable

from reference.constraints import properties
from reference.constraints.calls import CALLS
from reference.constraints.facts import Fact
from reference.constraints.properties import Property, Readings
from reference.constraints.rules import Rules
from reference.constraints.terms import EVERY, Comparison, Place, number, value_at
from reference.interface import Shape

# What follows these words is about the answer or an operation, and not about the input.
ASKING = (
    r"(?i)\b(?:return|find|determine|your task|your goal|you (?:need|want|have|must) to|check if"
    r"|check whether|is (?:called|considered|said|defined)|if|write a)\b|返回|找出|请你|如果|判断"
)
INTRODUCING = (
    r"(?i)\bgiven\b|\bthere (?:is|are|exists?)\b|\byou (?:have|get|receive)\b|\bwe have\b"
    r"|\binput\b|\bgiven|给你|给定|给出|现有|输入"
)
PROMISING = (
    r"(?i)guaranteed|\bguarantees that|\bassume\b|promise|(?:is|are|be|been) generated (?:such|so"
    r"|in (?:such )?a way)|\btest ?(?:cases|data)\b|\bthere (?:is|will) always\b|\balways exists?\b"
    r"|will always (?:be|have|represent)|is always (?:possible|valid|even|odd)"
    r"|保证|假设|假定|测试用例|测试数据|总是存在|一定存在|确保"
)
NOT_A_PROMISE = (
    r"(?i)optimal|infinite|unlimited|can be (?:shown|prove[dn])|(?:under|with|for) the given "
    r"constraints|surrounded|^assume (?!that)|environment|answer is (?:guaranteed to be )?unique "
    r"under|最佳|最优|无限|可以证明"
)
ANSWER_FITS = (
    r"(?i)(?:answer|result|output|return value|答案|结果)s?\b.{0,60}?"
    r"(?:(?P<bits>32|64)[- ]?(?:bit|位)"
    r"|(?:less than(?: or equal to)?|at most|not exceed) (?P<most>\d[\d *^]*)\.?$)"
).replace(r"s?\b", "s?")


def binary(rules: Rules, place: Place) -> Readings:
    leaf = rules.leaf(place)
    if len(leaf) > 1 and rules.shapes[place[0]].element not in ("tree", "next-tree"):
        yield [Fact("choice", leaf, ("0", "1") if rules.shape_at(leaf) == Shape("char") else (0, 1))]


def at_least(low: int) -> Property:
    def readings(rules: Rules, place: Place) -> Readings:
        slot = value_at(rules.leaf(place))
        is_bounded = any(each.right == slot for each in rules.comparisons)
        if not is_bounded and rules.shape_at(slot.place) in (Shape("int"), Shape("long")):
            yield [Comparison(number(low), "<=", slot)]

    return readings


def graph_only(read: Property) -> Property:
    def readings(rules: Rules, place: Place) -> Readings:
        if properties.node_range(rules, place):
            yield from read(rules, place)

    return readings


def digits_only(rules: Rules, place: Place) -> Readings:
    found = rules.in_examples(rules.leaf(place))
    if all(str(item).isdecimal() and int(item) < 10 for each in found for item in each):
        yield from properties.no_leading_zero(rules, place)


# A property, the words that hint at it, and whether they count only where an input is introduced.
HINTS: tuple[tuple[str, Property, bool], ...] = (
    (r"search tree|\bbsts?\b|搜索树|查找树", properties.search_tree, False),
    (r"complete (?:binary )?tree|完全二叉树", properties.complete_tree, False),
    (r"perfect (?:binary )?tree|完美二叉树|满二叉树", properties.perfect_tree, False),
    (r"\btree\b|hierarchy|树", properties.tree, False),
    (r"(?<!dis)connected\b|\breach(?:able)? (?:any|every|from)|连通", properties.connected, False),
    (r"acyclic|\bdag\b|(?:no|without) cycles|无环", properties.acyclic, False),
    (r"at most one|repeated|duplicate|multiple edges|simple|最多.?一条|重复|重边",
     graph_only(properties.no_repeated_edges), False),
    (r"itself|self|different|distinct|another|自身|自环|不同", graph_only(properties.no_loops), False),
    (r"\brotated\b|旋转", properties.of_items("rotated"), False),
    (r"strictly (?:increasing|ascending)|严格.?递增", properties.ordered("rising", True), True),
    (r"sorted|creasing|scending|ordered|升序|降序|递增|递减|有序|排序|正序|排好序",
     properties.in_any_order, True),
    (r"permutation|排列", properties.permutation, True),
    (r"distinct|unique|different|\b(?:no|without) (?:duplicate|repeat|two)|不同|不相同|唯一|[无不]重复"
     r"|没有重复|独一无二", properties.distinct, True),
    (r"(?:same|equal) length|长度相[同等]|等长", properties.same_length, True),
    (r"\bbinary (?:string|array|matrix|grid)|二进制(?:字符串|数组|矩阵)", binary, True),
    (r"(?<!non-)\bpositive|正整数", at_least(1), True),
    (r"non-?negative|非负", at_least(0), True),
    (r"leading (?:zero|0)|represent\w* .{0,30}(?:integer|number)|(?:integer|number)s? .{0,20}"
     r"represented|前导|[以零0] ?开头", digits_only, False),
    (r"single space|单个空格", properties.of_text("trimmed", "single spaces"), False),
    (r"leading or trailing|前导或尾随", properties.of_text("trimmed"), False),
    (r"palindrom|回文", properties.of_text("palindrome"), True),
)


def always(_: Rules) -> bool:
    return True


def has_text(rules: Rules) -> bool:
    return any(shape.element == "string" for name, shape in rules.shapes.items() if name != CALLS)


def some_array(test: Callable[[list[Any]], bool]) -> Callable[[Rules], bool]:
    """Whether one flat array or string passes the test in every example."""

    def applies(rules: Rules) -> bool:
        places = [(name, EVERY) for name in rules.shapes if len(rules.leaf((name,))) == 2]
        return any(all(map(test, rules.in_examples(place))) for place in places)

    return applies


def has_majority(items: list[Any]) -> bool:
    return 2 * max(Counter(items).values(), default=0) > len(items)


def has_even_counts(items: list[Any]) -> bool:
    """All values but two at most are equally frequent."""
    frequencies = Counter(Counter(items).values())
    return sum(frequencies.values()) - max(frequencies.values(), default=0) <= 2


def is_mountain(items: list[Any]) -> bool:
    top = items.index(max(items)) if items else 0
    return items[:top] == sorted(items[:top]) and items[top:] == sorted(items[top:], reverse=True)


def is_balanced(items: list[Any]) -> bool:
    return "(" in items and items.count("(") == items.count(")")


# Words for a structure that cannot be built, whether they count only where an input is introduced,
# and what else must be so for them to be about the input.
STRUCTURES: tuple[tuple[str, bool, Callable[[Rules], bool]], ...] = (
    (r"majority|more than (?:half|.?n ?/ ?2)|dominant|多数元素", False, some_array(has_majority)),
    (r"(?:appears?|occurs?|repeated|present) (?:exactly |only )?(?:once|twice|\w+ times)"
     r"|only one (?:repeated|duplicate)|出现(?:了)?.?[一两二三]次|重复的整数", True,
     some_array(has_even_counts)),
    (r"mountain|bitonic|山脉", True, some_array(is_mountain)),
    (r"(?:valid|balanced) parenthes|有效的?括号", True, some_array(is_balanced)),
    (r"(?:pre|post|in)-?order traversal|[前先中后]序遍历", True, some_array(bool)),
    (r"non-? ?overlapping|disjoint|(?:not|never) overlap|[无不]重叠|不相交", True, always),
    (r"shuffl|originally|got duplicated|随机重排|丢失", False, always),
    (r"\bformat|in the form|expression|equation|roman|encod|\bvalid\b|格式|表达式|罗马", True, has_text),
)
