"""Works out from the rules what building needs: records, the range of every slot, and the caps."""

from __future__ import annotations

from typing import Iterator

from reference.constraints import properties
from reference.constraints.calls import CALLS
from reference.constraints.facts import GRAPH_KINDS, Fact
from reference.constraints.ranges import ANYTHING, Box, bounds_of, narrow, range_of
from reference.constraints.rules import C_RANGES, TREES, Rule, Rules
from reference.constraints.terms import (
    EVERY, HUGE, Comparison, Place, Term, between, combine, count_of, depth_of, length_at,
    number, number_text, place_text, slots, term_text, value_at, with_places,
)
from reference.interface import Shape

MOST_VALUES = 300_000  # in one parameter
MOST_ROWS = 100_000
MOST_EDGES = 30_000  # these, and rows that must differ, take much longer to build and to check
MOST_NODES = 100_000
MOST_FORMATTED = 10_000  # strings that are spelt one by one, or their characters
MOST_CALLS = MOST_VALUES
WIDEST_RECORD = 12
UNBOUNDED = HUGE // 10**10  # arithmetic on a missing bound leaves it above this
BUILDABLE = (*C_RANGES, "bool", "char", "string", "list", *TREES)


def all_slots(rules: Rules) -> list[Term]:
    names = [name for name in (*rules.derived, *rules.shapes) if name != CALLS]
    found = [slot for name in names for slot in rules.slots_under((name,))]
    return found + ([length_at((CALLS,))] if rules.interface.is_class else [])


def places_of(rule: Rule) -> list[Place]:
    if not isinstance(rule, Fact):
        return [slot.place for slot in slots(rule.left, rule.right)]
    return [(*rule.place, EVERY, 0)] if rule.kind in GRAPH_KINDS else [rule.place]


def page_box(rules: Rules, comparisons: list[Comparison]) -> Box:
    box: Box = {slot: (0, HUGE) for slot in all_slots(rules) if slot.kind == "length"}
    narrow(box, [bound for comparison in comparisons for bound in bounds_of(comparison)])
    return box


def keep_rectangles(rules: Rules) -> None:
    """Rows are as long as each other unless an example shows that they need not be."""
    box = page_box(rules, rules.comparisons)
    for slot in all_slots(rules):
        row = slot.place
        if slot.kind != "length" or row[1:] != (EVERY,) or "." in row[0]:
            continue
        is_settled = box[slot][0] == box[slot][1] or any(
            each.relation == "==" and slot in (each.left, each.right) for each in rules.comparisons
        )
        shown = rules.in_examples(row)
        is_shown = rules.shapes[row[0]].depth > 1 or sum(len(rows) > 1 for rows in shown) > 2
        if not is_settled and is_shown and properties.is_rectangular(rules, row):
            rules.add(next(properties.same_length(rules, row)))


def find_records(rules: Rules) -> None:
    box = page_box(rules, rules.comparisons)
    for rule in rules.understood():
        for place in places_of(rule):
            for at, step in enumerate(place):
                low, high = box.get(length_at(place[:at]), ANYTHING)
                if isinstance(step, int) and 0 < low == high <= WIDEST_RECORD:
                    rules.records[place[:at]] = low


def per_field(rules: Rules, rule: Rule) -> Iterator[Rule]:
    """A rule for every index of a record, as one for each index."""
    for record, width in rules.records.items():
        size = len(record) + 1
        if any(place[:size] == (*record, EVERY) for place in places_of(rule)):
            for index in range(width):
                def fix(place: Place) -> Place:
                    is_inside = place[:size] == (*record, EVERY)
                    return (*record, index, *place[size:]) if is_inside else place

                if isinstance(rule, Fact):
                    yield from per_field(rules, rule._replace(place=fix(rule.place)))
                elif not any(side.kind == "sum" for side in (rule.left, rule.right)):
                    left, right = with_places(rule.left, fix), with_places(rule.right, fix)
                    yield from per_field(rules, Comparison(left, rule.relation, right))
            return
    yield rule


def choices_at(rules: Rules) -> dict[Place, list[object]]:
    found: dict[Place, list[object]] = {}
    for whole in (fact for fact in rules.facts if fact.kind == "choice"):
        for fact in per_field(rules, whole):
            if isinstance(fact, Fact):
                earlier = found.get(fact.place, fact.detail)
                found[fact.place] = [each for each in earlier if each in fact.detail]
    for fact in rules.facts:
        if fact.kind in ("among", "shuffle") and fact.detail in found:
            found.setdefault(fact.place, found[fact.detail])
    return found


def implied_by_facts(rules: Rules) -> Iterator[Comparison]:
    for place, choices in rules.choices.items():
        numbers = [each for each in choices if isinstance(each, int)]
        if numbers:
            yield from between(number(min(numbers)), value_at(place), number(max(numbers)))
    for fact in rules.facts:
        if fact.kind == "shuffle":
            yield Comparison(length_at(fact.place[:-1]), "==", length_at(fact.detail[:-1]))
        is_number = rules.shape_at(fact.place) != Shape("char")
        if fact.kind in ("shuffle", "among") and is_number and fact.place not in rules.choices:
            source = (value_at(fact.detail),)
            least, greatest = Term("least", source), Term("greatest", source)
            yield from between(least, value_at(fact.place), greatest)
        if fact.kind == "connected":
            yield Comparison(combine("-", *fact.detail[::-1]), "<=", length_at(fact.place))
        if fact.kind in ("simple", "distinct pairs", "acyclic"):
            if ends := properties.node_range(rules, fact.place):
                steps = combine("-", ends[1], ends[0])
                pairs = combine("/", combine("*", steps, combine("+", steps, number(1))), number(2))
                yield Comparison(length_at(fact.place), "<=", pairs)
    for name in rules.shapes:
        if rules.is_per_call((name,)):
            yield Comparison(length_at((name,)), "==", length_at((CALLS,)))


def shares_of_sums(comparisons: list[Comparison]) -> Iterator[Comparison]:
    """A sum stays within its bound if no item has more than an equal share."""
    for left, relation, right in comparisons:
        if left.kind == "sum" and relation != "!=" and right.kind != "sum":
            item = left.parts[0]
            if relation != "==" or right.kind != "value":
                yield Comparison(combine("*", count_of(item.place), item), "<=", right)


def room_for_distinct(rules: Rules, box: Box) -> Iterator[Comparison]:
    for fact in rules.facts:
        if fact.kind.startswith("distinct") and EVERY in fact.place:
            low, high = box.get(value_at(fact.place), ANYTHING)
            room = len(rules.choices.get(fact.place, ())) or high - low + 1
            count = count_of(fact.place) if fact.kind == "distinct" else length_at(fact.place[:-1])
            if room < UNBOUNDED:
                yield Comparison(count, "<=", number(room))


def report_missing(rules: Rules, box: Box) -> None:
    rules.is_buildable = True
    for slot in all_slots(rules):
        shape = rules.shape_at(slot.place)
        low, high = box.get(slot, ANYTHING)
        if not shape or shape.element == "bool" and slot.kind == "value":
            continue
        if any(slot.place[:at] in rules.choices for at in range(1, len(slot.place) + 1)):
            continue
        if slot.kind == "value" and shape.element == "char":
            rules.unread.append(f"(no characters are given for {place_text(slot.place)})")
            shown = {item for found in rules.in_examples(slot.place) for item in found}
            rules.choices[slot.place] = [*sorted(shown or "a")]
        elif max(-low, high) > UNBOUNDED and slot.place[0] not in rules.derived:
            if not rules.is_per_call(slot.place):
                rules.unread.append(f"(no bound is given for {term_text(slot)})")
            rules.is_buildable = False


def not_empty(rules: Rules, box: Box) -> Iterator[Comparison]:
    """Without a lower bound, only an example can show that an array may be empty."""
    stated = [each.right for each in rules.comparisons if each.left.kind == "number"]
    is_related = [slot for each in rules.comparisons if each.relation == "=="
                  for slot in slots(each.left, each.right)]
    for slot in all_slots(rules):
        if slot.kind == "length" and not box[slot][0] and slot not in stated + is_related:
            if all(map(all, rules.in_examples(slot.place))):
                yield Comparison(number(1), "<=", slot)


def caps(rules: Rules, box: Box) -> Iterator[Comparison]:
    for slot in all_slots(rules):
        shape = rules.shape_at(slot.place)
        low, high = range_of(slot, box)
        if shape and slot.kind == "value" and shape.element in C_RANGES:
            least, most = C_RANGES[shape.element]
            if high > most:
                yield cap(rules, slot, 10**18 if shape.element == "long" else most, high)
            if low < least:
                yield Comparison(number(least), "<=", slot)
        elif shape and slot.kind == "length" and low < high and slot.place[0] in rules.shapes:
            count = count_of((*slot.place, EVERY))
            most = most_items(rules, slot.place)
            if range_of(count, box)[1] > most:
                yield cap(rules, count, most, range_of(count, box)[1])


def most_items(rules: Rules, place: Place) -> int:
    if place == (CALLS,) or rules.is_per_call(place):
        return MOST_CALLS
    if rules.shapes[place[0]].element in TREES:
        return MOST_NODES
    if rules.fact("format", (place[0], EVERY)):
        return MOST_FORMATTED
    if not rules.is_sequence((*place, EVERY)):
        return MOST_VALUES
    is_costly = rules.is_graph(place) or rules.fact("distinct", (*place, EVERY))
    return MOST_EDGES if is_costly else MOST_ROWS


def cap(rules: Rules, term: Term, most: int, stated: int) -> Comparison:
    # A page that bounds the product or the sum of its sizes has made the cap idle.
    is_idle = term.kind == "*" and any(
        left.kind in ("sum", "*") and relation == "<=" and 0 < right.number <= most
        for left, relation, right in rules.comparisons
    )
    if not is_idle and not rules.is_per_call(term.place):
        limits = f"at most {number_text(most)}, not {number_text(stated)}"
        rules.capped.append(f"{term_text(term)} is {limits}")
    return Comparison(term, "<=", number(most))


def work_out_limits(rules: Rules) -> None:
    for name, shape in rules.shapes.items():
        if shape.element not in BUILDABLE or shape.element in TREES and shape.depth:
            rules.unread.insert(0, f"({name} is of a kind that cannot be generated)")
            return
    keep_rectangles(rules)
    find_records(rules)
    rules.choices = choices_at(rules)
    comparisons = [
        each
        for whole in (*rules.comparisons, *implied_by_facts(rules))
        for each in per_field(rules, whole)
        if isinstance(each, Comparison)
    ]
    comparisons += shares_of_sums(comparisons)
    box = page_box(rules, comparisons)
    report_missing(rules, box)
    for each in rules.comparisons:
        if each.relation == "==" and "sum" in (each.left.kind, each.right.kind):
            rules.unread.append(f"({term_text(each.left)} == {term_text(each.right)} is not built)")
    if not rules.is_buildable:
        return
    comparisons += [*not_empty(rules, box), *room_for_distinct(rules, box)]
    comparisons += caps(rules, page_box(rules, comparisons))
    known = all_slots(rules)
    bounds = [bound for each in comparisons for bound in bounds_of(each) if bound.slot in known]
    rules.box = page_box(rules, comparisons)
    rules.bounds = [
        bound for bound in dict.fromkeys(bounds)
        if bound.limit.kind != "number" or bound.relation == "!="
    ]
    if any(low > high and not depth_of(slot) for slot, (low, high) in rules.box.items()):
        rules.unread.append("(the rules leave no input that is small enough)")
        rules.is_buildable = False
