"""Writes testdata/problems.json, testdata/cases/ and docs/catalogue.md from tools/problems/."""

from __future__ import annotations

import inspect
import json
from pathlib import Path
from types import ModuleType
from typing import Any

from reference.loader import load

ROOT = Path(__file__).resolve().parent.parent
Entry = dict[str, Any]
Sections = dict[str, list[int]]  # the numbers under each heading of a list

LISTS = json.loads((ROOT / "tools/problems/lists.json").read_text())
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


def catalogue_entry(path: Path, problem: ModuleType) -> Entry:
    namesakes = getattr(problem, "NAMESAKES", [])
    return {
        "number": problem.NUMBER,
        "name": path.stem,
        "title": problem.TITLE,
        "folder": path.parent.name,
        "prototypes": problem.PROTOTYPE.strip(),
        "namesakes": namesakes,
        "has_twin": hasattr(problem, "TWINS"),
        "shares_name": bool(namesakes) or hasattr(problem, "SAME_NAME"),
    }


def by_topic(entries: list[Entry]) -> Sections:
    return {
        topic: [entry["number"] for entry in entries if entry["folder"] == folder]
        for folder, topic in LISTS["topics"].items()
    }


def catalogue_page(entries: list[Entry]) -> str:
    titles = {entry["number"]: entry["title"] for entry in entries}
    lines = [
        "# Built-in problems",
        "",
        f"There are {len(entries)}: the problems of four study plans that are free and have a C "
        "template, and the",
        "most-submitted of the rest. `make list PLAN='LeetCode 75'` shows a plan in its own order.",
        "NeetCode 150 is NeetCode's list, and most of the topics below are its own.",
        "",
        "| Plan | Problems |",
        "|---|---|",
        *(f"| {name} | {sum(map(len, plan.values()))} |" for name, plan in LISTS["plans"].items()),
        "",
        "| Topic | Problems |",
        "|---|---|",
    ]
    for topic, numbers in by_topic(entries).items():
        lines.append(f"| {topic} | {', '.join(f'{each} {titles[each]}' for each in numbers)} |")
    return "\n".join(lines) + "\n\n`make testdata` writes this page.\n"


def generate() -> dict[Path, str]:
    problems = {path: load(path) for path in ROOT.glob("tools/problems/*/*.py")}
    entries = [catalogue_entry(*pair) for pair in problems.items()]
    entries.sort(key=lambda entry: (entry["number"] != HEADLINE, entry["number"]))
    lists = json.dumps({"All": by_topic(entries)} | LISTS["plans"])
    rows = ",\n".join(map(json.dumps, entries))
    files = {
        ROOT / "testdata/problems.json": f'{{"lists": {lists},\n"problems": [\n{rows}\n]}}\n',
        ROOT / "docs/catalogue.md": catalogue_page(entries),
    }
    for path, problem in problems.items():
        files[ROOT / f"testdata/cases/{path.stem}.txt"] = page_text(problem)
    return files


def main() -> None:
    for path, text in generate().items():
        path.write_text(text)


if __name__ == "__main__":
    main()
