"""Makes inputs that keep a page's Rules.

    styles.py      the character of one input, and columns of values in that character
    draft.py       builds one input, slot by slot, with arranging.py and graphs.py for the facts
    generation.py  chooses the styles of a whole set
    shrinking.py   makes smaller inputs from a given one, which repair.py brings back to the rules
"""

from reference.inputs.generation import Generated, generate
from reference.inputs.shrinking import scaled, smaller
from reference.inputs.sizes import size_of

__all__ = ["Generated", "generate", "scaled", "size_of", "smaller"]
