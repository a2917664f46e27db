"""Makes a string that matches a ruling's format: a regular expression of the plainest kind."""

from __future__ import annotations

import math
import re
from functools import cache
from random import Random
from typing import NamedTuple

from reference.constraints.ruling import ONE_CHARACTER, REPETITION, characters_of

SIGNS = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}


class Piece(NamedTuple):
    """One of the characters, or else one of the alternatives, repeated."""

    characters: tuple[str, ...] = ()
    alternatives: tuple[list[Piece], ...] = ()
    fewest: int = 1
    most: float = 1


@cache
def parsed(pattern: str) -> Piece:
    open_groups: list[list[list[Piece]]] = [[[]]]
    for token in re.findall(f"{REPETITION}|{ONE_CHARACTER}|[()|]", pattern):
        sequence = open_groups[-1][-1]
        if token == "(":
            open_groups.append([[]])
        elif token == "|":
            open_groups[-1].append([])
        elif token == ")":
            group = Piece(alternatives=tuple(open_groups.pop()))
            open_groups[-1][-1].append(group)
        elif re.fullmatch(REPETITION, token):
            counts = SIGNS.get(token, token)[1:-1].split(",")
            most = int(counts[-1]) if counts[-1] else math.inf
            sequence[-1] = sequence[-1]._replace(fewest=int(counts[0]), most=most)
        else:
            sequence.append(Piece(characters_of(token)))
    return Piece(alternatives=tuple(open_groups[0]))


def spell(piece: Piece, random: Random, room: int, favourites: set[str]) -> str:
    """An endless repetition fills the room. Using few characters makes parts of the text equal."""
    characters = [each for each in piece.characters if each in favourites] or piece.characters
    is_endless = piece.most == math.inf
    count = random.randint(piece.fewest, piece.fewest if is_endless else int(piece.most))
    if characters:
        return "".join(random.choices(characters, k=max(count, room) if is_endless else count))
    text, turns = "", 0
    while turns < count or is_endless and turns < room:
        share = min(room - len(text), random.choice((1, 3, 10))) if piece.most > 1 else room
        more = spell_sequence(random.choice(piece.alternatives), random, share, favourites)
        if turns >= count and len(text) + len(more) > room:
            break
        text, turns = text + more, turns + 1
    return text


def spell_sequence(pieces: list[Piece], random: Random, room: int, favourites: set[str]) -> str:
    text = ""
    for at, piece in enumerate(pieces):
        later = pieces[at + 1:]
        left = max(room - len(text) - sum(each.fewest for each in later), 0)
        if any(each.most == math.inf for each in later):
            left = random.randint(0, left)
        text += spell(piece, random, left, favourites)
    return text
