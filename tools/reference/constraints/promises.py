"""Finds the promises that a page makes outside its Constraints.

A description is free prose, so it cannot be read word for word. Three things are looked for:
a property that is mentioned and that every example has, which is then kept; a phrase that hints
at a structure which cannot be built; and a sentence that says outright that it is a promise.
"""

from __future__ import annotations

import re

from reference.constraints import properties
from reference.constraints.calls import CALLS
from reference.constraints.chinese import to_english
from reference.constraints.facts import Fact
from reference.constraints.hints import (
    ACTING, ALLOWING, ANSWER_FITS, ASKING, BESIDE_THE_POINT, BY_CHANCE, DEFINING, DESCRIBING, HINTS,
    LIFTS, MORE_THAN_THE_ANSWER, NOT_A_PROMISE, PROMISING, RESUMING, STRUCTURES, TITLE,
)
from reference.constraints.names import WORD, Names
from reference.constraints.notation import read_terms, split_chain
from reference.constraints.properties import Property
from reference.constraints.rules import C_RANGES, MISFITS, Rule
from reference.constraints.sentences import LONGEST_SENTENCE, read_sentence
from reference.constraints.terms import EVERY, Place

FIELD_IS_MEANT = (
    r"\b(?:unique|distinct|by|order of) {0}\w?\b|\b{0}\w? (?:is|are) (?:all )?(?:unique|distinct)"
)
LONGEST_PROSE = 3 * LONGEST_SENTENCE


def add_sentence(names: Names, sentence: str) -> bool:
    """Whether all of it was understood."""
    if len(sentence) > LONGEST_SENTENCE:
        return False
    try:
        names.rules.add(read_sentence(names, to_english(sentence)))
    except MISFITS:
        return read_answer_promise(names, sentence)
    return True


def read_answer_promise(names: Names, sentence: str) -> bool:
    found = re.search(ANSWER_FITS, sentence)
    rules = names.rules
    if not found or re.search(MORE_THAN_THE_ANSWER, sentence):
        return False
    if not any(method.answer.element in C_RANGES for method in rules.interface.methods):
        return False
    if found["most"]:
        try:
            limit = int(read_terms(names, split_chain(found["most"])[0][0], False)[0][0].number)
        except MISFITS:
            return False
        limit -= "less than" in sentence and "equal" not in sentence
    else:
        limit = 2 ** (int(found["bits"] or 32) - 1) - 1
    rules.needs_answer = True
    rules.answer_limit = min(limit, rules.answer_limit or limit)
    return True


def arrays_named_in(names: Names, sentence: str) -> list[Place]:
    """The parameters that the sentence names, directly or by a field."""
    words = dict.fromkeys(re.findall(WORD, sentence))
    found = (place[:1] for word in words if word != CALLS for place in names.places(word))
    return [place for place in dict.fromkeys(found) if names.rules.is_sequence(place)]


def readings_of(names: Names, place: Place, read: Property, sentence: str) -> list[Rule]:
    rules = names.rules
    subjects = [place]
    if read in (properties.distinct, properties.in_any_order):  # it may be said of one field
        fields = enumerate(names.tuples.get((*place, EVERY), ()))
        subjects += [
            (*place, EVERY, index) for index, field in fields
            if re.search(FIELD_IS_MEANT.format(field[:-1] or field), sentence, re.IGNORECASE)
        ]
    found = (properties.first_fitting(rules, read(rules, each)) for each in subjects)
    return [rule for reading in found for rule in reading or ()]


def about_the_input(sentence: str) -> str:
    """The clauses that describe the input, without those that ask or tell what may be done."""
    statement = re.split(ACTING, re.split(ASKING, sentence)[0])[0]
    clauses = [statement, *re.findall(DESCRIBING, sentence[len(statement):])]
    text = sentence if re.search(PROMISING, sentence) else " ".join(clauses)
    return re.sub(BESIDE_THE_POINT, " ", text)


def hinted(names: Names, sentence: str, described: str) -> list[Rule]:
    """The properties that the sentence mentions, and that every example has."""
    rules = names.rules
    parameters: list[Place] = [(name,) for name in rules.shapes if name != CALLS]
    known = rules.understood()
    found: list[Rule] = []
    for pattern, read in HINTS:
        text = described if read in BY_CHANCE else sentence
        mentions = len(re.findall(pattern, text, re.IGNORECASE))
        if mentions:
            places = arrays_named_in(names, sentence)
            readings = [readings_of(names, place, read, sentence) for place in places]
            if not any(readings):
                readings = [readings_of(names, place, read, sentence) for place in parameters]
            # A hint that the Constraints have explained says nothing of the other arrays.
            explained = [each for each in readings if each and set(each) <= set(known)]
            is_of_all = re.search(r"\b(?:both|two|each|all)\b|两", sentence)
            kept = readings if len(explained) < mentions or is_of_all else explained
            found += [rule for reading in kept for rule in reading]
    return found


def lifted(names: Names, sentences: list[str]) -> set[tuple[str, str]]:
    """The kinds of fact that the page says an array need not have, each with the array's name."""
    found = set()
    for sentence in sentences:
        statement = re.split(ASKING, sentence[:LONGEST_PROSE])[0]
        for clause in re.finditer(ALLOWING, statement):
            arrays = arrays_named_in(names, statement[: clause.end()])[-1:] or names.rules.arrays()
            for pattern, kind in LIFTS:
                if len(arrays) == 1 and re.search(pattern, clause[0]):
                    found.add((kind, arrays[0][0]))
    return found


def read_promises(names: Names, description: list[str], constraints: list[str]) -> None:
    rules = names.rules
    not_promised = lifted(names, description + constraints)
    is_defining = False
    for sentence in description:
        if len(sentence) > LONGEST_PROSE:
            rules.unread.append(sentence)
            continue
        is_defining = is_defining and not re.match(RESUMING, sentence)
        is_aside = is_defining or re.fullmatch(TITLE, sentence)
        described = "" if is_aside else about_the_input(sentence)
        is_defining = is_defining or bool(re.search(DEFINING, sentence))
        rules.add(
            rule for rule in hinted(names, sentence, described)
            if not isinstance(rule, Fact) or (rule.kind, rule.place[0]) not in not_promised
        )
        statement = re.split(ASKING, sentence, maxsplit=1)[0]
        if re.search(PROMISING, sentence) and not re.search(NOT_A_PROMISE, sentence):
            if not add_sentence(names, sentence):
                rules.unread.append(sentence)
        elif any(
            re.search(pattern, statement, re.IGNORECASE) and applies(rules, statement)
            for pattern, applies in STRUCTURES
        ):
            rules.unread.append(sentence)
