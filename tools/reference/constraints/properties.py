"""The properties that prose gives to an input: sorted, distinct, a tree, and so on.

Each function gives the ways to read its property of one place, the strictest first. The first way
that the examples agree with is taken: a rule that is too strict costs inputs, but forbids none.
"""

from __future__ import annotations

from typing import Callable, Iterator

from reference.constraints.facts import Fact
from reference.constraints.ranges import bounds_of
from reference.constraints.rules import TREES, Rule, Rules
from reference.constraints.terms import (
    EVERY, Comparison, Place, Term, between, combine, depth_of, length_at, number, value_at,
)
from reference.interface import Shape

Readings = Iterator[list[Rule]]
Property = Callable[[Rules, Place], Readings]


def first_fitting(rules: Rules, readings: Readings) -> list[Rule] | None:
    return next((reading for reading in readings if rules.fit_examples(reading)), None)


def items(rules: Rules, place: Place) -> Place | None:
    """`nums is sorted` and `nums[i] is sorted` both speak of nums[i]."""
    if EVERY in place:
        return place
    return (*place, EVERY) if rules.is_sequence(place) else None


def is_table(rules: Rules, place: Place) -> bool:
    return rules.shape_at(place) in (Shape("int", 2), Shape("long", 2))


def is_tree(rules: Rules, place: Place) -> bool:
    return rules.shape_at(place[:1]) in [Shape(element) for element in TREES]


def has_fixed_width(rules: Rules, row: Place) -> bool:
    sides = ((each.left, each.right) for each in rules.comparisons if each.relation == "==")
    return any(length_at(row) in pair and "number" in (pair[0].kind, pair[1].kind)
               for pair in sides)


def is_rectangular(rules: Rules, row: Place) -> bool:
    return all(len(set(map(len, rows))) < 2 for rows in rules.in_examples(row))


def distinct(rules: Rules, place: Place) -> Readings:
    item = items(rules, place)
    if not item or rules.shape_at(item) == Shape("string", 1):
        return
    inner = (*item, EVERY)
    is_grid = is_table(rules, item[:-1]) and not has_fixed_width(rules, item)
    if is_grid or item.count(EVERY) > 1:
        yield [Fact("distinct", rules.leaf(item))]
        if is_grid:
            yield [Fact("distinct", item), Fact("distinct within", inner)]
        yield [Fact("distinct within", rules.leaf(item))]
    if is_table(rules, item[:-1]) and node_range(rules, item[:-1]):
        yield [Fact("simple", item[:-1])]
    yield [Fact("distinct", item)]


def distinct_within(rules: Rules, place: Place) -> Readings:
    if not rules.is_sequence((*place, EVERY)):
        yield [Fact("distinct within", (*place, EVERY))]


def ordered(kind: str, is_strict: bool = False) -> Property:
    def readings(rules: Rules, place: Place) -> Readings:
        if not (item := items(rules, place)) or is_tree(rules, place):
            return
        orders = [[Fact(kind, item)]]
        if is_table(rules, item[:-1]) and has_fixed_width(rules, item):
            orders = [[Fact(kind, (*item, index))] for index in (0, 1)]
        elif rules.shape_at(item) in (Shape("int", 1), Shape("long", 1), Shape("list")):
            rows = Fact(kind, (*item, EVERY))
            orders = [[rows]]
            if is_table(rules, item[:-1]) and is_rectangular(rules, item):
                columns = Fact(f"{kind} columns", item[:-1])
                throughout = rows._replace(kind=f"{kind} throughout")
                orders = [[throughout], [rows, columns], [rows], [columns]]
        for order in orders:
            if not is_strict:
                yield [*order]
            elif EVERY in order[0].place:
                yield [*order, Fact("distinct", order[0].place)]
                yield [*order, Fact("distinct within", order[0].place)]

    return readings


def increasing(rules: Rules, place: Place) -> Readings:
    """Pages write "increasing" both for strictly so and not."""
    yield from ordered("rising", True)(rules, place)
    yield from ordered("rising")(rules, place)


def strictly_ordered(rules: Rules, place: Place) -> Readings:
    yield from ordered("rising", True)(rules, place)
    yield from ordered("falling", True)(rules, place)


def in_any_order(rules: Rules, place: Place) -> Readings:
    yield from ordered("rising")(rules, place)
    yield from ordered("falling")(rules, place)


def permutation(rules: Rules, place: Place) -> Readings:
    item = (*place, EVERY)
    if rules.shape_at(place) == Shape("string") and has_fixed_width(rules, place):
        yield [Fact("distinct", item)]
    if rules.shape_at(place) == Shape("int", 1):
        for first in (0, 1):
            last = length_at(place) if first else combine("-", length_at(place), number(1))
            yield [*between(number(first), value_at(item), last), Fact("distinct", item)]


def of_items(kind: str) -> Property:
    def readings(rules: Rules, place: Place) -> Readings:
        if rules.shape_at(place) in (Shape("int", 1), Shape("long", 1)):
            yield [Fact(kind, (*place, EVERY))]

    return readings


def of_text(*kinds: str) -> Property:
    def readings(rules: Rules, place: Place) -> Readings:
        leaf = rules.leaf(place)
        if rules.shape_at(leaf[:-1] or leaf) == Shape("string"):
            yield [Fact(kind, leaf[:-1]) for kind in kinds]

    return readings


def at_most_twice(rules: Rules, place: Place) -> Readings:
    if item := items(rules, place):
        yield [Fact("frequency", item, 2)]


def square(rules: Rules, place: Place) -> Readings:
    if rules.is_sequence((*place, EVERY)):
        yield [Comparison(length_at(place), "==", length_at((*place, EVERY)))]


def balanced(rules: Rules, place: Place) -> Readings:
    """Only for the one kind of bracket."""
    choice = rules.fact("choice", (*place, EVERY))
    if rules.shape_at(place) == Shape("string") and choice and choice.detail == ("(", ")"):
        is_even = Comparison(combine("%", length_at(place), number(2)), "==", number(0))
        yield [Fact("balanced", place), is_even]


def no_leading_zero(rules: Rules, place: Place) -> Readings:
    leaf = rules.leaf(place)
    if len(leaf) == 1:
        yield []  # a plain number has none
    elif rules.shape_at(place) != Shape("list"):  # a list may hold its digits in either order
        yield [Fact("no leading zero", leaf[:-1])]
    else:
        ends = (Fact("no leading zero", place), Fact("no trailing zero", place))
        yield [*ends]
        for each in ends:
            yield [each]


def same_length(rules: Rules, place: Place) -> Readings:
    row = place if EVERY in place else (*place, EVERY)
    if rules.is_sequence(row):
        yield [Comparison(length_at(row), "==", value_at((width_name(rules, row),)))]


def width_name(rules: Rules, row: Place) -> str:
    name = f"{row[0]}.{'width' if len(row) == 2 else 'width' + str(len(row))}"
    rules.derived[name] = length_at(row)
    return name


def search_tree(rules: Rules, place: Place) -> Readings:
    if is_tree(rules, place):
        yield [Fact("search tree", place[:1]), Fact("distinct", (place[0], EVERY))]
        yield [Fact("search tree", place[:1])]


def complete_tree(rules: Rules, place: Place) -> Readings:
    if is_tree(rules, place):
        yield [Fact("complete", place[:1])]


def perfect_tree(rules: Rules, place: Place) -> Readings:
    if is_tree(rules, place):
        yield [Fact("complete", place[:1]), Fact("perfect", place[:1])]


def node_range(rules: Rules, edges: Place) -> tuple[Term, Term] | None:
    """The first and last label, if both ends of an edge are bounded by the same other slot."""
    if not is_table(rules, edges) or not has_fixed_width(rules, (*edges, EVERY)):
        return None
    ends = [value_at((*edges, EVERY, step)) for step in (0, 1, EVERY)]
    lows, highs, bounded = [], [], set()
    for bound in (each for comparison in rules.comparisons for each in bounds_of(comparison)):
        if bound.slot in ends and not depth_of(bound.limit):
            step = number(int(len(bound.relation) == 1))
            if ">" in bound.relation and bound.limit.kind == "number":
                lows.append(combine("+", bound.limit, step))
            elif "<" in bound.relation and bound.limit.kind != "number":
                highs.append(combine("-", bound.limit, step))
                bounded.add(bound.slot.place[-1])
    is_chained = any(  # as in 0 <= u < v < n
        (left, right) == tuple(ends[:2]) and "<" in relation
        for left, relation, right in rules.comparisons
    )
    is_one_range = len(set(highs)) == 1 and (len(bounded) > 1 or EVERY in bounded or is_chained)
    return (lows[0], highs[0]) if lows and is_one_range else None


def no_loops(rules: Rules, place: Place) -> Readings:
    if is_table(rules, place[:1]) and has_fixed_width(rules, (place[0], EVERY)):
        yield [Comparison(value_at((place[0], EVERY, 0)), "!=", value_at((place[0], EVERY, 1)))]


def no_repeated_edges(rules: Rules, place: Place) -> Readings:
    if is_table(rules, place[:1]) and has_fixed_width(rules, (place[0], EVERY)):
        yield [Fact("simple", place[:1])]
        yield [Fact("distinct pairs", place[:1])]


def acyclic(rules: Rules, place: Place) -> Readings:
    if node_range(rules, place[:1]):
        yield [Fact("acyclic", place[:1])]


def connected(rules: Rules, place: Place) -> Readings:
    if ends := node_range(rules, place[:1]):
        yield [Fact("connected", place[:1], ends)]


def tree(rules: Rules, place: Place) -> Readings:
    array = place[:1]
    if ends := node_range(rules, array):
        count = Comparison(length_at(array), "==", combine("-", ends[1], ends[0]))
        yield [Fact("connected", array, ends), count]
    elif rules.shape_at(array) == Shape("int", 1):
        last = combine("-", length_at(array), number(1))
        yield [Fact("parents", array), *between(number(-1), value_at((*array, EVERY)), last)]
    elif is_tree(rules, array):
        yield []


DIFFERENT = r"(?:pairwise |mutually )?(?:unique|distinct|different)(?: from each other)?"
REPEATED = r"(?:duplicated?|repeated|repeating|multiple|parallel|multi-?)"
LINK = r"(?:edges?|roads?|connections?|@)"
NONE = r"(?:no|(?:not|do(?:es)?n't) (?:have|contain)(?: any)?|without(?: any)?|or|nor)"
ORDER = r"(?:sorted )?(?:in )?(?:an? )?"
# The phrases for each property, tried in this order. A reference to a value reads as "@".
PHRASES: tuple[tuple[str, Property], ...] = (
    (r"(?:valid )?(?:(?:binary )?search trees?|bsts?)", search_tree),
    (r"complete(?: binary tree)?", complete_tree),
    (r"perfect(?: binary tree)?", perfect_tree),
    (rf"(?:no|{NONE}) self[- ]?(?:loops?|edges?|@)", no_loops),
    (
        rf"{NONE} {REPEATED} ?(?:edges?|roads?|connections?|flights?)"
        r"(?: between (?:any )?(?:the same )?two \w+)?"
        rf"|at most one {LINK} (?:between|connecting) (?:any |each |every )?(?:two|pair of) \w+",
        no_repeated_edges,
    ),
    (r"(?:directed )?(?:and )?acyclic|dag|no cycles", acyclic),
    (r"connected", connected),
    (r"valid (?:rooted |undirected )?trees?", tree),
    (r"(?:valid|balanced) (?:parenthes[ei]s|brackets?)|balanced", balanced),
    (rf"(?:{ORDER}(?:ascending )?(?:order |array )?(?:and|that is) (?:then |possibly )?)?rotated"
     r"(?: at some pivot| between 1 and @ times)?", of_items("rotated")),
    (rf"{ORDER}strictly (?:increasing|ascending)", ordered("rising", True)),
    (rf"{ORDER}non-? ?(?:decreasing|descending)", ordered("rising")),
    (rf"{ORDER}non-? ?(?:increasing|ascending)", ordered("falling")),
    (rf"{ORDER}increasing", increasing),
    (rf"{ORDER}ascending", ordered("rising")),
    (r"sorted", in_any_order),
    (r"(?:appears?|occurs?) (?:(?:either )?once or|at most) twice", at_most_twice),
    (r"permutations?(?: of [-\w@ ,.+\[\]]*)?", permutation),
    (
        rf"{NONE} (?:{REPEATED}|duplicates|repeats)|{DIFFERENT}"
        r"|no two(?=.* (?:same|equal))|(?:appears?|occurs?) (?:at most|only) once",
        distinct,
    ),
    (
        rf"{NONE} leading (?:zero(?:e?s)?|0'?s?)"
        r"(?:,? except (?:for )?(?:the )?(?:number )?(?:zero|0)(?: itself)?)?",
        no_leading_zero,
    ),
    (rf"{NONE} leading (?:or|and|nor) trailing spaces?", of_text("trimmed")),
    (
        r"(?:words|tokens)(?: (?:in|of) @)? (?:are )?separated by (?:a single|single|exactly one"
        r"|one) spaces?",
        of_text("trimmed", "single spaces"),
    ),
    (r"at least one word", of_text("a word")),
    (r"(?:same|equal) length", same_length),
)
