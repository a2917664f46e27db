"""Reads the values that a sentence lists: classes of characters, quoted text and numbers."""

from __future__ import annotations

import re
from typing import Any

LOWER = "abcdefghijklmnopqrstuvwxyz"
DIGITS = "0123456789"
PRINTABLE = "".join(map(chr, range(32, 127)))
QUOTED = r"""(?<![A-Za-z])'[^' ]{2,30}'|'\\?.'|"[^"]{0,100}\""""
# Quoted text is swapped for one of these, so that patterns for words cannot match inside it.
FIRST_MARK = 0xE000
MARK = "[\ue000-\ue0ff]"
CLASSES = (
    (r"\blower[ -]?(?:case[sd]?)?(?![a-z])", LOWER),
    (r"\b(?:upper[ -]?(?:case[sd]?)?|capital)(?![a-z])", LOWER.upper()),
    (r"\b(?:numeric )?digits?\b", DIGITS),
    (r"\balphanumeric\b", LOWER + LOWER.upper() + DIGITS),
    (r"\bprintable\b|\b(?:valid )?ascii\b", PRINTABLE),
    (r"\b(?:white ?|blank |empty )?spaces?\b", " "),
    (r"\bbinary\b", "01"),
)
# Names that stand for characters only if the sentence does not also quote them.
NAMED = {"parentheses": "()", "symbols": "!#$%&*+,-./:;=?@_", "commas": ",", "dots": "."}


def hide_quotes(text: str) -> tuple[str, list[str]]:
    quoted: list[str] = []

    def hide(found: re.Match[str]) -> str:
        inner = found[0][1:-1]
        quoted.append(inner[1:] if len(inner) == 2 and inner[0] == "\\" else inner)
        return f" {chr(FIRST_MARK + len(quoted) - 1)} "

    return re.sub(" +", " ", re.sub(QUOTED, hide, text)), quoted


def quoted_in(text: str, quoted: list[str]) -> list[str]:
    return [quoted[ord(mark) - FIRST_MARK] for mark in re.findall(MARK, text)]


def take_characters(text: str, quoted: list[str]) -> tuple[str, list[str]]:
    """The text that is left, and the characters that the rest named."""
    spans = ""
    end = rf"({MARK}|(?<![\w-])[a-zA-Z\d](?![a-z\d]))"
    span = rf"(?:from |in the range )?{end} ?(?:-|to|through|\.\.\.?) ?({MARK}|\w\b)"
    pair = rf"(?:between |in the range \[ ?){end} ?(?:and|,) ?{end}"
    for pattern in (span, pair):
        for found in re.finditer(pattern, text):
            first, last = ((quoted_in(each, quoted) or [each])[0] for each in found.groups())
            spans += "".join(map(chr, range(ord(first), min(ord(last), 126) + 1)))
        text = re.sub(pattern, " ", text)
    text = text.lower()
    listed = "".join(quoted_in(text, quoted)) + "".join(re.findall(r"\b\d\b", text))
    text = re.sub(rf"{MARK}|\b\d\b(?:'?s\b)?", " ", text)

    classes = []
    has_letters = re.search(r"\bletters?\b|\benglish\b", text)
    for pattern, characters in CLASSES:
        text, count = re.subn(pattern, " ", text)
        classes += [characters] if count else []
    if has_letters and LOWER not in classes and LOWER.upper() not in classes:
        if not any(character.isalpha() for character in spans + listed):
            classes += [LOWER, LOWER.upper()]
    for name, characters in NAMED.items():
        if name in text and not listed.strip():
            classes.append(characters)
    # In "digits from 1 to 9" or "the lowercase letters 'a' and 'b'", the class is only a label.
    labels = set(spans + listed) - {" "}
    kept = [each for each in classes if each == PRINTABLE or not labels & set(each)]
    return text, sorted(set("".join(kept) + spans + listed))


def take_values(text: str, quoted: list[str], element: str) -> tuple[str, list[Any]]:
    """The same for whole values: numbers, or strings as in `op is "up" or "down"`."""
    if element == "string":
        return re.sub(MARK, " ", text), quoted_in(text, quoted)
    if element == "bool":
        text, count = re.subn(r"(?i)\b(?:true|false)\b", " ", text)
        return text, [False, True] if count == 2 else []
    literal = r"(?<![\w^])-?\d{1,2}\b(?:'?s\b)?"
    found = [int(each.rstrip("'s")) for each in re.findall(literal, text)]
    if len(found) < 2 and not re.search(r"\b(?:is|are|be) -?\d+ ?$", text):
        return text, []
    return re.sub(literal, " ", text), sorted(set(found))
