"""What the built-in problems on grids and graphs share."""

from __future__ import annotations

from random import Random
from typing import Any, Iterator, Sequence

from reference.builders import edges, grid, shuffled
from reference.interface import Input

Cell = tuple[int, int]  # row and column


def around(cell: Cell) -> tuple[Cell, ...]:
    """The four cells beside this one, whether or not they are on the grid."""
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def regions(rows: list[list[Any]], value: Any) -> Iterator[list[Cell]]:
    """Each group of cells that hold this value and hang together by their sides."""
    unseen = {(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == value}
    while unseen:
        region = [unseen.pop()]
        for cell in region:
            for other in around(cell):
                if other in unseen:
                    unseen.remove(other)
                    region.append(other)
        yield region


def small_grid(random: Random, choices: Sequence[Any]) -> list[list[Any]]:
    return grid(random, random.randint(2, 8), random.randint(2, 8), choices)


def winding(size: int, path: Any, wall: Any) -> list[list[Any]]:
    """A square with one path from the top left corner, to and fro along every second row."""
    line, gate = [path] * size, [path] + [wall] * (size - 1)
    return [list((line, gate[::-1], line, gate)[row % 4]) for row in range(size)]


def course_plans(random: Random) -> Iterator[Input]:
    """A count of courses and [course, earlier course] pairs, with a cycle or without."""
    yield [2000, edges(random, shuffled(random, range(2000)), 5000)]
    yield [2000, [[course, (course + 1) % 2000] for course in range(2000)]]
    # Far too many paths for a search that forgets which courses it has cleared.
    yield [2000, [[course, course + step] for step in (1, 2) for course in range(2000 - step)]]
