"""What the names on a page stand for."""

from __future__ import annotations

import re

from reference.constraints.calls import CALLS
from reference.constraints.rules import TREES, Rules
from reference.constraints.terms import EVERY, Place

# A name's place. Its steps are still index letters, as "i" in edges[i][0]: notation.py needs them.
Scope = dict[str, Place]
WORD = r"[A-Za-z_][A-Za-z0-9_]{0,40}"
TUPLE = (
    rf"(?<![A-Za-z0-9_])({WORD})((?:\[[a-z]\])?)"
    r"(?: ?==? ?| is | is of the form | = \(|,? where each \w{1,20} is (?:an? \w{1,9} )?)"
    rf"[\[(] ?({WORD}(?: ?, ?{WORD}){{0,7}}) ?[\])]"
)
NODE_NAMES = ("Node", "node", "TreeNode", "ListNode")


class Names:
    """A name that stands for several places, as Node.val does with two lists, has a scope each."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.shared: Scope = {name: (name,) for name in rules.shapes if "." not in name}
        self.nodes: list[Place] = [
            (name, *"ij"[: shape.depth])
            for name, shape in rules.shapes.items()
            if shape.element in ("list", *TREES) and "." not in name
        ]
        self.variants: list[Scope] = [
            dict.fromkeys(NODE_NAMES, place) for place in self.nodes
        ]
        if rules.interface.is_class:
            for method in rules.interface.methods[1:]:
                own = {name: (f"{method.name}.{name}", CALLS) for name, _ in method.parameters}
                self.variants.append(dict(own))
        self.tuples: dict[Place, list[str]] = {}
        self.clashes: list[str] = []  # where the rows of one array are given different forms

    def scopes(self) -> list[Scope]:
        return [self.shared, *(self.shared | variant for variant in self.variants)]

    def places(self, name: str) -> list[Place]:
        return list(dict.fromkeys(scope[name] for scope in self.scopes() if name in scope))

    def learn_misspellings(self, sentences: list[str]) -> None:
        """Constraints say `mat` for `matrix`, `start` for `startTime`, or `nums` for any array."""
        text = " ".join(sentences)
        formulas = "".join(f"{each}, " for each in sentences if re.search("<|==", each))
        indexed = re.findall(rf"({WORD})(?:\[[i0]\]|\.length)", text)
        arrays = self.rules.arrays()
        for word in dict.fromkeys(indexed + re.findall(rf"(?<![.\w]){WORD}(?= ?[<!=,])", formulas)):
            if self.places(word):
                continue
            for scope in (self.shared, *self.variants):
                alike = {place for name, place in scope.items() if nearly_match(word, name)}
                if len(alike) == 1:
                    scope[word] = alike.pop()
            is_only_array = word in indexed and len(arrays) == 1 and arrays[0][0] not in text
            if is_only_array and not self.places(word):
                self.shared[word] = arrays[0]

    def learn_tuples(self, text: str) -> None:
        """Takes the names from `edges[i] = [ui, vi]`."""
        for found in re.finditer(TUPLE, text):
            fields = found[3].replace(" ", "").split(",")
            for owner in self.places(found[1]):
                row = (*owner, found[2][1]) if found[2] else owner
                if not self.rules.is_sequence(row):
                    continue
                shown = self.rules.in_examples(every(row))
                widths = {len(item) for example in shown for item in example}
                if widths <= {len(fields)}:
                    self.tuples.setdefault(every(row), fields)
                    self.learn_fields(row, fields, found[2][1:2])
                elif found[2]:
                    self.clashes.append(found[0])

    def learn_fields(self, row: Place, fields: list[str], letter: str) -> None:
        own: Scope = {}
        for index, field in enumerate(fields):
            own[field] = (*row, index)
            if letter:  # pages write start, starti and startj for the same thing
                stem = field[:-1] if field[-1] in (letter, "i") and len(field) > 1 else field
                own.setdefault(stem, (*row, index))
                for other in "ijk":
                    own.setdefault(stem + other, (*row[:-1], other, index))
        own = {name: place for name, place in own.items() if name not in self.rules.shapes}
        is_taken = any(every(self.shared.get(name, row))[0] != row[0] for name in fields)
        if is_taken and own not in self.variants and len(self.variants) < 12:
            self.variants.append(own)
        self.shared = own | self.shared
        if not is_taken:
            self.shared |= {field: own[field] for field in fields if field in own}


def nearly_match(word: str, name: str) -> bool:
    short, long = sorted((word.lower(), name.lower()), key=len)
    return short == long or len(short) > 2 and long.startswith(short)


def every(place: Place) -> Place:
    return (place[0], *(EVERY if isinstance(step, str) else step for step in place[1:]))
