"""A page's row in testdata/rulings.tsv: what is true of that problem and of no common wording.

A statement is any sentence that sentences.py reads, or one of those below. They come from our own
data, which is why they may hold Python. Nothing on a page is ever evaluated.
"""

from __future__ import annotations

import re

from reference.constraints.alphabets import PRINTABLE
from reference.constraints.facts import Fact
from reference.constraints.names import Names
from reference.constraints.notation import read_terms, split_chain
from reference.constraints.promises import add_sentence
from reference.constraints.rules import Rule
from reference.constraints.sentences import take_references

ALL = "that is all"  # the row stands in for whatever the reader could not honour
SKIP = "skip the description"  # what the reader takes from it is wrong
DECLINE = r"decline: (.+)"
ALIAS = r"(\w+) means (\S+)"
CONDITION = r"where (.+)"
FORMAT = r"(.+?) matches (.+)"
RECIPE = r"build (\S+) as (.+)"
# What stands for one character in a format.
ONE_CHARACTER = r"\[[^]]+\]|\\.|[^()|*+?{]"
REPETITION = r"[*+?]|\{[\d,]+\}"


def characters_of(pattern: str) -> tuple[str, ...]:
    atoms = re.findall(f"{REPETITION}|({ONE_CHARACTER})", pattern)
    return tuple(filter(re.compile("|".join(atoms)).fullmatch, PRINTABLE))


def learn_aliases(names: Names, ruling: list[str]) -> None:
    for found in filter(None, (re.fullmatch(ALIAS, each) for each in ruling)):
        (term,) = read_terms(names, split_chain(found[2])[0][0], False)[0]
        names.shared[found[1]] = term.place


def add_statement(names: Names, statement: str) -> bool:
    """Whether it was understood, and the examples keep it."""
    rules = names.rules
    facts: list[Rule] = []
    if found := re.fullmatch(DECLINE, statement):
        rules.unread.insert(0, f"({found[1]})")
    elif found := re.fullmatch(CONDITION, statement):
        facts = [Fact("condition", (next(iter(rules.shapes)),), found[1])]
    elif found := re.fullmatch(RECIPE, statement):
        facts = [Fact("recipe", names.shared[found[1]], found[2])]
    elif found := re.fullmatch(FORMAT, statement):
        for leaf in map(rules.leaf, take_references(names, found[1])[1]):
            facts.append(Fact("choice", leaf, characters_of(found[2])))
            facts.append(Fact("format", leaf[:-1], found[2]))
        if not facts:
            return False
    elif statement not in (ALL, SKIP) and not re.fullmatch(ALIAS, statement):
        return add_sentence(names, statement)
    rules.add(facts)
    return rules.fit_examples(facts)
