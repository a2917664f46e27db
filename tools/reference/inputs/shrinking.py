"""Smaller inputs made from a given one: to simplify a failure, and to see how time grows."""

from __future__ import annotations

from itertools import chain, islice, zip_longest
from random import Random
from typing import Any, Callable, Iterable, Iterator

from reference.constraints import Rules
from reference.constraints.calls import CALLS, to_input, to_named
from reference.constraints.ranges import nearest
from reference.constraints.rules import MISFITS, TREES
from reference.constraints.terms import (
    EVERY, Named, Place, Term, column, length_at, value_at,
)
from reference.inputs.collection import Valid
from reference.inputs.draft import Draft, with_cell
from reference.inputs.large import FULL
from reference.inputs.plan import Plan
from reference.inputs.repair import Repair, first_nodes, from_the_root, mapped
from reference.inputs.scalars import CHEAP
from reference.inputs.sizes import is_scalar, leaves
from reference.inputs.small import TINY
from reference.inputs.styles import Style
from reference.interface import Input
from reference.nodes import build_tree, tree_places, tree_values

Change = tuple[Named, list[Term]]  # an input, and the slots that its repair must leave alone
Cut = Callable[[Any], Any]


def complexity(values: Input) -> tuple[int, int, int]:
    """Falls with every step, and cannot for ever: the size, then variety, then magnitude."""
    size = varied = magnitude = 0
    for value in values:
        found = leaves(value)
        size += 0 if is_scalar(value) else len(found) + len(value)
        varied += len(found) > TINY and found.count(found[0]) < len(found)
        if set(map(type, found)) == {int}:
            magnitude += 2 * sum(map(abs, found))
        else:
            magnitude += sum(ord(x) if isinstance(x, str) else int(2 * abs(x)) for x in found)
    return size, varied, magnitude


def finished(plan: Plan, change: Change, valid: Valid) -> Input | None:
    try:
        values = to_input(plan.rules.interface, Repair(plan, *change).run())
    except MISFITS:
        return None
    return values if plan.rules.holds(values) and (not valid or valid(values)) else None


def cut_blindly(values: Input, is_class: bool) -> Iterator[Input]:
    """Where no rules were read, only `valid` can tell which of these are inputs."""
    if is_class:
        for cut in slices(len(values[0]) - 1, 1):
            yield [part[:1] + cut(part[1:]) for part in values]
    for at, value in enumerate(() if is_class else values):
        for cut in slices(len(value), 0) if isinstance(value, (list, str)) else ():
            yield [*values[:at], cut(value), *values[at + 1:]]


def smaller(rules: Rules, values: Input, valid: Valid = None) -> Iterator[Input]:
    plan = Plan(rules)
    named = ready_to_cut(plan, values)
    streams = [cuts(plan, named, slot) for slot in plan.slots if slot.kind == "length"]
    streams += [simplifications(plan, named, slot) for slot in plan.slots if slot.kind == "value"]
    limit = complexity(values)
    recent: list[Input] = []
    for change in in_turn(streams):
        found = finished(plan, change, None)
        if found and found not in recent and complexity(found) < limit:
            recent = [*recent[-TINY:], found]
            if not valid or valid(found):
                yield found


def in_turn(streams: Iterable[Iterable[Any]]) -> Iterator[Any]:
    """So that the boldest of each kind comes before the timid ones of any."""
    return (each for each in chain.from_iterable(zip_longest(*streams)) if each is not None)


def ready_to_cut(plan: Plan, values: Input) -> Named:
    named = to_named(plan.rules.interface, values)
    for place in plan.graphs:
        if plan.rules.fact("connected", place):
            named[place[0]] = from_the_root(named[place[0]])
    return named


def halvings(amount: int) -> Iterator[int]:
    while amount:
        yield amount
        amount = amount // 2 if amount > 0 else -(-amount // 2)


def slices(length: int, least: int) -> Iterator[Cut]:
    """Cuts from the end, the start and the middle: as much as may go, then half of that..."""
    for turn, gone in enumerate(halvings(length - least)):
        yield without(length - gone, length)
        if turn < 3 or length <= 4 * TINY or gone == 1:
            yield without(0, gone)
        if turn in (1, 2):
            yield without((length - gone) // 2, (length - gone) // 2 + gone)
    if least < length <= 4 * TINY:
        yield from (without(at, at + 1) for at in range(1, length - 1))


def without(start: int, end: int) -> Cut:
    return lambda items: items[:start] + items[end:]


def is_tree(plan: Plan, name: str) -> bool:
    return name in plan.rules.shapes and plan.rules.shapes[name].element in TREES


def partners(plan: Plan, slot: Term) -> list[Term]:
    """The lengths that must equal this one, which are cut in the same places."""
    found = [slot]
    for known in found:
        for bound in plan.rules.bounds:
            if bound[:2] == (known, "==") and bound.limit.place and bound.limit not in found:
                found.append(bound.limit)
    return [each for each in found if each.kind == "length"]


def with_cut(plan: Plan, named: Named, slot: Term, cut: Cut) -> Named:
    interface = plan.rules.interface
    if interface.is_class and slot.place == (CALLS,):
        parts = to_input(interface, named)
        return to_named(interface, [part[:1] + cut(part[1:]) for part in parts])
    changed = dict(named)
    for each in partners(plan, slot):
        name = each.place[0]
        if not is_tree(plan, name):
            changed[name] = mapped(changed[name], each.place[1:], cut)
    return changed


def cuts(plan: Plan, named: Named, slot: Term) -> Iterator[Change]:
    name = slot.place[0]
    least, most = plan.rules.box[slot]
    if is_tree(plan, name):
        is_binary = plan.rules.shapes[name].element != "nary-tree"
        trees = smaller_trees(named[name], least, is_binary)
        yield from ((named | {name: tree}, [slot]) for tree in trees)
        return
    if least == most or plan.rules.is_per_call(slot.place):
        return
    rows = column(named, slot.place)
    longest = max(map(len, rows), default=0)
    kept = [] if EVERY in slot.place else [slot]
    for cut in slices(longest, least):
        yield with_cut(plan, named, slot, cut), kept
    if slot.place[1:] == (EVERY,) and len(rows) <= TINY:
        for at, row in enumerate(rows):
            for cut in islice(slices(len(row), least), 6):
                yield named | {name: with_cell(named[name], (at,), cut(row))}, []


def smaller_trees(tree: list[Any], least: int, is_binary: bool) -> Iterator[list[Any]]:
    count = len(tree) - tree.count(None)
    for turn, gone in enumerate(halvings(count - least)):
        yield first_nodes(tree, count - gone)
        if turn == 0 and is_binary:
            root = build_tree(tree)
            yield from (tree_values(child) for child in (root.left, root.right) if child)
    for at in range(count if count <= 4 * TINY and is_binary else 0):
        for side in ("left", "right"):
            root = build_tree(tree)
            node = [each for each in tree_places(root) if each][at]
            if child := getattr(node, side):
                setattr(node, side, child.left or child.right)
                yield tree_values(root)


def simplifications(plan: Plan, named: Named, slot: Term) -> Iterator[Change]:
    rules, place, name = plan.rules, slot.place, slot.place[0]
    if name in rules.derived:
        return
    items = [item for item in column(named, place) if item is not None]
    if not items:
        return
    if isinstance(items[0], (str, bool)):
        choices = rules.choices.get(place) or [items[0]]
        simplest = False if isinstance(items[0], bool) else min(choices)
    else:
        simplest = type(items[0])(nearest(0, rules.box[slot]))
    if len(place) == 1:
        yield from ((named | {name: each}, [slot] if type(each) is int else [])
                    for each in towards(items[0], simplest))
        return

    def changed(change: Callable[[Any], Any]) -> Change:
        return named | {name: mapped(named[name], place[1:], change)}, []

    yield changed(lambda _: simplest)
    if len(items) > TINY:
        yield from (changed(lambda _: each) for each in dict.fromkeys((items[0], max(items))))
    different = sorted(set(items))
    if type(simplest) is int:
        rank = {item: at for at, item in enumerate(different, simplest)}
        yield changed(rank.__getitem__)
        yield changed(lambda item: simplest + int((item - simplest) / 2))
    if len(different) <= TINY:
        # Equal items change together, as their being equal is often what matters.
        steps = [[(item, new) for new in towards(item, simplest)] for item in different[::-1]]
        for old, new in in_turn(steps):
            yield changed(lambda item: new if item == old else item)
    for at in range(len(items) if len(items) <= 2 * TINY else 0):
        replacements = iter([*items[:at], simplest, *items[at + 1:]])
        yield changed(lambda _: next(replacements))


def towards(value: Any, simplest: Any) -> Iterator[Any]:
    if value != simplest:
        yield simplest
    if type(value) is int:
        yield from (value - step for step in islice(halvings(value - simplest), 1, None))
    elif isinstance(value, float):
        yield from (float(int(value / 2)), float(int(value)))


def scaled(rules: Rules, values: Input, fraction: float, valid: Valid = None) -> Input | None:
    plan = Plan(rules)
    for slack in range(4):  # a length may have to be even, or a multiple of 3 or 4
        found = finished(plan, scaled_change(plan, values, fraction, slack), valid)
        if found:
            return found
    return drawn_afresh(plan, values, fraction, valid)


def drawn_afresh(plan: Plan, values: Input, fraction: float, valid: Valid) -> Input | None:
    """Where items refer to one another at random, as in a graph, no part stands on its own."""
    rules = plan.rules
    named = scaled_change(plan, values, fraction, 0)[0]
    draft = Draft(plan, Random(0), Style(FULL, "any", is_maximal=True, scalars="middle"))
    try:
        measures = rules.subject(named).measures
        for slot in plan.sizes:
            wanted = measures[slot]
            draft.fix(slot, nearest(int(wanted or 0), draft.box[slot]))
        found = draft.build()
    except MISFITS:
        return None
    return found if rules.holds(found) and (not valid or valid(found)) else None


def scaled_change(plan: Plan, values: Input, fraction: float, slack: int) -> Change:
    rules, named = plan.rules, ready_to_cut(plan, values)
    original = rules.subject(named).measures
    done: list[Term] = []
    for place in plan.arrays:
        open_lengths = [
            slot for slot in plan.slots
            if slot.place[0] == place[0] and slot.kind == "length"
            and not rules.is_per_call(slot.place)
            and longest_at(original.named, slot.place) > max(rules.box[slot][0], 1)
        ]
        long = [slot for slot in open_lengths if longest_at(original.named, slot.place) > 2 * TINY]
        for slot in long or open_lengths:
            if slot not in done:
                length = longest_at(original.named, slot.place)
                share = fraction ** (1 / len(long or open_lengths))
                kept = max(round(length * share) + slack, rules.box[slot][0])
                named = shortened(plan, named, slot, length, min(kept, length))
                done += partners(plan, slot)
    for slot in (*plan.sizes, *plan.scalars):
        name = slot.place[0]
        if slot != value_at((name,)) or type(named.get(name)) is not int:
            continue
        # A large number may well be a count of steps, as the k of a rotation is.
        if slot in plan.sizes or not plan.arrays or abs(named[name]) > CHEAP:
            named[name] = round(named[name] * fraction) + (0 if plan.arrays else slack)
    return named, []


def longest_at(named: Named, place: Place) -> int:
    return max(map(len, column(named, place)), default=0)


def shortened(plan: Plan, named: Named, slot: Term, length: int, kept: int) -> Named:
    name = slot.place[0]
    if is_tree(plan, name):
        return named | {name: first_nodes(named[name], kept)}
    # The last item is often the one that differs. In a graph it would not touch the others.
    is_linked = plan.graphs or any(fact.kind == "parents" for fact in plan.rules.facts)
    tail = 1 if kept > 1 and not is_linked and slot == length_at((name,)) else 0
    return with_cut(plan, named, slot, without(kept - tail, length - tail))
