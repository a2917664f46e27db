"""Mutates the test pages: nothing may raise or hang, and what is generated must hold.

Usage: python3 tools/tests/fuzz_constraints.py SECONDS [FIRST_SEED]
"""

from __future__ import annotations

import faulthandler
import re
import sys
import time
from itertools import islice
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from reference.inputs.collection import Source  # noqa: E402
from reference.inputs.shrinking import scaled, smaller  # noqa: E402
from reference.inputs.small import first  # noqa: E402
from tests.pages import PAGES  # noqa: E402

HANG_SECONDS = 30
PIECES = (
    "0 -1 2 1018 10^100 9^9^9 0.5 1e99 / % * - + ^ | ( ) [ ] [0] [i] [j] [i+1] , <= < == != > n i"
    " .length min( sum( max( ' \" '' or and not sorted unique even 2n \0 互不相同"
).split(" ")


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+|[<>=!]=|.", text)


def mutated(random: Random, text: str) -> str:
    parts = tokens(text)
    other = random.choice(list(PAGES.values()))
    for _ in range(random.choice((1, 1, 2, 4))):
        at = random.randrange(len(parts))
        line = f"; {random.choice(other.constraints.split('; '))}; "
        new = random.choice((random.choice(PIECES), random.choice(parts), line, ""))
        parts[at:at + random.randrange(2)] = [new]
    return "".join(parts)


def try_one(seed: int) -> None:
    random = Random(seed)
    page = random.choice(list(PAGES.values()))
    page = page._replace(constraints=mutated(random, page.constraints))
    if random.random() < 0.5:
        page = page._replace(description=random.choice(list(PAGES.values())).description)
    try:
        rules = page.rules()
        rules.describe()
        if rules.is_buildable and (not rules.unread or random.random() < 0.1):
            inputs = first(Source(rules), seed)
            for values in inputs[-1:] + inputs[:1]:
                inputs += islice(smaller(rules, values), 10)
                inputs += filter(None, [scaled(rules, values, 0.3)])
            assert all(map(rules.holds, inputs))
    except Exception:
        print(f"seed {seed} fails on:\n{page}", file=sys.stderr)
        raise


def main() -> None:
    end = time.monotonic() + float(sys.argv[1])
    seed = start = int(sys.argv[2]) if len(sys.argv) > 2 else 0
    while time.monotonic() < end:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try_one(seed)
        seed += 1
    print(f"{seed - start} pages, no failure")


if __name__ == "__main__":
    main()
