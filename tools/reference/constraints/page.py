"""Turns a page, however it was saved, into the plain sentences of its two parts.

Every pattern here repeats within fixed limits or over one class of characters, so that the time is
linear in the page. `re` compiles each when it is first used.
"""

from __future__ import annotations

import re
from typing import NamedTuple

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ"
CHARACTERS = str.maketrans(
    dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff`\r")
    | dict.fromkeys("\xa0\t\u2009\u202f\u3000", " ")
    | dict.fromkeys("−–‑", "-")
    | dict.fromkeys("×⋅∗", "*")
    | dict(zip("‘’“”（），：；＜＞＝ᵢⱼ", "''\"\"(),:;<>=ij"))
    | {"≤": "<=", "⩽": "<=", "≥": ">=", "≠": "!=", "…": "..."}
)
BLOCK_TAGS = "p|li|ul|ol|br|div|pre|h[1-6]|tr"
INLINE_TAGS = "code|strong|em|b|i|u|span|font|sub|sup|a|img|var|tt|meta|html|body|section"
ATTRIBUTES = r"(?: [\w-]{1,30}=[^<>]{0,500})? ?/?"
MARKUP = (
    (r"<!--[^>]{0,300}>", ""),
    (r"<sup>(\w{1,20})</sup>", r"^\1"),
    (r"<sup>([^<]{1,30})</sup>", r"^(\1)"),
    (rf"</?(?:{BLOCK_TAGS}){ATTRIBUTES}>", "\n"),
    (rf"</?(?:{INLINE_TAGS}){ATTRIBUTES}>", ""),
    (r"(?<=\d)\*\*(?=\d)| \*\* (?=\d)", "^"),
    (r"\\leq?\b", "<="),
    (r"\\(?:times|cdot)\b", "*"),
    (r"\^\{(\w{1,20})\}", r"^\1"),
    (r"\*\*|\\(?=[][_*<>.#+()=!|^-])", ""),
    (r"(?<=[a-z\d])_\{?([ij])\b\}?", r"\1"),
    (r"  +", " "),
)
HEADING = r"(?i)[#_ ]{0,8}(?:constraints?|提示|限制|约束条件|数据范围)_{0,2} ?(?::_{0,2}|$)"
EXAMPLE = r"(?i)(?:example|示例) ?\d{0,2} ?(?::|$)|(?:input|输入) ?:"
AFTER_CONSTRAINTS = (
    r"(?i)follow[ -]?up|进阶|seen this question|accepted\b|acceptance|submissions\b|(?:related )?"
    r"topics\b|companies\b|hints? ?\d{0,2}:?$|similar questions|discussion\b|copyright|©|通过次数"
    r"|相关(?:标签|企业|题目)|面试中遇到|(?:input|output|compare|输入|输出) ?:|example ?\d{0,2} ?:"
    r"|\.spoiler|-{3,}$|solutions?:?$|class solution"
)
# A promise may stand after the examples, but their explanations are full of words that hint at one.
REMARK = (
    r"(?i)guaranteed|you (?:may|can) assume|(?:generated|chosen) (?:such|so) that|数据保证|^note ?:"
)


class Page(NamedTuple):
    description: list[str]  # sentences
    constraints: list[str] | None  # sentences too


def plain(text: str) -> str:
    text = text.translate(CHARACTERS)
    text = re.sub(f"[{SUPERSCRIPTS}]+", lambda found: "^" + found[0], text)
    text = text.translate(str.maketrans(SUPERSCRIPTS, "0123456789n"))
    for pattern, replacement in MARKUP:
        text = re.sub(pattern, replacement, text)
    if re.search(r"&(?:[a-z]{2,8}|#\w{1,6});", text):
        import html  # slow to import, and seldom needed

        text = re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text)
        text = re.sub("  +", " ", text.translate(CHARACTERS))
    return text


def bare_line(line: str) -> str:
    line = re.sub(r"^(?:[-*+>] |[•·◦▪] ?|#{1,6} |\d\d?[.)] (?=\D)){1,3}", "", line.strip())
    return line.strip("$ ") if line.startswith("$") else line.strip()


def sentences_of(line: str) -> list[str]:
    pieces = re.split(r"(?<!i\.e)(?<!e\.g)(?<!\.\.)\. (?=[A-Za-z(])|。", line)
    return [piece.strip() for piece in pieces if piece.strip(". ")]


def read_page(text: str) -> Page:
    lines = [line for line in map(bare_line, plain(text).split("\n")) if line]
    headings = [index for index, line in enumerate(lines) if re.match(HEADING, line)]
    start = headings[0] if headings else len(lines)
    # leetcode.cn also heads a hint in the description with the word for Constraints.
    start = next((at for at in headings if "<" in "".join(lines[at:at + 4])), start)

    prose: list[str] = []
    is_example = False
    for line in lines[:start]:
        is_example = is_example or bool(re.match(EXAMPLE, line))
        if not is_example or re.search(REMARK, line):
            prose.append(line)

    constraints = []
    for line in [re.sub(HEADING, "", each).strip() for each in lines[start:start + 1]]:
        constraints += [line] if line else []
    for at in range(start + 1, len(lines)):
        if re.match(AFTER_CONSTRAINTS, lines[at]):
            break
        constraints.append(lines[at])
    description = [sentence for line in prose for sentence in sentences_of(line)]
    rules = [sentence for line in constraints for sentence in sentences_of(line)]
    return Page(description, rules if headings else None)
