"""The rules of one page, as they were understood."""

from __future__ import annotations

from typing import Any, Iterable, Iterator, Union

from reference.constraints.calls import CALLS, to_named, variables
from reference.constraints.facts import GRAPH_KINDS, KINDS, Fact, Subject, fact_text
from reference.constraints.ranges import Bound, Box
from reference.constraints.terms import (
    EVERY, Comparison, Measures, Named, Place, Term, column, length_at, term_text, value_at,
)
from reference.interface import Input, Interface, Shape

Rule = Union[Comparison, Fact]
MOST_RULES = 300  # so that no page takes long to read
TREES = ("tree", "next-tree", "nary-tree")
SEQUENCES = ("string", "list", *TREES)
C_RANGES = {
    "int": (-(2**31), 2**31 - 1),
    "unsigned": (0, 2**32 - 1),
    "long": (-(2**63), 2**63 - 1),
    "double": (-(2**53), 2**53),
}
# What a rule raises on values that it does not suit, such as an index past the end.
MISFITS = (LookupError, ValueError, ArithmeticError)


def item_shape(shape: Shape) -> Shape | None:
    if shape.depth:
        return shape._replace(depth=shape.depth - 1)
    if shape.element in SEQUENCES:
        return Shape("char" if shape.element == "string" else "int")
    return None


class Rules:
    def __init__(self, interface: Interface, examples: list[Input]) -> None:
        self.interface = interface
        self.examples = examples
        self.shapes = variables(interface)

        self.unread: list[str] = []
        self.capped: list[str] = []
        self.has_constraints = False
        self.is_buildable = False
        self.needs_answer = False
        self.answer_limit: int | None = None  # the promised magnitude, where needs_answer
        self.calls_may_be_forbidden = False  # which only a reference can tell, by raising

        self.comparisons: list[Comparison] = []
        self.facts: list[Fact] = []
        self.derived: dict[str, Term] = {}  # the page's own names, as in n == nums.length

        # What building needs, which limits.py works out. It may be stricter than the page.
        self.records: dict[Place, int] = {}  # short arrays with rules for each index: how short
        self.choices: dict[Place, list[Any]] = {}
        self.box: Box = {}
        self.bounds: list[Bound] = []  # those that depend on another slot

    def add(self, rules: Iterable[Rule]) -> None:
        for rule in rules:
            if isinstance(rule, Fact):
                self.facts += [rule] if rule not in self.facts else []
            elif rule not in self.comparisons:
                self.comparisons.append(rule)
        if len(self.comparisons) + len(self.facts) > MOST_RULES:
            raise ValueError("too many rules")

    def fact(self, kind: str, place: Place) -> Fact | None:
        return next((each for each in self.facts if each[:2] == (kind, place)), None)

    def is_graph(self, place: Place) -> bool:
        return any(fact.place == place and fact.kind in GRAPH_KINDS for fact in self.facts)

    def shape_at(self, place: Place) -> Shape | None:
        shape = Shape("long") if place[0] in self.derived else self.shapes.get(place[0])
        for _ in place[1:]:
            shape = shape and item_shape(shape)
        return shape

    def is_sequence(self, place: Place) -> bool:
        return self.shape_at((*place, EVERY)) is not None

    def arrays(self) -> list[Place]:
        """The parameters that have items: strings, lists and trees too."""
        return [(name,) for name in self.shapes if self.is_sequence((name,)) and name != CALLS]

    def is_per_call(self, place: Place) -> bool:
        """Whether it is the array of one argument of a method, over all its calls."""
        return len(place) == 1 and "." in place[0] and place[0] in self.shapes

    def leaf(self, place: Place) -> Place:
        """The place of the single numbers or characters under this one."""
        return self.leaf((*place, EVERY)) if self.is_sequence(place) else place

    def children(self, place: Place) -> list[Place]:
        if place in self.records:
            return [(*place, index) for index in range(self.records[place])]
        return [(*place, EVERY)] if self.is_sequence(place) else []

    def slots_under(self, place: Place) -> Iterator[Term]:
        yield length_at(place) if self.is_sequence(place) else value_at(place)
        for child in self.children(place):
            yield from self.slots_under(child)

    def subject(self, whole: Named) -> Subject:
        named = dict(whole)
        for name, shape in self.shapes.items():
            if shape.element in TREES and not shape.depth:
                named[name] = [value for value in whole[name] if value is not None]
        measures = Measures(named)
        for name, term in self.derived.items():
            amount = measures.of(term)
            if isinstance(amount, list):
                # No rows have any width. Until it has a range, an empty column passes for it.
                amount = (amount or self.box.get(value_at((name,)), [[]]))[0]
            named[name] = amount
        return Subject(measures, whole, self.shapes)

    def obeys(self, values: Input, rules: Iterable[Rule]) -> bool:
        try:
            subject = self.subject(to_named(self.interface, values))
            if any(isinstance(subject.measures.named[name], float) for name in self.derived):
                return False
            return all(
                KINDS[rule.kind].check(subject, rule)
                if isinstance(rule, Fact)
                else subject.measures.satisfy(rule)
                for rule in rules
            )
        except MISFITS:
            return False

    def fit_examples(self, rules: list[Rule]) -> bool:
        return all(self.obeys(example, rules) for example in self.examples)

    def in_examples(self, place: Place) -> list[list[Any]]:
        """What each example has at the place."""
        subjects = (self.subject(to_named(self.interface, each)) for each in self.examples)
        return [column(subject.measures.named, place) for subject in subjects]

    def understood(self) -> list[Rule]:
        return [*self.comparisons, *self.facts]

    def holds(self, values: Input) -> bool:
        return self.obeys(values, self.understood())

    def describe(self) -> list[str]:
        lines: list[str] = []
        previous = None
        for left, relation, right in self.comparisons:
            step = f" {relation} {term_text(right)}"
            if left == previous and left.kind != "number" and "<" in relation:
                lines[-1] += step
            else:
                lines.append(term_text(left) + step)
            previous = right if "<" in relation else None
        return lines + [fact_text(fact) for fact in self.facts]
