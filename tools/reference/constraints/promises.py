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
from reference.constraints.hints import (
    ABOUT_THE_ITEMS, ACTING, ANSWER_FITS, ASKING, BESIDE_THE_POINT, BY_CHANCE, DEFINITION,
    DESCRIBING, GIVEN_AS, HINTS, INTRODUCING, MORE_THAN_THE_ANSWER, NOT_A_PROMISE, PROMISING,
    RESTATEMENTS, RESTRICTING, STRUCTURES,
)
from reference.constraints.names import WORD, Names
from reference.constraints.notation import read_chain, read_terms, split_chain
from reference.constraints.properties import Property
from reference.constraints.rules import C_RANGES, MISFITS, Rule, Rules
from reference.constraints.sentences import LONGEST_SENTENCE, read_sentence
from reference.constraints.terms import EVERY, Place
from reference.constraints.wording import FILLER

OPERAND = r"[\w.\[\]]{1,40}(?: [-+] \w{1,20})?"
CHAIN = rf"(?:\(|where |with |and )((?:{OPERAND} (?:<=?|!=) ){{1,3}}{OPERAND})"
FIELD_IS_MEANT = (
    r"\b(?:unique|distinct|by|order of) {0}\w?\b|\b{0}\w? (?:is|are) (?:all )?(?:unique|distinct)"
)
DEFINING = r"(?i)\b(?:if|such that|so that|can|must|return|operations?|conditions?|rules|as)\b"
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


def keep_hinted(names: Names, sentence: str) -> bool:
    """Whether the sentence mentions a property that every example has."""
    rules = names.rules
    parameters: list[Place] = [(name,) for name in rules.shapes if name != CALLS]
    known = rules.understood()
    statement = re.split(ACTING, re.split(ASKING, sentence)[0])[0]
    about_the_input = " ".join([statement, *re.findall(DESCRIBING, sentence[len(statement):])])
    about_the_input = re.sub(BESIDE_THE_POINT, " ", about_the_input)
    if re.search(PROMISING, sentence):
        about_the_input = sentence
    is_kept = False
    for pattern, read in HINTS:
        text = about_the_input if read in BY_CHANCE else sentence
        mentions = len(re.findall(pattern, text, re.IGNORECASE))
        if mentions:
            places = arrays_named_in(names, sentence)
            readings = [readings_of(names, place, read, sentence) for place in places]
            if not any(readings):
                readings = [readings_of(names, place, read, sentence) for place in parameters]
            # A hint that the Constraints have explained says nothing of the other arrays.
            explained = sum(bool(each) and all(rule in known for rule in each) for each in readings)
            if explained < mentions or re.search(r"\b(?:both|two|each|all)\b|两", sentence):
                rules.add(rule for reading in readings for rule in reading)
            is_kept = is_kept or any(readings)
    return is_kept


def is_assertion(rules: Rules, sentence: str) -> bool:
    arrays = [place[0] for place in rules.arrays()]
    text = re.sub(WORD, lambda word: "@" if word[0] in arrays else word[0], sentence)
    is_conditional = re.search(r"\b(?:if|when|can|may|must)\b", text)
    is_restriction = re.match(ABOUT_THE_ITEMS, text) and re.search(RESTRICTING, text)
    return bool(arrays and is_restriction and not is_conditional)


def stated_chains(names: Names, sentence: str) -> list[Rule]:
    found: list[Rule] = []
    for chain in re.findall(CHAIN, sentence):
        try:
            rules = read_chain(names, chain.rstrip("."))
        except MISFITS:
            continue
        if not re.search(r"\b[ij]\b(?!\])", chain) and names.rules.fit_examples(rules):
            found += rules
    return found


def uses_own_term(statement: str, description: list[str]) -> bool:
    """As in "you are given a tidy array", where another sentence says what is tidy."""
    found = re.search(GIVEN_AS, statement)
    if not found or found[1] in FILLER or any(re.search(hint, found[0]) for hint, _ in HINTS):
        return False
    return any(re.search(DEFINITION.format(found[1]), each[:LONGEST_PROSE]) for each in description)


def read_promises(names: Names, description: list[str]) -> None:
    rules = names.rules
    is_defining = False  # the statements after "A split is good if:" are not about the input
    for sentence in description:
        if len(sentence) > LONGEST_PROSE:
            rules.unread.append(sentence)
            continue
        is_kept = keep_hinted(names, sentence)
        statement = re.split(ASKING, sentence, maxsplit=1)[0]
        if re.search(INTRODUCING, statement):
            rules.add(stated_chains(names, statement))
        is_defining = is_defining or sentence.endswith(":") and bool(re.search(DEFINING, sentence))
        is_promise = re.search(PROMISING, sentence) or (
            not is_kept and not is_defining and is_assertion(rules, sentence)
        )
        if is_promise and not re.search(NOT_A_PROMISE, sentence):
            if not add_sentence(names, sentence) and not is_kept_already(rules, sentence):
                rules.unread.append(sentence)
        elif uses_own_term(statement, description) or any(
            re.search(pattern, statement, re.IGNORECASE) and applies(rules, statement)
            for pattern, applies in STRUCTURES
        ):
            rules.unread.append(sentence)


def is_kept_already(rules: Rules, sentence: str) -> bool:
    kinds = {fact.kind for fact in rules.facts}
    return any(kind in kinds and re.search(pattern, sentence) for kind, pattern in RESTATEMENTS)
