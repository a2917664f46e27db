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
    ANSWER_FITS, ASKING, HINTS, INTRODUCING, NOT_A_PROMISE, PROMISING, STRUCTURES,
)
from reference.constraints.names import WORD, Names
from reference.constraints.notation import read_chain, read_terms, split_chain
from reference.constraints.rules import C_RANGES, MISFITS, Rule, Rules
from reference.constraints.sentences import LONGEST_SENTENCE, read_sentence
from reference.constraints.terms import EVERY, Place

CHAIN = r"(?:\(|where |with |and )((?:[\w.\[\]]+(?: [-+] \w+)? (?:<=?|!=) ){1,3}[\w.\[\]]+(?: [-+] \w+)?)"


def read_answer_promise(names: Names, sentence: str) -> bool:
    found = re.search(ANSWER_FITS, sentence[:LONGEST_SENTENCE])
    rules = names.rules
    if not found or re.search(r"(?i)intermediate|without mod|before|中间|length of", sentence):
        return False
    if found["bits"]:
        limit = 2 ** (int(found["bits"]) - 1) - 1
    else:
        try:
            limit = int(read_terms(names, split_chain(found["most"])[0][0], False)[0][0].number) - 1
        except MISFITS:
            return False
    answers = [method.answer.element for method in rules.interface.methods]
    if not any(element in C_RANGES for element in answers):
        return False
    rules.needs_answer = True
    rules.answer_limit = min(limit, rules.answer_limit or limit)
    return True


def named_in(names: Names, sentence: str) -> list[Place]:
    """The parameters that the sentence names, directly or by a field."""
    words = dict.fromkeys(re.findall(WORD, sentence))
    found = (place[:1] for word in words if word != CALLS for place in names.places(word))
    return [place for place in dict.fromkeys(found) if place[0] in names.rules.shapes]


def keep_hinted(names: Names, sentence: str, is_given: bool) -> bool:
    """Whether any property that the sentence mentions was kept."""
    rules = names.rules
    arrays: list[Place] = [(name,) for name in rules.shapes if name != CALLS]
    named = [place for place in named_in(names, sentence) if rules.is_sequence(place)]
    is_kept = False
    for pattern, read, needs_given in HINTS:
        if (is_given or not needs_given) and re.search(pattern, sentence, re.IGNORECASE):
            for place in (needs_given and named) or arrays:
                for subject in subjects(names, place, read):
                    reading = properties.first_fitting(rules, read(rules, subject))
                    rules.add(reading or [])
                    is_kept = is_kept or bool(reading)
    return is_kept


def subjects(names: Names, place: Place, read: properties.Property) -> list[Place]:
    """The array, and for a hint of distinctness also its first field, which may be an id."""
    row = (*place, EVERY)
    is_listing = row in names.tuples and not properties.node_range(names.rules, place)
    return [place, (*row, 0)] if read is properties.distinct and is_listing else [place]


def stated_chains(names: Names, sentence: str) -> list[Rule]:
    found: list[Rule] = []
    for chain in re.findall(CHAIN, sentence):
        try:
            rules = read_chain(names, chain.rstrip("."))
        except MISFITS:
            continue
        is_plain = not any(isinstance(rule, Fact) for rule in rules)
        if is_plain and not re.search(r"\b[ijk]\b(?!\])", chain) and names.rules.fit_examples(rules):
            found += rules
    return found


def hints_at_structure(rules: Rules, sentence: str, is_given: bool) -> bool:
    return any(
        (is_given or not needs_given) and re.search(pattern, sentence, re.IGNORECASE)
        and applies(rules)
        for pattern, needs_given, applies in STRUCTURES
    )


def read_promises(names: Names, description: list[str]) -> None:
    rules = names.rules
    for whole in description:
        sentence = whole[: 3 * LONGEST_SENTENCE]
        statement = re.split(ASKING, sentence, maxsplit=1)[0]
        is_given = bool(re.search(INTRODUCING, statement))
        is_given = is_given or any(rules.is_sequence(p) for p in named_in(names, statement[:40]))
        is_promise = re.search(PROMISING, sentence) and not re.search(NOT_A_PROMISE, sentence)
        if is_promise and read_answer_promise(names, sentence):
            continue
        keep_hinted(names, statement, is_given)
        if is_given:
            rules.add(stated_chains(names, statement))
        if is_promise:
            try:
                rules.add(read_sentence(names, to_english(sentence[: LONGEST_SENTENCE + 1])))
            except MISFITS:
                rules.unread.append(whole)
        elif sentence != whole or hints_at_structure(rules, statement, is_given):
            rules.unread.append(whole)
