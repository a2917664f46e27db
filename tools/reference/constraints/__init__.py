"""Reads what a problem's page says about its inputs.

    page.py       is the page as the judge has cut it
    names.py      knows what `n`, `ui` and `Node.val` stand for
    notation.py   reads chains such as 1 <= k <= nums.length into the comparisons of terms.py
    sentences.py  reads prose into those and the facts of facts.py, with wording.py,
                  properties.py, alphabets.py and chinese.py
    promises.py   finds what only the description says, by the wording in hints.py
    ruling.py     adds the page's row of rulings, whose Python conditions.py evaluates
    limits.py     works out the range of each length and value, with ranges.py
    reader.py     puts it all together as the Rules of rules.py
"""

from reference.constraints.reader import read_rules
from reference.constraints.rules import Rules

__all__ = ["Rules", "read_rules"]
