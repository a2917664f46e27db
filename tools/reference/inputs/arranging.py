"""Changes a finished string or array so that a fact about it holds."""

from __future__ import annotations

import re
from itertools import chain, islice
from operator import itemgetter
from random import Random
from typing import Any, Callable, NamedTuple

from reference import builders
from reference.constraints import Rules
from reference.constraints.conditions import value_of
from reference.constraints.facts import Fact
from reference.constraints.terms import EVERY, Place
from reference.inputs import formats

Items = list[Any]


class Job(NamedTuple):
    random: Random
    fact: Fact
    filler: Any  # an allowed item that is neither a space nor a zero


def job_for(rules: Rules, random: Random, fact: Fact) -> Job:
    choices = rules.choices.get(rules.leaf(fact.place), [1])
    fillers = [each for each in choices if each not in (" ", "0", 0)]
    return Job(random, fact, random.choice(fillers or choices))


def owner(fact: Fact) -> Place:
    """The place of the array that a fact rearranges."""
    if fact.kind.endswith("throughout") or fact.kind == "has":
        return fact.place[:1]
    if fact.kind in ("rising", "falling", "rotated", "majority"):
        return fact.place[: len(fact.place) - 1 - fact.place[::-1].index(EVERY)]
    return fact.place


def sort(items: Items, job: Job) -> Items:
    field = job.fact.place[-1]
    key = itemgetter(field) if isinstance(field, int) else None
    return sorted(items, key=key, reverse=job.fact.kind.startswith("falling"))


def refilled(rows: Items, items: Items) -> Items:
    source = iter(items)
    filled = [list(islice(source, len(row))) for row in rows]
    return list(map("".join, filled)) if rows and isinstance(rows[0], str) else filled


def sort_throughout(rows: Items, job: Job) -> Items:
    return refilled(rows, sort(list(chain.from_iterable(rows)), job))


def sort_columns(rows: Items, job: Job) -> Items:
    """Rows that are sorted stay so."""
    return list(map(list, zip(*(sort(list(each), job) for each in zip(*rows)))))


def give_majority(items: Items, job: Job) -> Items:
    winner = job.random.choice(items)
    for at in job.random.sample(range(len(items)), len(items) // 2 + 1):
        items[at] = winner
    return items


def balance(items: Items, _: Job) -> Items:
    depth = 0
    for at, item in enumerate(items):
        opens = not depth or item == "(" and depth < len(items) - at
        items[at], depth = ("(", depth + 1) if opens else (")", depth - 1)
    return items


def plant(items: Items, job: Job) -> Items:
    if len(job.fact.place) > 2:
        flat = job._replace(fact=job.fact._replace(place=job.fact.place[:-1]))
        return refilled(items, plant(list(chain.from_iterable(items)), flat))
    wanted, is_exact = job.fact.detail
    if is_exact:
        others = [item for item in items if item != wanted] or [job.filler]
        items = [job.random.choice(others) if item == wanted else item for item in items]
    if wanted not in items:
        items[job.random.randrange(len(items))] = wanted
    return items


def replacing_start(unwanted: Any) -> Callable[[Items, Job], Items]:
    def arrange(items: Items, job: Job) -> Items:
        return [job.filler, *items[1:]] if len(items) > 1 and items[0] in unwanted else items

    return arrange


def without_spaces(pattern: str) -> Callable[[Items, Job], Items]:
    return lambda items, job: list(re.sub(pattern, lambda _: str(job.filler), "".join(items)))


def mirror_diagonal(rows: Items, _: Job) -> Items:
    return [[rows[j][i] for j in range(i)] + row[i:] for i, row in enumerate(rows)]


def set_diagonal(rows: Items, job: Job) -> Items:
    return [[*row[:i], job.fact.detail, *row[i + 1:]] for i, row in enumerate(rows)]


def spell_format(items: Items, job: Job) -> Items:
    return list(formats.spell(formats.parsed(job.fact.detail), job.random, len(items), set(items)))


def follow_recipe(items: Items, job: Job) -> Items:
    def shuffled(some: Items) -> Items:
        return builders.shuffled(job.random, some)

    named = {job.fact.place[0]: items, "random": job.random, "shuffled": shuffled}
    return list(value_of(job.fact.detail, named))


ARRANGERS: dict[str, Callable[[Items, Job], Items]] = {
    "format": spell_format,
    "recipe": follow_recipe,
    "majority": give_majority,
    "rising": sort,
    "falling": sort,
    "rising throughout": sort_throughout,
    "falling throughout": sort_throughout,
    "rising columns": sort_columns,
    "falling columns": sort_columns,
    "balanced": balance,
    "rotated": lambda items, job: builders.rotated(items, job.random.randint(0, len(items))),
    "has": plant,
    "no leading zero": replacing_start(("0", 0)),
    "no trailing zero": lambda items, job: replacing_start((0,))(items[::-1], job)[::-1],
    "trimmed": without_spaces(r"^ | $"),
    "single spaces": without_spaces(r"(?<= ) "),
    "a word": without_spaces(r"^ (?= *$)"),
    "symmetric": mirror_diagonal,
    "diagonal": set_diagonal,
}
