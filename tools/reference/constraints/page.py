"""A page as judge/page/ has cut it: plain sentences, and the rules from its row of rulings."""

from __future__ import annotations

from typing import Any, NamedTuple


class Page(NamedTuple):
    description: list[str]
    constraints: list[str] | None
    ruling: list[str]


def pieces(text: str, separator: str) -> list[str]:
    return [piece for piece in text.split(separator) if piece]


def page_from_json(page: dict[str, Any]) -> Page:
    constraints = None if page["constraints"] is None else pieces(page["constraints"], "\n")
    return Page(pieces(page["description"], "\n"), constraints, pieces(page["ruling"], "; "))
