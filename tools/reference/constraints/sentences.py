"""Reads one sentence as rules, or raises Unreadable.

A sentence about numbers is reworded as a chain. Any other is understood only if each of its words
is a name, part of a known phrase, or filler. So one word that might change the meaning, such as
"not" or "except", leaves it unread.
"""

from __future__ import annotations

import re
from typing import Callable, Iterator

from reference.constraints import alphabets, properties
from reference.constraints.alphabets import MARK
from reference.constraints.calls import CALLS
from reference.constraints.conditions import all_differ
from reference.constraints.facts import Fact
from reference.constraints.names import NODE_NAMES, TUPLE, WORD, Names, every
from reference.constraints.notation import Unreadable, read_chain, read_terms, split_chain
from reference.constraints.properties import first_fitting
from reference.constraints.rules import MISFITS, Rule, Rules
from reference.constraints.terms import EVERY, Comparison, Place, length_at, number, value_at
from reference.constraints.wording import (
    CONTAINS, FILLER, HARMLESS, LABELS, LEAD_IN, NOUNS, QUANTIFIER, REWORDINGS,
)
from reference.interface import Shape

LONGEST_SENTENCE = 400
FLATTENED = r"(?<![\w^])(\d+)([a-z])\b( ?- ?1\b)?"
REFERENCE = rf"(?<![\w.']){WORD}(?:\[[^\]\[]{{1,20}}\])*(?:\.val(?:ue)?\b)?(?![\w-])"


def read_sentence(names: Names, sentence: str) -> list[Rule]:
    """The first reading that the examples agree with."""
    if len(sentence) > LONGEST_SENTENCE:
        raise Unreadable
    text = re.sub(LEAD_IN, "", sentence.strip(". ;")).strip(" ,:")
    text = re.sub(r" if it is (?:non-|not )empty$| \(i\.e\.[^()]*\)$", "", text)
    if not text:
        return []
    readers: tuple[Callable[[Names, str], list[Rule]], ...] = (
        as_chain, as_bold_chain, as_tuple, as_remark, as_reworded, as_alternatives, as_relation,
        as_phrases,
    )
    for read in readers:
        try:
            rules = read(names, text)
        except MISFITS:
            continue
        if names.rules.fit_examples(rules):
            return rules
    raise Unreadable


def as_chain(names: Names, text: str, is_bold: bool = False) -> list[Rule]:
    """A copy flattens 2^n - 1 and 2^(n - 1) to `2n - 1`, so a bound keeps every such reading."""
    text = re.sub(QUANTIFIER, "", text)
    rules = read_chain(names, text, is_bold)
    if re.search(FLATTENED, text) and "==" not in text:
        for power in (r"\1^\2\3", r"\1^(\2\3)"):
            reading = read_chain(names, re.sub(FLATTENED, power, text), is_bold)
            rules += reading if names.rules.fit_examples(reading) else []
    return rules


def as_bold_chain(names: Names, text: str) -> list[Rule]:
    return as_chain(names, text, True)


def as_tuple(names: Names, text: str) -> list[Rule]:
    """Names has learnt these already."""
    found = re.fullmatch(TUPLE, text)
    if not found or not any(every(place)[0] == found[1] for place in names.tuples):
        raise Unreadable
    return []


def as_remark(_: Names, text: str) -> list[Rule]:
    if not re.match(HARMLESS, text):
        raise Unreadable
    return []


def as_reworded(names: Names, text: str) -> list[Rule]:
    for pattern, replacement in REWORDINGS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    # In "the sum of a and b", the second array is part of the sum, and no operand of its own.
    for name in re.findall(rf"(?:\)|\.length)(?:,? and|,) ({WORD})(?![\w.\[(])", text):
        if any(names.rules.is_sequence(every(place)) for place in names.places(name)):
            raise Unreadable
    if found := re.fullmatch(r"(?:1 <= |0 <= )?HEIGHT <= (\d+)", text):
        return [Fact("height", place, int(found[1])) for place in names.nodes]
    if found := re.fullmatch(r"(.+) for i >= 1", text):
        return as_parents(names, found[1])
    rules = as_chain(names, text)
    return rules if names.rules.fit_examples(rules) else as_bold_chain(names, text)


def as_parents(names: Names, chain: str) -> list[Rule]:
    """A range that leaves out index 0 is that of parents, if the examples are trees."""
    low, high = read_chain(names, chain)
    if not (isinstance(low, Comparison) and isinstance(high, Comparison)) or low.left != number(0):
        raise Unreadable
    tree = first_fitting(names.rules, properties.tree(names.rules, low.right.place[:1]))
    if not tree:
        raise Unreadable
    return [*tree, high]


def as_alternatives(names: Names, text: str) -> list[Rule]:
    """`x == 0 or x == 1`, and `x == -1 or 1 <= x <= 9`."""
    if found := re.fullmatch(r"(\S+) ==? -1,? or 1 <= \1 (<.+)", text):
        chains = (found.expand(r"-1 <= \1 \2"), found.expand(r"\1 != 0"))
        return [rule for chain in chains for rule in read_chain(names, chain)]
    if found := re.fullmatch(r"(\S+) ==? (\S+) or (?:\1 ==? )?(\S+)", text):
        return as_phrases(names, found.expand(r"\1 is \2 or \3"))
    raise Unreadable


def take_references(names: Names, text: str) -> tuple[str, list[Place]]:
    """Puts "@" for each value that the text names."""
    places: list[Place] = []

    def take(found: re.Match[str]) -> str:
        after = text[found.end():]
        is_article = found[0] == "a" and not re.match(r",| and | is | consist| contain|$", after)
        if is_article or found[0] in (*NODE_NAMES, CALLS) or not names.places(
            re.split(r"[\[.]", found[0])[0]
        ):
            return found[0]
        for (term,) in read_terms(names, split_chain(found[0])[0][0], False):
            places.append(every(term.place))
        return "@"

    return re.sub(REFERENCE, take, text), list(dict.fromkeys(places))


def only_filler(text: str) -> bool:
    text = re.sub(LABELS, " ", text.lower())
    return all(word in FILLER for word in re.findall(r"[^\s@,.:;()\[\]{}/]+", text))


def as_relation(names: Names, text: str) -> list[Rule]:
    """What must be found in an array: another value, or a constant."""
    rules = names.rules
    text, quoted = alphabets.hide_quotes(text)
    text, places = take_references(names, text)
    if found := re.search(rf"(at least|exactly) one (?:cell with )?({MARK}|\d\b)", text):
        item = alphabets.quoted_in(found[2], quoted)[0] if quoted else int(found[2])
        if only_filler(text.replace(found[0], "")):
            (place,) = places or implied(rules, text)
            return [Fact("has", rules.leaf(place), (item, found[1] == "exactly"))]
    if found := re.search(r"@ (?:is|are) (?:an? )?(?:permutation|anagram)s? of (?=@$)", text):
        if only_filler(text.replace(found[0], "")):
            first, second = places
            return [Fact("shuffle", (*first, EVERY), (*second, EVERY))]
    text, denials = re.subn(r"\bnot ", "", text)
    if (found := re.search(CONTAINS, text)) and only_filler(text.replace(found[0], " ")):
        *members, whole = places if "@" in text[found.end():] else [*places, *names.nodes]
        source = properties.items(rules, whole)
        wanted = [each if rules.shape_at(each) == rules.shape_at(source or whole)
                  else (*each, EVERY) for each in members]
        if source and wanted and rules.shape_at(source) in (Shape("int"), Shape("char")):
            return [Fact("absent" if denials else "among", each, source) for each in wanted]
    raise Unreadable


def implied(rules: Rules, text: str) -> list[Place]:
    """What a sentence that names nothing is about: "the tree", "all strings", or the one array."""
    arrays = rules.arrays()
    for nouns, elements, depth in NOUNS:
        if re.search(nouns, text, re.IGNORECASE):
            matching = [
                place for place in arrays
                if rules.shapes[place[0]].element in elements
                and depth in (None, rules.shapes[place[0]].depth)
            ]
            graphs = [place for place in matching if properties.node_range(rules, place)]
            if matching:
                return (graphs[:1] or matching) if depth == 2 else matching
    if len(arrays) != 1:
        raise Unreadable
    return arrays


def as_phrases(names: Names, text: str) -> list[Rule]:
    rules = names.rules
    text, quoted = alphabets.hide_quotes(text)
    text, places = take_references(names, text)
    arrays = [place for place in places if EVERY in place or rules.is_sequence(place)]
    if "permutation" in text:
        places = arrays  # the other names are in the range, which the examples settle
    original = text
    text = re.sub(r"(?i)(?<!valid )binary (?=tree)", "", text)
    for name in rules.shapes:  # "each span" is an item of `spans`
        text = text.replace(f"each {name[:-1]} ", "") if name.endswith("s") else text

    wanted = []
    for phrase, read in properties.PHRASES:
        text, count = re.subn(rf"(?<![\w-])(?:{phrase})(?!\w)", " ", text, flags=re.IGNORECASE)
        wanted += [read] if count else []
    if wanted and re.search(r"(?i)\bno two\b", original):
        text = re.sub(r"\b(?:same|equal)\b", "", text)
    if wanted and (arrays or len(places) == 1 and places[0][0] in rules.derived):
        places = arrays
    if wanted == [properties.distinct] and len(places) > 1 and not arrays and only_filler(text):
        return list(pairwise_different(rules, places))
    places = places or implied(rules, original)
    if re.search(r"\b(?:pairs?|tuples?|points?)\b|[(\[]@, ?@", original) and len(places) > 1:
        places, wanted = whole_rows(rules, places, wanted)
    else:
        wanted = [within(rules, read, places, original) for read in wanted]

    found: list[Rule] = []
    for place in places:
        rest = text
        choice: list[Rule] = []
        if not wanted or not only_filler(text):
            rest, choice = take_choice(rules, place, text, quoted)
        if not only_filler(rest) or not (wanted or choice):
            raise Unreadable
        found += choice
        for read in wanted:
            reading = first_fitting(rules, read(rules, place))
            if reading is None:
                raise Unreadable
            found += reading
    if properties.distinct in wanted and are_apart_in_examples(rules, places):
        raise Unreadable  # it may mean that no value is in two of the arrays
    if properties.distinct in wanted and len({place[0] for place in places}) < len(places):
        found += pairwise_different(rules, places)  # fields of one row
    return found


def pairwise_different(rules: Rules, places: list[Place]) -> Iterator[Rule]:
    for at, first in enumerate(places):
        for second in places[:at]:
            if not rules.is_sequence(first):
                yield Comparison(value_at(first), "!=", value_at(second))


def are_apart_in_examples(rules: Rules, places: list[Place]) -> bool:
    if len({place[0] for place in places}) < 2:
        return False
    columns = [rules.in_examples(properties.items(rules, place) or place) for place in places]
    return all(all_differ([*map(str, sum(example, []))]) for example in zip(*columns))


def within(
    rules: Rules, read: properties.Property, places: list[Place], text: str
) -> properties.Property:
    """The characters of words[i] being distinct is not the same as the words being so."""
    is_inner = all(EVERY in place and rules.is_sequence(place) for place in places)
    is_of_parts = re.search("char|letter|does not", text) or re.search("(?:of|in) @", text) and all(
        rules.shape_at(each) != Shape("string") and not properties.has_fixed_width(rules, each)
        for each in places
    )
    if read is properties.distinct and is_inner and is_of_parts:
        return properties.distinct_within
    return read


def whole_rows(
    rules: Rules, places: list[Place], wanted: list[properties.Property]
) -> tuple[list[Place], list[properties.Property]]:
    """Fields that are distinct as pairs, as in `(ui, vi)`."""
    fields = [place for place in places if isinstance(place[-1], int)]
    row = fields[0][:-1]
    if wanted != [properties.distinct] or any(place[0] != row[0] for place in places):
        raise Unreadable
    if rules.fit_examples([Comparison(length_at(row), "==", number(len(fields)))]):
        return [row], wanted
    if [place[-1] for place in fields] != [0, 1]:
        raise Unreadable
    return [row], [properties.no_repeated_edges]


def take_choice(rules: Rules, place: Place, text: str, quoted: list[str]) -> tuple[str, list[Rule]]:
    leaf = rules.leaf(place)
    shape = rules.shape_at(leaf)
    if not shape:
        raise Unreadable
    is_string = leaf != place and rules.shape_at(leaf[:-1]) == Shape("string")
    is_whole = not re.search(r"consist|contain|compos|made|character|letter", text)
    has_words = any(len(each) > 1 for each in quoted) and len(quoted) > 1
    is_listed = quoted and not re.search("letter|digit", text)
    if is_string and is_listed and (is_whole or has_words):
        leaf, shape = leaf[:-1], Shape("string")
    if shape.element == "char":
        rest, values = alphabets.take_characters(text, quoted)
    else:
        rest, values = alphabets.take_values(text, quoted, shape.element)
    # "or" joins choices, but anywhere else it would weaken the rule.
    rest = re.sub(r"\b(?:or|either|one of)\b", " ", rest) if values else rest
    choice: list[Rule] = [Fact("choice", leaf, tuple(values))] if values else []
    if is_string and is_whole and shape.element == "char" and re.search(r"\bis an? ", text):
        if "string" not in text:
            choice.append(Comparison(length_at(leaf[:-1]), "==", number(1)))
    return rest, choice
