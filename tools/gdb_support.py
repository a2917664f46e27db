"""Loaded by --debug: a fault stops in the solution's frame, and nodes print as on a page."""

from __future__ import annotations

from typing import Any

import gdb  # type: ignore

MOST_NODES = 40
LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}


class Nodes:
    def __init__(self, root: Any, links: tuple[str, ...]) -> None:
        self.root = root
        self.links = links

    def to_string(self) -> str:
        places, words = [self.root], []
        seen: set[int] = set()
        for node in places:
            if int(node) and (int(node) in seen or len(seen) == MOST_NODES):
                words.append("...")
                break
            try:
                words.append(str(int(node["val"])) if int(node) else "null")
            except gdb.MemoryError:
                words.append("?")
                continue
            if int(node):
                seen.add(int(node))
                places += [node[link] for link in self.links]
        while words and words[-1] == "null":
            words.pop()
        return f"{int(self.root):#x} [{','.join(words)}]"


def printer_for(value: Any) -> Nodes | None:
    own = value.type.strip_typedefs()
    tag = own.target().strip_typedefs().tag if own.code == gdb.TYPE_CODE_PTR else None
    return Nodes(value, LINKS[tag]) if tag in LINKS else None


def select_solution_frame() -> None:
    frame = gdb.newest_frame()
    while frame and not (gdb.solib_name(frame.pc()) or "").endswith("-debug.so"):
        frame = frame.older()
    if frame:
        frame.select()
    gdb.execute("frame")


def on_stop(event: Any) -> None:
    if isinstance(event, gdb.SignalEvent):
        select_solution_frame()


gdb.pretty_printers.append(printer_for)
gdb.events.stop.connect(on_stop)
