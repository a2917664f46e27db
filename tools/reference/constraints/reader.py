"""From a page to its Rules."""

from __future__ import annotations

import re

from reference.constraints.chinese import to_english
from reference.constraints.hints import PRECONDITION
from reference.constraints.limits import work_out_limits
from reference.constraints.names import WORD, Names, every
from reference.constraints.notation import Unreadable
from reference.constraints.page import Page
from reference.constraints.promises import LONGEST_PROSE, add_sentence, read_promises
from reference.constraints.ranges import bounds_of
from reference.constraints.rules import MISFITS, Rules
from reference.constraints.ruling import ALL, SKIP, add_statement, learn_aliases
from reference.constraints.sentences import LONGEST_SENTENCE, read_sentence
from reference.constraints.terms import (
    EVERY, Comparison, Term, combine, length_at, number, slots, value_at,
)
from reference.interface import Input, Interface

MOST_LINES = 60
MOST_SENTENCES = 300
LONGEST_QUOTE = 300
# What the drivers of forms.py need, by the positions of their parameters. Others are declined.
FORM_RULES: dict[str, list[str]] = {
    "has_cycle": ["-1 <= {1} < {0}.length"],
    "detect_cycle": ["-1 <= {1} < {0}.length"],
    "ancestor": ["{0} is distinct", "{1} and {2} are in {0}"],
    "distance_k": ["{0} is distinct", "{1} is in {0}"],
    "first_bad_version": ["1 <= {1} <= {0}"],
    "guess_number": ["1 <= {1} <= {0}"],
    "tree_round_trip": [],
}
DIMENSIONS = r"(?<![\w.])([a-zA-Z]|\d{1,2}) ?[x*] ?([a-zA-Z]|\d{1,2})(?![\w.])"
EQUALLY_LONG = r"(?:same|equal)[ -](?:length|size)|equally long|as long as|长度相[同等]|等长"
SIZE = rf"(?:length|size|长度[为是]?) ?([a-z])\b|\b([a-z]) (?:{WORD} )?[a-z]+s\b|\b([a-z]) ?个"


def read_rules(page: Page, interface: Interface, examples: list[Input]) -> Rules:
    rules = Rules(interface, examples)
    description, lines, ruling = page
    rules.has_constraints = lines is not None
    if not lines:
        rules.unread.append("(the page gives no Constraints)")
    elif len(lines) > MOST_LINES or len(description) > MOST_SENTENCES:
        rules.unread.append("(the page is too long to read)")
    elif not rules.fit_examples([]) or interface.form not in (None, *FORM_RULES):
        rules.unread.append("(the input is not a plain list of arguments)")
    else:
        try:
            read_sections(Names(rules), description, lines, ruling)
        except MISFITS:
            if ruling:  # it is not about this page, as these examples show
                return read_rules(page._replace(ruling=[]), interface, examples)
            rules.unread.append("(the rules could not be put together)")
            rules.is_buildable = False
    rules.unread = [shortened(quote) for quote in dict.fromkeys(rules.unread)]
    return rules


def shortened(quote: str) -> str:
    return quote if len(quote) <= LONGEST_QUOTE else quote[:LONGEST_QUOTE] + "..."


def read_sections(
    names: Names, description: list[str], constraints: list[str], ruling: list[str]
) -> None:
    rules = names.rules
    prose = [sentence[: LONGEST_PROSE] for sentence in description]
    learn_aliases(names, ruling)
    for text in (*ruling, *constraints, *prose):
        names.learn_tuples(text[: LONGEST_PROSE])
    rules.unread += names.clashes
    for row, fields in names.tuples.items():
        rules.add([Comparison(length_at(row), "==", number(len(fields)))])
    names.learn_misspellings([each[: LONGEST_PROSE] for each in constraints])
    learn_sizes(names, ruling + constraints, prose)

    parameters = [parameter.name for parameter in rules.interface.methods[0].parameters]
    needed = FORM_RULES[rules.interface.form] if rules.interface.form else []
    sentences = constraints + [each.format(*parameters) for each in needed]
    # A sentence may need a later one, as "a valid tree" needs the range of the nodes.
    chains_first = sorted(sentences, key=lambda each: "=" not in each and "<" not in each)
    left_over = [each for each in chains_first if not add_sentence(names, each)]
    if not all(add_statement(names, each) for each in ruling):
        raise Unreadable
    rules.unread += [each for each in left_over if not add_sentence(names, each)]
    widen_first_rows(rules)
    tie_sizes(names, prose)
    if SKIP not in ruling:
        read_promises(names, description, constraints)
    if ALL in ruling:
        rules.unread = []
    leave_calls_to_reference(rules)
    work_out_limits(rules)


def leave_calls_to_reference(rules: Rules) -> None:
    others = [each for each in rules.unread if not re.search(PRECONDITION, each)]
    if rules.interface.is_class and others != rules.unread:
        rules.unread, rules.calls_may_be_forbidden = others, True


def learn_sizes(names: Names, sentences: list[str], prose: list[str]) -> None:
    """Defines the names that are not parameters: by an equation, or else by the description."""
    short = [to_english(each) for each in sentences if len(each) <= LONGEST_SENTENCE]
    unindexed = (re.sub(r"\[[a-z]\]", "", each) for each in short)
    used = dict.fromkeys(word for each in unindexed for word in re.findall(WORD, each))
    for name in used:
        if names.places(name) or name in ("a", "i", "j") or len(names.rules.derived) > 6:
            continue
        equations = [
            each for each in short
            if re.search("[^<>!]=|nodes", each) and name in re.findall(WORD, each)
        ]
        for term in (*defined_by(names, name, equations), *described(names, name, prose)):
            names.rules.derived[name] = term
            names.shared[name] = (name,)
            names.rules.add([Comparison(value_at((name,)), "==", term)])
            break


def defined_by(names: Names, name: str, equations: list[str]) -> list[Term]:
    rules = names.rules
    found = []
    # The equation is read with the name as an unknown, which no example can contradict.
    names.shared[name], rules.derived[name] = (name,), number(0)
    examples, rules.examples = rules.examples, []
    for equation in equations[:6]:
        links = re.findall(r"[^<>=!]+(?:==?[^<>=!]+)+", re.sub("[<>!]=", "<", equation))
        for text in links or [equation]:
            try:
                comparisons = read_sentence(names, text.strip())
            except MISFITS:
                continue
            found += [
                bound.limit
                for each in comparisons if isinstance(each, Comparison) and each.relation == "=="
                for bound in bounds_of(each)
                if bound.slot == value_at((name,))
            ]
    rules.examples = examples
    del names.shared[name], rules.derived[name]
    return found


def described(names: Names, name: str, prose: list[str]) -> list[Term]:
    """The size that "an m x n grid" or "an array of length n" gives to a name."""
    rules = names.rules
    arrays = rules.arrays()
    for sentence in prose if len(name) == 1 else []:
        words = re.findall(WORD, sentence)
        near = [place for place in arrays if place[0] in words or len(arrays) == 1]
        tables = [place for place in near if rules.is_sequence((*place, EVERY))]
        for sizes in re.findall(DIMENSIONS, sentence):
            if name in sizes and tables:
                return [length_at(tables[0] if name == sizes[0] else (*tables[0], EVERY))]
        if near and any(name in found for found in re.findall(SIZE, sentence)):
            return [length_at(near[0])]
    return []


def tie_sizes(names: Names, prose: list[str]) -> None:
    """Lengths that every example has equal are kept so, if the description gives a reason."""
    rules = names.rules
    text = " ".join(prose)
    arrays = [place for place in rules.arrays() if not rules.is_per_call(place)]
    candidates = []
    for first, second in dict.fromkeys(re.findall(DIMENSIONS, text)):
        for place in arrays:
            row = (*place, EVERY)
            if rules.is_sequence(row):
                sides = [(first, length_at(place)), (second, length_at(row))]
                # Where the Constraints give a size, a "3 x 3" is that of something else.
                pairs = [
                    (size_term(names, size), side) for size, side in sides
                    if not (size.isdecimal() and is_bounded(rules, side))
                ]
                candidates.append([Comparison(a, "==", b) for a, b in pairs if a and a != b])
                if first == second and pairs:
                    candidates.append([Comparison(length_at(place), "==", length_at(row))])
    for found in dict.fromkeys(re.findall(SIZE, text)):
        if size := size_term(names, "".join(found)):
            for place in arrays:
                if not is_bounded(rules, length_at(place)) or found[0]:
                    candidates.append([Comparison(size, "==", length_at(place))])
    for at, place in enumerate(arrays):
        for other in arrays[:at]:
            is_indexed = f"{place[0]}[i]" in text and f"{other[0]}[i]" in text
            if is_indexed or re.search(EQUALLY_LONG, text):
                candidates.append([Comparison(length_at(other), "==", length_at(place))])
    for candidate in candidates:
        if rules.fit_examples([*candidate]):
            rules.add(each for each in candidate if each[::-1] not in rules.comparisons)


def size_term(names: Names, size: str) -> Term | None:
    if size.isdecimal():
        return number(int(size))
    place = every(names.shared.get(size, ("", EVERY)))
    return value_at(place) if len(place) == 1 and not names.rules.is_sequence(place) else None


def is_bounded(rules: Rules, slot: Term) -> bool:
    return any(slot in slots(each.left, each.right) for each in rules.comparisons)


def widen_first_rows(rules: Rules) -> None:
    """`grid[0].length` is how some pages write the length of every row."""

    def widened(term: Term) -> Term:
        if term.kind == "length" and term.place[1:] == (0,):
            return length_at((term.place[0], EVERY))
        return combine(term.kind, *map(widened, term.parts)) if term.parts else term

    for left, relation, right in list(rules.comparisons):
        wider = Comparison(widened(left), relation, widened(right))
        if rules.fit_examples([wider]):
            rules.add([wider])
