"""Forks for each request of the judge, so that Python boots once and a reference starts afresh.

A request arrives on standard input, a socket, as the path of a folder with request.json in it. The
server sends back the process id and later the wait status, and the reply is reply.json, with
any long list in a file named lines.
"""

from __future__ import annotations

import gc
import json
import os
import struct
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from reference.loader import preloaded_names
from reference.oracle import Message, Oracle

# Deep enough for a chain of 10^5 through @cache, and within the stack that the judge gives us.
RECURSION_LIMIT = 400_000
LONGEST_PATH = 4096


def prepare(request: Message) -> ModuleType:
    """The module with the request's action. What is done here, before the fork, is done once."""
    if "page" not in request:
        return import_module("reference.actions")
    actions = import_module("reference.hidden_actions")  # slow to import, and often not needed
    actions.rules_of(request)
    return actions


def reply_to(actions: ModuleType, request: Message) -> str:
    oracle = Oracle(request)
    try:
        reply = getattr(actions, request["action"])(oracle, request)
        Path("lines").write_text("".join(f"{line}\n" for line in reply.pop("lines", ())), "utf-8")
        return json.dumps(reply, allow_nan=False)
    except (Exception, SystemExit) as error:
        return json.dumps({"error": oracle.describe(error)})


def work_in(folder: bytes, actions: ModuleType, request: Message) -> None:
    os.chdir(folder)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    prints = os.open("prints", os.O_WRONLY | os.O_CREAT)
    os.dup2(prints, 1)
    os.dup2(prints, 2)
    reply = Path("reply.json").absolute()
    reply.write_text(reply_to(actions, request))


def allow_deep_caches() -> None:
    """These versions cap recursion through C at a few thousand levels, whatever the limit and the
    stack, and @cache is C. Without its C part, functools is imported as plain Python."""
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        sys.modules["_functools"] = ModuleType("_functools")
        del sys.modules["functools"]


def serve() -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    allow_deep_caches()
    preloaded_names()
    while folder := os.read(0, LONGEST_PATH):
        request = json.loads(Path(os.fsdecode(folder), "request.json").read_bytes())
        actions = prepare(request)
        job = os.fork()
        if job == 0:
            os.setpgid(0, 0)
            gc.set_threshold(100_000)  # or it walks the long arrays again and again
            sys.dont_write_bytecode = True  # beside the user's files
            try:
                work_in(folder, actions, request)
            except OSError:
                os._exit(1)
            os._exit(0)
        os.write(0, struct.pack("i", job))
        os.write(0, struct.pack("i", os.waitpid(job, 0)[1]))
