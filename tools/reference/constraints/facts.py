"""The rules that are not comparisons: what each kind says, and how to tell that it holds."""

from __future__ import annotations

import operator
import re
from collections import Counter
from itertools import accumulate, chain
from typing import Any, Callable, NamedTuple

from reference.constraints.conditions import all_differ, in_order, is_acyclic, joins, value_of
from reference.constraints.terms import EVERY, Measures, Place, column, place_text, term_text
from reference.interface import Shape


class Fact(NamedTuple):
    """`kind` is a key of KINDS, which says what `place` and `detail` are."""

    kind: str
    place: Place
    detail: Any = None


class Subject(NamedTuple):
    """One input, as the checks see it."""

    measures: Measures  # its trees are without their nulls
    whole: dict[str, Any]
    shapes: dict[str, Shape]

    def at(self, place: Place) -> list[Any]:
        return column(self.measures.named, place)

    def runs(self, place: Place) -> list[list[Any]]:
        """The values at the place, apart for each innermost array."""
        last = len(place) - 1 - place[::-1].index(EVERY)
        return [column({"": array}, ("", *place[last:])) for array in self.at(place[:last])]


def is_rising(items: list[Any]) -> bool:
    return all(map(operator.le, items, items[1:]))


def is_falling(items: list[Any]) -> bool:
    return all(map(operator.ge, items, items[1:]))


def has_majority(items: list[Any]) -> bool:
    return 2 * max(Counter(items).values(), default=0) > len(items)


def is_balanced(text: str) -> bool:
    depths = [0, *accumulate((character == "(") - (character == ")") for character in text)]
    return bool(min(depths) == depths[-1] == 0)


def is_rotated(items: list[Any]) -> bool:
    return list(map(operator.gt, items, items[1:] + items[:1])).count(True) <= 1


def height(tree: list[Any], is_binary: bool) -> int:
    """In level order, a binary node has two places below it, and any other a run up to a null."""
    depths, used = [0], int(is_binary)
    for value in tree:
        if value is not None:
            depths.append(depths[used // 2 if is_binary else used] + 1)
        used += is_binary or value is None
    return depths[-1]


def is_low_enough(subject: Subject, fact: Fact) -> bool:
    name = fact.place[0]
    is_binary = subject.shapes[name].element != "nary-tree"
    return bool(height(subject.whole[name], is_binary) <= fact.detail)


def is_connected(subject: Subject, fact: Fact) -> bool:
    first, last = map(subject.measures.of, fact.detail)
    return bool(joins(subject.at(fact.place)[0]) == last - first)


def is_simple(edges: list[list[int]]) -> bool:
    pairs = {(edge[0], edge[1]) if edge[0] < edge[1] else (edge[1], edge[0]) for edge in edges}
    return len(pairs) == len(edges)


def are_parents(parents: list[int]) -> bool:
    edges = [[parent, child] for child, parent in enumerate(parents)][1:]
    are_nodes = all(0 <= parent < len(parents) for parent, _ in edges)
    return parents[:1] == [-1] and are_nodes and joins(edges) == len(edges)


def has_no_leading_zero(digits: Any) -> bool:
    return len(digits) < 2 or digits[0] not in ("0", 0)


def is_trimmed(text: str) -> bool:
    return text == text.strip(" ")


def is_symmetric(rows: list[list[Any]]) -> bool:
    return list(map(list, zip(*rows))) == rows


def holds_count(subject: Subject, fact: Fact) -> bool:
    item, is_exact = fact.detail
    count = subject.at(fact.place).count(item)
    return count == 1 if is_exact else count >= 1


Check = Callable[[Subject, Fact], bool]


def of_all(test: Callable[[list[Any]], bool]) -> Check:
    return lambda subject, fact: test(subject.at(fact.place))


def of_each(test: Callable[[Any], bool]) -> Check:
    return lambda subject, fact: all(map(test, subject.at(fact.place)))


def of_runs(test: Callable[[list[Any]], bool]) -> Check:
    return lambda subject, fact: all(map(test, subject.runs(fact.place)))


def of_columns(test: Callable[[list[Any]], bool]) -> Check:
    return of_each(lambda rows: all(test(list(each)) for each in zip(*rows)))


def of_tree(test: Callable[[list[Any]], bool]) -> Check:
    return lambda subject, fact: test(subject.whole[fact.place[0]])


class Kind(NamedTuple):
    words: str  # with the place for {0} and the detail for {1}
    check: Check


KINDS = {
    # Of items.
    "choice": Kind("{0} is one of {1}", lambda s, f: set(s.at(f.place)) <= set(f.detail)),
    "distinct": Kind("all {0} differ", of_all(all_differ)),
    "distinct within": Kind("{0} differ within their row", of_runs(all_differ)),
    "rising": Kind("{0} never falls", of_runs(is_rising)),
    "falling": Kind("{0} never rises", of_runs(is_falling)),
    "rising throughout": Kind("{0} never falls, row after row", of_all(is_rising)),
    "falling throughout": Kind("{0} never rises, row after row", of_all(is_falling)),
    "uneven": Kind(
        "{0} differs from its neighbours",
        of_runs(lambda items: all(map(operator.ne, items, items[1:]))),
    ),
    "majority": Kind("one value is more than half of {0}", of_all(has_majority)),
    "rotated": Kind("{0} is sorted and then rotated", of_runs(is_rotated)),
    "frequency": Kind(
        "no value is in {0} more than {1} times",
        lambda s, f: bool(max(Counter(s.at(f.place)).values(), default=0) <= f.detail),
    ),
    "has": Kind("{0} is {1}", holds_count),
    "among": Kind("{0} is among {1}", lambda s, f: set(s.at(f.place)) <= set(s.at(f.detail))),
    "absent": Kind("{0} is none of {1}", lambda s, f: {*s.at(f.place)}.isdisjoint(s.at(f.detail))),
    "shuffle": Kind(
        "{0} are {1} in some order", lambda s, f: sorted(s.at(f.place)) == sorted(s.at(f.detail))
    ),
    # Of whole strings and arrays.
    "no leading zero": Kind("{0} has no leading zero", of_each(has_no_leading_zero)),
    "no trailing zero": Kind(
        "{0} has no trailing zero", of_each(lambda digits: has_no_leading_zero(digits[::-1]))
    ),
    "trimmed": Kind("{0} has no space at either end", of_each(is_trimmed)),
    "single spaces": Kind("{0} has no two spaces in a row", of_each(lambda s: "  " not in s)),
    "a word": Kind("{0} is not all spaces", of_each(lambda s: bool(s.strip(" ")))),
    "balanced": Kind("the parentheses of {0} are balanced", of_each(is_balanced)),
    "rising columns": Kind("the columns of {0} never fall", of_columns(is_rising)),
    "falling columns": Kind("the columns of {0} never rise", of_columns(is_falling)),
    "symmetric": Kind("{0} is symmetric", of_each(is_symmetric)),
    "diagonal": Kind(
        "the diagonal of {0} is {1}",
        lambda s, f: all(row[i] == f.detail for i, row in enumerate(s.at((*f.place, EVERY)))),
    ),
    "parents": Kind("{0} gives the parents of a tree rooted at 0", of_each(are_parents)),
    # Of binary trees.
    "search tree": Kind("{0} is a search tree", of_tree(lambda tree: is_rising(in_order(tree)))),
    "complete": Kind("{0} is a complete tree", of_tree(lambda tree: None not in tree)),
    "perfect": Kind("{0} has only full levels", of_tree(lambda t: not len(t) & (len(t) + 1))),
    "height": Kind("{0} has at most {1} levels", is_low_enough),
    # Of arrays whose rows begin with the two ends of an edge.
    "simple": Kind("{0} has no pair twice, in either direction", of_each(is_simple)),
    "distinct pairs": Kind(
        "{0} has no pair twice", of_each(lambda edges: all_differ([edge[:2] for edge in edges]))
    ),
    "acyclic": Kind("{0} has no directed cycle", of_each(is_acyclic)),
    "connected": Kind("{0} connects all the nodes {1}", is_connected),
    # Of rulings. A recipe only helps a draft to meet a condition.
    "format": Kind(
        "{0} matches {1}", lambda s, f: all(map(re.compile(f.detail).fullmatch, s.at(f.place)))
    ),
    "condition": Kind("{1}", lambda s, f: bool(value_of(f.detail, s.measures.named | s.whole))),
    "recipe": Kind("{0} is drafted as {1}", lambda s, f: True),
}
GRAPH_KINDS = ("simple", "distinct pairs", "acyclic", "connected")


def choices_text(choices: tuple[Any, ...]) -> str:
    """Runs of characters are written as a-z."""
    runs: list[list[Any]] = []
    for choice in choices:
        is_character = isinstance(choice, str) and len(choice) == 1
        if is_character and runs and runs[-1][-1] == chr(max(ord(choice) - 1, 0)):
            runs[-1].append(choice)
        else:
            runs.append([choice])
    texts = ([f"{run[0]!r}-{run[-1]!r}"] if len(run) > 3 else map(repr, run) for run in runs)
    return ", ".join(chain.from_iterable(texts))


DETAIL_TEXTS: dict[str, Callable[[Any], str]] = {
    "choice": choices_text,
    "has": lambda detail: f"{detail[0]!r} {'exactly' if detail[1] else 'at least'} once",
    "among": place_text,
    "absent": place_text,
    "shuffle": place_text,
    "connected": lambda ends: f"from {term_text(ends[0])} to {term_text(ends[1])}",
}


def fact_text(fact: Fact) -> str:
    detail = DETAIL_TEXTS.get(fact.kind, str)(fact.detail)
    return KINDS[fact.kind].words.format(place_text(fact.place), detail)
