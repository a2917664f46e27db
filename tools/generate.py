"""Writes testdata/problems.json, testdata/cases/ and docs/catalogue.md from tools/problems/."""

from __future__ import annotations

import inspect
import json
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any

from reference.loader import load

ROOT = Path(__file__).resolve().parent.parent
Entry = dict[str, Any]

TOPICS = """Backtracking, Arrays & Hashing, Two Pointers, Sliding Window, Stack, Binary Search,
Linked List, Trees, Heap / Priority Queue, Tries, Graphs, Advanced Graphs, 1-D Dynamic Programming,
2-D Dynamic Programming, Greedy, Intervals, Math & Geometry, Bit Manipulation"""
HEADLINE = 51  # listed first


def page_text(problem: ModuleType) -> str:
    """In the form of a pasted page."""
    parts = [
        f"{problem.NUMBER}. {problem.TITLE}",
        inspect.getdoc(problem),
        f"Compare: {getattr(problem, 'ORDER', 'exact')}",
        problem.EXAMPLES.strip(),
    ]
    if hasattr(problem, "CONSTRAINTS"):
        parts.append(f"Constraints:\n{problem.CONSTRAINTS.strip()}")
    return "\n\n".join(map(str, parts)) + "\n"


def catalogue_entry(name: str, problem: ModuleType) -> Entry:
    lists, namesakes = getattr(problem, "LISTS", []), getattr(problem, "NAMESAKES", [])
    return {
        "number": problem.NUMBER,
        "name": name,
        "title": problem.TITLE,
        "topic": problem.TOPIC,
        "neetcode_150": "NeetCode 150" in lists,
        "blind_75": "Blind 75" in lists,
        "prototypes": problem.PROTOTYPE.strip(),
        "namesakes": namesakes,
        "has_twin": hasattr(problem, "TWINS"),
        "shares_name": bool(namesakes) or hasattr(problem, "SAME_NAME"),
    }


def list_order(entry: Entry) -> tuple[int, bool, int]:
    topics = TOPICS.replace("\n", " ").split(", ")
    return topics.index(entry["topic"]), entry["number"] != HEADLINE, entry["number"]


def catalogue_page(entries: list[Entry]) -> str:
    listed, blind = (sum(entry[key] for entry in entries) for key in ("neetcode_150", "blind_75"))
    lines = [
        "# Built-in problems",
        "",
        f"There are {len(entries)}. {listed} of them are the free problems of NeetCode 150, a list",
        "by NeetCode, whose topics these are. It holds Blind 75, whose "
        f"{blind} free problems are in bold.",
        "`make testdata` writes this page.",
        "",
        "| Topic | Problems |",
        "|---|---|",
    ]
    for topic, group in groupby(entries, key=lambda entry: str(entry["topic"])):
        names = ["{0}{number} {title}{0}".format("**" * each["blind_75"], **each) for each in group]
        lines.append(f"| {topic} | {', '.join(names)} |")
    return "\n".join(lines) + "\n"


def generate() -> dict[Path, str]:
    problems = {path.stem: load(path) for path in ROOT.glob("tools/problems/*.py")}
    entries = sorted((catalogue_entry(*pair) for pair in problems.items()), key=list_order)
    rows = ",\n".join(map(json.dumps, entries))
    files = {
        ROOT / "testdata/problems.json": f"[\n{rows}\n]\n",
        ROOT / "docs/catalogue.md": catalogue_page(entries),
    }
    for name, problem in problems.items():
        files[ROOT / f"testdata/cases/{name}.txt"] = page_text(problem)
    return files


def main() -> None:
    for path, text in generate().items():
        path.write_text(text)


if __name__ == "__main__":
    main()
